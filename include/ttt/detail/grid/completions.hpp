// The free cells that would complete a run, found by shift-and-mask, so that even on the largest
// board a win or a block is seen at once.
//
// A cell completes a run of n if, in some direction, the j cells behind it and the n - 1 - j ahead
// of it are all marked. Both are ANDs of a few words, for 64 cells and both players at a time.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>

#include "../../board.hpp"

namespace ttt::detail {

inline constexpr int longest_completion = 16;

/// The cells of the word at `pivot` that would have `length` in a row in one direction.
inline word_pair completing(const strip_view& view, cell pivot, cell direction,
                            int length) noexcept {
  std::array<word_pair, longest_completion> behind;
  behind[0] = ~word_pair{};
  int depth = 0;
  for (; depth + 1 < length && behind[to_size(depth)] != word_pair{}; ++depth) {
    behind[to_size(depth + 1)] =
        behind[to_size(depth)] & view.at<word_pair>(stepped(pivot, direction, -1 - depth));
  }
  word_pair found;
  word_pair ahead = ~word_pair{};
  for (int rest = length - 1; rest >= 0 && ahead != word_pair{}; --rest) {
    if (rest <= depth) found = found | (ahead & behind[to_size(rest)]);
    ahead = ahead & view.at<word_pair>(stepped(pivot, direction, length - rest));
  }
  return found;
}

/// Whether no cell of the word has a marked neighbour, as on most of a huge board.
inline bool is_remote(const strip_view& view, cell pivot) noexcept {
  word_pair marks;
  for (const int across : {-1, 0, 1}) {
    const word_pair* const middle = view.strip_of(pivot.col + across) + pivot.row;
    marks = marks | middle[-1] | middle[0] | middle[1];
  }
  return marks == word_pair{};
}

/// Calls `visit(cell, mark)`, until it returns false, for each free cell on which that mark would
/// make at least `length` in a row. The length is from 2 to `longest_completion`.
template <class Visit>
void for_each_completion(const board<>& position, int length, Visit visit) {
  const auto& grid = access::grid(position);
  const strip_view view = grid.view();
  for (cell pivot; pivot.col < view.strips(); ++pivot.col) {
    for (pivot.row = 0; pivot.row < view.rows; ++pivot.row) {
      if (is_remote(view, pivot)) continue;
      const std::uint64_t free = grid.free_bits(pivot);
      word_pair found;
      for (const cell direction : directions) {
        found = found | completing(view, pivot, direction, length);
      }
      for (const mark who : {mark::x, mark::o}) {
        for (std::uint64_t bits = found.word[plane_of(who)] & free; bits != 0; bits &= bits - 1) {
          if (!visit(cell{pivot.row, pivot.col + (std::countr_zero(bits) << view.strip_bits)},
                     who)) {
            return;
          }
        }
      }
    }
  }
}

/// Whether a mark on a free cell would threaten to win in two places.
inline bool is_fork(const board<>& position, cell where, mark who) noexcept {
  const auto& grid = access::grid(position);
  int threats = 0;
  for (const cell direction : directions) {
    const int behind = reach(grid, plane_of(who), where, direction, -1);
    const int ahead = reach(grid, plane_of(who), where, direction, 1);
    for (const int way : {-1, 1}) {
      const cell end = stepped(where, direction, way < 0 ? -behind - 1 : ahead + 1);
      if (!position.contains(end) || !grid.is_free(end)) continue;
      const int length = behind + ahead + 2 + reach(grid, plane_of(who), end, direction, way);
      threats += line_for(position.rules(), who).counts(length) ? 1 : 0;
    }
  }
  return threats > 1;
}

/// Calls `visit(cell, mark)` for the forks that make k - 1 in a row, such as an open four. It looks
/// at only so many cells, to stay quick on any board.
template <class Visit>
void for_each_fork(const board<>& position, Visit visit) {
  const int k = position.rules().k;
  if (k < 3) return;
  int looks = 100'000 / k;
  for_each_completion(position, least(k - 1, longest_completion), [&](cell where, mark who) {
    if (is_fork(position, where, who)) visit(where, who);
    return --looks > 0;
  });
}

/// A cell on which the player to move wins at once, or else one on which the opponent would.
struct urgent_cells {
  std::optional<cell> win;
  std::optional<cell> block;
};

/// The game must not be over.
inline urgent_cells find_urgent_cells(const board<>& position, mark mover) {
  const int k = position.rules().k;
  if (k == 1) return {*position.empty_cells().begin(), std::nullopt};  // The board is empty.
  urgent_cells found;
  if (position.count(mark::x) < k - 1) return found;
  for_each_completion(position, least(k, longest_completion), [&](cell where, mark who) {
    std::optional<cell>& slot = who == mover ? found.win : found.block;
    if (!slot && position.would_win(where, who)) slot = where;
    return !found.win;
  });
  return found;
}

}  // namespace ttt::detail
