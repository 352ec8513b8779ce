// What the prover sets out to prove about a position.
#pragma once

#include "../../types.hpp"
#include "../search/question.hpp"

namespace ttt::detail {

/// One player, the attacker, is to force a win, and the other, the defender, is to prevent it. A
/// draw is therefore a success for the defender.
struct goal {
  mark attacker;
  /// How many more moves the attacker may make, the winning one included, or `any_plies`. A finite
  /// number is called a horizon. The defender, who moves in between, cannot make more than this.
  int attacks;

  [[nodiscard]] constexpr mark defender() const noexcept { return opponent(attacker); }
  [[nodiscard]] constexpr bool has_horizon() const noexcept { return attacks != any_plies; }

  /// What is left of the goal once a player has moved.
  [[nodiscard]] constexpr goal after_move_by(mark mover) const noexcept {
    return {attacker, mover == attacker && has_horizon() ? attacks - 1 : attacks};
  }

  /// A verdict always speaks of the attacker.
  [[nodiscard]] constexpr verdict best_for(mark player) const noexcept {
    return best_verdict_for(player, attacker);
  }
  [[nodiscard]] constexpr verdict worst_for(mark player) const noexcept {
    return best_for(opponent(player));
  }
};

}  // namespace ttt::detail
