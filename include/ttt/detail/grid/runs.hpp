// The two ways to find runs by shift-and-mask. A `Word` is a word, or lanes of several.
#pragma once

#include "../base/bits.hpp"
#include "../base/shape.hpp"

namespace ttt::detail {

/// Doubling, for a line that lies in one word. Two runs of n that start up to n apart make a longer
/// one, so log(length) rounds of `bits &= bits >> apart` leave the first bit of each run of
/// `length`. This calls `round(apart)` for each.
///
///     bits                  . # # # # # . # # .
///     runs of 2             . # # # # . . # . .      1 apart
///     runs of 4             . # # . . . . . . .      2 apart
///     runs of 5             . # . . . . . . . .      1 apart
template <bool Unrolled, class Round>
TTT_DETAIL_INLINE constexpr void double_up_to(int length, const Round& round) noexcept {
  if constexpr (Unrolled) {
    TTT_DETAIL_REPEAT (true, i, bits_for(length)) round(least(1 << i, length - (1 << i)));
  } else {
    for (int n = 1; n < length; n *= 2) round(least(n, length - n));
  }
}

template <bool Unrolled, class Word>
TTT_DETAIL_INLINE constexpr Word run_starts(const Word& bits, int length) noexcept {
  Word starts = bits;
  double_up_to<Unrolled>(
      length, [&](int apart) TTT_DETAIL_INLINED { starts = starts & shifted_down(starts, apart); });
  return starts;
}

/// The bits that have a mark `step` bits before them, or k steps after: no exact run starts there.
template <class Word>
TTT_DETAIL_INLINE constexpr Word overlong(const Word& bits, int step, int k) noexcept {
  return shifted_up(bits, step) | shifted_down(bits, k * step);
}

/// The first bits of the lines of a whole board in one word, whose rows are `pitch` bits apart.
template <bool Unrolled, class Word>
TTT_DETAIL_INLINE constexpr Word runs_in_word(const Word& bits, int pitch,
                                              line_rule line) noexcept {
  Word row = bits;
  Word rising = bits;
  Word column = bits;
  Word falling = bits;
  double_up_to<Unrolled>(line.k, [&](int apart) TTT_DETAIL_INLINED {
    row = row & shifted_down(row, apart);
    rising = rising & shifted_down(rising, apart * (pitch - 1));
    column = column & shifted_down(column, apart * pitch);
    falling = falling & shifted_down(falling, apart * (pitch + 1));
  });
  if (!line.exact) return row | rising | column | falling;
  return (row & ~overlong(bits, 1, line.k)) | (rising & ~overlong(bits, pitch - 1, line.k)) |
         (column & ~overlong(bits, pitch, line.k)) | (falling & ~overlong(bits, pitch + 1, line.k));
}

/// Pivoting, for a line that goes from word to word, with each word shifted to match a pivot word.
/// The runs that start at the pivot, or up to `starts - 1` steps before it, all hold a core of
/// `k - starts + 1` cells. Each has a cell fewer behind it than the last, and one more ahead, so
/// they share their ANDs: a run costs three operations, whatever k is.
///
///     step       -2 -1  0 +1 +2 +3 +4
///     k = 5       b  b  C  C  C
///     starts = 3     b  C  C  C  a         round 0:  found = [-2] | [+3]
///                       C  C  C  a  a      round 1:  found = found & [-1] | [+3] & [+4]
///
/// An exact run has no mark past either end, which takes one more round.
template <class Word>
struct pivot_runs {
  TTT_DETAIL_INLINE constexpr explicit pivot_runs(bool exact) noexcept
      : found(exact ? Word{} : ~Word{}) {}

  /// Round i takes the cells `rounds - i` steps before the core, and `i + 1` after it.
  TTT_DETAIL_INLINE constexpr void round(const Word& before, const Word& after,
                                         bool exact) noexcept {
    const Word longer = ahead & after;
    found = (found & before) | (exact ? ahead & ~(before | after) : longer);
    ahead = longer;
  }

  /// After the rounds, takes each cell of the core.
  TTT_DETAIL_INLINE constexpr void hold(const Word& core) noexcept { found = found & core; }

  Word found;
  Word ahead = ~Word{};
};

constexpr int pivot_rounds(int starts, bool exact) noexcept { return exact ? starts : starts - 1; }

}  // namespace ttt::detail
