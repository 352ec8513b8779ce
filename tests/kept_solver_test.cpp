// `ttt::solver` on one thread. The topic `threads` has it on several.
#include <cstring>

#include "support/solver_checks.hpp"

namespace {

/// Plays out late games under many rules, with one solver for each. It calls `visit(kept, game,
/// oracle)` for each position, and for the same marks with the other player to move.
template <class Visit>
void for_many_late_positions(dice& roll, int games, solver_options options, Visit visit) {
  for (int i = 0; i < games; ++i) {
    game played = late_game(roll);
    solver kept(played.rules(), options);
    reference::minimax oracle;
    for (; !played.is_over(); played.play(played.random_move(roll.engine))) {
      visit(kept, played, oracle);
      const game<> turned(played.position(), opponent(played.to_move()));
      visit(kept, turned, oracle);
    }
  }
}

void check_all_answers(solver<>& kept, const game<>& played, reference::minimax& oracle,
                       dice& roll) {
  solver_quiz quiz(played, roll);
  quiz.ask(kept);
  REQUIRE(quiz.is_settled());
  quiz.check(oracle);
}

game<> connect_four_after(std::string_view columns) {
  return parse_moves(columns, connect_four).value();
}

constexpr solver_options modest{.table_bytes = 1 << 20};

}  // namespace

TEST_CASE("a kept table agrees with minimax under every rule, whoever is to move") {
  dice roll(1);
  for_many_late_positions(roll, 150, {1 << 16}, [&](auto& kept, const auto& played, auto& oracle) {
    check_all_answers(kept, played, oracle, roll);
  });
}

TEST_CASE("so does the smallest table") {
  dice roll(2);
  for_many_late_positions(roll, 100, {0}, [&](auto& kept, const auto& played, auto& oracle) {
    check_all_answers(kept, played, oracle, roll);
  });
}

TEST_CASE("a call that a limit stops says nothing false, and leaves nothing false behind") {
  dice roll(3);
  int stopped = 0;
  for_many_late_positions(roll, 100, {1 << 16}, [&](auto& kept, const auto& played, auto& oracle) {
    for (int i = 0; i < 4; ++i) {
      limits allowed{.nodes = roll.engine() % 30};
      if (i % 2 == 0) allowed = {.nodes = 999, .memory_bytes = roll.engine() % 4000};
      solver_quiz cut_short(played, roll, allowed);
      cut_short.ask(kept);
      cut_short.check(oracle);
      stopped += cut_short.is_settled() ? 0 : 1;
    }
    check_all_answers(kept, played, oracle, roll);
  });
  CHECK(stopped > 500);
}

TEST_CASE("what one call proves serves the next, until the solver is cleared") {
  for (const std::string text : {"5x5 k4 gravity:", "4x4 k3 misere:", "5x5 k4:"}) {
    CAPTURE(text);
    game played = game_of(text);
    solver kept(played.rules(), modest);
    const solution first = kept.solve(played);
    const solution again = kept.solve(played);
    CHECK(again.value == solve(played).value);
    CHECK(again.nodes * 10 < first.nodes);
    played.play(again.best.value());
    CHECK(kept.solve(played).nodes * 2 < solve(played).nodes);
    played.undo();
    kept.clear();
    CHECK(kept.solve(played).nodes == first.nodes);
  }
}

TEST_CASE("short calls add up to a long proof") {
  const game played = game_of("5x5 k4 gravity:");
  const limits brief{.nodes = solve(played).nodes / 4};
  solver kept(played.rules(), modest);
  int calls = 1;
  while (calls < 20 && !kept.solve(played, brief).value) ++calls;
  CHECK(calls > 1);
  CHECK(calls < 20);
}

TEST_CASE(
    "a bound on plies checks every answer to a puzzle on a board that is too large to solve") {
  const game puzzle = game_of("15x15 k5: h8 a1 i8 a3 j8 a5");
  int reported = 0;
  const ratings found = solver<gomoku>(modest).rate_moves(
      puzzle, {.most_plies = 3}, [&](const rated_move& /*proved*/) { ++reported; });
  std::vector<std::string> answers;
  for (const rated_move& each : found.moves) {
    if (each.value) answers.push_back(to_string(each.move));
    if (each.value) CHECK(each.plies == 3);
  }
  CHECK(found.settled);
  CHECK(answers == std::vector<std::string>{"g8", "k8"});
  CHECK(reported == 2);
}

TEST_CASE("a winning line ends the game on a board of any size") {
  for (const std::string text :
       {"6x6 k4:", "99x99 k4:", "20x20 k4 exact o first:", "6x7 k4 gravity: 4 5 4 6 1 6 6 7",
        "15x15 k5: f11 g10 g6 k8 j11 g8 f9 f10 h11 j7 h7 f7 i9 f8",
        "15x15 k5 renju: f8 i9 g8 j10 h6 k11 h7 a1 m13"}) {
    CAPTURE(text);
    game played = game_of(text);
    const mark winner = played.to_move();
    const forced_win found = solver(played.rules(), modest).winning_line(played);
    for (const cell move : found.line) played.play(move);
    CHECK(found.settled);
    CHECK(played.winner() == winner);
  }
}

TEST_CASE("the loser of a winning line does not make it easy") {
  game played = connect_four_after("4444443265");
  solver<connect_four> kept(modest);
  const std::vector<cell> line = kept.winning_line(played).line;
  REQUIRE(line.size() > 10);
  std::uint64_t chosen = 0;
  std::uint64_t hardest = 0;
  for (std::size_t ply = 1; ply < 10; ply += 2) {
    played.play(line[ply - 1]);
    std::uint64_t most = 0;
    for (const cell defence : played.legal_moves()) {
      game after = played;
      after.play(defence);
      const std::uint64_t nodes = solve(after).nodes;
      most = std::max(most, nodes);
      if (defence == line[ply]) chosen += nodes;
    }
    hardest += most;
    played.play(line[ply]);
  }
  CHECK(chosen * 10 > hardest * 8);
}

TEST_CASE("a solver takes fixed and run-time games of its own rules, and refuses all else") {
  solver any(tic_tac_toe, modest);
  solver<3> fixed(modest);
  static_assert(std::is_same_v<decltype(any), solver<>>);
  CHECK(any.solve(game<3>()).value == outcome::draw);
  CHECK(fixed.solve(game(tic_tac_toe)).value == outcome::draw);

  const game other(tic_tac_toe.as_misere());
  CHECK_THROWS_WITH_AS(any.solve(other), "the solver is for 3x3 k3, and the game is 3x3 k3 misere",
                       std::invalid_argument);
  CHECK_THROWS_AS(fixed.rate_moves(other), std::invalid_argument);
  CHECK_THROWS_AS(fixed.shortest_win(other, 3), std::invalid_argument);
  CHECK_THROWS_AS(any.winning_line(other), std::invalid_argument);
  CHECK_THROWS_AS(any.shortest_win(game<3>(), -1), std::invalid_argument);
  CHECK_THROWS_AS(any.rate_moves(game<3>(), {.most_plies = -1}), std::invalid_argument);
  CHECK_THROWS_AS(solver<3>(gomoku, modest), std::invalid_argument);
  CHECK_THROWS_AS(solver<>(dynamic, modest), std::invalid_argument);
}

TEST_CASE("a solver settles a finished game, and one with no room for a line, with no search") {
  const game over = game_of("3x3 k3: a1 a2 b1 b2 c1");
  solver kept(over.rules(), modest);
  CHECK(kept.solve(over).value == outcome::x_wins);
  CHECK(kept.rate_moves(over).settled);
  CHECK(kept.rate_moves(over).moves.empty());
  CHECK(kept.winning_line(over).settled);
  CHECK(kept.winning_line(over).line.empty());

  const game cramped(rules(30, 40));
  const forced_win none = solver(cramped.rules(), modest).winning_line(cramped, {.nodes = 1});
  CHECK(none.settled);
  CHECK(none.line.empty());
}

TEST_CASE("a solver that is moved takes its table along, and the one that is left still works") {
  const game played = game_of("4x5 k4 gravity:");
  solver first(played.rules(), modest);
  const std::uint64_t nodes = first.solve(played).nodes;
  solver second(tic_tac_toe, modest);
  second = std::move(first);
  CHECK(solver(std::move(second)).solve(played).nodes * 10 < nodes);
  CHECK(first.solve(played).value == outcome::draw);  // NOLINT(*-use-after-move)
}

TEST_CASE("a slot whose words were written for different entries matches neither key") {
  struct entry {
    std::uint32_t payload;
    std::int32_t worth;
  };
  detail::meter budget({});
  // Keys and entries that differ in the same few bits, as those of one position do.
  for (std::uint32_t change = 1; change < 64; ++change) {
    std::array<detail::table_word, 8> first{};
    std::array<detail::table_word, 8> second{};
    detail::table<entry> torn(budget, {first.data(), first.size()});
    torn.store(64, {64, 1});
    detail::table<entry>(budget, {second.data(), second.size()})
        .store(64 ^ change, {64 ^ change, 1});
    REQUIRE(torn.find(64).has_value());
    first[1].write(second[1].read());
    CHECK_FALSE(torn.find(64).has_value());
    CHECK_FALSE(torn.find(64 ^ change).has_value());
  }
}

TEST_CASE("a word of two halves reads back whole, and halves of two writes keep neither's key") {
  using halves = std::array<std::uint32_t, 2>;
  const auto stored = [](std::uint64_t bits) {
    detail::halved_word word;
    word.write(bits);
    REQUIRE(word.read() == bits);
    halves raw{};
    std::memcpy(raw.data(), static_cast<const void*>(&word), sizeof raw);
    return raw;
  };
  CHECK(stored(0) == halves{});
  constexpr std::uint64_t entry = 0x0123456789abcdef;
  for (int changed = 0; changed < 32; ++changed) {
    const halves mixed{stored(entry)[0], stored(entry ^ detail::bit(changed))[1]};
    detail::halved_word torn;
    std::memcpy(static_cast<void*>(&torn), mixed.data(), sizeof mixed);
    CHECK((torn.read() >> 32) != (entry >> 32));
  }
}
