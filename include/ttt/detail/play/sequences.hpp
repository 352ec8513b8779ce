// Walking every move sequence of one length.
#pragma once

#include <cstddef>

#include "../../game.hpp"

namespace ttt::detail {

/// An eighth of the 128 KB that a thread's stack has on the most frugal systems.
inline constexpr std::size_t most_bytes_on_stack = 16 << 10;

template <rules R>
inline constexpr bool is_bulky = sizeof(game<R>) > most_bytes_on_stack;

/// A copy on the heap. Unlike C++20's `std::unique_ptr`, it is `constexpr`.
template <class T>
struct heap_copy {
  constexpr explicit heap_copy(const T& original) : value(new T(original)) {}
  heap_copy(const heap_copy&) = delete;
  heap_copy& operator=(const heap_copy&) = delete;
  constexpr ~heap_copy() { delete value; }

  T* value;
};

template <class Counts>
constexpr void count_sequence(Counts& counts, std::optional<outcome> result) noexcept {
  ++counts.nodes;
  if (!result) return;
  switch (*result) {
    case outcome::x_wins: ++counts.x_wins; break;
    case outcome::o_wins: ++counts.o_wins; break;
    case outcome::draw: ++counts.draws; break;
  }
}

/// A depth-first walk. The game's own history is its stack, so no depth can overflow the real one.
template <class Counts, rules R>
TTT_DETAIL_FLATTEN constexpr Counts count_sequences(game<R>& played, int depth) {
  if (depth < 0) refuse_argument("depth must be 0 or more, not ", depth);
  Counts counts;
  const auto& grid = access::grid(played.position());
  if (depth > grid.free_count()) return counts;

  int moves_made = 0;
  for (;;) {
    cell move{grid.shape().rows, 0};  // None, as `next_legal` says it.
    if (moves_made == depth) {
      count_sequence(counts, played.result());
    } else if (!played.is_over()) {
      move = next_legal(grid, {});
    }
    // If there is no going deeper here, go back to a position that has another move.
    while (move.row >= grid.shape().rows) {
      if (moves_made == 0) return counts;
      const cell last = *played.last_move();
      played.undo();
      --moves_made;
      move = next_legal(grid, {last.row, last.col + 1});
    }
    played.play(move);
    ++moves_made;
  }
}

}  // namespace ttt::detail
