// Gravity, misère and the choice of who starts.
#include <algorithm>
#include <set>
#include <unordered_set>

#include "support/helpers.hpp"

namespace {

/// How many distinct positions games can reach, by their number of marks.
std::vector<std::size_t> positions_by_marks(rules shape, int most_marks) {
  std::vector<std::size_t> counts{1};
  for (std::unordered_set<board<>> layer{board(shape)}; most_marks > 0; --most_marks) {
    std::unordered_set<board<>> next;
    for (const board<>& position : layer) {
      game played(position);
      for (const cell move : played.legal_moves()) {
        played.play(move);
        next.insert(played.position());
        played.undo();
      }
    }
    counts.push_back(next.size());
    layer = std::move(next);
  }
  return counts;
}

template <class Call>
std::pair<move_status, std::string> refusal_of(Call call) {
  try {
    call();
  } catch (const illegal_move& refused) {
    return {refused.status(), refused.what()};
  }
  return {move_status::ok, ""};
}

}  // namespace

static_assert(perft(game<connect_four>(), 2).nodes == 49);
static_assert([] {
  game<connect_four> played(connect_four, mark::o);
  for (const int col : {3, 4, 3, 4, 3, 4, 3}) played.drop(col);
  return played.winner() == mark::o && played.last_move() == cell{2, 3};
}());
static_assert(std::is_same_v<decltype(game(9, mark::o)), game<>> &&
              std::is_same_v<decltype(game(board<3>(), mark::o)), game<3>>);

TEST_CASE("gravity reaches the published numbers of positions (John Tromp; OEIS A212693)") {
  const auto total = [](int rows, int cols) {
    std::size_t sum = 0;
    for (const std::size_t count :
         positions_by_marks(rules::rectangle(rows, cols, 4).with_gravity(), rows * cols)) {
      sum += count;
    }
    return sum;
  };
  CHECK(total(1, 7) == 750);
  CHECK(total(3, 4) == 12031);
  CHECK(total(4, 3) == 6000);
  CHECK(total(4, 4) == 161029);
  CHECK(positions_by_marks(connect_four, 7) ==
        std::vector<std::size_t>{1, 7, 49, 238, 1120, 4263, 16422, 54859});
}

TEST_CASE_TEMPLATE("a refused drop says why and changes nothing", Game, game<connect_four>,
                   game<>) {
  using refused = std::pair<move_status, std::string>;
  Game played(connect_four);
  for (int i = 0; i < 6; ++i) played.drop(0);
  const Game before = played;
  CHECK(refusal_of([&] {
          played.play({2, 3});
        }) ==
        refused{move_status::off_board,
                "cannot mark row 2, col 3: d3 is in mid-air: a mark in that column lands on d6"});
  CHECK(refusal_of([&] { played.drop(0); }) ==
        refused{move_status::occupied, "cannot drop in col 0: the column is full"});
  CHECK(refusal_of([&] { played.drop(7); }) ==
        refused{move_status::off_board, "cannot drop in col 7: the column is off the 6x7 board"});
  CHECK(refusal_of([&] { played.drop(-1); }).first == move_status::off_board);
  CHECK(played == before);
  for (const int col : {1, 2, 1, 2, 1, 2, 1}) played.drop(col);
  for (const int col : {0, 3, 9}) {
    CHECK(refusal_of([&] { played.drop(col); }).first == move_status::game_over);
  }
}

TEST_CASE("under gravity the legal moves of a wide board are its columns' landings, row by row") {
  dice roll(7);
  for (const int cols : {40, 64, 65, 130}) {
    for (const int rows : {1, 2, 5}) {
      game played(rules::rectangle(rows, cols, 200).with_gravity());
      for (; !played.is_over(); played.play(played.random_move(roll.engine))) {
        std::set<cell> landings;
        for (int col = 0; col < cols; ++col) {
          if (const auto lowest = played.position().landing(col)) landings.insert(*lowest);
        }
        REQUIRE(std::ranges::equal(played.legal_moves(), landings));
        REQUIRE(std::ranges::equal(played.legal_cells(), landings));
      }
    }
  }
}

TEST_CASE("a board takes a mark in mid-air, but no game starts from it") {
  board position(connect_four);
  position.place(4, 2, mark::x);
  CHECK(position.landing(2) == cell{5, 2});
  CHECK_THROWS_WITH(game<>{position}, "not a start position: a mark floats in mid-air");
  CHECK_THROWS_AS(game(position, mark::o), std::invalid_argument);
  position.place(5, 2, mark::o);
  CHECK(position.landing(2) == cell{3, 2});
  CHECK(perft(game(position), 1).nodes == 7);
  CHECK_FALSE(position.landing(7));
  CHECK(symmetries(rules(4, 4).with_gravity()).size() == 2);
  CHECK_THROWS_AS((void)transformed(position, symmetry::flip_vertical), std::invalid_argument);
}

TEST_CASE("under misère the player who completes a line loses") {
  game played = *parse_moves("a1 a2 b1 b2", rules(3).as_misere());
  CHECK_FALSE(played.position().would_win({0, 2}, mark::x));
  played.play({0, 2});
  CHECK(played.result() == outcome::o_wins);
  CHECK(played.position().winner() == mark::o);
  CHECK(played.position().has_line(mark::x));
  CHECK(played.position().winning_cells() == std::vector<cell>{{0, 0}, {0, 1}, {0, 2}});
  CHECK(game(played.position()).result() == outcome::o_wins);
  CHECK(parse_board("OOO/XXX/...", played.rules())->winner() == mark::o);
}

TEST_CASE("given who is first, a start may hold any marks but that player's line") {
  CHECK(game(3, mark::o).to_move() == mark::o);
  CHECK(game(3, mark::o) != game(3));
  CHECK(game(3, mark::x) == game(3));
  game handicap(*parse_board("OO./O../..."), mark::x);
  handicap.play({1, 1});
  handicap.play({0, 2});
  CHECK(handicap.winner() == mark::o);
  CHECK(game<>(game<3>(handicap)) == handicap);

  const board lines = *parse_board("XXX/.../XXX");
  CHECK(game(lines, mark::o).winner() == mark::x);
  CHECK_THROWS_WITH(game(lines, mark::x),
                    "not a start position: the player to move already has a line");
}
