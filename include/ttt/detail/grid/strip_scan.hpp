// The lines of a whole grid in strips, for any size and k.
//
// A run of k down a column or a diagonal crosses exactly one row in every k, so only those rows
// need be pivots (runs.hpp), and the cost does not grow with k. Along a row the same goes for the
// strips.
//
// Where k is long, nearly every pivot is ruled out by a few cells. So a scan that is not unrolled
// reads the core of the runs first, and skips the rest if no pivot has all of it. No other branch
// depends on the marks.
//
// Each scan returns lanes in which a plane has some bit set just if it has such a line. `Columns`
// is either kind from strip_columns.hpp.
#pragma once

#include "runs.hpp"
#include "strip_columns.hpp"

namespace ttt::detail {

/// On a half-full board, six cells in a line are all one player's about once in 4,000. That is rare
/// enough for the few hundred pivots of one step to have none.
inline constexpr int shortest_telling_core = 6;

/// How many runs a pivot should stand for in a scan that is not unrolled. A short k gets all k. A
/// long one keeps up to half of its cells for a core that can rule the pivot out.
constexpr int starts_for(int k) noexcept {
  constexpr int core_for_a_full_board = 16;  // There, so many are one player's once in 65,000.
  const int core = least(k / 2, core_for_a_full_board);
  return core >= shortest_telling_core ? k - core + 1 : k;
}

/// Whether to skip the rest of a step, given the pivots that have so many `cells` of the core.
template <bool Unrolled, class Lanes>
TTT_DETAIL_INLINE constexpr bool are_all_ruled_out(const Lanes& pivots, int cells) noexcept {
  return !Unrolled && cells >= shortest_telling_core && planes_in(pivots) == 0;
}

/// The lines along rows that start in the pivot's strip, or up to `plan.starts - 1` strips before
/// it. It takes as many rows as the lanes have room for.
template <class Lanes, bool Unrolled, class Columns>
TTT_DETAIL_INLINE constexpr Lanes lines_along(const Columns& columns, int row, int pivot,
                                              const pivot_plan& plan, bool exact) noexcept {
  // A core that is longer than there are strips comes back to each strip again and again, one bit
  // further on. Those bits are a run within one word, so doubling takes them all.
  const auto cells_in_strip = [&](int steps) TTT_DETAIL_INLINED {
    return ((plan.core - 1 - steps) >> columns.strip_bits) + 1;
  };
  Lanes core = run_starts<Unrolled>(load<Lanes>(columns[pivot].words + row), cells_in_strip(0));
  if (are_all_ruled_out<Unrolled>(core, cells_in_strip(0))) return Lanes{};

  const int other_strips = least(plan.core, 1 << columns.strip_bits) - 1;
  repeat<Unrolled>(other_strips, [&](int nth) TTT_DETAIL_INLINED {
    const auto right = columns[pivot + 1 + nth];
    const Lanes bits = right.from_right(load<Lanes>(right.words + row));
    core = core & run_starts<Unrolled>(bits, cells_in_strip(1 + nth));
  });

  pivot_runs<Lanes> runs(exact);
  repeat<Unrolled>(plan.rounds, [&](int round) TTT_DETAIL_INLINED {
    const auto left = columns[pivot - plan.steps_back(round)];
    const auto right = columns[pivot + plan.steps_on(round)];
    runs.round(left.from_left(load<Lanes>(left.words + row)),
               right.from_right(load<Lanes>(right.words + row)), exact);
  });
  runs.hold(core);
  return runs.found;
}

/// The lines along all the rows. Lanes with room for four pairs need four rows or more.
template <class Lanes, bool Unrolled, class Columns>
TTT_DETAIL_INLINE constexpr Lanes scan_along_strips(const Columns& columns, int rows,
                                                    line_rule line) noexcept {
  constexpr int rows_at_once = pairs_in<Lanes>;
  const int strips = 1 << columns.strip_bits;
  // Each bit is a pivot of its own, so it takes only one start in each strip to cover a row.
  const pivot_plan plan(line, least(line.k, strips));
  Lanes found{};
  for (int first = 0; first < strips; first += plan.starts) {
    const int pivot = least(first + plan.starts, strips) - 1;
    for (int next = 0; next < rows; next += rows_at_once) {
      // The last load may take in the empty guard word, but must go no further.
      const int row = rows_at_once <= 2 ? next : least(next, rows - rows_at_once);
      found = found | lines_along<Lanes, Unrolled>(columns, row, pivot, plan, line.exact);
    }
  }
  return found;
}

/// The pivots of one step of `scan_down_strips`: a row of a strip and, if the lanes have room for
/// two pairs, also the row `apart` further down.
struct pivot_rows {
  int strip;
  std::ptrdiff_t row;
  std::ptrdiff_t apart;
};

/// The lines down columns and diagonals that start in the pivots' row, or up to `plan.starts - 1`
/// rows above it. The rising diagonal is read from its foot, the lowest row of the core, so that it
/// meets the same columns in the same order as the falling one:
///
///     b . . . a          b: before the core     F: the core of the falling diagonal
///     . F . R .  <- row  a: after it            R: the core of the rising one
///     . . # . .                                 #: the core of both
///     . R . F .  <- foot
///     b . . . a
template <class Lanes, bool Unrolled, class Columns>
TTT_DETAIL_INLINE constexpr Lanes lines_down(const Columns& columns, pivot_rows pivots,
                                             const pivot_plan& plan, bool exact) noexcept {
  const auto words = [&](const auto& column, std::ptrdiff_t row) TTT_DETAIL_INLINED {
    return load<Lanes>(column.words + row, pivots.apart);
  };
  const std::ptrdiff_t row = pivots.row;
  const std::ptrdiff_t foot = row + plan.core - 1;
  const auto own = columns[pivots.strip];

  // The pivots that have the whole core, in each direction.
  Lanes column = words(own, row);
  Lanes falling = column;
  Lanes rising = words(own, foot);
  repeat<Unrolled>(plan.core - 1, [&](int nth) TTT_DETAIL_INLINED {
    const int on = 1 + nth;
    const auto right = columns[pivots.strip + on];
    column = column & words(own, row + on);
    falling = falling & right.from_right(words(right, row + on));
    rising = rising & right.from_right(words(right, foot - on));
  });
  if (are_all_ruled_out<Unrolled>(column | falling | rising, plan.core)) return Lanes{};

  downward_runs<Lanes> runs(exact);
  repeat<Unrolled>(plan.rounds, [&](int round) TTT_DETAIL_INLINED {
    const int back = plan.steps_back(round);
    const int on = plan.steps_on(round);
    const auto left = columns[pivots.strip - back];
    const auto right = columns[pivots.strip + on];
    const Lanes above = words(own, row - back);
    const Lanes below = words(own, row + on);
    const Lanes above_left = left.from_left(words(left, row - back));
    const Lanes below_left = left.from_left(words(left, foot + back));
    const Lanes above_right = right.from_right(words(right, foot - on));
    const Lanes below_right = right.from_right(words(right, row + on));
    runs.column.round(above, below, exact);
    runs.falling.round(above_left, below_right, exact);
    runs.rising.round(below_left, above_right, exact);
  });
  runs.column.hold(column);
  runs.falling.hold(falling);
  runs.rising.hold(rising);
  return runs.found();
}

/// The lines down all the columns and diagonals. Each pivot row stands for the runs that start in
/// `starts` rows, and there must be at least so many rows in which a run can start.
///
/// `StripsAtOnce` is 1, or else all of them: their steps are then unrolled together, and share
/// loads.
template <class Lanes, bool Unrolled, int StripsAtOnce, class Columns>
TTT_DETAIL_INLINE constexpr Lanes scan_down_strips(const Columns& columns, int rows, line_rule line,
                                                   int starts) noexcept {
  const int start_rows = rows - line.k + 1;
  if (start_rows <= 0) return Lanes{};
  const pivot_plan plan(line, starts);

  // Lanes with room for two pairs go down the upper and the lower half of the board together. The
  // halves overlap as far as it takes to make each a whole number of steps.
  constexpr bool in_halves = pairs_in<Lanes> == 2;
  const int rows_to_go = in_halves ? divide_up(start_rows, 2 * starts) * starts : start_rows;
  const std::ptrdiff_t apart = start_rows - rows_to_go;

  Lanes found{};
  for (int first = 0; first < 1 << columns.strip_bits; first += StripsAtOnce) {
    for (std::ptrdiff_t next = 0; next < rows_to_go; next += starts) {
      // Without halves, the last step moves up as far as it must to stay on the board.
      const std::ptrdiff_t top =
          in_halves ? next : least<std::ptrdiff_t>(next, start_rows - starts);
      repeat<true>(StripsAtOnce, [&](int nth) TTT_DETAIL_INLINED {
        const pivot_rows pivots{StripsAtOnce == 1 ? first : nth, top + starts - 1, apart};
        found = found | lines_down<Lanes, Unrolled>(columns, pivots, plan, line.exact);
      });
    }
  }
  return found;
}

}  // namespace ttt::detail
