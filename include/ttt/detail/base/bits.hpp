// Small tools for words of bits. A word has 64, and bit 0 is the lowest.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <type_traits>

#include "config.hpp"

namespace ttt::detail {

inline constexpr int word_bits = 64;

/// The narrowest unsigned type with that many bits, up to 64.
template <int Bits>
using uint_for = std::conditional_t<
    Bits <= 8, std::uint8_t,
    std::conditional_t<Bits <= 16, std::uint16_t,
                       std::conditional_t<Bits <= 32, std::uint32_t, std::uint64_t>>>;

constexpr std::uint64_t bit(int position) noexcept { return std::uint64_t{1} << position; }

constexpr bool has_bit(std::uint64_t word, int position) noexcept {
  return (word >> position & 1U) != 0;
}

/// The lowest `count` bits, for any count from 0 up.
constexpr std::uint64_t low_bits(int count) noexcept {
  return count >= word_bits ? ~std::uint64_t{0} : bit(count) - 1;
}

/// The bits from 0 to `position`, that one included.
constexpr std::uint64_t bits_up_to(int position) noexcept {
  return ~std::uint64_t{0} >> (word_bits - 1 - position);
}

// The positions of the lowest and the highest set bit, in a word that is not zero.
constexpr int lowest_bit(std::uint64_t word) noexcept { return std::countr_zero(word); }
constexpr int highest_bit(std::uint64_t word) noexcept {
  return word_bits - 1 - std::countl_zero(word);
}

template <class Word>
constexpr Word without_lowest_bit(Word word) noexcept {
  return word & (word - 1);
}

/// A `Word` may be an integer, or a SIMD vector of 64-bit words that each shift alone. This is how
/// many bits shift together.
template <class Word>
inline constexpr int shifted_width = std::is_same_v<Word, TTT_DETAIL_WIDEST_WORD> ? 8 * sizeof(Word)
                                                                                  : word_bits;

/// As `<<` and `>>`, but shifting by the width or more gives zero.
template <class Word>
TTT_DETAIL_INLINE constexpr Word shifted_up(const Word& word, int n) noexcept {
  return n < shifted_width<Word> ? word << static_cast<unsigned>(n) : Word{};
}
template <class Word>
TTT_DETAIL_INLINE constexpr Word shifted_down(const Word& word, int n) noexcept {
  return n < shifted_width<Word> ? word >> static_cast<unsigned>(n) : Word{};
}

/// How many bits it takes to tell `count` things apart: the logarithm of `count`, rounded up.
constexpr int bits_for(int count) noexcept {
  return 32 - std::countl_zero(static_cast<std::uint32_t>(count - 1));
}

/// Cut a word into blocks of 2 bits, or 4, 8, 16, 32 or 64. These are the low half of each block.
inline constexpr std::array<std::uint64_t, 6> low_halves{0x5555555555555555U, 0x3333333333333333U,
                                                         0x0f0f0f0f0f0f0f0fU, 0x00ff00ff00ff00ffU,
                                                         0x0000ffff0000ffffU, 0x00000000ffffffffU};

/// Unlike `std::popcount`, this never becomes a library call on a baseline x86-64. It counts the
/// bits of each 2, each 4 and each 8, and then a multiplication adds all the bytes in the top one.
constexpr int count_bits(std::uint64_t word) noexcept {
  word -= (word >> 1) & 0x5555555555555555U;
  word = (word & 0x3333333333333333U) + ((word >> 2) & 0x3333333333333333U);
  word = (word + (word >> 4)) & 0x0f0f0f0f0f0f0f0fU;
  return static_cast<int>((word * 0x0101010101010101U) >> 56);
}

/// The position of the set bit that has `n` set bits below it.
constexpr int nth_bit(std::uint64_t word, int n) noexcept {
  for (; n > 0; --n) word = without_lowest_bit(word);
  return lowest_bit(word);
}

}  // namespace ttt::detail
