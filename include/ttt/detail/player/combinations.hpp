// What a mark on a free cell would make along all four of its tracks together: its *combination*.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "patterns.hpp"

namespace ttt::detail {

/// The weakest comes first. Here a "three" is an open one, and a "two" is any pattern that one more
/// mark makes an open three or a four.
enum class combination : std::uint8_t {
  none,
  likely_foul,  ///< Two threes, for a player who can foul.
  two_twos,
  three,
  three_and_two,
  two_threes,
  four,
  four_and_two,
  four_and_three,
  two_fours,  ///< Or an open four: the opponent cannot block both cells.
  five,
};
inline constexpr std::size_t combination_count = 11;

/// A cell's *census* counts its twos, threes and fours in one number, so that a change on one track
/// is one addition. Each unit is more than four tracks can make of the smaller ones.
namespace census {

inline constexpr std::uint16_t two = 1;
inline constexpr std::uint16_t three = 5 * two;
inline constexpr std::uint16_t four = 5 * three;
inline constexpr std::uint16_t five = 9 * four;  // A track can have two fours.
inline constexpr std::size_t count = 4 * five + 1;

/// What each pattern adds. The names differ, as a three that is not open only counts as a two.
inline constexpr std::array<std::uint16_t, pattern_count> of_pattern{
    0,         // dead
    0,         // one
    0,         // open_one
    0,         // two
    two,       // open_two
    two,       // wide_two
    two,       // three
    three,     // open_three
    three,     // wide_three
    four,      // four
    2 * four,  // open_four
    five,      // five
    2 * four,  // overline: it passes for two fours, so that the referee is asked about it
};

}  // namespace census

constexpr combination combination_of(std::size_t counted, bool can_foul) noexcept {
  const std::size_t fours = counted / census::four;
  const std::size_t threes = counted % census::four / census::three;
  const std::size_t twos = counted % census::three;
  if (counted >= census::five) return combination::five;
  if (fours > 1) return combination::two_fours;
  if (fours == 1 && threes > 0) return combination::four_and_three;
  if (fours == 1) return twos > 0 ? combination::four_and_two : combination::four;
  if (threes > 1) return can_foul ? combination::likely_foul : combination::two_threes;
  if (threes == 1) return twos > 0 ? combination::three_and_two : combination::three;
  return twos > 1 ? combination::two_twos : combination::none;
}

/// Every foul shows as one of these.
constexpr bool may_be_foul(combination made) noexcept {
  return made == combination::likely_foul || made == combination::four_and_three ||
         made == combination::two_fours;
}

}  // namespace ttt::detail
