// From a score of the lookahead's to the mover's expected share of the point.
//
// The logarithm of the odds is a weighted sum of a few features. The weights come from a logistic
// regression on tournament games: bench/fit/chance.cpp prints them, and must be run again after any
// change to the player's taste.
#pragma once

#include <array>
#include <cstddef>

#include "../play/referee.hpp"
#include "scores.hpp"

namespace ttt::detail::chance {

inline constexpr double even = 0.5;

enum feature : std::size_t {
  lead,      ///< From -1 to 1: the score, levelled off so that a huge one counts for no more.
  seen_win,  ///< 1 if the lookahead has seen a win, and -1 for a loss.
  moving,    ///< Always 1. It corrects what the score makes of having the move.
  fouling,   ///< 1 if the mover can foul, and -1 if the opponent can.
  feature_count
};

/// A number for each feature.
using terms = std::array<double, feature_count>;

// lead, seen_win, moving, fouling
inline constexpr terms five_in_a_row{3.25, 0.26, -0.01, 0.00};
inline constexpr terms renju{2.67, 1.35, 0.01, -0.39};
static_assert(five_in_a_row[seen_win] >= 0 && renju[seen_win] >= 0,
              "a higher score must not get less chance");

/// For games that have no tournament to learn from. It favours neither player.
inline constexpr terms unfitted{five_in_a_row[lead], five_in_a_row[seen_win], 0, 0};

constexpr const terms& weights_for(const rules& given) noexcept {
  if (given.renju) return renju;
  return given.k == 5 && !given.gravity ? five_in_a_row : unfitted;
}

constexpr terms features_of(int score, mark mover, const rules& given) noexcept {
  constexpr double half_lead = 600;  // The score whose lead is a half.
  terms features{};
  features[lead] = score / (half_lead + greatest(score, -score));
  if (scores::is_decided(score)) features[seen_win] = score > 0 ? 1 : -1;
  features[moving] = 1;
  if (given.renju) features[fouling] = can_foul(given, mover) ? 1 : -1;
  return features;
}

/// `std::exp`, to a few digits, as (1 + x / n) to the power n. <cmath> would put names such as `y1`
/// in every user's global namespace.
constexpr double exponential(double x) noexcept {
  constexpr int squarings = 20;
  double power = 1 + x / (1 << squarings);
  for (int i = 0; i < squarings; ++i) power *= power;
  return power;
}

/// Above 0 and below 1, as the features are bounded.
constexpr double of_features(const terms& features, const terms& weights) noexcept {
  double log_odds = 0;
  for (std::size_t i = 0; i < feature_count; ++i) log_odds += weights[i] * features[i];
  return 1 / (1 + exponential(-log_odds));
}

constexpr double of_score(int score, mark mover, const rules& given) noexcept {
  return of_features(features_of(score, mover, given), weights_for(given));
}

constexpr double of_value(outcome value, mark mover) noexcept {
  if (value == outcome::draw) return even;
  return value == win_for(mover) ? 1 : 0;
}

}  // namespace ttt::detail::chance
