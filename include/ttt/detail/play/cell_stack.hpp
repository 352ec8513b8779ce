// A stack of cells. Each is packed in one integer, with its column in the low bits.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <utility>

#include "../../rules.hpp"
#include "../base/bits.hpp"
#include "../base/config.hpp"
#include "../base/storage.hpp"

namespace ttt::detail {

template <class Packed>
TTT_DETAIL_INLINE constexpr Packed pack_cell(cell where, int col_bits) noexcept {
  return static_cast<Packed>(where.row << col_bits | where.col);
}

TTT_DETAIL_INLINE constexpr cell unpack_cell(std::uint32_t packed, int col_bits) noexcept {
  return {static_cast<int>(packed >> col_bits), static_cast<int>(packed & ~(~0U << col_bits))};
}

/// A fixed size has room in place for every cell of the board.
template <rules R>
class cell_stack {
 public:
  constexpr explicit cell_stack(const rules& /*same*/) noexcept {}

  [[nodiscard]] constexpr std::size_t size() const noexcept { return size_; }
  [[nodiscard]] constexpr cell operator[](std::size_t i) const noexcept {
    return unpack_cell(cells_[i], col_bits);
  }

  TTT_DETAIL_INLINE constexpr void push(cell where) noexcept {
    cells_[size_++] = pack_cell<packed_cell>(where, col_bits);
  }
  constexpr void pop() noexcept { --size_; }

 private:
  static constexpr int col_bits = bits_for(R.cols);
  using packed_cell = uint_for<bits_for(R.rows) + col_bits>;

  std::uint32_t size_ = 0;
  std::array<packed_cell, to_size(cell_count(R))> cells_{};
};

/// A run-time size of up to `cells_in_place` cells has room in place too. A cell of such a board
/// fits a byte, which keeps more games in the cache. A larger board's stack grows on the heap.
template <>
class cell_stack<dynamic> {
 public:
  static constexpr int cells_in_place = 64;

  explicit cell_stack(const rules& given)
      : is_in_place_(cell_count(given) <= cells_in_place),
        col_bits_(static_cast<std::uint8_t>(bits_for(given.cols))) {}

  [[nodiscard]] std::size_t size() const noexcept { return size_; }
  [[nodiscard]] cell operator[](std::size_t i) const noexcept {
    if (is_in_place_) return unpack_cell(static_cast<std::uint32_t>(in_place_[i]), col_bits_);
    return unpack_cell(on_heap_.data()[i], most_col_bits);
  }

  /// If memory runs out, nothing changes.
  TTT_DETAIL_INLINE void push(cell where) {
    if (is_in_place_) return push_in_place(where);
    if (size_ == on_heap_.size()) [[unlikely]]
      grow();
    on_heap_.data()[size_++] = pack_cell<std::uint32_t>(where, most_col_bits);
  }
  /// The same, on a board that is known to have at most `cells_in_place` cells.
  TTT_DETAIL_INLINE void push_in_place(cell where) noexcept {
    in_place_[size_++] = pack_cell<unaliased_byte>(where, col_bits_);
  }
  void pop() noexcept { --size_; }

  /// Takes the cells of another stack for the same board. False if that would need more memory.
  bool try_copy_without_allocating(const cell_stack& other) noexcept {
    if (is_in_place_) {
      in_place_ = other.in_place_;
    } else if (other.size() <= on_heap_.size()) {
      std::memcpy(on_heap_.data(), other.on_heap_.data(), other.size() * sizeof(std::uint32_t));
    } else {
      return false;
    }
    size_ = other.size_;
    return true;
  }

 private:
  static constexpr int most_col_bits = bits_for(max_side);

  TTT_DETAIL_NOINLINE void grow() {
    constexpr std::size_t first_room = 128;  // Most games need no second allocation.
    sized_buffer<std::uint32_t, 1> larger(2 * size() + first_room);
    std::memcpy(larger.data(), on_heap_.data(), size() * sizeof(std::uint32_t));
    on_heap_ = std::move(larger);
  }

  std::uint32_t size_ = 0;
  bool is_in_place_;
  std::uint8_t col_bits_;  ///< Of a cell in place.
  std::array<unaliased_byte, cells_in_place> in_place_{};
  sized_buffer<std::uint32_t, 1> on_heap_{0};
};

template <rules R>
constexpr bool operator==(const cell_stack<R>& a, const cell_stack<R>& b) noexcept {
  bool same = a.size() == b.size();
  for (std::size_t i = 0; same && i < a.size(); ++i) same = a[i] == b[i];
  return same;
}

}  // namespace ttt::detail
