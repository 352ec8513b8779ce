// Who wins under perfect play, by which moves, and how soon. Nothing here ever guesses.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "detail/search/meter.hpp"
#include "detail/search/urgent.hpp"
#include "detail/solver/analysis.hpp"
#include "game.hpp"
#include "limits.hpp"

namespace ttt {

struct solution {
  std::optional<outcome> value;  ///< The result under perfect play; empty if a limit came first.
  std::optional<cell> best;      ///< A move that keeps it; also empty if the game is over.
  std::uint64_t nodes = 0;       ///< The positions visited.
};

/// Proves the value of a game. It runs until it knows, or meets a limit; memory always has one.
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
  return detail::analyse<R>(position, mover, budget, [&](auto&& solver) -> solution {
    const std::optional<outcome> value = solver.value();
    return {value, value ? std::optional(solver.best()) : std::nullopt, budget.nodes()};
  });
}

/// What a limit left unproved is empty.
struct rated_move {
  cell move;
  std::optional<outcome> value;  ///< The result under perfect play after this move.
  std::optional<int> plies;      ///< To the end of the game, this move included; empty for a draw.
};

/// One for each legal move, row by row. It calls `report(rated_move)` once for each move that gets
/// a value, as soon as there is no more to learn about it.
template <rules R, class Report>
std::vector<rated_move> rate_moves(const game<R>& played, limits allowed, Report report) {
  detail::meter budget(allowed);
  std::vector<rated_move> moves;
  moves.reserve(played.legal_moves().size());
  for (const cell move : played.legal_moves()) moves.push_back({move, {}, {}});
  if (moves.empty()) return moves;
  detail::analyse<R>(detail::as_dynamic(played.position()), played.to_move(), budget,
                     [&](auto&& solver) { solver.rate(moves, report); });
  return moves;
}

template <rules R>
[[nodiscard]] std::vector<rated_move> rate_moves(const game<R>& played, limits allowed = {}) {
  return ttt::rate_moves(played, allowed, [](const rated_move& /*proved*/) {});
}

struct forced_win {
  bool settled = false;    ///< False if a limit came first.
  std::vector<cell> line;  ///< Perfect play to the end of the game; empty if there is no such win.
};

/// The quickest win that the player to move can force in at most so many moves by both players.
/// Throws `std::invalid_argument` if that number is negative.
template <rules R>
[[nodiscard]] forced_win shortest_win(const game<R>& played, int most_plies, limits allowed = {}) {
  if (most_plies < 0) detail::refuse_argument("most_plies must be 0 or more, not ", most_plies);
  forced_win found{played.is_over() || most_plies == 0, {}};
  if (found.settled) return found;
  detail::meter budget(allowed);
  found.settled = detail::analyse<R>(
      detail::as_dynamic(played.position()), played.to_move(), budget,
      [&](auto&& solver) { return solver.shortest_win(most_plies, found.line); });
  return found;
}

}  // namespace ttt
