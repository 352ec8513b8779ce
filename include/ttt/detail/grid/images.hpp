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
  refuse_argument("a ", shape.rows, "x", shape.cols,
                  " board lacks that symmetry: only a square has quarter turns and transposes");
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
template <class Lanes, class Grid>
TTT_DETAIL_INLINE constexpr Lanes row_of(const Grid& grid, int row, int strip) noexcept {
  const layout& at = grid.bit_layout();
  const place first = at.place_of({row, strip});
  const std::uint64_t cells = low_bits(at.width(strip, at.cols));
  const word_pair held = grid.word(first.word);
  return load<Lanes>(&held) >> to_size(first.bit) & Lanes{cells, cells};
}

template <class Grid, class Lanes>
TTT_DETAIL_INLINE constexpr void add_row(Grid& grid, cell first, const Lanes& bits) noexcept {
  const place to = grid.bit_layout().place_of(first);
  const word_pair held = grid.word(to.word);
  const Lanes sum = load<Lanes>(&held) | bits << to_size(to.bit);
  grid.put(to.word, std::bit_cast<word_pair>(sum));
}

/// The bits whose numbers have bit `level` clear: ...0101, ...0011, and so on.
inline constexpr std::array<std::uint64_t, 6> left_halves{0x5555555555555555U, 0x3333333333333333U,
                                                          0x0f0f0f0f0f0f0f0fU, 0x00ff00ff00ff00ffU,
                                                          0x0000ffff0000ffffU, 0x00000000ffffffffU};

/// The rows that fall to one strip, read in another strip, are a square that transposes alone.
/// Either flip is only the order in which its rows are read, or written. Swapping the two quarters
/// off the diagonal of every block of 2x2 bits, then of 4x4 and so on, transposes it.
///
///     A B  ->  A C
///     C D      B D
template <class Lanes, bool Small, class Grid>
TTT_DETAIL_INLINE constexpr void add_transposed(const Grid& grid, motion move, cell strips,
                                                Grid& image) noexcept {
  const layout& at = grid.bit_layout();
  const int levels = bits_for(at.width(0, at.cols));
  std::array<Lanes, 64> square;  // NOLINT(*-member-init): only the first `1 << levels` are used
  TTT_DETAIL_REPEAT (Small, i, 1 << levels) {
    const int row = strips.row + (i << at.strip_bits);
    const int from = move.flip_cols ? at.rows - 1 - row : row;
    square[to_size(i)] = row < at.rows ? row_of<Lanes>(grid, from, strips.col) : Lanes{};
  }
  TTT_DETAIL_REPEAT (Small, level, levels) {
    const std::size_t half = std::size_t{1} << level;
    const Lanes left{left_halves[to_size(level)], left_halves[to_size(level)]};
    TTT_DETAIL_REPEAT (Small, pair, 1 << (levels - 1)) {
      const std::size_t top = to_size(pair) + (to_size(pair) & ~(half - 1));
      const Lanes differ = (square[top] >> half ^ square[top + half]) & left;
      square[top] = square[top] ^ differ << half;
      square[top + half] = square[top + half] ^ differ;
    }
  }
  TTT_DETAIL_REPEAT (Small, i, at.width(strips.col, at.rows)) {
    const int row = strips.col + (i << at.strip_bits);
    add_row(image, {move.flip_rows ? at.rows - 1 - row : row, strips.row}, square[to_size(i)]);
  }
}

/// Swapping the halves of every 2 bits, then of every 4 and so on, mirrors a row.
template <class Lanes, bool Small, class Grid>
TTT_DETAIL_INLINE constexpr void add_flipped(const Grid& grid, motion move, int strip,
                                             Grid& image) noexcept {
  const layout& at = grid.bit_layout();
  const int width = at.width(strip, at.cols);
  TTT_DETAIL_REPEAT (Small, row, at.rows) {
    auto bits = row_of<Lanes>(grid, row, strip);
    if (move.flip_cols) {
      const int levels = Small ? bits_for(width) : 6;
      TTT_DETAIL_REPEAT (true, level, levels) {
        const Lanes left{left_halves[to_size(level)], left_halves[to_size(level)]};
        bits = (bits >> to_size(1 << level) & left) | (bits & left) << to_size(1 << level);
      }
      bits = bits >> to_size((1 << levels) - width);
    }
    const cell to = move.flipped({row, strip}, grid.shape());
    add_row(image, {to.row, to.col & (at.strips() - 1)}, bits);
  }
}

/// Fills an empty grid with the image of another. A `Small` one has its loops unrolled.
template <class Lanes, bool Small, class Grid>
constexpr void draw_image(const Grid& grid, motion move, Grid& image) noexcept {
  if constexpr (!std::is_same_v<Lanes, word_pair>) {
    if (std::is_constant_evaluated()) return draw_image<word_pair, false>(grid, move, image);
  }
  const int strips = grid.bit_layout().strips();
  for (int strip = 0; strip < strips; ++strip) {
    if (!move.transpose) add_flipped<Lanes, Small>(grid, move, strip, image);
    for (int other = 0; move.transpose && other < strips; ++other) {
      add_transposed<Lanes, Small>(grid, move, {strip, other}, image);
    }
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
    const auto bits = row_of<word_pair>(grid, row, strip);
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
