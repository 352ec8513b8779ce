#include "support/helpers.hpp"

namespace {

board<> renju_board(const std::string& crosses, const std::string& noughts) {
  board position(renju);
  for (const mark who : {mark::x, mark::o}) {
    std::istringstream names(who == mark::x ? crosses : noughts);
    for (std::string name; names >> name;) position.place(*parse_cell(name, renju), who);
  }
  return position;
}

/// Asks a judge that moves its path to the heap at once, and remembers every ruling.
bool is_foul_to_a_careful_judge(const board<>& position, cell move) {
  const auto& grid = detail::access::grid(position);
  detail::suspect threes{move};
  if (first_look(grid, threes, {}) != detail::ruling::double_three) return position.is_foul(move);
  const detail::no_limits budget;
  return detail::three_judge<detail::grid_for<dynamic>, detail::no_limits,
                             detail::judge_tuning{1, 0}>(grid, budget)
      .is_double_three(threes);
}

}  // namespace

static_assert([] {
  game<renju> played;
  for (const cell move : {cell{7, 5}, {0, 0}, {7, 6}, {0, 2}, {5, 7}, {0, 4}, {6, 7}, {0, 6}}) {
    played.play(move);
  }
  return played.position().is_foul({7, 7}) && played.try_play({7, 7}) == move_status::ok &&
         played.winner() == mark::o;
}());

TEST_CASE("x on h8 is a foul, a win or an ordinary move, in every image of each case") {
  struct ruling {
    std::string crosses;
    std::string noughts;
    std::optional<outcome> result;
  };
  const std::optional<outcome> ordinary;
  const outcome foul = outcome::o_wins;
  for (const ruling& each : std::vector<ruling>{
           {"f8 g8 h6 h7", "", foul},                     // two threes
           {"f8 g8 h6 h7", "d8 j8", ordinary},            // no room for a straight four
           {"e8 g8 h6 h7", "", foul},                     // a split three
           {"e8 g8 h6 h7 c8 k8", "", ordinary},           // d8 would make six
           {"e8 g8 h6 h7 f9 f10 f11", "", ordinary},      // f8 is a double four
           {"e8 g8 h6 h7 f9 f10 e9 d10", "", ordinary},   // f8 is a double three
           {"e8 g8 h6 h7 f9 f10 f11 f12", "", ordinary},  // f8 makes a five
           {"e8 f8 g8 h6 h7", "", ordinary},              // a four and a three
           {"e8 f8 g8 h6 h7 i9 j10", "", foul},           // a four and two threes
           {"e8 g8 i8 k8", "", foul},                     // two fours on one line
           {"d8 e8 g8 j8 k8", "", foul},
           {"d8 e8 f8 j8 k8 l8", "", foul},
           {"e8 f8 g8 i8 j8", "", foul},                            // an overline
           {"e8 f8 g8 i8 j8 h4 h5 h6 h7", "", outcome::x_wins}}) {  // the five comes first
    CAPTURE(each.crosses);
    for (const symmetry how : symmetries(renju)) {
      const board position = transformed(renju_board(each.crosses, each.noughts), how);
      CHECK(position.is_foul({7, 7}) == (each.result == foul));
      CHECK(reference::copy_of(position).is_foul({7, 7}) == (each.result == foul));
      game played(position, mark::x);
      played.play({7, 7});
      CHECK(played.result() == each.result);
      CHECK(played.position().winner().has_value() == (each.result == outcome::x_wins));
    }
  }
}

TEST_CASE("o has no fouls, and wins with five or more") {
  game played(renju_board("", "e8 f8 g8 i8 j8"), mark::o);
  played.play({7, 7});
  CHECK(played.winner() == mark::o);
  CHECK(played.position().winning_cells().size() == 6);
  game threes(renju_board("", "f8 g8 h6 h7"), mark::o);
  threes.play({7, 7});
  CHECK_FALSE(threes.is_over());
}

TEST_CASE("only a free cell under renju can be a foul") {
  board position = renju_board("f8 g8 h6 h7", "");
  CHECK_FALSE(parse_board(to_string(position), gomoku)->is_foul({7, 7}));
  CHECK_FALSE(position.is_foul({-1, 7}));
  position.place(7, 7, mark::x);
  CHECK_FALSE(position.is_foul({7, 7}));
}

TEST_CASE("fouls agree with the reference on crowded boards, asked for or played") {
  dice roll(1);
  int fouls = 0;
  for (int i = 0; i < 250; ++i) {
    const int cols = i % 25 == 0 ? 260 : roll.between(5, 22);
    board position(rules::rectangle(roll.between(5, i % 25 == 0 ? 7 : 18), cols, 5).as_renju());
    for (int n = position.rows() * cols * roll.between(15, 40) / 100; n > 0; --n) {
      const cell where = roll.any_cell(position.rules());
      const mark who = roll.below(8) == 0 ? mark::o : mark::x;
      if (!position.would_win(where, who)) (void)position.try_place(where, who);
    }
    const auto plain = reference::copy_of(position);
    game played(position, mark::x);
    for (const cell move : position.empty_cells()) {
      const bool foul = plain.is_foul(move);
      REQUIRE(position.is_foul(move) == foul);
      REQUIRE(is_foul_to_a_careful_judge(position, move) == foul);
      played.play(move);
      REQUIRE((played.winner() == mark::o) == foul);
      played.undo();
      fouls += foul ? 1 : 0;
    }
  }
  CHECK(fouls > 1000);
}
