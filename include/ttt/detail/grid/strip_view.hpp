// The bit layout of a grid of any size.
//
// The columns are dealt round to a power-of-two number of strips, like cards. A strip has one word
// for each row. With two strips, which serve 65 to 128 columns, a row is:
//
//     bit          3   2   1   0
//     strip 0   .. 6   4   2   0      <- column numbers
//     strip 1   .. 7   5   3   1
//
// So the right-hand neighbours of all the cells in a word are the next strip's word, bit for bit,
// and after the last strip they are the first strip's word, shifted by one. No shift carries from
// word to word, and whatever lies beyond the left or right edge reads as zero, so no run can wrap.
// ANDing k such words, each a step further in one direction, leaves a bit for each run of k.
#pragma once

#include <cstddef>

#include "../../rules.hpp"
#include "../base/bits.hpp"
#include "lanes.hpp"

namespace ttt::detail {

/// The empty words above and below every strip, which let short runs skip their bounds checks.
inline constexpr int guard_rows = 4;

/// The logarithm of the number of strips.
constexpr int strip_bits_for(const rules& shape) noexcept {
  return shape.cols <= 64 ? 0 : bits_for(shape.cols) - 6;
}

struct strip_view {
  const word_pair* words;  ///< Row 0 of strip 0. The strips lie one after another.
  int rows;
  int strip_bits;

  [[nodiscard]] constexpr int strips() const noexcept { return 1 << strip_bits; }

  /// Row 0 of the strip that holds a column. The column may be negative.
  [[nodiscard]] constexpr const word_pair* strip_of(int col) const noexcept {
    return words + std::ptrdiff_t{col & (strips() - 1)} * (rows + guard_rows);
  }

  /// The word whose bit 0 is this cell, which may lie anywhere off the grid.
  template <class Lanes>
  [[nodiscard]] constexpr Lanes at(cell first) const noexcept {
    const int shift = first.col >> strip_bits;
    if (first.row < 0 || first.row >= rows || shift <= -64 || shift >= 64) return Lanes{};
    const auto word = load<Lanes>(strip_of(first.col)[first.row]);
    return shift < 0 ? word << to_size(-shift) : word >> to_size(shift);
  }
};

}  // namespace ttt::detail
