// The prover's matters of taste: how hard it tries, which shortcuts it bothers with, and in what
// order it tries moves. They decide how soon a proof is found, and never whether it is right, so
// long as two things hold: a look for a forcing win allows two attacks or more, and a window that a
// player could fill has some promise. Each number is a round figure that serves well on the
// benchmark's proofs, and no more than that.
#pragma once

#include <cstdint>

#include "../base/numbers.hpp"
#include "goal.hpp"
#include "windows.hpp"

namespace ttt::detail::tuning {

/// Where the prover changes its habits. A board's size here is its number of free cells. Tests
/// lower these, so that the habits of large boards run where minimax can check them.
struct thresholds {
  /// Up to this size, searching to the end of the game beats going over the same ground each round.
  int tiny_board = 32;
  /// Up to this size, the full search is cheap and a draw can often be proved.
  int small_board = 64;
  /// Above this size, the defender has so many idle moves that a pass, which stands for them all,
  /// pays.
  int large_board = 256;
  /// All moves are tried only up to about `full_width << depth` free cells.
  int full_width = 64;
  /// Below this k, few windows can share a pair, so a pairing that is not found quickly is rare.
  int thorough_k = 5;
  /// Whether the defender passes even where a pairing might cover the board.
  bool passes_on_any_shape = false;
};

// ---- Rounds ----

/// How hard one round tries.
struct effort {
  int depth;      ///< How many unforced moves a variation may have. See proof_search.hpp.
  bool thorough;  ///< Whether pairings are likely enough to be worth some trouble.
};

/// The rounds up to this one look for a quick win, on a board of any size.
inline constexpr int last_quick_round = 2;
/// Up to this round the depth grows by one, as each unit multiplies the work.
inline constexpr int last_shallow_round = 4;
/// The depth of this round is more than any board has cells, and still fits an `int`.
inline constexpr int last_round = 50;
/// A depth that no game on a small board can use up.
inline constexpr int to_the_end = 200;

/// 0, 1, 2, 3, 4, 6, 8, 12, 16, 24 and so on. A search that survives the shallow rounds is narrow,
/// so its depth can double every second round.
constexpr int depth_of_round(int round) noexcept {
  if (round <= last_shallow_round) return round;
  const int rounds_beyond = least(round, last_round) - last_shallow_round;
  const int doubled = last_shallow_round << (rounds_beyond / 2);
  return rounds_beyond % 2 == 0 ? doubled : doubled + doubled / 2;
}

inline effort effort_of_round(int round, const goal& aim, const windows& position,
                              const thresholds& sizes) noexcept {
  if (round <= last_quick_round) return {depth_of_round(round), false};
  const int size = position.free_count();
  const bool may_prove_a_draw = !aim.has_horizon() && size <= sizes.small_board;
  const bool thorough = may_prove_a_draw && position.shape().k >= sizes.thorough_k;
  if (size <= sizes.tiny_board) return {to_the_end, thorough};
  // Thorough pairings end most variations early, so depth costs little once they are in use.
  if (thorough && round > last_shallow_round) return {to_the_end, thorough};
  return {depth_of_round(round), thorough};
}

// ---- Width ----

/// Whether there are too many free cells to try them all at this depth.
inline bool is_too_wide(const windows& position, int depth, const thresholds& sizes) noexcept {
  constexpr int longest_shift = 30;
  return (position.free_count() >> least(depth, longest_shift)) > sizes.full_width;
}

/// Whether so many windows could each have a pair of so many cells. A pair serves at most k - 1.
constexpr bool has_cells_to_pair(std::int64_t window_count, std::int64_t cells, int k) noexcept {
  return 2 * window_count <= (k - 1) * cells;
}

/// Where a pairing might cover the whole board, the defender's real moves are tested for one, which
/// would end the search at once. A pass would skip that test.
inline bool is_worth_passing(const windows& position, const thresholds& sizes) noexcept {
  if (position.free_count() <= sizes.large_board) return false;
  return sizes.passes_on_any_shape ||
         !has_cells_to_pair(position.window_count(), position.cells(), position.shape().k);
}

// ---- Forcing wins ----

/// How hard to look for a win by threats alone. Whatever is missed, the full search finds later.
/// Both numbers of attacks are 2 or more.
struct forcing_effort {
  int fewest_attacks;  ///< It looks for a win in this many moves, then in one more...
  int most_attacks;    ///< ...up to this many.
  int tries;           ///< How many moves each of those looks may try.
};

/// The search for a forcing win recurses for each attack, so this bounds its use of the stack.
inline constexpr int longest_forcing_win = 25;

/// The root is searched once a round, so it can afford to look hard, and for short wins first.
constexpr forcing_effort forcing_at_root(int depth) noexcept {
  constexpr int attacks_at_no_depth = 5;
  constexpr int attacks_per_depth = 2;
  const int attacks = attacks_at_no_depth + attacks_per_depth * depth;
  return {.fewest_attacks = 2, .most_attacks = least(attacks, longest_forcing_win), .tries = 1000};
}

/// Elsewhere any win will do. On a small board the full search finds forcing wins as cheaply, and
/// its table saves repeating them, so a few tries are enough.
inline forcing_effort forcing_below_root(const windows& position,
                                         const thresholds& sizes) noexcept {
  return {.fewest_attacks = longest_forcing_win,
          .most_attacks = longest_forcing_win,
          .tries = position.free_count() <= sizes.small_board ? 4 : 50};
}

// ---- The order of moves ----
//
// Moves with more promise are tried sooner. A cell's promise is the sum of its windows' promises.
// The logic asks one thing of these numbers: a window that a player could fill has at least 1.

/// Only so many of a position's moves are taken in order of promise. If they all fail, the rest
/// will probably be needed too, and ordering a large board's moves takes quadratic time.
inline constexpr int ordered_moves = 32;

/// The promise of a window that the attacker could fill. It halves with each missing mark, as a
/// window's potential does, but is at least 1.
constexpr int promise_of_attackers_window(int missing) noexcept {
  constexpr int bits = 10;
  return 1 + (missing <= bits ? 1 << (bits - missing) : 0);
}

/// The defender needs no line, so their windows count for a third, rounded up. But a move in one
/// that lacks two marks makes a threat and keeps the initiative, which is often the simplest
/// defence. That counts for a little more than the attacker's window that lacks two.
constexpr int promise_of_defenders_window(int missing) noexcept {
  constexpr int promise_of_a_threat = 320;
  return missing == 2 ? promise_of_a_threat : (promise_of_attackers_window(missing) + 2) / 3;
}

/// More than the windows of any cell add up to.
inline constexpr int top_promise = 1 << 30;

/// How many of the defender's most promising moves are tested for a pairing before any is searched.
constexpr int defences_to_test(bool thorough) noexcept { return thorough ? 10 : 4; }

/// The promise to add to a defence after which a thorough pairing fell short. It puts the tested
/// defences first, and among them the one whose proof looks smallest: each group of windows is
/// something for the attacker to try, and each cell that a group lacks is a weakness.
constexpr int promise_of_near_pairing(int groups, int cells_lacking) noexcept {
  constexpr int cost_of_a_group = 50;
  constexpr int cost_of_a_cell = 150;
  return top_promise - cost_of_a_group * groups - cost_of_a_cell * cells_lacking;
}

}  // namespace ttt::detail::tuning
