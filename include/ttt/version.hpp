// The version of the library, which CMake and pkg-config read from here, and the compiler it needs.
// Every public header reaches this one before any code.
#pragma once

#define TTT_VERSION_MAJOR 1
#define TTT_VERSION_MINOR 2
#define TTT_VERSION_PATCH 0

// g++ 10 reports a draft of C++20. Compilers go on after an #error, but not after a missing file.
#if __cplusplus < 202002L && !(defined(_MSVC_LANG) && _MSVC_LANG >= 202002L)
#error "ttt needs C++20: compile with -std=c++20, and with g++ 11, clang 14 or later"
#include <stopping here, as ttt needs C++20>
#define constexpr  // clang reads on in silence, and would crash on a constexpr destructor.
#endif
