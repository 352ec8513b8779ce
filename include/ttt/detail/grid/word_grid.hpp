// Two planes of bits, each in one word, for a small fixed size. The bits lie as layout.hpp says:
//
//      0  1  2  (3)       Each row ends in a guard bit that is always zero, so no run can wrap.
//      4  5  6  (7)       A step right is a shift by 1, and a step down a shift by cols + 1.
//      8  9 10            The diagonals are one more and one less than that.
#pragma once

#include "../base/sampling.hpp"
#include "lanes.hpp"
#include "runs.hpp"
#include "word_store.hpp"

namespace ttt::detail {

template <rules R>
class word_grid : public laid_out<R> {
 public:
  constexpr explicit word_grid(const rules& given = R) noexcept : laid_out<R>(given) {}

  // As a `word_store` of one word.
  [[nodiscard]] constexpr word_pair word(std::size_t /*index*/) const noexcept {
    return {{bits_of(0), bits_of(1)}};
  }
  constexpr void put(std::size_t /*index*/, const word_pair& bits) noexcept {
    flip(0, bits_of(0) ^ bits[0]);
    flip(1, bits_of(1) ^ bits[1]);
  }
  template <class Grid>
  constexpr void count_as(const Grid& /*other*/) noexcept {}

  [[nodiscard]] constexpr bool test(std::size_t plane, cell where) const noexcept {
    return (bits_of(plane) & bit_of(where)) != 0;
  }
  [[nodiscard]] constexpr bool is_free(cell where) const noexcept {
    return (taken() >> (where.row * pitch + where.col) & 1U) == 0;
  }
  [[nodiscard]] constexpr int count(std::size_t plane) const noexcept {
    return count_bits(bits_of(plane));
  }
  [[nodiscard]] constexpr int free_count() const noexcept { return count_bits(free_bits()); }
  [[nodiscard]] constexpr bool is_full() const noexcept { return free_bits() == 0; }

  /// Sets a bit that is clear.
  constexpr void set(std::size_t plane, place at) noexcept { flip(plane, bit(at.bit)); }
  /// Clears a bit that is set.
  constexpr void reset(std::size_t plane, cell where) noexcept { flip(plane, bit_of(where)); }
  constexpr void clear() noexcept { *this = word_grid(); }

  [[nodiscard]] constexpr bool has_run(std::size_t plane) const noexcept {
    const std::uint64_t bits = bits_of(plane);
    if constexpr (lane(3) + length <= 64 && !line_for(R, mark::x).exact) {
      return ends_in_four_lanes<R.k - 1>(bits) != 0;
    } else {
      return runs_in_word<true>(bits, pitch, line_for(R, static_cast<mark>(plane))) != 0;
    }
  }
  [[nodiscard]] constexpr plane_set planes_with_run() const noexcept {
    return (has_run(0) ? 1U : 0U) | (has_run(1) ? 2U : 0U);
  }

  /// The first free cell at or after `from`, whose column may be `cols`; else `{rows, 0}`.
  [[nodiscard]] constexpr cell next_free(cell from) const noexcept {
    const std::uint64_t left = free_bits() & ~low_bits(from.row * pitch + from.col);
    return left == 0 ? cell{R.rows, 0} : cell_of(std::countr_zero(left));
  }
  /// A uniformly chosen free cell. There must be one.
  template <class Rng>
  [[nodiscard]] TTT_DETAIL_INLINE constexpr cell random_free(Rng& rng) const {
    return cell_of(detail::random_bit<length>(free_bits(), rng));
  }

  [[nodiscard]] constexpr std::uint64_t hash() const noexcept {
    return mix(mix(bits_of(0)) ^ bits_of(1));
  }
  friend constexpr bool operator==(const word_grid& a, const word_grid& b) noexcept {
    return a.bits_of(0) == b.bits_of(0) && a.bits_of(1) == b.bits_of(1);
  }

 private:
  static constexpr int length = R.rows * (R.cols + 1) - 1;

  /// Up to 32 bits each, the planes share one integer, which a compiler can keep in a register.
  static constexpr std::size_t width = length <= 16 ? 16 : 32;
  static constexpr bool shared = length <= 32;
  using stored = uint_for<width == 16 ? 32 : 64>;
  static constexpr int pitch = R.cols + 1;
  static constexpr std::uint64_t all_cells = layout_of<R>.cells_in({}, R.cols);

  static constexpr std::uint64_t bit_of(cell where) noexcept {
    return bit(where.row * pitch + where.col);
  }
  static constexpr cell cell_of(int position) noexcept {
    return {position / pitch, position % pitch};
  }
  [[nodiscard]] constexpr std::uint64_t bits_of(std::size_t plane) const noexcept {
    return shared ? words_[0] >> (plane * width) & low_bits(width) : words_[plane];
  }
  constexpr void flip(std::size_t plane, std::uint64_t bits) noexcept {
    words_[shared ? 0 : plane] ^= static_cast<stored>(bits << (shared ? plane * width : 0));
  }
  [[nodiscard]] constexpr std::uint64_t taken() const noexcept { return bits_of(0) | bits_of(1); }
  [[nodiscard]] constexpr std::uint64_t free_bits() const noexcept { return all_cells ^ taken(); }

  // A plane as small as 3x3 fits a word four times over, once for each direction, with room for its
  // shifts. One multiplication then makes the four copies and shifts each by its own step.

  static constexpr std::array<int, 4> steps{1, pitch - 1, pitch, pitch + 1};
  static constexpr int lane(std::size_t i) noexcept {
    return i == 0 ? 0 : lane(i - 1) + length + (R.k - 1) * steps[i - 1];
  }
  template <int Back>
  static constexpr std::uint64_t ends_in_four_lanes(std::uint64_t bits) noexcept {
    constexpr std::uint64_t copies = shifted_up(bit(0), lane(0) + Back * steps[0]) |
                                     shifted_up(bit(0), lane(1) + Back * steps[1]) |
                                     shifted_up(bit(0), lane(2) + Back * steps[2]) |
                                     shifted_up(bit(0), lane(3) + Back * steps[3]);
    if constexpr (Back == 0) {
      return bits * copies;
    } else {
      return bits * copies & ends_in_four_lanes<Back - 1>(bits);
    }
  }

  std::array<stored, shared ? 1 : 2> words_{};
};

}  // namespace ttt::detail
