// Runs found by walking cell by cell, for the questions that need their place or their length.
//
// A run is an unbroken stretch of one player's marks, taken whole. A `Grid` here is anything with
// `shape()`, which gives its rules, and `test(plane, cell)`.
#pragma once

#include <array>
#include <cstddef>

#include "../base/shape.hpp"

namespace ttt::detail {

/// One step along a row, a column and each diagonal.
inline constexpr std::array<cell, 4> directions{{{0, 1}, {1, 0}, {1, 1}, {1, -1}}};

constexpr cell stepped(cell from, cell direction, int steps) noexcept {
  return {from.row + direction.row * steps, from.col + direction.col * steps};
}

constexpr cell reversed(cell direction) noexcept { return {-direction.row, -direction.col}; }

/// Whether a cell, which may be off the board, holds this player's mark.
template <class Grid>
constexpr bool holds_mark(const Grid& grid, mark who, cell where) {
  return contains(grid.shape(), where) && grid.test(plane_of(who), where);
}

struct run {
  cell first;
  cell direction;
  int length = 0;

  /// Its cells are 0 to `length - 1`, so -1 and `length` are those just beyond its ends.
  [[nodiscard]] constexpr cell operator[](int i) const noexcept {
    return stepped(first, direction, i);
  }
};

/// How many of a player's marks follow a cell without a gap.
template <class Grid>
constexpr int marks_after(const Grid& grid, mark who, cell from, cell direction) {
  int count = 0;
  while (holds_mark(grid, who, stepped(from, direction, count + 1))) ++count;
  return count;
}

/// No less than `marks_after`, and found in logarithmic time: it leaps ahead to some gap, and then
/// bisects. It is more only if it leaps over the first gap.
template <class Grid>
constexpr int most_marks_after(const Grid& grid, mark who, cell from, cell direction) {
  const auto is_gap = [&](int steps) {
    return !holds_mark(grid, who, stepped(from, direction, steps));
  };
  int gap = 1;
  while (!is_gap(gap)) gap *= 2;
  for (int back = gap / 4; back > 0; back /= 2) {  // It has seen a mark at gap / 2.
    if (is_gap(gap - back)) gap -= back;
  }
  return gap - 1;
}

/// The run through a cell, taking the cell itself as this player's.
template <class Grid>
constexpr run run_through(const Grid& grid, mark who, cell where, cell direction) {
  const int behind = marks_after(grid, who, where, reversed(direction));
  const int ahead = marks_after(grid, who, where, direction);
  return {stepped(where, direction, -behind), direction, behind + 1 + ahead};
}

}  // namespace ttt::detail
