// Exactly uniform choices from any standard random engine, without the cost of including <random>.
//
// Every call that passes an engine on is qualified, or a function beside the engine could take it.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "../../rules.hpp"
#include "bits.hpp"
#include "config.hpp"

namespace ttt::detail {

/// 32 uniform bits, whatever the engine's range. They are the high bits of each draw, and the first
/// draw's come first, because a linear congruential engine's low bits hardly vary.
template <class Rng>
TTT_DETAIL_INLINE constexpr std::uint32_t random_word(Rng& rng) {
  constexpr std::uint64_t lowest = (Rng::min)();
  constexpr std::uint64_t span = (Rng::max)() - lowest;
  constexpr bool whole_bits = (span & (span + 1)) == 0;
  // Where the range is no power of two, taking fewer bits from each draw wastes fewer draws.
  constexpr int width = 64 - std::countl_zero(span);
  constexpr int usable = whole_bits ? least(width, 32) : width > 20 ? 16 : width - 1;
  constexpr std::uint64_t draws_a_digit = whole_bits ? bit(width - usable) : (span + 1) >> usable;
  std::uint64_t word = 0;
  int have = 0;
  while (have < 32) {
    const std::uint64_t digit = (rng() - lowest) / draws_a_digit;
    if (digit > low_bits(usable)) continue;
    word = word << usable | digit;
    have += usable;
  }
  return static_cast<std::uint32_t>(word >> (have - 32));
}

/// Whether an engine may have so few states that some cells would be guessed more than others.
template <class Rng>
inline constexpr bool is_narrow = std::uint64_t{(Rng::max)()} - (Rng::min)() < bit(20);

/// A word `w` for which `w * n >> 32` is uniform below `n` (Lemire's method).
template <class Rng>
TTT_DETAIL_INLINE constexpr std::uint64_t fair_word(Rng& rng, int n) {
  const auto bound = static_cast<std::uint32_t>(n);
  for (;;) {
    const std::uint32_t word = detail::random_word(rng);
    const std::uint32_t rest = word * bound;
    if (rest >= bound) [[likely]]
      return word;
    if (rest >= (0U - bound) % bound) return word;
  }
}

/// Scaling a fair word by one factor of its bound after another gives independent uniform digits.
constexpr int next_digit(std::uint64_t& word, int base) noexcept {
  word = (word & low_bits(32)) * static_cast<unsigned>(base);
  return static_cast<int>(word >> 32);
}

template <class Rng>
TTT_DETAIL_INLINE constexpr int random_below(Rng& rng, int n) {
  std::uint64_t word = detail::fair_word(rng, n);
  return next_digit(word, n);
}

constexpr cell next_cell(std::uint64_t& word, const rules& shape) noexcept {
  return {next_digit(word, shape.rows), next_digit(word, shape.cols)};
}

/// The set bits of a byte: how many, and their positions, a nibble each.
struct bit_list {
  std::uint32_t count = 0;
  std::uint32_t positions = 0;
};

template <std::size_t Size>
inline constexpr auto bit_lists = [] {
  std::array<bit_list, Size> lists{};
  for (std::uint32_t byte = 1; byte < Size; ++byte) {
    const bit_list& rest = lists[byte & (byte - 1)];
    lists[byte] = {rest.count + 1,
                   rest.positions << 4 | static_cast<unsigned>(std::countr_zero(byte))};
  }
  return lists;
}();

/// The position of a uniformly chosen set bit, in a word of `Width` bits that is not zero.
template <int Width, class Rng>
TTT_DETAIL_INLINE constexpr int random_bit(std::uint64_t word, Rng& rng) {
  if constexpr (Width > 16) {
    return nth_bit(word, detail::random_below(rng, count_bits(word)));
  } else {  // With no branch: one misprediction costs as much as a move on 3x3.
    constexpr std::size_t size = 1U << least(Width, 8);
    const bit_list low = bit_lists<size>[word & 0xffU];
    const bit_list high = bit_lists<size>[word >> 8 & 0xffU];
    const std::uint64_t both = low.positions | std::uint64_t{high.positions | 0x88888888U}
                                                   << 4 * low.count;
    return static_cast<int>(
        both >> 4 * detail::random_below(rng, static_cast<int>(low.count + high.count)) & 0xfU);
  }
}

/// A small engine for the library's own use (SplitMix64).
class split_mix {
 public:
  using result_type = std::uint64_t;
  constexpr explicit split_mix(std::uint64_t seed) noexcept : state_(mix(seed)) {}
  static constexpr result_type(min)() noexcept { return 0; }
  static constexpr result_type(max)() noexcept { return ~result_type{0}; }
  constexpr result_type operator()() noexcept { return mix(state_ += 0x9e3779b97f4a7c15U); }

 private:
  std::uint64_t state_;
};

}  // namespace ttt::detail
