// Moves that the player imagines on a board, which may be too large to copy.
#pragma once

#include <cstddef>
#include <optional>
#include <span>

#include "../search/urgent.hpp"

namespace ttt::detail {

/// A board's grid as it would be after a few more moves, for the referee.
struct imagined_grid {
  const grid_for<dynamic>& before;
  mark first_mover;
  std::span<const cell> moves;

  /// Enough to walk the runs through one cell, unless they are hundreds long.
  static constexpr int grace_per_move = 1000;

  [[nodiscard]] mark mover_of(std::size_t index) const noexcept {
    return index % 2 == 0 ? first_mover : opponent(first_mover);
  }

  [[nodiscard]] const rules& shape() const noexcept { return before.shape(); }
  [[nodiscard]] int free_count() const noexcept {
    return before.free_count() - static_cast<int>(moves.size());
  }
  [[nodiscard]] bool is_free(cell where) const noexcept {
    for (const cell move : moves) {
      if (move == where) return false;
    }
    return before.is_free(where);
  }
  [[nodiscard]] bool test(std::size_t plane, cell where) const noexcept {
    for (std::size_t i = 0; i < moves.size(); ++i) {
      if (moves[i] == where) return plane == plane_of(mover_of(i));
    }
    return before.test(plane, where);
  }

  /// How the game stands after one more move. Empty if that is illegal, or the meter runs out.
  [[nodiscard]] std::optional<ending> ending_with(cell next, meter& budget) const {
    const metered_grid grid(*this, budget, grace_per_move);
    if (!is_legal(grid, next)) return std::nullopt;
    const ending end = ending_after(grid, mover_of(moves.size()), next);
    if (grid.spent()) return std::nullopt;
    return end;
  }
};

}  // namespace ttt::detail
