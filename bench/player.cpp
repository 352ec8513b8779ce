// The player's levels against each other, and its timekeeping.
#include <algorithm>
#include <chrono>
#include <ttt/ttt.hpp>

#include "suite.hpp"

namespace suite {
namespace {

using std::chrono::milliseconds;

/// One game of gomoku at 5,000 nodes a move. The seed also says who begins.
int half_points(ttt::level ours, ttt::level theirs, std::uint64_t seed) {
  const ttt::mark side = seed % 2 == 0 ? ttt::mark::x : ttt::mark::o;
  ttt::game<ttt::gomoku> game;
  while (!game.is_over()) {
    game.play(
        *ttt::best_move(game, {game.to_move() == side ? ours : theirs, {.nodes = 5'000}, seed}));
  }
  return !game.winner() ? 1 : game.winner() == side ? 2 : 0;
}

void add_match(const std::string& name, ttt::level stronger, ttt::level weaker) {
  add_single("level/" + name, 1, [=](benchmark::State& state) {
    for ([[maybe_unused]] const auto pass : state) {
      int total = 0;
      for (std::uint64_t seed = 0; seed < 100; ++seed) total += half_points(stronger, weaker, seed);
      state.SetLabel("scores " + std::to_string(total / 2) + "%");
    }
  });
}

/// The longest of ten answers, by the wall clock, on a budget of 100 ms.
void add_timekeeping(int side, int marks) {
  add_single(
      "budget/" + std::to_string(side) + "/" + std::to_string(marks) + "-marks", 1,
      [=](benchmark::State& state) {
        ttt::game game = quiet_game({side, 5}, marks);
        std::chrono::duration<double, std::milli> longest{};
        for ([[maybe_unused]] const auto pass : state) {
          for (int i = 0; i < 10 && !game.is_over(); ++i) {
            const auto start = std::chrono::steady_clock::now();
            const ttt::cell move = *ttt::best_move(game, {.limits = {.time = milliseconds(100)}});
            longest =
                std::max<decltype(longest)>(longest, std::chrono::steady_clock::now() - start);
            game.play(move);
          }
        }
        state.SetLabel("longest " + std::to_string(static_cast<int>(longest.count() + 1)) + " ms");
      });
}

}  // namespace

void add_player() {
  add_match("easy-random", ttt::level::easy, ttt::level::random);
  add_match("medium-easy", ttt::level::medium, ttt::level::easy);
  add_match("best-medium", ttt::level::best, ttt::level::medium);
  add_timekeeping(15, 2);
  for (const int marks : {2, 2000, 200'000}) add_timekeeping(999, marks);
}

}  // namespace suite
