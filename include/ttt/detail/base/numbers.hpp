// Small tools for integers.
#pragma once

#include <cstddef>
#include <cstdint>

#include "../../version.hpp"

namespace ttt::detail {

/// 2^64 divided by the golden ratio. It is odd, and its multiples spread evenly over all words.
inline constexpr std::uint64_t golden_step = 0x9e3779b97f4a7c15U;

/// A one-to-one scramble in which every input bit reaches every output bit. The shifts and factors
/// are those of the SplitMix64 generator.
constexpr std::uint64_t mix(std::uint64_t bits) noexcept {
  bits += golden_step;
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
  return bits ^ (bits >> 31);
}

/// `std::min` and `std::max`, under names that <windows.h> does not define as macros.
template <class T>
constexpr T least(T a, T b) noexcept {
  return b < a ? b : a;
}
template <class T>
constexpr T greatest(T a, T b) noexcept {
  return a < b ? b : a;
}

/// How many groups of `size` it takes to hold `count` things, where `count` is 1 or more.
constexpr int divide_up(int count, int size) noexcept { return (count - 1) / size + 1; }

/// An `int` that is known not to be negative, as a subscript.
constexpr std::size_t to_size(int n) noexcept { return static_cast<std::size_t>(n); }

}  // namespace ttt::detail
