// A game as a network sees it: moves as numbers, and positions as arrays of bytes.
//
// An *action* is a move's number: its column under gravity, and otherwise its cell's index.
// An *observation* is a 1 or a 0 for each cell, twice: the mover's marks, then the opponent's.
// A *mask* is a 1 or a 0 for each action, and the 1s are the legal ones.
#pragma once

#include <algorithm>
#include <cstddef>
#include <ttt/game.hpp>
#include <vector>

namespace binding {

inline int action_of(ttt::cell move, const ttt::rules& rules) {
  return rules.gravity ? move.col : rules.index(move);
}

template <class Cells>
std::vector<int> actions_of(const Cells& moves, const ttt::rules& rules) {
  std::vector<int> actions;
  actions.reserve(static_cast<std::size_t>(moves.size()));
  for (const ttt::cell move : moves) actions.push_back(action_of(move, rules));
  return actions;
}

/// Throws `ttt::illegal_move`, and then changes nothing.
inline void play_action(ttt::game<>& game, int action) {
  if (game.rules().gravity) {
    game.drop(action);
  } else {
    game.play(game.rules().cell_at(action));
  }
}

inline std::size_t observation_size(const ttt::rules& rules) {
  return 2 * static_cast<std::size_t>(rules.rows * rules.cols);
}

inline std::size_t mask_size(const ttt::rules& rules) {
  return static_cast<std::size_t>(rules.gravity ? rules.cols : rules.rows * rules.cols);
}

inline void write_observation(const ttt::game<>& game, char* out) {
  out = game.position().cells(game.to_move()).copy_to(out);
  game.position().cells(opponent(game.to_move())).copy_to(out);
}

inline void write_mask(const ttt::game<>& game, char* out) {
  std::fill_n(out, mask_size(game.rules()), 0);
  for (const ttt::cell move : game.legal_moves()) out[action_of(move, game.rules())] = 1;
}

}  // namespace binding
