// The one question that the exact search and the prover both answer: can this player, the attacker,
// force a win within so many plies? Values, distances and lines are all built from it.
//
// A search is made from a position whose game is not over, with the player to move and a meter:
//
//     search(const board<>& position, mark mover, meter& budget);
//     bool play(int at);  // A legal move that does not end the game. False if the meter is spent.
//     void undo();
//     answer ask(const question&);
//
// What it learns from one question serves the next. Cells are `rules::index`.
#pragma once

#include <cstdint>

#include "../base/shape.hpp"

namespace ttt::detail {

/// More plies than any game has.
inline constexpr int any_plies = 1 << 30;

struct question {
  mark attacker;
  int plies = any_plies;  ///< From 0. The move that ends the game counts.
  /// How hard to try, from 0. An answer comes in some round, and each round's work is bounded, so
  /// that an easy question need not wait for a hard one.
  int round = 0;
  int favourite = no_cell;  ///< A legal move to try first.
};

/// `wins` and `fails` are proved, unless the meter is spent. `unknown` asks for a later round.
enum class verdict : std::uint8_t { fails, unknown, wins };

struct answer {
  verdict value = verdict::unknown;
  /// With `wins` or `fails`, a legal move. If the verdict favours the player to move, it gets it.
  int move = no_cell;
};

}  // namespace ttt::detail
