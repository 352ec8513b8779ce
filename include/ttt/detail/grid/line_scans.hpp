// The lines of a whole grid, for any size and k.
//
// A run of k down a column or a diagonal crosses exactly one row in every k, so only those rows
// are pivots (runs.hpp), and the cost does not grow with k. Along a row the same goes for the
// strips. Both planes are checked at once, and under AVX2 so are two pivots. No branch depends on
// the marks.
//
// `Starts` is the number of runs that a pivot row stands for, where the compiler knows k and so
// can unroll; else it is 0.
#pragma once

#include "lanes.hpp"
#include "layout.hpp"
#include "runs.hpp"

namespace ttt::detail {

/// The words of a column's strip, and how far its bit is from bit 0: below 64, if it is `Near`.
template <bool Near>
struct strip_column {
  const word_pair* words;
  std::conditional_t<Near, std::size_t, int> shift;

  /// Moves the column to bit 0, from the left of a pivot or from its right.
  template <class Lanes>
  [[nodiscard]] TTT_DETAIL_INLINE constexpr Lanes from_left(const Lanes& bits) const noexcept {
    if constexpr (Near)
      return bits << shift;
    else
      return shifted_up(bits, shift);
  }
  template <class Lanes>
  [[nodiscard]] TTT_DETAIL_INLINE constexpr Lanes from_right(const Lanes& bits) const noexcept {
    if constexpr (Near)
      return bits >> shift;
    else
      return shifted_down(bits, shift);
  }
};

/// Finds any column, on the board or off it, in a grid that is not folded.
struct any_columns {
  const word_pair* words;  ///< From row 0 of strip 0.
  int strip_bits;
  std::ptrdiff_t stride;

  TTT_DETAIL_INLINE constexpr strip_column<false> operator[](int col) const noexcept {
    const int bit = col >> strip_bits;
    return {words + (col & ((1 << strip_bits) - 1)) * stride, col < 0 ? -bit : bit};
  }
};

/// The same from a table, for a k of up to `reach`: quicker in a loop that cannot be unrolled.
struct near_columns {
  static constexpr int reach = 127;
  int strip_bits;
  strip_column<true> table[2 * reach + side_limit / 64];  // NOLINT(*-c-arrays)

  // NOLINTNEXTLINE(*-member-init): only the entries that it fills are read
  TTT_DETAIL_INLINE constexpr near_columns(const any_columns& all, int k) noexcept
      : strip_bits(all.strip_bits) {
    for (int col = -k, end = k + (1 << strip_bits); col < end; ++col) {
      table[reach + col] = {all[col].words, to_size(all[col].shift)};
    }
  }
  TTT_DETAIL_INLINE strip_column<true> operator[](int col) const noexcept {
    return table[reach + col];
  }
};

/// The lines along the rows of a grid in strips. A long core meets each strip again and again, a
/// bit further on, and doubling does that.
template <class Lanes, bool Unrolled, class Columns>
TTT_DETAIL_INLINE constexpr Lanes along_strips(const Columns& cols, int rows,
                                               line_rule line) noexcept {
  const int strips = 1 << cols.strip_bits;
  const int starts = least(line.k, strips);
  const int rounds = pivot_rounds(starts, line.exact);
  const int core = line.k - starts + 1;
  Lanes found{};
  for (int first = 0; first < strips; first += starts) {
    const int pivot = least(first + starts, strips) - 1;
    for (int next = 0; next < rows; next += pairs_in<Lanes>) {
      const int row = pairs_in<Lanes> > 2 ? least(next, rows - pairs_in<Lanes>) : next;
      pivot_runs<Lanes> runs(line.exact);
      TTT_DETAIL_REPEAT (Unrolled, i, rounds) {
        const auto left = cols[pivot - rounds + i];
        const auto right = cols[pivot + core + i];
        runs.round(left.from_left(load<Lanes>(left.words + row)),
                   right.from_right(load<Lanes>(right.words + row)), line.exact);
      }
      TTT_DETAIL_REPEAT (Unrolled, i, least(core, strips)) {
        const auto right = cols[pivot + i];
        const int laps = ((core - 1 - i) >> cols.strip_bits) + 1;
        runs.hold(run_starts<Unrolled>(right.from_right(load<Lanes>(right.words + row)), laps));
      }
      found = found | runs.found;
    }
  }
  return found;
}

/// The lines down the columns and diagonals of a grid in strips. The rising diagonal is read from
/// its foot, and so meets the same columns as the falling one. Under AVX2 the second pivot is about
/// half the board below the first. `StripsAtOnce` is 1, or all of them, which then share loads.
template <class Lanes, int Starts, int StripsAtOnce, class Columns>
TTT_DETAIL_INLINE constexpr Lanes down_strips(const Columns& cols, int rows,
                                              line_rule line) noexcept {
  const int tops = rows - line.k + 1;  // the rows that a run can start in
  if (tops <= 0) return Lanes{};
  const int starts = Starts != 0 ? Starts : least(line.k, tops);
  const int rounds = pivot_rounds(starts, line.exact);
  const int core = line.k - starts + 1;
  const int span = pairs_in<Lanes> == 1 ? tops : ((tops - 1) / (2 * starts) + 1) * starts;
  const std::ptrdiff_t apart = tops - span;
  Lanes found{};
  for (int first = 0; first < 1 << cols.strip_bits; first += StripsAtOnce) {
    for (std::ptrdiff_t top = 0; top < span; top += starts) {
      const std::ptrdiff_t pivot =
          (pairs_in<Lanes> == 1 ? least<std::ptrdiff_t>(top, tops - starts) : top) + starts - 1;
      const std::ptrdiff_t foot = pivot + core - 1;
      TTT_DETAIL_REPEAT (true, more, StripsAtOnce) {
        const int strip = StripsAtOnce > 1 ? more : first;
        const word_pair* const own = cols[strip].words;
        pivot_runs<Lanes> down(line.exact);
        pivot_runs<Lanes> falling(line.exact);
        pivot_runs<Lanes> rising(line.exact);
        TTT_DETAIL_REPEAT (Starts != 0, i, rounds) {
          const int back = rounds - i;
          const int on = core + i;
          const auto left = cols[strip - back];
          const auto right = cols[strip + on];
          const auto above = load<Lanes>(own + pivot - back, apart);
          const auto below = load<Lanes>(own + pivot + on, apart);
          const Lanes above_left = left.from_left(load<Lanes>(left.words + pivot - back, apart));
          const Lanes below_left = left.from_left(load<Lanes>(left.words + foot + back, apart));
          const Lanes above_right = right.from_right(load<Lanes>(right.words + foot - on, apart));
          const Lanes below_right = right.from_right(load<Lanes>(right.words + pivot + on, apart));
          down.round(above, below, line.exact);
          falling.round(above_left, below_right, line.exact);
          rising.round(below_left, above_right, line.exact);
        }
        TTT_DETAIL_REPEAT (Starts != 0, on, core) {
          const auto right = cols[strip + on];
          down.hold(load<Lanes>(own + pivot + on, apart));
          falling.hold(right.from_right(load<Lanes>(right.words + pivot + on, apart)));
          rising.hold(right.from_right(load<Lanes>(right.words + foot - on, apart)));
        }
        found = found | (down.found | falling.found | rising.found);
      }
    }
  }
  return found;
}

/// The lines of a folded grid. A row comes with all the later ones in its word, so only the runs
/// that start in the first `height` rows need pivots.
template <class Lanes, int Starts>
TTT_DETAIL_INLINE constexpr Lanes across_folds(const word_pair* words, const layout& at,
                                               line_rule line) noexcept {
  Lanes found{};
  TTT_DETAIL_REPEAT (Starts != 0 && at.height <= 16, i, at.height) {
    const auto bits = load<Lanes>(words + i);
    const Lanes runs = run_starts<Starts != 0>(bits, line.k);
    found = found | (line.exact ? runs & ~overlong(bits, 1, line.k) : runs);
  }
  const auto rows_from = [&](int row) TTT_DETAIL_INLINED {
    const auto bits = load<Lanes>(words + (row & at.fold_mask));
    return row < 0 ? shifted_up(bits, at.pitch)
                   : shifted_down(bits, (row >> at.fold_bits) * at.pitch);
  };
  const int tops = least<int>(at.height, at.rows - line.k + 1);
  const int starts = Starts != 0 ? Starts : least(line.k, tops);
  const int rounds = pivot_rounds(starts, line.exact);
  const int core = line.k - starts + 1;
  for (int top = 0; top < tops; top += starts) {
    const int pivot = least(top + starts, tops) - 1;
    pivot_runs<Lanes> down(line.exact);
    pivot_runs<Lanes> falling(line.exact);
    pivot_runs<Lanes> rising(line.exact);
    TTT_DETAIL_REPEAT (Starts != 0, i, rounds) {
      const int back = rounds - i;
      const int on = core + i;
      const Lanes above = rows_from(pivot - back);
      const Lanes below = rows_from(pivot + on);
      down.round(above, below, line.exact);
      falling.round(shifted_up(above, back), shifted_down(below, on), line.exact);
      rising.round(shifted_down(above, back), shifted_up(below, on), line.exact);
    }
    TTT_DETAIL_REPEAT (Starts != 0, on, core) {
      const Lanes below = rows_from(pivot + on);
      down.hold(below);
      falling.hold(shifted_down(below, on));
      rising.hold(shifted_up(below, on));
    }
    found = found | (down.found | falling.found | rising.found);
  }
  return found;
}

}  // namespace ttt::detail
