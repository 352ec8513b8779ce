#include "computer.hpp"

#include <ttt/player.hpp>
#include <ttt/solver.hpp>

namespace console {

ttt::cell computer_move(const ttt::game<>& game, ttt::level level) {
  return *ttt::best_move(game, {.level = level});
}

// A shortest win if a brief search proves one, and otherwise the move that the player likes best.
advice advice_for(const ttt::game<>& game) {
  const int longest_game = game.rules().rows * game.rules().cols;
  const ttt::limits brief{.time = std::chrono::milliseconds(500)};
  const std::vector<ttt::cell> win = ttt::shortest_win(game, longest_game, brief).line;
  if (!win.empty()) {
    const bool is_x = game.to_move() == ttt::mark::x;
    const int own_moves = (static_cast<int>(win.size()) + 1) / 2;
    return {.line = win,
            .chance = 1,
            .value = is_x ? ttt::outcome::x_wins : ttt::outcome::o_wins,
            .wins_in = own_moves};
  }
  const ttt::assessed_move best = ttt::assess_moves(game, 1).front();
  return {.line = best.line, .chance = best.chance, .value = best.value};
}

}  // namespace console
