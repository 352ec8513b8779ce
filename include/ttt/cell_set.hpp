// A set of the cells of a board, a bit each, for working on all of them at once.
#pragma once

#include <utility>

#include "detail/grid/access.hpp"
#include "detail/grid/cell_range.hpp"
#include "detail/grid/set_words.hpp"
#include "detail/grid/unpack.hpp"
#include "rules.hpp"
#include "types.hpp"

namespace ttt {

/// A value, and a sized forward range of `cell`, row by row. `cell_set<3>` fixes its rules at
/// compile time and never allocates; `cell_set<>` takes them at run time.
/// A refused call changes nothing.
template <rules R = dynamic>
class cell_set {
  using iterator = detail::cell_iterator<detail::set_words<R>, &detail::set_words<R>::next>;

 public:
  // Making one

  /// An empty set of the fixed size.
  constexpr cell_set() noexcept requires(detail::is_fixed<R>) {}  // NOLINT(*-use-equals-default)

  /// An empty set. Throws `std::invalid_argument` on bad rules, or on any but a fixed size's own.
  constexpr explicit cell_set(ttt::rules given) : words_(detail::checked_for<R>(given)) {}

  // Its cells

  [[nodiscard]] constexpr ttt::rules rules() const noexcept { return words_.shape(); }
  [[nodiscard]] constexpr int size() const noexcept { return words_.count(); }
  [[nodiscard]] constexpr bool empty() const noexcept { return words_.none(); }

  /// False off the board.
  [[nodiscard]] constexpr bool contains(cell where) const noexcept {
    return detail::contains(words_.shape(), where) && words_.test(where);
  }

  [[nodiscard]] constexpr iterator begin() const noexcept TTT_DETAIL_LIFETIMEBOUND {
    return {&words_, words_.next({0, 0})};
  }
  [[nodiscard]] constexpr iterator end() const noexcept TTT_DETAIL_LIFETIMEBOUND {
    return {&words_, {rules().rows, 0}};
  }

  /// Writes a 1 or a 0 for every cell of the board, row by row, and returns the end.
  template <class Out>
  constexpr Out copy_to(Out out) const {  // NOLINT(*-use-nodiscard): the end is seldom wanted
    return detail::unpack(words_, std::move(out));
  }

  /// The same rules, and the same cells.
  friend constexpr bool operator==(const cell_set& a, const cell_set& b) noexcept {
    return a.words_ == b.words_;
  }

  // Changing it. Both throw `std::out_of_range` off the board.

  constexpr void insert(cell where) { words_.put(where, true); }
  constexpr void erase(cell where) { words_.put(where, false); }

  // Combining two. Each throws `std::invalid_argument` if their rows or columns differ, and keeps
  // the rules of the first.

  constexpr cell_set& operator&=(const cell_set& b) {
    return become<detail::set_operation::both>(*this, b);
  }
  constexpr cell_set& operator|=(const cell_set& b) {
    return become<detail::set_operation::either>(*this, b);
  }
  constexpr cell_set& operator^=(const cell_set& b) {
    return become<detail::set_operation::just_one>(*this, b);
  }
  constexpr cell_set& operator-=(const cell_set& b) {
    return become<detail::set_operation::only_first>(*this, b);
  }

  [[nodiscard]] constexpr cell_set operator&(const cell_set& b) const {
    return with<detail::set_operation::both>(b);
  }
  [[nodiscard]] constexpr cell_set operator|(const cell_set& b) const {
    return with<detail::set_operation::either>(b);
  }
  [[nodiscard]] constexpr cell_set operator^(const cell_set& b) const {
    return with<detail::set_operation::just_one>(b);
  }
  [[nodiscard]] constexpr cell_set operator-(const cell_set& b) const {
    return with<detail::set_operation::only_first>(b);
  }

  // Sets made from it

  /// The other cells of the board.
  [[nodiscard]] constexpr cell_set operator~() const {
    cell_set made(words_);
    made.words_.complement(words_);
    return made;
  }

  /// Every cell moved by any distance, up or left if it is negative. What leaves the board is lost.
  [[nodiscard]] constexpr cell_set shifted(int down, int right) const {
    cell_set made(words_);
    made.words_.shift(words_, down, right);
    return made;
  }

  /// With the eight neighbours of each cell.
  [[nodiscard]] constexpr cell_set grown() const {
    cell_set made(words_);
    made.words_.grow(words_);
    return made;
  }

 private:
  friend detail::access;
  friend class board<R>;

  /// An empty set of that shape.
  constexpr explicit cell_set(const detail::laid_out<R>& like) : words_(like) {}

  template <detail::set_operation Operation>
  constexpr cell_set& become(const cell_set& a, const cell_set& b) {
    words_.template combine<Operation>(a.words_, b.words_);
    return *this;
  }
  template <detail::set_operation Operation>
  [[nodiscard]] constexpr cell_set with(const cell_set& b) const {
    cell_set made(words_);
    made.become<Operation>(*this, b);
    return made;
  }

  detail::value_of<R, detail::set_words<R>> words_;
};

cell_set(rules)->cell_set<dynamic>;

}  // namespace ttt
