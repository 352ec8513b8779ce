// A bitboard as a user would write it for one game, on `std::bitset`.
#pragma once

#include <algorithm>
#include <array>
#include <bitset>
#include <cstddef>
#include <string>

namespace baseline {

/// A set for each player of a square board. Every row ends in a guard bit, so no run can wrap.
template <std::size_t Side>
struct bitsets {
  using set = std::bitset<Side*(Side + 1)>;
  static constexpr std::array<std::size_t, 4> steps{1, Side, Side + 1, Side + 2};

  std::array<set, 2> marks;
  set on_board;

  /// From 'x', 'o' or '.' for each cell, row by row.
  explicit bitsets(const std::string& cells) {
    for (std::size_t i = 0; i < cells.size(); ++i) {
      on_board.set(i + i / Side);
      if (cells[i] != '.') marks[cells[i] == 'x' ? 0 : 1].set(i + i / Side);
    }
  }
};

/// Shifts and ANDs, doubling the run, in four directions for both players.
template <std::size_t Side, std::size_t K, bool Exact>
bool bitset_has_line(const bitsets<Side>& board) {
  for (const auto& marks : board.marks) {
    for (const std::size_t step : board.steps) {
      auto starts = marks;
      for (std::size_t run = 1; run < K; run += std::min(run, K - run)) {
        starts &= starts >> step * std::min(run, K - run);
      }
      if (Exact) starts &= ~(marks << step) & ~(marks >> K * step);
      if (starts.any()) return true;
    }
  }
  return false;
}

}  // namespace baseline
