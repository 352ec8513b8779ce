// A second copy of a grid's bits, kept so that a move's win check is one shift-and-mask.
//
// A track is a whole row, column or diagonal. Here each track is a string of bytes, with a bit for
// each cell. A slice is the two bytes of a track that hold a given cell and at least four cells on
// either side of it, as far as the board goes. The four slices round a cell go into one word:
//
//     | rising diagonal | falling diagonal | column       | row          |
//      63             48 47              32 31          16 15           0
//
// The index only screens moves. Its no is certain, and after a yes the game asks the referee.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>

#include "../base/bits.hpp"
#include "../base/storage.hpp"
#include "referee.hpp"
#include "small_game.hpp"

namespace ttt::detail {

inline constexpr int slice_bits = 16;

/// The same bits in each of the four slices.
constexpr std::uint64_t in_each_slice(std::uint64_t bits) noexcept {
  return bits * 0x0001'0001'0001'0001U;
}

/// One player's marks in the slices round a cell. The default has every bit set, and so sends any
/// move to the referee. In the formulas, a set bit stands for a pattern that starts there.
struct slices {
  std::uint64_t marks = ~std::uint64_t{0};
  std::uint64_t middles = ~std::uint64_t{0};  ///< The cell's own bit in each slice.

  /// Whether some slice has k marks in a row or, for a longer k, five. A k below 3 gets no index,
  /// so its slices are the default.
  [[nodiscard]] TTT_DETAIL_INLINE constexpr bool may_hold_run(int k) const noexcept {
    const std::uint64_t twos = marks & marks >> 1;
    if (k >= 5) return (twos & twos >> 2 & marks >> 4 & starts_with_room_for(5)) != 0;
    if (k == 4) return (twos & twos >> 2 & starts_with_room_for(4)) != 0;
    return (twos & twos >> 1 & starts_with_room_for(3)) != 0;
  }

  /// Whether these marks of x's may hold a double three or a double four on the cell. An overline
  /// is left to `may_hold_run`. `three_in_4` means at least three marks in four cells, and so on.
  ///
  /// These shifts may bring in bits of the next slice, but only for cells that are off the board. A
  /// stray x there can only add a yes, and a stray o blocks no more than the edge does.
  [[nodiscard]] TTT_DETAIL_INLINE constexpr bool may_hold_foul(slices o) const noexcept {
    const std::uint64_t two_in_2 = marks & marks >> 1;
    const std::uint64_t one_in_2 = marks | marks >> 1;
    const std::uint64_t three_in_4 = (two_in_2 & one_in_2 >> 2) | (one_in_2 & two_in_2 >> 2);
    const std::uint64_t four_in_5 = (three_in_4 & marks >> 4) | (two_in_2 & two_in_2 >> 2);

    const std::uint64_t o_in_2 = o.marks | o.marks >> 1;
    const std::uint64_t no_o_in_5 = ~(o_in_2 | o_in_2 >> 2 | o_in_2 >> 3);
    const std::uint64_t no_o_in_4_or_its_ends = no_o_in_5 & no_o_in_5 << 1;

    const std::uint64_t cell_in_4 = middles | middles >> 1 | middles >> 2 | middles >> 3;
    const std::uint64_t cell_in_5 = cell_in_4 | cell_in_4 >> 1;

    // Two threes must be on different tracks, while two fours may be on one.
    const std::uint64_t threes = three_in_4 & no_o_in_4_or_its_ends & cell_in_4;
    const std::uint64_t fours = four_in_5 & no_o_in_5 & cell_in_5;
    return (without_lowest_bit(slices_with_any(threes)) | without_lowest_bit(fours)) != 0;
  }

 private:
  /// The bits from which so many cells stay inside their slice.
  static constexpr std::uint64_t starts_with_room_for(int length) noexcept {
    return in_each_slice(low_bits(slice_bits + 1 - length));
  }

  /// The top bit of each slice in which one of the others is set: the addition carries into it.
  static constexpr std::uint64_t slices_with_any(std::uint64_t bits) noexcept {
    constexpr std::uint64_t below_top = in_each_slice(low_bits(slice_bits - 1));
    return ((bits & below_top) + below_top) & ~below_top;
  }
};

/// Where a cell's slices are: the first byte of each in its plane, and the cell's bit in them.
struct slice_address {
  std::size_t row;
  std::size_t column;
  std::size_t falling;
  std::size_t rising;
  unsigned bit_across;  ///< In the row.
  unsigned bit_down;    ///< In the other three.
};

/// Where the tracks of one plane lie: the rows, the columns, the rising diagonals and the falling
/// ones. All but the rows are stored from top to bottom, so a cell's place in them is its row.
class track_layout {
 public:
  /// Whether these rules get an index. On longer sides it would cost more in cache misses and
  /// memory than it saves, and with a k below 3 it would screen out few moves.
  static constexpr bool serves(const rules& given) noexcept {
    const bool pays = greatest(given.rows, given.cols) <= longest_side && given.k >= 3;
    return pays && only_runs_and_fouls_decide(given);
  }

  constexpr track_layout() noexcept = default;  ///< No index.
  constexpr explicit track_layout(const rules& given) noexcept {
    if (!serves(given)) return;
    const std::size_t rows = to_size(given.rows);
    const std::size_t cols = to_size(given.cols);
    const std::size_t diagonals = rows + cols - 1;
    is_long_ = greatest(given.rows, given.cols) > slice_bits;
    across_bytes_ = narrow(bytes_for(cols));
    down_bytes_ = narrow(bytes_for(rows));
    first_column_ = narrow(rows * across_bytes_);
    first_rising_ = narrow(first_column_ + cols * down_bytes_);
    main_falling_ = narrow(first_rising_ + (diagonals + rows - 1) * down_bytes_);
    plane_bytes_ = narrow(first_rising_ + 2 * diagonals * down_bytes_);
  }

  /// 0 if there is no index.
  [[nodiscard]] constexpr std::size_t plane_bytes() const noexcept { return plane_bytes_; }

  /// Rising diagonals are numbered by `col + row`, and falling ones by `col - row` from the main
  /// one.
  [[nodiscard]] TTT_DETAIL_INLINE constexpr slice_address address_of(cell where) const noexcept {
    const std::size_t row = static_cast<unsigned>(where.row);
    const std::size_t col = static_cast<unsigned>(where.col);
    // `across` is the slice's byte among the rows, and `down` its byte among the columns. The
    // diagonals lie as the columns do, but each row moves a cell on by one track, or `slant` bytes
    // in all.
    const auto address = [&](std::size_t across, std::size_t down, std::size_t slant,
                             unsigned bit_across, unsigned bit_down) TTT_DETAIL_INLINED {
      return slice_address{across,
                           first_column_ + down,
                           main_falling_ + down - slant,
                           first_rising_ + down + slant,
                           bit_across,
                           bit_down};
    };
    if (!is_long_) {
      return address(row * slice_bytes, col * slice_bytes, row * slice_bytes, 1U << col, 1U << row);
    }
    return address(row * across_bytes_ + col / 8, col * down_bytes_ + row / 8, row * down_bytes_,
                   1U << (margin + col % 8), 1U << (margin + row % 8));
  }

 private:
  static constexpr int longest_side = 256;
  static constexpr std::size_t slice_bytes = slice_bits / 8;

  /// A short track is one slice. A long one starts after so many empty bits, which puts any cell in
  /// the middle half of the slice that starts at byte `place / 8`.
  static constexpr std::size_t margin = 4;

  /// The fields are narrow, to keep a game compact. A plane has under six tracks for each cell of
  /// its longer side.
  static constexpr std::uint16_t narrow(std::size_t bytes) noexcept {
    static_assert(6 * longest_side * (longest_side / 8 + 1) <= UINT16_MAX);
    return static_cast<std::uint16_t>(bytes);
  }

  [[nodiscard]] constexpr std::size_t bytes_for(std::size_t cells) const noexcept {
    return is_long_ ? (cells - 1) / 8 + slice_bytes : slice_bytes;
  }

  bool is_long_ = false;
  std::uint16_t across_bytes_ = 0;  ///< Of a row.
  std::uint16_t down_bytes_ = 0;    ///< Of any other track.
  std::uint16_t first_column_ = 0;
  std::uint16_t first_rising_ = 0;
  std::uint16_t main_falling_ = 0;
  std::uint16_t plane_bytes_ = 0;
};

template <rules R>
class line_index {
 public:
  /// A small game (small_game.hpp) gets no index, as it has a quicker check of its own.
  constexpr explicit line_index(const rules& given)
      : run_time_layout_(is_small_game(given) ? track_layout() : track_layout(given)),
        bytes_(2 * tracks().plane_bytes()) {}

  [[nodiscard]] constexpr bool exists() const noexcept { return tracks().plane_bytes() != 0; }

  /// Adds a mark, or takes it away again. Gives that player's slices as they then are.
  TTT_DETAIL_INLINE constexpr slices flip(mark who, cell where) noexcept {
    if (!exists()) return {};
    unaliased_byte* const plane = bytes_.data() + plane_of(who) * tracks().plane_bytes();
    const slice_address at = tracks().address_of(where);
    return {in_one_word(flip_bit(plane + at.row, at.bit_across),
                        flip_bit(plane + at.column, at.bit_down),
                        flip_bit(plane + at.falling, at.bit_down),
                        flip_bit(plane + at.rising, at.bit_down)),
            in_one_word(at.bit_across, at.bit_down, at.bit_down, at.bit_down)};
  }

  /// A player's marks round a cell. With no index it shows none, so that none blocks a foul.
  [[nodiscard]] TTT_DETAIL_INLINE constexpr slices look(mark who, cell where) const noexcept {
    if (!exists()) return {0};
    const unaliased_byte* const plane = bytes_.data() + plane_of(who) * tracks().plane_bytes();
    const slice_address at = tracks().address_of(where);
    return {in_one_word(slice_at(plane + at.row), slice_at(plane + at.column),
                        slice_at(plane + at.falling), slice_at(plane + at.rising))};
  }

  /// Takes the marks of another index for the same rules.
  void copy_marks(const line_index& other) noexcept {
    std::memcpy(bytes_.data(), other.bytes_.data(), 2 * tracks().plane_bytes());
  }

 private:
  static constexpr track_layout fixed_layout{default_shape<R>};

  [[nodiscard]] constexpr const track_layout& tracks() const noexcept {
    return is_fixed<R> ? fixed_layout : run_time_layout_;
  }

  static constexpr std::uint64_t in_one_word(std::uint64_t row, std::uint64_t column,
                                             std::uint64_t falling, std::uint64_t rising) noexcept {
    return row | column << slice_bits | falling << 2 * slice_bits | rising << 3 * slice_bits;
  }

  TTT_DETAIL_INLINE static constexpr unsigned slice_at(const unaliased_byte* first) noexcept {
    return static_cast<unsigned>(first[0]) | static_cast<unsigned>(first[1]) << 8;
  }
  TTT_DETAIL_INLINE static constexpr unsigned flip_bit(unaliased_byte* first,
                                                       unsigned bit) noexcept {
    const unsigned slice = slice_at(first) ^ bit;
    first[0] = static_cast<unaliased_byte>(slice & 0xffU);
    first[1] = static_cast<unaliased_byte>(slice >> 8);
    return slice;
  }

  track_layout run_time_layout_;
  std::conditional_t<is_fixed<R>, fixed_buffer<unaliased_byte, 2 * fixed_layout.plane_bytes()>,
                     sized_buffer<unaliased_byte, 1>>
      bytes_;
};

}  // namespace ttt::detail
