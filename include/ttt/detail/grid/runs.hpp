// The two ways to find runs by shift-and-mask. A `Word` is a word, or lanes of several.
#pragma once

#include <cstdint>

#include "../base/bits.hpp"
#include "../base/config.hpp"
#include "../base/shape.hpp"

namespace ttt::detail {

/// Doubling, for a line that lies in one word, `step` bits a cell. It leaves the first bit of each
/// run of `length`, in log(length) rounds: two runs of n that start up to n apart make a longer
/// one.
///
///     bits                  . # # # # # . # # .
///     runs of 2             . # # # # . . # . .
///     runs of 4             . # # . . . . . . .
///     runs of 5             . # . . . . . . . .
template <bool Unrolled, class Word>
TTT_DETAIL_INLINE constexpr Word run_starts(const Word& bits, int step, int length) noexcept {
  if ((length - 1) * step >= 64) return Word{};
  Word starts = bits;
  repeat<Unrolled>(0, bits_for(length), [&](int round) TTT_DETAIL_INLINED {
    starts = starts & starts >> to_size(least(1 << round, length - (1 << round)) * step);
  });
  return starts;
}

/// The first bits of the lines of a whole board in one word, whose rows are `pitch` bits apart.
template <bool Unrolled>
TTT_DETAIL_INLINE constexpr std::uint64_t runs_in_word(std::uint64_t bits, int pitch,
                                                       line_rule line) noexcept {
  std::uint64_t found = 0;
  repeat<Unrolled>(0, 4, [&](int direction) TTT_DETAIL_INLINED {
    const int step = direction == 0 ? 1 : pitch - 2 + direction;
    const std::uint64_t longer = shifted_up(bits, step) | shifted_down(bits, line.k * step);
    found |= run_starts<Unrolled>(bits, step, line.k) & ~(line.exact ? longer : 0);
  });
  return found;
}

/// Pivoting, for a line that goes from word to word: bit i of `at(step)` is the cell that many
/// steps from bit i of a pivot word. The runs that start at the pivot, or up to `starts - 1` steps
/// before it, all hold a core of cells. This gives the bits for which the rest of one is there too.
///
///     step       -2 -1  0 +1 +2 +3 +4
///     k = 5       b  b  C  C  C            Each run has a cell fewer behind than the last and
///     starts = 3     b  C  C  C  a         one more ahead, so they share their ANDs:
///                       C  C  C  a  a      (at(-2) | at(3)) & at(-1) | at(3) & at(4)
///
/// That is three operations a run, whatever k is. An exact run also has no mark past either end.
template <bool Unrolled, class Line>
TTT_DETAIL_INLINE constexpr auto runs_round_core(const Line& at, line_rule line,
                                                 int starts) noexcept {
  using word = decltype(at(0));
  const int last = line.k - starts;  // of the core
  word ahead = ~word{};
  word found = line.exact ? ~(at(-starts) | at(last + 1)) : ahead;
  repeat<Unrolled>(1, starts, [&](int i) TTT_DETAIL_INLINED {
    const word before = at(i - starts);
    ahead = ahead & at(last + i);
    found = (found & before) | (line.exact ? ahead & ~(before | at(last + i + 1)) : ahead);
  });
  return found;
}

}  // namespace ttt::detail
