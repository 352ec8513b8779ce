// From the prover's two questions to the value of a position.
//
// If neither player can force a win, the game is a draw, and the move that denies the opponent one
// keeps it. The questions deepen in turn, as either may be far harder than the other.
#pragma once

#include <optional>

#include "../../board.hpp"
#include "../search/meter.hpp"
#include "prover.hpp"

namespace ttt::detail {

struct proof {
  std::optional<outcome> value;  ///< Empty if the meter ran out.
  cell move;
};

/// The game must not be over, and the mover must have no win at once. Where `favourite` holds a
/// draw or the game is lost, it is the likely move.
inline proof prove(const board<>& position, mark mover, meter& budget,
                   std::optional<cell> favourite = std::nullopt) {
  const rules shape = position.rules();
  prover search(position, mover, budget);
  const int first = favourite ? shape.index(*favourite) : no_cell;
  answer mine;
  answer theirs;
  for (int round = 0; !budget.spent(); ++round) {
    if (mine.value == verdict::wins) return {win_for(mover), shape.cell_at(mine.move)};
    if (theirs.value == verdict::wins) {
      return {win_for(opponent(mover)), shape.cell_at(theirs.move)};
    }
    if (mine.value == verdict::fails && theirs.value == verdict::fails) {
      return {outcome::draw, shape.cell_at(theirs.move)};
    }
    if (mine.value == verdict::unknown) mine = search.ask({mover, any_plies, round, first});
    if (theirs.value == verdict::unknown && mine.value != verdict::wins) {
      theirs = search.ask({opponent(mover), any_plies, round, first});
    }
  }
  return {};
}

}  // namespace ttt::detail
