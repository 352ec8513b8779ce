// Marks, cells and the ways in which a move or a game can turn out.
#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>  // the lightest header that declares std::hash

#include "detail/base/numbers.hpp"

namespace ttt {

/// A player, and what that player puts on a cell.
enum class mark : std::uint8_t { x, o };

/// The other player.
[[nodiscard]] constexpr mark opponent(mark who) noexcept {
  return static_cast<mark>(static_cast<unsigned>(who) ^ 1U);
}

/// A place on a board, counted from 0; row 0 is the top. Cells sort row by row.
struct cell {
  int row = 0;
  int col = 0;

  // NOLINTNEXTLINE(*-use-nullptr): clang-tidy 14 misreads the 0 that a defaulted <=> compares with
  friend constexpr auto operator<=>(const cell&, const cell&) = default;
};

/// The ways to turn or mirror a board. Rotations are clockwise.
enum class symmetry {
  identity,
  rotate_90,
  rotate_180,
  rotate_270,
  flip_vertical,    ///< Swaps top and bottom.
  flip_horizontal,  ///< Swaps left and right.
  transpose,        ///< Mirrors in the diagonal from the top left.
  anti_transpose,   ///< Mirrors in the diagonal from the top right.
};

/// How a game ends.
enum class outcome { x_wins, o_wins, draw };

/// `ok`, or the first reason that a move is refused.
enum class move_status { ok, game_over, off_board, occupied };

/// Why a move by x loses under renju.
enum class foul_kind { overline, double_four, double_three };

/// How well the computer plays.
enum class level {
  random,  ///< Any legal move, even one that loses at once.
  easy,    ///< Takes a win, shuns a move that loses at once, and overlooks one block in three.
  medium,  ///< Takes and blocks wins, and looks a move or two ahead.
  best,    ///< Searches as far as the limits allow, and is perfect where the solver finishes.
};

}  // namespace ttt

template <>
struct std::hash<ttt::cell> {
  constexpr std::size_t operator()(ttt::cell where) const noexcept {
    const std::uint64_t row = static_cast<std::uint32_t>(where.row);
    return static_cast<std::size_t>(
        ttt::detail::mix(row << 32 | static_cast<std::uint32_t>(where.col)));
  }
};
