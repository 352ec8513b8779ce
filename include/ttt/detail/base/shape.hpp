// What the rules say about cells and the lengths of lines, before any mark is on the board. The
// `shape` of a board, here and below, is all of its `rules`.
#pragma once

#include <cstddef>

#include "../../rules.hpp"
#include "../../types.hpp"

namespace ttt::detail {

/// "No cell", where cells are held as numbers. Elsewhere that is an empty `std::optional<cell>`.
inline constexpr int no_cell = -1;

constexpr int cell_count(const rules& given) noexcept { return given.rows * given.cols; }

/// Whether a cell is on the board. As unsigned, a negative number is too large.
constexpr bool contains(const rules& given, cell where) noexcept {
  return static_cast<unsigned>(where.row) < static_cast<unsigned>(given.rows) &&
         static_cast<unsigned>(where.col) < static_cast<unsigned>(given.cols);
}

/// A plane is one player's marks, a bit for each cell. x's is plane 0, and o's plane 1.
constexpr std::size_t plane_of(mark who) noexcept { return static_cast<std::size_t>(who) & 1U; }
constexpr mark owner_of(std::size_t plane) noexcept { return static_cast<mark>(plane); }

constexpr outcome win_for(mark who) noexcept {
  return who == mark::x ? outcome::x_wins : outcome::o_wins;
}

/// How long a run must be to make a line for one player.
struct line_rule {
  int k;
  bool exact;  ///< A longer run is no line.

  [[nodiscard]] constexpr bool counts(int length) const noexcept {
    return exact ? length == k : length >= k;
  }
};

/// The fast paths take the lengths from here. `is_line`, in grid/lines.hpp, has the last word.
constexpr line_rule line_for(const rules& given, mark who) noexcept {
  return {given.k, given.exact || (given.renju && who == mark::x)};
}

/// Who wins by this player's line.
constexpr mark winner_by_line(const rules& given, mark owner) noexcept {
  return given.misere ? opponent(owner) : owner;
}

}  // namespace ttt::detail
