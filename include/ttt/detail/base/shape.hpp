// What the rules say about cells and lines, before any turn is taken.
#pragma once

#include <cstddef>

#include "../../rules.hpp"
#include "../../types.hpp"

namespace ttt::detail {

/// Where a cell is held as a number, the one that means none. A `cell` is made optional instead.
inline constexpr int no_cell = -1;

constexpr int cell_count(const rules& given) noexcept { return given.rows * given.cols; }

constexpr bool contains(const rules& given, cell where) noexcept {
  return static_cast<unsigned>(where.row) < static_cast<unsigned>(given.rows) &&
         static_cast<unsigned>(where.col) < static_cast<unsigned>(given.cols);
}

/// A player as a subscript: the plane of a grid that holds their marks.
constexpr std::size_t plane_of(mark who) noexcept { return static_cast<std::size_t>(who) & 1U; }

constexpr outcome win_for(mark who) noexcept {
  return who == mark::x ? outcome::x_wins : outcome::o_wins;
}

/// What counts as a line for one player.
struct line_rule {
  int k;
  bool exact;  ///< A longer run is no line.

  /// Whether an unbroken run of this length is a line.
  [[nodiscard]] constexpr bool counts(int length) const noexcept {
    return exact ? length == k : length >= k;
  }
};

/// The one place that says what a line is. Kernels and searches take it from here.
constexpr line_rule line_for(const rules& given, mark who) noexcept {
  return {given.k, given.exact || (given.renju && who == mark::x)};
}

/// Who wins by this player's line.
constexpr mark winner_by_line(const rules& given, mark owner) noexcept {
  return given.misere ? opponent(owner) : owner;
}

}  // namespace ttt::detail
