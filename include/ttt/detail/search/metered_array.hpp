// The arrays and stacks of a search: plain data, charged to its meter.
#pragma once

#include <cstdint>
#include <cstring>

#include "../../types.hpp"
#include "../base/config.hpp"
#include "metered_block.hpp"

namespace ttt::detail {

/// Moves the first `bytes_used` of a block to a new one of `bytes`. If that is refused, it changes
/// nothing and spends the meter.
TTT_DETAIL_NOINLINE inline bool enlarge(metered_block& block, std::size_t bytes_used,
                                        std::uint64_t bytes) noexcept {
  meter& budget = block.budget();
  if (budget.spent()) return false;
  metered_block larger(budget, bytes);
  if (larger.empty()) {
    budget.give_up();
    return false;
  }
  if (!block.empty()) std::memcpy(larger.data(), block.data(), bytes_used);
  block.swap(larger);
  return true;
}

/// An array of zeros, or a stack. What does not fit is left out, and the meter is then spent.
template <class T>
class metered_array {
 public:
  explicit metered_array(meter& budget, int size = 0) noexcept : block_(budget, 0) {
    if (size > 0 && reserve(size)) size_ = size;
  }

  [[nodiscard]] int size() const noexcept { return size_; }
  [[nodiscard]] T* begin() const noexcept { return static_cast<T*>(block_.data()); }
  [[nodiscard]] T* end() const noexcept { return begin() + size_; }
  T& operator[](int i) const noexcept { return begin()[i]; }
  [[nodiscard]] T& back() const noexcept { return begin()[size_ - 1]; }

  /// False if there is no room.
  TTT_DETAIL_INLINE bool push(const T& item) noexcept {
    if (size_ == room_ && !reserve(size_ + size_ / 2 + least_growth)) return false;
    begin()[size_++] = item;
    return true;
  }
  void pop() noexcept { --size_; }
  void truncate(int size) noexcept { size_ = size; }

  /// Makes room for so many items in all, no fewer than it has. False if that is refused.
  bool reserve(int room) noexcept {
    const std::uint64_t bytes = std::uint64_t{sizeof(T)} * to_size(room);
    if (!enlarge(block_, sizeof(T) * to_size(size_), bytes)) return false;
    room_ = room;
    return true;
  }

 private:
  /// A stack grows by half and this many items, so that a short one is not moved again and again.
  static constexpr int least_growth = 16;

  metered_block block_;
  int size_ = 0;
  int room_ = 0;
};

}  // namespace ttt::detail
