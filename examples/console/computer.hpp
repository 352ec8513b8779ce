// The computer's moves and hints. The searches are most of the time that this program takes to
// compile, so they have a source file of their own, which builds beside the rest.
#pragma once

#include <optional>
#include <ttt/game.hpp>

namespace console {

/// The game must not be over.
ttt::cell computer_move(const ttt::game<>& game, ttt::level level);

struct advice {
  ttt::cell move;
  std::optional<int> wins_in;  ///< The player's own moves, if a win is proved.
};

/// The game must not be over.
advice advice_for(const ttt::game<>& game);

}  // namespace console
