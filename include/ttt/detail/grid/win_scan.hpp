// The win check of a whole grid, for any size and k.
//
// A run of k down a column or a diagonal crosses exactly one row in every k, so only those rows
// are pivots (runs.hpp), and the cost does not grow with k. Along a row the same goes for the
// strips. Both planes are checked at once, and under AVX2 so are two pivots.
#pragma once

#include <array>
#include <cstddef>
#include <type_traits>

#include "../../rules.hpp"
#include "../base/config.hpp"
#include "../base/storage.hpp"
#include "lanes.hpp"
#include "layout.hpp"
#include "runs.hpp"
#include "walk.hpp"

namespace ttt::detail {
inline namespace TTT_DETAIL_ISA {

/// What a scan knows at compile time, and so unrolls. A 0 is left to run time.
struct scan_plan {
  int k = 0;
  int starts = 0;  ///< The runs that one pivot row stands for.
  int strips = 0;
};

/// A word for each of the three directions that go down.
template <class Lanes>
struct downwards {
  Lanes column, falling, rising;

  TTT_DETAIL_INLINE constexpr downwards operator&(const downwards& b) const noexcept {
    return {column & b.column, falling & b.falling, rising & b.rising};
  }
  TTT_DETAIL_INLINE constexpr downwards operator|(const downwards& b) const noexcept {
    return {column | b.column, falling | b.falling, rising | b.rising};
  }
  TTT_DETAIL_INLINE constexpr downwards operator~() const noexcept {
    return {~column, ~falling, ~rising};
  }
  [[nodiscard]] TTT_DETAIL_INLINE constexpr Lanes merged() const noexcept {
    return column | falling | rising;
  }
};

/// A folded grid is unfolded this many rows at a time, for a k that is no larger.
inline constexpr int window_rows = 32;

template <class Lanes, scan_plan Plan>
class line_scan {
 public:
  TTT_DETAIL_INLINE constexpr line_scan(const layout& at, line_rule line, plane_set enough) noexcept
      : at_(at),
        line_{unrolled ? Plan.k : line.k, line.exact},
        strip_bits_(Plan.strips != 0 ? bits_for(Plan.strips) : at.strip_bits),
        stride_(at.stride()),
        enough_(enough) {}

  /// The planes with a line, in the words whose first is row 0 of strip 0.
  TTT_DETAIL_INLINE constexpr plane_set run(const word_pair* words) noexcept {
    if (line_.k <= at_.cols && along_rows(words)) return found_;
    if (line_.k > at_.rows) return found_;
    const bool folded = Plan.strips < 2 && at_.is_folded();
    const int tops = folded ? greatest<int>(at_.height, Plan.starts) : at_.rows - line_.k + 1;
    const int batch = folded ? least(tops, window_rows) : tops;
    std::array<word_pair, 2 * window_rows + 1> window;  // NOLINT(*-member-init): `unfold` fills it
    for (int first = 0; first < tops; first += batch) {
      if (folded) unfold(words, first, batch + line_.k - 1, window.data() + 1);
      if (down_rows(folded ? window.data() + 1 : words, batch)) break;
    }
    return found_;
  }

 private:
  using traits = lane_traits<Lanes>;
  static constexpr bool unrolled = Plan.k != 0;
  static constexpr int strips_at_once = Plan.strips != 0 && Plan.strips <= 4 ? Plan.strips : 1;

  [[nodiscard]] TTT_DETAIL_INLINE constexpr int strips() const noexcept { return 1 << strip_bits_; }

  /// Takes note of some runs; true if they end the scan.
  TTT_DETAIL_INLINE constexpr bool note(const Lanes& runs) noexcept {
    if (!traits::any(runs)) [[likely]]
      return false;
    found_ |= traits::planes(runs);
    return (found_ & enough_) != 0;
  }

  [[nodiscard]] TTT_DETAIL_INLINE constexpr std::ptrdiff_t strip_of(int col) const noexcept {
    return (col & (strips() - 1)) * stride_;
  }

  /// Words of a column's strip, moved so that the column is in bit 0.
  [[nodiscard]] TTT_DETAIL_INLINE constexpr Lanes from(int col, const Lanes& words) const noexcept {
    const int shift = col >> strip_bits_;
    if (shift <= -64 || shift >= 64) return Lanes{};
    return shift < 0 ? words << to_size(-shift) : words >> to_size(shift);
  }

  /// Gives rows of a folded grid a word each. The rows that shared their word still follow them.
  TTT_DETAIL_INLINE constexpr void unfold(const word_pair* words, int first, int count,
                                          word_pair* window) const noexcept {
    using pair = std::conditional_t<std::is_same_v<Lanes, word_pair>, word_pair, fast_lanes>;
    const int margin = line_.exact ? 1 : 0;
    repeat<unrolled>(-margin, count + margin, [&](int i) TTT_DETAIL_INLINED {
      const int shift = ((first + i) >> at_.fold_bits) * at_.pitch;
      const pair held = lane_traits<pair>::load(words[(first + i) & at_.fold_mask]);
      const pair row = shift < 0    ? held << to_size(-shift)
                       : shift < 64 ? held >> to_size(shift)
                                    : pair{};
      window[i] = std::bit_cast<word_pair>(row);
    });
  }

  /// The runs along a row that hold the column `pivot`, and start up to `starts - 1` before it.
  [[nodiscard]] TTT_DETAIL_INLINE constexpr Lanes runs_along(const word_pair* row, int pivot,
                                                             int starts) const noexcept {
    const auto at = [&](int step) TTT_DETAIL_INLINED {
      return from(pivot + step, traits::load(row[strip_of(pivot + step)]));
    };
    // A long core meets each strip again and again, a bit further on, and doubling does that.
    const int length = line_.k - starts + 1;
    const int laps = greatest(length >> strip_bits_, 1);
    Lanes core = at(0);
    const auto hold = [&](int step) TTT_DETAIL_INLINED { core = core & at(step); };
    repeat<unrolled>(1, least(length, strips()), hold);
    core = run_starts<unrolled>(core, 1, laps);
    repeat<unrolled>(laps << strip_bits_, length, hold);
    if (!unrolled && !traits::any(core)) return core;
    return core & runs_round_core<unrolled>(at, line_, starts);
  }

  TTT_DETAIL_INLINE constexpr bool along_rows(const word_pair* words) noexcept {
    const int starts = least(line_.k, strips());
    for (int first = 0; first < strips(); first += starts) {
      const int pivot = least(first + starts, strips()) - 1;
      Lanes runs{};
      for (int row = 0; row < at_.height; row += traits::pairs) {
        runs = runs | runs_along(words + row, pivot, starts);
      }
      if (note(runs)) return true;
    }
    return false;
  }

  /// The runs that go down from the row `top`, or up to `starts - 1` rows after it, and from the
  /// same rows `apart` further on.
  [[nodiscard]] TTT_DETAIL_INLINE constexpr Lanes runs_down(const word_pair* top,
                                                            std::ptrdiff_t apart, int strip,
                                                            int starts) const noexcept {
    const word_pair* const pivot = top + (starts - 1);
    const int last = line_.k - starts;
    const auto at = [&](int step) TTT_DETAIL_INLINED {
      const int col = strip + step;
      return downwards<Lanes>{
          traits::load(pivot + strip_of(strip) + step, apart),
          from(col, traits::load(pivot + strip_of(col) + step, apart)),
          from(col, traits::load(pivot + strip_of(col) + (last - step), apart))};
    };
    downwards<Lanes> core = at(0);
    repeat<unrolled>(1, last + 1, [&](int step) TTT_DETAIL_INLINED {
      if (unrolled || traits::any(core.merged())) core = core & at(step);
    });
    return (core & runs_round_core<unrolled>(at, line_, starts)).merged();
  }

  /// Looks for the runs that start in the first `tops` rows.
  TTT_DETAIL_INLINE constexpr bool down_rows(const word_pair* words, int tops) noexcept {
    const int starts = unrolled ? Plan.starts : least(line_.k, tops);
    const int last_top = tops - starts;
    const int apart = traits::pairs == 1 ? 0 : (last_top + 1) / 2;  // The second pivot is half way.
    for (int strip = 0; strip < strips(); strip += strips_at_once) {
      for (int top = 0; top < last_top - apart + starts; top += starts) {
        Lanes runs{};
        repeat<true>(0, strips_at_once, [&](int i) TTT_DETAIL_INLINED {
          runs = runs | runs_down(words + least(top, last_top - apart), apart, strip + i, starts);
        });
        if (note(runs)) return true;
      }
    }
    return false;
  }

  const layout& at_;
  line_rule line_;
  int strip_bits_;
  std::ptrdiff_t stride_;
  plane_set enough_;
  plane_set found_ = 0;
};

/// With a plan, a scan is for loose or exact runs alone. With none it takes either.
template <rules R, class Lanes, scan_plan Plan, bool Exact>
TTT_DETAIL_INLINE constexpr plane_set scan_lines(const word_pair* words, const layout& given,
                                                 line_rule line, plane_set enough) noexcept {
  const layout& at = is_fixed<R> ? layout_of<default_shape<R>> : given;
  if (Plan.k != 0) line.exact = Exact;
  return line_scan<Lanes, Plan>(at, line, enough).run(words + at.guard);
}

template <rules R, class Lanes, scan_plan Plan, bool Exact>
struct compiled_scan {
  TTT_DETAIL_NOINLINE static constexpr plane_set run(const word_pair* words, const layout& at,
                                                     line_rule line, plane_set enough) noexcept {
    return scan_lines<R, Lanes, Plan, Exact>(words, at, line, enough);
  }
};

#ifdef TTT_DETAIL_AVX2
template <rules R, scan_plan Plan, bool Exact>
struct compiled_scan<R, wide_lanes, Plan, Exact> {
  TTT_DETAIL_AVX2 static plane_set run(const word_pair* words, const layout& at, line_rule line,
                                       plane_set enough) noexcept {
    return scan_lines<R, wide_lanes, Plan, Exact>(words, at, line, enough);
  }
};
#endif

template <rules R>
inline constexpr scan_plan plan_for = [] {
  const layout& at = layout_of<R>;
  if (R.k > 16) return scan_plan{0, 0, at.strips()};
  const int tops =
      at.is_folded() ? least<int>(at.height, window_rows) : greatest(R.rows - R.k + 1, 1);
  const int pivots = (tops + R.k - 1) / R.k;
  return scan_plan{R.k, (tops + pivots - 1) / pivots, at.strips()};
}();

/// Picks the scan for a grid. Every user of a run-time size pays for these in compile time, so only
/// the usual games get one of their own, and only on the best lanes.
template <rules R, class Lanes, bool Exact>
TTT_DETAIL_INLINE constexpr plane_set planned_scan(const word_pair* words, const layout& at, int k,
                                                   plane_set enough) noexcept {
  const line_rule line{k, Exact};
  if constexpr (is_fixed<R>) {
    return compiled_scan<R, Lanes, plan_for<R>, Exact>::run(words, at, line, enough);
  } else {
    auto* run = &compiled_scan<R, Lanes, scan_plan{}, false>::run;
    if constexpr (std::is_same_v<Lanes, best_lanes> && !Exact) {
      if (at.rows >= 2 * k - 1 && at.strip_bits == 1) {
        if (k == 3) run = &compiled_scan<R, Lanes, scan_plan{3, 3, 2}, false>::run;
        if (k == 4) run = &compiled_scan<R, Lanes, scan_plan{4, 4, 2}, false>::run;
        if (k == 5) run = &compiled_scan<R, Lanes, scan_plan{5, 5, 2}, false>::run;
      } else if (at.rows >= 2 * k - 1 && at.strip_bits == 0 && k == 5) {
        run = &compiled_scan<R, Lanes, scan_plan{5, 5, 1}, false>::run;
      }
    }
    return run(words, at, line, enough);
  }
}

template <rules R, class Lanes, bool Exact>
TTT_DETAIL_INLINE constexpr plane_set scan_on(const word_pair* words, const layout& at, int k,
                                              plane_set enough) noexcept {
  if constexpr (is_fixed<R> && !std::is_same_v<Lanes, word_pair>) {
    if (std::is_constant_evaluated()) return scan_on<R, word_pair, Exact>(words, at, k, enough);
  }
#ifdef TTT_DETAIL_AVX2
  if constexpr (std::is_same_v<Lanes, wide_lanes>) {
    if (!__builtin_cpu_supports("avx2")) return scan_on<R, fast_lanes, Exact>(words, at, k, enough);
  }
#endif
  return planned_scan<R, Lanes, Exact>(words, at, k, enough);
}

/// The planes that have a line. Once it has found one of `enough`, it may miss the other.
template <rules R, class Lanes, class Grid>
TTT_DETAIL_INLINE constexpr plane_set planes_with_line(const Grid& grid,
                                                       plane_set enough) noexcept {
  const layout& at = grid.bit_layout();
  const line_rule x = line_for(grid.shape(), mark::x);
  const line_rule o = line_for(grid.shape(), mark::o);
  if (at.height == 1 && at.is_folded()) {
    return (runs_in_word<false>(grid.word(0)[0], at.pitch, x) != 0 ? 1U : 0U) |
           (runs_in_word<false>(grid.word(0)[1], at.pitch, o) != 0 ? 2U : 0U);
  }
  if (at.is_folded() && x.k > window_rows) {
    plane_set found = 0;
    for (cell where{x.k - 1, 0}; where.row < at.rows; where.row += x.k) {
      for (where.col = 0; where.col < at.cols; ++where.col) {
        const std::size_t plane = grid.test(1, where) ? 1 : 0;
        if (!grid.is_free(where) && completes_run(grid, plane, where)) found |= 1U << plane;
      }
    }
    return found;
  }
  const word_pair* const words = &grid.word(0);
  if constexpr (!is_fixed<R> || line_for(R, mark::x).exact) {
    if (x.exact) {  // Most boards have no run of k or more, which is quicker to see.
      const plane_set loose = scan_on<R, Lanes, false>(words, at, x.k, o.exact ? both_planes : 0);
      if (loose == 0) return 0;
      const plane_set exact = scan_on<R, Lanes, true>(words, at, x.k, o.exact ? enough : 1);
      return o.exact ? exact : (exact & 1U) | (loose & 2U);
    }
  }
  return scan_on<R, Lanes, false>(words, at, x.k, enough);
}

}  // namespace TTT_DETAIL_ISA
}  // namespace ttt::detail
