// The order of positions, and the image that comes first in it. Positions are compared cell by cell
// and row by row, with empty < x < o.
#pragma once

#include <compare>

#include "images.hpp"

namespace ttt::detail {

/// 0 for an empty cell, 1 for x and 2 for o.
template <class Grid>
TTT_DETAIL_INLINE constexpr int rank_of(const Grid& grid, cell where) noexcept {
  return (grid.test(plane_of(mark::x), where) ? 1 : 0) +
         (grid.test(plane_of(mark::o), where) ? 2 : 0);
}

/// For two grids of the same size.
template <class Grid>
constexpr std::strong_ordering compare_marks(const Grid& a, const Grid& b) noexcept {
  const layout& at = a.bit_layout();
  const auto differing = [&](cell origin) {
    const word_pair changed = a.word(at.word_of(origin)) ^ b.word(at.word_of(origin));
    return changed[0] | changed[1];
  };
  const cell first = at.next_set(differing, {0, 0});
  if (first.row == at.rows) return std::strong_ordering::equal;
  return rank_of(a, first) <=> rank_of(b, first);
}

/// The fewest empty rows or columns between the marks and an edge, or `max_side` if there are no
/// marks. Every image is empty within that distance of each edge.
template <class Grid>
constexpr int margin_of(const Grid& grid) noexcept {
  const layout& at = grid.bit_layout();
  int margin = max_side;
  for (int row = 0; row < at.rows && margin > 0; ++row) {
    for (int strip = 0; strip < at.strips(); ++strip) {
      const auto marks = row_of<word_pair>(grid, row, strip);
      const std::uint64_t taken = marks[0] | marks[1];
      if (taken == 0) continue;
      const int leftmost = strip + (lowest_bit(taken) << at.strip_bits);
      const int rightmost = strip + (highest_bit(taken) << at.strip_bits);
      margin = least(margin, least(row, at.rows - 1 - row));
      margin = least(margin, least(leftmost, at.cols - 1 - rightmost));
    }
  }
  return margin;
}

/// The first symmetry that gives the least image. It makes no image, and compares two only as far
/// as their first difference.
template <class Grid>
constexpr symmetry least_symmetry(const Grid& grid) noexcept {
  const rules shape = grid.shape();
  const int margin = margin_of(grid);
  const auto precedes = [&](motion a, motion b) {
    for (int row = margin; row < shape.rows - margin; ++row) {
      for (int col = margin; col < shape.cols - margin; ++col) {
        const int in_a = rank_of(grid, a.source_of({row, col}, shape));
        const int in_b = rank_of(grid, b.source_of({row, col}, shape));
        if (in_a != in_b) return in_a < in_b;
      }
    }
    return false;
  };
  symmetry best = symmetry::identity;
  for (const symmetry how : symmetries_of(shape).subspan(1)) {
    if (precedes(motion_of(how), motion_of(best))) best = how;
  }
  return best;
}

}  // namespace ttt::detail
