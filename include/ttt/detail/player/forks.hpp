// Moves that threaten to win in two places, found on the board itself.
#pragma once

#include "../../board.hpp"
#include "../grid/completions.hpp"

namespace ttt::detail {

/// Whether a mark on a free cell would threaten to win in two places.
inline bool is_fork(const board<>& position, cell where, mark who) noexcept {
  const auto& grid = access::grid(position);
  int threats = 0;
  for (const cell direction : directions) {
    const int behind = reach(grid, plane_of(who), where, direction, -1);
    const int ahead = reach(grid, plane_of(who), where, direction, 1);
    for (const int way : {-1, 1}) {
      const cell end = stepped(where, direction, way < 0 ? -behind - 1 : ahead + 1);
      if (!position.contains(end) || !grid.is_free(end)) continue;
      const int length = behind + ahead + 2 + reach(grid, plane_of(who), end, direction, way);
      threats += line_for(position.rules(), who).counts(length) ? 1 : 0;
    }
  }
  return threats > 1;
}

/// Calls `visit(cell, mark)` for the forks that make k - 1 in a row, such as an open four. It looks
/// at only so many cells, to stay quick on any board.
template <class Visit>
void for_each_fork(const board<>& position, Visit visit) {
  const int k = position.rules().k;
  if (k < 3) return;
  int looks = 100'000 / k;
  for_each_completion(position, least(k - 1, longest_completion), [&](cell where, mark who) {
    if (is_fork(position, where, who)) visit(where, who);
    return --looks > 0;
  });
}

}  // namespace ttt::detail
