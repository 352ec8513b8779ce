// Walking every move sequence of one length.
#pragma once

#include <cstddef>

#include "../../game.hpp"

namespace ttt::detail {

/// Whether a copy of a game is too large for a small thread's stack.
template <rules R>
inline constexpr bool is_bulky = sizeof(game<R>) > 16384;

/// A copy on the heap. Unlike `std::unique_ptr`, it is `constexpr` and costs nothing to include.
template <class T>
struct heap_copy {
  constexpr explicit heap_copy(const T& original) : value(new T(original)) {}
  heap_copy(const heap_copy&) = delete;
  heap_copy& operator=(const heap_copy&) = delete;
  constexpr ~heap_copy() { delete value; }

  T* value;
};

/// The game's own history is the stack, so no depth can overflow the real one.
template <class Counts, rules R>
constexpr Counts count_sequences(game<R>& from, int depth) {
  if (depth < 0) refuse_argument("depth must be 0 or more, not ", depth);
  Counts counts;
  const auto& grid = access::grid(from.position());
  if (depth > grid.free_count()) return counts;
  cell next;
  for (int played = 0;;) {
    if (played == depth) {
      ++counts.nodes;
      if (const auto end = from.result()) {
        ++(end == outcome::draw     ? counts.draws
           : end == outcome::x_wins ? counts.x_wins
                                    : counts.o_wins);
      }
    } else if (!from.is_over() && (next = next_legal(grid, next)).row < grid.shape().rows) {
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

}  // namespace ttt::detail
