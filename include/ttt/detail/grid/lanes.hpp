// Several words worked on as one: a word of each plane of a grid, or two words of each.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "../base/config.hpp"
#include "../base/shape.hpp"

namespace ttt::detail {

/// The stored form, whose layout no flag changes. Its operators are the plain C++ path.
struct alignas(16) word_pair {
  std::array<std::uint64_t, 2> word;

  constexpr std::uint64_t operator[](int plane) const noexcept { return word[plane != 0 ? 1 : 0]; }

  friend constexpr word_pair operator&(const word_pair& a, const word_pair& b) noexcept {
    return {{a[0] & b[0], a[1] & b[1]}};
  }
  friend constexpr word_pair operator|(const word_pair& a, const word_pair& b) noexcept {
    return {{a[0] | b[0], a[1] | b[1]}};
  }
  friend constexpr word_pair operator^(const word_pair& a, const word_pair& b) noexcept {
    return {{a[0] ^ b[0], a[1] ^ b[1]}};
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

/// Which of the two planes hold something: bit 0 for the first, bit 1 for the second.
using plane_set = unsigned;
inline constexpr plane_set both_planes = 3;

constexpr plane_set planes_of(mark who) noexcept { return 1U << plane_of(who); }

/// How a kernel fills and examines lanes that hold one pair.
template <class Lanes>
struct lane_traits {
  static constexpr int pairs = 1;

  /// The argument of `std::bit_cast` is a name, because g++ 11 miscompiles `(c ? a : b)[i]` there.
  TTT_DETAIL_INLINE static constexpr Lanes load(const word_pair& stored) noexcept {
    return std::bit_cast<Lanes>(stored);
  }
  TTT_DETAIL_INLINE static constexpr Lanes load(const word_pair* first,
                                                std::ptrdiff_t /*apart*/) noexcept {
    return load(*first);
  }
  TTT_DETAIL_INLINE static constexpr bool any(const Lanes& lanes) noexcept {
    return (lanes[0] | lanes[1]) != 0;
  }
  TTT_DETAIL_INLINE static constexpr plane_set planes(const Lanes& lanes) noexcept {
    return (lanes[0] != 0 ? 1U : 0U) | (lanes[1] != 0 ? 2U : 0U);
  }
};

#ifdef TTT_DETAIL_AVX2

/// Two pairs in one AVX2 register. The kernels are compiled without AVX2, and get it by being
/// inlined in a function that has it, so they may pass such a register only inside a struct.
struct wide_lanes {
  using vector = std::uint64_t __attribute__((vector_size(32)));
  vector word;

  TTT_DETAIL_INLINE wide_lanes operator&(const wide_lanes& other) const noexcept {
    return {word & other.word};
  }
  TTT_DETAIL_INLINE wide_lanes operator|(const wide_lanes& other) const noexcept {
    return {word | other.word};
  }
  TTT_DETAIL_INLINE wide_lanes operator~() const noexcept { return {~word}; }
  TTT_DETAIL_INLINE wide_lanes operator<<(std::uint64_t n) const noexcept { return {word << n}; }
  TTT_DETAIL_INLINE wide_lanes operator>>(std::uint64_t n) const noexcept { return {word >> n}; }
};

template <>
struct lane_traits<wide_lanes> {
  static constexpr int pairs = 2;

  TTT_DETAIL_INLINE static wide_lanes load(const word_pair& stored) noexcept {
    wide_lanes lanes;
    __builtin_memcpy(&lanes, &stored, sizeof lanes);  // and the pair after it
    return lanes;
  }
  TTT_DETAIL_INLINE static wide_lanes load(const word_pair* first, std::ptrdiff_t apart) noexcept {
    __extension__ using half = unsigned __int128;
    using halves = half __attribute__((vector_size(32)));
    const word_pair& second = first[apart];
    const halves both{std::bit_cast<half>(*first), std::bit_cast<half>(second)};
    return {reinterpret_cast<wide_lanes::vector>(both)};
  }
  TTT_DETAIL_AVX2 static bool any(const wide_lanes& lanes) noexcept {
    using signed_words = long long __attribute__((vector_size(32)));
    const auto words = reinterpret_cast<signed_words>(lanes.word);
    return __builtin_ia32_ptestz256(words, words) == 0;
  }
  TTT_DETAIL_INLINE static plane_set planes(const wide_lanes& lanes) noexcept {
    return ((lanes.word[0] | lanes.word[2]) != 0 ? 1U : 0U) |
           ((lanes.word[1] | lanes.word[3]) != 0 ? 2U : 0U);
  }
};

using best_lanes = wide_lanes;
#else
using best_lanes = fast_lanes;
#endif

}  // namespace ttt::detail
