// The free cells that would complete a run, found by shift-and-mask, so that even on the largest
// board a win or a block is seen at once.
//
// This is pivoting (runs.hpp) with every word as a pivot, and the free cell as the whole core.
#pragma once

#include <utility>

#include "access.hpp"
#include "walk.hpp"

namespace ttt::detail {

/// Whether some bit has half of a run of k just behind it or just ahead, as any completion must.
template <class Line>
TTT_DETAIL_INLINE constexpr bool has_half_run(const Line& at, int k) noexcept {
  using word = decltype(at(0));
  word behind = ~word{};
  word ahead = behind;
  for (int step = 1; step <= k / 2; ++step) {
    behind = behind & at(-step);
    ahead = ahead & at(step);
    if ((behind | ahead) == word{}) return false;
  }
  return true;
}

/// The bits of the word `pivot` on which a mark would be part of a line, be they free cells or not.
template <bool Unrolled, class Stored>
TTT_DETAIL_INLINE constexpr auto completing(const layout& at, const Stored& stored, cell pivot,
                                            line_rule line) noexcept {
  using word = decltype(stored(0));
  const int rounds = pivot_rounds(line.k, line.exact);
  word found{};
  TTT_DETAIL_REPEAT (Unrolled, way, 4) {
    const auto along = [&](int step) TTT_DETAIL_INLINED {
      return at.read(stored, stepped(pivot, directions[to_size(way)], step));
    };
    if (!Unrolled && !has_half_run(along, line.k)) continue;
    pivot_runs<word> runs(line.exact);
    TTT_DETAIL_REPEAT (Unrolled, i, rounds) runs.round(along(i - rounds), along(i + 1), line.exact);
    found = found | runs.found;
  }
  return found;
}

/// Fills a set with the free cells on which this mark would complete a line.
template <rules R, class Grid, class Set>
TTT_DETAIL_INLINE constexpr void find_completions(const Grid& grid, mark who, Set& found) noexcept {
  constexpr bool unrolled = has_few_words<R> && R.k <= 8;
  const layout& at = grid.bit_layout();
  const line_rule line = line_for(grid.shape(), who);
  const auto marks = [&](std::size_t i)
                         TTT_DETAIL_INLINED { return grid.word(i).at[plane_of(who)]; };
  found.fill_cells([&](cell pivot) TTT_DETAIL_INLINED {
    const std::uint64_t free = free_in(grid, pivot);
    return unrolled || free != 0 ? free & completing<unrolled>(at, marks, pivot, line) : 0;
  });
}

/// As `completing`, for both players and on free cells alone. Only a run of k need be exact.
template <class Grid, class Stored>
word_pair completing_both(const Grid& grid, const Stored& stored, cell pivot, int length) noexcept {
  const std::uint64_t free = free_in(grid, pivot);
  const auto find = [&](bool exact) {
    return completing<false>(grid.bit_layout(), stored, pivot, {length, exact}) &
           word_pair{{free, free}};
  };
  const word_pair found = free == 0 ? word_pair{} : find(false);
  const rules shape = grid.shape();
  if (length != shape.k || found == word_pair{} || !line_for(shape, mark::x).exact) return found;
  const word_pair exact = find(true);
  return {{exact[0], line_for(shape, mark::o).exact ? exact[1] : found[1]}};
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
  const auto stored = [&](std::size_t i) { return grid.word(i); };
  const auto charged = [&](std::size_t i) { return ++steps, grid.word(i); };
  const auto is_marked_near = [&](int row, int strip) {
    return (at.read(stored, {row, strip - 1}) | at.read(stored, {row, strip}) |
            at.read(stored, {row, strip + 1})) != word_pair{};
  };
  const auto visit_all = [&](cell pivot, std::uint64_t bits, mark who) {
    while (bits != 0 && visit(at.cell_of(pivot, std::countr_zero(bits)), who)) bits &= bits - 1;
    return bits == 0;
  };
  for (cell pivot; pivot.col < at.strips(); ++pivot.col) {
    int last_marked = 0;  // For all that it knows.
    for (pivot.row = 0; pivot.row < at.height; ++pivot.row) {
      if (++steps >= 1000 && !proceed(std::exchange(steps, 0))) return;
      if (length == 1 || is_marked_near(pivot.row + 1, pivot.col)) last_marked = pivot.row + 1;
      if (last_marked < pivot.row - 1) continue;
      const word_pair found = detail::completing_both(grid, charged, pivot, length);
      if (!visit_all(pivot, found[0], mark::x) || !visit_all(pivot, found[1], mark::o)) return;
    }
  }
}

}  // namespace ttt::detail
