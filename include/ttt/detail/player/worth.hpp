// A position's worth (weights.hpp) for the player to move, from what the field has tallied.
#pragma once

#include "field.hpp"
#include "taste.hpp"
#include "zugzwang.hpp"

namespace ttt::detail {

/// Under gravity a threat is *timely* if it is on one of its player's own rows (zugzwang.hpp). This
/// is how many more of those the mover has than the opponent.
inline int lead_in_timely_threats(const field& position, mark mover) noexcept {
  const mark other = opponent(mover);
  const bool has_threats =
      position.count(mover, combination::five) > 0 || position.count(other, combination::five) > 0;
  if (!has_threats) return 0;

  const gravity::role moving = gravity::role_of_mover(position.free_count());
  int lead = 0;
  for (int i = 0; i < position.nearby_count(); ++i) {
    const int at = position.nearby(i);
    const bool is_movers_row = gravity::owner_of_row(position.place_of(at).row) == moving;
    if (position.is_free(at) && position.makes_five(is_movers_row ? mover : other, at)) {
      lead += is_movers_row ? 1 : -1;
    }
  }
  return lead;
}

/// The sum of the weights of what each player could make. Those of the opponent's are mostly
/// negative. Under gravity the best level uses gravity_score.hpp in place of this.
inline int worth_of(const field& position, mark mover) noexcept {
  const rules& shape = position.shape();
  const mark other = opponent(mover);
  const tally& own = position.tally_of(mover);
  const tally& opposing = position.tally_of(other);
  const int of_cells = own.worth_of_cells(tally::to_move) + opposing.worth_of_cells(tally::waiting);
  if (shape.gravity) {
    return of_cells + taste::timely_threat * lead_in_timely_threats(position, mover);
  }
  return of_cells + own.worth_of_combinations(taste::role_of(shape, mover), tally::to_move) +
         opposing.worth_of_combinations(taste::role_of(shape, other), tally::waiting);
}

}  // namespace ttt::detail
