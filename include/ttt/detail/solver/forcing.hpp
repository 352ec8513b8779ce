// Wins by threats alone, and the only moves that could stop one.
//
// Each of the attacker's moves threatens to win at once, so each reply is forced, until a move
// makes two threats. That is a proof, under exact k too: nothing but a mark on its cell stops a
// threat.
//
// Suppose that the attacker would have such a win if the defender passed. One more mark of the
// defender's changes it only by taking a cell that it uses, or by turning a reply into a threat,
// which needs a live window of the defender's that lacks at most two marks at some point on the
// way. Those cells are the zone, and every move outside it loses.
#pragma once

#include "../search/meter.hpp"
#include "../search/metered_array.hpp"
#include "windows.hpp"

namespace ttt::detail {

class forcing {
 public:
  forcing(windows& position, meter& budget) noexcept
      : position_(position), meter_(budget), zone_(budget) {}

  /// The first move of a win by at most `threats` threats, or `no_cell`. It gives up after `effort`
  /// tries, which is safe as the full search finds what it misses. Neither side may have a win at
  /// once.
  int find(mark attacker, int threats, int effort) noexcept {
    zone_.truncate(0);
    effort_ = effort;
    return search(attacker, threats);
  }

  /// After a win is found: its zone, with repeats and with some cells that are not free.
  [[nodiscard]] const metered_array<int>& zone() const noexcept { return zone_; }

 private:
  int search(mark attacker, int threats) noexcept {
    const auto [block, second_block] = position_.threats(opponent(attacker));
    if (threats == 0 || second_block != no_cell) return no_cell;
    const metered_array<int>& candidates = position_.once_lacking(attacker, 2);
    for (int i = candidates.size() - 1; i >= 0 && effort_ > 0 && meter_.work(1);
         --i) {  // newest first
      if (position_.missing(attacker, candidates[i]) != 2) continue;
      for (const int move : position_.holes(candidates[i])) {
        if ((block == no_cell || block == move) && wins_with(attacker, move, threats)) {
          add_counter_threats(opponent(attacker));
          return move;
        }
      }
    }
    return no_cell;
  }

  bool wins_with(mark attacker, int move, int threats) noexcept {
    --effort_;
    if (!meter_.visit() || !position_.play(attacker, move)) return false;
    const auto [reply, second] = position_.threats(attacker);
    bool won = second != no_cell;
    if (!won && reply != no_cell && position_.play(opponent(attacker), reply)) {
      won = search(attacker, threats - 1) != no_cell;
      position_.undo();
    }
    position_.undo();
    if (won) {
      for (const int used : {move, reply, second == no_cell ? reply : second}) zone_.push(used);
    }
    return won;
  }

  void add_counter_threats(mark defender) noexcept {
    for (const int window : position_.once_lacking(defender, 2)) {
      if (!meter_.work(1)) return;
      if (position_.missing(defender, window) != 2) continue;
      for (const int hole : position_.holes(window)) zone_.push(hole);
    }
  }

  windows& position_;
  meter& meter_;
  metered_array<int> zone_;
  int effort_ = 0;
};

}  // namespace ttt::detail
