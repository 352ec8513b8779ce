// How a scan of a grid in strips reads the column some steps left or right of its pivots.
//
// Number the columns from the pivots' bit: with 2 strips, columns 0 and 1 are that bit of strips 0
// and 1, column 2 is the next bit of strip 0, and column -1 the bit before, in strip 1. So any
// column is a strip, and a shift that lines its bits up with the pivots. The shift has no sign: a
// scan calls `from_left` for a column left of its pivot, and `from_right` for one right of it.
#pragma once

#include <array>

#include "lanes.hpp"
#include "layout.hpp"

namespace ttt::detail {

/// A column whose shift may be a whole word or more, which leaves no bits.
struct any_column {
  const word_pair* words;  ///< Of its strip, from row 0.
  int shift;

  template <class Lanes>
  [[nodiscard]] TTT_DETAIL_INLINE constexpr Lanes from_left(const Lanes& bits) const noexcept {
    return shifted_up(bits, shift);
  }
  template <class Lanes>
  [[nodiscard]] TTT_DETAIL_INLINE constexpr Lanes from_right(const Lanes& bits) const noexcept {
    return shifted_down(bits, shift);
  }
};

/// A column whose shift is less than a word, and so needs no check.
struct close_column {
  const word_pair* words;
  std::size_t shift;

  template <class Lanes>
  [[nodiscard]] TTT_DETAIL_INLINE constexpr Lanes from_left(const Lanes& bits) const noexcept {
    return bits << shift;
  }
  template <class Lanes>
  [[nodiscard]] TTT_DETAIL_INLINE constexpr Lanes from_right(const Lanes& bits) const noexcept {
    return bits >> shift;
  }
};

/// Works out any column when it is asked for. In an unrolled scan the compiler does that.
struct computed_columns {
  const word_pair* words;  ///< From row 0 of strip 0.
  int strip_bits;
  std::ptrdiff_t stride;

  TTT_DETAIL_INLINE constexpr any_column operator[](int col) const noexcept {
    const int strip = col & ((1 << strip_bits) - 1);
    const int bit = col >> strip_bits;
    return {words + strip * stride, col < 0 ? -bit : bit};
  }
};

/// Works out the columns beforehand, which is quicker in a loop that cannot be unrolled.
class tabled_columns {
 public:
  /// Whether the table has room for k, and every shift stays within a word.
  static constexpr bool can_serve(int k, int strip_bits) noexcept {
    return k <= longest_k && k <= (word_bits - 1) << strip_bits;
  }

  // NOLINTNEXTLINE(*-member-init): only the entries that it fills are read
  TTT_DETAIL_INLINE tabled_columns(const computed_columns& all, int k) noexcept
      : strip_bits(all.strip_bits) {
    for (int col = -k, end = k + (1 << strip_bits); col < end; ++col) {
      table_[to_size(longest_k + col)] = {all[col].words, to_size(all[col].shift)};
    }
  }

  TTT_DETAIL_INLINE close_column operator[](int col) const noexcept {
    return table_[to_size(longest_k + col)];
  }

  int strip_bits;

 private:
  /// It is enough for the 126 that two strips allow, and keeps the table to 5 KB of stack.
  static constexpr int longest_k = 127;
  static constexpr int most_strips = max_side / word_bits;

  std::array<close_column, longest_k + most_strips + longest_k> table_;
};

}  // namespace ttt::detail
