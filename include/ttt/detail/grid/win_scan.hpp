// The win check: which scan of line_scans.hpp a grid gets, and with which instructions.
#pragma once

#include "../base/storage.hpp"
#include "line_scans.hpp"

namespace ttt::detail {
inline namespace TTT_DETAIL_ISA {

enum class scan_kind { folded, in_strips, tabled };

/// What a scan knows at compile time. A 0 is left to run time, and so is `exact` if k is.
struct scan_plan {
  scan_kind kind;
  int strips = 0;
  int k = 0;
  int starts = 0;
  bool exact = false;
};

template <class Lanes, scan_plan Plan, rules R>
TTT_DETAIL_INLINE constexpr plane_set planned_scan(const word_pair* words, const layout& given,
                                                   line_rule line) noexcept {
  const layout& at = is_fixed<R> ? layout_of<default_shape<R>> : given;
  if (Plan.k != 0) line = {Plan.k, Plan.exact};
  const any_columns cols{words + at.guard, Plan.strips != 0 ? bits_for(Plan.strips) : at.strip_bits,
                         at.stride()};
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

// Instruction sets. Each compiles a scan its own way, and names the set to use if it is missing.

template <class Lanes>
struct on_pairs {
  using lesser = on_pairs;
  using on_pair = Lanes;
  static constexpr bool is_present() noexcept { return true; }

  template <scan_plan Plan, rules R = dynamic>
  TTT_DETAIL_NOINLINE static constexpr plane_set scan(const word_pair* words, const layout& at,
                                                      line_rule line) noexcept {
    return planned_scan<Lanes, Plan, R>(words, at, line);
  }
};

#ifdef TTT_DETAIL_AVX2
struct on_avx2 {
  using lesser = on_pairs<fast_lanes>;
  static bool is_present() noexcept { return __builtin_cpu_supports("avx2"); }

  template <scan_plan Plan, rules R = dynamic>
  TTT_DETAIL_AVX2 static plane_set scan(const word_pair* words, const layout& at,
                                        line_rule line) noexcept {
    return planned_scan<wide_lanes, Plan, R>(words, at, line);
  }
};

/// The same registers, with two ANDs or ORs in one instruction. It serves fixed sizes only.
struct on_avx512 {
  using lesser = on_avx2;
  static bool is_present() noexcept { return __builtin_cpu_supports("avx512vl"); }

  template <scan_plan Plan, rules R>
  [[gnu::target("avx512vl")]] static plane_set scan(const word_pair* words, const layout& at,
                                                    line_rule line) noexcept {
    return planned_scan<wide_lanes, Plan, R>(words, at, line);
  }
};

template <rules R>
using on_best = std::conditional_t<is_fixed<R>, on_avx512, on_avx2>;
#else
template <rules R>
using on_best = on_pairs<fast_lanes>;
#endif

/// A fixed size gets the fewest pivots, with the runs shared out evenly.
constexpr scan_plan plan_for(const rules& shape, bool exact) noexcept {
  const layout at(shape);
  const scan_kind kind = at.is_folded() ? scan_kind::folded : scan_kind::in_strips;
  const int tops = greatest(least<int>(at.height, shape.rows - shape.k + 1), 1);
  const int pivots = (tops + shape.k - 1) / shape.k;
  return {kind, at.strips(), shape.k, shape.k > 16 ? 0 : (tops + pivots - 1) / pivots, exact};
}

template <rules R, class On, bool Exact>
requires(is_fixed<R>) TTT_DETAIL_INLINE constexpr plane_set
    scan_grid(const word_pair* words, const layout& at, int k) noexcept {
  constexpr scan_plan plan = plan_for(R, Exact);
  if (std::is_constant_evaluated())
    return on_pairs<word_pair>::scan<plan, R>(words, at, {k, Exact});
  using lesser = typename On::lesser;
  if constexpr (plan.kind == scan_kind::folded && !std::is_same_v<On, lesser>) {
    return scan_grid<R, lesser, Exact>(words, at, k);
  } else {
    if constexpr (!std::is_same_v<On, lesser>) {
      if (!On::is_present()) return scan_grid<R, lesser, Exact>(words, at, k);
    }
    return On::template scan<plan, R>(words, at, {k, Exact});
  }
}

/// Every user of a run-time size pays for these in compile time, so few shapes get their own.
template <class On>
TTT_DETAIL_NOINLINE plane_set scan_run_time(const word_pair* words, const layout& at,
                                            line_rule line) noexcept {
  using narrow = typename On::lesser;
  constexpr scan_kind in_strips = scan_kind::in_strips;
  if (at.is_folded()) {
    if (at.height > 1) return narrow::template scan<scan_plan{scan_kind::folded}>(words, at, line);
    return planes_in(runs_in_word<false>(load<typename narrow::on_pair>(words), at.pitch, line));
  }
  if (!On::is_present() || line.k > least(near_columns::reach, 63 << at.strip_bits) ||
      at.rows < 4) {
    return narrow::template scan<scan_plan{in_strips}>(words, at, line);
  }
  if (at.strip_bits == 1 && !line.exact && at.rows >= 2 * line.k - 1) {
    if (line.k == 3) return On::template scan<scan_plan{in_strips, 2, 3, 3}>(words, at, line);
    if (line.k == 4) return On::template scan<scan_plan{in_strips, 2, 4, 4}>(words, at, line);
    if (line.k == 5) return On::template scan<scan_plan{in_strips, 2, 5, 5}>(words, at, line);
  }
  return On::template scan<scan_plan{scan_kind::tabled}>(words, at, line);
}

template <rules R, class On, bool Exact>
TTT_DETAIL_INLINE plane_set scan_grid(const word_pair* words, const layout& at, int k) noexcept {
  return scan_run_time<On>(words, at, {k, Exact});
}

/// The planes that have a line. Most boards have no run of k or more, which is quicker to see than
/// that none is exact.
template <rules R, class On = on_best<R>>
TTT_DETAIL_INLINE constexpr plane_set planes_with_line(const word_pair* words, const layout& at,
                                                       const rules& shape) noexcept {
  const plane_set found = scan_grid<R, On, false>(words, at, shape.k);
  if (found == 0 || !line_for(shape, mark::x).exact) return found;
  const plane_set loose = line_for(shape, mark::o).exact ? 0 : found & 2U;
  return loose | scan_grid < R, On,
         !is_fixed<R> || line_for(R, mark::x).exact > (words, at, shape.k);
}

}  // namespace TTT_DETAIL_ISA
}  // namespace ttt::detail
