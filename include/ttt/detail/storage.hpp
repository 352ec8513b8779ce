// What lets one template serve fixed and run-time sizes.
#pragma once

#include <array>
#include <cstddef>
#include <type_traits>
#include <utility>
#include <vector>

#include "../rules.hpp"

namespace ttt::detail {

template <rules R>
inline constexpr bool is_fixed = R != dynamic;

/// The rules of a board. Only run-time rules take storage.
template <rules R>
class shaped {
 public:
  constexpr explicit shaped(const rules& /*same*/) noexcept {}
  [[nodiscard]] static constexpr rules shape() noexcept { return R; }
};

template <>
class shaped<dynamic> {
 public:
  constexpr explicit shaped(const rules& given) noexcept : shape_(given) {}
  [[nodiscard]] constexpr const rules& shape() const noexcept { return shape_; }

 private:
  rules shape_;
};

/// The rules of a new fixed-size object, and of a run-time one that has been moved from.
template <rules R>
inline constexpr rules default_shape = is_fixed<R> ? R : tic_tac_toe;

/// Zeroed elements: N of them in place.
template <class T, std::size_t N>
class fixed_buffer {
 public:
  constexpr explicit fixed_buffer(std::size_t /*size*/) noexcept {}
  [[nodiscard]] constexpr T* data() noexcept { return items_.data(); }
  [[nodiscard]] constexpr const T* data() const noexcept { return items_.data(); }
  friend constexpr bool operator==(const fixed_buffer&, const fixed_buffer&) = default;

 private:
  std::array<T, N> items_{};
};

/// Zeroed elements: in place up to N of them, and on the heap beyond that.
template <class T, std::size_t N>
class sized_buffer {
 public:
  explicit sized_buffer(std::size_t size) : heap_(size > N ? size : 0, T{}) {}
  [[nodiscard]] T* data() noexcept { return heap_.empty() ? local_.data() : heap_.data(); }
  [[nodiscard]] const T* data() const noexcept {
    return heap_.empty() ? local_.data() : heap_.data();
  }
  friend bool operator==(const sized_buffer&, const sized_buffer&) = default;

 private:
  std::vector<T> heap_;
  std::array<T, N> local_{};
};

/// Keeps the parts of a heap-backed `State` in step. A move leaves a default `State` behind, which
/// must not allocate, and an assignment that runs out of memory changes nothing.
template <class State>
struct moves_whole : State {
  using State::State;
  moves_whole(const moves_whole&) = default;
  moves_whole(moves_whole&& other) noexcept : State(std::exchange<State>(other, State())) {}
  moves_whole& operator=(const moves_whole& other) {
    *this = moves_whole(other);
    return *this;
  }
  moves_whole& operator=(moves_whole&& other) noexcept {
    State::operator=(std::exchange<State>(other, State()));
    return *this;
  }
  ~moves_whole() = default;
};

/// `State` as it is for a fixed size, where it stays trivially copyable.
template <rules R, class State>
using value_of = std::conditional_t<is_fixed<R>, State, moves_whole<State>>;

}  // namespace ttt::detail
