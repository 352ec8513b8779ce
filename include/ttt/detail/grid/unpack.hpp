// Writing a plane out with a 1 or a 0 for each cell, row by row: the work behind `copy_to`.
//
// Each way of doing it first copies what it needs of the layout. For all that the compiler knows,
// writing a byte could change the original, and so it would read that again at every step.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>
#include <utility>
#include <vector>  // `std::contiguous_iterator`, for less than <iterator> costs

#include "layout.hpp"

namespace ttt::detail {

/// The plain way, for any output iterator and any layout.
template <class Out>
constexpr Out unpack_by_cell(const std::uint64_t* words, const layout& given, Out out) {
  const layout at = given;
  for (cell where; where.row < at.rows; ++where.row) {
    for (where.col = 0; where.col < at.cols; ++where.col, ++out) {
      const place spot = at.place_of(where);
      *out = has_bit(words[spot.word], spot.bit);
    }
  }
  return out;
}

template <class T>
concept plain_byte = std::is_integral_v<T> && !std::is_volatile_v<T> && sizeof(T) == 1;

/// An iterator over an array of `bool` or of one-byte integers.
template <class Out>
concept byte_iterator = std::contiguous_iterator<Out> &&
    plain_byte<std::remove_reference_t<std::iter_reference_t<Out>>>;

/// The quick ways write so many cells at once, as one copy from a table.
inline constexpr std::size_t cells_per_write = 8;

/// For each value of eight bits, those bits as eight elements, with the lowest first. It holds
/// arrays and not words, so the machine's byte order does not matter.
template <class Byte>
inline constexpr auto unpacked_bits = [] {
  std::array<std::array<Byte, cells_per_write>, 1U << cells_per_write> table{};
  for (std::size_t bits = 0; bits < table.size(); ++bits) {
    for (std::size_t i = 0; i < cells_per_write; ++i) {
      table[bits][i] = static_cast<Byte>(bits >> i & 1U);
    }
  }
  return table;
}();

/// Writes the lowest `count` bits of a word, up to `cells_per_write` of them.
template <class Byte>
void write_bits(Byte* out, std::uint64_t bits, std::size_t count) noexcept {
  std::memcpy(out, unpacked_bits<Byte>[static_cast<std::uint8_t>(bits)].data(), count);
}

/// For a board of one word and under eight columns: each row takes one write. Here are three rows
/// of six columns:
///
///     row 0     a a a a a a ? ?
///     row 1                 b b b b b b ? ?
///     row 2                             c c c c c c
///
/// A write leaves junk past the end of its row, but only on later rows, whose own writes are still
/// to come. Where it would pass the end of the board, it is cut down to its row.
template <class Byte>
void unpack_narrow(std::uint64_t word, const layout& at, Byte* out) noexcept {
  const int pitch = at.pitch;
  const std::size_t cols = to_size(at.cols);
  const std::size_t cells = to_size(at.rows) * cols;
  std::size_t i = 0;
  for (; i + cells_per_write <= cells; i += cols, word >>= pitch) {
    write_bits(out + i, word, cells_per_write);
  }
  constexpr std::size_t half = cells_per_write / 2;
  for (; i < cells; i += cols, word >>= pitch) {
    if (cols < half) {
      write_bits(out + i, word, cols);
    } else {  // Two writes that overlap are quicker than one whose length is not a constant.
      write_bits(out + i, word, half);
      write_bits(out + i + (cols - half), word >> (cols - half), half);
    }
  }
}

/// For a board of one strip and eight columns or more. It cuts the board into bands of eight
/// columns, and each row of a band takes one write. Here are eleven columns:
///
///     first band     # # # # # # # #
///     last band            # # # # # # # #
///
/// The last band is moved left until it ends with the row. So some cells are written twice, with
/// the same value, and nothing is written past a row. That lets it take the rows word by word.
/// `words` starts at the word of row 0, after any guard.
template <class Byte>
void unpack_wide(const std::uint64_t* words, const layout& at, Byte* out) noexcept {
  const int height = at.height;
  const int pitch = at.pitch;
  const std::size_t cols = to_size(at.cols);
  const std::size_t cells = to_size(at.rows) * cols;
  const std::size_t cells_between_rows = cols << at.fold_bits;  // Of the same word.
  for (int first_row = 0; first_row < height; ++first_row) {
    const std::uint64_t word = words[first_row];
    for (std::size_t band = 0; band < cols; band += cells_per_write) {
      const std::size_t col = least(band, cols - cells_per_write);
      int first_bit = static_cast<int>(col);
      for (std::size_t i = to_size(first_row) * cols + col; i < cells; i += cells_between_rows) {
        write_bits(out + i, word >> first_bit, cells_per_write);
        first_bit += pitch;
      }
    }
  }
}

/// Writes every cell of a set's plane, and returns the end.
template <class Plane, class Out>
constexpr Out unpack(const Plane& plane, Out out) {
  if constexpr (byte_iterator<Out>) {
    if (!std::is_constant_evaluated()) {
      const layout& at = plane.bit_layout();
      const bool is_wide = to_size(at.cols) >= cells_per_write;
      const Out end = out + cell_count(plane.shape());
      if (!is_wide && at.is_one_word()) {
        detail::unpack_narrow(plane.word(0), at, &*out);
        return end;
      }
      if (is_wide && at.strips() == 1) {
        detail::unpack_wide(&plane.word(at.word_of({0, 0})), at, &*out);
        return end;
      }
    }
  }
  return detail::unpack_by_cell(&plane.word(0), plane.bit_layout(), std::move(out));
}

}  // namespace ttt::detail
