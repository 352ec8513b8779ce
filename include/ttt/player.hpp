// A computer player, for every size and every rule.
#pragma once

#include <cstdint>
#include <optional>

#include "detail/player/choose.hpp"
#include "game.hpp"
#include "limits.hpp"

namespace ttt {

struct player_options {
  ttt::level level = ttt::level::best;
  ttt::limits limits{};                 ///< With neither time nor nodes: a second at most.
  std::optional<std::uint64_t> seed{};  ///< With a node limit and no time, it fixes the move.
};

/// A legal move, also when cancelled or out of memory. Empty once the game is over.
template <rules R>
[[nodiscard]] std::optional<cell> best_move(const game<R>& played, player_options options = {}) {
  if (played.is_over()) return std::nullopt;
  if (!options.limits.time && !options.limits.nodes) options.limits.time.emplace(950);
  return detail::chooser(played, options.limits, options.seed).move(options.level);
}

}  // namespace ttt
