// A position's worth (weights.hpp) for the player to move, from what the field has tallied.
#pragma once

#include "field.hpp"
#include "taste.hpp"
#include "zugzwang.hpp"

namespace ttt::detail {

/// Under gravity: how many more threats the mover has on their own rows (zugzwang.hpp) than the
/// opponent has on theirs.
inline int lead_in_timely_fives(const field& position, mark mover) noexcept {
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

/// Under gravity only the medium level uses it. The best level has gravity_score.hpp.
inline int worth_of(const field& position, mark mover) noexcept {
  const rules& shape = position.shape();
  const mark other = opponent(mover);
  const tally& own = position.tally_of(mover);
  const tally& opposing = position.tally_of(other);
  const int of_cells = own.worth_of_cells(true) + opposing.worth_of_cells(false);
  if (shape.gravity) return of_cells + taste::timely_five * lead_in_timely_fives(position, mover);
  return of_cells + own.worth_of_having(taste::role_of(shape, mover), true) +
         opposing.worth_of_having(taste::role_of(shape, other), false);
}

}  // namespace ttt::detail
