// The computer's moves and hints. The searches are most of the time that this program takes to
// compile, so they have a source file of their own, which builds beside the rest.
#pragma once

#include <optional>
#include <ttt/game.hpp>
#include <vector>

namespace console {

/// The game must not be over.
ttt::cell computer_move(const ttt::game<>& game, ttt::level level);

/// The best move that was found, and what is known of it.
struct advice {
  std::vector<ttt::cell> line;        ///< The move, and then the play that is expected.
  double chance;                      ///< The mover's expected score, from 0 to 1.
  std::optional<ttt::outcome> value;  ///< The result of perfect play, if that is proved.
  std::optional<int> wins_in{};       ///< The mover's own moves, if the shortest win is proved.
};

/// The game must not be over.
advice advice_for(const ttt::game<>& game);

}  // namespace console
