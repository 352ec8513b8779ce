// One plane of bits: the work behind `cell_set`.
#pragma once

#include "../base/repeat.hpp"
#include "word_store.hpp"

namespace ttt::detail {

enum class set_operation { both, either, just_one, only_first };

template <set_operation Operation>
constexpr std::uint64_t combined(std::uint64_t a, std::uint64_t b) noexcept {
  switch (Operation) {
    case set_operation::both: return a & b;
    case set_operation::either: return a | b;
    case set_operation::just_one: return a ^ b;
    case set_operation::only_first: return a & ~b;
  }
  return 0;
}

[[noreturn]] TTT_DETAIL_NOINLINE inline void refuse_to_combine(const rules& a, const rules& b) {
  refuse_argument("cannot combine cells of a ", size_of(a), " board with cells of a ", size_of(b),
                  " board");
}

template <rules R>
class set_words : public word_store<R, std::uint64_t> {
  using store = word_store<R, std::uint64_t>;

 public:
  using store::bit_layout;
  using store::shape;
  using store::store;
  using store::word;

  // Single cells

  [[nodiscard]] constexpr bool test(cell where) const noexcept {
    const place spot = bit_layout().place_of(where);
    return has_bit(word(spot.word), spot.bit);
  }

  /// Throws `std::out_of_range` off the board.
  constexpr void put(cell where, bool value) {
    if (!contains(shape(), where)) refuse_cell(where, shape());
    const place spot = bit_layout().place_of(where);
    word(spot.word) = value ? word(spot.word) | bit(spot.bit) : word(spot.word) & ~bit(spot.bit);
  }

  /// The first cell of the set at or after `from`, whose column may be `cols`; else `{rows, 0}`.
  [[nodiscard]] TTT_DETAIL_INLINE constexpr cell next(cell from) const noexcept {
    const auto word_at = [this](cell origin)
                             TTT_DETAIL_INLINED { return word(bit_layout().word_of(origin)); };
    return bit_layout().next_set(word_at, from);
  }

  // All the words

  [[nodiscard]] constexpr int count() const noexcept {
    int sum = 0;
    for (std::size_t i = 0; i < bit_layout().words(); ++i) sum += count_bits(word(i));
    return sum;
  }
  [[nodiscard]] constexpr bool none() const noexcept {
    std::uint64_t any = 0;
    for (std::size_t i = 0; i < bit_layout().words(); ++i) any |= word(i);
    return any == 0;
  }

  /// Sets each word to those bits of `make(origin)` that are cells.
  template <class Make>
  TTT_DETAIL_INLINE constexpr void fill_by_origin(const Make& make) {
    const layout& at = bit_layout();
    for (int strip = 0; strip < at.strips(); ++strip) {
      repeat<has_few_words<R>>(at.height, [&](int row) TTT_DETAIL_INLINED {
        const cell origin{row, strip};
        word(at.word_of(origin)) = make(origin) & at.cells_in(origin);
      });
    }
  }

  /// Sets each word to `make(index)`, which must set no bit that is not a cell.
  template <class Make>
  TTT_DETAIL_INLINE constexpr void fill_by_index(const Make& make) noexcept {
    const auto count = static_cast<int>(bit_layout().words());
    repeat<has_few_words<R>>(
        count, [&](int i) TTT_DETAIL_INLINED { word(to_size(i)) = make(to_size(i)); });
  }

  // Each of these fills the words from a set of the same size.

  /// `a` may be this set. Throws `std::invalid_argument` if `b` has another size.
  template <set_operation Operation>
  TTT_DETAIL_INLINE constexpr void combine(const set_words& a, const set_words& b) {
    const bool same_size = shape().rows == b.shape().rows && shape().cols == b.shape().cols;
    if (!same_size) refuse_to_combine(shape(), b.shape());
    fill_by_index([&](std::size_t i)
                      TTT_DETAIL_INLINED { return combined<Operation>(a.word(i), b.word(i)); });
  }

  TTT_DETAIL_INLINE constexpr void complement(const set_words& of) noexcept {
    fill_by_origin([&](cell origin)
                       TTT_DETAIL_INLINED { return ~of.word(bit_layout().word_of(origin)); });
  }

  /// Moves every cell down and right. What leaves the board is lost. This set must be empty.
  TTT_DETAIL_INLINE constexpr void shift(const set_words& from, int down, int right) noexcept {
    const layout& at = bit_layout();
    const bool some_rows_stay = -at.rows < down && down < at.rows;
    const bool some_cols_stay = -at.cols < right && right < at.cols;
    if (!some_rows_stay || !some_cols_stay) return;

    // Only these columns get cells from the board. In the others, `read` gives junk.
    const int first_col = greatest(right, 0);
    const int end_col = at.cols + least(right, 0);
    fill_by_origin([&](cell origin) TTT_DETAIL_INLINED {
      const std::uint64_t moved = read(from, {origin.row - down, origin.col - right});
      return moved & at.cells_in(origin, end_col) & ~at.cells_in(origin, first_col);
    });
  }

  /// Each cell and its eight neighbours. `from` must be another set.
  TTT_DETAIL_INLINE constexpr void grow(const set_words& from) noexcept {
    fill_by_origin([&](cell origin) TTT_DETAIL_INLINED {
      const auto three_rows = [&](int col) TTT_DETAIL_INLINED {
        return read(from, {origin.row - 1, col}) | read(from, {origin.row, col}) |
               read(from, {origin.row + 1, col});
      };
      const std::uint64_t middle = three_rows(origin.col);
      // With one strip, the neighbouring columns are the neighbouring bits.
      if (bit_layout().strip_bits == 0) return middle << 1 | middle | middle >> 1;
      return three_rows(origin.col - 1) | middle | three_rows(origin.col + 1);
    });
  }

 private:
  /// `layout::read` of a set that has the same layout as this one.
  [[nodiscard]] TTT_DETAIL_INLINE constexpr std::uint64_t read(const set_words& from,
                                                               cell origin) const noexcept {
    return bit_layout().read([&](std::size_t i) TTT_DETAIL_INLINED { return from.word(i); },
                             origin);
  }
};

}  // namespace ttt::detail
