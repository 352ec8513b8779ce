// The words behind a board or a set of cells, with the rules and the layout that explain them.
#pragma once

#include "layout.hpp"

namespace ttt::detail {

/// The rules and the layout. At a fixed size they are constants, and take no storage.
template <rules R>
struct laid_out {
  static_assert(is_valid(R),
                "ttt: rows, columns and k must be from 1 to 4096, and the flags must combine");
  constexpr explicit laid_out(const rules& /*same*/) noexcept {}
  [[nodiscard]] static constexpr rules shape() noexcept { return R; }
  [[nodiscard]] static constexpr const layout& bit_layout() noexcept { return layout_of<R>; }
};

template <>
class laid_out<dynamic> {
 public:
  constexpr explicit laid_out(const rules& given) noexcept : shape_(given), layout_(given) {}
  [[nodiscard]] constexpr const rules& shape() const noexcept { return shape_; }
  [[nodiscard]] constexpr const layout& bit_layout() const noexcept { return layout_; }

 private:
  rules shape_;
  layout layout_;
};

/// A `Word` is one word for a set, and for a board a pair, with one word of each plane. Bits that
/// are no cells stay zero.
template <rules R, class Word>
class word_store : public laid_out<R> {
 public:
  constexpr explicit word_store(const rules& given = default_shape<R>)
      : laid_out<R>(given), words_(this->bit_layout().words()) {}

  /// Empty, with another's rules. This saves working out the layout again.
  constexpr explicit word_store(const laid_out<R>& like)
      : laid_out<R>(like), words_(like.bit_layout().words()) {}

  /// Borrows the words that start at `first`, as `sized_buffer` does.
  word_store(const rules& given, const Word& first) noexcept
      : laid_out<R>(given), words_(&first, this->bit_layout().words()) {}

  [[nodiscard]] constexpr Word& word(std::size_t i) noexcept { return words_.data()[i]; }
  [[nodiscard]] constexpr const Word& word(std::size_t i) const noexcept {
    return words_.data()[i];
  }

  friend constexpr bool operator==(const word_store& a, const word_store& b) noexcept {
    if (a.shape() != b.shape()) return false;
    for (std::size_t i = 0; i < a.bit_layout().words(); ++i) {
      if (a.word(i) != b.word(i)) return false;
    }
    return true;
  }

 private:
  using fixed_words = fixed_buffer<Word, layout_of<R>.words()>;
  std::conditional_t<is_fixed<R>, fixed_words, sized_buffer<Word, few_words>> words_;
};

}  // namespace ttt::detail
