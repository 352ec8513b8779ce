// Which positions a game can start from.
#pragma once

#include <optional>

#include "../../board.hpp"
#include "referee.hpp"

namespace ttt::detail {

/// Whether some mark lies on all of a player's lines, and leaves none behind when it goes. The runs
/// that cross one line share no cell, so this takes time linear in the grid.
template <class Grid>
constexpr bool one_move_made_all_lines(const Grid& grid, mark who) {
  const line_rule line = line_for(grid.shape(), who);
  int lines = 0;
  run any;
  for_each_winning_run(grid, plane_of(who), [&](const run& each) {
    ++lines;
    any = each;
  });
  for (int step = 0; step < any.length; ++step) {
    const cell last = stepped(any.first, any.direction, step);
    int through = 0;
    bool won_before = false;
    for (const cell way : directions) {
      const bool along = way == any.direction;
      const int behind = along ? step : reach(grid, plane_of(who), last, way, -1);
      const int ahead = along ? any.length - 1 - step : reach(grid, plane_of(who), last, way, 1);
      through += line.counts(behind + 1 + ahead) ? 1 : 0;
      won_before = won_before || line.counts(behind) || line.counts(ahead);
    }
    if (through == lines && !won_before) return true;
  }
  return false;
}

/// Who is to move, if x began on the empty board.
template <rules R>
constexpr mark mover_by_counts(const board<R>& start) noexcept {
  return start.count(mark::x) > start.count(mark::o) ? mark::o : mark::x;
}

/// Why no game can start from this position; null if one can. Unless `first` says who is to move,
/// the position must be one that taking turns could give.
template <rules R>
constexpr const char* fault_in_start(const board<R>& start, std::optional<mark> first = {}) {
  const auto& grid = access::grid(start);
  for (cell where; !any_free_cell_is_legal(start.rules()) && where.row < start.rows();
       ++where.row) {
    for (where.col = 0; where.col < start.cols(); ++where.col) {
      if (!grid.is_free(where) && !is_supported(grid, where)) return "a mark floats in mid-air";
    }
  }
  if (first) return start.has_line(*first) ? "the player to move already has a line" : nullptr;

  const int lead = start.count(mark::x) - start.count(mark::o);
  if (lead != 0 && lead != 1) return "x must have as many marks as o, or one more";
  const mark last = opponent(mover_by_counts(start));
  if (start.has_line(opponent(last))) return "only the player who moved last may have a line";
  if (start.has_line(last) && !one_move_made_all_lines(grid, last)) {
    return "no one move could have completed all of the winner's lines";
  }
  return nullptr;
}

}  // namespace ttt::detail
