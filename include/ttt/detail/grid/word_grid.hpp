// A board's marks at a small fixed size, with each plane in one word. It has the same functions as
// `pair_grid`, and its bits lie as in one fold of layout.hpp:
//
//      0  1  2  (3)       Each row ends in a guard bit that is always zero, so no run can wrap.
//      4  5  6  (7)       A step right is a shift by 1, and a step down a shift by cols + 1.
//      8  9 10            The diagonals are one more and one less than that.
#pragma once

#include <array>

#include "lanes.hpp"
#include "runs.hpp"
#include "word_store.hpp"

namespace ttt::detail {

template <rules R>
class word_grid : public laid_out<R> {
 public:
  /// The bits of a plane, from its first cell to its last.
  static constexpr int length = R.rows * (R.cols + 1) - 1;

  constexpr explicit word_grid(const rules& given = R) noexcept : laid_out<R>(given) {}

  // Reading

  [[nodiscard]] constexpr word_pair word(std::size_t /*index*/) const noexcept {
    return {{bits_of(0), bits_of(1)}};
  }
  [[nodiscard]] constexpr std::uint64_t taken(std::size_t /*index*/ = 0) const noexcept {
    return bits_of(0) | bits_of(1);
  }
  [[nodiscard]] constexpr std::uint64_t free_bits() const noexcept { return all_cells ^ taken(); }

  [[nodiscard]] constexpr bool test(std::size_t plane, cell where) const noexcept {
    return has_bit(bits_of(plane), position_of(where));
  }
  [[nodiscard]] constexpr bool is_free(cell where) const noexcept {
    return !has_bit(taken(), position_of(where));
  }
  [[nodiscard]] constexpr int count(std::size_t plane) const noexcept {
    return count_bits(bits_of(plane));
  }
  [[nodiscard]] constexpr int free_count() const noexcept { return count_bits(free_bits()); }
  [[nodiscard]] constexpr bool is_full() const noexcept { return free_bits() == 0; }

  [[nodiscard]] static constexpr cell cell_of(int position) noexcept {
    return {position / pitch, position % pitch};
  }

  /// The first free cell at or after `from`, whose column may be `cols`; else `{rows, 0}`.
  [[nodiscard]] constexpr cell next_free(cell from) const noexcept {
    const std::uint64_t rest = free_bits() & ~low_bits(position_of(from));
    return rest == 0 ? cell{R.rows, 0} : cell_of(lowest_bit(rest));
  }

  /// Whether a player has a run of a length that `line_for` counts.
  [[nodiscard]] constexpr bool has_run_of_line_length(mark who) const noexcept {
    const std::uint64_t bits = bits_of(plane_of(who));
    if constexpr (fits_four_times && !is_exact) {
      return run_ends_in_four_copies<R.k>(bits) != 0;
    } else {
      return runs_in_word<true>(bits, pitch, line_for(R, who)) != 0;
    }
  }

  [[nodiscard]] constexpr std::uint64_t hash() const noexcept {
    return mix(mix(bits_of(0)) ^ bits_of(1));
  }
  friend constexpr bool operator==(const word_grid& a, const word_grid& b) noexcept {
    return a.bits_of(0) == b.bits_of(0) && a.bits_of(1) == b.bits_of(1);
  }

  // Changing

  /// Marks a free cell.
  constexpr void set(std::size_t plane, place spot) noexcept { flip(plane, bit(spot.bit)); }
  /// Frees a cell that is marked in this plane.
  constexpr void reset(std::size_t plane, cell where) noexcept {
    flip(plane, bit(position_of(where)));
  }
  constexpr void clear() noexcept { *this = word_grid(); }

  constexpr void put(std::size_t /*index*/, const word_pair& bits) noexcept {
    flip(0, bits_of(0) ^ bits[0]);
    flip(1, bits_of(1) ^ bits[1]);
  }
  /// It keeps no counts, so there are none to copy.
  template <class Grid>
  constexpr void count_as(const Grid& /*other*/) noexcept {}

 private:
  static constexpr int pitch = R.cols + 1;
  static constexpr bool is_exact = line_for(R, mark::x).exact || line_for(R, mark::o).exact;
  static constexpr std::uint64_t all_cells = layout_of<R>.cells_in({});

  static constexpr int position_of(cell where) noexcept { return where.row * pitch + where.col; }

  // Planes of up to 32 bits are the two halves of one integer, which a compiler can keep in a
  // register. Up to 16 bits each, that integer is half as wide: 3x3 takes 4 bytes.

  static constexpr bool planes_share = length <= 32;
  static constexpr int half_width = length <= 16 ? 16 : 32;
  using integer = uint_for<2 * half_width>;

  [[nodiscard]] constexpr std::uint64_t bits_of(std::size_t plane) const noexcept {
    if constexpr (planes_share) {
      return integers_[0] >> (plane * half_width) & low_bits(half_width);
    } else {
      return integers_[plane];
    }
  }
  constexpr void flip(std::size_t plane, std::uint64_t bits) noexcept {
    if constexpr (planes_share) {
      integers_[0] ^= static_cast<integer>(bits << (plane * half_width));
    } else {
      integers_[plane] ^= bits;
    }
  }

  // A plane as small as 3x3 fits a word four times over, once for each direction, with room above
  // each copy for its shifts:
  //
  //     | falling diagonal | column | rising diagonal | row |
  //
  // Multiplying by a word of four set bits makes all the copies at once. Moving each of those bits
  // up by its direction's step shifts each copy by its own step, so k multiplications and k - 1
  // ANDs find the runs in all four directions. The top copy needs no room above it, as no run ends
  // past its last cell.

  static constexpr std::array<int, 4> steps{1, pitch - 1, pitch, pitch + 1};

  /// The first bit of a direction's copy.
  static constexpr int copy_start(std::size_t direction) noexcept {
    int start = 0;
    for (std::size_t i = 0; i < direction; ++i) start += length + (R.k - 1) * steps[i];
    return start;
  }
  static constexpr bool fits_four_times = copy_start(steps.size() - 1) + length <= word_bits;

  /// The factor that makes the four copies, each moved on by so many of its steps.
  static constexpr std::uint64_t copier(int step_count) noexcept {
    std::uint64_t factor = 0;
    for (std::size_t i = 0; i < steps.size(); ++i) {
      factor |= shifted_up(bit(0), copy_start(i) + step_count * steps[i]);
    }
    return factor;
  }

  /// In each copy, the last bits of the runs of `Length` in that copy's direction.
  template <int Length>
  static constexpr std::uint64_t run_ends_in_four_copies(std::uint64_t bits) noexcept {
    constexpr std::uint64_t factor = copier(Length - 1);
    if constexpr (Length == 1) {
      return bits * factor;
    } else {
      return bits * factor & run_ends_in_four_copies<Length - 1>(bits);
    }
  }

  std::array<integer, planes_share ? 1 : 2> integers_{};
};

}  // namespace ttt::detail
