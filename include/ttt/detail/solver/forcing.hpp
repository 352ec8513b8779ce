// Wins by threats alone, and the only moves that could stop one.
//
// Each of the attacker's moves threatens to win at once, so each reply is forced, until a move
// makes two threats. That is a proof, under exact k too: nothing but a mark on its cell stops a
// threat.
//
// Suppose that the attacker would have such a win if the defender passed. One more mark of the
// defender's changes it only by taking a cell that it uses, or by turning a reply into a threat,
// which needs a live window of the defender's that lacks at most two marks at some point on the
// way. Every move but on those cells loses.
#pragma once

#include "windows.hpp"

namespace ttt::detail {

class forcing {
 public:
  /// Each win adds the cells that could stop it to `used`, with repeats and some that are taken.
  /// For k of 2, any cell could, and they are left out.
  forcing(windows& position, metered_array<int>& used, meter& budget) noexcept
      : position_(position), used_(used), meter_(budget) {}

  /// The first move of a win, or `no_cell`. It gives up after `effort` tries, which is safe as the
  /// full search finds what it misses. Neither side may have a win at once, and the attacks must be
  /// few, as it recurses for each.
  int find(mark attacker, int attacks, int effort) noexcept {
    attacker_ = attacker;
    effort_ = effort;
    return search(attacks - 1);
  }

 private:
  int search(int threats) noexcept {
    const auto [block, second_block] = position_.threats(opponent(attacker_));
    if (threats == 0 || second_block != no_cell) return no_cell;
    const metered_array<int>& newest_last = position_.once_lacking(attacker_, 2);
    for (int i = newest_last.size() - 1; i >= 0 && effort_ > 0 && meter_.work(1); --i) {
      if (position_.missing(attacker_, newest_last[i]) != 2) continue;
      for (const int move : position_.holes(newest_last[i])) {
        if ((block != no_cell && block != move) || !wins_with(move, threats)) continue;
        if (position_.shape().k > 2) add_counter_threats(opponent(attacker_));
        return move;
      }
    }
    return no_cell;
  }

  bool wins_with(int move, int threats) noexcept {
    --effort_;
    if (!meter_.visit() || !position_.play(attacker_, move)) return false;
    const auto [reply, second] = position_.threats(attacker_);
    bool won = second != no_cell;
    if (!won && reply != no_cell && position_.play(opponent(attacker_), reply)) {
      won = search(threats - 1) != no_cell;
      position_.undo();
    }
    position_.undo();
    return won && used_.push(move) && used_.push(reply) &&
           (second == no_cell || used_.push(second));
  }

  void add_counter_threats(mark defender) noexcept {
    for (const int window : position_.once_lacking(defender, 2)) {
      if (!meter_.work(1)) return;
      if (position_.missing(defender, window) != 2) continue;
      for (const int hole : position_.holes(window)) used_.push(hole);
    }
  }

  windows& position_;
  metered_array<int>& used_;
  meter& meter_;
  mark attacker_ = mark::x;
  int effort_ = 0;
};

}  // namespace ttt::detail
