// A stack of cells, packed as tightly as the size allows.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "../rules.hpp"
#include "bits.hpp"
#include "config.hpp"

namespace ttt::detail {

/// For a fixed size: room in place for every cell of the board.
template <rules R>
class cell_stack {
 public:
  [[nodiscard]] constexpr std::size_t size() const noexcept { return size_; }
  [[nodiscard]] constexpr cell operator[](std::size_t i) const noexcept {
    const auto packed = static_cast<int>(cells_[i]);
    return {packed >> col_bits, packed & ((1 << col_bits) - 1)};
  }
  constexpr void push(cell where) noexcept {
    cells_[size_++] = static_cast<packed_cell>(where.row << col_bits | where.col);
  }
  constexpr void pop() noexcept { cells_[--size_] = 0; }
  friend constexpr bool operator==(const cell_stack&, const cell_stack&) = default;

 private:
  static constexpr int col_bits = bits_for(R.cols);
  using packed_cell = uint_for<bits_for(R.rows) + col_bits>;

  std::uint32_t size_ = 0;
  std::array<packed_cell, to_size(cell_count(R))> cells_{};
};

/// For a run-time size: it grows on the heap, and a `push` that cannot changes nothing.
template <>
class cell_stack<dynamic> {
 public:
  [[nodiscard]] std::size_t size() const noexcept { return cells_.size(); }
  [[nodiscard]] cell operator[](std::size_t i) const noexcept {
    return {cells_[i] >> 16, cells_[i] & 0xffff};
  }
  TTT_DETAIL_INLINE void push(cell where) {
    if (cells_.size() == cells_.capacity()) grow();
    cells_.push_back(where.row << 16 | where.col);
  }
  void pop() noexcept { cells_.pop_back(); }
  friend bool operator==(const cell_stack&, const cell_stack&) = default;

 private:
  TTT_DETAIL_NOINLINE void grow() { cells_.reserve(2 * cells_.size() + 128); }

  std::vector<std::int32_t> cells_;
};

}  // namespace ttt::detail
