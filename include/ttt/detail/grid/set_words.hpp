// One plane of bits: the work behind `cell_set`.
#pragma once

#include "word_store.hpp"

namespace ttt::detail {

template <rules R>
class set_words : public word_store<R, std::uint64_t> {
  using store = word_store<R, std::uint64_t>;

 public:
  using store::bit_layout;
  using store::shape;
  using store::store;
  using store::word;

  TTT_DETAIL_INLINE constexpr std::uint64_t operator()(std::size_t i) const { return word(i); }

  [[nodiscard]] constexpr bool test(cell where) const noexcept {
    const place at = bit_layout().place_of(where);
    return (word(at.word) >> at.bit & 1U) != 0;
  }
  constexpr void put(cell where, bool value) {
    if (!contains(shape(), where)) refuse_cell(where, shape());
    const place at = bit_layout().place_of(where);
    word(at.word) = value ? word(at.word) | bit(at.bit) : word(at.word) & ~bit(at.bit);
  }

  [[nodiscard]] TTT_DETAIL_INLINE constexpr cell next(cell from) const noexcept {
    return bit_layout().next_set(*this, from);
  }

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

  /// Sets each word to the bits of `make(its name)` that are cells.
  template <class Make>
  TTT_DETAIL_INLINE constexpr void fill_cells(const Make& make) noexcept {
    const layout& at = bit_layout();
    for (int strip = 0; strip < at.strips(); ++strip) {
      TTT_DETAIL_REPEAT (has_few_words<R>, row, at.height) {
        word(at.word_of({row, strip})) =
            make(cell{row, strip}) & at.cells_in({row, strip}, at.cols);
      }
    }
  }

  /// Sets the i-th word to `make(i)`, which must set no bit that is not a cell.
  template <class Make>
  TTT_DETAIL_INLINE constexpr void fill(const Make& make) noexcept {
    TTT_DETAIL_REPEAT (has_few_words<R>, i, static_cast<int>(bit_layout().words())) {
      word(to_size(i)) = make(to_size(i));
    }
  }

  /// Becomes `a Sign b`, for one of `& | ^ -`. `a` has this size, and may be this set.
  template <char Sign>
  TTT_DETAIL_INLINE constexpr void combine(const set_words& a, const set_words& b) {
    if (shape().rows != b.shape().rows || shape().cols != b.shape().cols) {
      refuse_argument("cannot combine cells of a ", shape().rows, "x", shape().cols,
                      " board with cells of a ", b.shape().rows, "x", b.shape().cols, " board");
    }
    fill([&](std::size_t i) TTT_DETAIL_INLINED {
      if (Sign == '|' || Sign == '^') return Sign == '|' ? a(i) | b(i) : a(i) ^ b(i);
      return a(i) & (Sign == '&' ? b(i) : ~b(i));
    });
  }

  // Each of these fills the words from another set of the same size.

  TTT_DETAIL_INLINE constexpr void complement(const set_words& of) noexcept {
    fill_cells([&](cell first) TTT_DETAIL_INLINED { return ~of(bit_layout().word_of(first)); });
  }

  TTT_DETAIL_INLINE constexpr void shift(const set_words& from, int down, int right) noexcept {
    const layout& at = bit_layout();
    if (down <= -at.rows || down >= at.rows || right <= -at.cols || right >= at.cols) return;
    fill_cells([&](cell first) TTT_DETAIL_INLINED {
      return at.read(from, {first.row - down, first.col - right}) &
             at.cells_in(first, at.cols + least(right, 0)) &
             ~at.cells_in(first, greatest(right, 0));
    });
  }

  TTT_DETAIL_INLINE constexpr void grow(const set_words& from) noexcept {
    const layout& at = bit_layout();
    fill_cells([&](cell first) TTT_DETAIL_INLINED {
      const auto tall = [&](int col) TTT_DETAIL_INLINED {
        return at.read(from, {first.row - 1, col}) | at.read(from, {first.row, col}) |
               at.read(from, {first.row + 1, col});
      };
      const std::uint64_t middle = tall(first.col);
      if (at.strip_bits == 0) return middle << 1 | middle | middle >> 1;
      return tall(first.col - 1) | middle | tall(first.col + 1);
    });
  }
};

}  // namespace ttt::detail
