// What can be seen on the board itself, without allocating: a win at once, and the threat of one.
//
// These looks matter too much to skip when a limit has already come, and can take too long on a
// huge board to ignore it. So each has a grace: a fixed amount of work that it may do regardless.
#pragma once

#include <optional>

#include "../../board.hpp"
#include "../grid/completions.hpp"
#include "metered_grid.hpp"

namespace ttt::detail {

/// A few milliseconds' worth of steps. The scan for completions takes a step for each word that it
/// reads, so this is enough for a crowded 999x999.
inline constexpr int full_grace = 1'000'000;

/// What it costs to come to a cell and hand it on, besides the cells that are read to judge it.
inline constexpr int steps_per_cell = 20;
/// The same for a cell that a scan has found, which needs no walk to come to.
inline constexpr int steps_per_completion = 10;

/// Calls `visit(cell)`, until it returns false, for each legal move: from `from` on, and then round
/// from the first.
template <class Visit>
void for_each_legal_round(const metered_board& grid, cell from, Visit visit) {
  const auto metered = [&](cell move) { return grid.work(steps_per_cell) && visit(move); };
  if (!for_each_legal(grid.unmetered(), metered, from)) return;
  for_each_legal(grid.unmetered(), [&](cell move) { return move < from && metered(move); });
}

/// Calls `visit(cell, mark)`, until it returns false, for each free cell on which that mark would
/// make `length` in a row. The cell may be no legal move.
template <class Visit>
void for_each_reaching(const metered_board& grid, int length, Visit visit) {
  const auto& marks = grid.unmetered();
  const int most_marks = greatest(marks.count(plane_of(mark::x)), marks.count(plane_of(mark::o)));
  if (most_marks + 1 < length) return;
  for_each_completion(
      marks, greatest(length, 1),
      [&](cell where, mark who) { return grid.work(steps_per_completion) && visit(where, who); },
      [&](int steps) { return grid.work(steps); });
}

/// The same for each free cell on which that mark might win: now, or after a move by the other.
template <class Visit>
void for_each_possible_win(const metered_board& grid, Visit visit) {
  const rules& given = grid.shape();
  if (only_runs_and_fouls_decide(given) && a_line_needs_its_length(given)) {
    const bool own_line_wins = !given.misere;
    if (own_line_wins) for_each_reaching(grid, given.k, visit);
    return;
  }
  cell where = grid.next_free({0, 0});
  while (where.row < given.rows && visit(where, mark::x) && visit(where, mark::o)) {
    where = grid.next_free({where.row, where.col + 1});
  }
}

/// A legal move by which the player to move wins at once, and one by which the opponent would. Once
/// it has the first, it stops looking for the second.
struct urgent_cells {
  std::optional<cell> win;
  std::optional<cell> block;  ///< For the player to move, it may be a foul.
};

/// Right under every rule, for a game that is not over. What it finds is true. If the meter is
/// spent, it may have missed something.
inline urgent_cells find_urgent_cells(const board<>& position, mark mover, meter& budget) {
  const metered_board grid(access::grid(position), budget, full_grace);
  urgent_cells found;
  for_each_possible_win(grid, [&](cell where, mark who) {
    std::optional<cell>& slot = who == mover ? found.win : found.block;
    if (!slot && is_legal(grid, where) && grid.wins(where, who)) slot = where;
    return !found.win;
  });
  return found;
}

}  // namespace ttt::detail
