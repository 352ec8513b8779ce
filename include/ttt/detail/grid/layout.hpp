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
// between each two. We call such a word a fold. 15x15 takes four, and up to 7x7 takes one:
//
//     bits      62..48   46..32   30..16   14..0
//     fold 0      12        8        4       0      <- row numbers
//     fold 1      13        9        5       1
//
// Either way, the neighbours in one direction of all the cells in a word are another word, bit for
// bit, after one shift. No shift carries from word to word, and the cell just past any edge reads
// as zero, so no run can wrap. ANDing k such words leaves a bit for each run of k.
//
// A word is named by its origin: the cell in its bit 0. That is `{row, strip}`, or `{fold, 0}`.
#pragma once

#include "../base/bits.hpp"
#include "../base/storage.hpp"

namespace ttt::detail {

/// Where a cell is stored: the index of a word, and a bit of it.
struct place {
  std::size_t word;
  int bit;
};

/// A folded board counts as one strip of folds, and a board in strips as having a fold for each
/// row. So most formulas here serve both.
struct layout {
  // These are narrow so that no store of an `int` can alias them, which saves reloading them.
  std::int16_t rows;
  std::int16_t cols;
  std::int16_t pitch;       ///< The bits from one row to the next in the same fold.
  std::int16_t strip_bits;  ///< The logarithm of the number of strips.
  std::int16_t fold_bits;   ///< The logarithm of the number of folds.
  std::int16_t fold_mask;   ///< A row's fold is `row & fold_mask`.
  std::int16_t height;      ///< The words of a strip.
  std::int16_t guard;       ///< The empty words above and below each strip: 1, or 0 if folded.
  std::int16_t per_pitch;   ///< 1 / pitch in fixed point, which saves a division.
  std::uint64_t first_column = 1;  ///< The first bit of each row that a word has room for.

  constexpr explicit layout(const rules& shape) noexcept
      : rows(narrow(shape.rows)),
        cols(narrow(shape.cols)),
        pitch(narrow(cols + 1)),
        strip_bits(narrow(bits_for((cols + word_bits - 1) / word_bits))),
        fold_bits(narrow(choose_fold_bits(rows, cols))),
        fold_mask(narrow((1 << fold_bits) - 1)),
        height(narrow(least<int>(1 << fold_bits, rows))),
        guard(is_in_strips() ? 1 : 0),
        per_pitch(narrow(divide_up(1 << fraction_bits, pitch))) {
    for (int span = pitch; span < word_bits; span *= 2) first_column |= first_column << span;
  }

  // The words

  [[nodiscard]] constexpr bool is_folded() const noexcept { return guard == 0; }
  [[nodiscard]] constexpr bool is_one_word() const noexcept { return height == 1 && is_folded(); }
  [[nodiscard]] constexpr int strips() const noexcept { return 1 << strip_bits; }

  /// From a word to the same row's word in the next strip. Neighbouring strips share a guard.
  [[nodiscard]] constexpr int stride() const noexcept { return height + guard; }

  /// How many words there are, guards included.
  [[nodiscard]] constexpr std::size_t words() const noexcept {
    return to_size(guard + (stride() << strip_bits));
  }

  // From cells to bits, and back

  [[nodiscard]] constexpr int strip_of(int col) const noexcept { return col & (strips() - 1); }

  /// The index of the word that holds a cell.
  [[nodiscard]] TTT_DETAIL_INLINE constexpr std::size_t word_of(cell where) const noexcept {
    return to_size(guard + strip_of(where.col) * stride() + (where.row & fold_mask));
  }

  /// A cell's bit in that word. Off the board, it may be negative or past the end of the word.
  [[nodiscard]] TTT_DETAIL_INLINE constexpr int bit_of(cell where) const noexcept {
    return (where.row >> fold_bits) * pitch + (where.col >> strip_bits);
  }

  /// `word_of` and `bit_of` for a cell of the board. Every move comes here, so each kind of layout
  /// leaves out the terms that are zero for it.
  [[nodiscard]] TTT_DETAIL_INLINE constexpr place place_of(cell where) const noexcept {
    if (is_folded()) {
      return {to_size(where.row & fold_mask), (where.row >> fold_bits) * pitch + where.col};
    }
    return {to_size(1 + strip_of(where.col) * (rows + 1) + where.row), where.col >> strip_bits};
  }

  /// How many of a fold's rows end before this bit.
  [[nodiscard]] constexpr int rows_before(int bit) const noexcept {
    return bit * per_pitch >> fraction_bits;
  }

  /// The cell in one bit of a word.
  [[nodiscard]] constexpr cell cell_of(cell origin, int bit) const noexcept {
    if (!is_folded()) return {origin.row, origin.col + (bit << strip_bits)};
    return {origin.row + (rows_before(bit) << fold_bits), bit - rows_before(bit) * pitch};
  }

  // Whole words

  /// How many of the first `count` columns lie in a strip.
  [[nodiscard]] constexpr int width(int strip, int count) const noexcept {
    return (count - strip + strips() - 1) >> strip_bits;
  }

  /// The bits of a word that are cells of the first `count` columns.
  [[nodiscard]] TTT_DETAIL_INLINE constexpr std::uint64_t cells_in(cell origin,
                                                                   int count) const noexcept {
    const int rows_held = ((rows - 1 - origin.row) >> fold_bits) + 1;
    const std::uint64_t row_starts = first_column & low_bits(rows_held * pitch);
    const std::uint64_t one_row = low_bits(width(origin.col, count));
    return row_starts * one_row;  // A copy of the row at each start.
  }

  /// The bits of a word that are cells.
  [[nodiscard]] TTT_DETAIL_INLINE constexpr std::uint64_t cells_in(cell origin) const noexcept {
    return cells_in(origin, cols);
  }

  /// The word that would have this origin, which may be any cell, on the board or off it. So
  /// reading one step from a word's origin gives the neighbours of all its cells. `stored(i)` is
  /// the word with index i. Rows off the board read as zero: either they have no word, or the shift
  /// moves every bit out. Bits that stand for cells two or more columns past an edge are junk,
  /// which a run cannot reach without crossing the zero at the edge.
  template <class Stored>
  [[nodiscard]] TTT_DETAIL_INLINE constexpr std::uint64_t read(const Stored& stored,
                                                               cell origin) const {
    const bool has_word = (origin.row & fold_mask) < height;
    if (!has_word) return 0;
    const int shift = bit_of(origin);
    const std::uint64_t bits = stored(word_of(origin));
    return shift < 0 ? shifted_up(bits, -shift) : shifted_down(bits, shift);
  }

  /// Those of a word's set bits whose cells pass a test.
  template <class Test>
  [[nodiscard]] constexpr std::uint64_t keep_if(cell origin, std::uint64_t bits,
                                                const Test& test) const {
    for (std::uint64_t left = bits; left != 0; left = without_lowest_bit(left)) {
      if (!test(cell_of(origin, lowest_bit(left)))) bits ^= bit(lowest_bit(left));
    }
    return bits;
  }

  // Walking row by row

  /// The first cell at or after `from` whose bit is set in `word_at(origin)`; else `{rows, 0}`.
  /// The column of `from` may be `cols`, and bits that are no cells may be set.
  template <class WordAt>
  [[nodiscard]] TTT_DETAIL_INLINE constexpr cell next_set(const WordAt& word_at, cell from) const {
    if (strip_bits != 0) return next_in_strips(word_at, from);
    for (; from.row < rows; from = {from.row + 1, 0}) {
      if (from.col == cols) continue;
      const int first_bit = (from.row >> fold_bits) * pitch + from.col;
      const std::uint64_t rest = word_at(cell{from.row & fold_mask, 0}) >> first_bit;
      if (rest == 0) continue;
      const int col = from.col + lowest_bit(rest);
      if (col < cols) return {from.row, col};
    }
    return from;
  }

 private:
  /// Enough for `per_pitch` to divide any bit's position exactly.
  static constexpr int fraction_bits = 12;

  static constexpr std::int16_t narrow(int n) noexcept { return static_cast<std::int16_t>(n); }

  /// The fewest folds that hold the rows, or else one for each row.
  static constexpr int choose_fold_bits(int rows, int cols) noexcept {
    const int a_fold_for_each_row = bits_for(rows);
    const auto fits = [&](int bits) {
      const int rows_before_last = (rows - 1) >> bits;
      return rows_before_last * (cols + 1) + cols <= word_bits;
    };
    int bits = 0;
    while (bits < a_fold_for_each_row && !fits(bits)) ++bits;

    // Folds take more work a word to scan than strips do. Many of them pay only if they are full.
    constexpr int few_folds = 8;
    constexpr int rows_that_pay = 3;
    const int folds = 1 << bits;
    const bool pays = folds <= few_folds || rows >= rows_that_pay * folds;
    return pays ? bits : a_fold_for_each_row;
  }

  /// Whether each word has one row. A lone word counts as a fold, which needs no guards.
  [[nodiscard]] constexpr bool is_in_strips() const noexcept {
    return height == rows && height * strips() > 1;
  }

  /// With several strips, the next cell of a row is the nearest of each strip's next.
  template <class WordAt>
  [[nodiscard]] TTT_DETAIL_NOINLINE constexpr cell next_in_strips(const WordAt& word_at,
                                                                  cell from) const {
    for (; from.row < rows; from = {from.row + 1, 0}) {
      int nearest = cols;
      for (int col = from.col; col < least(from.col + strips(), nearest); ++col) {
        const std::uint64_t rest = word_at(cell{from.row, strip_of(col)}) >> (col >> strip_bits);
        if (rest != 0) nearest = least(nearest, col + (lowest_bit(rest) << strip_bits));
      }
      if (nearest < cols) return {from.row, nearest};
    }
    return from;
  }
};

/// The layout of a fixed size.
template <rules R>
inline constexpr layout layout_of{default_shape<R>};

/// The words of a 20x20 board, the largest that is commonly played. Up to so many are few enough to
/// keep in place at a run-time size, and to loop over unrolled at a fixed one.
inline constexpr std::size_t few_words = 8;

template <rules R>
inline constexpr bool has_few_words = is_fixed<R> && (layout_of<R>.words() <= few_words);

template <rules R>
inline constexpr bool fits_one_word = is_fixed<R> && (layout_of<R>.words() == 1);

}  // namespace ttt::detail
