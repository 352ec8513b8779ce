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
    {   6,    3},  // flat_two
    {  19,   15},  // flat_three
    {  72,   43},  // flat_four
    {   2,    7},  // slanting_two
    {  14,   16},  // slanting_three
    {  43,   34},  // slanting_four
    {   4,    2},  // two_on_other_row
    {   6,    5},  // three_on_other_row
    {  14,   23},  // four_on_other_row
    { -25, -111},  // threat_on_own_row
    {  19,    8},  // threat_on_other_row
    {  82,   25},  // four_by_threat
    { 390,  273},  // wins_zugzwang
    {  94,  220},  // line_by_follow_up
    {-104,  418},  // only_line_by_follow_up
    {  10,   48},  // has_the_move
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
