// The moves of every position on a search's path, one position's after another.
#pragma once

#include <climits>
#include <utility>

#include "metered_array.hpp"

namespace ttt::detail {

struct listed_move {
  int at;
  int promise;  ///< Moves with more are tried sooner.
};

/// The promise of a move that was put off for another thread (team.hpp). It is not put off again.
inline constexpr int put_off_promise = INT_MIN;

using move_list = metered_array<listed_move>;

/// One position's moves, for a loop. It is valid until the next push.
template <class Move>
struct listed_range {
  Move* first;
  Move* past_last;

  [[nodiscard]] Move* begin() const noexcept { return first; }
  [[nodiscard]] Move* end() const noexcept { return past_last; }
};

/// Brings the most promising of the moves from `next` on to that place, and returns its cell.
/// Most searches end after a move or two, so this beats sorting.
template <class Move>
TTT_DETAIL_INLINE int bring_best(metered_array<Move>& moves, int next, meter& budget) noexcept {
  int best = next;
  int promise = moves[next].promise;
  for (int i = next + 1; i < moves.size(); ++i) {
    if (moves[i].promise <= promise) continue;
    best = i;
    promise = moves[i].promise;
  }
  budget.work(moves.size() - next);
  std::swap(moves[next], moves[best]);
  return moves[next].at;
}

}  // namespace ttt::detail
