// The win check: which scan of line_scans.hpp a grid gets, and with which instructions.
#pragma once

#include "line_scans.hpp"

namespace ttt::detail {
inline namespace TTT_DETAIL_ISA {

/// The most that a scan may use, if the machine has it. Only tests ask for less than all. AVX-512
/// works on the registers of AVX2, with two ANDs or ORs in an instruction, and serves fixed sizes.
enum class instructions { plain, vectors, avx2, avx512 };

template <instructions Most>
using pair_lanes = std::conditional_t<Most == instructions::plain, word_pair, fast_lanes>;

enum class scan_kind { folded, in_strips, tabled };

/// What a scan knows at compile time. A 0 is left to run time, and so is `exact` if k is.
struct scan_plan {
  scan_kind kind = scan_kind::in_strips;
  int strips = 0;
  int k = 0;
  int starts = 0;
  bool exact = false;
};

template <class Lanes, scan_plan Plan, rules R>
TTT_DETAIL_INLINE constexpr plane_set planned_scan(const word_pair* words, const layout& given,
                                                   line_rule line) {
  const layout& at = is_fixed<R> ? layout_of<default_shape<R>> : given;
  if (Plan.k != 0) line = {Plan.k, Plan.exact};
  const int strip_bits = Plan.strips != 0 ? bits_for(Plan.strips) : at.strip_bits;
  const any_columns cols{words + at.guard, strip_bits, at.stride()};
  if constexpr (Plan.kind == scan_kind::folded) {
    return planes_in(across_folds<Lanes, Plan.starts>(words, at, line));
  } else if constexpr (Plan.kind == scan_kind::tabled) {
    const near_columns table(cols, line.k);
    const auto along = along_strips<twin<Lanes>, false>(table, at.rows, line);
    return planes_in(along[0] | along[1] | down_strips<Lanes, 0, 1>(table, at.rows, line));
  } else {
    constexpr int at_once = Plan.starts != 0 && Plan.strips <= 4 ? Plan.strips : 1;
    return planes_in(along_strips<Lanes, Plan.k != 0>(cols, at.rows, line) |
                     down_strips<Lanes, Plan.starts, at_once>(cols, at.rows, line));
  }
}

template <class Lanes, scan_plan Plan, rules R>
TTT_DETAIL_SCAN constexpr plane_set scan_pairs(const word_pair* words, const layout& at,
                                               line_rule line) {
  return planned_scan<Lanes, Plan, R>(words, at, line);
}

#ifdef TTT_DETAIL_AVX2
template <scan_plan Plan, rules R>
TTT_DETAIL_SCAN TTT_DETAIL_AVX2 plane_set scan_avx2(const word_pair* words, const layout& at,
                                                    line_rule line) {
  return planned_scan<wide_lanes, Plan, R>(words, at, line);
}
template <scan_plan Plan, rules R>
TTT_DETAIL_SCAN TTT_DETAIL_AVX512 plane_set scan_avx512(const word_pair* words, const layout& at,
                                                        line_rule line) {
  return planned_scan<wide_lanes, Plan, R>(words, at, line);
}
#endif

/// An x86-64 that turns out to lack AVX2 has one scan for all run-time sizes in strips.
template <instructions Most, scan_plan Plan, rules R = dynamic>
TTT_DETAIL_INLINE plane_set scan_by(const word_pair* words, const layout& at, line_rule line) {
#ifdef TTT_DETAIL_AVX2
  if constexpr (Most >= instructions::avx2 && Plan.kind != scan_kind::folded) {
    if constexpr (Most == instructions::avx512 && is_fixed<R>) {
      if (__builtin_cpu_supports("avx512vl")) return scan_avx512<Plan, R>(words, at, line);
    }
    if (__builtin_cpu_supports("avx2")) return scan_avx2<Plan, R>(words, at, line);
    return scan_pairs<fast_lanes, (is_fixed<R> ? Plan : scan_plan{}), R>(words, at, line);
  } else  // NOLINT(*-braces-*)
#endif
    return scan_pairs<pair_lanes<Most>, Plan, R>(words, at, line);
}

/// Every user of a run-time size pays for these in compile time, so few shapes get their own.
template <instructions Most>
TTT_DETAIL_SCAN plane_set scan_any(const word_pair* words, const layout& at, line_rule line) {
  using pair = pair_lanes<Most>;
  constexpr scan_kind in_strips = scan_kind::in_strips;
  if (at.is_folded()) {
    if (at.height > 1 || line.exact)
      return scan_by<Most, scan_plan{scan_kind::folded}>(words, at, line);
    return planes_in(runs_in_word<false>(load<pair>(words), at.pitch, {line.k, false}));
  }
  if (at.strip_bits == 1 && !line.exact && at.rows >= 2 * line.k - 1) {
    if (line.k == 3) return scan_by<Most, scan_plan{in_strips, 2, 3, 3}>(words, at, line);
    if (line.k == 4) return scan_by<Most, scan_plan{in_strips, 2, 4, 4}>(words, at, line);
    if (line.k == 5) return scan_by<Most, scan_plan{in_strips, 2, 5, 5}>(words, at, line);
  }
  if (at.rows >= 4 && line.k <= least(near_columns::reach, 63 << at.strip_bits)) {
    return scan_by<Most, scan_plan{scan_kind::tabled}>(words, at, line);
  }
  return scan_pairs<pair, scan_plan{}, dynamic>(words, at, line);
}

/// A fixed size gets the fewest pivots, with the runs shared out evenly.
template <rules R, instructions Most, bool Exact>
TTT_DETAIL_INLINE constexpr plane_set scan_grid(const word_pair* words, const layout& at, int k) {
  if constexpr (is_fixed<R>) {
    constexpr int tops = greatest(least<int>(layout_of<R>.height, R.rows - R.k + 1), 1);
    constexpr int pivots = (tops - 1) / R.k + 1;
    constexpr scan_plan plan{layout_of<R>.is_folded() ? scan_kind::folded : scan_kind::in_strips,
                             layout_of<R>.strips(), R.k, R.k > 16 ? 0 : (tops - 1) / pivots + 1,
                             Exact};
    if (std::is_constant_evaluated()) return scan_pairs<word_pair, plan, R>(words, at, {k, Exact});
    return scan_by<Most, plan, R>(words, at, {k, Exact});
  } else {
    return scan_any<Most>(words, at, {k, Exact});
  }
}

/// The planes that have a line. Most boards have no run of k or more, which is quicker to see than
/// that none is exact.
template <rules R, instructions Most = instructions::avx512, class Grid>
TTT_DETAIL_INLINE constexpr plane_set planes_with_line(const Grid& grid) noexcept {
  constexpr bool may_be_exact = !is_fixed<R> || line_for(R, mark::x).exact;
  const int k = grid.shape().k;
  const plane_set found = scan_grid<R, Most, false>(&grid.word(0), grid.bit_layout(), k);
  if (found == 0 || !line_for(grid.shape(), mark::x).exact) return found;
  const plane_set loose = line_for(grid.shape(), mark::o).exact ? 0 : found & 2U;
  return loose | scan_grid<R, Most, may_be_exact>(&grid.word(0), grid.bit_layout(), k);
}

}  // namespace TTT_DETAIL_ISA
}  // namespace ttt::detail
