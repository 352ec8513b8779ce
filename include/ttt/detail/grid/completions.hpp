// The free cells that would complete a run, found by shift-and-mask, so that even on the largest
// board a win or a block is seen at once.
//
// A cell completes a run of n if, in some direction, the j cells behind it and the n - 1 - j ahead
// of it are all marked. Both are ANDs of a few words, for 64 cells and both players at a time.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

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

}  // namespace ttt::detail
