// What each symmetry does to a cell and to a whole grid, and the order of positions.
#pragma once

#include <array>
#include <compare>
#include <span>

#include "lanes.hpp"
#include "layout.hpp"

namespace ttt::detail {

inline constexpr std::array<symmetry, 8> square_symmetries{
    symmetry::identity,   symmetry::rotate_90,     symmetry::rotate_180,
    symmetry::rotate_270, symmetry::flip_vertical, symmetry::flip_horizontal,
    symmetry::transpose,  symmetry::anti_transpose};
inline constexpr std::array<symmetry, 4> rectangle_symmetries{
    symmetry::identity, symmetry::rotate_180, symmetry::flip_vertical, symmetry::flip_horizontal};
inline constexpr std::array<symmetry, 2> upright_symmetries{symmetry::identity,
                                                            symmetry::flip_horizontal};

constexpr std::span<const symmetry> symmetries_of(const rules& shape) noexcept {
  if (shape.gravity) return upright_symmetries;
  if (shape.rows == shape.cols) return square_symmetries;
  return rectangle_symmetries;
}

constexpr void check_symmetry(symmetry how, const rules& shape) {
  for (const symmetry allowed : symmetries_of(shape)) {
    if (allowed == how) return;
  }
  if (shape.gravity) refuse_argument("under gravity a board can only be flipped left to right");
  refuse_argument(
      "a %dx%d board lacks that symmetry: only a square has quarter turns and transposes",
      shape.rows, shape.cols);
}

/// A symmetry as three choices, made in this order.
struct motion {
  bool transpose;
  bool flip_rows;
  bool flip_cols;

  /// Each number has a bit for each symmetry, and the first is its lowest.
  constexpr explicit motion(symmetry how) noexcept
      : transpose((0b11001010U >> static_cast<unsigned>(how) & 1U) != 0),
        flip_rows((0b10011100U >> static_cast<unsigned>(how) & 1U) != 0),
        flip_cols((0b10100110U >> static_cast<unsigned>(how) & 1U) != 0) {}

  [[nodiscard]] constexpr cell flipped(cell at, const rules& shape) const noexcept {
    return {flip_rows ? shape.rows - 1 - at.row : at.row,
            flip_cols ? shape.cols - 1 - at.col : at.col};
  }
  [[nodiscard]] constexpr cell transposed(cell at) const noexcept {
    return transpose ? cell{at.col, at.row} : at;
  }
};

/// Where a cell goes, with nothing checked.
constexpr cell image_of(cell from, symmetry how, const rules& shape) noexcept {
  return motion(how).flipped(motion(how).transposed(from), shape);
}

/// The part of a row that lies in one strip, from bit 0.
template <class Grid>
TTT_DETAIL_INLINE constexpr word_pair row_of(const Grid& grid, int row, int strip) noexcept {
  const layout& at = grid.bit_layout();
  const place first = at.place_of({row, strip});
  const std::uint64_t cells = low_bits(at.width(strip, at.cols));
  return grid.word(first.word) >> to_size(first.bit) & word_pair{{cells, cells}};
}

template <class Grid>
TTT_DETAIL_INLINE constexpr void add_row(Grid& grid, int row, int strip,
                                         const word_pair& bits) noexcept {
  const place first = grid.bit_layout().place_of({row, strip});
  grid.add(first.word, bits << to_size(first.bit));
}

/// Transposes a square of bits whose side is a power of two. It swaps the quarters off the
/// diagonal, and then does so within every quarter at once, down to single bits.
///
///     A B  ->  A C
///     C D      B D
constexpr void transpose(word_pair* rows, int side) noexcept {
  std::uint64_t left = low_bits(side / 2);
  for (int half = side / 2; half > 0; half /= 2, left ^= left << half) {
    for (int i = 0; i < side; i = (i + half + 1) & ~half) {
      const word_pair differ =
          (rows[i] >> to_size(half) ^ rows[i + half]) & word_pair{{left, left}};
      rows[i] = rows[i] ^ differ << to_size(half);
      rows[i + half] = rows[i + half] ^ differ;
    }
  }
}

/// The rows that fall to one strip, read in another strip, are a square that transposes alone.
/// Either flip is only the order in which its rows are read, or written.
template <class Grid>
constexpr void add_transposed(const Grid& grid, motion move, Grid& image) noexcept {
  const layout& at = grid.bit_layout();
  const int side = 1 << bits_for(at.width(0, at.cols));
  std::array<word_pair, 64> square;  // NOLINT(*-member-init): only `side` of them are used
  for (cell strips; strips.row < at.strips(); ++strips.row) {
    for (strips.col = 0; strips.col < at.strips(); ++strips.col) {
      for (int i = 0, row = strips.row; i < side; ++i, row += at.strips()) {
        square[to_size(i)] =
            row >= at.rows ? word_pair{}
                           : row_of(grid, move.flip_cols ? at.rows - 1 - row : row, strips.col);
      }
      transpose(square.data(), side);
      for (int i = 0, row = strips.col; row < at.rows; ++i, row += at.strips()) {
        add_row(image, move.flip_rows ? at.rows - 1 - row : row, strips.row, square[to_size(i)]);
      }
    }
  }
}

template <class Grid>
constexpr void add_flipped(const Grid& grid, motion move, Grid& image) noexcept {
  const layout& at = grid.bit_layout();
  for (int strip = 0; strip < at.strips(); ++strip) {
    const std::size_t unused = to_size(64 - at.width(strip, at.cols));
    for (int row = 0; row < at.rows; ++row) {
      word_pair bits = row_of(grid, row, strip);
      if (move.flip_cols) bits = word_pair{{reversed(bits[0]), reversed(bits[1])}} >> unused;
      const cell to = move.flipped({row, strip}, grid.shape());
      add_row(image, to.row, to.col & (at.strips() - 1), bits);
    }
  }
}

/// Fills an empty grid with the image of another.
template <class Grid>
constexpr void draw_image(const Grid& grid, symmetry how, Grid& image) noexcept {
  if (motion(how).transpose) {
    add_transposed(grid, motion(how), image);
  } else {
    add_flipped(grid, motion(how), image);
  }
  image.count_as(grid);
}

// The order of positions: cell by cell and row by row, with empty < x < o.

template <class Grid>
TTT_DETAIL_INLINE constexpr int rank_of(const Grid& grid, cell where) noexcept {
  return (grid.test(0, where) ? 1 : 0) + (grid.test(1, where) ? 2 : 0);
}

/// For two grids of the same size.
template <class Grid>
constexpr std::strong_ordering compare_marks(const Grid& a, const Grid& b) noexcept {
  const auto differing = [&](std::size_t i) {
    return (a.word(i)[0] ^ b.word(i)[0]) | (a.word(i)[1] ^ b.word(i)[1]);
  };
  const cell first = a.bit_layout().next_set(differing, {0, 0});
  if (first.row == a.shape().rows) return std::strong_ordering::equal;
  return rank_of(a, first) <=> rank_of(b, first);
}

/// The width of the empty frame round the marks, which every image has too.
template <class Grid>
constexpr int margin_of(const Grid& grid) noexcept {
  const layout& at = grid.bit_layout();
  int margin = side_limit;
  for (int i = 0; i < at.rows << at.strip_bits && margin > 0; ++i) {
    const int row = i >> at.strip_bits;
    const int strip = i & (at.strips() - 1);
    const word_pair bits = row_of(grid, row, strip);
    if (bits == word_pair{}) continue;
    const int left = strip + (std::countr_zero(bits[0] | bits[1]) << at.strip_bits);
    const int right = strip + ((63 - std::countl_zero(bits[0] | bits[1])) << at.strip_bits);
    margin = least(least(margin, least(row, left)), least(at.rows - row, at.cols - right) - 1);
  }
  return margin;
}

/// The first symmetry that gives the least image. It draws none, and compares two only as far as
/// their first difference.
template <class Grid>
constexpr symmetry least_symmetry(const Grid& grid) noexcept {
  const rules shape = grid.shape();
  const int margin = margin_of(grid);
  const auto precedes = [&](motion a, motion b) {
    for (cell at{margin, 0}; at.row < shape.rows - margin; ++at.row) {
      for (at.col = margin; at.col < shape.cols - margin; ++at.col) {
        const int lead = rank_of(grid, a.transposed(a.flipped(at, shape))) -
                         rank_of(grid, b.transposed(b.flipped(at, shape)));
        if (lead != 0) return lead < 0;
      }
    }
    return false;
  };
  symmetry best = symmetry::identity;
  for (const symmetry how : symmetries_of(shape).subspan(1)) {
    if (precedes(motion(how), motion(best))) best = how;
  }
  return best;
}

}  // namespace ttt::detail
