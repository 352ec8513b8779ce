#include "support/helpers.hpp"

namespace {

void check_against_minimax(const game<>& played, reference::minimax& oracle,
                           const limits& allowed) {
  CAPTURE(to_string(played));
  const auto plain = reference::copy_of(played.position());
  const solution found = solve(played, allowed);
  REQUIRE(found.value == oracle.value(plain));
  REQUIRE(played.position().at(found.best.value()) == std::nullopt);
  REQUIRE(oracle.value(plain.after(*found.best)) == found.value);
}

/// A position with about `free` cells left in which nobody is about to win, so that it takes a
/// search.
game<> calm_game(rules shape, int free, dice& roll) {
  game played(shape);
  const auto is_calm = [&] {
    return !played.is_over() && std::ranges::none_of(played.legal_moves(), [&](cell where) {
      return played.position().would_win(where, opponent(played.to_move()));
    });
  };
  for (int tries = 0; tries < 200 && std::ssize(played.legal_moves()) > free; ++tries) {
    played.play(played.random_move(roll.engine));
    if (!is_calm()) played.undo();
  }
  return played;
}

}  // namespace

TEST_CASE("the published values are proved from the empty board") {
  for (const std::string shape :
       {"2x2 k2", "3x4 k3", "4x4 k3", "99x99 k3", "5x6 k4", "6x6 k4", "99x99 k4"}) {
    CHECK_MESSAGE(solve(game(*parse_rules(shape))).value == outcome::x_wins, shape);
  }
  for (const std::string shape :
       {"3x3 k3", "2x8 k3", "4x4 k4", "5x5 k4", "5x5 k5", "6x6 k5", "7x7 k5"}) {
    CHECK_MESSAGE(solve(game(*parse_rules(shape))).value == outcome::draw, shape);
  }
}

TEST_CASE("on 5x5 k4 after the centre, only its diagonal neighbours hold the draw") {
  game<rules{5, 4}> played;
  played.play({2, 2});
  std::vector<cell> holding;
  for (const cell reply : played.legal_moves()) {
    played.play(reply);
    if (solve(played).value == outcome::draw) holding.push_back(reply);
    played.undo();
  }
  CHECK(holding == std::vector<cell>{{1, 1}, {1, 3}, {3, 1}, {3, 3}});
}

TEST_CASE("the solver agrees with minimax in ample memory and in little") {
  dice roll(1);
  std::map<outcome, int> seen;
  for (int root = 0; root < 100;) {
    const rules shape = roll.any_line_rules(root % 4 == 0 ? 9 : 5, 5);
    const game start = root % 3 == 0 ? roll.quiet_game(shape, shape.rows * shape.cols - 8)
                                     : calm_game(shape, 8, roll);
    if (start.legal_moves().size() > 8 || (start.legal_moves().size() < 6 && root % 8 != 0)) {
      continue;
    }
    reference::minimax oracle;
    game played = start;
    check_against_minimax(played, oracle, {});
    for (const cell move : start.legal_moves()) {
      played.play(move);
      if (!played.is_over()) check_against_minimax(played, oracle, {.memory_bytes = 16 << 10});
      ++seen[oracle.value(reference::copy_of(played.position()))];
      played.undo();
    }
    ++root;
  }
  for (const outcome value : {outcome::x_wins, outcome::o_wins, outcome::draw}) {
    CHECK(seen[value] > 30);
  }
}

TEST_CASE("on open boards, a position's value is the best of its moves' values") {
  // Too large for minimax, and where zones and pairings do most of their work.
  dice roll(2);
  for (int i = 0; i < 60; ++i) {
    const rules shape =
        rules::rectangle(roll.between(4, 5), roll.between(5, 6), i % 6 == 0 ? 3 : 4);
    game played = calm_game(i % 2 == 0 ? shape : shape.exactly(), roll.between(14, 18), roll);
    CAPTURE(to_string(played));
    const solution found = solve(played);
    const bool x = played.to_move() == mark::x;
    std::set<outcome> values;
    for (const cell move : played.legal_moves()) {
      played.play(move);
      values.insert(solve(played).value.value());
      if (move == found.best) REQUIRE(solve(played).value == found.value);
      played.undo();
    }
    const outcome win = x ? outcome::x_wins : outcome::o_wins;
    REQUIRE(found.value == (values.contains(win)             ? win
                            : values.contains(outcome::draw) ? outcome::draw
                                                             : *values.begin()));
  }
}

TEST_CASE("wins and blocks are found as the reference finds them, at any width") {
  dice roll(3);
  for (int i = 0; i < 300; ++i) {
    rules shape = roll.any_line_rules(7, 6);
    if (i % 10 == 0) {
      shape = rules::rectangle(roll.between(1, 3), roll.between(60, 140), roll.between(2, 20));
    }
    const game played = roll.quiet_game(shape, roll.below(shape.rows * shape.cols));
    const auto plain = reference::copy_of(played.position());
    const auto can_win = [&](mark who) {
      return std::ranges::any_of(plain.all('.'),
                                 [&](cell where) { return plain.would_win(where, who); });
    };
    detail::meter budget({});
    const auto [win, block] =
        detail::find_urgent_cells(played.position(), played.to_move(), budget);
    REQUIRE(win.has_value() == can_win(played.to_move()));
    if (!win) REQUIRE(block.has_value() == can_win(opponent(played.to_move())));
  }
}

TEST_CASE("a finished game has its result and no move") {
  const solution found = solve(game_of("3x3 k3: a1 a2 b1 b2 c1"), {.nodes = 0});
  CHECK(found.value == outcome::x_wins);
  CHECK_FALSE(found.best);
}

TEST_CASE("the solver answers nothing when a limit comes first") {
  const std::atomic<bool> stopped = true;
  for (const rules shape : {gomoku, rules{999, 5}, rules{max_side, 5}}) {
    for (const limits allowed : {limits{.time = std::chrono::milliseconds(5)}, limits{.nodes = 3},
                                 limits{.memory_bytes = 1000}, limits{.stop = &stopped}}) {
      const solution found = solve(game(shape), allowed);
      CHECK_FALSE(found.value);
      CHECK_FALSE(found.best);
      CHECK(found.nodes <= allowed.nodes.value_or(UINT64_MAX));
    }
  }
  CHECK(solve(game<3>(), {.time = std::chrono::milliseconds::max()}).value == outcome::draw);
}

TEST_CASE("a search is refused memory that there is no time to clear") {
  detail::meter budget({.time = std::chrono::milliseconds(2000), .memory_bytes = SIZE_MAX});
  CHECK_FALSE(budget.take_bytes(3'000'000'000));
  detail::meter ample({.time = std::chrono::hours(1), .memory_bytes = SIZE_MAX});
  CHECK(ample.take_bytes(3'000'000'000));
}

TEST_CASE("a search cut short at any point never guesses") {
  for (const char* text : {"4x4 k3 exact: a1", "5x5 k4: c3 c2", "4x5 k4: b2"}) {
    const game played = game_of(text);
    const solution full = solve(played);
    for (std::uint64_t nodes = 0; nodes < full.nodes; nodes += 1 + nodes / 8) {
      REQUIRE_FALSE(solve(played, {.nodes = nodes}).value);
    }
    CHECK(solve(played, {.nodes = full.nodes}).value == full.value);
    for (std::size_t bytes = 0; bytes < 9000; bytes += 97) {
      const auto value = solve(played, {.nodes = 3000, .memory_bytes = bytes}).value;
      REQUIRE(value.value_or(*full.value) == full.value);
    }
  }
}

TEST_CASE("a pairing proves a draw on boards far too large to search") {
  CHECK(solve(game(rules::rectangle(1, max_side, 3))).value == outcome::draw);
  CHECK(solve(game(rules{2000, 4000})).value == outcome::draw);
  CHECK(solve(game(rules{99, 50})).value == outcome::draw);
}

TEST_CASE("on a long thin board, the defender mends a broken pairing instead of passing") {
  for (const char* text : {"1x300 k4: z1 y1 o1 x1 m1", "1x300 k5: g1 x1 c1 m1 d1 y1"}) {
    CHECK(solve(game_of(text), {.nodes = 5000}).value == outcome::draw);
  }
}

TEST_CASE("k of 2, where every move is a threat, needs no more than 64 bytes a cell") {
  for (const rules shape : {rules(200, 2), rules(200, 2).exactly()}) {
    CHECK(solve(game(shape), {.memory_bytes = std::size_t{64} * 200 * 200}).value ==
          outcome::x_wins);
  }
}

TEST_CASE("a forcing win takes no more positions on a larger board") {
  for (const rules shape : {rules(99, 4), rules(99, 4).exactly(), rules(500, 4)}) {
    CHECK(solve(game(shape), {.nodes = 20'000}).value == outcome::x_wins);
  }
}

TEST_CASE("solve's move keeps a win, and only shortest_win says how soon it comes") {
  game played = game_of("15x15 k5: f11 g10 g6 k8 j11 g8 f9 f10 h11 j7 h7 f7 i9 f8");
  REQUIRE(solve(played).value == outcome::x_wins);
  CHECK(shortest_win(played, 5).line.empty());
  const std::vector<cell> line = shortest_win(played, 15).line;
  CHECK(line.size() == 7);
  for (const cell move : line) played.play(move);
  CHECK(played.result() == outcome::x_wins);
}

TEST_CASE("the prover heeds a limit in the midst of a large board, crowded or not") {
  board<> striped(rules(300, 5).exactly());
  for (const cell where : ~cell_set<>(striped.rules())) {
    if (where.row % 8 != 7) striped.place(where, where.row % 2 == 0 ? mark::x : mark::o);
  }
  for (const board<>& position : {striped, board<>(rules(300, 5)), board<>(rules(300, 12))}) {
    std::atomic<bool> stop = false;
    detail::meter budget({.stop = &stop});
    detail::prover search(position, mark::x, budget);
    REQUIRE_FALSE(budget.spent());
    stop = true;
    search.ask({mark::x, detail::any_plies, 40});
    CHECK(budget.spent());
    CHECK(budget.nodes() < 100);
  }
}
