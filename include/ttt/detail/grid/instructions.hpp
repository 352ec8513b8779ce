// Running a scan with the widest instructions that the machine has.
//
// A `Scan` is a class with one function, `run<Lanes>(words, layout, line)`, which gives the planes
// that have a line. Here it is compiled once for each instruction set, and the machine chooses.
#pragma once

#include <type_traits>

#include "lanes.hpp"
#include "layout.hpp"

namespace ttt::detail {
inline namespace TTT_DETAIL_ISA {

enum class instructions {
  plain,    ///< Standard C++.
  vectors,  ///< 128-bit vectors, if the compiler has them for this processor.
  avx2,
  avx512,  ///< On the same 256-bit registers as AVX2, but with two ANDs or ORs in an instruction.
};

/// The widest lanes that need no check of the machine.
template <instructions Most>
using baseline_lanes = std::conditional_t<Most == instructions::plain, word_pair, fast_lanes>;

template <class Scan, class Lanes>
TTT_DETAIL_FLATTEN constexpr plane_set run_with(const word_pair* words, const layout& at,
                                                line_rule line) noexcept {
  return Scan::template run<Lanes>(words, at, line);
}

#ifdef TTT_DETAIL_AVX2

template <class Scan>
TTT_DETAIL_FLATTEN TTT_DETAIL_AVX2 plane_set run_with_avx2(const word_pair* words, const layout& at,
                                                           line_rule line) noexcept {
  return Scan::template run<wide_lanes>(words, at, line);
}

template <class Scan>
TTT_DETAIL_FLATTEN TTT_DETAIL_AVX512 plane_set run_with_avx512(const word_pair* words,
                                                               const layout& at,
                                                               line_rule line) noexcept {
  return Scan::template run<wide_lanes>(words, at, line);
}

/// Uses the best that the machine has, up to `Most`. The rare x86-64 that lacks AVX2 runs
/// `Fallback`, so that several scans can share one and save compiling their own.
template <class Scan, instructions Most, class Fallback = Scan>
TTT_DETAIL_INLINE plane_set run_with_best(const word_pair* words, const layout& at,
                                          line_rule line) noexcept {
  if constexpr (Most >= instructions::avx512) {
    if (__builtin_cpu_supports("avx512vl")) return run_with_avx512<Scan>(words, at, line);
  }
  if constexpr (Most >= instructions::avx2) {
    if (__builtin_cpu_supports("avx2")) return run_with_avx2<Scan>(words, at, line);
    return run_with<Fallback, fast_lanes>(words, at, line);
  } else {
    return run_with<Scan, baseline_lanes<Most>>(words, at, line);
  }
}

#else

template <class Scan, instructions Most, class Fallback = Scan>
TTT_DETAIL_INLINE plane_set run_with_best(const word_pair* words, const layout& at,
                                          line_rule line) noexcept {
  return run_with<Scan, baseline_lanes<Most>>(words, at, line);
}

#endif

}  // namespace TTT_DETAIL_ISA
}  // namespace ttt::detail
