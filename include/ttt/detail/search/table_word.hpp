// The unit of all that threads share.
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>

namespace ttt::detail {

/// 64 bits that are read and written whole. No thread relies on the order in which it sees
/// another's writes, so on most machines these are plain loads and stores. Zeroed memory holds
/// words of 0.
class table_word {
 public:
  [[nodiscard]] std::uint64_t read() const noexcept {
    return bits_.load(std::memory_order_relaxed);
  }
  void write(std::uint64_t bits) noexcept { bits_.store(bits, std::memory_order_relaxed); }

 private:
  std::atomic<std::uint64_t> bits_{};
};

inline constexpr std::size_t cache_line_bytes = 64;
inline constexpr std::size_t words_per_cache_line = cache_line_bytes / sizeof(table_word);

}  // namespace ttt::detail
