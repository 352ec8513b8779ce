#include <ranges>
#include <set>
#include <type_traits>

#include "support/helpers.hpp"

static_assert(sizeof(board<3>) <= 8 && sizeof(board<99>) <= 4096);
static_assert(sizeof(board<>) + detail::layout(99).words() * sizeof(detail::word_pair) <= 4096);
static_assert(std::is_trivially_copyable_v<board<3>> && std::is_trivially_copyable_v<board<99>>);
static_assert(std::is_same_v<decltype(board(99)), board<>>);
static_assert(!std::is_default_constructible_v<board<>> &&
              !std::is_constructible_v<board<>, int, int>);
static_assert(std::is_nothrow_move_constructible_v<board<>> &&
              std::is_nothrow_move_assignable_v<board<>>);

using free_range = decltype(std::declval<board<>&>().empty_cells());
static_assert(std::ranges::forward_range<free_range> && std::ranges::sized_range<free_range>);
static_assert(std::ranges::view<free_range> && std::ranges::borrowed_range<free_range>);

template <class Board>
concept lists_cells = requires {
  std::declval<Board>().empty_cells();
};
static_assert(lists_cells<board<3>&> && !lists_cells<board<3>>);

TEST_CASE_TEMPLATE("a refused call says why and changes nothing", Board, board<3>, board<>) {
  Board position(3);
  position.place(1, 1, mark::x);
  const Board before = position;
  CHECK(position.try_place({1, 1}, mark::o) == move_status::occupied);
  CHECK_THROWS_WITH_AS(position.place(1, 1, mark::x), "cannot mark row 1, col 1: b2 is occupied",
                       illegal_move);
  CHECK_THROWS_WITH(position.place(0, 3, mark::x),
                    "cannot mark row 0, col 3: d1 is off the 3x3 board");
  for (const cell off :
       {cell{-1, 0}, cell{0, -1}, cell{3, 0}, cell{0, 3}, cell{INT32_MIN, INT32_MAX}}) {
    CHECK(position.try_place(off, mark::o) == move_status::off_board);
    CHECK_FALSE(position.contains(off));
    CHECK_FALSE(position.would_win(off, mark::x));
    CHECK_THROWS_AS((void)position.at(off), std::out_of_range);
    CHECK_THROWS_AS(position.remove(off), std::out_of_range);
  }
  position.remove({0, 0});
  CHECK(position == before);
  position.clear();
  CHECK(position == Board(3));
  CHECK(position.count(mark::x) == 0);
}

TEST_CASE("a board takes marks after a win, and x is the winner if both have a line") {
  board position = *parse_board("OOO/XXX/...");
  CHECK(position.winner() == mark::x);
  CHECK(position.has_line(mark::o));
  position.remove({1, 0});
  CHECK(position.winner() == mark::o);
}

TEST_CASE("boards convert between fixed and run-time sizes, if the rules match") {
  const board tiny = *parse_board("X.O/.X./..O");
  CHECK(board<>(board<3>(tiny)) == tiny);
  const board large = dice(1).quiet_game(gomoku, 60).position();
  CHECK(board<>(board<gomoku>(large)) == large);
  CHECK(board<gomoku>(large).count(mark::o) == 30);
  CHECK_THROWS_WITH_AS(board<4>{tiny}, "the rules are fixed as 4x4 k3, and cannot be 3x3 k3",
                       std::invalid_argument);
  CHECK_THROWS_AS(board<standard_gomoku>{large}, std::invalid_argument);
  CHECK(board(gomoku) != board(standard_gomoku));
}

TEST_CASE("a moved-from board is an empty 3x3 one") {
  board first(99);
  first.place(98, 98, mark::o);
  board second = std::move(first);
  CHECK(first == board(3));  // NOLINT(*-use-after-move)
  first.place(0, 0, mark::x);
  first = std::move(second);
  CHECK(first.at({98, 98}) == mark::o);
  CHECK(second == board(3));  // NOLINT(*-use-after-move)
}

TEST_CASE_TEMPLATE("hashes of similar boards fill the buckets evenly", Board, board<5>, board<>) {
  constexpr int boards = 1 << 17;
  std::vector<int> load(boards);
  for (int pattern = 0; pattern < boards; ++pattern) {
    Board position(5);
    for (int i = 0, rest = pattern; rest > 0; ++i, rest /= 3) {
      if (rest % 3 != 0) position.place(4 - i / 5, i % 5, rest % 3 == 1 ? mark::x : mark::o);
    }
    ++load[std::hash<Board>()(position) % boards];
  }
  CHECK(std::ranges::max(load) <= 12);
  CHECK(std::ranges::count(load, 0) < boards * 38 / 100);  // Chance leaves 1 in e empty.
}

TEST_CASE("a mark lands on the lowest free cell of its column, whatever floats above") {
  dice roll(2);
  for (int round = 0; round < 300; ++round) {
    board position(roll.any_rules(round % 4 == 0 ? 140 : 20, 3));
    const int col = roll.below(position.cols());
    std::optional<cell> lowest;
    for (cell where{0, col}; where.row < position.rows(); ++where.row) {
      if (roll.below(position.rows()) == 0) {
        lowest = where;
      } else {
        position.place(where, roll.any_mark());
      }
    }
    REQUIRE(position.landing(col) == lowest);
    REQUIRE_FALSE(position.landing(position.cols()));
  }
}

TEST_CASE("boards sort: rules first, and then cells with empty < x < o") {
  std::set<board<>> boards;
  for (const char* text :
       {"..../..../....", "O../.../...", "X../.../..O", "X../.../..X", ".../.../..O"}) {
    boards.insert(*parse_board(text));
  }
  std::vector<std::string> order;
  for (const board<>& each : boards) order.push_back(to_string(each));  // NOLINT(*-vector-*)
  CHECK(order == std::vector<std::string>{".../.../..O", "X../.../..X", "X../.../..O",
                                          "O../.../...", "..../..../...."});
  static_assert(std::is_eq(board<3>() <=> board<3>()));
}
