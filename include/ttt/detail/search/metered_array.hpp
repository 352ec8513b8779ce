// The only memory that a search uses: arrays of plain data, charged to its meter.
#pragma once

#include <cstddef>
#include <cstdlib>
#include <cstring>
#include <utility>

#include "../../types.hpp"
#include "../base/config.hpp"
#include "meter.hpp"

namespace ttt::detail {

/// Zeroed bytes. They come from `calloc`, so pages that a search never touches cost it no time.
class metered_bytes {
 public:
  explicit metered_bytes(meter& budget) noexcept : meter_(budget) {}
  metered_bytes(const metered_bytes&) = delete;
  metered_bytes& operator=(const metered_bytes&) = delete;
  ~metered_bytes() {
    std::free(data_);
    meter_.return_bytes(size_);
  }

  [[nodiscard]] void* data() const noexcept { return data_; }
  [[nodiscard]] std::size_t size() const noexcept { return size_; }

  /// Grows to `size` bytes and keeps the old ones. If it cannot, it changes nothing.
  bool try_grow(std::size_t size) noexcept {
    if (size <= size_) return true;
    metered_bytes larger(meter_);
    if (!meter_.take_bytes(size)) return false;
    larger.size_ = size;
    larger.data_ = std::calloc(size, 1);
    if (larger.data_ == nullptr) return false;
    if (size_ != 0) std::memcpy(larger.data_, data_, size_);
    swap(larger);
    return true;
  }

  /// The same, but failure ends the search.
  TTT_DETAIL_NOINLINE bool grow(std::size_t size) noexcept {
    if (!meter_.spent() && try_grow(size)) return true;
    meter_.give_up();
    return false;
  }

  void swap(metered_bytes& other) noexcept {
    std::swap(data_, other.data_);
    std::swap(size_, other.size_);
  }

 private:
  meter& meter_;
  void* data_ = nullptr;
  std::size_t size_ = 0;
};

/// An array, or a stack. What does not fit is left out, and the meter is then spent.
template <class T>
class metered_array {
 public:
  explicit metered_array(meter& budget, int size = 0) noexcept : bytes_(budget) {
    if (bytes_.grow(to_size(size) * sizeof(T))) size_ = size;
  }

  [[nodiscard]] int size() const noexcept { return size_; }
  [[nodiscard]] T* begin() const noexcept { return static_cast<T*>(bytes_.data()); }
  [[nodiscard]] T* end() const noexcept { return begin() + size_; }
  T& operator[](int i) const noexcept { return begin()[i]; }
  [[nodiscard]] T& back() const noexcept { return begin()[size_ - 1]; }

  TTT_DETAIL_INLINE bool push(const T& item) noexcept {
    const bool full = to_size(size_) * sizeof(T) == bytes_.size();
    if (full && !bytes_.grow(to_size(size_ + size_ / 2 + 16) * sizeof(T))) return false;
    begin()[size_++] = item;
    return true;
  }
  void pop() noexcept { --size_; }
  void truncate(int size) noexcept { size_ = size; }

 private:
  metered_bytes bytes_;
  int size_ = 0;
};

}  // namespace ttt::detail
