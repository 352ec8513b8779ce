// Who wins under gravity if the board fills up and nobody makes a new threat.
//
// A player's *threat* is a free cell on which their mark would make a line, whether or not it can
// be played yet. The *closer* is the player who would fill the board's last cell, and the *opener*
// is the other. If a column is the last to be filled they share it row by row, so each has their
// *own rows*. At Connect Four the first player is the opener, and owns the odd rows.
//
//     closer's row   .
//     opener's row   T
//     closer's row   .
//     opener's row   x
//
// Nobody wants to play just below a threat: that loses, or lets it be blocked. So a threat on an
// opener's row *freezes* the cell below it, its own cell and all above. That is an odd number, here
// three, so it changes who runs out of other moves first. On a closer's row the number is even.
#pragma once

#include <array>
#include <cstddef>
#include <optional>

namespace ttt::detail::gravity {

enum role : std::size_t { opener, closer };

template <class T>
using by_role = std::array<T, 2>;

constexpr role other_than(role who) noexcept { return who == opener ? closer : opener; }

constexpr role role_of_mover(int free_count) noexcept {
  return free_count % 2 == 0 ? opener : closer;
}

/// Rows count from 0 at the top.
constexpr role owner_of_row(int row) noexcept { return row % 2 == 0 ? closer : opener; }

/// The threats that decide how a board fills.
struct zugzwang {
  by_role<int> frozen_by{};  ///< How many columns each player has frozen alone.
  int frozen_by_both = 0;    ///< By threats on the same cell.
  bool closer_threatens_own_row = false;

  /// For the lowest cell of a column on which either player has a threat on an opener's row.
  constexpr void freeze_column(by_role<bool> threatens) noexcept {
    if (threatens[opener] && threatens[closer]) {
      ++frozen_by_both;
    } else {
      ++frozen_by[threatens[opener] ? opener : closer];
    }
  }

  /// Empty for a draw.
  [[nodiscard]] constexpr std::optional<role> winner() const noexcept {
    // Whoever runs out of moves gives up a column of their own, and then the other has run out.
    by_role<int> left = frozen_by;
    const int frozen = left[opener] + left[closer] + frozen_by_both;
    role stuck = frozen % 2 == 0 ? opener : closer;
    for (; left[stuck] > 0; stuck = other_than(stuck)) --left[stuck];

    // With none to give up, they must play below a threat of the other's, if one is left.
    const role other = other_than(stuck);
    if (left[other] + frozen_by_both > 0) return other;
    if (closer_threatens_own_row) return closer;  // No column is frozen, so the opener is stuck.
    return std::nullopt;
  }
};

}  // namespace ttt::detail::gravity
