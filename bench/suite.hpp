// What the benchmark files share.
#pragma once

#include <benchmark/benchmark.h>

#include <functional>
#include <memory>
#include <string>
#include <ttt/ttt.hpp>
#include <vector>

namespace suite {

/// A line of the closing table: the summed times of `over`, divided by those of `under`.
struct ratio {
  std::string label;
  std::vector<std::string> over;
  std::vector<std::string> under;
  bool of_nodes = false;  ///< It sums their counter "nodes" instead.
};

using body = std::function<void(benchmark::State&)>;

/// Registers a benchmark that is run in many short rounds. The best round counts.
void add_rounds(const std::string& name, const body& run, int rounds = 60);

/// Registers a benchmark whose every round is a single call.
void add_single(const std::string& name, int rounds, const body& run);

/// The same, timed by the wall clock, for work that is spread over threads.
void add_threaded(const std::string& name, int rounds, const body& run);

/// Ends the program if a benchmark does not compute what it claims to.
void require(bool holds, const std::string& what);

/// Times `work`, which must return `expected`, and reports its cost for each of `items`.
template <class Work, class Result>
void time_calls(benchmark::State& state, Work work, Result expected, double items = 1) {
  require(work() == expected, "a benchmark computed a wrong result");
  for ([[maybe_unused]] const auto pass : state) {
    benchmark::DoNotOptimize(work());
    benchmark::ClobberMemory();
  }
  state.counters["items"] = items;
}

/// Registers `winner()` on a `board<R>` with this position.
template <ttt::rules R>
void add_winner(const std::string& name, const ttt::board<>& position, bool has_line,
                int rounds = 60, double items = 1) {
  const auto board = std::make_shared<ttt::board<R>>(position);
  const auto time_winner = [=](benchmark::State& state) {
    time_calls(
        state, [&] { return board->winner().has_value(); }, has_line, items);
  };
  add_rounds(name, time_winner, rounds);
}

/// Registers `solve` on a game whose value is published.
void add_value(const std::string& name, const ttt::game<>& start, ttt::outcome value,
               int rounds = 3);

/// Half of the cells, chosen at random and shared equally, with no line.
ttt::board<> half_full(ttt::rules rules);

/// 'x', 'o' or '.' for each cell, row by row, as the baselines take a position.
std::string letters_of(const ttt::board<>& position);

/// A game of random moves in which nobody has over three marks in any five cells in a line.
ttt::game<> quiet_game(ttt::rules rules, int moves);

void add_win_checks(std::vector<ratio>& table);
void add_sweep(std::vector<ratio>& table);
void add_bulk(std::vector<ratio>& table);
void add_moves(std::vector<ratio>& table);
void add_text(std::vector<ratio>& table);
void add_solver(std::vector<ratio>& table);
void add_connect_four(std::vector<ratio>& table);
void add_puzzles();
void add_player();

}  // namespace suite
