// The size of a board, and what wins on it.
#pragma once

#include "error.hpp"
#include "types.hpp"

namespace ttt {

/// The most rows, the most columns, and the largest k.
inline constexpr int max_side = 4096;

namespace detail {

constexpr bool within_limits(int rows, int cols, int k) noexcept {
  return rows >= 1 && rows <= max_side && cols >= 1 && cols <= max_side && k >= 1 && k <= max_side;
}

inline phrase limits_message(int rows, int cols, int k) {
  return format("rows, columns and k must be from 1 to %d, not %dx%d k%d", max_side, rows, cols, k);
}

/// A compiler quotes this name when it refuses `board<0>`.
[[noreturn]] inline void sides_and_k_must_be_from_1_to_4096(int rows, int cols, int k) {
  refuse_argument("%s", limits_message(rows, cols, k).c_str());
}

constexpr void check_limits(int rows, int cols, int k) {
  if (!within_limits(rows, cols, k)) sides_and_k_must_be_from_1_to_4096(rows, cols, k);
}

}  // namespace detail

/// A board of `rows` x `cols` on which `k` in a row wins. Usable as a template argument.
/// The fields are public, so whatever takes a `rules` checks them again.
struct rules {
  int rows;
  int cols;
  int k;
  bool exact = false;  ///< A run longer than k does not win.

  /// A square board. Throws `std::invalid_argument` unless both numbers are from 1 to `max_side`.
  constexpr rules(int side, int in_a_row = 3)  // NOLINT(*-explicit-*): makes board<3> work
      : rows(side), cols(side), k(in_a_row) {
    detail::check_limits(rows, cols, k);
  }

  /// A board of any shape, rows first. Throws as the constructor does.
  [[nodiscard]] static constexpr rules rectangle(int height, int width, int in_a_row) {
    detail::check_limits(height, width, in_a_row);
    rules made(height, in_a_row);
    made.cols = width;
    return made;
  }

  /// The same rules, except that a run longer than k does not win.
  [[nodiscard]] constexpr rules exactly() const noexcept {
    rules made = *this;
    made.exact = true;
    return made;
  }

  /// The number of a cell of the board, from 0, row by row.
  [[nodiscard]] constexpr int index(cell where) const noexcept {
    return where.row * cols + where.col;
  }

  /// The cell with that number. A number that no cell has gives a cell off the board.
  [[nodiscard]] constexpr cell cell_at(int number) const noexcept {
    return cols > 0 ? cell{number / cols, number % cols} : cell{-1, -1};
  }

  friend constexpr bool operator==(const rules&, const rules&) = default;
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

namespace detail {

constexpr bool is_valid(const rules& given) noexcept {
  return within_limits(given.rows, given.cols, given.k);
}

constexpr rules checked(const rules& given) {
  check_limits(given.rows, given.cols, given.k);
  return given;
}

constexpr int cell_count(const rules& given) noexcept { return given.rows * given.cols; }

constexpr bool contains(const rules& given, cell where) noexcept {
  return static_cast<unsigned>(where.row) < static_cast<unsigned>(given.rows) &&
         static_cast<unsigned>(where.col) < static_cast<unsigned>(given.cols);
}

/// Whether an unbroken run of this length wins.
constexpr bool wins(const rules& given, int length) noexcept {
  return given.exact ? length == given.k : length >= given.k;
}

inline phrase name_of(const rules& given) {
  return format("%dx%d k%d%s", given.rows, given.cols, given.k, given.exact ? " exact" : "");
}

}  // namespace detail
}  // namespace ttt
