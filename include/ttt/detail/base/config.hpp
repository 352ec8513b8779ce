// Everything that depends on the compiler or its flags.
// Defining TTT_PORTABLE selects the standard C++ fallback of each construct.
#pragma once

#include "../../version.hpp"

#if defined(__GNUC__) && defined(__OPTIMIZE__) && !defined(TTT_PORTABLE)
#define TTT_DETAIL_INLINE [[gnu::always_inline]] inline
#define TTT_DETAIL_INLINED __attribute__((always_inline))  // the same, for a lambda
#define TTT_DETAIL_NOINLINE [[gnu::noinline]]
#define TTT_DETAIL_PREFETCH(address) __builtin_prefetch(address)
#else
#define TTT_DETAIL_INLINE inline
#define TTT_DETAIL_INLINED
#define TTT_DETAIL_NOINLINE
#define TTT_DETAIL_PREFETCH(address) static_cast<void>(address)
#endif

// A whole-board scan is one function, with all that it calls inlined. This also holds where only a
// `#pragma GCC optimize` has turned the optimiser on, which the preprocessor cannot see.
#if defined(__GNUC__) && !defined(TTT_PORTABLE)
#define TTT_DETAIL_SCAN [[gnu::noinline, gnu::flatten]]
#define TTT_DETAIL_UNROLL _Pragma("GCC unroll 16")
#else
#define TTT_DETAIL_SCAN
#define TTT_DETAIL_UNROLL
#endif

// A loop of `i` from 0 to below `count`, unrolled if `known`: that the compiler knows the count.
// One kernel serves fixed and run-time sizes by it. g++ takes no condition in the pragma, and a
// lambda for each body makes a kernel a fifth slower to compile.
// clang-format off
// NOLINTBEGIN(bugprone-macro-parentheses): `i` is a name
#define TTT_DETAIL_REPEAT(known, i, count)                                                  \
  for (int i##0 = 0, i##n = (count), i##run = (known) ? i##n : 1; i##0 < i##n; i##0 += i##run) \
    TTT_DETAIL_UNROLL for (int i##1 = 0; i##1 < i##run; ++i##1) if (const int i = i##0 + i##1; true)
// NOLINTEND(bugprone-macro-parentheses)
// clang-format on

#if defined(__GNUC__) && !defined(TTT_PORTABLE) && \
    (defined(__SSE2__) || defined(__ARM_NEON) || defined(__wasm_simd128__))
#define TTT_DETAIL_VECTORS
#endif

// AVX2 is chosen at run time. Not on Windows, where g++ does not align the stack for it.
#if defined(TTT_DETAIL_VECTORS) && defined(__x86_64__) && !defined(_WIN32) && !defined(__CYGWIN__)
#define TTT_DETAIL_AVX2 [[gnu::target("avx2")]]
#define TTT_DETAIL_AVX512 [[gnu::target("avx512vl")]]
#endif

#if defined(__SIZEOF_INT128__) && !defined(TTT_PORTABLE)
#define TTT_DETAIL_WIDEST_WORD __uint128_t
#else
#define TTT_DETAIL_WIDEST_WORD std::uint64_t
#endif

// Lets clang warn when a result that refers to its owner outlives it.
#if defined(__clang__) && !defined(TTT_PORTABLE)
#define TTT_DETAIL_LIFETIMEBOUND [[clang::lifetimebound]]
#else
#define TTT_DETAIL_LIFETIMEBOUND
#endif

// The linker keeps one copy of an inline function. The vector kernels live in a namespace named
// after the instruction set, so that files built with different flags each keep their own.
#if !defined(TTT_DETAIL_VECTORS)
#define TTT_DETAIL_ISA isa_plain
#elif defined(__AVX512F__)
#define TTT_DETAIL_ISA isa_avx512
#elif defined(__AVX2__)
#define TTT_DETAIL_ISA isa_avx2
#elif defined(__AVX__)
#define TTT_DETAIL_ISA isa_avx
#elif defined(__SSE3__)
#define TTT_DETAIL_ISA isa_sse3
#else
#define TTT_DETAIL_ISA isa_baseline
#endif
