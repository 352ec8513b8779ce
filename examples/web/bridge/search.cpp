// The searches, which the page runs in workers: the computer's move, proofs, and estimates.
#include <chrono>
#include <cstdint>
#include <ttt/player.hpp>
#include <ttt/solver.hpp>

#include "bridge.hpp"

using bridge::game;
using bridge::reply;
namespace json = bridge::json;

/// Gives the page a `Proof` of engine.js.
IMPORT(report)(const char* proof)->void;

namespace {

ttt::limits within(int milliseconds) { return {.time = std::chrono::milliseconds(milliseconds)}; }

/// One solver serves for as long as the rules stay, so what it has proved serves the next move.
ttt::solver<>& kept_solver() {
  static std::optional<ttt::solver<>> solver;
  static ttt::rules its_rules = ttt::dynamic;
  if (its_rules != game().rules()) {
    its_rules = game().rules();
    solver.emplace(its_rules);
  }
  return *solver;
}

/// A `Proof` of engine.js. The move must have a value.
std::string proof_json(const ttt::rated_move& rated) {
  const bool draw = rated.value == ttt::outcome::draw;
  const bool win = (rated.value == ttt::outcome::x_wins) == (game().to_move() == ttt::mark::x);
  const char* const decisive = win ? "win" : "loss";
  // People count only the winner's moves, which is half the plies, rounded up if the mover wins.
  std::optional<int> moves;
  if (rated.plies) moves = (*rated.plies + (win ? 1 : 0)) / 2;
  return json::object({{"cell", json::cell(rated.move)},
                       {"value", json::text(draw ? "draw" : decisive)},
                       {"moves", json::number(moves)}});
}

/// An `Estimate` of engine.js.
std::string estimate_json(const ttt::assessed_move& assessed) {
  const int whole_percent = static_cast<int>(assessed.chance * 100);
  return json::object(
      {{"cell", json::cell(assessed.move)}, {"percent", json::number(whole_percent)}});
}

void report_if_proved(const ttt::rated_move& rated) {
  if (rated.value) report(proof_json(rated).c_str());
}

}  // namespace

/// The number of the cell that the computer chooses, or -1 once the game is over.
EXPORT(best_move)(int level, int milliseconds, std::uint32_t seed)->int {
  const auto move = ttt::best_move(
      game(),
      {.level = static_cast<ttt::level>(level), .limits = within(milliseconds), .seed = seed});
  return move ? game().rules().index(*move) : -1;
}

/// Calls `report` for each move as it is proved. False if the time ran out first.
EXPORT(rate_moves)(int milliseconds)->bool {
  return kept_solver().rate_moves(game(), {within(milliseconds)}, report_if_proved).settled;
}

/// The best moves, each as a `Proof` or else an `Estimate`.
EXPORT(assess_moves)(int count, int milliseconds)->const char* {
  std::vector<std::string> values;
  for (const ttt::assessed_move& each : ttt::assess_moves(game(), count, within(milliseconds))) {
    values.push_back(each.value ? proof_json({each.move, each.value, {}}) : estimate_json(each));
  }
  return reply(json::list(values));
}
