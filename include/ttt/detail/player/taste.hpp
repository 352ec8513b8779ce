// The player's taste: what patterns and combinations count for. Nothing here affects a proof.
//
// A move's *promise* says how early to try it. A position's *worth* is what the search scores it
// at, for the player to move, when it looks no further.
#pragma once

#include <array>
#include <cstddef>

#include "combinations.hpp"

namespace ttt::detail::taste {

struct weights {
  int promise;   ///< To a move that makes it.
  int own;       ///< To the worth, for each that the player to move could make.
  int opposing;  ///< The same for the other player, who must wait a move, and so gets less.
  /// Under gravity, for the one player and against the other. Most cells are then out of reach, so
  /// the move counts for little and a winning cell lasts.
  int falling;
};

// Some worths are 0, because the search takes or blocks that win before it weighs a position.

// clang-format off
inline constexpr std::array<weights, pattern_count> of_pattern{{
  // promise  own  opposing  falling
    {     0,   -2,       2,       0},  // dead
    {     1,   -1,       1,       1},  // one
    {     3,    0,       0,       2},  // open_one
    {     5,    2,      -2,       2},  // two
    {    13,    9,      -7,       4},  // open_two
    {    17,   12,      -9,       6},  // wide_two
    {    15,   12,      -9,       8},  // three
    {    34,   36,     -22,      12},  // open_three
    {    42,   48,     -30,      16},  // wide_three
    {    26,   36,     -24,      24},  // four
    {   200,    0,     -60,      40},  // open_four
    {   400,    0,       0,      60},  // five
    {     0,    0,       0,       0},  // overline
}};

/// On top of the patterns that it is made of.
inline constexpr std::array<weights, combination_count> of_combination{{
  // promise  own  opposing  falling
    {     0,    0,       0,       0},  // none
    {     0,    0,       0,       0},  // likely_foul
    {     6,   10,      -6,       0},  // two_twos
    {     0,    0,       0,       0},  // three
    {    14,   30,     -15,       0},  // three_and_two
    {   120,  250,     -60,       0},  // two_threes
    {     0,    0,       0,       0},  // four
    {    12,   30,     -15,       0},  // four_and_two
    {   300,  300,     -80,       0},  // four_and_three
    {   600,    0,       0,       0},  // two_fours
    {  2000,    0,       0,       0},  // five
}};
// clang-format on

/// Under gravity, more for a winning cell that falls to its owner if its column is filled last.
inline constexpr int timely_five = 120;

/// What a move makes promises more than what it spoils for the opponent, in this proportion.
inline constexpr int for_making = 3;
inline constexpr int for_spoiling = 2;

/// The worth of so many of each kind, for the player to move and for the other.
template <std::size_t Kinds>
int worth(const std::array<weights, Kinds>& table, const std::array<int, Kinds>& own,
          const std::array<int, Kinds>& opposing) noexcept {
  int sum = 0;
  TTT_DETAIL_UNROLL
  for (std::size_t i = 0; i < Kinds; ++i) {
    sum += table[i].own * own[i] + table[i].opposing * opposing[i];
  }
  return sum;
}

/// The same under gravity.
template <std::size_t Kinds>
int falling_worth(const std::array<weights, Kinds>& table, const std::array<int, Kinds>& own,
                  const std::array<int, Kinds>& opposing) noexcept {
  int sum = 0;
  TTT_DETAIL_UNROLL
  for (std::size_t i = 0; i < Kinds; ++i) sum += table[i].falling * (own[i] - opposing[i]);
  return sum;
}

}  // namespace ttt::detail::taste
