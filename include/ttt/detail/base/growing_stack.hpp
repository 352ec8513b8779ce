// A stack that starts in place and moves to the heap, if a budget allows. Unlike
// `std::vector`, it is `constexpr` under g++ 11.
#pragma once

#include <array>
#include <cstddef>

#include "numbers.hpp"

namespace ttt::detail {

/// A `Budget` has `take_bytes(count)`, which may refuse, and `return_bytes(count)`.
template <class T, std::size_t InPlace, class Budget>
class growing_stack {
 public:
  constexpr explicit growing_stack(const Budget& budget) noexcept : budget_(budget) {}
  growing_stack(const growing_stack&) = delete;
  growing_stack& operator=(const growing_stack&) = delete;
  constexpr ~growing_stack() { release(); }

  [[nodiscard]] constexpr std::size_t size() const noexcept { return size_; }
  [[nodiscard]] constexpr const T* begin() const noexcept {
    return heap_ != nullptr ? heap_ : in_place_.data();
  }
  [[nodiscard]] constexpr const T* end() const noexcept { return begin() + size_; }
  [[nodiscard]] constexpr T& operator[](std::size_t i) noexcept { return data()[i]; }
  [[nodiscard]] constexpr T& top() noexcept { return data()[size_ - 1]; }

  /// False, with nothing changed, if the budget refuses the memory.
  [[nodiscard]] constexpr bool push(const T& item) {
    if (size_ == room_ && !grow()) return false;
    data()[size_++] = item;
    return true;
  }
  constexpr void pop() noexcept { --size_; }
  constexpr void clear() noexcept { size_ = 0; }

 private:
  constexpr T* data() noexcept { return heap_ != nullptr ? heap_ : in_place_.data(); }

  constexpr bool grow() {
    const std::size_t room = 2 * room_;
    if (!budget_.take_bytes(room * sizeof(T))) return false;
    T* const larger = new T[room];
    for (std::size_t i = 0; i < size_; ++i) larger[i] = data()[i];
    release();
    heap_ = larger;
    room_ = room;
    return true;
  }

  constexpr void release() noexcept {
    if (heap_ == nullptr) return;
    delete[] heap_;
    budget_.return_bytes(room_ * sizeof(T));
  }

  const Budget& budget_;
  std::array<T, InPlace> in_place_{};
  T* heap_ = nullptr;
  std::size_t room_ = InPlace;
  std::size_t size_ = 0;
};

}  // namespace ttt::detail
