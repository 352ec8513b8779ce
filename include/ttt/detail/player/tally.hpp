// The sum of what all free cells are to one player.
#pragma once

#include <array>
#include <cstddef>

#include "appraisal_book.hpp"
#include "taste.hpp"

namespace ttt::detail {

class tally {
 public:
  void add(const appraisal& value) noexcept { count_in(value, 1); }
  void remove(const appraisal& value) noexcept { count_in(value, -1); }

  /// How many cells have this combination.
  [[nodiscard]] int count(combination kind) const noexcept {
    return counts_[static_cast<std::size_t>(kind)];
  }

  /// The cells' weights (weights.hpp), if that player is to move or if the other is.
  [[nodiscard]] int worth_of_cells(bool is_to_move) const noexcept {
    return is_to_move ? own_ : opposing_;
  }

  /// Likewise, the weights for having each combination at all.
  [[nodiscard]] int worth_of_having(taste::role whose, bool is_to_move) const noexcept {
    int sum = 0;
    for (std::size_t kind = 0; kind < combination_count; ++kind) {
      const taste::weights& row = taste::of_having[kind][whose];
      sum += least(counts_[kind], 1) * (is_to_move ? row.own : row.opposing);
    }
    return sum;
  }

 private:
  void count_in(const appraisal& value, int sign) noexcept {
    own_ += sign * value.counts_for.own;
    opposing_ += sign * value.counts_for.opposing;
    counts_[static_cast<std::size_t>(value.makes)] += sign;
  }

  int own_ = 0;
  int opposing_ = 0;
  std::array<int, combination_count> counts_{};
};

}  // namespace ttt::detail
