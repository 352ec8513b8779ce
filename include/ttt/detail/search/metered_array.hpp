// The only memory that a search uses: arrays of plain data, charged to its meter.
#pragma once

#include <cstdlib>
#include <cstring>

#include "../../types.hpp"
#include "../base/config.hpp"
#include "meter.hpp"

namespace ttt::detail {

/// An array of zeros, or a stack. What does not fit is left out, and the meter is then spent.
/// Its memory comes from `calloc`, so pages that a search never touches cost it no time.
template <class T>
class metered_array {
 public:
  explicit metered_array(meter& budget, int size = 0) noexcept : meter_(budget) {
    if (size > 0 && reserve(size)) size_ = size;
  }
  metered_array(const metered_array&) = delete;
  metered_array& operator=(const metered_array&) = delete;
  ~metered_array() { take(nullptr, 0); }

  [[nodiscard]] int size() const noexcept { return size_; }
  [[nodiscard]] T* begin() const noexcept { return items_; }
  [[nodiscard]] T* end() const noexcept { return items_ + size_; }
  T& operator[](int i) const noexcept { return items_[i]; }
  [[nodiscard]] T& back() const noexcept { return items_[size_ - 1]; }

  TTT_DETAIL_INLINE bool push(const T& item) noexcept {
    if (size_ == room_ && !reserve(size_ + size_ / 2 + 16)) return false;
    items_[size_++] = item;
    return true;
  }
  void pop() noexcept { --size_; }
  void truncate(int size) noexcept { size_ = size; }

  /// Changes to `size` items, which `fill(T*)` sets from the old ones. If there is no room for both
  /// it changes nothing, and the search may go on.
  template <class Fill>
  bool try_replace(int size, Fill fill) noexcept {
    if (!meter_.take_bytes(std::uint64_t{sizeof(T)} * to_size(size))) return false;
    T* const fresh = static_cast<T*>(std::calloc(to_size(size), sizeof(T)));
    if (fresh == nullptr) {
      meter_.return_bytes(to_size(size) * sizeof(T));
      return false;
    }
    fill(fresh);
    take(fresh, size);
    return true;
  }

 private:
  TTT_DETAIL_NOINLINE bool reserve(int room) noexcept {
    const int size = size_;
    const auto copy = [&](T* fresh) {
      if (size > 0) std::memcpy(fresh, items_, to_size(size) * sizeof(T));
    };
    if (meter_.spent() || !try_replace(room, copy)) meter_.give_up();
    size_ = size;
    return room_ == room;
  }

  void take(T* items, int size) noexcept {
    std::free(items_);
    meter_.return_bytes(to_size(room_) * sizeof(T));
    items_ = items;
    size_ = room_ = size;
  }

  meter& meter_;
  T* items_ = nullptr;
  int size_ = 0;
  int room_ = 0;
};

}  // namespace ttt::detail
