// Settles whether the attacker wins within a few plies, under any rules that windows can describe.
//
// To show that a win is the shortest, every attack must be refuted, however quiet. This is plain
// minimax, but for the defences that threat_position.hpp dismisses, and for two kinds of attack
// that cannot win. One leaves a threat of the defender's unanswered. And with at most four plies
// left, a first move that makes no four cannot win, unless the defender runs out of moves that are
// no fouls.
#pragma once

#include <array>
#include <cstdint>
#include <utility>

#include "../search/table.hpp"
#include "threat_position.hpp"
#include "threat_tuning.hpp"

namespace ttt::detail {

class short_search {
 public:
  /// It recurses for each ply. Beyond this many, only a small board can be searched in full.
  static constexpr int most_plies = 11;

  short_search(threat_position& position, meter& budget, const table_space& space) noexcept
      : position_(position), meter_(budget), table_(budget, space) {}

  /// `unknown` after about `effort` nodes.
  answer ask(mark attacker, int plies, std::uint64_t effort) {
    attacker_ = attacker;
    last_node_ = meter_.nodes() + effort;
    answer found = search(plies);
    if (found.move == no_cell) found.move = position_.any_free_cell();
    return found;
  }

 private:
  /// The verdict on a position and a number of plies.
  struct entry {
    std::int32_t attacker_wins;
    std::int32_t worth;  ///< Its plies, as a deeper search is dearer to repeat.
  };

  /// With fewer plies than this, a search costs about as little as the table does.
  static constexpr int least_plies_kept = 5;

  /// It has no move if any will do.
  answer search(int plies) {
    if (!meter_.visit() || meter_.nodes() > last_node_) return {};
    if (plies == 0 || position_.view().free_count() == 0) return {verdict::fails};
    const mark mover = position_.mover();
    if (const threat_set own = position_.threats_of(mover); own.exists()) {
      return {best_verdict_for(mover, attacker_), own.hole};
    }
    const threat_set faced = position_.threats_of(opponent(mover));
    const int first = moves_.size();
    if (mover == attacker_) {
      list_attacks(faced, plies);
    } else {
      list_defences(faced, plies);
    }
    answer found = try_moves(first, plies);
    moves_.truncate(first);
    if (found.move == no_cell) found.move = faced.hole;
    return found;
  }

  void list_attacks(const threat_set& faced, int plies) {
    constexpr int plies_of_two_attacks = 4;
    // The defender then moves twice, and the attacker can take two of the safe cells.
    constexpr int safe_cells_needed = 4;
    if (faced.exists()) {
      threat_position::list_answers(faced, moves_);
    } else if (plies > plies_of_two_attacks ||
               !position_.referee().has_safe_cells(opponent(attacker_), safe_cells_needed)) {
      position_.list_free_cells(moves_);
    } else if (plies > 2) {
      position_.list_fours(moves_);
    }
  }

  void list_defences(const threat_set& faced, int plies) {
    const bool attacker_moves_again = plies > 1;
    if (attacker_moves_again && faced.exists()) return threat_position::list_answers(faced, moves_);
    if (attacker_moves_again &&
        position_.list_defences(threat_tuning::quick_fours(plies / 2), moves_)) {
      return;
    }
    position_.list_free_cells(moves_);
  }

  /// Tries the listed moves from `first` on. If none is good, it gives the hardest to refute.
  answer try_moves(int first, int plies) {
    const mark mover = position_.mover();
    int& killer = killers_[to_size(plies)];
    for (int i = first; i < moves_.size(); ++i) {
      if (moves_[i].at == killer) std::swap(moves_[first], moves_[i]);
    }
    answer hardest{best_verdict_for(opponent(mover), attacker_)};
    std::uint64_t most_nodes = 0;
    for (int i = first; i < moves_.size(); ++i) {
      const int move = moves_[i].at;
      const std::uint64_t nodes_before = meter_.nodes();
      const verdict value = verdict_after(move, plies - 1);
      if (value == verdict::unknown) return {};
      const bool is_good = value == best_verdict_for(mover, attacker_);
      const std::uint64_t nodes = meter_.nodes() - nodes_before;
      // Most moves are no use even if they are legal, so the referee is asked last.
      if ((!is_good && nodes <= most_nodes) || position_.is_foul(move)) continue;
      if (is_good) {
        killer = move;
        return {value, move};
      }
      most_nodes = nodes;
      hardest.move = move;
    }
    return hardest;
  }

  verdict verdict_after(int move, int plies) {
    const bool is_kept = plies >= least_plies_kept;
    const std::uint64_t key = is_kept ? position_.key_after(move, attacker_, plies) : 0;
    if (const auto known = is_kept ? table_.find(key) : std::nullopt) {
      return known->attacker_wins != 0 ? verdict::wins : verdict::fails;
    }
    if (!position_.play(move)) return verdict::unknown;
    const verdict value = search(plies).value;
    position_.undo();
    if (meter_.spent()) return verdict::unknown;
    if (is_kept && value != verdict::unknown) {
      table_.store(key, {value == verdict::wins ? 1 : 0, plies});
    }
    return value;
  }

  threat_position& position_;
  meter& meter_;
  table<entry> table_;
  move_list moves_{meter_};
  /// By the plies left, the move that was last good. It is usually good again, so it goes first.
  std::array<int, most_plies + 1> killers_{};
  mark attacker_ = mark::x;
  std::uint64_t last_node_ = 0;
};

}  // namespace ttt::detail
