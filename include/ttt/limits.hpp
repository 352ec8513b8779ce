// How much a search may spend.
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "version.hpp"

// libstdc++'s <chrono> brings calendars and streams, which would add a fifth to a user's compile
// time. Its durations and clocks have a header of their own.
#if defined(__GLIBCXX__) && __has_include(<bits/chrono.h>) && !defined(TTT_PORTABLE)
#include <bits/chrono.h>
#else
#include <chrono>
#endif

namespace ttt {

/// A search ends at the first of these that it meets.
struct limits {
  std::optional<std::chrono::milliseconds> time{};
  std::optional<std::uint64_t> nodes{};
  std::size_t memory_bytes = std::size_t{64} << 20;  ///< A cap; a small search takes far less.
  const std::atomic<bool>* stop = nullptr;           ///< Set it from another thread to cancel.
};

}  // namespace ttt
