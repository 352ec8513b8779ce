// The compiler extensions that the library uses. None of them changes a result.
// Defining TTT_PORTABLE selects the standard C++ fallback of each construct.
#pragma once

#include "../../version.hpp"

// INLINE forces a small, hot function inline, and INLINED does the same for a lambda. Neither goes
// on a function that users call: g++ refuses to force it into a caller with another `target`
// attribute. An unoptimised build forces nothing, as that would only slow its compiler down.
#if defined(__GNUC__) && defined(__OPTIMIZE__) && !defined(TTT_PORTABLE)
#define TTT_DETAIL_INLINE [[gnu::always_inline]] inline
#define TTT_DETAIL_INLINED __attribute__((always_inline))
#else
#define TTT_DETAIL_INLINE inline
#define TTT_DETAIL_INLINED
#endif

// NOINLINE keeps a rare path out of its hot caller. FLATTEN makes one function of a hot loop
// and all that it calls. That also works where only a `#pragma GCC optimize` has turned the
// optimiser on, which the preprocessor cannot see. UNROLL goes before a loop of a known length.
#if defined(__GNUC__) && !defined(TTT_PORTABLE)
#define TTT_DETAIL_NOINLINE [[gnu::noinline]]
#define TTT_DETAIL_FLATTEN [[gnu::noinline, gnu::flatten]]
#define TTT_DETAIL_UNROLL _Pragma("GCC unroll 16")
#define TTT_DETAIL_PREFETCH(address) __builtin_prefetch(address)
#else
#define TTT_DETAIL_NOINLINE
#define TTT_DETAIL_FLATTEN
#define TTT_DETAIL_UNROLL
#define TTT_DETAIL_PREFETCH(address) static_cast<void>(address)
#endif

// Whether the compiler has 128-bit vectors for this processor.
#if defined(__GNUC__) && !defined(TTT_PORTABLE) && \
    (defined(__SSE2__) || defined(__ARM_NEON) || defined(__wasm_simd128__))
#define TTT_DETAIL_VECTORS
#endif

// AVX2 and AVX-512 are chosen at run time. Not on Windows, where g++ does not align the stack for
// them.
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

// The linker keeps one copy of an inline function. The vector scans live in a namespace named after
// the instruction set, so that files built with different flags each keep their own.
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
