// Who has a line on a whole board: by a scan if the rules allow, and otherwise by walking.
#pragma once

#include "lines.hpp"
#include "win_scan.hpp"

namespace ttt::detail {
inline namespace TTT_DETAIL_ISA {

/// The planes that have a run of a length that `line_for` accepts.
template <rules R, instructions Most, class Grid>
TTT_DETAIL_INLINE constexpr plane_set planes_with_run_of_line_length(const Grid& grid) noexcept {
  if constexpr (fits_one_word<R>) {
    return (grid.has_run_of_line_length(mark::x) ? only_plane_of(mark::x) : 0) |
           (grid.has_run_of_line_length(mark::o) ? only_plane_of(mark::o) : 0);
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
  if (a_line_needs_its_length(grid.shape())) {
    const plane_set found = planes_with_run_of_line_length<R, Most>(grid);
    if (found == 0 || a_line_needs_only_its_length(grid.shape())) return found;
  }
  return planes_with_line_by_walking(grid);
}

}  // namespace TTT_DETAIL_ISA
}  // namespace ttt::detail
