// The form of the player's taste: what is weighed, and in which units.
//
// A position's *worth* is what the search scores it at, for the player to move, when it looks no
// further. A move's *promise* says how likely it is to be best. Each is a sum of weights, and a
// logarithm of odds.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "combinations.hpp"

namespace ttt::detail::taste {

/// So much more promise makes a move twice as likely.
inline constexpr int promise_to_double = 8;
/// So much more worth doubles the odds of winning.
inline constexpr int worth_to_double = 512;

/// What something that a player could make on a free cell counts for.
struct weights {
  std::int16_t own;       ///< To the worth, if that player is to move.
  std::int16_t opposing;  ///< To the worth, if the other is.
  std::int16_t making;    ///< To the promise of the cell, for that player.
  std::int16_t spoiling;  ///< To its promise for the other.
};

/// Renju's two players play different games, so each has weights of their own.
enum role : std::size_t { plain, renju_x, renju_o, role_count };
using by_role = std::array<weights, role_count>;

constexpr role role_of(const rules& given, mark who) noexcept {
  if (!given.renju) return plain;
  return can_foul(given, who) ? renju_x : renju_o;
}

// Pairs of patterns

/// Only the patterns from a two up to a four are weighed in pairs.
constexpr bool is_paired(pattern made) noexcept {
  return made >= pattern::two && made <= pattern::four;
}
inline constexpr std::size_t pair_count = 28;

/// The pairs are in order of their stronger pattern, and then of their weaker.
constexpr std::size_t pair_index(pattern a, pattern b) noexcept {
  const auto rank = [](pattern made) {
    return static_cast<std::size_t>(made) - static_cast<std::size_t>(pattern::two);
  };
  const std::size_t stronger = greatest(rank(a), rank(b));
  return stronger * (stronger + 1) / 2 + least(rank(a), rank(b));
}

/// Calls `take` with the `pair_index` of each pair that cross on a cell.
template <class Take>
constexpr void for_each_pair(const crossing& made, Take take) {
  for (std::size_t i = 0; i < made.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      if (is_paired(made[i]) && is_paired(made[j])) take(pair_index(made[i], made[j]));
    }
  }
}

// Distances

/// A move further than this from an earlier one, in rows or in columns, counts as this far.
inline constexpr int furthest = 5;

/// Between two rows, or two columns.
constexpr std::size_t distance(int a, int b) noexcept {
  return to_size(least(greatest(a - b, b - a), furthest));
}

/// What a move's promise gains from where it lies, by the rows and the columns to an earlier move.
using by_distance = std::array<std::array<std::int8_t, furthest + 1>, furthest + 1>;

}  // namespace ttt::detail::taste
