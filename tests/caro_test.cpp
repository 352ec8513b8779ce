// Caro: a five that is blocked at both ends does not win. The property tests of every other topic
// draw caro among their rules.
#include "support/helpers.hpp"

namespace {

constexpr rules plain_caro = gomoku.as_caro();

}  // namespace

static_assert(caro == standard_gomoku.as_caro() && caro == plain_caro.exactly());
static_assert([] {
  game<rules::rectangle(2, 5, 3).as_caro()> played;
  for (const cell move : {cell{0, 1}, {0, 0}, {0, 2}, {0, 4}, {0, 3}}) played.play(move);
  return !played.is_over() && !played.position().winner();
}());

TEST_CASE("x on h8 wins or does not, in every image of each case") {
  struct ruling {
    int cols;
    std::string crosses;
    std::string noughts;
    bool wins;
    bool wins_if_exact;
  };
  for (const ruling& each : std::vector<ruling>{
           {15, "d8 e8 f8 g8", "c8", true, true},
           {15, "d8 e8 f8 g8", "c8 i8", false, false},    // blocked at both ends
           {15, "d8 e8 f8 g8", "c8 j8", true, true},      // a mark further off does not block
           {15, "d8 e8 f8 g8 i8", "c8 j8", true, false},  // nothing blocks a six
           {8, "d8 e8 f8 g8", "c8", true, true}}) {       // nor does the edge
    CAPTURE(each.crosses + " against " + each.noughts);
    for (const bool exact : {false, true}) {
      rules shape = rules::rectangle(15, each.cols, 5).as_caro();
      shape.exact = exact;
      const bool wins = exact ? each.wins_if_exact : each.wins;
      for (const symmetry how : symmetries(shape)) {
        const board position = transformed(board_of(shape, each.crosses, each.noughts), how);
        const cell move = transformed({7, 7}, how, shape);
        CHECK(position.would_win(move, mark::x) == wins);
        CHECK(position.winning_moves(mark::x).contains(move) == wins);
        game played(position, mark::x);
        played.play(move);
        CHECK(played.is_over() == wins);
        CHECK(played.position().has_line(mark::x) == wins);
      }
    }
  }
  CHECK(symmetries(caro).size() == 8);
}

TEST_CASE("caro combines with exact alone") {
  const char* const reason = "caro combines with no other rule but exact";
  CHECK_THROWS_WITH_AS((void)connect_four.as_caro(), reason, std::invalid_argument);
  CHECK_THROWS_WITH((void)caro.as_misere(), reason);
  CHECK_THROWS_AS((void)renju.as_caro(), std::invalid_argument);
  CHECK(complaint(parse_rules("9x9 k4 caro gravity")) == std::string("1:1: ") + reason);
  CHECK(to_string(*parse_rules("9x9 k4 CARO exact")) == "9x9 k4 exact caro");
}

TEST_CASE("no level takes a blocked five for a win, or for a threat") {
  for (const level strength : {level::easy, level::medium, level::best}) {
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
      const auto move = [&](std::string_view crosses, std::string_view noughts) {
        const game played(board_of(caro, crosses, noughts), mark::x);
        return to_string(*best_move(played, {strength, {.nodes = 2000}, seed}));
      };
      CHECK(move("d8 e8 f8 g8 a1 a2 a3 a4", "c8 i8") == "a5");
      if (strength == level::easy) continue;  // It may overlook any block.
      CHECK(move("d8 e8 f8 g8", "c8 i8 a1 a2 a3 a4") == "a5");
      CHECK(move("c8 i8", "d8 e8 f8 g8 a1 a2 a3 a4") == "a5");
    }
  }
}

TEST_CASE("one mark can stop two fives, by taking one's cell and the other's last open end") {
  const game played(board_of(caro, "c8", "e8 f8 g8 h8"), mark::x);
  const std::atomic<bool> stopped = true;
  for (const level strength : {level::medium, level::best}) {
    CHECK(to_string(*best_move(played, {strength, {.nodes = 2000}})) == "i8");
    CHECK(to_string(*best_move(played, {strength, {.stop = &stopped}})) == "i8");
  }
  const game before(board_of(caro, "c8", "e8 f8 g8"), mark::o);
  CHECK(shortest_win(before, 3).line.empty());
  CHECK(shortest_win(game(board_of(gomoku, "c8", "e8 f8 g8"), mark::o), 3).line.size() == 3);
}
