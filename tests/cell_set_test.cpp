// Sets of cells, against std::set<cell>.
#include <algorithm>
#include <iterator>
#include <ranges>
#include <set>
#include <type_traits>

#include "support/helpers.hpp"

static_assert(std::ranges::forward_range<cell_set<>> && std::ranges::sized_range<cell_set<>>);
static_assert(std::regular<cell_set<gomoku>> && std::is_trivially_copyable_v<cell_set<gomoku>>);
static_assert(std::is_same_v<decltype(cell_set(9)), cell_set<>>);
static_assert(!std::is_default_constructible_v<cell_set<>>);

namespace {

using plain_set = std::set<cell>;

template <class Cells>
std::vector<cell> listed(const Cells& cells) {
  return {cells.begin(), cells.end()};
}

template <rules R>
void require_same(const cell_set<R>& set, const plain_set& plain) {
  REQUIRE(listed(set) == listed(plain));
  REQUIRE(set.size() == std::ssize(plain));  // which also counts any stray bit
  REQUIRE(set.empty() == plain.empty());
}

template <class Holds>
plain_set cells_where(rules shape, Holds holds) {
  plain_set found;
  for (int i = 0; i < shape.rows * shape.cols; ++i) {
    if (holds(shape.cell_at(i))) found.insert(found.end(), shape.cell_at(i));
  }
  return found;
}

template <rules R>
cell_set<R> set_of(rules shape, const plain_set& plain) {
  cell_set<R> set(shape);
  for (const cell where : plain) set.insert(where);
  return set;
}

template <rules R>
void check_copies(rules shape, const plain_set& plain) {
  const cell_set<R> set = set_of<R>(shape, plain);
  REQUIRE(cells_where(shape, [&](cell c) { return set.contains(c); }) == plain);

  std::vector<std::uint8_t> plane(detail::to_size(shape.rows * shape.cols));
  for (const cell where : plain) plane[detail::to_size(shape.index(where))] = 1;
  std::vector<std::uint8_t> appended;
  set.copy_to(std::back_inserter(appended));
  REQUIRE(appended == plane);

  // An array of bytes has paths of its own, which must not write past either end.
  constexpr std::ptrdiff_t margin = 8;
  constexpr std::uint8_t untouched = 7;
  std::vector<std::uint8_t> bytes(plane.size() + 2 * margin, untouched);
  std::vector<std::uint8_t> expected = bytes;
  std::copy(plane.begin(), plane.end(), expected.begin() + margin);
  REQUIRE(set.copy_to(bytes.begin() + margin) == bytes.end() - margin);
  REQUIRE(bytes == expected);
}

template <rules R>
void check_combinations(rules shape, const plain_set& a, const plain_set& b) {
  const cell_set<R> first = set_of<R>(shape, a);
  const cell_set<R> second = set_of<R>(shape, b);
  const auto both = [&](auto op) {
    return cells_where(shape, [&](cell c) { return op(a.contains(c), b.contains(c)); });
  };
  require_same(first & second, both(std::logical_and()));
  require_same(first | second, both(std::logical_or()));
  require_same(first ^ second, both(std::not_equal_to()));
  require_same(first - second, both(std::greater()));
  require_same(~first, cells_where(shape, [&](cell c) { return !a.contains(c); }));
  REQUIRE((first == second) == (a == b));

  cell_set<R> changed = first;
  for (const cell where : b) changed.erase(where);
  REQUIRE(changed == first - second);
  REQUIRE((changed |= second) == (first | second));
  REQUIRE((changed ^= first) == second - first);
  REQUIRE((changed -= first) == second - first);
  REQUIRE((changed &= first).empty());
}

template <rules R>
void check_motions(rules shape, const plain_set& plain, dice& roll) {
  const cell_set<R> set = set_of<R>(shape, plain);
  for (const int most : {1, 5, std::max(shape.rows, shape.cols)}) {
    const int down = roll.between(-std::min(most, shape.rows), std::min(most, shape.rows));
    const int right = roll.between(-std::min(most, shape.cols), std::min(most, shape.cols));
    const auto arrives = [&](cell c) { return plain.contains({c.row - down, c.col - right}); };
    require_same(set.shifted(down, right), cells_where(shape, arrives));
  }
  const auto is_near = [&](cell c) {
    bool near = false;
    for (int i = 0; i < 9; ++i)
      near = near || plain.contains({c.row - 1 + i / 3, c.col - 1 + i % 3});
    return near;
  };
  require_same(set.grown(), cells_where(shape, is_near));
}

template <rules R>
void check_sets(rules shape, dice& roll) {
  INFO(to_string(shape));
  const plain_set sparse = cells_where(shape, [&](cell) { return roll.below(12) == 0; });
  const plain_set dense = cells_where(shape, [&](cell) { return roll.below(4) != 0; });
  check_combinations<R>(shape, dense, sparse);
  check_motions<R>(shape, sparse, roll);
  check_motions<R>(shape, dense, roll);
  check_copies<R>(shape, sparse);
  check_copies<R>(shape, dense);
}

template <rules R>
void check_cells_of_board(rules shape, dice& roll) {
  board<R> position(shape);
  const int x_share = roll.between(1, 7);
  for (int tries = roll.below(3 * shape.rows * shape.cols); tries > 0; --tries) {
    (void)position.try_place(roll.any_cell(shape), roll.below(8) < x_share ? mark::x : mark::o);
  }
  INFO(to_string(shape), " ", to_string(position));
  for (const mark who : {mark::x, mark::o}) {
    require_same(position.cells(who),
                 cells_where(shape, [&](cell c) { return position.at(c) == who; }));
    require_same(position.winning_moves(who),
                 cells_where(shape, [&](cell c) { return position.would_win(c, who); }));
  }
}

template <rules R>
void check_legal_cells(game<R> played, dice& roll) {
  while (!played.is_over()) {
    REQUIRE(listed(played.legal_cells()) == listed(played.legal_moves()));
    played.play(played.random_move(roll.engine));
  }
  REQUIRE(played.legal_cells().empty());
}

template <rules R>
constexpr bool finds_both_ends() {
  board<R> position;
  for (int col = 1; col < R.k; ++col) position.place(1, col, mark::o);
  const cell_set<R> wins = position.winning_moves(mark::o);
  const cell_set<R> own = position.cells(mark::o);
  return wins == (own.shifted(0, -1) | own.shifted(0, 1)) - own && (wins & own.grown()).size() == 2;
}

constexpr bool copies_to_bytes() {
  std::array<char, 9> bytes{};
  (~cell_set<3>()).shifted(0, 1).copy_to(bytes.data());
  return bytes == std::array<char, 9>{0, 1, 1, 0, 1, 1, 0, 1, 1};
}

}  // namespace

static_assert(copies_to_bytes());
static_assert(finds_both_ends<connect_four>() && finds_both_ends<renju>());

TEST_CASE("a set agrees with std::set at widths round every word boundary") {
  dice roll(1);
  for (const int cols :
       {1, 2, 3, 4, 5, 6, 7, 8, 9, 15, 16, 20, 21, 31, 32, 63, 64, 65, 127, 128, 129, 257}) {
    for (const int rows : {1, 2, 3, 8, 9}) {
      check_sets<dynamic>(rules::rectangle(rows, cols, 3), roll);
      check_sets<dynamic>(rules::rectangle(cols, rows, 3), roll);
    }
  }
  for (int side = 19; side < 34; ++side) check_sets<dynamic>(rules::rectangle(32, side, 3), roll);
  for (int round = 0; round < 10; ++round) {
    check_sets<connect_four>(connect_four, roll);
    check_sets<renju>(renju, roll);
  }
}

TEST_CASE("a set is copied to an array of bool, or of any other type") {
  cell_set set(rules::rectangle(2, 5, 3));
  set.insert({0, 4});
  set.insert({1, 1});
  std::array<bool, 10> flags{true};
  std::array<float, 10> numbers{1};
  CHECK(set.copy_to(flags.data()) == flags.data() + 10);
  CHECK(set.copy_to(numbers.begin()) == numbers.end());
  CHECK(flags == std::array{false, false, false, false, true, false, true, false, false, false});
  CHECK(numbers == std::array<float, 10>{0, 0, 0, 0, 1, 0, 1, 0, 0, 0});
}

TEST_CASE("a set may be shifted by any distance") {
  const cell_set all = ~cell_set(rules::rectangle(3, 70, 3));
  CHECK(listed(all.shifted(-2, 69)) == std::vector<cell>{{0, 69}});
  for (const int far : {70, -70, INT32_MAX, INT32_MIN}) {
    CHECK(all.shifted(0, far).empty());
    CHECK(all.shifted(far, 0).empty());
  }
}

TEST_CASE("a set refuses a cell off the board and a set of another size, and changes nothing") {
  cell_set set = ~cell_set(3);
  for (const cell off : {cell{-1, 0}, cell{0, 3}, cell{3, 0}, cell{INT32_MIN, INT32_MAX}}) {
    CHECK_FALSE(set.contains(off));
    CHECK_THROWS_AS(set.insert(off), std::out_of_range);
    CHECK_THROWS_AS(set.erase(off), std::out_of_range);
  }
  const cell_set wider(rules::rectangle(3, 4, 3));
  CHECK_THROWS_WITH_AS(set &= wider,
                       "cannot combine cells of a 3x3 board with cells of a 3x4 board",
                       std::invalid_argument);
  CHECK_THROWS_AS((void)(wider | set), std::invalid_argument);
  CHECK_THROWS_AS(cell_set<renju>{gomoku}, std::invalid_argument);
  CHECK_THROWS_AS(cell_set<>{dynamic}, std::invalid_argument);
  CHECK(set.size() == 9);
  CHECK((set & cell_set(rules(3, 2))).rules() == tic_tac_toe);
}

TEST_CASE("a moved-from set is an empty 3x3 one") {
  cell_set first = ~cell_set(99);
  const cell_set second = std::move(first);
  CHECK(first == cell_set(3));  // NOLINT(*-use-after-move)
  CHECK(second.size() == 99 * 99);
}

TEST_CASE("a board gives its marks and its winning moves as sets, under every rule") {
  dice roll(2);
  for (int round = 0; round < 600; ++round) {
    check_cells_of_board<dynamic>(roll.any_variant(round % 8 == 0 ? 34 : 10, 7), roll);
  }
  for (const int cols : {31, 32, 63, 64, 65, 128, 129, 257}) {
    for (const int k : {1, 2, 3, 5, 9}) {
      check_cells_of_board<dynamic>(rules::rectangle(10, cols, k), roll);
      check_cells_of_board<dynamic>(rules::rectangle(cols, 6, k).exactly(), roll);
      check_cells_of_board<dynamic>(rules::rectangle(4, cols, k).exactly(), roll);
    }
  }
  for (int round = 0; round < 40; ++round) {
    check_cells_of_board<connect_four>(connect_four, roll);
    check_cells_of_board<renju>(renju, roll);
  }
}

TEST_CASE("the winning moves of a board of a few words are those that a walk finds") {
  dice roll(5);
  // Rows and columns that fill 1, 2, 4 or 8 words, or nearly, or are just too many for them.
  const std::vector<cell> sizes{{1, 63},  {1, 64},  {32, 1},  {5, 12},  {13, 4},
                                {8, 8},   {10, 12}, {15, 15}, {16, 15}, {17, 15},
                                {16, 31}, {24, 20}, {25, 20}, {104, 4}};
  for (const auto [rows, cols] : sizes) {
    for (int k = 1; k <= 9; ++k) {
      const rules loose = rules::rectangle(rows, cols, k);
      for (const rules shape : {loose, loose.exactly()}) {
        board position(shape);
        for (int i = 0; i < rows * cols; ++i) {
          if (roll.below(k + 1) > 0) position.place(shape.cell_at(i), mark::o);
        }
        const auto wins = [&](cell where) { return position.would_win(where, mark::o); };
        INFO(to_string(shape), " ", to_string(position));
        require_same(position.winning_moves(mark::o), cells_where(shape, wins));
      }
    }
  }
}

TEST_CASE("the legal cells are the legal moves, under every rule") {
  dice roll(3);
  for (int round = 0; round < 100; ++round) check_legal_cells(game(roll.any_variant(10, 5)), roll);
  check_legal_cells(game(rules::rectangle(3, 70, 5).with_gravity()), roll);
  for (int round = 0; round < 10; ++round) check_legal_cells(game<connect_four>(), roll);
}

TEST_CASE("the searches' scan for completions finds the winning moves, and can be stopped") {
  dice roll(4);
  for (int round = 0; round < 200; ++round) {
    rules shape = roll.any_variant(round % 10 == 0 ? 140 : 12, 5);
    shape.misere = false;
    if (!detail::a_line_needs_only_its_length(shape)) continue;
    board position(shape);
    for (int tries = roll.below(shape.rows * shape.cols) >> round % 3; tries > 0; --tries) {
      (void)position.try_place(roll.any_cell(shape), roll.any_mark());
    }
    std::array found{cell_set(shape), cell_set(shape)};
    const auto note = [&](cell where, mark who) {
      found.at(detail::plane_of(who)).insert(where);
      return true;
    };
    detail::for_each_completion(detail::access::grid(position), shape.k, note,
                                [](int /*steps*/) { return true; });
    REQUIRE(found == std::array{position.winning_moves(mark::x), position.winning_moves(mark::o)});
  }
  board huge(rules(1000, 2));
  huge.place(999, 999, mark::x);
  int visits = 0;
  const auto count = [&](cell /*where*/, mark /*who*/) { return ++visits > 0; };
  detail::for_each_completion(detail::access::grid(huge), 2, count,
                              [](int /*steps*/) { return false; });
  CHECK(visits == 0);
  detail::for_each_completion(detail::access::grid(huge), 2, count,
                              [](int /*steps*/) { return true; });
  CHECK(visits == 3);
}
