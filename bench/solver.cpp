// The solver beside the plain prover.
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

}  // namespace

void add_solver(std::vector<ratio>& table) {
  using ttt::outcome;
  const ttt::rules narrow = ttt::rules::rectangle(4, 7, 4);
  const std::string plain_narrow = add_plain_proof(narrow, false);
  table.push_back({"5x5, 4x7, 6x6 k4: plain prover / solve",
                   {add_plain_proof({5, 4}, false), plain_narrow, add_plain_proof({6, 4}, true)},
                   {add_proof({5, 4}, outcome::draw), add_proof(narrow, outcome::draw),
                    add_proof({6, 4}, outcome::x_wins)}});
  table.push_back(
      {"solve 7x7 k5 / plain prover 4x7 k4", {add_proof({7, 5}, outcome::draw)}, {plain_narrow}});
  add_frontier(ttt::rules::rectangle(4, 8, 4));
  add_frontier(ttt::rules::rectangle(4, 9, 4));
}

}  // namespace suite
