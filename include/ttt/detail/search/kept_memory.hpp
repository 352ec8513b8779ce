// The memory of a `ttt::solver`: the words of its table, and what its team shares.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <new>
#include <utility>

#include "../base/errors.hpp"
#include "../base/numbers.hpp"
#include "table_space.hpp"

namespace ttt::detail {

/// One block from `calloc`, so that pages which no search touches cost neither time nor memory:
///
///     | the team's state | up to the next cache line | the table's words |
class kept_memory {
 public:
  /// Throws `std::bad_alloc` if the system refuses.
  explicit kept_memory(std::size_t table_bytes)
      : word_count_(greatest(table_bytes, least_table_bytes) / sizeof(table_word)),
        block_(std::calloc(header_words + word_count_, sizeof(table_word))) {
    if (block_ == nullptr) detail::raise(std::bad_alloc());
  }
  kept_memory(kept_memory&& other) noexcept
      : word_count_(std::exchange(other.word_count_, 0)),
        block_(std::exchange(other.block_, nullptr)) {}
  kept_memory& operator=(kept_memory&& other) noexcept {
    kept_memory taken(std::move(other));
    std::swap(word_count_, taken.word_count_);
    std::swap(block_, taken.block_);
    return *this;
  }
  ~kept_memory() { std::free(block_); }

  /// Once the memory has been moved away, each search gets an own table.
  [[nodiscard]] table_space space() noexcept {
    if (block_ == nullptr) return {};
    return {first_word(), word_count_, team(static_cast<team::state*>(block_))};
  }

  /// It leaves alone the words that are 0 already, and so the pages that were never written.
  void clear() noexcept {
    const table_space all = space();
    for (std::size_t i = 0; i < all.kept_count; ++i) {
      if (all.kept_words[i].read() != 0) all.kept_words[i].write(0);
    }
  }

 private:
  /// A search needs some buckets in each of its tables.
  static constexpr std::size_t least_table_bytes = 1024;
  static constexpr std::size_t team_words = sizeof(team::state) / sizeof(table_word);
  static constexpr std::size_t header_words = team_words + words_per_cache_line;

  [[nodiscard]] table_word* first_word() const noexcept {
    table_word* const latest = static_cast<table_word*>(block_) + header_words;
    return latest -
           reinterpret_cast<std::uintptr_t>(latest) % cache_line_bytes / sizeof(table_word);
  }

  std::size_t word_count_;
  void* block_;
};

}  // namespace ttt::detail
