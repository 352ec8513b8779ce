// Shift-and-mask for runs of 3, 4 and 5, unrolled and free of branches.
//
// A run of k down a column or a diagonal crosses exactly one of the rows 0, k, 2k and so on. So
// only those rows act as pivots, and the k runs through a pivot share most of their ANDs:
//
//     step   -2 -1  0 +1 +2
//             #  #  #            k = 3:  at(0) & (at(-1) & (at(-2) | at(1))
//                #  #  #                          | at(1) & at(2))
//                   #  #  #
//
// Along a row the pivots are the even strips, each with the runs that start at steps -1 and 0.
// `at` is a line of words: bit i of at(step) is the cell that many steps from bit i of the pivot.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "../../rules.hpp"
#include "../base/config.hpp"
#include "lanes.hpp"
#include "strip_view.hpp"

namespace ttt::detail {
inline namespace TTT_DETAIL_ISA {

/// Where the pivot would complete any of the K runs through it.
template <int K, class Line>
TTT_DETAIL_INLINE constexpr auto all_runs(Line at) noexcept {
  const auto before = at(-1);
  const auto after = at(1);
  const auto two_after = after & at(2);
  if constexpr (K == 3) {
    return (before & (at(-2) | after)) | two_after;
  } else if constexpr (K == 4) {
    return (before & at(-2) & (at(-3) | after)) | (two_after & (before | at(3)));
  } else {
    return (before & at(-2) & ((at(-3) & (at(-4) | after)) | two_after)) |
           (two_after & at(3) & (before | at(4)));
  }
}

/// The runs that start at the pivot or one step before it.
template <int K, class Line>
TTT_DETAIL_INLINE constexpr auto two_runs(Line at) noexcept {
  auto shared = at(0) & at(1);
  if constexpr (K > 3) shared = shared & at(2);
  if constexpr (K > 4) shared = shared & at(3);
  return shared & (at(-1) | at(K - 1));
}

template <class Lanes>
struct column_line {
  const word_pair* pivot;

  TTT_DETAIL_INLINE constexpr Lanes operator()(int step) const noexcept {
    return load<Lanes>(pivot[step]);
  }
};

// Two strips: every shift is by a constant.

/// A line that goes right from strip `Strip`, and `Down` rows a step.
template <class Lanes, int Strip, int Down>
struct two_strip_line {
  const word_pair* even;
  const word_pair* odd;

  TTT_DETAIL_INLINE constexpr Lanes operator()(int step) const noexcept {
    const int col = Strip + step;
    const word_pair* const strip = (col & 1) != 0 ? odd : even;
    const auto word = load<Lanes>(strip[std::ptrdiff_t{step} * Down]);
    return col < 0 ? word << to_size(-(col >> 1)) : word >> to_size(col >> 1);
  }
};

template <int K, class Lanes>
TTT_DETAIL_NOINLINE constexpr plane_set runs_in_two_strips(const strip_view& view) noexcept {
  using along_row = two_strip_line<Lanes, 0, 0>;
  Lanes found{};
  const word_pair* even = view.strip_of(0);
  const word_pair* odd = view.strip_of(1);
  for (const word_pair* const end = even + view.rows; even < end; even += K, odd += K) {
    found = found | (load<Lanes>(*even) & (all_runs<K>(column_line<Lanes>{even}) |
                                           all_runs<K>(two_strip_line<Lanes, 0, 1>{even, odd}) |
                                           all_runs<K>(two_strip_line<Lanes, 0, -1>{even, odd})));
    found = found | (load<Lanes>(*odd) & (all_runs<K>(column_line<Lanes>{odd}) |
                                          all_runs<K>(two_strip_line<Lanes, 1, 1>{even, odd}) |
                                          all_runs<K>(two_strip_line<Lanes, 1, -1>{even, odd})));
    TTT_DETAIL_UNROLL
    for (int row = 0; row < K; ++row) found = found | two_runs<K>(along_row{even + row, odd + row});
  }
  return nonzero_planes(found);
}

// Any number of strips: a table says where each column near the pivot's lies.

struct near_column {
  const word_pair* words;
  std::uint64_t shift;
};

template <class Lanes>
struct any_strip_line {
  const near_column* cols;
  std::ptrdiff_t row;
  std::ptrdiff_t down;

  TTT_DETAIL_INLINE constexpr Lanes operator()(int step) const noexcept {
    const auto word = load<Lanes>(cols[step].words[row + step * down]);
    return step < 0 ? word << cols[step].shift : word >> cols[step].shift;
  }
};

template <int K, class Lanes>
TTT_DETAIL_NOINLINE constexpr plane_set runs_in_any_strips(const strip_view& view) noexcept {
  using line = any_strip_line<Lanes>;
  Lanes found{};
  std::array<near_column, 2 * guard_rows + 1> table{};
  near_column* const cols = table.data() + guard_rows;
  for (int strip = 0; strip < view.strips(); ++strip) {
    for (int step = 1 - K; step < K; ++step) {
      const int shift = (strip + step) >> view.strip_bits;
      cols[step] = {view.strip_of(strip + step), to_size(shift < 0 ? -shift : shift)};
    }
    for (std::ptrdiff_t row = 0; row < view.rows; row += K) {
      const column_line<Lanes> column{cols->words + row};
      found = found | (column(0) & (all_runs<K>(column) | all_runs<K>(line{cols, row, 1}) |
                                    all_runs<K>(line{cols, row, -1})));
    }
    if (strip % 2 != 0) continue;
    for (std::ptrdiff_t row = 0; row < view.rows; ++row) {
      found = found | two_runs<K>(line{cols, row, 0});
    }
  }
  return nonzero_planes(found);
}

/// The planes that have a run of at least k, for k from 3 to 5.
template <rules R, class Lanes>
constexpr plane_set short_runs(const strip_view& view, int k) noexcept {
  if constexpr (R != dynamic) {
    constexpr int length = least(greatest(R.k, 3), 5);
    if constexpr (strip_bits_for(R) == 1) return runs_in_two_strips<length, Lanes>(view);
    return runs_in_any_strips<length, Lanes>(view);
  } else {
    // Every user pays for these in compile time, so only the usual lengths get both kernels.
    if (k == 4) return runs_in_any_strips<4, Lanes>(view);
    if (view.strip_bits == 1) {
      return k == 3 ? runs_in_two_strips<3, Lanes>(view) : runs_in_two_strips<5, Lanes>(view);
    }
    return k == 3 ? runs_in_any_strips<3, Lanes>(view) : runs_in_any_strips<5, Lanes>(view);
  }
}

}  // namespace TTT_DETAIL_ISA
}  // namespace ttt::detail
