// The cells of a field that are worth a move, as indexes: each once, in the order that they came.
#pragma once

#include "../search/metered_array.hpp"

namespace ttt::detail {

class nearby_list {
 public:
  /// If the meter is spent afterwards, the list must not be used.
  nearby_list(int index_count, meter& budget) noexcept
      : cells_(budget, index_count), may_join_(budget, index_count) {}

  [[nodiscard]] int size() const noexcept { return size_; }
  [[nodiscard]] int operator[](int i) const noexcept { return cells_[i]; }

  /// At first no index may join the list. Some must stay out, as a field's walls do.
  void allow(int at) noexcept { may_join_[at] = true; }

  /// Does nothing if it is listed already, or not allowed. The processor cannot foresee that, so
  /// there is no branch: it is written after the last cell, and is kept there only if it is new.
  void add(int at) noexcept {
    cells_[size_] = at;
    size_ += may_join_[at] ? 1 : 0;
    may_join_[at] = false;
  }

  /// Takes out the latest, until so many are left.
  void truncate(int size) noexcept {
    while (size_ > size) may_join_[cells_[--size_]] = true;
  }

 private:
  metered_array<int> cells_;
  metered_array<bool> may_join_;  ///< By index.
  int size_ = 0;
};

}  // namespace ttt::detail
