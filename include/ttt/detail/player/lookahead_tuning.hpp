// How the player's search spends its effort: which moves it tries, and how deeply.
//
// *Depth* is what a search may still spend along one path. It is counted in sixteenths of a ply,
// so that some moves can cost less than others. A move's *rank* is its place in the order of
// trying, from 0. Its *surprise* is how much less promise it has than the most promising.
//
// The numbers come from games between versions of the player. Nothing here affects a proof.
#pragma once

#include <bit>

#include "../base/bits.hpp"
#include "../base/numbers.hpp"
#include "weights.hpp"

namespace ttt::detail::lookahead_tuning {

// Depth

/// What a move costs. The block of a four is forced, and costs nothing.
inline constexpr int one_ply = 16;
/// A four or an open three leaves few answers, so it costs less.
inline constexpr int forcing_cost = 13;
/// So does an answer to an open three.
inline constexpr int defence_cost = 11;
/// A position with an open three is not fit to be weighed, so answers go on this far past depth 0.
inline constexpr int danger_overtime = 32;

/// Roughly `one_ply * log2(number)`.
constexpr int plies_of_doubling(int number) noexcept {
  const int whole = static_cast<int>(std::bit_width(to_size(number))) - 1;
  return one_ply * (whole - 1) + (one_ply * number >> whole);
}

/// How much less depth a move gets at first. A late or surprising move is seldom best, and a deep
/// search can spare more.
constexpr int reduction(int rank, int surprise, int depth) noexcept {
  constexpr int for_twice_the_rank = 12;
  constexpr int for_a_quarter_of_the_odds = 7;
  constexpr int depth_that_doubles_it = 20 * one_ply;
  const int at_depth_0 = for_twice_the_rank * plies_of_doubling(rank + 1) / one_ply +
                         for_a_quarter_of_the_odds * surprise / (2 * taste::promise_to_double);
  return at_depth_0 + at_depth_0 * greatest(depth, 0) / depth_that_doubles_it;
}

/// On top of that, for a four that only puts off a danger.
inline constexpr int for_delaying = 8;

/// How much less depth a position gets if the table has no move for it.
constexpr int for_novelty(int depth) noexcept { return depth > 3 * one_ply ? 9 : 0; }

/// At the root, earlier iterations have put the moves in order, so only the rank counts. The first
/// iteration searches them all alike.
constexpr int root_reduction(int rank, int depth) noexcept {
  constexpr int step = 3;
  return depth <= 2 * one_ply ? 0 : step * bits_for(rank + 1) * bits_for(depth / one_ply + 2);
}

// Width

/// The most moves that are tried at the root. No real game on 15x15 has so many nearby.
inline constexpr int most_root_moves = 200;
/// Elsewhere, a move is left out if its reduction would leave it less depth than this.
inline constexpr int least_depth = -18;
/// But while every move so far loses, so many are tried in search of one that does not.
inline constexpr int width_when_losing = 40;

/// A lead that the opponent is not expected to make up within this depth.
constexpr int safe_lead(int depth) noexcept {
  constexpr int at_depth_0 = 18;
  constexpr int for_each_ply = 40;
  return at_depth_0 + for_each_ply * depth / one_ply;
}

/// The most that a move which threatens nothing is expected to gain within this depth.
constexpr int quiet_gain(int depth) noexcept {
  constexpr int at_depth_0 = 50;
  constexpr int for_each_ply = 42;
  return at_depth_0 + for_each_ply * greatest(depth, 0) / one_ply;
}

// Promise that is earned during the search (experience.hpp)

inline constexpr int for_history = 26;  ///< At most, either way.
inline constexpr int for_killer = 10;
inline constexpr int for_countermove = 11;

// Deepening

/// The first iteration sees a move and its reply.
inline constexpr int first_plies = 2;
/// Paths are cut unevenly, so a deeper iteration may find a shorter win. Deepening stops once the
/// win or loss that is found is at most this many plies beyond the iteration.
inline constexpr int plies_past_iteration = 4;

/// From this depth on, a move's score is expected to be within the `first_margin` of its last one.
/// Each time that it is not, the margin grows so many times.
inline constexpr int steady_depth = 4 * one_ply;
inline constexpr int first_margin = 40;
inline constexpr int margin_growth = 3;

// Variety

/// Moves of equal promise are put in order by a throw of a die with so many sides.
inline constexpr int tie_break_sides = 4;
/// With no search at all, the move is any of so many that promise most.
inline constexpr int plausible_moves = 5;

}  // namespace ttt::detail::lookahead_tuning
