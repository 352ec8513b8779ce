// What lets one template serve fixed and run-time sizes.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>
#include <utility>

#include "../../rules.hpp"
#include "config.hpp"
#include "messages.hpp"
#include "numbers.hpp"
#include "shape.hpp"

namespace ttt::detail {

/// Unlike `std::byte` it aliases nothing, so writing one makes the compiler reload nothing else.
enum class unaliased_byte : std::uint8_t {};

template <rules R>
inline constexpr bool is_fixed = R != dynamic;

/// The rules of a new fixed-size object, and of a run-time one that has been moved from.
template <rules R>
inline constexpr rules default_shape = is_fixed<R> ? R : tic_tac_toe;

[[noreturn]] TTT_DETAIL_NOINLINE inline void refuse_other_rules(rules fixed, rules given) {
  refuse_argument("the rules are fixed as ", name_of(fixed), ", and cannot be ",
                  name_of(checked(given)));
}

/// The rules for a new `board<R>` or `game<R>`. Throws `std::invalid_argument` if it cannot have
/// them.
template <rules R>
constexpr rules checked_for(const rules& given) {
  if constexpr (is_fixed<R>) {
    if (given != R) refuse_other_rules(R, given);
    return R;
  } else {
    return checked(given);
  }
}

/// N zeroed elements, in place. Its constructor matches `sized_buffer`'s, so that either can be a
/// member.
template <class T, std::size_t N>
class fixed_buffer {
 public:
  constexpr explicit fixed_buffer(std::size_t /*size*/) noexcept {}
  [[nodiscard]] constexpr T* data() noexcept { return items_.data(); }
  [[nodiscard]] constexpr const T* data() const noexcept { return items_.data(); }

 private:
  std::array<T, N> items_{};
};

/// Any number of zeroed elements of plain data. Up to `InPlace` of them need no heap, which is why
/// this is no `std::vector`. Moving from it leaves it empty.
template <class T, std::size_t InPlace>
class sized_buffer {
 public:
  explicit sized_buffer(std::size_t size) : size_(size) {
    zero_in_place();
    if (size > InPlace) data_ = heap_ = new T[size]();
  }

  /// Borrows another's elements, which must outlive it and are never to be changed through it.
  /// If they fit in place, they are copied instead.
  sized_buffer(const T* lent, std::size_t size) noexcept : size_(size) {
    zero_in_place();
    if (size > InPlace) {
      data_ = const_cast<T*>(lent);
    } else {
      std::memcpy(data_, lent, size * sizeof(T));
    }
  }

  sized_buffer(const sized_buffer& other) : sized_buffer(other.size_) {
    std::memcpy(data_, other.data_, size_ * sizeof(T));
  }
  sized_buffer(sized_buffer&& other) noexcept { take(other); }
  sized_buffer& operator=(const sized_buffer&) = delete;  // `moves_whole` copies, and then moves.
  sized_buffer& operator=(sized_buffer&& other) noexcept {
    if (this == &other) return *this;
    delete[] heap_;
    take(other);
    return *this;
  }
  ~sized_buffer() { delete[] heap_; }

  [[nodiscard]] std::size_t size() const noexcept { return size_; }
  [[nodiscard]] T* data() noexcept { return data_; }
  [[nodiscard]] const T* data() const noexcept { return data_; }

 private:
  /// Zeroes all of `in_place_`, used or not, since `take` copies all of it. It goes in pieces, as
  /// g++ zeroes a larger block with a string instruction that is slow to start.
  void zero_in_place() noexcept {
    constexpr std::size_t most_bytes_at_once = 64;
    constexpr std::size_t at_once = least(InPlace, most_bytes_at_once / sizeof(T));
    static_assert(InPlace % at_once == 0);
    TTT_DETAIL_UNROLL
    for (std::size_t i = 0; i < InPlace; i += at_once)
      std::memset(&in_place_[i], 0, at_once * sizeof(T));
  }

  void take(sized_buffer& other) noexcept {
    const bool was_in_place = other.data_ == other.in_place_.data();
    in_place_ = other.in_place_;
    size_ = std::exchange(other.size_, 0);
    heap_ = std::exchange(other.heap_, nullptr);
    data_ = was_in_place ? in_place_.data() : other.data_;
    other.data_ = other.in_place_.data();
  }

  std::array<T, InPlace> in_place_;
  std::size_t size_ = 0;
  T* heap_ = nullptr;           ///< Null unless it owns memory.
  T* data_ = in_place_.data();  ///< In place, on the heap, or borrowed.
};

/// Keeps the parts of a run-time `State` in step, such as its rules and its buffers. Moving from it
/// leaves a default `State` behind, which must not allocate. An assignment that runs out of memory
/// changes nothing. It first calls `try_copy_without_allocating`, if the `State` has that.
template <class State>
struct moves_whole : State {
  using State::State;
  moves_whole(const moves_whole&) = default;
  moves_whole(moves_whole&& other) noexcept : State(static_cast<State&&>(other)) {
    other.start_afresh();
  }
  moves_whole& operator=(const moves_whole& other) {
    if constexpr (requires(State & state) { state.try_copy_without_allocating(other); }) {
      if (this == &other || State::try_copy_without_allocating(other)) return *this;
    }
    State::operator=(State(other));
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

/// How a public class holds its `State`. At a fixed size it stays trivially copyable.
template <rules R, class State>
using value_of = std::conditional_t<is_fixed<R>, State, moves_whole<State>>;

}  // namespace ttt::detail
