// How the player's search spends its effort: which moves it tries, and how deeply.
//
// *Depth* is what a search may still spend along one path. It is counted in quarters of a ply, so
// that some moves can cost less than others. A move's *rank* is its place in the order of trying,
// from 0.
#pragma once

#include "../base/bits.hpp"
#include "../base/numbers.hpp"

namespace ttt::detail::lookahead_tuning {

// Depth

/// What a move costs. The block of a four is forced, and costs nothing.
inline constexpr int one_ply = 4;
/// An answer to an open three is one of very few, so it costs less.
inline constexpr int defence_cost = 2;
/// A position with an open three is not fit to be weighed, so answers go on this far past depth 0.
inline constexpr int danger_overtime = 6;
/// With less depth than this, no move is reduced, and none that only delays is worth a look.
inline constexpr int shallow = 2 * one_ply;

/// How much less depth a move gets at first. Late moves are seldom best, and a deep search can
/// spare more.
constexpr int reduction(int rank, int depth) noexcept {
  return depth < shallow ? 0 : bits_for(rank + 1) * bits_for(depth / one_ply + 2);
}

/// A mistake at the root is a move played, so it reduces by half as much.
constexpr int root_reduction(int rank, int depth) noexcept { return reduction(rank, depth) / 2; }

// Width

/// At the root, which is more than are nearby in any real game on 15x15.
inline constexpr int most_root_moves = 200;
/// Elsewhere: a few, and one more for each unit of depth.
constexpr int width(int depth) noexcept { return 6 + greatest(depth, 0); }
/// While every move so far loses, it looks further for one that does not.
inline constexpr int width_when_losing = 40;

/// A lead that the opponent is not expected to make up within this depth.
constexpr int safe_lead(int depth) noexcept { return 25 * depth; }

// Deepening

/// The first iteration sees a move and its reply.
inline constexpr int first_plies = 2;
/// Paths are cut unevenly, so a deeper iteration may find a shorter win. One stands once it is no
/// more than this many plies longer than the iteration.
inline constexpr int plies_past_iteration = 4;

// Variety

/// Moves of equal promise are put in order by a throw of a die with so many sides.
inline constexpr int tie_break_sides = 4;
/// With no search at all, the move is any of so many that promise most.
inline constexpr int plausible_moves = 5;

}  // namespace ttt::detail::lookahead_tuning
