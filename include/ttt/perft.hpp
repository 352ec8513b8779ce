// Counting move sequences: the usual proof that two implementations have the same rules.
#pragma once

#include <cstdint>

#include "detail/play/sequences.hpp"
#include "game.hpp"

namespace ttt {

/// The move sequences of one length, and how many of them end the game in each way.
struct perft_counts {
  std::uint64_t nodes = 0;
  std::uint64_t x_wins = 0;
  std::uint64_t o_wins = 0;
  std::uint64_t draws = 0;

  friend constexpr bool operator==(const perft_counts&, const perft_counts&) = default;
};

/// Counts the move sequences of exactly `depth` moves. Throws `std::invalid_argument` if it is
/// negative.
template <rules R>
requires(!detail::is_bulky<R>) [[nodiscard]] constexpr perft_counts perft(game<R> from, int depth) {
  return detail::count_sequences<perft_counts>(from, depth);
}

/// The same for a large fixed size, which is copied to the heap.
template <rules R>
requires detail::is_bulky<R>
[[nodiscard]] constexpr perft_counts perft(const game<R>& from, int depth) {
  return detail::count_sequences<perft_counts>(*detail::heap_copy(from).value, depth);
}

}  // namespace ttt
