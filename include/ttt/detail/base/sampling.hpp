// Exactly uniform choices from any standard random engine, without the cost of including <random>.
//
// Calls are written `detail::f(rng)`, so that argument-dependent lookup cannot pick a function of
// the user's.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "bits.hpp"
#include "config.hpp"
#include "numbers.hpp"

namespace ttt::detail {

/// How to get uniform bits from an engine. Its draws are sorted into equal buckets by their high
/// bits, because a linear congruential engine's low bits hardly vary. A draw gives the number of
/// its bucket, and one beyond the last whole bucket is thrown away.
template <class Rng>
struct engine_range {
  static constexpr std::uint64_t lowest = (Rng::min)();
  static constexpr std::uint64_t span = (Rng::max)() - lowest;
  static constexpr int width = highest_bit(span) + 1;
  static constexpr bool is_power_of_two = (span & (span + 1)) == 0;

  /// An engine with up to a million values may have as few states. Drawing again until a number is
  /// accepted would then favour some numbers, so it is asked for one number only.
  static constexpr bool is_narrow = width <= 20;

  /// Where the range is no power of two, a wide engine gives 16 bits: two draws then make 32, and
  /// hardly any is thrown away. A narrow one gives all the whole bits that it has.
  static constexpr int bits_of_uneven_range = is_narrow ? width - 1 : 16;
  static constexpr int bits_a_draw = is_power_of_two ? least(width, 32) : bits_of_uneven_range;
  static constexpr std::uint64_t bucket_size =
      is_power_of_two ? bit(width - bits_a_draw) : (span + 1) >> bits_a_draw;
};

/// 32 uniform bits, whatever the engine's range. The first draw gives the highest.
template <class Rng>
TTT_DETAIL_INLINE constexpr std::uint32_t random_32_bits(Rng& rng) {
  using range = engine_range<Rng>;
  std::uint64_t bits = 0;
  int have = 0;
  while (have < 32) {
    const std::uint64_t bucket = (rng() - range::lowest) / range::bucket_size;
    if (bucket > low_bits(range::bits_a_draw)) continue;
    bits = bits << range::bits_a_draw | bucket;
    have += range::bits_a_draw;
  }
  return static_cast<std::uint32_t>(bits >> (have - 32));
}

/// Several independent, uniform numbers from the same 32 bits.
///
/// Read 32 random bits as a fraction below 1. Multiplied by n, its whole part is a number below n,
/// and what is left is a new fraction for the next. The few fractions that would favour some
/// numbers are drawn again (Lemire's method).
class random_fraction {
 public:
  /// `choices` is the product of all the bounds that `next_below` will be given.
  template <class Rng>
  TTT_DETAIL_INLINE constexpr random_fraction(Rng& rng, int choices) {
    const auto bound = static_cast<std::uint32_t>(choices);
    for (;;) {
      fraction_ = detail::random_32_bits(rng);
      const std::uint32_t left_over = fraction_ * bound;
      // The unfair ones leave less than 2^32 % bound. The first test mostly saves that division.
      if (left_over >= bound) [[likely]]
        return;
      if (left_over >= (0U - bound) % bound) return;
    }
  }

  constexpr int next_below(int bound) noexcept {
    const std::uint64_t scaled = std::uint64_t{fraction_} * static_cast<unsigned>(bound);
    fraction_ = static_cast<std::uint32_t>(scaled);
    return static_cast<int>(scaled >> 32);
  }

 private:
  std::uint32_t fraction_ = 0;
};

template <class Rng>
TTT_DETAIL_INLINE constexpr int random_below(Rng& rng, int bound) {
  return random_fraction(rng, bound).next_below(bound);
}

/// The set bits of a byte: how many, and their positions, four bits each and the lowest first.
struct bit_list {
  std::uint32_t count = 0;
  std::uint32_t positions = 0;
};

inline constexpr std::array<bit_list, 256> bit_lists = [] {
  std::array<bit_list, 256> lists{};
  for (std::uint32_t byte = 1; byte < lists.size(); ++byte) {
    const bit_list& rest = lists[without_lowest_bit(byte)];
    lists[byte] = {rest.count + 1, rest.positions << 4 | static_cast<unsigned>(lowest_bit(byte))};
  }
  return lists;
}();

/// The position of a uniformly chosen set bit, in a word of `Width` bits that is not zero.
template <int Width, class Rng>
TTT_DETAIL_INLINE constexpr int random_bit(std::uint64_t word, Rng& rng) {
  if constexpr (Width > 16) {
    return nth_bit(word, detail::random_below(rng, count_bits(word)));
  } else {
    // Two bytes are listed with no loop, as one mispredicted branch costs as much as a move on 3x3.
    constexpr std::uint64_t eight_more_each = 0x88888888U;
    const bit_list low = bit_lists[word & 0xffU];
    const bit_list high = bit_lists[word >> 8 & 0xffU];
    const std::uint64_t high_positions = high.positions | eight_more_each;
    const std::uint64_t all = low.positions | (high_positions << (4 * low.count));
    const int chosen = detail::random_below(rng, static_cast<int>(low.count + high.count));
    return static_cast<int>(all >> 4 * chosen & 0xfU);
  }
}

/// A small engine for the library's own use (SplitMix64).
class split_mix {
 public:
  using result_type = std::uint64_t;
  constexpr explicit split_mix(std::uint64_t seed) noexcept : state_(mix(seed)) {}
  static constexpr result_type(min)() noexcept { return 0; }
  static constexpr result_type(max)() noexcept { return ~result_type{0}; }
  constexpr result_type operator()() noexcept { return mix(state_ += golden_step); }

 private:
  std::uint64_t state_;
};

}  // namespace ttt::detail
