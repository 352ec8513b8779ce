// Wins by fours and by threats, checked by nothing but moves on a `game`.
#pragma once

#include <algorithm>
#include <map>

#include "helpers.hpp"

inline cell_set<> wins_at_once(const game<>& played, mark who) {
  return played.position().winning_moves(who);
}

inline bool loses_to_fours(game<>& played, int attacks);

/// Whether the player to move wins within so many of their moves, each of which makes a threat.
inline bool wins_by_fours(game<>& played, int attacks) {
  const mark attacker = played.to_move();
  if (!wins_at_once(played, attacker).empty()) return true;
  if (attacks < 2) return false;
  for (const cell four : played.legal_cells()) {
    played.play(four);
    const bool wins = !played.is_over() && !wins_at_once(played, attacker).empty() &&
                      loses_to_fours(played, attacks - 1);
    played.undo();
    if (wins) return true;
  }
  return false;
}

inline bool move_loses_to_fours(game<>& played, cell move, int attacks) {
  const mark attacker = opponent(played.to_move());
  played.play(move);
  const bool loses =
      played.is_over() ? played.winner() == attacker : wins_by_fours(played, attacks);
  played.undo();
  return loses;
}

/// Whether every move of the player to move does.
inline bool loses_to_fours(game<>& played, int attacks) {
  const cell_set<> moves = played.legal_cells();
  return std::all_of(moves.begin(), moves.end(),
                     [&](cell move) { return move_loses_to_fours(played, move, attacks); });
}

/// Follows a solver's advice against every defence. Only the game says who has won.
class replayed_proof {
 public:
  explicit replayed_proof(const game<>& start) : played_(start), advisor_(start.rules()) {}

  /// The plies of the longest variation, or 0 if some defence is not beaten.
  int attack() {
    if (!wins_at_once(played_, attacker_).empty()) return 1;
    const std::string name = to_string(played_.position());
    if (const auto known = lengths_.find(name); known != lengths_.end()) return known->second;
    const solution advice = advisor_.solve(played_, {.nodes = 1'000'000});
    if (!advice.best) return 0;
    played_.play(*advice.best);
    const int length = played_.is_over() ? 0 : defend();
    played_.undo();
    return lengths_[name] = length == 0 ? 0 : 1 + length;
  }

 private:
  int defend() {
    int longest = 0;
    for (const cell defence : played_.legal_cells()) {
      played_.play(defence);
      const int rest = played_.is_over() ? 0 : attack();
      const bool is_beaten = rest > 0 || played_.winner() == attacker_;
      played_.undo();
      if (!is_beaten) return 0;
      longest = std::max(longest, 1 + rest);
    }
    return longest;
  }

  game<> played_;
  mark attacker_ = played_.to_move();
  solver<> advisor_;
  std::map<std::string, int> lengths_;
};
