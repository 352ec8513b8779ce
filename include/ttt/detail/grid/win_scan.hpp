// Which scan looks for lines on which shape of board. The first row that fits is taken.
//
//   size      shape                   scan            why
//   --------  ----------------------  --------------  ---------------------------------------------
//   fixed     one word, as 7x7        word_grid.hpp   A plane fits an integer, and needs no vector.
//   fixed     any other               fixed_scan      The compiler knows each shift and address.
//   run-time  one word, not exact     word_scan       Doubling alone finds all four directions.
//   run-time  folded, as 15x15        fold_scan       A few words hold the whole board.
//   run-time  65 to 128 columns, k    short_scan      The usual large games, such as 99x99, run
//             of 3 to 7 or exactly 5,                 nearly as fast as at a fixed size.
//             2k - 1 rows or more
//   run-time  4 rows or more, k up    tabled_scan     Its loops cannot be unrolled, so it works out
//             to 127 and 63 x strips                  their shifts and addresses beforehand.
//   run-time  any other               general_scan    It is right for every board in strips.
//
// Strips are scanned with AVX2 where the machine has it, and at a fixed size with AVX-512. Folds
// have too few words to fill those, and the general scan is rare, so both keep to 128-bit vectors.
// Every user of a run-time size compiles all of its scans, which is why so few shapes have their
// own.
#pragma once

#include <type_traits>

#include "fold_scan.hpp"
#include "instructions.hpp"
#include "strip_scan.hpp"

namespace ttt::detail {
inline namespace TTT_DETAIL_ISA {

/// `strip_bits` is the layout's. It is passed apart, so that a scan can make it a constant.
TTT_DETAIL_INLINE constexpr computed_columns columns_of(const word_pair* words, const layout& at,
                                                        int strip_bits) noexcept {
  return {words + at.guard, strip_bits, at.stride()};
}

// Fixed sizes

template <rules R, bool Exact>
struct fixed_scan {
  static constexpr layout at = layout_of<R>;
  static constexpr line_rule line{R.k, Exact};
  static constexpr bool unrolled = R.k <= longest_unrolled_loop;

  /// Only a loop over strips gains from a core that can rule pivots out.
  static constexpr int most_starts = unrolled || at.is_folded() ? R.k : starts_for(R.k);

  // The fewest pivots that cover the rows in which a run can start, with those shared out evenly.
  static constexpr int start_rows = greatest(start_rows_of(at, R.k), 1);
  static constexpr int pivots = divide_up(start_rows, most_starts);
  static constexpr int starts = divide_up(start_rows, pivots);

  /// The steps of more strips than this would not fit the registers together.
  static constexpr int most_strips_at_once = 4;
  static constexpr int strips_at_once =
      unrolled && at.strips() <= most_strips_at_once ? at.strips() : 1;

  template <class Lanes>
  TTT_DETAIL_INLINE static constexpr plane_set run(const word_pair* words, const layout& /*same*/,
                                                   line_rule /*same*/) noexcept {
    if constexpr (at.is_folded()) {
      return planes_in(scan_along_folds<Lanes, unrolled>(words, at, line) |
                       scan_down_folds<Lanes, unrolled>(words, at, line, starts));
    } else {
      const computed_columns columns = columns_of(words, at, at.strip_bits);
      // Along a row no loop is longer than there are strips, so it is unrolled for any k.
      const auto along = scan_along_strips<Lanes, true>(columns, at.rows, line);
      const auto down =
          scan_down_strips<Lanes, unrolled, strips_at_once>(columns, at.rows, line, starts);
      return planes_in(along | down);
    }
  }
};

template <rules R, bool Exact, instructions Most>
TTT_DETAIL_INLINE constexpr plane_set scan_fixed_size(const word_pair* words) noexcept {
  using scan = fixed_scan<R, Exact>;
  if (std::is_constant_evaluated()) return run_with<scan, word_pair>(words, scan::at, scan::line);
  if constexpr (scan::at.is_folded()) {
    return run_with<scan, baseline_lanes<Most>>(words, scan::at, scan::line);
  } else {
    return run_with_best<scan, Most>(words, scan::at, scan::line);
  }
}

// Run-time sizes

struct word_scan {
  static constexpr bool serves(const layout& at, line_rule line) noexcept {
    return at.is_one_word() && !line.exact;
  }

  template <class Lanes>
  TTT_DETAIL_INLINE static plane_set run(const word_pair* words, const layout& at,
                                         line_rule line) noexcept {
    return planes_in(runs_in_word<false>(load<Lanes>(words), at.pitch, {line.k, false}));
  }
};

struct fold_scan {
  template <class Lanes>
  TTT_DETAIL_INLINE static plane_set run(const word_pair* words, const layout& at,
                                         line_rule line) noexcept {
    const int starts = least(line.k, start_rows_of(at, line.k));
    return planes_in(scan_along_folds<Lanes, false>(words, at, line) |
                     scan_down_folds<Lanes, false>(words, at, line, starts));
  }
};

template <line_rule Line>
struct short_scan {
  static constexpr int strip_bits = 1;

  /// Each pivot stands for k rows in which a run can start, so there must be that many.
  static constexpr bool serves(const layout& at, line_rule line) noexcept {
    const bool is_this_line = line.k == Line.k && line.exact == Line.exact;
    return is_this_line && at.strip_bits == strip_bits && start_rows_of(at, Line.k) >= Line.k;
  }

  template <class Lanes>
  TTT_DETAIL_INLINE static plane_set run(const word_pair* words, const layout& at,
                                         line_rule /*same*/) noexcept {
    constexpr int strips = 1 << strip_bits;
    const computed_columns columns = columns_of(words, at, strip_bits);
    return planes_in(scan_along_strips<Lanes, true>(columns, at.rows, Line) |
                     scan_down_strips<Lanes, true, strips>(columns, at.rows, Line, Line.k));
  }
};

struct tabled_scan {
  /// Along the rows it takes twin lanes, so that each step's loop and look-ups serve twice as many.
  static constexpr int most_rows_at_once = 4;

  static constexpr bool serves(const layout& at, line_rule line) noexcept {
    return at.rows >= most_rows_at_once && tabled_columns::can_serve(line.k, at.strip_bits);
  }

  template <class Lanes>
  TTT_DETAIL_INLINE static plane_set run(const word_pair* words, const layout& at,
                                         line_rule line) noexcept {
    const tabled_columns columns(columns_of(words, at, at.strip_bits), line.k);
    const int starts = least(starts_for(line.k), start_rows_of(at, line.k));
    const auto along = scan_along_strips<twin<Lanes>, false>(columns, at.rows, line);
    const auto down = scan_down_strips<Lanes, false, 1>(columns, at.rows, line, starts);
    return planes_in(along) | planes_in(down);
  }
};

struct general_scan {
  template <class Lanes>
  TTT_DETAIL_INLINE static plane_set run(const word_pair* words, const layout& at,
                                         line_rule line) noexcept {
    const computed_columns columns = columns_of(words, at, at.strip_bits);
    const int starts = least(starts_for(line.k), start_rows_of(at, line.k));
    return planes_in(scan_along_strips<Lanes, false>(columns, at.rows, line) |
                     scan_down_strips<Lanes, false, 1>(columns, at.rows, line, starts));
  }
};

/// Runs the first of these scans that serves the board, or else the general one.
template <instructions Most, class Scan, class... Others>
TTT_DETAIL_INLINE plane_set run_first_that_serves(const word_pair* words, const layout& at,
                                                  line_rule line) noexcept {
  if (Scan::serves(at, line)) return run_with_best<Scan, Most, general_scan>(words, at, line);
  if constexpr (sizeof...(Others) > 0) {
    return run_first_that_serves<Most, Others...>(words, at, line);
  } else {
    return run_with<general_scan, baseline_lanes<Most>>(words, at, line);
  }
}

template <instructions Most>
TTT_DETAIL_NOINLINE plane_set scan_run_time_size(const word_pair* words, const layout& at,
                                                 line_rule line) noexcept {
  using baseline = baseline_lanes<Most>;
  if (word_scan::serves(at, line)) return word_scan::run<baseline>(words, at, line);
  if (at.is_folded()) return run_with<fold_scan, baseline>(words, at, line);
  return run_first_that_serves<least(Most, instructions::avx2),  //
                               short_scan<line_rule{3, false}>,  //
                               short_scan<line_rule{4, false}>,  //
                               short_scan<line_rule{5, false}>,  //
                               short_scan<line_rule{5, true}>,   //
                               short_scan<line_rule{6, false}>,  //
                               short_scan<line_rule{7, false}>,  //
                               tabled_scan>(words, at, line);
}

/// The planes of a `pair_grid` that have a run of k or more or, if `Exact`, of exactly k.
template <rules R, bool Exact, instructions Most, class Grid>
TTT_DETAIL_INLINE constexpr plane_set scan_for_runs(const Grid& grid) noexcept {
  if constexpr (is_fixed<R>) {
    return scan_fixed_size<R, Exact, Most>(&grid.word(0));
  } else {
    return scan_run_time_size<Most>(&grid.word(0), grid.bit_layout(), {grid.shape().k, Exact});
  }
}

}  // namespace TTT_DETAIL_ISA
}  // namespace ttt::detail
