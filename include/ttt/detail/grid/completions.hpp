// The free cells that would complete a run, found by shift-and-mask, so that even on the largest
// board a win or a block is seen at once.
//
// This is pivoting (runs.hpp) with every word as a pivot, and the free cell as the whole core.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "../base/shape.hpp"
#include "access.hpp"
#include "lanes.hpp"
#include "layout.hpp"
#include "runs.hpp"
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
  decltype(stored(0)) found{};
  repeat<Unrolled>(0, 4, [&](int i) TTT_DETAIL_INLINED {
    const auto along = [&](int step) TTT_DETAIL_INLINED {
      return at.read(stored, stepped(pivot, directions[to_size(i)], step));
    };
    if (Unrolled || has_half_run(along, line.k)) {
      found = found | runs_round_core<Unrolled>(along, line, line.k);
    }
  });
  return found;
}

/// Fills a set with the free cells on which this mark would complete a line.
template <rules R, class Grid, class Set>
TTT_DETAIL_INLINE constexpr void find_completions(const Grid& grid, mark who, Set& found) noexcept {
  constexpr bool unrolled = has_few_words<R> && R.k <= 8;
  const layout& at = grid.bit_layout();
  const line_rule line = line_for(grid.shape(), who);
  const auto marks = [&](std::size_t i)
                         TTT_DETAIL_INLINED { return grid.word(i).word[plane_of(who)]; };
  for_each_word<R>(at, [&](cell pivot) TTT_DETAIL_INLINED {
    const std::uint64_t free = free_in(grid, pivot);
    if (!unrolled && free == 0) return;
    found.word(at.word_of(pivot)) = free & completing<unrolled>(at, marks, pivot, line);
  });
}

/// As `completing`, for both players. Only a run of k need be exact, where the rules say so.
template <class Stored>
word_pair completing_both(const layout& at, const Stored& stored, cell pivot, const rules& shape,
                          int length) noexcept {
  word_pair found = completing<false>(at, stored, pivot, {length, false});
  if (length != shape.k || found == word_pair{} || !line_for(shape, mark::x).exact) return found;
  const word_pair exact = completing<false>(at, stored, pivot, {length, true});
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
  const auto marks_near = [&](int row, int strip) {
    return at.read(stored, {row, strip - 1}) | at.read(stored, {row, strip}) |
           at.read(stored, {row, strip + 1});
  };
  for (cell pivot; pivot.col < at.strips(); ++pivot.col) {
    word_pair above = marks_near(-1, pivot.col);
    word_pair beside = marks_near(0, pivot.col);
    for (pivot.row = 0; pivot.row < at.height; ++pivot.row) {
      if (++steps >= 1000 && !proceed(std::exchange(steps, 0))) return;
      const word_pair below = marks_near(pivot.row + 1, pivot.col);
      const bool is_remote = (above | beside | below) == word_pair{};
      above = std::exchange(beside, below);
      if (is_remote && length > 1) continue;
      const std::uint64_t free = free_in(grid, pivot);
      if (free == 0) continue;
      const word_pair found = detail::completing_both(at, charged, pivot, grid.shape(), length);
      for (const mark who : {mark::x, mark::o}) {
        for (std::uint64_t bits = found.word[plane_of(who)] & free; bits != 0; bits &= bits - 1) {
          if (!visit(at.cell_of(pivot, std::countr_zero(bits)), who)) return;
        }
      }
    }
  }
}

template <class Board, class Visit>
void for_each_completion(const Board& position, int length, Visit visit) {
  detail::for_each_completion(position, length, visit, [](int /*steps*/) { return true; });
}

inline constexpr int longest_completion = side_limit;

}  // namespace ttt::detail
