// Counting move sequences: the usual proof that two implementations have the same rules.
#pragma once

#include <cstdint>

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
[[nodiscard]] constexpr perft_counts perft(game<R> from, int depth) {
  if (depth < 0) detail::refuse_argument("depth must be 0 or more, not %d", depth);
  perft_counts counts;
  if (detail::to_size(depth) > from.legal_moves().size()) return counts;

  // The game's own history is the stack, so no depth can overflow the real one.
  const auto& grid = detail::access::grid(from.position());
  cell next;
  for (int played = 0;;) {
    if (played == depth) {
      ++counts.nodes;
      if (const auto end = from.result()) {
        ++(end == outcome::draw     ? counts.draws
           : end == outcome::x_wins ? counts.x_wins
                                    : counts.o_wins);
      }
    } else if (!from.is_over() && (next = grid.next_free(next)).row < grid.shape().rows) {
      from.play(next);
      ++played;
      next = {};
      continue;
    }
    if (played-- == 0) return counts;
    next = *from.last_move();
    ++next.col;
    from.undo();
  }
}

}  // namespace ttt
