// The best level's score for a position under gravity, when it looks no further.
#pragma once

#include <array>
#include <cstddef>

#include "gravity_features.hpp"
#include "scores.hpp"

namespace ttt::detail::gravity {

/// A score is the logarithm of the mover's odds, in such units that this much doubles them.
inline constexpr int to_double_odds = 128;

// What each feature counts for, to the opener and to the closer.
// clang-format off
inline constexpr std::array<by_role<int>, feature_count> weights{{
    {  11,    9},  // two_on_own_row
    {   6,    7},  // two_on_other_row
    {  37,   24},  // three_on_own_row
    {  -4,    2},  // three_on_other_row
    {  85,   57},  // four_on_own_row
    {  -2,    4},  // four_on_other_row
    {  74,  -26},  // threat_on_own_row
    {  52,  -28},  // threat_on_other_row
    { 339,  339},  // stacked_threats
    {  98,   98},  // four_by_threat
    { 357,  357},  // wins_zugzwang
    {-122,  215},  // has_the_move
}};
// clang-format on

/// For the player to move.
inline int score_of(const field& position, mark mover, meter& budget) noexcept {
  budget.work(cell_count(position.shape()));
  const feature_counter seen(position, mover);
  const role own = role_of_mover(position.free_count());
  const role other = other_than(own);
  int sum = 0;
  for (std::size_t i = 0; i < feature_count; ++i) {
    sum += weights[i][own] * seen.counts()[own][i] - weights[i][other] * seen.counts()[other][i];
  }
  return greatest(-scores::decided / 2, least(sum, scores::decided / 2));
}

}  // namespace ttt::detail::gravity
