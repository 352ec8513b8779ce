// The best level's score for a position under gravity, when it looks no further.
#pragma once

#include <array>
#include <cstddef>

#include "gravity_features.hpp"
#include "scores.hpp"

namespace ttt::detail::gravity {

// What each feature counts for, to the opener and to the closer. bench/fit/gravity.cpp fits them.
// clang-format off
inline constexpr std::array<by_role<int>, feature_count> weights{{
    {  12,    7},  // level_two
    {  30,   27},  // level_three
    {  92,   73},  // level_four
    {  -3,    5},  // slanting_two
    {  16,   16},  // slanting_three
    {  48,   50},  // slanting_four
    {   7,    2},  // two_on_other_row
    {   9,   10},  // three_on_other_row
    {  19,   18},  // four_on_other_row
    {  18,   10},  // threat_on_own_row
    {  -5,   12},  // threat_on_other_row
    {  72,   29},  // four_by_threat
    { 427,  233},  // wins_zugzwang
    { -16,  104},  // has_the_move
}};
// clang-format on

/// For the player to move. It stays well short of the score of a win.
inline int score_of(const field& position, mark mover, meter& budget) noexcept {
  budget.work(cell_count(position.shape()));
  const feature_counter seen(position, mover);
  const role own = role_of_mover(position.free_count());
  const role other = other_than(own);
  int sum = 0;
  for (std::size_t i = 0; i < feature_count; ++i) {
    sum += weights[i][own] * seen.counts_of(own)[i] - weights[i][other] * seen.counts_of(other)[i];
  }
  return scores::short_of_decided(sum);
}

}  // namespace ttt::detail::gravity
