// Small tools for integers.
#pragma once

#include <cstddef>
#include <cstdint>

#include "../../version.hpp"

namespace ttt::detail {

/// A one-to-one scramble in which every input bit reaches every output bit (SplitMix64's).
constexpr std::uint64_t mix(std::uint64_t bits) noexcept {
  bits += 0x9e3779b97f4a7c15U;
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
  return bits ^ (bits >> 31);
}

/// `std::min` and `std::max`. Leaving out <algorithm> takes a tenth off a user's compile time.
template <class T>
constexpr T least(T a, T b) noexcept {
  return b < a ? b : a;
}
template <class T>
constexpr T greatest(T a, T b) noexcept {
  return a < b ? b : a;
}

/// An `int` that is known not to be negative, as a subscript.
constexpr std::size_t to_size(int n) noexcept { return static_cast<std::size_t>(n); }

}  // namespace ttt::detail
