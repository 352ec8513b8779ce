// Several words worked on as one: a word of each plane of a grid, or several of each.
#pragma once

#include <bit>
#include <cstring>
#include <type_traits>

#include "../base/config.hpp"
#include "../base/numbers.hpp"

namespace ttt::detail {

/// Two words, or two lanes of them. A loop over both pays once for its counts and addresses.
template <class T>
struct alignas(greatest<std::size_t>(16, alignof(T))) twin {
  T at[2];  // NOLINT(*-c-arrays): it compiles faster

  using self = const twin&;
  TTT_DETAIL_INLINE constexpr const T& operator[](std::size_t i) const { return at[i]; }
  TTT_DETAIL_INLINE constexpr twin operator&(self b) const {
    return {{at[0] & b[0], at[1] & b[1]}};
  }
  TTT_DETAIL_INLINE constexpr twin operator|(self b) const {
    return {{at[0] | b[0], at[1] | b[1]}};
  }
  TTT_DETAIL_INLINE constexpr twin operator^(self b) const {
    return {{at[0] ^ b[0], at[1] ^ b[1]}};
  }
  TTT_DETAIL_INLINE constexpr twin operator~() const { return {{~at[0], ~at[1]}}; }
  TTT_DETAIL_INLINE constexpr twin operator<<(std::size_t n) const {
    return {{at[0] << n, at[1] << n}};
  }
  TTT_DETAIL_INLINE constexpr twin operator>>(std::size_t n) const {
    return {{at[0] >> n, at[1] >> n}};
  }
  constexpr bool operator==(self b) const { return at[0] == b[0] && at[1] == b[1]; }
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
/// The kernels are compiled without AVX2, and get it by being inlined in a function that has it. A
/// call between the two kinds of function must be safe all the same, and they disagree on how to
/// pass a 256-bit vector. They agree on a class with a copy constructor of its own, which always
/// goes by address. So this class has one, and its vector never crosses a call by value.
struct wide_lanes {
  using vector = std::uint64_t __attribute__((vector_size(32), aligned(16)));
  vector at{};

  wide_lanes() = default;
  TTT_DETAIL_INLINE explicit wide_lanes(const vector& bits) noexcept : at(bits) {}
  // NOLINTNEXTLINE(*-use-equals-default): a defaulted one would be passed in a register
  TTT_DETAIL_INLINE wide_lanes(const wide_lanes& other) noexcept : at(other.at) {}
  wide_lanes& operator=(const wide_lanes&) = default;

  /// Short of its own builtins, g++ does this through the stack or word by word. The empty
  /// statement keeps it from carrying the halves round a loop, for which it lacks the registers.
  TTT_DETAIL_AVX2 void fill(const word_pair& first, const word_pair& second) noexcept {
    using half = int __attribute__((vector_size(16)));
    const auto low = std::bit_cast<half>(first);
    const auto high = std::bit_cast<half>(second);
#ifdef __clang__
    const auto both = __builtin_shufflevector(low, high, 0, 1, 2, 3, 4, 5, 6, 7);
#else
    __asm__ volatile("" :);
    const auto both = __builtin_ia32_vinsertf128_si256(__builtin_ia32_si256_si(low), high, 1);
#endif
    at = reinterpret_cast<decltype(at)>(both);
  }

  TTT_DETAIL_INLINE std::uint64_t operator[](int plane) const { return at[plane] | at[plane + 2]; }
  TTT_DETAIL_INLINE wide_lanes operator&(const wide_lanes& b) const {
    return wide_lanes(at & b.at);
  }
  TTT_DETAIL_INLINE wide_lanes operator|(const wide_lanes& b) const {
    return wide_lanes(at | b.at);
  }
  TTT_DETAIL_INLINE wide_lanes operator~() const { return wide_lanes(~at); }
  TTT_DETAIL_INLINE wide_lanes operator<<(std::size_t n) const { return wide_lanes(at << n); }
  TTT_DETAIL_INLINE wide_lanes operator>>(std::size_t n) const { return wide_lanes(at >> n); }
};
}  // namespace TTT_DETAIL_ISA
#endif

template <class Lanes>
inline constexpr int pairs_in = sizeof(Lanes) / sizeof(word_pair);

/// As many neighbouring pairs as there is room for. The argument of `std::bit_cast` stays simple,
/// because g++ 11 miscompiles `(c ? a : b)[i]` there.
template <class Lanes>
TTT_DETAIL_INLINE constexpr Lanes load(const word_pair* first) noexcept {
  if constexpr (pairs_in<Lanes> == 1) {
    return std::bit_cast<Lanes>(*first);
  } else if constexpr (requires { typename Lanes::self; }) {
    using half = std::remove_extent_t<decltype(Lanes::at)>;
    return {{load<half>(first), load<half>(first + pairs_in<half>)}};
  } else {
    Lanes lanes;
    std::memcpy(&lanes.at, first, sizeof lanes.at);
    return lanes;
  }
}

/// The pair at `first` and, if there is room, the one `apart` further on.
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

/// Which of the two planes hold something: bit 0 for the first, bit 1 for the second.
using plane_set = unsigned;

template <class Lanes>
TTT_DETAIL_INLINE constexpr plane_set planes_in(const Lanes& lanes) noexcept {
  return (lanes[0] != 0 ? 1U : 0U) | (lanes[1] != 0 ? 2U : 0U);
}

}  // namespace ttt::detail
