// Run under ThreadSanitizer, these show that searches share nothing.
#include <future>
#include <thread>

#include "support/helpers.hpp"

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
