// Where a search keeps its transposition table.
//
// A table is either the search's own, or kept. An *own* table starts small, grows within the
// meter's memory, and ends with the search. A *kept* one lies in the words of a `ttt::solver`: its
// size is fixed, it outlasts the search, and other threads read and write it at the same time.
#pragma once

#include <cstddef>
#include <cstdint>

#include "table_word.hpp"
#include "team.hpp"

namespace ttt::detail {

/// The room for one table. The default asks for an own table.
struct table_space {
  table_word* kept_words = nullptr;
  std::size_t kept_count = 0;
  team sharers{};                 ///< The calls that use the kept words.
  std::size_t own_percent = 100;  ///< How much of the meter's memory an own table may grow into.

  /// A search with several tables gives each a part, such as `part(0, 25)` and `part(25, 100)`. It
  /// must cut the same parts at every call, whatever the position.
  [[nodiscard]] table_space part(std::size_t from_percent, std::size_t to_percent) const noexcept {
    const std::size_t first = boundary(from_percent);
    return {kept_words + first, boundary(to_percent) - first, sharers,
            own_percent * (to_percent - from_percent) / 100};
  }

 private:
  /// Parts are cut between cache lines, so that no bucket lies across two.
  [[nodiscard]] std::size_t boundary(std::uint64_t percent) const noexcept {
    const std::uint64_t cache_lines = kept_count / words_per_cache_line * percent / 100;
    return static_cast<std::size_t>(cache_lines) * words_per_cache_line;
  }
};

}  // namespace ttt::detail
