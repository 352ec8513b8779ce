// Which bit of which word holds each cell, on a board of any size.
//
// The columns of a wide board are dealt round to a power-of-two number of strips, like cards. A
// strip has one word for each row. With two strips, which serve 65 to 128 columns, a row is:
//
//     bit          3   2   1   0
//     strip 0   .. 6   4   2   0      <- column numbers
//     strip 1   .. 7   5   3   1
//
// The rows of a narrow board are dealt round to a power-of-two number of words, with a zero bit
// between each two. We call it folded. 15x15 takes four words, and up to 7x7 takes one:
//
//     bits      62..48   46..32   30..16   14..0
//     word 0      12        8        4       0      <- row numbers
//     word 1      13        9        5       1
//
// Either way, the neighbours in one direction of all the cells in a word are another word, bit for
// bit, after one shift. No shift carries from word to word, and the cell just past any edge reads
// as zero, so no run can wrap. ANDing k such words leaves a bit for each run of k.
#pragma once

#include "../base/bits.hpp"
#include "../base/storage.hpp"

namespace ttt::detail {

struct place {
  std::size_t word;
  int bit;
};

/// A word is named by the cell in its bit 0, so `{row, strip}` for a row below `height`.
struct layout {
  // These are narrow so that no store of an `int` can alias them, which saves reloading them.
  std::int16_t rows;
  std::int16_t cols;
  std::int16_t pitch;           ///< From a row to the next one in the same word.
  std::int16_t strip_bits = 0;  ///< The logarithm of the number of strips.
  std::int16_t fold_bits = 0;   ///< The same for the number of words that rows are dealt to.
  std::int16_t fold_mask = 0;
  std::int16_t height = 0;  ///< The words of a strip.
  std::int16_t guard = 0;   ///< 1 if each strip has an empty word above and below it.
  std::int16_t per_pitch;   ///< 4096 / pitch, rounded up: it divides a bit's number by the pitch.
  std::uint64_t first_column = 1;  ///< The first bit of each row that a word has room for.

  constexpr explicit layout(const rules& shape) noexcept
      : rows(narrow(shape.rows)),
        cols(narrow(shape.cols)),
        pitch(narrow(shape.cols + 1)),
        per_pitch(narrow(4095 / pitch + 1)) {
    while (cols > 64 << strip_bits) ++strip_bits;
    while (rows > 1 << fold_bits && ((rows - 1) >> fold_bits) * pitch + cols > 64) ++fold_bits;
    // Many folded words are slower to scan than a word for each row, unless each holds three.
    if (fold_bits > 3 && 3 << fold_bits > rows) fold_bits = narrow(bits_for(rows));
    fold_mask = narrow((1 << fold_bits) - 1);
    height = narrow(least(1 << fold_bits, shape.rows));
    guard = height == rows && height << strip_bits > 1 ? 1 : 0;
    for (int span = pitch; span < 64; span *= 2) first_column |= first_column << span;
  }

  [[nodiscard]] constexpr bool is_folded() const noexcept { return guard == 0; }
  [[nodiscard]] constexpr int strips() const noexcept { return 1 << strip_bits; }
  [[nodiscard]] constexpr int stride() const noexcept { return height + guard; }
  [[nodiscard]] constexpr std::size_t words() const noexcept {
    return to_size(guard + (stride() << strip_bits));
  }

  /// The word that holds a cell.
  [[nodiscard]] TTT_DETAIL_INLINE constexpr std::size_t word_of(cell where) const noexcept {
    return to_size(guard + (where.col & (strips() - 1)) * stride() + (where.row & fold_mask));
  }

  /// The place of a cell of the board.
  [[nodiscard]] TTT_DETAIL_INLINE constexpr place place_of(cell where) const noexcept {
    if (!is_folded()) {
      return {to_size(1 + (where.col & (strips() - 1)) * (rows + 1) + where.row),
              where.col >> strip_bits};
    }
    return {to_size(where.row & fold_mask), (where.row >> fold_bits) * pitch + where.col};
  }

  /// The cell in one bit of a word.
  [[nodiscard]] constexpr cell cell_of(cell word, int bit) const noexcept {
    if (!is_folded()) return {word.row, word.col + (bit << strip_bits)};
    const int lap = bit * per_pitch >> 12;
    return {word.row + (lap << fold_bits), bit - lap * pitch};
  }

  /// How many of the first `count` columns lie in a strip.
  [[nodiscard]] constexpr int width(int strip, int count) const noexcept {
    return (count - strip + strips() - 1) >> strip_bits;
  }

  /// The bits of a word that are cells of the first `count` columns.
  [[nodiscard]] TTT_DETAIL_INLINE constexpr std::uint64_t cells_in(cell word,
                                                                   int count) const noexcept {
    const int rows_held = ((rows - 1 - word.row) >> fold_bits) + 1;
    return (first_column & low_bits(rows_held * pitch)) * low_bits(width(word.col, count));
  }

  /// The word whose bit 0 is this cell, which may lie anywhere off the board. Bits that stand for
  /// cells more than one column past an edge are junk. `stored(i)` is the i-th word.
  template <class Stored>
  [[nodiscard]] TTT_DETAIL_INLINE constexpr std::uint64_t read(const Stored& stored,
                                                               cell first) const {
    const int shift = (first.row >> fold_bits) * pitch + (first.col >> strip_bits);
    if ((first.row & fold_mask) >= height) return 0;
    const std::uint64_t bits = stored(word_of(first));
    return shift < 0 ? shifted_up(bits, -shift) : shifted_down(bits, shift);
  }

  /// The first cell at or after `from`, whose column may be `cols`, that is set in `stored`;
  /// else `{rows, 0}`.
  template <class Stored>
  [[nodiscard]] TTT_DETAIL_INLINE constexpr cell next_set(const Stored& stored,
                                                          cell from) const noexcept {
    if (strip_bits != 0) return next_in_strips(stored, from);
    for (; from.row < rows; from = {from.row + 1, 0}) {
      if (from.col == cols) continue;
      const place at = place_of(from);
      const std::uint64_t left = stored(at.word) >> at.bit;
      const int col = from.col + std::countr_zero(left);
      if (left != 0 && col < cols) return {from.row, col};
    }
    return from;
  }

 private:
  static constexpr std::int16_t narrow(int n) noexcept { return static_cast<std::int16_t>(n); }

  template <class Stored>
  [[nodiscard]] TTT_DETAIL_NOINLINE constexpr cell next_in_strips(const Stored& stored,
                                                                  cell from) const noexcept {
    if (from.col < cols && (stored(word_of(from)) >> (from.col >> strip_bits) & 1U) != 0)
      return from;
    for (; from.row < rows; from = {from.row + 1, 0}) {
      int best = cols;
      for (int col = from.col; col < from.col + strips() && col < best; ++col) {
        const std::uint64_t left = stored(word_of({from.row, col})) >> (col >> strip_bits);
        if (left != 0) best = least(best, col + (std::countr_zero(left) << strip_bits));
      }
      if (best < cols) return {from.row, best};
    }
    return from;
  }
};

template <rules R>
inline constexpr layout layout_of{R};

/// Whether a fixed size takes so few words that a loop over them is best unrolled.
template <rules R>
inline constexpr bool has_few_words = is_fixed<R> && (layout_of<R>.words() <= 8);

template <rules R>
inline constexpr bool fits_one_word = is_fixed<R> && (layout_of<R>.words() == 1);

/// The free cells in one word of a grid.
template <class Grid>
TTT_DETAIL_INLINE constexpr std::uint64_t free_in(const Grid& grid, cell word) noexcept {
  const layout& at = grid.bit_layout();
  const auto marks = grid.word(at.word_of(word));
  return ~(marks[0] | marks[1]) & at.cells_in(word, at.cols);
}

/// The row of a column's lowest free cell; -1 if it is full. It reads the words from the last row's
/// upwards, each once at most, until none that is left could hold a lower cell.
template <class Grid>
TTT_DETAIL_INLINE constexpr int lowest_free_row(const Grid& grid, int col) noexcept {
  const layout& at = grid.bit_layout();
  int lowest = -1;
  for (int row = at.rows - 1; row > lowest && row >= at.rows - at.height; --row) {
    const place last = at.place_of({row, col});
    const std::uint64_t marks = grid.word(last.word)[0] | grid.word(last.word)[1];
    const std::uint64_t free = (~marks & at.first_column << (col >> at.strip_bits))
                               << (63 - last.bit);
    if (free != 0) lowest = greatest(lowest, row - at.cell_of({}, std::countl_zero(free)).row);
  }
  return lowest;
}

}  // namespace ttt::detail
