// Values, distances and lines under every rule.
#include "support/solver_checks.hpp"

namespace {

cell improved(const board<>& position, mark mover, cell favourite, detail::meter& budget) {
  const detail::search_start start{position, mover, budget};
  return detail::with_search<dynamic>(start, [&](detail::any_search& search) {
    return detail::improver(start, search, favourite).best_move();
  });
}

void check_ratings(const game<>& played, const reference::board& plain, reference::minimax& oracle,
                   const limits& allowed, bool complete) {
  std::map<cell, rated_move> reported;
  const auto moves = rate_moves(played, allowed, [&](const rated_move& proved) {
    REQUIRE(reported.emplace(proved.move, proved).second);
  });
  std::vector<cell> listed;
  for (const rated_move& each : moves) {
    listed.push_back(each.move);
    const auto after = plain.after(each.move);
    const bool drawn = oracle.value(after) == outcome::draw;
    if (complete || each.value) REQUIRE(each.value == oracle.value(after));
    if (complete || each.plies) {
      REQUIRE(each.plies == (drawn ? std::nullopt : std::optional(1 + oracle.plies(after))));
    }
    REQUIRE(reported[each.move].value == each.value);
    REQUIRE(reported[each.move].plies == each.plies);
  }
  REQUIRE(listed == plain.legal_moves());
}

/// Returns the value.
outcome check_analysis(const game<>& played, reference::minimax& oracle, dice& roll) {
  CAPTURE(to_string(played));
  const auto plain = reference::state_of(played);
  const solution found = solve(played);
  REQUIRE(found.value == oracle.value(plain));
  REQUIRE(std::ranges::count(plain.legal_moves(), found.best.value()) == 1);
  REQUIRE(oracle.value(plain.after(*found.best)) == found.value);
  const int most_plies = roll.below(2) == 0 ? roll.below(8) : INT32_MAX;
  const forced_win shortest = shortest_win(played, most_plies);
  REQUIRE(shortest.settled);
  answer_checker(played, oracle).check_shortest(shortest, most_plies);
  check_ratings(played, plain, oracle, {}, true);
  check_ratings(played, plain, oracle, {.nodes = roll.engine() % 100}, false);
  check_ratings(played, plain, oracle, {.nodes = 999, .memory_bytes = roll.engine() % 9000}, false);

  detail::meter budget({});
  const cell favourite = played.random_move(roll.engine);
  const cell chosen = improved(played.position(), played.to_move(), favourite, budget);
  REQUIRE(oracle.score(plain.after(chosen)) == oracle.score(plain));
  if (found.value == outcome::draw && oracle.value(plain.after(favourite)) == outcome::draw) {
    REQUIRE(chosen == favourite);
  }
  return *found.value;
}

game<> after_columns(rules shape, std::string_view columns) {
  game played(shape);
  for (const char column : columns) played.drop(column - '1');
  return played;
}

}  // namespace

TEST_CASE("values, distances and lines agree with minimax under every rule") {
  dice roll(1);
  std::map<outcome, int> seen;
  for (int root = 0; root < 500; ++root) {
    reference::minimax oracle;
    for (game played = late_game(roll); !played.is_over();) {
      ++seen[check_analysis(played, oracle, roll)];
      played.play(played.random_move(roll.engine));
    }
  }
  for (const outcome value : {outcome::x_wins, outcome::o_wins, outcome::draw}) {
    CHECK(seen[value] > 300);
  }
}

TEST_CASE("under gravity, whole-board masks give what the referee alone gives") {
  dice roll(2);
  int wide = 0;
  for (int i = 0; i < 150; ++i) {
    rules shape = rules::rectangle(roll.between(3, 7), roll.between(4, 8), roll.between(3, 5));
    if (i % 3 == 0)
      shape = rules::rectangle(roll.between(7, 10), roll.between(9, 11), roll.between(5, 9));
    shape.exact = i % 4 == 0;
    const game played =
        roll.quiet_game(shape.with_gravity(), shape.rows * shape.cols - 14, roll.any_mark());
    CAPTURE(to_string(played));
    std::vector<rated_move> plain;
    for (const cell move : played.legal_moves()) plain.push_back({move, {}, {}});
    if (played.position().empty_cells().size() > 16) continue;
    wide += shape.cols > 8 ? 1 : 0;
    detail::meter budget({});
    const detail::search_start start{played.position(), played.to_move(), budget};
    detail::search_of<detail::exact_search<detail::refereed_position>> search(start);
    detail::reporting_sheet sheet(plain, detail::report_nothing);
    REQUIRE(detail::rater(start, search, sheet, {}).run());
    const std::vector<rated_move> fast = rate_moves(played);
    for (std::size_t n = 0; n < plain.size(); ++n) {
      REQUIRE(fast[n].value == plain[n].value);
      REQUIRE(fast[n].plies == plain[n].plies);
    }
  }
  CHECK(wide > 10);
}

TEST_CASE("the table tells apart positions that differ only in the last columns") {
  const rules shape = rules::rectangle(7, 8, 4).with_gravity();
  detail::meter budget({});
  detail::score_table table(budget);
  board position(shape);
  for (unsigned marks = 0; marks < 1U << 12; ++marks) {
    position.clear();
    for (int i = 0; i < 12; ++i) position.place(6 - i / 2, 6 + i % 2, mark(marks >> i & 1U));
    for (int row = 0; row < 7; ++row) position.place(row, 0, mark::x);  // Outweighs them.
    const std::uint64_t key =
        detail::gravity_position<std::uint64_t>(position, mark::x, budget).key();
    REQUIRE(table.find(key, 37).lower < 0);
    table.store(key, 37, {0, 0}, 1);
  }
}

TEST_CASE("small boards under gravity have their published values (John Tromp)") {
  for (int rows = 4; rows <= 6; ++rows) {
    for (int cols = 4; rows * cols <= 30; ++cols) {
      CHECK_MESSAGE(solve(game(rules::rectangle(rows, cols, 4).with_gravity())).value ==
                        (rows == 4 && cols == 6 ? outcome::o_wins : outcome::draw),
                    rows, "x", cols);
    }
  }
  CHECK(solve(game<connect_four>(after_columns(connect_four, "45461667"))).value ==
        outcome::x_wins);
  CHECK(shortest_win(after_columns(connect_four, "4455"), 42).line.size() == 3);
}

TEST_CASE("under misère, only the centre holds 3x3 for x") {
  for (const rated_move& each : rate_moves(game<rules(3).as_misere()>())) {
    CHECK(each.value == (each.move == cell{1, 1} ? outcome::draw : outcome::o_wins));
  }
}

TEST_CASE("under renju, o wins by a four whose only block is a foul") {
  const game start =
      *parse_moves("f8 i9 g8 j10 h6 k11 h7 a1 m13", renju);  // h8 would make two threes
  const forced_win found = shortest_win(start, 3);
  REQUIRE(found.line.size() == 3);
  CHECK(std::set<std::string>{"g7", "l12"}.contains(to_string(found.line[0])));
  CHECK(solve(start).value == outcome::o_wins);
}

TEST_CASE("a win that the loser can put off is not the shortest") {
  const game played = game_of("15x15 k5: f11 g10 g6 k8 j11 g8 f9 f10 h11 j7 h7 f7 i9 f8");
  const forced_win found = shortest_win(played, 5);
  CHECK(found.settled);
  CHECK(found.line.empty());
}

TEST_CASE("a favourite gives way to the longest defence, although its own loss is slower to time") {
  const game lost = after_columns(connect_four, "22435753653351");
  detail::meter budget({});
  CHECK(improved(lost.position(), mark::x, *lost.legal_moves().begin(), budget).col == 3);
}

TEST_CASE("a finished game has no moves to rate and no win to find") {
  const game over = game_of("3x3 k3: a1 a2 b1 b2 c1");
  CHECK(rate_moves(over).empty());
  CHECK(shortest_win(over, 9).settled);
  CHECK(shortest_win(over, 9).line.empty());
  CHECK_THROWS_AS((void)shortest_win(over, -1), std::invalid_argument);
}

TEST_CASE("a limit leaves an analysis unsettled, under any rules and at any size") {
  const std::atomic<bool> stopped = true;
  for (const rules shape : {renju, connect_four, rules(300, 5), rules(300, 5).as_misere(),
                            rules(300, 5).with_gravity()}) {
    for (const limits allowed : {limits{.time = std::chrono::milliseconds(3)}, limits{.nodes = 3},
                                 limits{.memory_bytes = 1000}, limits{.stop = &stopped}}) {
      const game played(shape);
      CHECK_FALSE(solve(played, allowed).value);
      CHECK_FALSE(shortest_win(played, INT32_MAX, allowed).settled);
      const auto moves = rate_moves(played, allowed);
      CHECK(moves.size() == played.legal_moves().size());
      CHECK(std::ranges::none_of(moves,
                                 [](const rated_move& each) { return each.value.has_value(); }));
    }
  }
}

TEST_CASE(
    "a long forced game is searched to its end, and one with no room for a line needs no search") {
  const game column(rules::rectangle(600, 1, 2).with_gravity().as_misere());
  CHECK(solve(column).value == outcome::draw);
  CHECK(solve(game(rules(2000, 4000).as_misere())).value == outcome::draw);
}
