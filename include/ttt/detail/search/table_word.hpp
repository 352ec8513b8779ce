// The unit of all that threads share.
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace ttt::detail {

/// 64 bits that are read and written whole. No thread relies on the order in which it sees
/// another's writes, so on most machines these are plain loads and stores. Zeroed memory holds
/// words of 0.
class whole_word {
 public:
  [[nodiscard]] std::uint64_t read() const noexcept {
    return bits_.load(std::memory_order_relaxed);
  }
  void write(std::uint64_t bits) noexcept { bits_.store(bits, std::memory_order_relaxed); }

 private:
  std::atomic<std::uint64_t> bits_{};
};

/// The same for a machine whose atomics have only 32 bits, where wider ones would take a lock and a
/// library. The high half is stored XOR a scramble of the low. So halves of two different writes
/// read back as noise, which a table takes for another position's entry.
class halved_word {
 public:
  [[nodiscard]] std::uint64_t read() const noexcept {
    const std::uint32_t low = low_.load(std::memory_order_relaxed);
    const std::uint64_t high = high_.load(std::memory_order_relaxed) ^ scrambled(low);
    return high << 32 | low;
  }
  void write(std::uint64_t bits) noexcept {
    const auto low = static_cast<std::uint32_t>(bits);
    low_.store(low, std::memory_order_relaxed);
    high_.store(static_cast<std::uint32_t>(bits >> 32) ^ scrambled(low), std::memory_order_relaxed);
  }

 private:
  /// The factor is odd, so no two numbers give the same. 0 gives 0.
  static std::uint32_t scrambled(std::uint32_t low) noexcept { return low * 0x9e3779b9U; }

  std::atomic<std::uint32_t> low_{};
  std::atomic<std::uint32_t> high_{};
};

using table_word =
    std::conditional_t<std::atomic<std::uint64_t>::is_always_lock_free, whole_word, halved_word>;

inline constexpr std::size_t cache_line_bytes = 64;
inline constexpr std::size_t words_per_cache_line = cache_line_bytes / sizeof(table_word);

}  // namespace ttt::detail
