// Which grid a board has, and how the rest of the library reaches the bits of a board or of a set.
#pragma once

#include "pair_grid.hpp"
#include "word_grid.hpp"

namespace ttt {

template <rules R>
class board;

namespace detail {

template <rules R>
using grid_for = std::conditional_t<fits_one_word<R>, word_grid<R>, pair_grid<R>>;

/// `board` and `cell_set` make this their friend, so that the rest of the library need not be.
struct access {
  template <rules R>
  static constexpr grid_for<R>& grid(board<R>& position) noexcept {
    return position.grid_;
  }
  template <rules R>
  static constexpr const grid_for<R>& grid(const board<R>& position) noexcept {
    return position.grid_;
  }
  template <class Set>
  static constexpr auto& words(Set& cells) noexcept {
    return cells.words_;
  }
  /// An empty set with a grid's rules, which need not be checked or laid out again.
  template <class Set, class Grid>
  static constexpr Set empty_set(const Grid& like) {
    return Set(like);
  }
  template <class Board, class Grid>
  static Board borrower(const Grid& lender) noexcept {
    return Board(borrowing{}, lender);
  }
};

/// Views any board as a `board<>`. A fixed one lends its words, so there is no allocation and no
/// large copy. Bind it to a `const board<>&`, and do not change the position while that lives.
template <rules R, class Dynamic = board<dynamic>>
decltype(auto) as_dynamic(const board<R>& position TTT_DETAIL_LIFETIMEBOUND) noexcept {
  if constexpr (is_fixed<R>) {
    return access::borrower<Dynamic>(access::grid(position));
  } else {
    return (position);  // The brackets make it a reference.
  }
}

/// Gives an empty grid the marks of another of the same size.
template <class From, class To>
constexpr void copy_marks(const From& from, To& to) noexcept {
  for (std::size_t i = 0; i < from.bit_layout().words(); ++i) to.put(i, from.word(i));
  to.count_as(from);
}

}  // namespace detail
}  // namespace ttt
