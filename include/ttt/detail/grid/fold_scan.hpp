// The lines of a whole folded grid, for any size and k.
//
// A row lies within one fold, so doubling finds the lines along it. The other lines go from fold to
// fold, and are found by pivoting (runs.hpp). Reading a row brings all the later rows of its fold
// with it, so only the runs that start in the first `height` rows need pivots.
//
// Each scan returns lanes in which a plane has some bit set just if it has such a line.
#pragma once

#include "lanes.hpp"
#include "layout.hpp"
#include "runs.hpp"

namespace ttt::detail {

template <class Lanes, bool Unrolled>
TTT_DETAIL_INLINE constexpr Lanes scan_along_folds(const word_pair* words, const layout& at,
                                                   line_rule line) noexcept {
  Lanes found{};
  const auto scan_fold = [&](int fold) TTT_DETAIL_INLINED {
    const auto bits = load<Lanes>(words + fold);
    const Lanes runs = run_starts<Unrolled>(bits, line.k);
    found = found | (line.exact ? runs & ~overlong(bits, 1, line.k) : runs);
  };
  repeat<Unrolled>(at.height, scan_fold);
  return found;
}

/// How many rows need to be tried as the start of a run down a column or a diagonal.
constexpr int start_rows_of(const layout& at, int k) noexcept {
  return least<int>(at.height, at.rows - k + 1);
}

/// Each pivot row stands for the runs that start in `starts` rows, which is at most
/// `start_rows_of`.
template <class Lanes, bool Unrolled>
TTT_DETAIL_INLINE constexpr Lanes scan_down_folds(const word_pair* words, const layout& at,
                                                  line_rule line, int starts) noexcept {
  // The fold of a row, shifted to put that row first. Exact k also reads row -1: that is an empty
  // row, with the rows of the last fold after it.
  const auto rows_from = [&](int row) TTT_DETAIL_INLINED {
    const auto bits = load<Lanes>(words + (row & at.fold_mask));
    if (row < 0) return shifted_up(bits, at.pitch);
    return shifted_down(bits, (row >> at.fold_bits) * at.pitch);
  };

  const int start_rows = start_rows_of(at, line.k);
  const pivot_plan plan(line, starts);
  Lanes found{};
  for (int top = 0; top < start_rows; top += starts) {
    const int pivot = least(top + starts, start_rows) - 1;
    downward_runs<Lanes> runs(line.exact);
    repeat<Unrolled>(plan.rounds, [&](int round) TTT_DETAIL_INLINED {
      const int back = plan.steps_back(round);
      const int on = plan.steps_on(round);
      const Lanes above = rows_from(pivot - back);
      const Lanes below = rows_from(pivot + on);
      runs.column.round(above, below, line.exact);
      runs.falling.round(shifted_up(above, back), shifted_down(below, on), line.exact);
      runs.rising.round(shifted_down(above, back), shifted_up(below, on), line.exact);
    });
    repeat<Unrolled>(plan.core, [&](int on) TTT_DETAIL_INLINED {
      const Lanes below = rows_from(pivot + on);
      runs.column.hold(below);
      runs.falling.hold(shifted_down(below, on));
      runs.rising.hold(shifted_up(below, on));
    });
    found = found | runs.found();
  }
  return found;
}

}  // namespace ttt::detail
