// Finding the free cells of a board's grid: a word of them, a column's lowest, or one at random.
#pragma once

#include "../base/sampling.hpp"
#include "access.hpp"

namespace ttt::detail {

/// The free cells in one word.
template <class Grid>
TTT_DETAIL_INLINE constexpr std::uint64_t free_in(const Grid& grid, cell origin) noexcept {
  const layout& at = grid.bit_layout();
  return ~grid.taken(at.word_of(origin)) & at.cells_in(origin);
}

/// For each cell of a word, whether the cell below it is free. Below the last row none is.
template <class Grid>
TTT_DETAIL_INLINE constexpr std::uint64_t free_below(const Grid& grid, cell origin) noexcept {
  const layout& at = grid.bit_layout();
  const auto taken = [&](std::size_t index) TTT_DETAIL_INLINED { return grid.taken(index); };
  const cell below{origin.row + 1, origin.col};
  return ~at.read(taken, below) & at.cells_in(below);
}

/// `lowest_free_row` on a board of several words. Each of the last `height` rows is the bottom row
/// of a different word. Those words are read from the bottom up, until none that is left could hold
/// a lower cell than the one in hand.
template <class Grid>
TTT_DETAIL_NOINLINE constexpr int lowest_free_row_in_words(const Grid& grid, int col) noexcept {
  const layout& at = grid.bit_layout();
  const std::uint64_t column = at.first_column << (col >> at.strip_bits);
  int lowest = -1;
  for (int row = at.rows - 1; row > lowest && row >= at.rows - at.height; --row) {
    const place bottom = at.place_of({row, col});
    const std::uint64_t free = ~grid.taken(bottom.word) & column & bits_up_to(bottom.bit);
    if (free == 0) continue;
    const cell origin{row & at.fold_mask, at.strip_of(col)};
    lowest = greatest(lowest, at.cell_of(origin, highest_bit(free)).row);
  }
  return lowest;
}

/// The row of a column's lowest free cell; -1 if it is full. The lowest cell has the greatest row
/// number, and in a word the highest bit.
template <class Grid>
TTT_DETAIL_INLINE constexpr int lowest_free_row(const Grid& grid, int col) noexcept {
  const layout& at = grid.bit_layout();
  if (!at.is_one_word()) return lowest_free_row_in_words(grid, col);
  const std::uint64_t row_starts = at.first_column & bits_up_to((at.rows - 1) * at.pitch);
  const std::uint64_t free = ~grid.taken(0) >> col & row_starts;
  return free == 0 ? -1 : at.rows_before(highest_bit(free));
}

/// Each `n` below the number of free cells gives a different free cell.
template <class Grid>
TTT_DETAIL_NOINLINE constexpr cell nth_free(const Grid& grid, int n) noexcept {
  const layout& at = grid.bit_layout();
  for (cell origin;; ++origin.col) {
    for (origin.row = 0; origin.row < at.height; ++origin.row) {
      const std::uint64_t free = free_in(grid, origin);
      if (free == 0) continue;
      const int here = count_bits(free);
      if (n < here) return at.cell_of(origin, nth_bit(free, n));
      n -= here;
    }
  }
}

/// A cell that was drawn at random, and whether it is taken: 1 if so, and else 0. With a `bool`,
/// the compiler would branch on it.
struct guessed_cell {
  cell where;
  int is_taken;
};

template <class Grid>
TTT_DETAIL_INLINE constexpr guessed_cell guess_cell(const Grid& grid,
                                                    random_fraction& draw) noexcept {
  const cell where{draw.next_below(grid.shape().rows), draw.next_below(grid.shape().cols)};
  const place spot = grid.bit_layout().place_of(where);
  return {where, static_cast<int>(grid.taken(spot.word) >> spot.bit & 1U)};
}

/// The first guess, or the second if the first is taken. It chooses by masks, as a branch here
/// could not be predicted.
TTT_DETAIL_INLINE constexpr guessed_cell better_of(guessed_cell first,
                                                   guessed_cell second) noexcept {
  const int use_second = -first.is_taken;  // All ones, or all zeros.
  const auto choose = [use_second](int a, int b) { return a ^ ((a ^ b) & use_second); };
  return {{choose(first.where.row, second.where.row), choose(first.where.col, second.where.col)},
          first.is_taken & second.is_taken};
}

/// A uniformly chosen free cell. There must be one.
///
/// Guessing is quickest until nearly all cells are taken, and then counting is. Both are uniform,
/// so any mixture of them is too.
template <rules R, class Rng>
TTT_DETAIL_INLINE constexpr cell random_free(const pair_grid<R>& grid, Rng& rng) {
  const int cells = cell_count(grid.shape());
  const int free = grid.free_count();

  // Guessing takes cells / free tries, and counting reads cells / 64 words, each in about half the
  // time of a try. So guessing wins from 128 free cells, or on a small board from one in eight.
  const int too_few_to_guess = least(2 * word_bits, cells / 8);
  const bool may_guess = free > too_few_to_guess && !engine_range<Rng>::is_narrow;

  // Once one guess in eight fails, the branch on it is often mispredicted, and guessing in twos
  // halves that. Both come from 32 bits, so the square of the cells must be well below 2^32.
  constexpr int most_cells_for_twos = 128 * 128;
  const bool guesses_often_fail = free < cells - cells / 8;
  const bool in_twos = guesses_often_fail && cells <= most_cells_for_twos;

  // Any bound would do. It only keeps a very poor engine from guessing for ever.
  const int most_tries = may_guess ? cells / 8 : 0;
  for (int tries = most_tries; tries > 0; --tries) {
    random_fraction draw(rng, in_twos ? cells * cells : cells);
    guessed_cell guess = guess_cell(grid, draw);
    if (in_twos) guess = better_of(guess, guess_cell(grid, draw));
    if (guess.is_taken == 0) [[likely]]
      return guess.where;
  }
  return nth_free(grid, detail::random_below(rng, free));
}

template <rules R, class Rng>
TTT_DETAIL_INLINE constexpr cell random_free(const word_grid<R>& grid, Rng& rng) {
  return grid.cell_of(detail::random_bit<word_grid<R>::length>(grid.free_bits(), rng));
}

}  // namespace ttt::detail
