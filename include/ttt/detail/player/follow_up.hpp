// Who gets a line under gravity if the closer *follows up*: answers each mark just above it, until
// the board is full. Each player then gets the free cells of their own rows (zugzwang.hpp).
//
//     closer's row   . . . . .        o o o o o
//     opener's row   . . . . .        x x x x x      The closer is o, and k is 5. Each has a line
//     closer's row   . . o . .   ->   o o o o o      on the filled board, but x's lies above one
//     opener's row   . o x x .        x o x x x      of o's, and so comes too late.
//
// A search would need every remaining ply to see this. The solver proves wins by the same idea, as
// the rule of replies in search/gravity_position.hpp.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "../base/bits.hpp"
#include "../base/numbers.hpp"
#include "pattern_book.hpp"
#include "zugzwang.hpp"

namespace ttt::detail::gravity {

/// It is shown the board a column at a time, from left to right.
class follow_up {
 public:
  /// Some cells of a column. Bit 0 is the bottom one, and those too high for a word are left out.
  using cells = std::uint64_t;

  follow_up(int rows, int k) noexcept
      : rows_(rows), k_(k), closers_rows_(rows % 2 == 1 ? every_other : ~every_other) {}

  [[nodiscard]] cells cell_on(int row) const noexcept {
    return shifted_up(cells{1}, rows_ - 1 - row);
  }

  /// Fills the next column above its `marks`, as far as the first of the `threats` that falls to
  /// its owner. The game would end there.
  void fill_column(by_role<cells> marks, by_role<cells> threats) noexcept {
    const cells empty = low_bits(rows_) & ~(marks[opener] | marks[closer]);
    // If the lowest is on a closer's row, the opener may take it all the same. The closer then
    // answers in another such column, but cannot tell which.
    const cells closers = without_lowest_bit(empty) & closers_rows_;
    const cells openers = empty & ~closers;
    const cells reached = up_to_lowest((threats[opener] & openers) | (threats[closer] & closers));

    recent_[slot_of(filled_++)] = {marks[opener] | (openers & reached),
                                   marks[closer] | (closers & reached)};
    if (filled_ < k_) return;
    note_first_line(0, 0);
    note_first_line(0, 1);
    note_first_line(k_ - 1, -1);
  }

  /// Whether a player gets a line that does not lie above another one.
  [[nodiscard]] bool has_line(role who) const noexcept { return has_line_[who]; }

 private:
  static constexpr cells every_other = low_halves[0];  ///< The bottom cell, the third, and so on.
  static constexpr std::size_t slot_count = 16;
  static_assert(slot_count >= pattern_book::longest_k);

  static constexpr std::size_t slot_of(int col) noexcept { return to_size(col) % slot_count; }

  /// The lowest of some cells, and all below it. With none, it is the whole column.
  static constexpr cells up_to_lowest(cells some) noexcept { return some ^ (some - 1); }

  /// Looks at the lines across the last k columns that rise by `slope` with each. Their left ends
  /// are `left_rise` above their lowest cells. Of these parallel lines, the lowest is made first.
  void note_first_line(int left_rise, int slope) noexcept {
    by_role<cells> lines{~cells{0},
                         ~cells{0}};  // Each has a bit, at the height of its lowest cell.
    for (int i = 0; i < k_; ++i) {
      const by_role<cells>& column = recent_[slot_of(filled_ - k_ + i)];
      lines[opener] &= column[opener] >> (left_rise + i * slope);
      lines[closer] &= column[closer] >> (left_rise + i * slope);
    }
    const cells in_time = up_to_lowest(lines[opener] | lines[closer]);
    has_line_[opener] |= (lines[opener] & in_time) != 0;
    has_line_[closer] |= (lines[closer] & in_time) != 0;
  }

  int rows_;
  int k_;
  cells closers_rows_;
  int filled_ = 0;                                   ///< How many columns.
  std::array<by_role<cells>, slot_count> recent_{};  ///< The last of them, as they are filled.
  by_role<bool> has_line_{};
};

}  // namespace ttt::detail::gravity
