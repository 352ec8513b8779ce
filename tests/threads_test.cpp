// Run under ThreadSanitizer, these show that searches share nothing but a solver, and that safely.
#include <future>
#include <thread>

#include "support/solver_checks.hpp"

namespace {

constexpr std::size_t askers = 4;

/// Calls `ask(number)` on each of several threads. They start together.
template <class Ask>
void ask_at_once(Ask ask) {
  std::atomic<std::size_t> ready = 0;
  std::vector<std::thread> threads;
  for (std::size_t number = 0; number < askers; ++number) {
    threads.emplace_back([&, number] {
      for (++ready; ready < askers;) std::this_thread::yield();
      ask(number);
    });
  }
  for (std::thread& each : threads) each.join();
}

}  // namespace

TEST_CASE("many threads search one game and get the same answer") {
  const game played = game_of("5x5 k4: c3 c2");
  const player_options options{.limits = {.nodes = 5000}, .seed = 1};
  const auto search = [&] { return std::pair(solve(played).value, best_move(played, options)); };
  std::vector<std::future<decltype(search())>> answers(4);
  for (auto& answer : answers) answer = std::async(std::launch::async, search);
  for (auto& answer : answers) CHECK(answer.get() == search());
}

TEST_CASE("stop ends searches that would otherwise never finish") {
  const game played = game_of("15x15 k5: h8 h9");
  std::atomic<bool> stop = false;
  const limits endless{.nodes = UINT64_MAX, .stop = &stop};
  auto solving = std::async(std::launch::async, [&] { return solve(played, endless); });
  auto playing =
      std::async(std::launch::async, [&] { return best_move(played, {.limits = endless}); });
  std::this_thread::sleep_for(std::chrono::milliseconds(50));
  stop = true;
  CHECK_FALSE(solving.get().value);
  CHECK(game(played).try_play(playing.get().value()) == move_status::ok);
}

TEST_CASE("threads that share a solver agree with minimax under every rule") {
  dice roll(1);
  for (int i = 0; i < 40; ++i) {
    game played = late_game(roll);
    solver shared(played.rules(), {.table_bytes = i % 2 == 0 ? 0U : 1U << 16});
    std::array<std::vector<solver_quiz>, askers> quizzes;
    for (; !played.is_over(); played.play(played.random_move(roll.engine))) {
      for (std::size_t number = 0; number < askers; ++number) {
        const limits allowed = number == 0 ? limits{.nodes = roll.engine() % 50} : limits{};
        quizzes[number].emplace_back(played, roll, allowed);
      }
    }
    ask_at_once([&](std::size_t number) {
      for (solver_quiz& quiz : quizzes[number]) quiz.ask(shared);
    });
    reference::minimax oracle;
    for (std::size_t number = 0; number < askers; ++number) {
      for (const solver_quiz& quiz : quizzes[number]) {
        REQUIRE((number == 0 || quiz.is_settled()));
        quiz.check(oracle);
      }
    }
  }
}

TEST_CASE("threads that ask the same of a solver get what one gets alone, and share the work") {
  for (const std::string text : {"5x5 k4 gravity:", "4x6 k4 gravity: 1 2", "4x4 k3 misere: a1",
                                 "4x6 k4:", "5x6 k4: c3 d3"}) {
    CAPTURE(text);
    const game played = game_of(text);
    solver shared(played.rules(), {.table_bytes = 1 << 20});
    const solution alone = shared.solve(played);
    const std::vector<rated_move> rated_alone = rate_moves(played);
    shared.clear();

    std::array<solution, askers> solved;
    ask_at_once([&](std::size_t number) { solved[number] = shared.solve(played); });
    std::array<ratings, askers> rated;
    ask_at_once([&](std::size_t number) { rated[number] = shared.rate_moves(played); });

    std::uint64_t nodes = 0;
    for (std::size_t number = 0; number < askers; ++number) {
      nodes += solved[number].nodes;
      CHECK(solved[number].value == alone.value);
      for (std::size_t i = 0; i < rated_alone.size(); ++i) {
        const rated_move& each = rated[number].moves.at(i);
        CHECK(each.value == rated_alone[i].value);
        CHECK(each.plies == rated_alone[i].plies);
        if (each.move == solved[number].best) CHECK(each.value == alone.value);
      }
    }
    CHECK(nodes < askers * alone.nodes);
  }
}

TEST_CASE("threads that share a search by threats find a win that stands") {
  const game played = game_of("15x15 k5 renju: h8 h9 i9 g7 j8 o1");
  solver shared(played.rules(), {.table_bytes = 1 << 20});
  std::array<forced_win, askers> found;
  ask_at_once([&](std::size_t number) { found[number] = shared.winning_line(played); });
  for (const forced_win& each : found) {
    game ended = played;
    for (const cell move : each.line) ended.play(move);
    CHECK(ended.winner() == played.to_move());
  }
}
