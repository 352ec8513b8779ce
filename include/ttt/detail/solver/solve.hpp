// From the prover's two questions to the value of a position.
//
// If neither player can force a win, the game is a draw, and the move that denies the opponent one
// keeps it. The questions deepen in turn, as either may be far harder than the other.
#pragma once

#include <optional>

#include "../../board.hpp"
#include "../search/meter.hpp"
#include "proof_search.hpp"
#include "windows.hpp"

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
  if (shape.k > greatest(shape.rows, shape.cols)) {  // No line fits, so no memory is needed.
    return {outcome::draw, favourite.value_or(*position.empty_cells().begin())};
  }
  windows view(shape, budget);
  symmetric_key key(shape);
  access::grid(position).for_each_set([&](std::size_t plane, cell where) {
    if (!budget.work(50 + 8 * shape.k)) return false;
    view.set_up(static_cast<int>(plane), shape.index(where));
    key.flip(static_cast<int>(plane), shape.index(where));
    return true;
  });
  prover search(view, key, budget);
  const int me = static_cast<int>(plane_of(mover));
  const int first = favourite ? shape.index(*favourite) : no_cell;
  prover::answer mine{verdict::unknown, no_cell};
  prover::answer theirs = mine;
  int step = 1;
  for (int depth = 1; !budget.spent(); depth += step) {
    if (mine.value == verdict::wins) return {win_for(mover), shape.cell_at(mine.move)};
    if (theirs.value == verdict::wins) {
      return {win_for(opponent(mover)), shape.cell_at(theirs.move)};
    }
    if (mine.value == verdict::fails && theirs.value == verdict::fails) {
      return {outcome::draw, shape.cell_at(theirs.move)};
    }
    const std::uint64_t before = budget.nodes();
    if (mine.value == verdict::unknown) mine = search.ask(me, me, depth, first);
    if (theirs.value == verdict::unknown && mine.value != verdict::wins) {
      theirs = search.ask(1 - me, me, depth, first);
    }
    // A round that was little more work than those before it shows that longer strides are cheap.
    step = budget.nodes() < 8 * before ? least(2 * step, 1024) : step;
    // On a small board, going straight to the end beats going over the same ground again.
    if (view.free_count() <= 32 && depth >= 2) step = 64;
  }
  return {};
}

}  // namespace ttt::detail
