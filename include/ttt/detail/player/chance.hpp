// From a score of the lookahead's to the mover's expected share of the point.
//
// The logarithm of the odds is a weighted sum of a few features. The weights come from a logistic
// regression on tournament games: bench/fit/chance.cpp prints them, and must be run again after any
// change to the player's taste or its search.
#pragma once

#include <array>
#include <cstddef>

#include "../play/referee.hpp"
#include "scores.hpp"

namespace ttt::detail::chance {

inline constexpr double even = 0.5;

enum feature : std::size_t {
  lead,     ///< From -1 to 1: the score, levelled off so that a huge one counts for no more.
  moving,   ///< Always 1. It corrects what the score makes of having the move.
  fouling,  ///< 1 if the mover can foul, and -1 if the opponent can.
  feature_count
};

/// A number for each feature.
using terms = std::array<double, feature_count>;

/// The score whose lead is a half.
inline constexpr double half_lead = 600;

// lead, moving, fouling
inline constexpr terms five_in_a_row{4.84, -0.04, 0.00};
inline constexpr terms renju{4.48, -0.03, -0.12};

/// For games that have no tournament to learn from. It favours neither player, and takes a small
/// score at its word: `scores::to_double` more doubles the odds.
inline constexpr double log_of_2 = 0.693;
inline constexpr terms unfitted{half_lead * log_of_2 / scores::to_double, 0, 0};

constexpr const terms& weights_for(const rules& given) noexcept {
  if (given.renju) return renju;
  return given.k == 5 && !given.gravity ? five_in_a_row : unfitted;
}

constexpr terms features_of(int score, mark mover, const rules& given) noexcept {
  terms features{};
  features[lead] = score / (half_lead + greatest(score, -score));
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
