// A computer player, for every size and every rule.
#pragma once

#include <cstdint>
#include <optional>

#include "detail/base/sampling.hpp"
#include "detail/player/choose.hpp"
#include "detail/search/meter.hpp"
#include "detail/search/urgent.hpp"
#include "game.hpp"
#include "limits.hpp"

namespace ttt {

struct player_options {
  ttt::level level = ttt::level::best;
  ttt::limits limits{};                 ///< With neither time nor nodes: a second at most.
  std::optional<std::uint64_t> seed{};  ///< With a node limit and no time, it fixes the move.
};

/// A legal move, also when the search is cancelled. Empty once the game is over.
template <rules R>
[[nodiscard]] std::optional<cell> best_move(const game<R>& played, player_options options = {}) {
  if (played.is_over()) return std::nullopt;
  const auto start = detail::meter::clock::now();
  // The address tells threads apart, and the clock calls.
  const std::uint64_t chance = detail::mix(reinterpret_cast<std::uintptr_t>(&start)) ^
                               static_cast<std::uint64_t>(start.time_since_epoch().count());
  // The position is part of the seed, or one seed would make the same choice at every move.
  const board<>& position = detail::as_dynamic(played.position());
  detail::split_mix rng(options.seed.value_or(chance) ^ detail::access::grid(position).hash());
  if (options.level == level::random) return detail::access::grid(position).random_free(rng);

  detail::meter budget(options.limits, start);
  const auto [win, block] = detail::find_urgent_cells(position, played.to_move(), budget);
  if (win) return win;
  const bool easy = options.level == level::easy;
  if (block && (!easy || detail::random_below(rng, 3) != 0)) return block;

  if (!options.limits.time && !options.limits.nodes) options.limits.time.emplace(950);
  detail::chooser choose(position, played.to_move(), played.last_move(), options.limits, start,
                         rng);
  if (easy) return choose.casual();
  return options.level == level::medium ? choose.careful() : choose.strongest();
}

}  // namespace ttt
