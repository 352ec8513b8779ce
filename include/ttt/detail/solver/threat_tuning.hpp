// The matters of taste in the search by threats: which attacks it tries, in what order, and how
// hard. They decide whether a win is found, and how soon, but never whether it is one.
#pragma once

#include <array>
#include <cstdint>

#include "../search/question.hpp"
#include "fours.hpp"
#include "proof_numbers.hpp"
#include "windows.hpp"

namespace ttt::detail::threat_tuning {

// ---- Wins by fours ----

/// Nearly every position gets this look, so it is short, and follows only fours that build on each
/// other. A win that it misses is still found, as fours are also among the attacks.
constexpr fours_scope quick_fours(int attacks) noexcept {
  return {.attacks = attacks, .effort = 50, .leaps = 0};
}

/// Only the root gets this look, so it can afford a long one.
constexpr fours_scope thorough_fours(int attacks) noexcept {
  return {.attacks = attacks, .effort = 200, .leaps = 2};
}

// ---- Which attacks are tried ----

/// An attack is a hole of a window that lacks no more than this: it makes a four or a three.
inline constexpr int most_lacking = 3;

/// So many attacks from the root have *latitude*: one that only makes a two is tried as well, even
/// if it is quiet. The key move of a composed problem lies there, and any deeper it costs too much.
inline constexpr int attacks_with_latitude = 2;
inline constexpr int most_lacking_with_latitude = 4;

/// Every free cell is a defence to a quiet attack. Tournament boards have no more than this, and on
/// a much larger one the list alone would take all the time and memory.
inline constexpr int most_defences_to_quiet_attack = 512;

// ---- First guesses at proof numbers ----

/// How much a mark on a free cell would do for a player, from 0 up.
inline int promise_of(const windows& position, mark player, int at) noexcept {
  // A shape is open if several windows in its line lack equally few marks, and otherwise closed.
  struct shape_worth {
    int closed;
    int open;
  };
  // By the marks that the windows lack before the move: it makes a four, a three, or a two. An open
  // three counts for more than a four, as most fours only use up the attacker's threats.
  constexpr int fewest_lacking = 2;
  constexpr std::array<shape_worth, 3> worths{{{3, 3}, {1, 5}, {1, 2}}};

  std::array<std::array<int, worths.size()>, 4> counts{};
  position.for_each_through(at, [&](int window) {
    const int rank = position.missing(player, window) - fewest_lacking;
    if (rank < 0 || to_size(rank) >= worths.size()) return;
    ++counts[to_size(windows::direction_of(window))][to_size(rank)];
  });
  int promise = 0;
  for (const auto& line : counts) {
    std::size_t best = 0;
    while (best < worths.size() && line[best] == 0) ++best;
    if (best < worths.size()) promise += line[best] > 1 ? worths[best].open : worths[best].closed;
  }
  return promise;
}

/// After an attack that has not been looked at.
inline proof_numbers guess_after_attack(const windows& position, mark attacker, int at) noexcept {
  constexpr int promise_beyond_doubt = 10;  // That of two open threes.
  const int doubt = promise_beyond_doubt - promise_of(position, attacker, at);
  return {side::attack, greatest(doubt, 1), 1};
}

/// After a block, which leaves the attacker no choice to be wrong about.
inline constexpr proof_numbers guess_after_block{side::attack, 1, 1};

/// After a defence that no quick win by fours refutes.
inline constexpr proof_numbers guess_after_defence{side::attack, 1, 1};

/// A four of the defender's seldom does more than put off the loss, so it is tried later.
inline constexpr proof_numbers guess_after_counter_four{side::attack, 1, 5};

/// After a quiet attack, every free cell is a defence.
inline proof_numbers guess_after_quiet_attack(const windows& position) noexcept {
  return {side::attack, position.free_count(), 1};
}

// ---- Sharing the time with a complete search ----

/// With no more free cells than this, a complete search soon settles the game.
inline constexpr int small_board = 64;

/// On such a board a complete search seldom proves what threats do not. On a narrow one, where
/// lines hardly cross, it soon proves a draw.
constexpr bool is_open_board(const rules& shape, int free_count) noexcept {
  return free_count > small_board && least(shape.rows, shape.cols) >= shape.k;
}

/// How the rounds are shared with one kind of complete search.
struct schedule {
  /// On an open board threats have a *head start*: the rounds from this one up to
  /// `end_of_head_start` are theirs alone. That is a second or so, or less if no attacks remain.
  int head_start_from;
  /// In any other round they get so many nodes for each that the complete search took.
  std::uint64_t nodes_in_return;
};
inline constexpr int end_of_head_start = 7;

/// The prover's first rounds are cheap, and find the draws that threats would waste time on.
inline constexpr schedule beside_prover{.head_start_from = 3, .nodes_in_return = 2};
/// The exact search asks the referee about every cell, so even its first round is slow.
inline constexpr schedule beside_exact_search{.head_start_from = 0, .nodes_in_return = 16};

/// The player who is not to move is less often the winner, and so gets a smaller head start.
constexpr std::uint64_t head_start(int round, bool attacker_is_to_move) noexcept {
  return nodes_in_round(round) / (attacker_is_to_move ? 1 : 4);
}

/// Most short questions end in a refutation, to which threats can add nothing.
constexpr std::uint64_t effort_after_short_search(std::uint64_t nodes) noexcept {
  return nodes / 16;
}

/// It is not worth setting up a search by threats for less effort than this.
inline constexpr std::uint64_t least_effort = 250;

}  // namespace ttt::detail::threat_tuning
