// What lets one template serve fixed and run-time sizes.
#pragma once

#include <array>
#include <cstddef>
#include <cstring>
#include <type_traits>
#include <utility>

#include "../../rules.hpp"
#include "config.hpp"
#include "messages.hpp"
#include "shape.hpp"

namespace ttt::detail {

template <rules R>
inline constexpr bool is_fixed = R != dynamic;

/// The rules of a new fixed-size object, and of a run-time one that has been moved from.
template <rules R>
inline constexpr rules default_shape = is_fixed<R> ? R : tic_tac_toe;

/// The rules for a new `board<R>` or `game<R>`, if it can have them.
template <rules R>
constexpr rules checked_for(const rules& given) {
  if constexpr (!is_fixed<R>) return checked(given);
  if (given != R) {
    refuse_argument("the rules are fixed as ", name_of(R), ", and cannot be ",
                    name_of(checked(given)));
  }
  return R;
}

/// Zeroed elements: N of them in place.
template <class T, std::size_t N>
class fixed_buffer {
 public:
  constexpr explicit fixed_buffer(std::size_t /*size*/) noexcept {}
  [[nodiscard]] constexpr T* data() noexcept { return items_.data(); }
  [[nodiscard]] constexpr const T* data() const noexcept { return items_.data(); }

 private:
  std::array<T, N> items_{};
};

/// Zeroed plain data: in place up to N elements, and on the heap beyond that. A move leaves it
/// empty. It costs users a fraction of what `std::vector` does to compile.
template <class T, std::size_t N>
class sized_buffer {
 public:
  explicit sized_buffer(std::size_t size = 0)
      : size_(size), heap_(size > N ? new T[size]() : nullptr), data_(size > N ? heap_ : local_) {}

  /// Stands for another's elements, which must outlive it and are never to be changed through it.
  /// A few are copied instead.
  sized_buffer(const T* lent, std::size_t size) noexcept : size_(size) {
    if (size <= N) std::memcpy(local_, lent, size * sizeof(T));
    if (size > N) data_ = const_cast<T*>(lent);
  }
  sized_buffer(const sized_buffer& other) : sized_buffer(other.size_) {
    std::memcpy(data_, other.data_, size_ * sizeof(T));
  }
  sized_buffer(sized_buffer&& other) noexcept { take(other); }
  sized_buffer& operator=(const sized_buffer&) = delete;  // `moves_whole` copies, and then moves.
  sized_buffer& operator=(sized_buffer&& other) noexcept {
    delete[] heap_;
    take(other);
    return *this;
  }
  ~sized_buffer() { delete[] heap_; }

  [[nodiscard]] std::size_t size() const noexcept { return size_; }
  [[nodiscard]] T* data() noexcept { return data_; }
  [[nodiscard]] const T* data() const noexcept { return data_; }

 private:
  void take(sized_buffer& other) noexcept {
    std::memcpy(local_, other.local_, sizeof local_);
    size_ = std::exchange(other.size_, 0);
    heap_ = std::exchange(other.heap_, nullptr);
    data_ = other.data_ == other.local_ ? local_ : other.data_;
    other.data_ = other.local_;
  }

  T local_[N]{};  // NOLINT(*-c-arrays)
  std::size_t size_ = 0;
  T* heap_ = nullptr;
  T* data_ = local_;
};

/// Keeps the parts of a heap-backed `State` in step. A move leaves a default `State` behind, which
/// must not allocate, and an assignment that runs out of memory changes nothing.
template <class State>
struct moves_whole : State {
  using State::State;
  moves_whole(const moves_whole&) = default;
  moves_whole(moves_whole&& other) noexcept : State(static_cast<State&&>(other)) {
    other.start_afresh();
  }
  moves_whole& operator=(const moves_whole& other) {
    *this = moves_whole(other);
    return *this;
  }
  moves_whole& operator=(moves_whole&& other) noexcept {
    if (this == &other) return *this;
    State::operator=(static_cast<State&&>(other));
    other.start_afresh();
    return *this;
  }
  ~moves_whole() = default;

 private:
  void start_afresh() noexcept { State::operator=(State()); }
};

/// `State` as it is for a fixed size, where it stays trivially copyable.
template <rules R, class State>
using value_of = std::conditional_t<is_fixed<R>, State, moves_whole<State>>;

}  // namespace ttt::detail
