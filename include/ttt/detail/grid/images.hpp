// Turning or mirroring a whole grid, a row of a strip at a time and both planes at once.
//
// `Lanes` holds a word of each plane (lanes.hpp). `Small` unrolls the loops over rows and bits, for
// a fixed size with few words and columns.
#pragma once

#include <array>

#include "../base/repeat.hpp"
#include "lanes.hpp"
#include "layout.hpp"
#include "symmetries.hpp"

namespace ttt::detail {

/// The part of a row that lies in one strip, moved to bit 0.
template <class Lanes, class Grid>
TTT_DETAIL_INLINE constexpr Lanes row_of(const Grid& grid, int row, int strip) noexcept {
  const layout& at = grid.bit_layout();
  const place first = at.place_of({row, strip});
  const std::uint64_t cells = low_bits(at.width(strip, at.cols));
  const word_pair held = grid.word(first.word);
  return load<Lanes>(&held) >> to_size(first.bit) & Lanes{cells, cells};
}

/// Puts such a part into a grid in which it is still empty.
template <class Grid, class Lanes>
TTT_DETAIL_INLINE constexpr void add_row(Grid& grid, int row, int strip,
                                         const Lanes& bits) noexcept {
  const place first = grid.bit_layout().place_of({row, strip});
  const word_pair held = grid.word(first.word);
  const Lanes sum = load<Lanes>(&held) | bits << to_size(first.bit);
  grid.put(first.word, std::bit_cast<word_pair>(sum));
}

/// The low half of every block of `2 << level` bits, in both planes.
template <class Lanes>
TTT_DETAIL_INLINE constexpr Lanes low_halves_at(int level) noexcept {
  return Lanes{low_halves[to_size(level)], low_halves[to_size(level)]};
}

/// Transposes a square of bits whose side is `1 << levels`. It swaps the two quarters off the
/// diagonal of every block of 2x2 bits, then of every block of 4x4, and so on.
///
///     A B  ->  A C
///     C D      B D
template <bool Small, class Lanes>
TTT_DETAIL_INLINE constexpr void transpose_square(std::array<Lanes, word_bits>& rows,
                                                  int levels) noexcept {
  repeat<Small>(levels, [&](int level) TTT_DETAIL_INLINED {
    const std::size_t half = std::size_t{1} << level;
    const auto left_halves = low_halves_at<Lanes>(level);
    repeat<Small>(1 << (levels - 1), [&](int nth_pair) TTT_DETAIL_INLINED {
      // The rows in the upper halves of the blocks. If `half` is 2, they are 0, 1, 4, 5 and so on.
      const std::size_t upper = to_size(nth_pair) + (to_size(nth_pair) & ~(half - 1));
      const std::size_t lower = upper + half;
      const Lanes b_against_c = (rows[upper] >> half ^ rows[lower]) & left_halves;
      rows[upper] = rows[upper] ^ b_against_c << half;
      rows[lower] = rows[lower] ^ b_against_c;
    });
  });
}

/// Transposes the cells that go from one strip of the grid to one strip of the image. They make a
/// square of at most 64x64. The grid's rows become the image's columns, so `flip_cols` is the order
/// in which rows are read, and `flip_rows` the order in which they are written.
template <class Lanes, bool Small, class Grid>
TTT_DETAIL_INLINE constexpr void add_transposed(const Grid& grid, motion move, int from_strip,
                                                int to_strip, Grid& image) noexcept {
  const layout& at = grid.bit_layout();
  const int levels = bits_for(at.width(0, at.cols));
  std::array<Lanes, word_bits> square;  // NOLINT(*-member-init): it uses only what it fills
  repeat<Small>(1 << levels, [&](int i) TTT_DETAIL_INLINED {
    const int to_col = to_strip + (i << at.strip_bits);
    const int from_row = move.flip_cols ? at.rows - 1 - to_col : to_col;
    square[to_size(i)] = to_col < at.cols ? row_of<Lanes>(grid, from_row, from_strip) : Lanes{};
  });
  transpose_square<Small>(square, levels);
  repeat<Small>(at.width(from_strip, at.cols), [&](int i) TTT_DETAIL_INLINED {
    const int from_col = from_strip + (i << at.strip_bits);
    const int to_row = move.flip_rows ? at.rows - 1 - from_col : from_col;
    add_row(image, to_row, to_strip, square[to_size(i)]);
  });
}

/// The lowest `width` bits in reverse order. It swaps the halves of every 2 bits, then of every 4,
/// and so on.
template <bool Small, class Lanes>
TTT_DETAIL_INLINE constexpr Lanes mirrored(Lanes bits, int width) noexcept {
  const int levels = bits_for(Small ? width : word_bits);
  repeat<true>(levels, [&](int level) TTT_DETAIL_INLINED {
    const std::size_t half = std::size_t{1} << level;
    const auto low = low_halves_at<Lanes>(level);
    bits = (bits >> half & low) | (bits & low) << half;
  });
  return bits >> to_size((1 << levels) - width);
}

/// Adds one strip to an image that is not transposed.
template <class Lanes, bool Small, class Grid>
TTT_DETAIL_INLINE constexpr void add_flipped(const Grid& grid, motion move, int strip,
                                             Grid& image) noexcept {
  const layout& at = grid.bit_layout();
  const int width = at.width(strip, at.cols);
  repeat<Small>(at.rows, [&](int row) TTT_DETAIL_INLINED {
    auto bits = row_of<Lanes>(grid, row, strip);
    if (move.flip_cols) bits = mirrored<Small>(bits, width);
    const cell to = move.flipped({row, strip}, grid.shape());
    add_row(image, to.row, at.strip_of(to.col), bits);
  });
}

template <class Lanes, bool Small, class Grid>
constexpr void add_strips(const Grid& grid, motion move, Grid& image) noexcept {
  const int strips = grid.bit_layout().strips();
  for (int strip = 0; strip < strips; ++strip) {
    if (move.transpose) {
      for (int to = 0; to < strips; ++to)
        add_transposed<Lanes, Small>(grid, move, strip, to, image);
    } else {
      add_flipped<Lanes, Small>(grid, move, strip, image);
    }
  }
}

/// Fills an empty grid with the image of another.
template <rules R, class Grid>
constexpr void make_image(const Grid& grid, symmetry how, Grid& image) noexcept {
  constexpr bool is_small = has_few_words<R> && R.cols <= longest_unrolled_loop;
  if (std::is_constant_evaluated()) {
    add_strips<word_pair, false>(grid, motion_of(how), image);
  } else {
    add_strips<fast_lanes, is_small>(grid, motion_of(how), image);
  }
  image.count_as(grid);
}

}  // namespace ttt::detail
