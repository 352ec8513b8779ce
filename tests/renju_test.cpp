#include "support/helpers.hpp"

static_assert([] {
  game<renju> played;
  for (const cell move : {cell{7, 5}, {0, 0}, {7, 6}, {0, 2}, {5, 7}, {0, 4}, {6, 7}, {0, 6}}) {
    played.play(move);
  }
  return played.position().foul_at({7, 7}) == foul_kind::double_three &&
         played.position().fouls().size() == 1 && played.try_play({7, 7}) == move_status::ok &&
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
      const board position = transformed(board_of(renju, each.crosses, each.noughts), how);
      CHECK(position.is_foul({7, 7}) == (each.result == foul));
      CHECK(reference::copy_of(position).is_foul({7, 7}) == (each.result == foul));
      game played(position, mark::x);
      played.play({7, 7});
      CHECK(played.result() == each.result);
      CHECK(played.position().winner().has_value() == (each.result == outcome::x_wins));
    }
  }
}

TEST_CASE("a foul is named by the first kind that applies") {
  const auto kind = [](std::string_view crosses) {
    return board_of(renju, crosses, "").foul_at({7, 7});
  };
  CHECK(kind("f8 g8 h6 h7") == foul_kind::double_three);
  CHECK(kind("e8 g8 i8 k8") == foul_kind::double_four);
  CHECK(kind("e8 g8 i8 k8 h6 h7 f6 g7") == foul_kind::double_four);
  CHECK(kind("e8 f8 g8 i8 j8") == foul_kind::overline);
  CHECK(kind("e8 f8 g8 i8 j8 h5 h6 h7 e5 f6 g7") == foul_kind::overline);
  CHECK_FALSE(kind("e8 f8 g8 i8 j8 h4 h5 h6 h7"));
  CHECK_FALSE(kind("f8 g8 h6 h7 h8"));
  CHECK(board_of(gomoku, "f8 g8 h6 h7", "").fouls().empty());
}

TEST_CASE("o has no fouls, and wins with five or more") {
  game played(board_of(renju, "", "e8 f8 g8 i8 j8"), mark::o);
  played.play({7, 7});
  CHECK(played.winner() == mark::o);
  CHECK(played.position().winning_cells().size() == 6);
  game threes(board_of(renju, "", "f8 g8 h6 h7"), mark::o);
  threes.play({7, 7});
  CHECK_FALSE(threes.is_over());
}

TEST_CASE("only a free cell under renju can be a foul") {
  board position = board_of(renju, "f8 g8 h6 h7", "");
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
    const cell_set all_fouls = position.fouls();
    REQUIRE((all_fouls & position.cells(mark::x)).empty());
    game played(position, mark::x);
    for (const cell move : position.empty_cells()) {
      const bool foul = plain.is_foul(move);
      REQUIRE(position.is_foul(move) == foul);
      REQUIRE(position.foul_at(move) == plain.foul_at(move));
      REQUIRE(all_fouls.contains(move) == foul);
      played.play(move);
      REQUIRE((played.winner() == mark::o) == foul);
      played.undo();
      fouls += foul ? 1 : 0;
    }
  }
  CHECK(fouls > 1000);
}
