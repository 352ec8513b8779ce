// Two planes of bits of any size, laid out as strip_view.hpp shows.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "../../rules.hpp"
#include "../base/bits.hpp"
#include "../base/config.hpp"
#include "../base/sampling.hpp"
#include "../base/storage.hpp"
#include "lanes.hpp"
#include "long_runs.hpp"
#include "short_runs.hpp"
#include "strip_view.hpp"

namespace ttt::detail {

constexpr std::size_t words_for(const rules& shape) noexcept {
  return to_size(guard_rows + ((shape.rows + guard_rows) << strip_bits_for(shape)));
}

template <rules R>
class strip_grid : public shaped<R> {
 public:
  using shaped<R>::shape;

  constexpr explicit strip_grid(const rules& given = default_shape<R>)
      : shaped<R>(given), strip_bits_(strip_bits_for(given)), words_(words_for(given)) {}

  [[nodiscard]] constexpr bool test(std::size_t plane, cell where) const noexcept {
    return (words_.data()[offset_of(where)].word[plane] & bit_of(where)) != 0;
  }
  [[nodiscard]] constexpr bool is_free(cell where) const noexcept { return marks_on(where) == 0; }
  [[nodiscard]] constexpr int count(std::size_t plane) const noexcept { return counts_[plane]; }
  [[nodiscard]] constexpr int free_count() const noexcept {
    return cell_count(shape()) - counts_[0] - counts_[1];
  }
  [[nodiscard]] constexpr bool is_full() const noexcept { return free_count() == 0; }

  /// Sets a bit that is clear.
  constexpr void set(std::size_t plane, cell where) noexcept {
    words_.data()[offset_of(where)].word[plane] |= bit_of(where);
    ++counts_[plane];
  }
  /// Clears a bit that is set.
  constexpr void reset(std::size_t plane, cell where) noexcept {
    words_.data()[offset_of(where)].word[plane] ^= bit_of(where);
    --counts_[plane];
  }
  constexpr void clear() noexcept {
    for (std::size_t i = 0; i < words_for(shape()); ++i) words_.data()[i] = {};
    counts_ = {};
  }

  [[nodiscard]] TTT_DETAIL_INLINE constexpr plane_set planes_with_run() const noexcept {
    if constexpr (is_fixed<R>) {
      if (std::is_constant_evaluated()) return find_runs<word_pair>();
    }
    return find_runs<fast_lanes>();
  }

  [[nodiscard]] constexpr strip_view view() const noexcept {
    return {words_.data() + guard_rows, shape().rows, strip_bits()};
  }

  /// The win check on either path.
  template <class Lanes>
  [[nodiscard]] TTT_DETAIL_INLINE constexpr plane_set find_runs() const noexcept {
    const int k = shape().k;
    if (k >= 3 && k <= 5) {
      const plane_set found = short_runs<R, Lanes>(view(), k);
      if (found == 0 || !line_for(shape(), mark::x).exact)
        return found;  // Otherwise they may all be too long.
    }
    return long_run_finder<Lanes>(view(), shape()).find();
  }

  /// The free cells of the word that holds this one.
  [[nodiscard]] constexpr std::uint64_t free_bits(cell where) const noexcept {
    const word_pair& pair = words_.data()[offset_of(where)];
    const int width = ((shape().cols - 1 - strip_of(where.col)) >> strip_bits()) + 1;
    return ~(pair[0] | pair[1]) & low_bits(width);
  }

  /// Calls `visit(plane, cell)` for each set bit, until it returns false.
  template <class Visit>
  constexpr void for_each_set(Visit visit) const {
    for (cell first; first.col < 1 << strip_bits(); ++first.col) {
      for (first.row = 0; first.row < shape().rows; ++first.row) {
        const word_pair& pair = words_.data()[offset_of(first)];
        for (std::uint64_t bits = pair[0] | pair[1]; bits != 0; bits &= bits - 1) {
          const int place = std::countr_zero(bits);
          const auto plane = static_cast<std::size_t>(pair[1] >> place & 1U);
          if (!visit(plane, cell{first.row, first.col + (place << strip_bits())})) return;
        }
      }
    }
  }

  /// The first free cell at or after `from`, whose column may be `cols`; else `{rows, 0}`.
  [[nodiscard]] constexpr cell next_free(cell from) const noexcept {
    for (; from.row < shape().rows; from = {from.row + 1, 0}) {
      int best = shape().cols;
      const int stop = from.col + (1 << strip_bits());
      for (int col = from.col; col < stop && col < best; ++col) {  // once for each strip
        const std::uint64_t left = free_bits({from.row, col}) >> (col >> strip_bits());
        if (left != 0) best = least(best, col + (std::countr_zero(left) << strip_bits()));
      }
      if (best < shape().cols) return {from.row, best};
    }
    return from;
  }

  /// A uniformly chosen free cell. There must be one. Guessing is quickest until nearly all are
  /// taken, and then counting is. Both are uniform, so any mixture of them is too.
  template <class Rng>
  [[nodiscard]] TTT_DETAIL_INLINE constexpr cell random_free(Rng& rng) const {
    const int cells = cell_count(shape());
    const int few = least(cells / 8, 128);
    // On a crowded board, choosing between two guesses without a branch halves the mispredictions.
    const bool twice = cells <= 1 << 14 && free_count() < cells - cells / 8;
    for (int tries = free_count() > few && !is_narrow<Rng> ? cells / 8 : 0; tries > 0; --tries) {
      std::uint64_t word = detail::fair_word(rng, twice ? cells * cells : cells);
      cell guess = next_cell(word, shape());
      int taken = marks_on(guess);
      if (twice) {
        const cell other = next_cell(word, shape());
        guess.row ^= (guess.row ^ other.row) & -taken;
        guess.col ^= (guess.col ^ other.col) & -taken;
        taken &= marks_on(other);
      }
      if (taken == 0) [[likely]]
        return guess;
    }
    return nth_free(detail::random_below(rng, free_count()));
  }

  /// Takes the bits of a grid with the same rules.
  template <rules S>
  constexpr void assign(const strip_grid<S>& other) noexcept {
    for (std::size_t i = 0; i < words_for(shape()); ++i) words_.data()[i] = other.words_.data()[i];
    counts_ = other.counts_;
  }

  [[nodiscard]] constexpr std::uint64_t hash() const noexcept {
    std::uint64_t sum = mix(to_size(shape().cols) << 16 | to_size(shape().k));
    for (std::size_t i = guard_rows; i + guard_rows < words_for(shape()); ++i) {
      sum = mix(mix(sum ^ words_.data()[i][0]) ^ words_.data()[i][1]);
    }
    return sum;
  }
  friend constexpr bool operator==(const strip_grid& a, const strip_grid& b) noexcept {
    bool same = a.shape() == b.shape();
    for (std::size_t i = 0; same && i < words_for(a.shape()); ++i) {
      same = a.words_.data()[i] == b.words_.data()[i];
    }
    return same;
  }

 private:
  template <rules S>
  friend class strip_grid;

  [[nodiscard]] constexpr int strip_bits() const noexcept {
    return is_fixed<R> ? strip_bits_for(R) : strip_bits_;
  }
  [[nodiscard]] constexpr int strip_of(int col) const noexcept {
    return col & ((1 << strip_bits()) - 1);
  }
  [[nodiscard]] constexpr std::size_t offset_of(cell where) const noexcept {
    if (strip_bits() == 0) return to_size(where.row) + guard_rows;
    return to_size(strip_of(where.col) * (shape().rows + guard_rows) + where.row) + guard_rows;
  }
  [[nodiscard]] constexpr std::uint64_t bit_of(cell where) const noexcept {
    return bit(where.col >> strip_bits());
  }

  [[nodiscard]] constexpr int marks_on(cell where) const noexcept {
    const word_pair& pair = words_.data()[offset_of(where)];
    return static_cast<int>((pair[0] | pair[1]) >> (where.col >> strip_bits()) & 1U);
  }

  /// Each `n` below the number of free cells gives a different free cell.
  [[nodiscard]] constexpr cell nth_free(int n) const noexcept {
    for (int strip = 0;; ++strip) {
      for (int row = 0; row < shape().rows; ++row) {
        const std::uint64_t bits = free_bits({row, strip});
        if (bits == 0) continue;
        const int here = count_bits(bits);
        if (n < here) return {row, strip + (nth_bit(bits, n) << strip_bits())};
        n -= here;
      }
    }
  }

  int strip_bits_;
  std::array<int, 2> counts_{};
  std::conditional_t<is_fixed<R>, fixed_buffer<word_pair, words_for(R)>,
                     sized_buffer<word_pair, words_for(rules(4))>>
      words_;
};

}  // namespace ttt::detail
