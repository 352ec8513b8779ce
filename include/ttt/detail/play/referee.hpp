// Which moves are legal, and what result a move gives. `status_of` and `ending_after` are the one
// statement of each. Each shortcut names the flags that it knows, and under any other calls these
// two.
//
// A `Grid` is anything with `shape`, `test`, `is_free` and `free_count`: a board's, or a search's
// own. It holds a position of a game that goes on, so no mark floats under gravity.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "../base/messages.hpp"
#include "../base/shape.hpp"
#include "../grid/fouls.hpp"
#include "../grid/free_cells.hpp"
#include "../grid/lines.hpp"

namespace ttt::detail {

// Which moves are legal

/// Whether a mark on this free cell would stay there.
template <class Grid>
TTT_DETAIL_INLINE constexpr bool is_supported(const Grid& grid, cell where) noexcept {
  if (!grid.shape().gravity) return true;
  // The last row looks at itself, as a branch on the row could not be predicted.
  const int row_below = least(where.row + 1, grid.shape().rows - 1);
  const bool is_last_row = row_below == where.row;
  const bool rests_on_mark = !grid.is_free({row_below, where.col});
  return is_last_row != rests_on_mark;  // Never both, as the cell itself is free.
}

/// `ok`, or the first reason that a move is refused. A free cell that the rules do not allow counts
/// as `off_board`, since `move_status` is public and can gain no other.
template <class Grid>
TTT_DETAIL_INLINE constexpr move_status status_of(const Grid& grid, cell where) noexcept {
  if (!contains(grid.shape(), where)) [[unlikely]]
    return move_status::off_board;
  if (!grid.is_free(where)) [[unlikely]]
    return move_status::occupied;
  if (!is_supported(grid, where)) return move_status::off_board;
  return move_status::ok;
}

template <class Grid>
TTT_DETAIL_INLINE constexpr bool is_legal(const Grid& grid, cell where) noexcept {
  return status_of(grid, where) == move_status::ok;
}

/// Why a move on a board's grid was refused.
template <class Grid>
std::string refusal(move_status status, cell where, const Grid& grid) {
  if (status != move_status::off_board || !contains(grid.shape(), where)) {
    return reason_for(status, where, grid.shape());
  }
  if (is_supported(grid, where)) return name_of(where) + " is not allowed by the rules";
  const cell landing{lowest_free_row(grid, where.col), where.col};
  return text_of(name_of(where), " is in mid-air: a mark in that column lands on ",
                 name_of(landing));
}

/// Whether nothing but gravity can forbid a move on a free cell. Like every `has_only`, it is false
/// for any flag that is added later.
constexpr bool only_gravity_forbids(const rules& given) noexcept {
  return has_only(given, &rules::exact, &rules::gravity, &rules::misere, &rules::renju,
                  &rules::caro);
}

constexpr bool any_free_cell_is_legal(const rules& given) noexcept {
  return !given.gravity && only_gravity_forbids(given);
}

// The one walk over the legal moves, row by row

/// The legal moves in the word of a board's grid that starts at `origin` (grid/layout.hpp).
template <class Grid>
TTT_DETAIL_INLINE constexpr std::uint64_t legal_in(const Grid& grid, cell origin) noexcept {
  const std::uint64_t free = free_in(grid, origin);
  if (!only_gravity_forbids(grid.shape())) {
    return grid.bit_layout().keep_if(origin, free, [&](cell each) { return is_legal(grid, each); });
  }
  return grid.shape().gravity ? free & ~free_below(grid, origin) : free;
}

/// `next_legal`, for rules under which a free cell may be no legal move. A board's grid passes over
/// such cells a word at a time.
template <class Grid>
TTT_DETAIL_NOINLINE constexpr cell next_legal_among_free(const Grid& grid, cell from) noexcept {
  if constexpr (requires { grid.bit_layout(); }) {
    return grid.bit_layout().next_set([&](cell origin) { return legal_in(grid, origin); }, from);
  } else {
    cell next = grid.next_free(from);
    while (next.row < grid.shape().rows && !is_legal(grid, next)) {
      next = grid.next_free({next.row, next.col + 1});
    }
    return next;
  }
}

/// The first legal move at or after `from`, whose column may be `cols`; else `{rows, 0}`. The grid
/// needs `next_free`, which does the same for free cells.
template <class Grid>
TTT_DETAIL_INLINE constexpr cell next_legal(const Grid& grid, cell from) noexcept {
  if (any_free_cell_is_legal(grid.shape())) [[likely]]
    return grid.next_free(from);
  return next_legal_among_free(grid, from);
}

/// Calls `visit(cell)` for each legal move from `from` on, until it returns false. True if it never
/// did.
template <class Grid, class Visit>
constexpr bool for_each_legal(const Grid& grid, Visit visit, cell from = {}) {
  for (cell move = next_legal(grid, from); move.row < grid.shape().rows;
       move = next_legal(grid, {move.row, move.col + 1})) {
    if (!visit(move)) return false;
  }
  return true;
}

// Counting and choosing legal moves. Under gravity there is one for each column whose top is free.

template <class Grid>
constexpr int legal_count(const Grid& grid) noexcept {
  if (any_free_cell_is_legal(grid.shape())) return grid.free_count();
  int count = 0;
  if (only_gravity_forbids(grid.shape())) {
    for (int col = 0; col < grid.shape().cols; ++col) count += grid.is_free({0, col}) ? 1 : 0;
  } else {
    for_each_legal(grid, [&](cell /*move*/) {
      ++count;
      return true;
    });
  }
  return count;
}

/// Each `n` below `legal_count` gives a different legal move. Requires `!any_free_cell_is_legal`.
template <class Grid>
constexpr cell nth_legal(const Grid& grid, int n) noexcept {
  if (only_gravity_forbids(grid.shape())) {
    int col = -1;
    for (int wanted = n + 1; wanted > 0;) wanted -= grid.is_free({0, ++col}) ? 1 : 0;
    return {lowest_free_row(grid, col), col};
  }
  cell chosen;
  for_each_legal(grid, [&](cell move) {
    chosen = move;
    return n-- > 0;
  });
  return chosen;
}

/// A uniformly chosen legal move on a board's grid.
template <class Grid, class Rng>
TTT_DETAIL_INLINE constexpr cell random_legal(const Grid& grid, Rng& rng) {
  if (any_free_cell_is_legal(grid.shape())) return detail::random_free(grid, rng);
  return nth_legal(grid, detail::random_below(rng, legal_count(grid)));
}

// What result a move gives

/// An `outcome`, or none yet. A win has the number of its winner's `mark`.
enum class ending : std::uint8_t { x_wins, o_wins, draw, none };

constexpr ending won_by(mark who) noexcept { return static_cast<ending>(who); }

constexpr bool can_foul(const rules& given, mark who) noexcept {
  return given.renju && who == mark::x;
}

/// How a game stands when this player's last move has, or has not, made a line and filled the
/// board. It has no branch, as on a small board the end of a game is too frequent to mispredict.
constexpr ending ending_of(const rules& given, mark mover, bool has_line, bool is_full) noexcept {
  const auto if_line = static_cast<unsigned>(won_by(winner_by_line(given, mover)));
  const auto otherwise = static_cast<unsigned>(ending::none) - (is_full ? 1U : 0U);  // Or a draw.
  return static_cast<ending>(has_line ? if_line : otherwise);
}

/// How a game stands after a legal move, whether or not its mark is on the grid yet.
template <class Grid>
constexpr ending ending_after(const Grid& grid, mark mover, cell where) {
  if (can_foul(grid.shape(), mover) && is_foul(grid, where)) return won_by(opponent(mover));
  const int free_after = grid.free_count() - (grid.is_free(where) ? 1 : 0);
  return ending_of(grid.shape(), mover, completes_line(grid, mover, where), free_after == 0);
}

// What the fast paths may assume of `ending_after`. Each names the flags under which it holds.

/// A game ends only by a run of k or more through the last move, by a foul, or with the board full.
constexpr bool only_runs_and_fouls_decide(const rules& given) noexcept {
  return has_only(given, &rules::exact, &rules::gravity, &rules::misere, &rules::renju,
                  &rules::caro);
}

/// A player wins just when their own move makes a line.
constexpr bool only_own_lines_win(const rules& given) noexcept {
  return has_only(given, &rules::exact, &rules::gravity, &rules::caro);
}

/// A threat to win at once is stopped only by a mark on its cell. And a move gives the opponent no
/// new win, except on the cell above it under gravity.
constexpr bool threats_have_one_answer(const rules& given) noexcept {
  return has_only(given, &rules::exact, &rules::gravity, &rules::misere, &rules::renju);
}

}  // namespace ttt::detail
