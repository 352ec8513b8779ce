// Two words side by side, one for each plane of a grid, so that one pass checks both.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "../base/config.hpp"

namespace ttt::detail {

/// The stored form, whose layout no flag changes. Its operators are the plain C++ path.
struct alignas(16) word_pair {
  std::array<std::uint64_t, 2> word{};

  constexpr std::uint64_t operator[](int plane) const noexcept { return word[plane != 0 ? 1 : 0]; }

  friend constexpr word_pair operator&(const word_pair& a, const word_pair& b) noexcept {
    return {{a[0] & b[0], a[1] & b[1]}};
  }
  friend constexpr word_pair operator|(const word_pair& a, const word_pair& b) noexcept {
    return {{a[0] | b[0], a[1] | b[1]}};
  }
  constexpr word_pair operator~() const noexcept { return {{~word[0], ~word[1]}}; }
  constexpr word_pair operator<<(std::uint64_t n) const noexcept {
    return {{word[0] << n, word[1] << n}};
  }
  constexpr word_pair operator>>(std::uint64_t n) const noexcept {
    return {{word[0] >> n, word[1] >> n}};
  }
  friend constexpr bool operator==(const word_pair& a, const word_pair& b) noexcept {
    return a[0] == b[0] && a[1] == b[1];
  }
};

/// The same two words in one SSE2, NEON or WebAssembly register, where there is one.
#ifdef TTT_DETAIL_VECTORS
using fast_lanes = std::uint64_t __attribute__((vector_size(16)));
#else
using fast_lanes = word_pair;
#endif

/// The one place that turns stored words into lanes. Its argument is a name, because g++ 11
/// miscompiles `std::bit_cast` of an expression such as `(c ? a : b)[i]`.
template <class Lanes>
TTT_DETAIL_INLINE constexpr Lanes load(const word_pair& stored) noexcept {
  return std::bit_cast<Lanes>(stored);
}

/// Which of the two planes hold something: bit 0 for the first, bit 1 for the second.
using plane_set = unsigned;

template <class Lanes>
TTT_DETAIL_INLINE constexpr plane_set nonzero_planes(const Lanes& lanes) noexcept {
  return (lanes[0] != 0 ? 1U : 0U) | (lanes[1] != 0 ? 2U : 0U);
}

}  // namespace ttt::detail
