// How much a search may spend.
#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>

namespace ttt {

/// A search ends at the first of these that it meets.
struct limits {
  std::optional<std::chrono::milliseconds> time{};
  std::optional<std::uint64_t> nodes{};
  std::size_t memory_bytes = std::size_t{64} << 20;  ///< A cap; a small search takes far less.
  const std::atomic<bool>* stop = nullptr;           ///< Set it from another thread to cancel.
};

}  // namespace ttt
