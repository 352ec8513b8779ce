// A whole board under gravity in one word: a column after another, each from the bottom up, with a
// guard bit on top that is never marked. A bit's number is its *place*.
//
//     (3) (7) (11)      Adding the bottom row to the taken cells carries a bit up each column, to
//      2   6   10       where its next mark lands. So every question below is a few operations on
//      1   5    9       the whole board.
//      0   4    8
#pragma once

#include <bit>
#include <cstdint>

#include "../base/bits.hpp"
#include "../base/shape.hpp"
#include "../grid/runs.hpp"

namespace ttt::detail {

/// A `Word` has 64 or 128 bits.
template <class Word>
class column_bits {
 public:
  static constexpr int width = 8 * sizeof(Word);

  /// With two columns or more, a step to a neighbouring cell is less than the bits of a word.
  static constexpr bool fits(const rules& given) noexcept {
    return given.cols > 1 && (given.rows + 1) * given.cols <= width;
  }

  column_bits(const rules& given, line_rule line) noexcept
      : shape_(given), line_(line), pitch_(given.rows + 1) {
    for (cell where; where.row < given.rows; ++where.row) {
      for (where.col = 0; where.col < given.cols; ++where.col) {
        const Word one = bit_at(place_of(where));
        cells_ |= one;
        if (where.row == given.rows - 1) bottom_ |= one;
        if (where.row % 2 == 0) reply_rows_ |= one;
      }
    }
  }

  // Any word

  static Word bit_at(int place) noexcept { return Word{1} << place; }
  static bool has_several(Word bits) noexcept { return (bits & (bits - 1)) != 0; }

  static std::uint64_t low_half(Word bits) noexcept { return static_cast<std::uint64_t>(bits); }
  static std::uint64_t high_half(Word bits) noexcept {
    return width > 64 ? static_cast<std::uint64_t>(bits >> width / 2) : 0;
  }
  static int count(Word bits) noexcept {
    return count_bits(low_half(bits)) + count_bits(high_half(bits));
  }
  /// The place of the lowest bit.
  static int lowest(Word bits) noexcept {
    if (width > 64 && low_half(bits) == 0) return 64 + std::countr_zero(high_half(bits));
    return std::countr_zero(low_half(bits));
  }

  // Cells

  [[nodiscard]] const rules& shape() const noexcept { return shape_; }
  [[nodiscard]] int place_of(cell where) const noexcept {
    return where.col * pitch_ + shape_.rows - 1 - where.row;
  }
  [[nodiscard]] cell cell_at(int place) const noexcept {
    return {shape_.rows - 1 - place % pitch_, place / pitch_};
  }

  static Word just_above(Word cells) noexcept { return cells << 1; }
  static Word just_below(Word cells) noexcept { return cells >> 1; }

  [[nodiscard]] Word free_cells(Word taken) const noexcept { return cells_ ^ taken; }
  [[nodiscard]] Word legal_moves(Word taken) const noexcept { return (taken + bottom_) & cells_; }

  /// The top row, the third from the top, and so on. A player who answers each mark just above it
  /// gets these.
  [[nodiscard]] Word reply_rows() const noexcept { return reply_rows_; }

  /// In each column, the cells below the lowest of these; or all, if it has none of them.
  [[nodiscard]] Word all_below(Word ends) const noexcept {
    const Word guards = cells_ + bottom_;
    const Word stops = ends | guards;
    return (stops - bottom_) & ~stops;
  }

  // Lines. The search spends most of its time here, so four in a row has code of its own, which is
  // also compiled with the shifts for six rows as constants.

  [[nodiscard]] bool is_exact() const noexcept { return line_.exact; }

  /// The places at which one more mark would make a line. Some may be taken, or be no cells.
  [[nodiscard]] TTT_DETAIL_INLINE Word completing(Word own) const noexcept {
    if (is_connect_four_) return completing_four(own, connect_four_pitch);
    return completing_any(own);
  }

  [[nodiscard]] TTT_DETAIL_INLINE bool has_line(Word own) const noexcept {
    if (is_connect_four_) return runs_in_word<true>(own, connect_four_pitch, four) != 0;
    return has_any_line(own);
  }

 private:
  static constexpr line_rule four{4, false};
  static constexpr int connect_four_pitch = connect_four.rows + 1;

  /// No mark is above a free cell, so a column is only completed from below.
  TTT_DETAIL_INLINE static Word completing_four(Word own, int pitch) noexcept {
    const Word columns = own << 1 & own << 2 & own << 3;
    return columns | completing_four_along(own, pitch - 1) | completing_four_along(own, pitch) |
           completing_four_along(own, pitch + 1);
  }

  /// Two neighbours on one side, and a third next to them or on the other side.
  TTT_DETAIL_INLINE static Word completing_four_along(Word own, int step) noexcept {
    const Word one_before = own << step;
    const Word one_after = own >> step;
    const Word two_before = one_before << step;
    const Word two_after = one_after >> step;
    return (one_before & two_before & (two_before << step | one_after)) |
           (one_after & two_after & (two_after >> step | one_before));
  }

  [[nodiscard]] TTT_DETAIL_NOINLINE Word completing_any(Word own) const noexcept {
    if (is_four_) return completing_four(own, pitch_);
    return line_.exact ? completing_by_pivots<true>(own) : completing_by_pivots<false>(own);
  }

  /// It pivots (runs.hpp) on all the places at once, in each direction.
  template <bool Exact>
  [[nodiscard]] Word completing_by_pivots(Word own) const noexcept {
    const int rounds = pivot_plan(line_, line_.k).rounds;
    Word found = 0;
    for (const int step : {1, pitch_ - 1, pitch_, pitch_ + 1}) {
      pivot_runs<Word> runs(Exact);
      Word after = own;
      for (int distance = rounds * step; distance > 0; distance -= step) {
        after >>= step;
        runs.round(shifted_up(own, distance), after, Exact);
      }
      found |= runs.found;
    }
    return found;
  }

  [[nodiscard]] TTT_DETAIL_NOINLINE bool has_any_line(Word own) const noexcept {
    return runs_in_word<false>(own, pitch_, line_) != 0;
  }

  rules shape_;
  line_rule line_;
  int pitch_;  ///< The bits of a column, its guard included.
  bool is_four_ = line_.k == four.k && !line_.exact;
  bool is_connect_four_ = is_four_ && pitch_ == connect_four_pitch;
  Word cells_ = 0;
  Word bottom_ = 0;
  Word reply_rows_ = 0;
};

}  // namespace ttt::detail
