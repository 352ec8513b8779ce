// Shift-and-mask for a run of any length, exact or not, with no scratch memory.
//
// As for short runs, only every k-th word of a line is a pivot. The runs that start at steps
// first..last all hold the cells last..first+k-1. Halving that range of starts adds cells:
//
//     starts -3..0    . . . # . . .
//     starts -3..-2   . # # # . . .       starts -1..0   . . . # # # .
//
// So a pivot costs at most k log k ANDs for its k runs, and a half ends as soon as no bit is left.
#pragma once

#include "../../rules.hpp"
#include "../base/config.hpp"
#include "lanes.hpp"
#include "strip_view.hpp"
#include "walk.hpp"

namespace ttt::detail {
inline namespace TTT_DETAIL_ISA {

template <class Lanes>
class long_run_finder {
 public:
  constexpr long_run_finder(const strip_view& view, const rules& shape) noexcept
      : view_(view), shape_(shape) {}

  /// The planes that have a winning run.
  TTT_DETAIL_NOINLINE constexpr plane_set find() noexcept {
    const int k = shape_.k;
    for (const cell direction : directions) {
      if (direction.col != 0 && k > shape_.cols) continue;
      // A word holds one cell in every strips(), so along a row that many starts are enough.
      const bool in_row = direction.row == 0;
      const int starts = in_row ? least(k, view_.strips()) : k;
      const cell pitch = in_row ? cell{1, starts} : cell{starts, 1};
      direction_ = direction;
      for (int strips = 0; strips < view_.strips(); strips += pitch.col) {
        pivot_.col = least(strips + pitch.col, view_.strips()) - 1;
        for (pivot_.row = pitch.row - 1; pivot_.row < view_.rows; pivot_.row += pitch.row) {
          narrow(~Lanes{}, 0, k - starts, 1 - starts, 0);
        }
      }
    }
    return found_;
  }

 private:
  [[nodiscard]] constexpr Lanes at(int step) const noexcept {
    return view_.at<Lanes>(stepped(pivot_, direction_, step));
  }

  /// ANDs in the steps from..to, which leaves `alive` with all that the starts first..last share.
  TTT_DETAIL_NOINLINE constexpr void narrow(Lanes alive, int from, int to, int first,
                                            int last) noexcept {
    for (int step = from; step <= to; ++step) {
      alive = alive & at(step);
      if ((alive[0] | alive[1]) == 0) return;
    }
    const int k = shape_.k;
    if (first == last) {
      const plane_set loose =
          (line_for(shape_, mark::x).exact ? 0U : 1U) | (line_for(shape_, mark::o).exact ? 0U : 2U);
      found_ |= nonzero_planes(alive) &
                (loose | nonzero_planes(alive & ~(at(first - 1) | at(first + k))));
      return;
    }
    const int middle = first + (last - first) / 2;
    narrow(alive, middle, last - 1, first, middle);
    narrow(alive, first + k, middle + k, middle + 1, last);
  }

  strip_view view_;
  rules shape_;
  cell pivot_;  ///< The cell in bit 0 of the pivot word.
  cell direction_;
  plane_set found_ = 0;
};

}  // namespace TTT_DETAIL_ISA
}  // namespace ttt::detail
