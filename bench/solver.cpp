// The solver beside the plain prover, and `shortest_win` beside a plain search.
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
  add_value(name, ttt::game(rules), value);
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

using gomoku_game = ttt::game<ttt::gomoku>;

/// Whether the player to move, or else the other, wins within so many plies. It takes a win at
/// once, and otherwise tries every move.
bool wins_within(gomoku_game& game, int plies, bool attacking) {
  for (const ttt::cell move : game.legal_moves()) {
    if (game.position().would_win(move, game.to_move())) return attacking;
  }
  if (plies == 1 || game.is_over()) return false;
  for (const ttt::cell move : game.legal_moves()) {
    game.play(move);
    const bool wins = wins_within(game, plies - 1, !attacking);
    game.undo();
    if (wins == attacking) return wins;
  }
  return !attacking;
}

/// The length of the shortest win, if it takes at most five plies, and otherwise 0.
std::size_t plain_shortest_win(gomoku_game game) {
  for (const int plies : {1, 3, 5}) {
    if (wins_within(game, plies, true)) return static_cast<std::size_t>(plies);
  }
  return 0;
}

ratio add_shortest_wins() {
  const std::vector<std::pair<std::string, std::size_t>> middle_games{
      {"f11 g10 g6 k8 j11 g8 f9 f10 h11 j7 h7 f7 i9 f8", 0},
      {"g9 e11 e10 d10 f9 d11 d9 e9 f11 g12 f8 f10 c8 b7 d8 e8 f12 h10 h9 e12", 0},
      {"i7 k5 j5 j4 i6 k4 i4 i5 k6 l7 h6 j6 h3 g2 h4 h5 l6 j8 i8 l5", 0},
      {"h7 j5 f7 j6 g6 h5 i5 i7 j4 f5 k5 h6 j8 i3 g8 g5 i8 h8 h9 i10 g10 g9 f10 f11 e10 f4 e3 e5",
       5}};
  ratio line{"gomoku, 5 plies: plain search / shortest_win", {}, {}};
  for (const auto& [moves, length] : middle_games) {
    const gomoku_game game(*ttt::parse_moves(moves, ttt::gomoku));
    const std::string name = "shortest-win/" + std::to_string(line.over.size() + 1);
    line.over.push_back(name + "/plain");
    line.under.push_back(name + "/ttt");
    add_single(line.over.back(), 1, [game, length = length](benchmark::State& state) {
      for ([[maybe_unused]] const auto pass : state) {
        require(plain_shortest_win(game) == length, "the plain search got a length wrong");
      }
    });
    add_rounds(
        line.under.back(),
        [game, length = length](benchmark::State& state) {
          time_calls(
              state, [&] { return ttt::shortest_win(game, 5).line.size(); }, length);
        },
        10);
  }
  return line;
}

}  // namespace

void add_value(const std::string& name, const ttt::game<>& start, ttt::outcome value, int rounds) {
  add_single(name, rounds, [=](benchmark::State& state) {
    for ([[maybe_unused]] const auto pass : state) {
      const ttt::solution found = ttt::solve(start);
      require(found.value == value, "the solver got a published value wrong");
      state.SetLabel(std::string(to_string(value)) + ", " + std::to_string(found.nodes) + " nodes");
    }
  });
}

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
  table.push_back({"solve k4: 99x99 / 20x20",
                   {add_proof({99, 4}, outcome::x_wins)},
                   {add_proof({20, 4}, outcome::x_wins)}});
  add_proof(ttt::rules::rectangle(7, 8, 5), outcome::draw);
  table.push_back(add_shortest_wins());
  add_frontier(ttt::rules::rectangle(4, 8, 4));
  add_frontier(ttt::rules::rectangle(4, 9, 4));
}

}  // namespace suite
