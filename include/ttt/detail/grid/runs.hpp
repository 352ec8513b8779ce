// The two ways to find runs by shift-and-mask. A run is an unbroken stretch of one player's marks,
// and a line is a run that ends the game. A `Word` is a word, or lanes of several.
#pragma once

#include "../base/bits.hpp"
#include "../base/repeat.hpp"
#include "../base/shape.hpp"

namespace ttt::detail {

/// Doubling, for a run that lies in one word. Two runs of n that start up to n apart make a longer
/// one, so log(length) rounds of `bits &= bits >> apart` leave the first bit of each run of
/// `length`. This calls `round(apart)` for each. In this picture, bit 0 is on the left.
///
///     bits                  . # # # # # . # # .
///     runs of 2             . # # # # . . # . .      1 apart
///     runs of 4             . # # . . . . . . .      2 apart
///     runs of 5             . # . . . . . . . .      1 apart
template <bool Unrolled, class Round>
TTT_DETAIL_INLINE constexpr void double_up_to(int length, const Round& round) noexcept {
  if constexpr (Unrolled) {
    repeat<true>(bits_for(length), [&](int doublings) TTT_DETAIL_INLINED {
      const int so_far = 1 << doublings;
      round(least(so_far, length - so_far));
    });
  } else {
    for (int so_far = 1; so_far < length; so_far *= 2) round(least(so_far, length - so_far));
  }
}

/// The bits that start `length` set bits in a row.
template <bool Unrolled, class Word>
TTT_DETAIL_INLINE constexpr Word run_starts(const Word& bits, int length) noexcept {
  Word firsts = bits;
  double_up_to<Unrolled>(
      length, [&](int apart) TTT_DETAIL_INLINED { firsts = firsts & shifted_down(firsts, apart); });
  return firsts;
}

/// The bits that have a mark one step before them, or k steps after: no run of exactly k starts
/// there. A step is `step` bits.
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

/// Pivoting, for a run that goes from word to word. Take one cell as the pivot, and look at once
/// for every run that starts on it or up to `starts - 1` steps before it. All those runs hold the
/// same core of `k - starts + 1` cells. Each has a cell fewer before the core than the last, and
/// one more after it, so they share their ANDs: a run costs three operations, whatever k is.
///
///     step       -2 -1  0 +1 +2 +3 +4
///     k = 5       b  b  C  C  C            at first: found = all
///     starts = 3     b  C  C  C  a         round 0:  found = found & [-2] | [+3]
///                       C  C  C  a  a      round 1:  found = found & [-1] | [+3] & [+4]
///                                          at last:  found = found & [0] & [+1] & [+2]
///
/// `[n]` is the word of the cells n steps from the pivots, so each bit of a word is a pivot of its
/// own. A run of exactly k must have no mark past either end. So it joins `found` a round later,
/// when the two cells in hand are those just past its ends, and that takes one more round.
template <class Word>
struct pivot_runs {
  TTT_DETAIL_INLINE constexpr explicit pivot_runs(bool exact) noexcept
      : found(exact ? Word{} : ~Word{}) {}

  /// Takes the next cell towards the core from before it, and the next away from it after it.
  TTT_DETAIL_INLINE constexpr void round(const Word& before, const Word& after,
                                         bool exact) noexcept {
    const Word longer = ahead & after;
    const Word newest = exact ? ahead & ~(before | after) : longer;
    found = (found & before) | newest;
    ahead = longer;
  }

  /// After the rounds, takes each cell of the core.
  TTT_DETAIL_INLINE constexpr void hold(const Word& core) noexcept { found = found & core; }

  Word found;            ///< Where some run has all of its cells that have been taken so far.
  Word ahead = ~Word{};  ///< Where every cell taken after the core has a mark.
};

/// Which cells `pivot_runs` takes, in steps from the pivot.
struct pivot_plan {
  int starts;  ///< How many runs one pivot stands for.
  int rounds;
  int core;

  TTT_DETAIL_INLINE constexpr pivot_plan(line_rule line, int runs_per_pivot) noexcept
      : starts(runs_per_pivot),
        rounds(line.exact ? starts : starts - 1),
        core(line.k - starts + 1) {}

  [[nodiscard]] constexpr int steps_back(int round) const noexcept { return rounds - round; }
  [[nodiscard]] constexpr int steps_on(int round) const noexcept { return core + round; }
};

/// A `pivot_runs` for each direction that goes from row to row. From left to right, a falling
/// diagonal goes down the board and a rising one up.
template <class Word>
struct downward_runs {
  TTT_DETAIL_INLINE constexpr explicit downward_runs(bool exact) noexcept
      : column(exact), falling(exact), rising(exact) {}

  [[nodiscard]] TTT_DETAIL_INLINE constexpr Word found() const noexcept {
    return column.found | falling.found | rising.found;
  }

  pivot_runs<Word> column;
  pivot_runs<Word> falling;
  pivot_runs<Word> rising;
};

}  // namespace ttt::detail
