// The quick path of a small run-time game, such as Connect Four or tic-tac-toe. Each plane is one
// word, as in grid/word_grid.hpp, but the shifts are known only at run time.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "../base/bits.hpp"
#include "../base/shape.hpp"
#include "../grid/pair_grid.hpp"

namespace ttt::detail {

/// Whether a run-time game is *small*: its rows fit one word with a zero bit after each, and
/// `small_shape::has_run` alone says who has a line. Such a game needs no index, and only a line or
/// a full board ends it.
constexpr bool is_small_game(const rules& given) noexcept {
  constexpr int most_cols = 29;  // So that two steps along a diagonal are a shift by less than 64.
  const bool fits = given.rows * (given.cols + 1) <= word_bits && given.cols <= most_cols;
  const bool is_short = given.k == 3 || given.k == 4;
  return fits && is_short && has_only(given, &rules::gravity, &rules::misere);
}

/// `layout::bit_of`, for a board of one word.
constexpr int bit_in_small_game(const rules& given, cell where) noexcept {
  return where.row * (given.cols + 1) + where.col;
}

/// Whether a run-time game is small and, if so, the masks and shifts that its moves need.
class small_shape {
 public:
  explicit small_shape(const pair_grid<dynamic>& grid) noexcept {
    const rules& given = grid.shape();
    if (!is_small_game(given)) return;
    first_column_ = grid.bit_layout().cells_in(/*origin=*/{}, /*count=*/1);
    cols_ = static_cast<std::uint8_t>(given.cols);
    const auto gap = [&](int step) { return static_cast<std::uint8_t>((given.k - 2) * step); };
    gaps_ = {gap(1), gap(given.cols), gap(given.cols + 1), gap(given.cols + 2)};
  }

  [[nodiscard]] bool is_small() const noexcept { return first_column_ != 0; }

  /// The bits of a column of the board; none unless the game is small. Any other game may have more
  /// columns than a word has bits, so the shift is kept within range.
  [[nodiscard]] std::uint64_t column(int col) const noexcept {
    return first_column_ << (col & (word_bits - 1));
  }

  /// Whether a plane has a run of k. This is doubling (grid/runs.hpp) with just two rounds:
  /// neighbours make pairs, and two pairs that are k - 2 steps apart make a run.
  ///
  ///      0  1  2  3  (4)      A step along a row is 1 bit. On to the next row, it is `cols` bits
  ///      5  6  7  8  (9)      along a rising diagonal, one more down a column, and two more along
  ///     10 11 12 13 (14)      a falling diagonal.
  ///
  /// The k bits that it joins are each one step from the last. A step off either side of the board
  /// lands on the bit between two rows, which is zero, so no run can wrap.
  [[nodiscard]] TTT_DETAIL_INLINE bool has_run(std::uint64_t marks) const noexcept {
    const std::uint64_t next_row = marks << cols_;
    const auto runs = [&](std::uint64_t neighbours, int gap) TTT_DETAIL_INLINED {
      const std::uint64_t pairs = marks & neighbours;
      return pairs & pairs << gap;
    };
    return (runs(marks << 1, gaps_[0]) | runs(next_row, gaps_[1]) | runs(next_row << 1, gaps_[2]) |
            runs(next_row << 2, gaps_[3])) != 0;
  }

 private:
  std::uint64_t first_column_ = 0;
  std::uint8_t cols_ = 0;
  std::array<std::uint8_t, 4> gaps_{};  ///< The bits in k - 2 steps, for each direction.
};

/// A small game's marks as a `Grid` for the referee, with none of the work of finding a cell's
/// word. It has all that referee.hpp asks of a `Grid`, whether or not `status_of` uses it.
class small_grid {
 public:
  explicit small_grid(const pair_grid<dynamic>& whole) noexcept : whole_(whole) {}

  [[nodiscard]] const rules& shape() const noexcept { return whole_.shape(); }
  [[nodiscard]] int free_count() const noexcept { return whole_.free_count(); }
  [[nodiscard]] bool test(std::size_t plane, cell where) const noexcept {
    return has_bit(whole_.word(0)[plane], bit_in_small_game(shape(), where));
  }
  [[nodiscard]] bool is_free(cell where) const noexcept {
    return !has_bit(whole_.taken(0), bit_in_small_game(shape(), where));
  }

 private:
  const pair_grid<dynamic>& whole_;
};

}  // namespace ttt::detail
