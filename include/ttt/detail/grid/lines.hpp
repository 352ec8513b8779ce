// What counts as a line. `is_line` is the one statement of it, and the rest of this file is the
// plain path: it finds runs by walking, and asks `is_line` about each. So it is right under any
// rule.
#pragma once

#include <vector>

#include "lanes.hpp"
#include "layout.hpp"
#include "walk.hpp"

namespace ttt::detail {

/// Whether this run of a player's marks is a line. One of its marks may not be on the grid yet.
template <class Grid>
constexpr bool is_line(const Grid& grid, mark who, const run& marks) {
  if (!line_for(grid.shape(), who).counts(marks.length)) return false;
  if (grid.shape().caro && marks.length == grid.shape().k) {
    const auto is_blocked = [&](cell end) { return holds_mark(grid, opponent(who), end); };
    return !(is_blocked(marks[-1]) && is_blocked(marks[marks.length]));
  }
  return true;
}

// What the fast paths may assume of `is_line`. Each names the flags under which it holds, and so is
// false for any flag that is added later.

/// Every line has a length that `line_for` counts. So a board with no such run has no line.
constexpr bool a_line_needs_its_length(const rules& given) noexcept {
  return has_only(given, &rules::exact, &rules::gravity, &rules::misere, &rules::renju,
                  &rules::caro);
}

/// Every run of such a length is a line, too. So shift-and-mask gives the whole answer.
constexpr bool a_line_needs_only_its_length(const rules& given) noexcept {
  return has_only(given, &rules::exact, &rules::gravity, &rules::misere, &rules::renju);
}

/// The planes in which a run longer than k does not count.
constexpr plane_set planes_needing_exact_k(const rules& given) noexcept {
  return (line_for(given, mark::x).exact ? only_plane_of(mark::x) : 0) |
         (line_for(given, mark::o).exact ? only_plane_of(mark::o) : 0);
}

// Lines through one cell

/// Whether a few probes show that a run is too short for a line. That saves walking a long run at
/// every move. Where k is small, the walk is as quick.
template <class Grid>
constexpr bool is_surely_too_short(const Grid& grid, mark who, cell where, cell direction) {
  constexpr int longest_quick_walk = 16;
  const int k = grid.shape().k;
  if (k <= longest_quick_walk || !a_line_needs_its_length(grid.shape())) return false;
  const int behind = most_marks_after(grid, who, where, reversed(direction));
  const int ahead = most_marks_after(grid, who, where, direction);
  return behind + 1 + ahead < k;
}

/// Whether a line goes through the cell, taking the cell itself as this player's.
template <class Grid>
TTT_DETAIL_NOINLINE constexpr bool completes_line(const Grid& grid, mark who, cell where) noexcept {
  for (const cell direction : directions) {  // NOLINT(*-use-anyofallof)
    if (is_surely_too_short(grid, who, where, direction)) continue;
    if (is_line(grid, who, run_through(grid, who, where, direction))) return true;
  }
  return false;
}

// Lines anywhere on a board

/// Calls `visit(run)` once for each of a player's lines, in time linear in the words and the marks.
template <class Grid, class Visit>
constexpr void for_each_line(const Grid& grid, mark who, Visit visit) {
  const layout& at = grid.bit_layout();
  const auto marks = [&](cell origin) { return grid.word(at.word_of(origin))[plane_of(who)]; };
  for (cell first = at.next_set(marks, {0, 0}); first.row < at.rows;
       first = at.next_set(marks, {first.row, first.col + 1})) {
    for (const cell direction : directions) {
      const bool starts_a_run = !holds_mark(grid, who, stepped(first, direction, -1));
      if (!starts_a_run) continue;
      const run found{first, direction, 1 + marks_after(grid, who, first, direction)};
      if (is_line(grid, who, found)) visit(found);
    }
  }
}

template <class Grid>
TTT_DETAIL_NOINLINE constexpr plane_set planes_with_line_by_walking(const Grid& grid) noexcept {
  plane_set found = 0;
  for (const mark who : {mark::x, mark::o}) {
    for_each_line(grid, who, [&](const run& /*line*/) { found |= only_plane_of(who); });
  }
  return found;
}

/// The cells of all of a player's lines, sorted. `Set` is the grid's kind of `cell_set`.
template <class Set, class Grid>
constexpr std::vector<cell> cells_of_lines(const Grid& grid, mark who) {
  std::vector<Set> on_heap;  // A fixed size may be too large for the stack.
  Set& found = on_heap.emplace_back(grid.shape());
  for_each_line(grid, who, [&](const run& line) {
    for (int i = 0; i < line.length; ++i) found.insert(line[i]);
  });
  return {found.begin(), found.end()};
}

}  // namespace ttt::detail
