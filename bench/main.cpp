// Runs the benchmarks in shuffled rounds, keeps each one's best, and ends with the table of ratios.
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <map>
#include <random>

#include "suite.hpp"

namespace suite {

void add_rounds(const std::string& name, const body& run, int rounds) {
  benchmark::RegisterBenchmark(name.c_str(), run)->MinTime(0.005)->Repetitions(rounds);
}

void add_single(const std::string& name, int rounds, const body& run) {
  benchmark::RegisterBenchmark(name.c_str(), run)->Iterations(1)->Repetitions(rounds);
}

void add_threaded(const std::string& name, int rounds, const body& run) {
  benchmark::RegisterBenchmark(name.c_str(), run)
      ->Iterations(1)
      ->Repetitions(rounds)
      ->UseRealTime();
}

void require(bool holds, const std::string& what) {
  if (holds) return;
  std::fprintf(stderr, "ttt-bench: %s\n", what.c_str());
  std::exit(1);
}

ttt::game<> quiet_game(ttt::rules rules, int moves) {
  ttt::game game(rules);
  const auto is_crowded = [&](ttt::cell move, ttt::cell way) {
    int own = 0;
    for (int step = -4; step <= 4; ++step) {
      const ttt::cell near{move.row + step * way.row, move.col + step * way.col};
      if (game.position().contains(near) && game.position().at(near) == game.to_move()) ++own;
    }
    return own >= 3;
  };
  std::mt19937 rng(1);
  while (moves > 0) {
    const ttt::cell move = game.random_move(rng);
    if (is_crowded(move, {0, 1}) || is_crowded(move, {1, 0}) || is_crowded(move, {1, 1}) ||
        is_crowded(move, {1, -1}))
      continue;
    game.play(move);
    --moves;
  }
  return game;
}

ttt::board<> half_full(ttt::rules rules) {
  ttt::board<> board(rules);
  std::mt19937 rng(1);
  for (int placed = 0; placed < rules.rows * rules.cols / 2;) {
    const ttt::cell where = rules.cell_at(static_cast<int>(rng() >> 1) % (rules.rows * rules.cols));
    const ttt::mark who = placed % 2 == 0 ? ttt::mark::x : ttt::mark::o;
    if (board.at(where) || board.would_win(where, who)) continue;
    board.place(where, who);
    ++placed;
  }
  return board;
}

std::string letters_of(const ttt::board<>& position) {
  std::string cells;
  for (int i = 0; i < position.rows() * position.cols(); ++i) {
    const auto who = position.at(position.rules().cell_at(i));
    cells += ".xo"[who ? 1 + static_cast<int>(*who) : 0];
  }
  return cells;
}

}  // namespace suite

namespace {

class best_of_rounds : public benchmark::BenchmarkReporter {
 public:
  bool ReportContext(const Context& context) override {
    PrintBasicContext(&GetErrorStream(), context);
    std::puts("The rounds run in shuffled order, so most results come near the end.");
    std::printf("\n%-44s %16s\n", "benchmark", "best CPU time");
    return true;
  }

  void ReportRuns(const std::vector<Run>& runs) override {
    for (const Run& run : runs) {
      if (run.run_type != Run::RT_Iteration) continue;
      const auto items = run.counters.find("items");
      const auto nodes = run.counters.find("nodes");
      const bool by_wall_clock = run.run_name.time_type == "real_time";
      const double seconds =
          (by_wall_clock ? run.real_accumulated_time : run.cpu_accumulated_time) /
          static_cast<double>(run.iterations) /
          (items == run.counters.end() ? 1 : items->second.value);
      result& best = results_[run.run_name.function_name];
      if (best.seconds == 0 || seconds < best.seconds) {
        best = {seconds, nodes == run.counters.end() ? 0 : nodes->second.value, run.report_label};
      }
    }
  }

  void Finalize() override {
    for (const auto& [name, best] : results_) {
      const bool slow = best.seconds >= 1e-4;
      std::printf("%-44s %13.*f %-2s  %s\n", name.c_str(), best.seconds < 1e-9 ? 4 : 2,
                  best.seconds * (slow ? 1e3 : 1e9), slow ? "ms" : "ns", best.label.c_str());
    }
  }

  /// The sum of these benchmarks' times, or nodes; 0 unless all of them ran.
  [[nodiscard]] double total(const std::vector<std::string>& names, bool of_nodes) const {
    double sum = 0;
    for (const std::string& name : names) {
      if (!results_.contains(name)) return 0;
      sum += of_nodes ? results_.at(name).nodes : results_.at(name).seconds;
    }
    return sum;
  }

 private:
  struct result {
    double seconds = 0;
    double nodes = 0;
    std::string label;
  };
  std::map<std::string, result> results_;
};

}  // namespace

int main(int argc, char** argv) try {
  std::string shuffle = "--benchmark_enable_random_interleaving=true";
  std::string filter = "--benchmark_filter=-^frontier";
  std::vector<char*> args{argv[0], shuffle.data(), filter.data()};
  args.insert(args.end(), argv + 1, argv + argc);
  int count = static_cast<int>(args.size());
  benchmark::Initialize(&count, args.data());
  if (benchmark::ReportUnrecognizedArguments(count, args.data())) return 2;

  std::vector<suite::ratio> table;
  suite::add_win_checks(table);
  suite::add_sweep(table);
  suite::add_bulk(table);
  suite::add_moves(table);
  suite::add_text(table);
  suite::add_solver(table);
  suite::add_connect_four(table);
  suite::add_puzzles();
  suite::add_player();
  best_of_rounds reporter;
  if (benchmark::RunSpecifiedBenchmarks(&reporter) == 0) return 2;

  std::printf("\n%-52s %8s\n", "ratio of times", "measured");
  for (const suite::ratio& row : table) {
    const double over = reporter.total(row.over, row.of_nodes);
    const double under = reporter.total(row.under, row.of_nodes);
    if (over == 0 || under == 0) continue;
    std::printf("%-52s %8.2f\n", row.label.c_str(), over / under);
  }
  benchmark::Shutdown();
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
