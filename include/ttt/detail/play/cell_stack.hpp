// A stack of cells, packed as tightly as the size allows.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>
#include <utility>

#include "../../rules.hpp"
#include "../base/bits.hpp"
#include "../base/config.hpp"
#include "../base/storage.hpp"

namespace ttt::detail {

/// A fixed size has room in place for every cell of the board, and so has a run-time size of up to
/// `cells_in_place` cells. A larger one grows on the heap, and if that fails, `push` changes
/// nothing.
template <rules R>
class cell_stack {
 public:
  static constexpr int cells_in_place = 64;

  /// The rules need not have been checked yet, so their count of cells may be too large for `int`.
  constexpr explicit cell_stack(const rules& given)
      : cells_(std::int64_t{given.rows} * given.cols <= cells_in_place ? cells_in_place : 0) {}

  [[nodiscard]] constexpr std::size_t size() const noexcept { return size_; }

  [[nodiscard]] constexpr cell operator[](std::size_t i) const noexcept {
    const auto packed = static_cast<int>(cells_.data()[i]);
    return {packed >> col_bits, packed & ((1 << col_bits) - 1)};
  }

  TTT_DETAIL_INLINE constexpr void push(cell where) {
    if constexpr (!is_fixed<R>) {
      if (size_ == cells_.size()) [[unlikely]]
        grow();
    }
    push_with_room(where);
  }
  /// The same, where there is known to be room.
  TTT_DETAIL_INLINE constexpr void push_with_room(cell where) noexcept {
    cells_.data()[size_++] = static_cast<packed_cell>(where.row << col_bits | where.col);
  }
  constexpr void pop() noexcept { --size_; }

  friend constexpr bool operator==(const cell_stack& a, const cell_stack& b) noexcept {
    bool same = a.size_ == b.size_;
    for (std::size_t i = 0; same && i < a.size_; ++i) same = a[i] == b[i];
    return same;
  }

 private:
  // A cell is packed as its row, and below that its column.
  static constexpr int col_bits = bits_for(is_fixed<R> ? R.cols : max_side);
  using packed_cell = uint_for<bits_for(is_fixed<R> ? R.rows : max_side) + col_bits>;
  using buffer = std::conditional_t<is_fixed<R>, fixed_buffer<packed_cell, to_size(cell_count(R))>,
                                    sized_buffer<packed_cell, cells_in_place>>;

  TTT_DETAIL_NOINLINE void grow() {
    constexpr std::size_t first_room = 128;  // Most games need no second allocation.
    buffer larger(2 * size() + first_room);
    std::memcpy(larger.data(), cells_.data(), size() * sizeof(packed_cell));
    cells_ = std::move(larger);
  }

  std::uint32_t size_ = 0;
  buffer cells_;
};

}  // namespace ttt::detail
