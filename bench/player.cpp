// The player's levels against each other, and its timekeeping.
#include <algorithm>
#include <atomic>
#include <chrono>
#include <ttt/ttt.hpp>

#include "suite.hpp"

namespace suite {
namespace {

using std::chrono::milliseconds;

struct match {
  ttt::rules rules;
  int games;
  int opening;  ///< So many moves by `easy` begin each pair of games, to vary them.
};

/// One game at 5,000 nodes a move. The seed also says which level has x.
int half_points(const match& terms, ttt::level ours, ttt::level theirs, std::uint64_t seed) {
  const ttt::mark side = seed % 2 == 0 ? ttt::mark::x : ttt::mark::o;
  ttt::game game(terms.rules);
  for (int i = 0; i < terms.opening; ++i) {
    game.play(*ttt::best_move(game, {ttt::level::easy, {.nodes = 0}, seed / 2}));
  }
  while (!game.is_over()) {
    game.play(
        *ttt::best_move(game, {game.to_move() == side ? ours : theirs, {.nodes = 5'000}, seed}));
  }
  return !game.winner() ? 1 : game.winner() == side ? 2 : 0;
}

/// Each level against the one below.
void add_matches(const std::string& prefix, const match& terms) {
  for (const ttt::level ours : {ttt::level::easy, ttt::level::medium, ttt::level::best}) {
    const auto theirs = static_cast<ttt::level>(static_cast<int>(ours) - 1);
    const std::string pair = std::string(to_string(ours)) + '-' + std::string(to_string(theirs));
    add_single(prefix + pair, 1, [=](benchmark::State& state) {
      for ([[maybe_unused]] const auto pass : state) {
        int total = 0;
        for (int seed = 0; seed < terms.games; ++seed) {
          total += half_points(terms, ours, theirs, static_cast<std::uint64_t>(seed));
        }
        state.SetLabel("scores " + std::to_string(50 * total / terms.games) + "%");
      }
    });
  }
}

/// An answer with `stop` already set, on the largest board, crowded with runs that are too long.
void add_cancelled() {
  add_single("budget/4096/stopped", 5, [](benchmark::State& state) {
    ttt::board stripes(ttt::rules(ttt::max_side, 5).exactly());
    for (ttt::cell where; where.row < stripes.rows(); ++where.row) {
      for (where.col = 0; where.row % 8 != 7 && where.col < stripes.cols(); ++where.col) {
        stripes.place(where, where.col % 2 == 0 ? ttt::mark::x : ttt::mark::o);
      }
    }
    const ttt::game game(stripes, ttt::mark::x);
    const std::atomic<bool> stop = true;
    for ([[maybe_unused]] const auto pass : state) {
      benchmark::DoNotOptimize(ttt::best_move(game, {.limits = {.stop = &stop}}));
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
  add_matches("level/", {ttt::gomoku, 100, 0});
  add_matches("level/renju/", {ttt::renju, 40, 4});
  add_matches("level/connect-four/", {ttt::connect_four, 100, 2});
  add_timekeeping(15, 2);
  for (const int marks : {2, 2000, 200'000}) add_timekeeping(999, marks);
  add_cancelled();
}

}  // namespace suite
