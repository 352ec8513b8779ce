// A tournament game, played again on the field that the player's search uses.
#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <vector>

#include "../games.hpp"
#include "unknowns.hpp"

namespace fit {

/// One turn of a game, before its move is made.
struct turn {
  field& view;
  mark mover;
  std::span<const ttt::cell> before;  ///< The moves so far.
  std::span<const ttt::cell> rest;    ///< This turn's move, and all that follow.
};

/// Calls `take` with each turn after the set opening. It must leave the field as it finds it.
template <class Take>
void for_each_turn(const finished_game& game, Take take) {
  constexpr std::size_t most_moves = 100;  // Later moves are mostly those of dead draws.
  const std::vector<ttt::cell> history = game.played.history();
  const std::span<const ttt::cell> moves(history);
  detail::meter unlimited({});
  field view(ttt::board(game.played.rules()), {}, {}, unlimited);
  for (std::size_t i = 0; i < std::min(moves.size(), most_moves); ++i) {
    const mark mover = i % 2 == 0 ? mark::x : mark::o;
    if (i >= opening_moves) take(turn{view, mover, moves.first(i), moves.subspan(i)});
    view.play(mover, view.index_of(moves[i]));
  }
}

/// Whether the search would take or block a win here, and weigh nothing.
inline bool is_forced(const field& view, mark mover) {
  return view.count(mark::x, combination::five) + view.count(mark::o, combination::five) > 0 ||
         view.can_make_two_fours(mover);
}

}  // namespace fit
