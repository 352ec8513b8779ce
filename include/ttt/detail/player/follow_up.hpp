// Who gets a line under gravity if the closer *follows up*: answers each mark just above it, until
// the board is full. Each player then gets the free cells of their own rows (zugzwang.hpp).
//
//     closer's row   . . . . .        o o o o o      Five columns of a board with k of 5. The
//     opener's row   . . . . .        x x x x x      closer is o. Each player has a line once they
//     closer's row   . o o . .   ->   o o o o o      are filled, but x's lies above one of o's,
//     opener's row   . o x . .        x o x x x      and so comes too late.
//
// Unlike those above, a column may have its lowest free cell on a closer's row. If the opener takes
// it, the closer answers with the lowest free cell of another such column. So the closer is sure of
// none of those cells, and the opener is given them all. Lines within a column are left out, as the
// players take turns there.
//
// A search would need every remaining ply to see the result. This is only a guess at it, the same
// whoever is to move. The solver proves wins by the same idea, as the rule of replies in
// search/gravity_position.hpp.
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
      : rows_(rows),
        k_(k),
        closers_rows_(owner_of_row(rows - 1) == closer ? every_other : ~every_other) {}

  /// Rows count from 0 at the top, as everywhere.
  [[nodiscard]] cells cell_on(int row) const noexcept {
    return shifted_up(cells{1}, rows_ - 1 - row);
  }

  /// Fills the next column above its `marks`. It stops where a player is given one of their own
  /// `threats`, as the game would end there.
  void fill_column(by_role<cells> marks, by_role<cells> threats) noexcept {
    const cells empty = low_bits(rows_) & ~(marks[opener] | marks[closer]);
    const cells closers = without_lowest_bit(empty) & closers_rows_;
    const cells openers = empty & ~closers;
    const cells reached = up_to_lowest((threats[opener] & openers) | (threats[closer] & closers));

    recent_[slot_of(filled_++)] = {marks[opener] | (openers & reached),
                                   marks[closer] | (closers & reached)};
    if (filled_ < k_) return;
    note_lowest_line(flat);
    note_lowest_line(rising);
    note_lowest_line(falling);
  }

  /// Whether a player gets a line that has no parallel one below it in the same columns.
  [[nodiscard]] bool has_line(role who) const noexcept { return has_line_[who]; }

 private:
  // A line's slope is how far it rises with each column.
  static constexpr int flat = 0;
  static constexpr int rising = 1;
  static constexpr int falling = -1;

  /// The bottom cell, the third, and so on.
  static constexpr cells every_other = 0x5555555555555555U;

  /// Only the last k columns are needed, so they share a ring of slots. A power of two makes
  /// finding a slot quick.
  static constexpr std::size_t slot_count = 16;
  static_assert(slot_count >= pattern_book::longest_k);

  static constexpr std::size_t slot_of(int col) noexcept { return to_size(col) % slot_count; }

  /// The lowest of some cells, and all below it. With none, it is the whole column.
  static constexpr cells up_to_lowest(cells some) noexcept { return some ^ (some - 1); }

  /// Of the lines with this slope across the last k columns, the lowest is made first.
  void note_lowest_line(int slope) noexcept {
    // Each column is lowered until the lines lie flat. A bit that survives all k is then a line.
    const int first_shift = slope == falling ? k_ - 1 : 0;
    by_role<cells> lines{~cells{0}, ~cells{0}};
    for (int i = 0; i < k_; ++i) {
      const by_role<cells>& column = recent_[slot_of(filled_ - k_ + i)];
      lines[opener] &= column[opener] >> (first_shift + i * slope);
      lines[closer] &= column[closer] >> (first_shift + i * slope);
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
