// Small tools for words of bits.
#pragma once

#include <bit>
#include <cstdint>
#include <type_traits>

#include "config.hpp"

namespace ttt::detail {

/// The narrowest unsigned type with that many bits, up to 64.
template <int Bits>
using uint_for = std::conditional_t<
    Bits <= 8, std::uint8_t,
    std::conditional_t<Bits <= 16, std::uint16_t,
                       std::conditional_t<Bits <= 32, std::uint32_t, std::uint64_t>>>;

constexpr std::uint64_t bit(int position) noexcept { return std::uint64_t{1} << position; }

/// The lowest `count` bits, for a count from 0 to 64.
constexpr std::uint64_t low_bits(int count) noexcept {
  return count >= 64 ? ~std::uint64_t{0} : bit(count) - 1;
}

template <class Word>
inline constexpr int lane_bits = std::is_same_v<Word, TTT_DETAIL_WIDEST_WORD> ? 8 * sizeof(Word)
                                                                              : 64;

/// Shifts a word, or lanes of several, by any amount from 0 up.
template <class Word>
TTT_DETAIL_INLINE constexpr Word shifted_up(const Word& word, int n) noexcept {
  return n < lane_bits<Word> ? word << static_cast<unsigned>(n) : Word{};
}
template <class Word>
TTT_DETAIL_INLINE constexpr Word shifted_down(const Word& word, int n) noexcept {
  return n < lane_bits<Word> ? word >> static_cast<unsigned>(n) : Word{};
}

/// How many bits it takes to tell `count` things apart.
constexpr int bits_for(int count) noexcept {
  return 32 - std::countl_zero(static_cast<std::uint32_t>(count - 1));
}

/// Unlike `std::popcount`, this never becomes a library call on a baseline x86-64.
constexpr int count_bits(std::uint64_t word) noexcept {
  word -= (word >> 1) & 0x5555555555555555U;
  word = (word & 0x3333333333333333U) + ((word >> 2) & 0x3333333333333333U);
  word = (word + (word >> 4)) & 0x0f0f0f0f0f0f0f0fU;
  return static_cast<int>((word * 0x0101010101010101U) >> 56);
}

/// The position of the set bit that has `n` set bits below it.
constexpr int nth_bit(std::uint64_t word, int n) noexcept {
  for (; n > 0; --n) word &= word - 1;
  return std::countr_zero(word);
}

}  // namespace ttt::detail
