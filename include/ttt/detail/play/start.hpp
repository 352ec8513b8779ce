// Which positions a game can start from.
#pragma once

#include <optional>

#include "../../board.hpp"
#include "referee.hpp"

namespace ttt::detail {

/// Whether the mark in one cell of a line could have been the winning move: all of the player's
/// lines go through it, and no line is left when it is taken away.
template <class Grid>
constexpr bool could_be_winning_move(const Grid& grid, mark who, const run& line, int nth,
                                     int line_count) {
  const cell move = line[nth];
  int lines_through = 0;
  for (const cell way : directions) {
    // Walking `line` again for each of its cells would take quadratic time.
    const bool is_along = way == line.direction;
    const int behind = is_along ? nth : marks_after(grid, who, move, reversed(way));
    const int ahead = is_along ? line.length - 1 - nth : marks_after(grid, who, move, way);
    const run before{stepped(move, way, -behind), way, behind};
    const run after{stepped(move, way, 1), way, ahead};
    if (is_line(grid, who, before) || is_line(grid, who, after)) return false;
    if (is_line(grid, who, {before.first, way, behind + 1 + ahead})) ++lines_through;
  }
  return lines_through == line_count;
}

/// The winning move lies on every line, so it tries the cells of any one. The runs that cross one
/// line share no cell, so this takes time linear in the grid.
template <class Grid>
constexpr bool one_move_made_all_lines(const Grid& grid, mark who) {
  int line_count = 0;
  run any_line;
  for_each_line(grid, who, [&](const run& line) {
    ++line_count;
    any_line = line;
  });
  for (int nth = 0; nth < any_line.length; ++nth) {
    if (could_be_winning_move(grid, who, any_line, nth, line_count)) return true;
  }
  return false;
}

template <class Grid>
constexpr bool has_floating_mark(const Grid& grid) noexcept {
  if (!grid.shape().gravity) return false;
  const layout& at = grid.bit_layout();
  const auto floating = [&](cell origin) {
    return grid.taken(at.word_of(origin)) & free_below(grid, origin);
  };
  return at.next_set(floating, {0, 0}).row < at.rows;
}

/// Who is to move, if x began on the empty board.
template <rules R>
constexpr mark mover_by_counts(const board<R>& start) noexcept {
  return start.count(mark::x) > start.count(mark::o) ? mark::o : mark::x;
}

/// Why no game can start from this position; null if one can. Unless `first` says who is to move,
/// the counts and the lines must be such as taking turns gives. It does not look for a whole game
/// that leads there: it checks no foul, and under gravity the winning mark may be covered.
template <rules R>
constexpr const char* fault_in_start(const board<R>& start, std::optional<mark> first = {}) {
  const auto& grid = access::grid(start);
  if (has_floating_mark(grid)) return "a mark floats in mid-air";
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
