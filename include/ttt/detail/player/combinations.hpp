// What a mark on a free cell would make along all four of its tracks together: its *combination*.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "patterns.hpp"

namespace ttt::detail {

/// One player's patterns on a cell, one for each track.
using crossing = std::array<pattern, 4>;

/// The weakest comes first. Here a "three" is an open one, and a "two" is any pattern that one more
/// mark makes an open three or a four.
enum class combination : std::uint8_t {
  none,
  foul_threes,  ///< Two threes, for a player who can foul. Only the referee can be sure of it.
  two_twos,
  three,
  three_and_two,
  two_threes,
  foul_four,  ///< Likewise: an overline, or a four with another four or with two threes.
  four,
  four_and_two,
  four_and_three,
  two_fours,  ///< Or an open four: the opponent cannot block both cells.
  five,
};
inline constexpr std::size_t combination_count = 12;

constexpr combination combination_of(const crossing& made, bool can_foul) noexcept {
  int twos = 0;
  int threes = 0;
  int fours = 0;
  bool has_open_four = false;
  bool has_overline = false;
  for (const pattern each : made) {
    switch (each) {
      case pattern::open_two:
      case pattern::wide_two:
      case pattern::three: ++twos; break;
      case pattern::open_three:
      case pattern::wide_three: ++threes; break;
      case pattern::four: ++fours; break;
      case pattern::open_four:
        ++fours;
        has_open_four = true;
        break;
      case pattern::five: return combination::five;
      case pattern::overline: has_overline = true; break;
      default: break;
    }
  }
  if (can_foul) {
    if (has_overline || fours > 1) return combination::foul_four;
    if (threes > 1) return fours > 0 ? combination::foul_four : combination::foul_threes;
  }
  if (has_open_four || fours > 1) return combination::two_fours;
  if (fours == 1 && threes > 0) return combination::four_and_three;
  if (fours == 1) return twos > 0 ? combination::four_and_two : combination::four;
  if (threes > 1) return combination::two_threes;
  if (threes == 1) return twos > 0 ? combination::three_and_two : combination::three;
  return twos > 1 ? combination::two_twos : combination::none;
}

constexpr bool has_four(combination made) noexcept { return made >= combination::foul_four; }

/// Every foul shows as one of these. What looks like an open four may be two fours on one track.
constexpr bool may_be_foul(combination made) noexcept {
  return made == combination::foul_threes || made == combination::foul_four ||
         made == combination::two_fours;
}

}  // namespace ttt::detail
