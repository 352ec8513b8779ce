// The solver beside the plain prover, the player's levels against each other, and its timekeeping.
#include <algorithm>
#include <chrono>
#include <ttt/ttt.hpp>

#include "baselines/baselines.hpp"
#include "suite.hpp"

namespace suite {
namespace {

using std::chrono::milliseconds;

std::string name_of(ttt::rules rules) {
  std::string name = to_string(rules);
  std::replace(name.begin(), name.end(), ' ', '-');
  return name;
}

std::string add_proof(ttt::rules rules, ttt::outcome value) {
  std::string name = "solve/" + name_of(rules) + "/ttt";
  add_single(name, 3, [=](benchmark::State& state) {
    for ([[maybe_unused]] const auto pass : state) {
      const ttt::solution found = ttt::solve(ttt::game(rules));
      require(found.value == value, "the solver got a published value wrong");
      state.SetLabel(std::string(to_string(value)) + ", " + std::to_string(found.nodes) + " nodes");
    }
  });
  return name;
}

std::string add_plain_proof(ttt::rules rules, bool x_wins) {
  std::string name = "solve/" + name_of(rules) + "/plain";
  add_single(name, 3, [=](benchmark::State& state) {
    for ([[maybe_unused]] const auto pass : state) {
      require(baseline::plain_prover_wins(rules.rows, rules.cols, rules.k) == x_wins,
              "the plain prover got a published value wrong");
    }
  });
  return name;
}

/// How far the solver gets in two minutes and 1 GiB. These run only when a filter names them.
void add_frontier(ttt::rules rules) {
  add_single("frontier/" + name_of(rules), 1, [=](benchmark::State& state) {
    for ([[maybe_unused]] const auto pass : state) {
      const auto found =
          ttt::solve(ttt::game(rules), {.time = milliseconds(120'000), .memory_bytes = 1 << 30});
      state.SetLabel(std::string(found.value ? to_string(*found.value) : "unproved") + ", " +
                     std::to_string(found.nodes) + " nodes");
    }
  });
}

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
      state.SetLabel("scores " + std::to_string(total / 2) + "% (target: 70%)");
    }
  });
}

/// The longest of ten answers, by the wall clock, on a budget of 100 ms.
void add_timekeeping(int side, int marks) {
  add_single("budget/" + std::to_string(side) + "/" + std::to_string(marks) + "-marks", 1,
             [=](benchmark::State& state) {
               ttt::game game = quiet_game({side, 5}, marks);
               std::chrono::duration<double, std::milli> longest{};
               for ([[maybe_unused]] const auto pass : state) {
                 for (int i = 0; i < 10 && !game.is_over(); ++i) {
                   const auto start = std::chrono::steady_clock::now();
                   const ttt::cell move =
                       *ttt::best_move(game, {.limits = {.time = milliseconds(100)}});
                   longest = std::max<decltype(longest)>(longest,
                                                         std::chrono::steady_clock::now() - start);
                   game.play(move);
                 }
               }
               state.SetLabel("longest " + std::to_string(static_cast<int>(longest.count() + 1)) +
                              " ms (target: 120)");
             });
}

}  // namespace

void add_search(std::vector<ratio>& table) {
  using ttt::outcome;
  const ttt::rules narrow = ttt::rules::rectangle(4, 7, 4);
  const std::string plain_narrow = add_plain_proof(narrow, false);
  table.push_back({"5x5, 4x7, 6x6 k4: plain prover / solve",
                   {add_plain_proof({5, 4}, false), plain_narrow, add_plain_proof({6, 4}, true)},
                   {add_proof({5, 4}, outcome::draw), add_proof(narrow, outcome::draw),
                    add_proof({6, 4}, outcome::x_wins)},
                   ">= 10"});
  table.push_back({"solve 7x7 k5 / plain prover 4x7 k4",
                   {add_proof({7, 5}, outcome::draw)},
                   {plain_narrow},
                   "<= 5"});
  add_frontier(ttt::rules::rectangle(4, 8, 4));
  add_frontier(ttt::rules::rectangle(4, 9, 4));

  add_match("easy-random", ttt::level::easy, ttt::level::random);
  add_match("medium-easy", ttt::level::medium, ttt::level::easy);
  add_match("best-medium", ttt::level::best, ttt::level::medium);
  add_timekeeping(15, 2);
  for (const int marks : {2, 2000, 200'000}) add_timekeeping(999, marks);
}

}  // namespace suite
