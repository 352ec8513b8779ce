#include "support/helpers.hpp"

namespace {

/// What holds of any assessment, whatever the limits were.
void check_assessment(const game<>& played, const std::vector<assessed_move>& moves, int count) {
  REQUIRE(moves.size() == std::min(static_cast<std::size_t>(count), played.legal_moves().size()));
  const outcome win = detail::win_for(played.to_move());
  std::set<cell> seen;
  double previous = 1;
  game followed = played;
  for (const assessed_move& each : moves) {
    CAPTURE(to_string(each.move));
    REQUIRE(seen.insert(each.move).second);
    REQUIRE(each.chance <= previous);
    previous = each.chance;
    if (each.value) {
      REQUIRE(each.chance == (each.value == win ? 1 : each.value == outcome::draw ? 0.5 : 0));
    } else {
      REQUIRE((each.chance > 0 && each.chance < 1));
    }
    REQUIRE((!each.line.empty() && each.line.front() == each.move));
    for (const cell move : each.line) REQUIRE(followed.try_play(move) == move_status::ok);
    if (each.value && followed.is_over()) REQUIRE(followed.result() == each.value);
    for (std::size_t i = 0; i < each.line.size(); ++i) followed.undo();
  }
}

std::vector<assessed_move> assessed(const game<>& played, int count, limits allowed) {
  std::vector<assessed_move> moves = assess_moves(played, count, allowed);
  check_assessment(played, moves, count);
  return moves;
}

/// A game under any rules with few enough cells left for minimax.
game<> any_ending(dice& roll) {
  constexpr std::size_t most_free = 7;
  for (;;) {
    const rules shape = roll.any_variant(5, 4);
    game played = roll.quiet_game(shape, shape.rows * shape.cols - 7, roll.any_mark());
    if (played.position().empty_cells().size() <= most_free) return played;
  }
}

}  // namespace

TEST_CASE("with room to finish, the moves are the best by minimax, and each line is perfect play") {
  dice roll(1);
  std::map<outcome, int> seen;
  for (int i = 0; i < 300; ++i) {
    const game played = any_ending(roll);
    const int count = roll.between(1, 8);
    CAPTURE(to_string(played));
    CAPTURE(count);
    reference::minimax oracle;
    const auto plain = reference::state_of(played);
    const int sign = played.to_move() == mark::x ? 1 : -1;
    std::vector<int> best_first;
    for (const cell move : plain.legal_moves()) {
      best_first.push_back(sign * oracle.score(plain.after(move)));
    }
    std::ranges::sort(best_first, std::greater());

    const bool can_be_won = played.rules().k <= std::max(played.rules().rows, played.rules().cols);
    const auto moves = assessed(played, count, {.nodes = 100'000});
    for (std::size_t rank = 0; rank < moves.size(); ++rank) {
      REQUIRE(moves[rank].value == oracle.value(plain.after(moves[rank].move)));
      auto followed = plain;
      for (const cell move : moves[rank].line) {
        followed = followed.after(move);
        REQUIRE(sign * oracle.score(followed) == best_first[rank]);
      }
      if (can_be_won) REQUIRE(followed.result() == moves[rank].value);
      ++seen[*moves[rank].value];
    }
  }
  for (const outcome value : {outcome::x_wins, outcome::o_wins, outcome::draw}) {
    CHECK(seen[value] > 50);
  }
}

TEST_CASE("whatever limit cuts an assessment short, each value that it gives is right") {
  dice roll(2);
  int proved = 0;
  int guessed = 0;
  for (int i = 0; i < 400; ++i) {
    const game played = any_ending(roll);
    CAPTURE(to_string(played));
    limits allowed{.nodes = roll.engine() % 40};
    if (i % 3 == 0) allowed.memory_bytes = roll.engine() % 40'000;
    reference::minimax oracle;
    const auto plain = reference::state_of(played);
    for (const assessed_move& each : assessed(played, roll.between(1, 8), allowed)) {
      if (each.value) REQUIRE(each.value == oracle.value(plain.after(each.move)));
      ++(each.value ? proved : guessed);
    }
  }
  CHECK(proved > 100);
  CHECK(guessed > 100);
}

TEST_CASE("with nothing to spend, the first move still takes a win or puts off a loss") {
  dice roll(3);
  const std::atomic<bool> stopped = true;
  const std::array<limits, 3> nothing{
      {{.nodes = 0}, {.stop = &stopped}, {.nodes = 100, .memory_bytes = 0}}};
  int narrow = 0;
  for (std::size_t i = 0; i < 330; ++i) {
    const rules shape = roll.any_variant(6, 5);
    const game played =
        roll.quiet_game(shape, roll.below(shape.rows * shape.cols), roll.any_mark());
    CAPTURE(to_string(played));
    const auto plain = reference::state_of(played);
    const outcome loss = detail::win_for(opponent(played.to_move()));
    const auto merit = [&](cell move) {
      const reference::board next = plain.after(move);
      if (next.result() == detail::win_for(played.to_move())) return 2;
      if (next.result()) return next.result() == loss ? -1 : 1;
      const auto refutes = [&](cell reply) { return next.after(reply).result() == loss; };
      return std::ranges::any_of(next.legal_moves(), refutes) ? 0 : 1;
    };
    std::set<int> merits;
    for (const cell move : plain.legal_moves()) merits.insert(merit(move));
    REQUIRE(merit(assessed(played, roll.between(1, 4), nothing[i % 3])[0].move) ==
            *merits.rbegin());
    narrow += merits.size() > 1 ? 1 : 0;
  }
  CHECK(narrow > 40);
}

TEST_CASE("an assessment is whole and legal under every rule, at every size") {
  dice roll(4);
  const std::atomic<bool> stopped = true;
  for (const rules shape :
       {gomoku, renju, caro, connect_four, rules(15, 5).as_misere(), rules(30, 14), rules(300, 5),
        rules(200, 4).with_gravity(), rules::rectangle(1, 200, 4), rules(9, 12)}) {
    for (const int marks : {0, 7, 30}) {
      const game played = roll.quiet_game(shape, marks);
      CAPTURE(to_string(played));
      assessed(played, 3, {.nodes = 500});
      assessed(played, 500, {.nodes = 50});
      assessed(played, 2, {.nodes = 50, .memory_bytes = 0});
      assessed(played, 2, {.stop = &stopped});
    }
  }
}

TEST_CASE("a count below 1 is refused, and a game that is over has no moves") {
  const game over = game_of("3x3 k3: a1 b1 a2 b2 a3");
  CHECK(assess_moves(over, 3).empty());
  CHECK_THROWS_AS((void)assess_moves(over, 0), std::invalid_argument);
  CHECK_THROWS_AS((void)assess_moves(game<3>(), -1), std::invalid_argument);
  CHECK(assess_moves(game<3>(), INT_MAX).size() == 9);
}

TEST_CASE("every win at once comes first, however far apart they are") {
  const game played(board_of(rules(999, 5), "a1 a2 a3 a4 zz996 zz997 zz998 zz999", "h8"), mark::x);
  for (const std::size_t bytes : {std::size_t{0}, limits().memory_bytes}) {
    const auto moves = assessed(played, 3, {.nodes = 0, .memory_bytes = bytes});
    CHECK(std::set{to_string(moves[0].move), to_string(moves[1].move)} ==
          std::set<std::string>{"a5", "zz995"});
    CHECK(moves[1].value == outcome::x_wins);
    CHECK_FALSE(moves[2].value);
  }
}

TEST_CASE("a win by threats is proved, and its line goes to the end") {
  game played = game_of("15x15 k5: f11 g10 g6 k8 j11 g8 f9 f10 h11 j7 h7 f7 i9 f8");
  const assessed_move best = assessed(played, 1, {.nodes = 50'000})[0];
  CHECK(best.value == outcome::x_wins);
  CHECK(best.line.size() == shortest_win(played, 15).line.size());
  for (const cell move : best.line) played.play(move);
  CHECK(played.winner() == mark::x);
}

TEST_CASE("against an open three, only the blocks keep a chance") {
  const auto moves = assessed(game_of("15x15 k5: h8 h9 i8 i9 j8"), 3, {.nodes = 20'000});
  CHECK(std::set{to_string(moves[0].move), to_string(moves[1].move)} ==
        std::set<std::string>{"g8", "k8"});
  CHECK(moves[0].line.size() > 2);
  CHECK(moves[2].value == outcome::x_wins);
}

TEST_CASE("the chance follows the lead, and a node limit fixes the answer at any type of game") {
  const game ahead = game_of("15x15 k5: h8 a1 i9 o15");
  const game behind = game_of("15x15 k5: h8 a1 i9");
  const limits few{.nodes = 300};
  CHECK(assessed(ahead, 1, few)[0].chance > 0.6);
  CHECK(assessed(behind, 1, few)[0].chance < 0.45);
  const auto fixed = assess_moves(game<gomoku>(behind), 3, few);
  const auto sized = assess_moves(behind, 3, few);
  for (std::size_t i = 0; i < 3; ++i) {
    CHECK(fixed[i].line == sized[i].line);
    CHECK(fixed[i].chance == sized[i].chance);
  }
}

TEST_CASE("the first move on an empty board has a line, and its chance stays even") {
  for (const rules shape :
       {gomoku, renju, caro, rules(200, 5), rules::rectangle(140, 9, 5).with_gravity()}) {
    for (const mark first : {mark::x, mark::o}) {
      const game empty(shape, first);
      CAPTURE(to_string(empty));
      const assessed_move best = assessed(empty, 1, {.nodes = 500})[0];
      CHECK(best.move == assessed(empty, 1, {.nodes = 0})[0].move);
      CHECK(best.chance == 0.5);
      REQUIRE(best.line.size() > 2);
      if (shape.gravity) continue;
      CHECK(std::abs(best.line[1].row - best.move.row) <= 2);
      CHECK(std::abs(best.line[1].col - best.move.col) <= 2);
    }
  }
}

TEST_CASE("on an empty board the next best moves are beside the first") {
  for (const rules shape : {gomoku, renju, rules(19, 5), rules(99, 5)}) {
    const std::vector<assessed_move> best = assessed(game(shape), 3, {.nodes = 500});
    for (const assessed_move& each : best) {
      CAPTURE(each.move);
      CHECK(std::abs(each.move.row - best[0].move.row) <= 2);
      CHECK(std::abs(each.move.col - best[0].move.col) <= 2);
    }
  }
}
