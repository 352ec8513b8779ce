// The player's taste: what a cell's patterns count for. Nothing here affects a proof.
//
// weights.hpp says what is weighed. Without gravity the search uses those of fitted_taste.hpp,
// which are fitted to five in a row, whatever k is. The *rough* weights here are set by hand, and
// serve gravity, misère and the survey.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "fitted_taste.hpp"
#include "weights.hpp"

namespace ttt::detail::taste {

struct rough_weights {
  int promise;  ///< To a move that makes it.
  /// To the worth under gravity, for the one player and against the other. Most cells are then out
  /// of reach, so the move counts for little and a winning cell lasts.
  int falling;
};

// clang-format off
inline constexpr std::array<rough_weights, pattern_count> rough_of_pattern{{
  // promise  falling
    {     0,       0},  // dead
    {     1,       4},  // one
    {     3,       8},  // open_one
    {     5,       8},  // two
    {    13,      16},  // open_two
    {    17,      24},  // wide_two
    {    15,      32},  // three
    {    34,      48},  // open_three
    {    42,      64},  // wide_three
    {    26,      96},  // four
    {   200,     160},  // open_four
    {   400,     240},  // five
    {     0,       0},  // overline
}};

/// On top of the promise of the patterns that it is made of.
inline constexpr std::array<int, combination_count> rough_promise_of_combination{
       0,  // none
       0,  // foul_threes
       6,  // two_twos
       0,  // three
      14,  // three_and_two
     120,  // two_threes
       0,  // foul_four
       0,  // four
      12,  // four_and_two
     300,  // four_and_three
     600,  // two_fours
    2000,  // five
};
// clang-format on

/// Under gravity, more for a threat that is timely (worth.hpp).
inline constexpr int timely_threat = 480;

/// What a move makes promises more than what it spoils for the opponent, in this proportion.
inline constexpr int for_making = 3;
inline constexpr int for_spoiling = 2;

constexpr int rough_promise(const crossing& made) noexcept {
  int sum = rough_promise_of_combination[static_cast<std::size_t>(combination_of(made, false))];
  for (const pattern each : made) sum += rough_of_pattern[static_cast<std::size_t>(each)].promise;
  return sum;
}

constexpr weights falling_weights(const crossing& made) noexcept {
  int worth = 0;
  for (const pattern each : made) worth += rough_of_pattern[static_cast<std::size_t>(each)].falling;
  const int promise = rough_promise(made);
  return {static_cast<std::int16_t>(worth), static_cast<std::int16_t>(-worth),
          static_cast<std::int16_t>(for_making * promise),
          static_cast<std::int16_t>(for_spoiling * promise)};
}

/// The sum of the weights of its patterns, of their pairs, and of their combination.
constexpr weights fitted_weights(const crossing& made, role whose) noexcept {
  weights sum =
      of_combination[static_cast<std::size_t>(combination_of(made, whose == renju_x))][whose];
  const auto add = [&](const by_role& row) {
    sum.own = static_cast<std::int16_t>(sum.own + row[whose].own);
    sum.opposing = static_cast<std::int16_t>(sum.opposing + row[whose].opposing);
    sum.making = static_cast<std::int16_t>(sum.making + row[whose].making);
    sum.spoiling = static_cast<std::int16_t>(sum.spoiling + row[whose].spoiling);
  };
  for (const pattern each : made) add(of_pattern[static_cast<std::size_t>(each)]);
  for_each_pair(made, [&](std::size_t pair) { add(of_pair[pair]); });
  return sum;
}

}  // namespace ttt::detail::taste
