// The part of a huge board that the player looks at.
//
// It keeps whole rows and columns: those round the last move, then round the strongest threats,
// then round other marks, until there are 128 of each. Dropping the rest leaves every kept
// neighbourhood as it was. This only guides the choice of a move; wins and blocks are found on the
// whole board.
#pragma once

#include <array>
#include <cstddef>
#include <optional>

#include "../../board.hpp"
#include "../grid/completions.hpp"
#include "../search/meter.hpp"
#include "forks.hpp"

namespace ttt::detail {

/// The rows, or the columns, that are kept.
class kept_lines {
 public:
  static constexpr int most = 128;
  static constexpr int seam = -1;  ///< Stands for a dropped stretch, and acts as an edge.

  explicit kept_lines(int side) noexcept : side_(side) {
    if (side <= most) keep(0, side);
  }

  [[nodiscard]] bool can_keep(int middle, int margin) const noexcept {
    int count = count_;
    for (int i = greatest(middle - margin, 0); i <= least(middle + margin, side_ - 1); ++i) {
      count += kept_[to_size(i)] ? 0 : 1;
    }
    return count <= most;
  }

  void keep(int middle, int margin) noexcept {
    for (int i = greatest(middle - margin, 0); i <= least(middle + margin, side_ - 1); ++i) {
      count_ += kept_[to_size(i)] ? 0 : 1;
      kept_[to_size(i)] = true;
    }
  }

  /// Lists the lines in order, once all are chosen.
  void close() noexcept {
    for (int i = 0; i < side_; ++i) {
      if (!kept_[to_size(i)]) continue;
      if (size_ > 0 && !kept_[to_size(i - 1)]) order_[to_size(size_++)] = seam;
      order_[to_size(size_++)] = i;
    }
  }

  [[nodiscard]] int size() const noexcept { return size_; }
  [[nodiscard]] int operator[](int i) const noexcept { return order_[to_size(i)]; }

 private:
  int side_;
  int count_ = 0;
  int size_ = 0;
  std::array<bool, max_side> kept_{};
  std::array<int, std::size_t{2} * most> order_{};
};

struct focus {
  kept_lines rows;
  kept_lines cols;

  focus(const board<>& position, std::optional<cell> last_move, meter& budget)
      : rows(position.rows()), cols(position.cols()) {
    if (position.rows() > kept_lines::most || position.cols() > kept_lines::most) {
      const int k = position.rules().k;
      int refusals = 0;
      const auto keep = [&](cell where) {
        const bool fits = rows.can_keep(where.row, k + 3) && cols.can_keep(where.col, k + 3);
        if (fits) rows.keep(where.row, k + 3);
        if (fits) cols.keep(where.col, k + 3);
        return budget.work(8 * k) && (fits || ++refusals < 100);
      };
      if (last_move) keep(*last_move);
      for_each_fork(position, [&](cell where, mark /*who*/) { keep(where); });
      for (int length = k - 1; length >= greatest(k - 2, 2) && budget.look_outside(); --length) {
        for_each_completion(position, length,
                            [&](cell where, mark /*who*/) { return keep(where); });
      }
      access::grid(position).for_each_set(
          [&](std::size_t /*plane*/, cell where) { return keep(where); });
    }
    rows.close();
    cols.close();
  }
};

}  // namespace ttt::detail
