// The free cells that would complete a run, found by shift-and-mask, so that even on the largest
// board a win or a block is seen at once.
//
// This is pivoting (runs.hpp) with every word as a pivot, and the free cell as the whole core.
#pragma once

#include "access.hpp"
#include "walk.hpp"

namespace ttt::detail {

/// Whether some bit has half of a run of k just behind it or just ahead, as any completion must.
template <class Line>
TTT_DETAIL_INLINE constexpr bool has_half_run(const Line& at, int k) noexcept {
  std::uint64_t behind = low_bits(64);
  std::uint64_t ahead = behind;
  for (int step = 1; step <= k / 2 && (behind | ahead) != 0; ++step) {
    behind &= at(-step);
    ahead &= at(step);
  }
  return (behind | ahead) != 0;
}

/// The free cells of the word `pivot` on which this mark would be part of a line. It adds the words
/// that it reads to `steps`.
template <bool Unrolled, class Grid>
TTT_DETAIL_INLINE constexpr std::uint64_t completing(const Grid& grid, cell pivot, mark who,
                                                     line_rule line, int& steps) noexcept {
  const std::uint64_t free = free_in(grid, pivot);
  if (!Unrolled && free == 0) return 0;
  const auto marks = [&](std::size_t i) TTT_DETAIL_INLINED {
    ++steps;
    return grid.word(i)[plane_of(who)];
  };
  const int rounds = pivot_rounds(line.k, line.exact);
  std::uint64_t found = 0;
  TTT_DETAIL_REPEAT (Unrolled, way, 4) {
    const auto along = [&](int step) TTT_DETAIL_INLINED {
      return grid.bit_layout().read(marks, stepped(pivot, directions[to_size(way)], step));
    };
    if (!Unrolled && !has_half_run(along, line.k)) continue;
    pivot_runs<std::uint64_t> runs(line.exact);
    TTT_DETAIL_REPEAT (Unrolled, i, rounds) runs.round(along(i - rounds), along(i + 1), line.exact);
    found |= runs.found;
  }
  return found & free;
}

/// Fills a set with the free cells on which this mark would complete a line.
template <rules R, class Grid, class Set>
TTT_DETAIL_INLINE constexpr void find_completions(const Grid& grid, mark who, Set& found) noexcept {
  constexpr bool unrolled = has_few_words<R> && R.k <= 8;
  found.fill_cells([&](cell pivot) TTT_DETAIL_INLINED {
    int steps = 0;
    return completing<unrolled>(grid, pivot, who, line_for(grid.shape(), who), steps);
  });
}

/// Calls `visit(cell, mark)`, until it returns false, for each free cell on which that mark would
/// make at least `length` in a row or, if that is k, a line. After every thousand or so steps of
/// some 3 ns it calls `proceed(steps)`, and stops if that is false. A word with no mark near it is
/// one step.
template <class Board, class Visit, class Proceed>
void for_each_completion(const Board& position, int length, Visit visit, Proceed proceed) {
  const auto& grid = access::grid(position);
  const layout& at = grid.bit_layout();
  int steps = 0;
  const auto marks = [&](std::size_t i) { return grid.word(i)[0] | grid.word(i)[1]; };
  const auto is_marked_near = [&](int row, int strip) {
    return (at.read(marks, {row, strip - 1}) | at.read(marks, {row, strip}) |
            at.read(marks, {row, strip + 1})) != 0;
  };
  const auto visit_all = [&](cell pivot, mark who) {
    const line_rule line{length, length == grid.shape().k && line_for(grid.shape(), who).exact};
    std::uint64_t bits = detail::completing<false>(grid, pivot, who, line, steps);
    while (bits != 0 && visit(at.cell_of(pivot, std::countr_zero(bits)), who)) bits &= bits - 1;
    return bits == 0;
  };
  for (cell pivot; pivot.col < at.strips(); ++pivot.col) {
    int last_marked = 0;  // For all that it knows.
    for (pivot.row = 0; pivot.row < at.height; ++pivot.row) {
      if (++steps >= 1000 && !proceed(std::exchange(steps, 0))) return;
      if (length == 1 || is_marked_near(pivot.row + 1, pivot.col)) last_marked = pivot.row + 1;
      if (last_marked < pivot.row - 1) continue;
      if (!visit_all(pivot, mark::x) || !visit_all(pivot, mark::o)) return;
    }
  }
}

}  // namespace ttt::detail
