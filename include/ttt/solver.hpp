// Who wins under perfect play.
#pragma once

#include <cstdint>
#include <optional>

#include "detail/search/meter.hpp"
#include "detail/search/urgent.hpp"
#include "detail/solver/solve.hpp"
#include "game.hpp"
#include "limits.hpp"

namespace ttt {

struct solution {
  std::optional<outcome> value;  ///< The result under perfect play; empty if a limit came first.
  std::optional<cell> best;      ///< A move that keeps it; also empty if the game is over.
  std::uint64_t nodes = 0;       ///< The positions visited.
};

/// Proves the value of a game, and never guesses. With no limit it runs until it knows.
template <rules R>
[[nodiscard]] solution solve(const game<R>& played, limits allowed = {}) {
  if (played.is_over()) return {played.result(), std::nullopt, 0};
  detail::meter budget(allowed);
  if (!budget.visit()) return {};
  const board<>& position = detail::as_dynamic(played.position());
  const mark mover = played.to_move();
  if (const auto win = detail::find_urgent_cells(position, mover, budget).win) {
    return {detail::win_for(mover), win, budget.nodes()};
  }
  const auto proof = detail::prove(position, mover, budget);
  if (!proof.value) return {std::nullopt, std::nullopt, budget.nodes()};
  return {proof.value, proof.move, budget.nodes()};
}

}  // namespace ttt
