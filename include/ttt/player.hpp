// A computer player, for every size and every rule.
#pragma once

#include <cstdint>
#include <optional>

#include "detail/player/choose.hpp"
#include "detail/solver/improve.hpp"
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
  const auto start = detail::meter::clock::now();
  const board<>& position = detail::as_dynamic(played.position());
  const detail::situation given(position, played.to_move(), played.last_move(), options.limits,
                                start);
  return detail::chooser(given, options.seed, detail::improve<R>).move(options.level);
}

}  // namespace ttt
