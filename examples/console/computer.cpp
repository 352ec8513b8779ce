#include "computer.hpp"

#include <ttt/player.hpp>
#include <ttt/solver.hpp>

namespace console {

ttt::cell computer_move(const ttt::game<>& game, ttt::level level) {
  return *ttt::best_move(game, {.level = level});
}

advice advice_for(const ttt::game<>& game) {
  const int longest_game = game.rules().rows * game.rules().cols;
  const ttt::limits brief{.time = std::chrono::milliseconds(500)};
  const std::vector<ttt::cell> win = ttt::shortest_win(game, longest_game, brief).line;
  if (win.empty()) return {computer_move(game, ttt::level::best), std::nullopt};
  return {win[0], (static_cast<int>(win.size()) + 1) / 2};
}

}  // namespace console
