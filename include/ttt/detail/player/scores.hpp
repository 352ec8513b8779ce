// The scores of the player's search, and what it remembers of them.
//
// A score is for the player to move. It is a position's worth (weights.hpp), or else a win or a
// loss that the search has seen, which counts the plies from the root so that a sooner win is
// better.
#pragma once

#include <cstdint>

#include "../base/numbers.hpp"
#include "../base/shape.hpp"
#include "weights.hpp"

namespace ttt::detail::scores {

/// No path is followed further.
inline constexpr int most_plies = 100;
/// Above any score. It fits in 16 bits, with room for the plies.
inline constexpr int infinite = 30'000;
/// Every win is above this, though a chase by fours may go on past `most_plies`.
inline constexpr int decided = infinite - 2 * most_plies;
inline constexpr int draw = 0;

/// For a game that ends with this ply, counted from 1 at the root.
constexpr int win_on(int ply) noexcept { return infinite - ply; }
constexpr int loss_on(int ply) noexcept { return -win_on(ply); }

constexpr bool is_win(int score) noexcept { return score > decided; }
constexpr bool is_loss(int score) noexcept { return score < -decided; }
constexpr bool is_decided(int score) noexcept { return is_win(score) || is_loss(score); }

/// The ply on which a decided game ends. For any other score it is more than a game has.
constexpr int last_ply(int score) noexcept { return infinite - greatest(score, -score); }

/// So much more score doubles the odds of winning. It is coarser than worth, to fit in 16 bits.
inline constexpr int to_double = 128;

/// No lead, however great, may pass for a win.
constexpr int short_of_decided(int score) noexcept {
  return greatest(-decided / 2, least(score, decided / 2));
}

constexpr int of_worth(int worth) noexcept {
  return short_of_decided(worth / (taste::worth_to_double / to_double));
}

/// The same result, if it came so many plies sooner.
constexpr int sooner(int score, int plies) noexcept {
  if (is_win(score)) return score + plies;
  return is_loss(score) ? score - plies : score;
}

/// A move, or `no_cell`, as a number that is not negative.
constexpr std::uint16_t packed_move(int move) noexcept {
  return static_cast<std::uint16_t>(move - no_cell);
}

constexpr int unpacked_move(std::uint16_t packed) noexcept { return packed + no_cell; }

/// What the last search of a position found, for a `table`.
struct entry {
  std::int16_t score;  ///< A win counts its plies from this position, and not from the root.
  std::int16_t depth;
  std::uint16_t best_move;  ///< See `packed_move`.
  std::uint8_t bounds;      ///< The true score is `at_least` this one, `at_most` it, or both.
  std::uint8_t worth;       ///< How much the table should want to keep it.

  static constexpr std::uint8_t at_least = 1;
  static constexpr std::uint8_t at_most = 2;

  [[nodiscard]] bool is(std::uint8_t bound) const noexcept { return (bounds & bound) != 0; }
};

}  // namespace ttt::detail::scores
