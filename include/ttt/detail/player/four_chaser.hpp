// A quick look for a win by continuous fours (VCF), for the leaves of the player's search.
//
// Unlike solver/fours.hpp it proves nothing. It runs at nearly every leaf, so it tries only the
// fours that make something else as well. At each step it first tries one four-and-three, anywhere.
// It then tries other fours: anywhere at the first step, and later only on the last four's tracks.
#pragma once

#include "field.hpp"

namespace ttt::detail {

/// Each function gives the plies to a win that it finds for the attacker, or `no_win`. The field
/// must be one on which `fours_force`, with the attacker to move.
class four_chaser {
 public:
  static constexpr int no_win = 0;

  four_chaser(field& position, meter& budget, mark attacker) noexcept
      : field_(position), meter_(budget), attacker_(attacker), defender_(opponent(attacker)) {}

  int plies_to_win() { return chase(no_cell, most_fours); }

 private:
  static constexpr int most_fours = 10;
  /// A four that cannot be stopped, any reply, and the five.
  static constexpr int plies_of_last_four = 3;

  int chase(int previous, int fours_left) {
    // A four of the defender's must be blocked, and the chase goes on only if that makes a four.
    if (field_.count(defender_, combination::five) > 1) return no_win;
    const int block = field_.find(defender_, combination::five);
    if (block != no_cell) return try_cell(block, fours_left, combination::four);

    if (field_.can_make_two_fours(attacker_)) return plies_of_last_four;
    const int useful_fours = field_.count(attacker_, combination::four_and_three) +
                             field_.count(attacker_, combination::four_and_two);
    if (useful_fours == 0) return no_win;

    const int strongest = field_.find(attacker_, combination::four_and_three);
    const int plies = try_cell(strongest, fours_left);
    if (plies != no_win) return plies;
    return previous == no_cell ? try_anywhere(strongest, fours_left)
                               : try_tracks_of(previous, strongest, fours_left);
  }

  int try_anywhere(int tried, int fours_left) {
    for (int i = 0; i < field_.nearby_count(); ++i) {
      const int at = field_.nearby(i);
      const int plies = at == tried ? no_win : try_cell(at, fours_left);
      if (plies != no_win) return plies;
    }
    return no_win;
  }

  int try_tracks_of(int previous, int tried, int fours_left) {
    for (const int step : field_.steps()) {
      for (int steps = -field_.reach(); steps <= field_.reach(); ++steps) {
        const int at = previous + steps * step;
        const int plies = at == tried ? no_win : try_cell(at, fours_left);
        if (plies != no_win) return plies;
      }
    }
    return no_win;
  }

  int try_cell(int at, int fours_left, combination weakest = combination::four_and_two) {
    if (at == no_cell || !field_.is_free(at)) return no_win;
    return field_.combination_at(attacker_, at) >= weakest ? play_four(at, fours_left) : no_win;
  }

  int play_four(int at, int fours_left) {
    if (fours_left == 0 || !field_.can_play(attacker_, at) || !meter_.visit()) return no_win;
    const bool is_double = field_.combination_at(attacker_, at) == combination::two_fours;
    const field::checkpoint before = field_.play(attacker_, at);
    const int fives = field_.count(attacker_, combination::five);
    int plies = no_win;
    if (fives == 1) {
      plies = block_four(at, fours_left);
    } else if (fives > 1 && (is_double || field_.two_fives_win())) {
      plies = plies_of_last_four;
    }
    field_.undo(attacker_, at, before);
    return plies;
  }

  /// For a four that has been played, and has one winning cell. The plies count from before it.
  int block_four(int four, int fours_left) {
    const int block = field_.find(attacker_, combination::five);
    if (block == no_cell || !field_.can_play(defender_, block)) return plies_of_last_four;
    const field::checkpoint before = field_.play(defender_, block);
    const int plies = chase(four, fours_left - 1);
    field_.undo(defender_, block, before);
    return plies == no_win ? no_win : 2 + plies;
  }

  field& field_;
  meter& meter_;
  mark attacker_;
  mark defender_;
};

}  // namespace ttt::detail
