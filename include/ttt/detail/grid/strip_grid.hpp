// Two planes of bits of any size, side by side in pairs of words.
#pragma once

#include "../base/sampling.hpp"
#include "win_scan.hpp"
#include "word_store.hpp"

namespace ttt::detail {

/// Asks for an object that shares the words of another.
struct borrowing {};

template <rules R>
class strip_grid : public word_store<R, word_pair> {
  using store = word_store<R, word_pair>;

 public:
  using store::bit_layout;
  using store::shape;
  using store::word;

  constexpr explicit strip_grid(const rules& given = default_shape<R>) : store(given) {}

  template <class Grid>
  strip_grid(borrowing /*tag*/, const Grid& lender) noexcept
      : store(lender.shape(), lender.word(0)) {
    count_as(lender);
  }

  [[nodiscard]] constexpr bool test(std::size_t plane, cell where) const noexcept {
    const place at = bit_layout().place_of(where);
    return (word(at.word).at[plane] >> at.bit & 1U) != 0;
  }
  [[nodiscard]] constexpr bool is_free(cell where) const noexcept { return marks_on(where) == 0; }
  [[nodiscard]] constexpr int count(std::size_t plane) const noexcept { return counts_[plane]; }
  [[nodiscard]] constexpr int free_count() const noexcept {
    return cell_count(shape()) - counts_[0] - counts_[1];
  }
  [[nodiscard]] constexpr bool is_full() const noexcept { return free_count() == 0; }

  /// Sets a bit that is clear.
  TTT_DETAIL_INLINE constexpr void set(std::size_t plane, place at) noexcept {
    word(at.word).at[plane] |= bit(at.bit);
    ++counts_[plane];
  }
  /// Clears a bit that is set.
  TTT_DETAIL_INLINE constexpr void reset(std::size_t plane, cell where) noexcept {
    const place at = bit_layout().place_of(where);
    word(at.word).at[plane] ^= bit(at.bit);
    --counts_[plane];
  }
  constexpr void clear() noexcept {
    for (std::size_t i = 0; i < bit_layout().words(); ++i) word(i) = word_pair{};
    counts_ = {};
  }

  // To fill an empty grid from another: `put` its bits, in any arrangement, and then `count_as` it.
  constexpr void put(std::size_t index, const word_pair& bits) noexcept { word(index) = bits; }
  template <class Grid>
  constexpr void count_as(const Grid& other) noexcept {
    counts_ = {other.count(0), other.count(1)};
  }

  [[nodiscard]] TTT_DETAIL_INLINE constexpr plane_set planes_with_run() const noexcept {
    return planes_with_line<R>(*this);
  }

  /// Calls `visit(plane, cell)` for each set bit, in no useful order, until it returns false.
  template <class Visit>
  constexpr void for_each_set(Visit visit) const {
    const layout& at = bit_layout();
    for (cell first; first.col < at.strips(); ++first.col) {
      for (first.row = 0; first.row < at.height; ++first.row) {
        const word_pair& pair = word(at.word_of(first));
        for (std::uint64_t bits = pair[0] | pair[1]; bits != 0; bits &= bits - 1) {
          const int low = std::countr_zero(bits);
          if (!visit(static_cast<std::size_t>(pair[1] >> low & 1U), at.cell_of(first, low))) return;
        }
      }
    }
  }

  /// The first free cell at or after `from`, whose column may be `cols`; else `{rows, 0}`.
  [[nodiscard]] TTT_DETAIL_INLINE constexpr cell next_free(cell from) const noexcept {
    return bit_layout().next_set([this](std::size_t i) { return unmarked(i); }, from);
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
      std::uint64_t draw = detail::fair_word(rng, twice ? cells * cells : cells);
      cell guess = next_cell(draw, shape());
      int taken = marks_on(guess);
      if (twice) {
        const cell other = next_cell(draw, shape());
        guess.row ^= (guess.row ^ other.row) & -taken;
        guess.col ^= (guess.col ^ other.col) & -taken;
        taken &= marks_on(other);
      }
      if (taken == 0) [[likely]]
        return guess;
    }
    return nth_free(detail::random_below(rng, free_count()));
  }

  /// A sum of scrambled words, so that none waits for another.
  [[nodiscard]] constexpr std::uint64_t hash() const noexcept {
    constexpr std::uint64_t salt_step = 0xd1342543de82ef95U;
    std::uint64_t salt = to_size(shape().cols) << 16 | to_size(shape().k);
    std::uint64_t sum = 0;
    for (std::size_t i = 0; i < bit_layout().words(); ++i) {
      sum += mix(word(i)[0] + (salt += salt_step));
      sum += mix(word(i)[1] + (salt += salt_step));
    }
    return sum;
  }

 private:
  /// The free cells of a word, and the bits that are no cells.
  [[nodiscard]] constexpr std::uint64_t unmarked(std::size_t index) const noexcept {
    return ~(word(index)[0] | word(index)[1]);
  }
  [[nodiscard]] TTT_DETAIL_INLINE constexpr int marks_on(cell where) const noexcept {
    const place at = bit_layout().place_of(where);
    return static_cast<int>(~unmarked(at.word) >> at.bit & 1U);
  }

  /// Each `n` below the number of free cells gives a different free cell.
  [[nodiscard]] constexpr cell nth_free(int n) const noexcept {
    const layout& at = bit_layout();
    for (cell first;; ++first.col) {
      for (first.row = 0; first.row < at.height; ++first.row) {
        const std::uint64_t bits = unmarked(at.word_of(first)) & at.cells_in(first, at.cols);
        if (bits == 0) continue;
        const int here = count_bits(bits);
        if (n < here) return at.cell_of(first, nth_bit(bits, n));
        n -= here;
      }
    }
  }

  std::array<int, 2> counts_{};
};

}  // namespace ttt::detail
