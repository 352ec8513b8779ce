// The sum of what all free cells are to one player.
#pragma once

#include <array>
#include <cstddef>

#include "appraisal_book.hpp"
#include "taste.hpp"

namespace ttt::detail {

class tally {
 public:
  /// Whether it is this player's turn.
  enum turn { to_move, waiting };

  void add(const appraisal& value) noexcept { count_in(value, 1); }
  void remove(const appraisal& value) noexcept { count_in(value, -1); }

  /// How many cells have this combination.
  [[nodiscard]] int count(combination kind) const noexcept {
    return counts_[static_cast<std::size_t>(kind)];
  }

  /// The cells' weights (weights.hpp).
  [[nodiscard]] int worth_of_cells(turn now) const noexcept {
    return now == to_move ? own_ : opposing_;
  }

  /// The weights for having each combination at all, on however many cells.
  [[nodiscard]] int worth_of_combinations(taste::role whose, turn now) const noexcept {
    int sum = 0;
    for (std::size_t kind = 0; kind < combination_count; ++kind) {
      const taste::weights& row = taste::of_having[kind][whose];
      sum += least(counts_[kind], 1) * (now == to_move ? row.own : row.opposing);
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
