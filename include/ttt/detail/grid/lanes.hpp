// Several words worked on as one value. Each word is a lane, and an operator acts on every lane. A
// plane is the bits of one player's marks.
//
//     word_pair      | x | o |              A word of each plane, as a grid stores them.
//     fast_lanes     | x | o |              The same, in one 128-bit register.
//     wide_lanes     | x | o | x | o |      Two pairs, in one AVX2 register.
//     twin<Lanes>    twice any of those, in two registers
//
// A scan is written once, for any `Lanes`, and so checks both players at the cost of one.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>

#include "../base/config.hpp"
#include "../base/numbers.hpp"
#include "../base/shape.hpp"

namespace ttt::detail {

/// Two words, or two of any lanes. It is aligned so that a pair of words loads as one vector.
template <class Half>
struct alignas(16) alignas(Half) twin {
  using half = Half;
  Half halves[2];  // NOLINT(*-c-arrays): `std::array` would drop a vector's attributes

  TTT_DETAIL_INLINE constexpr Half& operator[](std::size_t i) { return halves[i]; }
  TTT_DETAIL_INLINE constexpr const Half& operator[](std::size_t i) const { return halves[i]; }
  TTT_DETAIL_INLINE constexpr twin operator&(const twin& b) const {
    return {{halves[0] & b[0], halves[1] & b[1]}};
  }
  TTT_DETAIL_INLINE constexpr twin operator|(const twin& b) const {
    return {{halves[0] | b[0], halves[1] | b[1]}};
  }
  TTT_DETAIL_INLINE constexpr twin operator^(const twin& b) const {
    return {{halves[0] ^ b[0], halves[1] ^ b[1]}};
  }
  TTT_DETAIL_INLINE constexpr twin operator~() const { return {{~halves[0], ~halves[1]}}; }
  TTT_DETAIL_INLINE constexpr twin operator<<(std::size_t n) const {
    return {{halves[0] << n, halves[1] << n}};
  }
  TTT_DETAIL_INLINE constexpr twin operator>>(std::size_t n) const {
    return {{halves[0] >> n, halves[1] >> n}};
  }
  constexpr bool operator==(const twin& b) const { return halves[0] == b[0] && halves[1] == b[1]; }
};

/// The stored form, whose layout no flag changes. Its operators are the plain C++ path.
using word_pair = twin<std::uint64_t>;

/// The same two words in one SSE2, NEON or WebAssembly register, where there is one.
#ifdef TTT_DETAIL_VECTORS
using fast_lanes = std::uint64_t __attribute__((vector_size(16)));
#else
using fast_lanes = word_pair;
#endif

#ifdef TTT_DETAIL_AVX2
inline namespace TTT_DETAIL_ISA {

/// Two pairs in one AVX2 register.
///
/// The scans are written without AVX2, and get it by being inlined in a function that has it. A
/// call between the two kinds of function must be safe all the same, and they disagree on how to
/// pass a 256-bit vector. They agree on a class with a copy constructor of its own, which always
/// goes by address. So this class has one, and its vector never crosses a call by value.
struct wide_lanes {
  /// It asks for no more alignment than a function without AVX2 gives its stack anyway.
  using vector = std::uint64_t __attribute__((vector_size(32), aligned(16)));
  vector words{};

  wide_lanes() = default;
  TTT_DETAIL_INLINE explicit wide_lanes(const vector& bits) noexcept : words(bits) {}
  // NOLINTNEXTLINE(*-use-equals-default): with a defaulted one, it would go in a register
  TTT_DETAIL_INLINE wide_lanes(const wide_lanes& other) noexcept : words(other.words) {}
  wide_lanes& operator=(const wide_lanes&) = default;

  /// Loads two pairs from different places.
  TTT_DETAIL_AVX2 void fill(const word_pair& first, const word_pair& second) noexcept {
    using ints = int __attribute__((vector_size(16)));
    const auto low = std::bit_cast<ints>(first);
    const auto high = std::bit_cast<ints>(second);
#ifdef __clang__
    const auto both = __builtin_shufflevector(low, high, 0, 1, 2, 3, 4, 5, 6, 7);
#else
    // Without its own builtins, g++ joins the halves through the stack. The empty statement keeps
    // it from carrying them from one turn of a loop to the next, for which it lacks the registers.
    __asm__ volatile("" :);
    const auto both = __builtin_ia32_vinsertf128_si256(__builtin_ia32_si256_si(low), high, 1);
#endif
    words = reinterpret_cast<vector>(both);
  }

  /// Both of a plane's words, ORed.
  TTT_DETAIL_INLINE std::uint64_t operator[](int plane) const {
    return words[plane] | words[plane + 2];
  }

  TTT_DETAIL_INLINE wide_lanes operator&(const wide_lanes& b) const {
    return wide_lanes(words & b.words);
  }
  TTT_DETAIL_INLINE wide_lanes operator|(const wide_lanes& b) const {
    return wide_lanes(words | b.words);
  }
  TTT_DETAIL_INLINE wide_lanes operator~() const { return wide_lanes(~words); }
  TTT_DETAIL_INLINE wide_lanes operator<<(std::size_t n) const { return wide_lanes(words << n); }
  TTT_DETAIL_INLINE wide_lanes operator>>(std::size_t n) const { return wide_lanes(words >> n); }
};

}  // namespace TTT_DETAIL_ISA
#endif

template <class Lanes>
inline constexpr int pairs_in = sizeof(Lanes) / sizeof(word_pair);

template <class Lanes>
concept is_twin = requires {
  typename Lanes::half;
};

/// As many neighbouring pairs as the lanes have room for.
template <class Lanes>
TTT_DETAIL_INLINE constexpr Lanes load(const word_pair* first) noexcept {
  if constexpr (pairs_in<Lanes> == 1) {
    // The argument stays this simple because g++ 11 miscompiles `(c ? a : b)[i]` here.
    return std::bit_cast<Lanes>(*first);
  } else if constexpr (is_twin<Lanes>) {
    using half = typename Lanes::half;
    return {{load<half>(first), load<half>(first + pairs_in<half>)}};
  } else {
    Lanes lanes;
    std::memcpy(&lanes.words, first, sizeof lanes.words);
    return lanes;
  }
}

/// The pair at `first` and, if the lanes have room for two, the one `apart` further on.
template <class Lanes>
TTT_DETAIL_INLINE constexpr Lanes load(const word_pair* first, std::ptrdiff_t apart) noexcept {
  if constexpr (pairs_in<Lanes> == 1) {
    return load<Lanes>(first);
  } else {
    Lanes lanes;
    lanes.fill(*first, first[apart]);
    return lanes;
  }
}

/// Neither plane, one or both: a bit for each.
using plane_set = unsigned;

constexpr plane_set only_plane_of(mark who) noexcept { return 1U << plane_of(who); }

/// The planes in which some bit is set.
template <class Lanes>
TTT_DETAIL_INLINE constexpr plane_set planes_in(const Lanes& lanes) noexcept {
  if constexpr (is_twin<Lanes> && pairs_in<Lanes> != 1) {
    return planes_in(lanes[0] | lanes[1]);
  } else {
    return (lanes[0] != 0 ? only_plane_of(mark::x) : 0) |
           (lanes[1] != 0 ? only_plane_of(mark::o) : 0);
  }
}

}  // namespace ttt::detail
