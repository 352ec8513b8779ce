// The size of a board, and what wins on it.
#pragma once

#include <compare>
#include <concepts>
#include <cstddef>
#include <type_traits>
#include <utility>

#include "detail/base/bounds.hpp"
#include "error.hpp"
#include "types.hpp"

namespace ttt {

/// The most rows, the most columns, and the largest k.
inline constexpr int max_side = detail::side_limit;

/// A board of `rows` x `cols` on which `k` in a row wins. Usable as a template argument.
/// The fields are public, so whatever takes a `rules` checks them again.
struct rules {
  int rows;
  int cols;
  int k;
  bool exact = false;    ///< A run longer than k is no line.
  bool gravity = false;  ///< A mark rests on the last row, or on another mark.
  bool misere = false;   ///< Whoever completes a line loses.
  bool renju = false;    ///< x wins only with exactly five, and loses by a foul.

  /// A square board. Throws `std::invalid_argument` unless both numbers are from 1 to `max_side`.
  constexpr rules(int side, int in_a_row = 3)  // NOLINT(*-explicit-*): makes board<3> work
      : rows(side), cols(side), k(in_a_row) {
    detail::checked(*this);
  }

  /// A board of any shape, rows first. Throws as the constructor does.
  [[nodiscard]] static constexpr rules rectangle(int height, int width, int in_a_row) {
    rules made(1);
    made.rows = height;
    made.cols = width;
    made.k = in_a_row;
    return detail::checked(made);
  }

  // The same rules with one more flag. Renju needs k5 and no other flag: the last three throw
  // `std::invalid_argument` otherwise, and `renju.exactly()` is refused by whatever is given it.

  [[nodiscard]] constexpr rules exactly() const noexcept { return with(&rules::exact); }
  [[nodiscard]] constexpr rules with_gravity() const {
    return detail::checked(with(&rules::gravity));
  }
  [[nodiscard]] constexpr rules as_misere() const { return detail::checked(with(&rules::misere)); }
  [[nodiscard]] constexpr rules as_renju() const { return detail::checked(with(&rules::renju)); }

  /// The number of a cell of the board, from 0, row by row.
  [[nodiscard]] constexpr int index(cell where) const noexcept {
    return where.row * cols + where.col;
  }

  /// The cell with that number. A number that no cell has gives a cell off the board.
  [[nodiscard]] constexpr cell cell_at(int number) const noexcept {
    return cols > 0 ? cell{number / cols, number % cols} : cell{-1, -1};
  }

  friend constexpr bool operator==(const rules&, const rules&) = default;

  /// Field by field. It is a template, so that a user's own comparison comes first.
  template <std::same_as<rules> Rules>
  friend constexpr std::strong_ordering operator<=>(const Rules& a, const Rules& b) noexcept {
    const auto fields = [](const rules& r) {
      return std::pair(std::pair(r.rows, r.cols), std::pair(r.k, detail::flags_of(r)));
    };
    return fields(a) <=> fields(b);
  }

  /// Serves `auto [rows, cols, k, exact] = r`, which binds those four however many flags there are.
  template <std::size_t I, class Self>
  requires std::is_same_v<std::remove_cvref_t<Self>, rules>
  friend constexpr auto&& get(Self&& all) noexcept {
    if constexpr (I == 3) {
      return std::forward<Self>(all).exact;
    } else {
      return std::forward<Self>(all).*(I == 0 ? &rules::rows : I == 1 ? &rules::cols : &rules::k);
    }
  }

 private:
  [[nodiscard]] constexpr rules with(bool rules::*flag) const noexcept {
    rules made = *this;
    made.*flag = true;
    return made;
  }
};

/// As a template argument: the rules are chosen at run time. It is not itself a valid `rules`.
inline constexpr rules dynamic = [] {
  rules none(1);
  none.rows = none.cols = none.k = 0;
  return none;
}();

inline constexpr rules tic_tac_toe{3, 3};
inline constexpr rules gomoku{15, 5};
inline constexpr rules standard_gomoku = gomoku.exactly();
inline constexpr rules connect_four = rules::rectangle(6, 7, 4).with_gravity();
inline constexpr rules renju = gomoku.as_renju();

}  // namespace ttt

/// A partial specialisation, so that a user's own comes first.
template <std::same_as<ttt::rules> Rules>
struct std::hash<Rules> {
  constexpr std::size_t operator()(const Rules& given) const noexcept {
    const std::hash<ttt::cell> pair;
    return pair({given.rows, given.cols}) + 3 * pair({given.k, ttt::detail::flags_of(given)});
  }
};

template <>
struct std::tuple_size<ttt::rules> : std::integral_constant<std::size_t, 4> {};
template <std::size_t I>
struct std::tuple_element<I, ttt::rules> : std::conditional<I == 3, bool, int> {};
