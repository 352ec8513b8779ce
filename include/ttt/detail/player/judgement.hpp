// The player's taste: what patterns are worth, alone and together. Nothing here affects a proof.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "patterns.hpp"

namespace ttt::detail {

/// What a mark on a free cell would make in all four directions together, weakest first.
enum class threat : std::uint8_t {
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
inline constexpr std::size_t threat_count = 11;

/// Summed over a cell's directions, these count its fours, open threes and makings of either, in
/// base 5. An overline passes for two fours, so that the referee is asked about it.
inline constexpr std::array<std::uint16_t, pattern_count> pattern_code{0, 0, 0,  0,  1,   1, 1,
                                                                       5, 5, 25, 50, 225, 50};
inline constexpr std::size_t code_count = 4 * 225 + 1;

constexpr threat threat_of(std::size_t code, bool can_foul) noexcept {
  const std::size_t twos = code % 5;
  const std::size_t threes = code / 5 % 5;
  const std::size_t fours = code / 25;
  if (fours >= 2) return fours > 8 ? threat::five : threat::two_fours;
  if (fours == 1 && threes > 0) return threat::four_and_three;
  if (fours == 1) return twos > 0 ? threat::four_and_two : threat::four;
  if (threes > 1) return can_foul ? threat::likely_foul : threat::two_threes;
  if (threes == 1) return twos > 0 ? threat::three_and_two : threat::three;
  return twos > 1 ? threat::two_twos : threat::none;
}

/// Every foul shows one of these threats.
constexpr bool may_be_foul(threat kind) noexcept {
  return kind == threat::likely_foul || kind == threat::four_and_three || kind == threat::two_fours;
}

/// How early to try a move: for each pattern that it makes or spoils, and for its threat.
inline constexpr std::array<std::uint16_t, pattern_count> pattern_promise{
    0, 1, 3, 5, 13, 17, 15, 34, 42, 26, 200, 400, 0};
inline constexpr std::array<int, threat_count> threat_promise{0, 0,  6,   0,   14,  120,
                                                              0, 12, 300, 600, 2000};

/// The worth of a position to the player to move: for each free cell and direction with that
/// pattern, and each free cell with that threat. The mover's come first.
struct taste {
  std::array<std::array<int, pattern_count>, 2> patterns;
  std::array<std::array<int, threat_count>, 2> threats;
};
inline constexpr taste free_taste{
    {{{-2, -1, 0, 2, 9, 12, 12, 36, 48, 36}, {2, 1, 0, -2, -7, -9, -9, -22, -30, -24, -60}}},
    {{{0, 0, 10, 0, 30, 250, 0, 30, 300}, {0, 0, -6, 0, -15, -60, 0, -15, -80}}}};

/// Under gravity most cells are out of reach, so the move is worth little and winning cells last.
inline constexpr taste gravity_taste{{{{0, 1, 2, 2, 4, 6, 8, 12, 16, 24, 40, 60},
                                       {0, -1, -2, -2, -4, -6, -8, -12, -16, -24, -40, -60}}},
                                     {}};
/// More for a winning cell that falls to its owner if all the other columns are filled first.
inline constexpr int timely_five_worth = 120;

}  // namespace ttt::detail
