// Which moves are legal, and what result a move gives. Nothing else in the library decides either.
//
// A `Grid` is anything with `shape`, `test`, `is_free`, `next_free` and `free_count`: a board's, or
// a search's own. It holds a position of a game that goes on, so no mark floats under gravity.
#pragma once

#include <cstdint>

#include "../base/config.hpp"
#include "../base/messages.hpp"
#include "../base/sampling.hpp"
#include "../base/shape.hpp"
#include "../grid/fouls.hpp"
#include "../grid/walk.hpp"

namespace ttt::detail {

// Which moves are legal

constexpr bool any_free_cell_is_legal(const rules& given) noexcept { return !given.gravity; }

/// Whether a mark on this cell of the board would stay there.
template <class Grid>
TTT_DETAIL_INLINE constexpr bool is_supported(const Grid& grid, cell where) noexcept {
  return !grid.shape().gravity || where.row == grid.shape().rows - 1 ||
         !grid.is_free({where.row + 1, where.col});
}

/// `ok`, or the first reason that a move is refused.
template <class Grid>
TTT_DETAIL_INLINE constexpr move_status status_of(const Grid& grid, cell where) noexcept {
  if (!contains(grid.shape(), where)) [[unlikely]]
    return move_status::off_board;
  if (!grid.is_free(where)) [[unlikely]]
    return move_status::occupied;
  return is_supported(grid, where) ? move_status::ok : move_status::off_board;
}

/// `next_legal` under gravity. A wide grid skips the cells in mid-air a word at a time.
template <class Grid>
constexpr cell next_resting(const Grid& grid, cell from) noexcept {
  const cell last_row{grid.shape().rows - 1, 0};
  if (!grid.bit_layout().is_folded() && from.row < last_row.row) {
    const auto marks = [&](std::size_t i) { return grid.word(i)[0] | grid.word(i)[1]; };
    const auto resting = [&](std::size_t i) { return ~marks(i) & marks(i + 1); };
    from = least(grid.bit_layout().next_set(resting, from), last_row);
  }
  for (;; ++from.col) {
    from = grid.next_free(from);
    if (from.row == grid.shape().rows || is_supported(grid, from)) return from;
  }
}

/// The first legal move at or after `from`, whose column may be `cols`; else `{rows, 0}`. It needs
/// a board's grid.
template <class Grid>
TTT_DETAIL_INLINE constexpr cell next_legal(const Grid& grid, cell from) noexcept {
  if (any_free_cell_is_legal(grid.shape())) [[likely]]
    return grid.next_free(from);
  return next_resting(grid, from);
}

template <class Grid>
constexpr int legal_count(const Grid& grid) noexcept {
  if (any_free_cell_is_legal(grid.shape())) return grid.free_count();
  int count = 0;
  for (cell top; top.col < grid.shape().cols; ++top.col) count += grid.is_free(top) ? 1 : 0;
  return count;
}

/// A uniformly chosen legal move.
template <class Grid, class Rng>
TTT_DETAIL_INLINE constexpr cell random_legal(const Grid& grid, Rng& rng) {
  if (any_free_cell_is_legal(grid.shape())) return grid.random_free(rng);
  cell top{0, -1};
  for (int left = detail::random_below(rng, legal_count(grid)); left >= 0;) {
    ++top.col;
    left -= grid.is_free(top) ? 1 : 0;
  }
  return {lowest_free_row(grid, top.col), top.col};
}

/// Why a move on this board was refused.
template <class Board>
std::string refusal(move_status status, cell where, const Board& position) {
  if (status != move_status::off_board || !position.contains(where)) {
    return reason_for(status, where, position.rules());
  }
  return text_of(name_of(where), " is in mid-air: a mark in that column lands on ",
                 name_of(position.landing(where.col).value_or(where)));
}

// What result a move gives

/// An `outcome`, or none yet. A win has the number of its winner's `mark`.
enum class ending : std::uint8_t { x_wins, o_wins, draw, none };

constexpr ending won_by(mark who) noexcept { return static_cast<ending>(who); }

constexpr bool can_foul(const rules& given, mark who) noexcept {
  return given.renju && who == mark::x;
}

/// Whether a player wins just when their own move makes a line.
constexpr bool only_own_lines_win(const rules& given) noexcept {
  return !given.misere && !given.renju;
}

/// How a game stands when this player's last move has, or has not, made a line and filled the
/// board. With no branch: on a small board the end of a game is too frequent to mispredict.
constexpr ending ending_of(const rules& given, mark mover, bool line, bool full) noexcept {
  const auto unwon = static_cast<unsigned>(ending::none) - (full ? 1U : 0U);
  return static_cast<ending>(line ? static_cast<unsigned>(winner_by_line(given, mover)) : unwon);
}

/// How a game stands after a legal move, whether or not its mark is on the grid yet.
template <class Grid>
constexpr ending ending_after(const Grid& grid, mark mover, cell where) {
  if (can_foul(grid.shape(), mover) && is_foul(grid, where)) return won_by(opponent(mover));
  return ending_of(grid.shape(), mover, completes_run(grid, plane_of(mover), where),
                   grid.free_count() == (grid.is_free(where) ? 1 : 0));
}

}  // namespace ttt::detail
