// Writing a plane out with a 1 or a 0 for each cell, row by row: the work behind `copy_to`.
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
template <class Plane, class Out>
constexpr Out unpack_by_cell(const Plane& plane, Out out) {
  const rules shape = plane.shape();
  for (cell where; where.row < shape.rows; ++where.row) {
    for (where.col = 0; where.col < shape.cols; ++where.col, ++out) *out = plane.test(where);
  }
  return out;
}

template <class T>
concept plain_byte = std::is_integral_v<T> && !std::is_volatile_v<T> && sizeof(T) == 1;

/// An iterator over an array of `bool` or of one-byte integers.
template <class Out>
concept byte_iterator = std::contiguous_iterator<Out> &&
    plain_byte<std::remove_reference_t<std::iter_reference_t<Out>>>;

/// For each value of eight bits, those bits as eight elements, with the lowest first.
template <class Byte>
inline constexpr auto unpacked_bits = [] {
  std::array<std::array<Byte, 8>, 256> table{};
  for (std::size_t bits = 0; bits < table.size(); ++bits) {
    for (std::size_t i = 0; i < 8; ++i) table[bits][i] = static_cast<Byte>(bits >> i & 1U);
  }
  return table;
}();

/// The quick way, for a layout with one strip, where a row's cells are neighbouring bits. It cuts
/// the board into bands of `Width` columns, and copies each row of a band from the table at once.
/// Here are seven columns in bands of four:
///
///     column         0 1 2 3 4 5 6
///     first band     # # # #
///     last band            # # # #
///
/// The last band is moved left until it ends with the row. So some cells are written twice, with
/// the same value, and nothing is written past a row. The table holds arrays and not words, so the
/// machine's byte order does not matter.
template <int Width, class Plane, class Byte>
void unpack_by_bands(const Plane& plane, Byte* out) noexcept {
  // For all that the compiler knows, writing a byte could change the layout. So these are copies.
  const layout& at = plane.bit_layout();
  const int height = at.height;
  const int pitch = at.pitch;
  const std::size_t cols = to_size(at.cols);
  const std::size_t cells = to_size(at.rows) * cols;
  const std::size_t cells_between_rows = cols << at.fold_bits;  // Of the same word.
  const std::uint64_t* const words = &plane.word(to_size(at.guard));

  for (int first_row = 0; first_row < height; ++first_row) {
    const std::uint64_t word = words[first_row];
    for (std::size_t band = 0; band < cols; band += Width) {
      const std::size_t col = least(band, cols - Width);
      int first_bit = static_cast<int>(col);
      for (std::size_t i = to_size(first_row) * cols + col; i < cells; i += cells_between_rows) {
        std::memcpy(out + i, unpacked_bits<Byte>[word >> first_bit & 0xffU].data(), Width);
        first_bit += pitch;
      }
    }
  }
}

/// Writes every cell of a set's plane, and returns the end.
template <class Plane, class Out>
constexpr Out unpack(const Plane& plane, Out out) {
  if constexpr (byte_iterator<Out>) {
    const int cols = plane.shape().cols;
    if (!std::is_constant_evaluated() && cols >= 2 && plane.bit_layout().strips() == 1) {
      const Out end = out + cell_count(plane.shape());
      if (cols >= 8) {
        detail::unpack_by_bands<8>(plane, &*out);
      } else if (cols >= 4) {
        detail::unpack_by_bands<4>(plane, &*out);
      } else {
        detail::unpack_by_bands<2>(plane, &*out);
      }
      return end;
    }
  }
  return detail::unpack_by_cell(plane, std::move(out));
}

}  // namespace ttt::detail
