// A second copy of a grid's bits, by line, so that a move's win check is one shift-and-mask.
//
// Every row, column and diagonal is a string of bytes with a bit for each cell. The two bytes round
// a cell hold it and at least four cells on either side. Those four windows go into one word:
//
//     | anti-diagonal | diagonal      | column        | row           |
//      63           48 47           32 31           16 15            0
//
// A run that starts in the low 12 bits of a window and is at most five long stays inside it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "../../rules.hpp"
#include "../base/config.hpp"
#include "../base/storage.hpp"

namespace ttt::detail {

/// Where the lines of one plane lie, in bytes. Rows come first. The other lines all run downwards,
/// so a cell's place in them is its row.
struct line_layout {
  bool long_lines = false;  ///< Too long for one window, and so stored after a margin of four bits.
  std::size_t row_bytes = 0;
  std::size_t down_bytes = 0;
  std::size_t columns = 0;
  std::size_t diagonals = 0;
  std::size_t anti_diagonals = 0;
  std::size_t plane_bytes = 0;  ///< 0 if there is no index.

  /// Beyond this the index would cost more in cache misses and memory than it saves.
  static constexpr int longest_side = 256;

  constexpr explicit line_layout(const rules& shape) noexcept {
    if (shape.rows > longest_side || shape.cols > longest_side || shape.k < 3) return;
    const std::size_t rows = to_size(shape.rows);
    const std::size_t cols = to_size(shape.cols);
    const std::size_t slanted = rows + cols - 1;
    long_lines = rows > 16 || cols > 16;
    row_bytes = long_lines ? (cols + 15) / 8 : 2;
    down_bytes = long_lines ? (rows + 15) / 8 : 2;
    columns = rows * row_bytes;
    anti_diagonals = columns + cols * down_bytes;
    diagonals = anti_diagonals + (slanted + rows - 1) * down_bytes;  // of the main one
    plane_bytes = anti_diagonals + 2 * slanted * down_bytes;
  }
};

/// One player's marks on the four lines through a cell. A no is certain; a yes asks the referee.
struct lines_through {
  std::uint64_t windows = ~std::uint64_t{0};
  std::uint64_t middles = ~std::uint64_t{0};  ///< The cell's own bit in each window.

  [[nodiscard]] TTT_DETAIL_INLINE constexpr bool may_hold_run(int k) const noexcept {
    const std::uint64_t twos = windows & windows >> 1;
    if (k >= 5) return (twos & twos >> 2 & windows >> 4 & 0x0fff0fff0fff0fffU) != 0;
    return (k == 4 ? twos & twos >> 2 & 0x1fff1fff1fff1fffU
                   : twos & twos >> 1 & 0x3fff3fff3fff3fffU) != 0;
  }

  /// Short of an overline, a foul needs the cell on two lines that have three marks in four cells
  /// with room at both ends, or in two stretches of five that have four. None may hold an o.
  [[nodiscard]] TTT_DETAIL_INLINE constexpr bool may_hold_foul(lines_through o) const noexcept {
    const std::uint64_t both = windows & windows >> 1;
    const std::uint64_t either = windows | windows >> 1;
    const std::uint64_t blocked = o.windows | o.windows >> 1;
    const std::uint64_t open = ~(blocked | blocked >> 2 | blocked >> 3);
    const std::uint64_t starts = middles | middles >> 1 | middles >> 2 | middles >> 3;
    const std::uint64_t threes = ((both & either >> 2) | (either & both >> 2)) & open;
    const std::uint64_t fours =
        ((threes & windows >> 4) | (both & both >> 2 & open)) & (starts | starts >> 1);
    constexpr std::uint64_t low = 0x7fff7fff7fff7fffU;
    const std::uint64_t lines = ((threes & open << 1 & starts & low) + low) & ~low;  // a bit each
    return ((lines & (lines - 1)) | (fours & (fours - 1))) != 0;
  }
};

template <rules R>
class line_index {
 public:
  constexpr explicit line_index(const rules& shape)
      : layout_(shape), bytes_(2 * layout_.plane_bytes) {}

  [[nodiscard]] constexpr bool exists() const noexcept { return layout_.plane_bytes != 0; }

  /// Adds a mark, or takes it away again. With a `change` of 0 it only looks.
  TTT_DETAIL_INLINE constexpr lines_through flip(mark who, cell where,
                                                 unsigned change = 1) noexcept {
    const line_layout& at = is_fixed<R> ? fixed_layout : layout_;
    if (at.plane_bytes == 0) return {};
    byte* const lines = bytes_.data() + plane_of(who) * at.plane_bytes;
    const std::size_t row = static_cast<unsigned>(where.row);
    const std::size_t col = static_cast<unsigned>(where.col);
    return at.long_lines ? flip_lines(at, lines + row * at.row_bytes + col / 8,
                                      lines + col * at.down_bytes + row / 8, row * at.down_bytes,
                                      change * 16 << col % 8, change * 16 << row % 8)
                         : flip_lines(at, lines + row * 2, lines + col * 2, row * 2, change << col,
                                      change << row);
  }

 private:
  enum class byte : std::uint8_t {};  // Unlike std::byte it aliases nothing, which saves reloads.

  static constexpr line_layout fixed_layout{default_shape<R>};
  static constexpr std::size_t fixed_bytes = 2 * fixed_layout.plane_bytes;

  TTT_DETAIL_INLINE static constexpr lines_through flip_lines(const line_layout& at, byte* in_row,
                                                              byte* in_column, std::size_t slant,
                                                              unsigned col_bit,
                                                              unsigned row_bit) noexcept {
    return {flip_window(in_row, col_bit) | flip_window(in_column + at.columns, row_bit) << 16 |
                flip_window(in_column + (at.diagonals - slant), row_bit) << 32 |
                flip_window(in_column + (at.anti_diagonals + slant), row_bit) << 48,
            col_bit | row_bit * std::uint64_t{0x0001000100010000}};
  }
  TTT_DETAIL_INLINE static constexpr std::uint64_t flip_window(byte* at, unsigned bit) noexcept {
    const unsigned window =
        (static_cast<unsigned>(at[0]) | static_cast<unsigned>(at[1]) << 8) ^ bit;
    at[0] = static_cast<byte>(window & 0xffU);
    at[1] = static_cast<byte>(window >> 8);
    return window;
  }

  line_layout layout_;
  std::conditional_t<is_fixed<R>, fixed_buffer<byte, fixed_bytes>, sized_buffer<byte, fixed_bytes>>
      bytes_;
};

}  // namespace ttt::detail
