// A computer player, for every size and every rule.
#pragma once

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "detail/player/assess.hpp"
#include "detail/player/choose.hpp"
#include "detail/player/examine.hpp"
#include "detail/player/second_opinion.hpp"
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
  return detail::chooser(given, options.seed, detail::second_opinion<R>).move(options.level);
}

/// What the player thinks of one move.
struct assessed_move {
  cell move;
  double chance = 0.5;  ///< The mover's expected score after it, from 0 to 1. A draw counts a half.
  std::optional<outcome> value{};  ///< If it is proved. Only then may `chance` be 0 or 1.
  std::vector<cell> line{};        ///< The play that it expects: legal, and starting with the move.
};

/// The `count` best moves, best first, or all if there are fewer; none once the game is over. It
/// keeps limits as `best_move` does. Throws `std::invalid_argument` if `count` is below 1.
template <rules R>
[[nodiscard]] std::vector<assessed_move> assess_moves(const game<R>& played, int count,
                                                      limits allowed = {}) {
  if (count < 1) detail::refuse_argument("count must be 1 or more, not ", count);
  std::vector<assessed_move> moves;
  if (played.is_over()) return moves;
  const auto start = detail::meter::clock::now();
  const board<>& position = detail::as_dynamic(played.position());
  detail::assessor player({position, played.to_move(), played.last_move(), allowed, start}, count);
  const auto best = player.assess(detail::examine<R>);
  moves.reserve(best.size());
  for (detail::candidate& each : best) {
    each.replies.insert(each.replies.begin(), each.move);
    moves.push_back({each.move, each.chance, each.value, std::move(each.replies)});
  }
  return moves;
}

}  // namespace ttt
