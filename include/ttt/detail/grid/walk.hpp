// Runs found by walking cell by cell, for the questions that need their place or their length.
#pragma once

#include <array>
#include <vector>

#include "layout.hpp"

namespace ttt::detail {

/// One step along a row, a column and each diagonal.
inline constexpr std::array<cell, 4> directions{{{0, 1}, {1, 0}, {1, 1}, {1, -1}}};

constexpr cell stepped(cell from, cell direction, int steps) noexcept {
  return {from.row + direction.row * steps, from.col + direction.col * steps};
}

/// The set cells that follow `from` without a gap, forwards (`way` 1) or backwards (-1).
template <class Grid>
constexpr int reach(const Grid& grid, std::size_t plane, cell from, cell direction, int way) {
  int length = 0;
  for (;; ++length) {
    from = stepped(from, direction, way);
    if (!contains(grid.shape(), from) || !grid.test(plane, from)) return length;
  }
}

/// At least `reach`, found in logarithmic time: it leaps ahead to some gap, and then bisects. It is
/// more only if it leaps over the first gap.
template <class Grid>
constexpr int reach_at_most(const Grid& grid, std::size_t plane, cell from, cell direction,
                            int way) {
  const auto is_set = [&](int steps) {
    const cell other = stepped(from, direction, way * steps);
    return contains(grid.shape(), other) && grid.test(plane, other);
  };
  int gap = 1;
  while (is_set(gap)) gap *= 2;
  for (int back = gap / 4; back > 0; back /= 2) gap -= is_set(gap - back) ? 0 : back;
  return gap - 1;
}

/// Whether a line goes through the cell, taking the cell itself as set.
template <class Grid>
TTT_DETAIL_NOINLINE constexpr bool completes_run(const Grid& grid, std::size_t plane,
                                                 cell where) noexcept {
  const line_rule line = line_for(grid.shape(), static_cast<mark>(plane));
  bool found = false;
  for (const cell way : directions) {
    if (line.k > 16 &&
        reach_at_most(grid, plane, where, way, -1) + 1 + reach_at_most(grid, plane, where, way, 1) <
            line.k) {
      continue;
    }
    found = found ||
            line.counts(reach(grid, plane, where, way, -1) + 1 + reach(grid, plane, where, way, 1));
  }
  return found;
}

struct run {
  cell first;
  cell direction;
  int length = 0;
};

/// Calls `visit(run)` once for each winning run, in time linear in the words and the marks.
template <class Grid, class Visit>
constexpr void for_each_winning_run(const Grid& grid, std::size_t plane, Visit visit) {
  const line_rule line = line_for(grid.shape(), static_cast<mark>(plane));
  const auto marks = [&](std::size_t i) { return grid.word(i)[plane]; };
  const layout& at = grid.bit_layout();
  for (cell first; (first = at.next_set(marks, first)).row < at.rows; ++first.col) {
    for (const cell direction : directions) {
      const cell before = stepped(first, direction, -1);
      if (contains(grid.shape(), before) && grid.test(plane, before)) continue;
      const int length = 1 + reach(grid, plane, first, direction, 1);
      if (line.counts(length)) visit(run{first, direction, length});
    }
  }
}

/// The cells of all the lines of a plane, sorted.
template <class Set, class Grid>
constexpr std::vector<cell> cells_of_lines(const Grid& grid, std::size_t plane) {
  std::vector<Set> on_heap;  // A fixed size may be too large for the stack.
  Set& found = on_heap.emplace_back(grid.shape());
  for_each_winning_run(grid, plane, [&](const run& line) {
    for (int i = 0; i < line.length; ++i) found.insert(stepped(line.first, line.direction, i));
  });
  return {found.begin(), found.end()};
}

}  // namespace ttt::detail
