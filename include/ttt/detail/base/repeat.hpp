// One loop for fixed and run-time sizes.
#pragma once

#include "config.hpp"

namespace ttt::detail {

/// Calls `step(i)` for each `i` from 0 to below `count`. Ask for `Unrolled` only where the compiler
/// can tell the count, as at a fixed size: each `i` is then a constant, and so is each shift and
/// address that depends on it. Unrolling a loop of unknown length would only make it larger.
template <bool Unrolled, class Step>
TTT_DETAIL_INLINE constexpr void repeat(int count, const Step& step) {
  if constexpr (Unrolled) {
    TTT_DETAIL_UNROLL
    for (int i = 0; i < count; ++i) step(i);
  } else {
    for (int i = 0; i < count; ++i) step(i);
  }
}

/// The longest loop that `TTT_DETAIL_UNROLL` unrolls whole.
inline constexpr int longest_unrolled_loop = 16;

}  // namespace ttt::detail
