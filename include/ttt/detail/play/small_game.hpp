// The quick path of a small run-time game, such as Connect Four or tic-tac-toe. Each plane is one
// word, as in grid/word_grid.hpp, but the shifts are known only at run time.
#pragma once

#include <cstddef>
#include <cstdint>

#include "../base/bits.hpp"
#include "../base/shape.hpp"
#include "../grid/pair_grid.hpp"

namespace ttt::detail {

/// Whether a run-time game is *small*: its rows fit one word with a zero bit after each, and
/// `has_short_run` alone says who has a line. Such a game needs no index, and only a line or a full
/// board ends it.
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

/// Whether a plane of a small game has a run of k. This is doubling (grid/runs.hpp) with just two
/// rounds: neighbours make pairs, and two pairs that are k - 2 steps apart make a run.
///
///      0  1  2  3  (4)      A step along a row is 1 bit. On to the next row, it is `cols` bits
///      5  6  7  8  (9)      along a rising diagonal, one more down a column, and two more along
///     10 11 12 13           a falling diagonal.
///
/// The k bits that it joins are each one step from the last. A step off either side of the board
/// lands on the bit between two rows, which is zero, so no run can wrap.
TTT_DETAIL_INLINE constexpr bool has_short_run(std::uint64_t marks, const rules& given) noexcept {
  const std::uint64_t next_row = marks << given.cols;
  const auto runs = [&](std::uint64_t neighbours, int step) TTT_DETAIL_INLINED {
    const std::uint64_t pairs = marks & neighbours;
    return pairs & pairs << (given.k - 2) * step;
  };
  return (runs(marks << 1, 1) | runs(next_row, given.cols) | runs(next_row << 1, given.cols + 1) |
          runs(next_row << 2, given.cols + 2)) != 0;
}

/// Whether a run-time game is small, and if so, which bits each of its columns has.
class small_columns {
 public:
  explicit small_columns(const pair_grid<dynamic>& grid) noexcept
      : first_(is_small_game(grid.shape()) ? grid.bit_layout().cells_in({}, 1) : 0) {}

  [[nodiscard]] bool exist() const noexcept { return first_ != 0; }

  /// None unless the game is small. The mask only keeps the shift valid on a wider board.
  [[nodiscard]] std::uint64_t bits_of(int col) const noexcept {
    return first_ << (col & (word_bits - 1));
  }

 private:
  std::uint64_t first_;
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
