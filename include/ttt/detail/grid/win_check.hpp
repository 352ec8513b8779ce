// Who has a line on a whole board: by a scan where one knows the rules, and otherwise by walking.
#pragma once

#include "lines.hpp"
#include "win_scan.hpp"

namespace ttt::detail {
inline namespace TTT_DETAIL_ISA {

/// The planes that have a run of a length that counts.
template <rules R, instructions Most, class Grid>
TTT_DETAIL_INLINE constexpr plane_set planes_with_counting_run(const Grid& grid) noexcept {
  if constexpr (fits_one_word<R>) {
    return (grid.has_counting_run(mark::x) ? only_plane_of(mark::x) : 0) |
           (grid.has_counting_run(mark::o) ? only_plane_of(mark::o) : 0);
  } else {
    // Most boards have no run of k or more, which is quicker to see than that none is exact.
    const plane_set long_enough = scan_for_runs<R, false, Most>(grid);
    if constexpr (!is_fixed<R> || planes_needing_exact_k(R) != 0) {
      const plane_set in_doubt = long_enough & planes_needing_exact_k(grid.shape());
      if (in_doubt != 0) return (long_enough & ~in_doubt) | scan_for_runs<R, true, Most>(grid);
    }
    return long_enough;
  }
}

/// The planes that have a line. Only tests ask for fewer instructions than the most.
template <rules R, instructions Most = instructions::avx512, class Grid>
TTT_DETAIL_INLINE constexpr plane_set planes_with_line(const Grid& grid) noexcept {
  if (lines_have_counting_lengths(grid.shape())) {
    const plane_set found = planes_with_counting_run<R, Most>(grid);
    if (found == 0 || length_alone_makes_a_line(grid.shape())) return found;
  }
  return planes_with_line_by_walking(grid);
}

}  // namespace TTT_DETAIL_ISA
}  // namespace ttt::detail
