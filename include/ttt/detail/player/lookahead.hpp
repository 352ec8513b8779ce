// The player's search: alpha-beta with iterative deepening over the field.
//
// It guesses, and proves nothing. Forced replies cost no depth and answers to an open three cost
// little, so it follows forcing lines far; late moves are searched less deeply, or not at all.
#pragma once

#include <cstdint>
#include <utility>

#include "../base/sampling.hpp"
#include "../search/move_list.hpp"
#include "../search/table.hpp"
#include "field.hpp"

namespace ttt::detail {

class lookahead {
 public:
  /// The player to move must have no win at once.
  lookahead(field& position, mark mover, meter& budget) noexcept
      : field_(position), meter_(budget), table_(budget), moves_(budget), mover_(mover) {}

  /// The best move found within `plies` and the meter; `no_cell` if none is near a mark. Chance
  /// settles near ties. With no plies, it is any of the five that promise most.
  int think(int plies, split_mix& rng) {
    if (meter_.spent()) return no_cell;
    list_moves(mover_, plies > 0 && in_danger(mover_), no_cell);
    const int count = least(moves_.size(), plies > 0 ? 200 : 5);
    if (count == 0) return no_cell;
    for (listed_move& each : moves_) each.promise = 4 * each.promise + random_below(rng, 4);
    for (int i = 0; i < count; ++i) bring_best(moves_, i, meter_);
    moves_.truncate(count);
    plies = least(plies, 2 * field_.free_count() + 2);
    for (int depth = 2; depth <= plies && !meter_.spent(); ++depth) {
      const int score = search_root(depth * ply_depth);
      // Lines are cut unevenly, so a win stands only once a shorter one would have been found.
      if (win - (score < 0 ? -score : score) <= depth + 4) break;
    }
    return moves_[plies > 0 ? 0 : random_below(rng, count)].at;
  }

 private:
  static constexpr int win = 30'000;  ///< Less the number of moves that it takes.
  static constexpr int most_plies = 100;
  static constexpr int decided = win - 2 * most_plies;
  static constexpr int ply_depth = 4;        ///< Depth is counted in quarters of a move.
  static constexpr int defence_depth = 2;    ///< What an answer to an open three costs.
  static constexpr int danger_overtime = 6;  ///< How far past its depth it goes on answering them.
  static constexpr int margin_per_depth = 25;  ///< A lead of this much is taken to be safe.
  static constexpr int most_fours = 10;
  static constexpr std::uint8_t at_least = 1;
  static constexpr std::uint8_t at_most = 2;

  /// What the last search of a position found.
  struct table_entry {
    std::int16_t score;
    std::int16_t depth;
    std::uint16_t favourite;  ///< Its best move, counted from `no_cell`.
    std::uint8_t bound;       ///< The true score is `at_least` this one, `at_most`, or both.
    std::uint8_t worth;
  };

  /// Whether a four must be blocked at once, as all the shortcuts about fours assume.
  [[nodiscard]] bool fours_force() const noexcept { return any_free_cell_is_legal(field_.shape()); }

  /// Under caro one mark may stop two fives: it takes the cell of one, and blocks the other's end.
  [[nodiscard]] bool two_fives_win() const noexcept {
    return threats_have_one_answer(field_.shape());
  }

  [[nodiscard]] bool has_two_fours(mark who) const {
    return fours_force() && field_.count(who, threat::two_fours) > 0 &&
           (!can_foul(field_.shape(), who) || field_.find(who, threat::two_fours) != no_cell);
  }
  [[nodiscard]] bool in_danger(mark me) const { return has_two_fours(opponent(me)); }

  /// In danger, only a four or a mark where the opponent would make one can help.
  void list_moves(mark me, bool danger, int favourite) {
    meter_.work(field_.nearby_count());
    for (int i = field_.nearby_count() - 1; i >= 0; --i) {
      const int at = field_.nearby(i);
      const auto is_four = [&](mark who) { return field_.threat_at(who, at) >= threat::four; };
      if (!field_.is_free(at) || (danger && !is_four(mark::x) && !is_four(mark::o))) continue;
      if (!field_.can_play(me, at)) continue;
      moves_.push({at, at == favourite ? 1 << 20 : field_.promise(me, at)});
    }
  }

  /// Keeps the best move first. A search that the meter cut short changes nothing.
  int search_root(int depth) {
    int alpha = -win;
    for (int i = 0; i < moves_.size(); ++i) {
      const int score = try_move(mover_, moves_[i].at, alpha, win, depth - ply_depth,
                                 reduction(i, depth) / 2, 0, i == 0);
      if (meter_.spent()) break;
      if (score <= alpha) continue;
      alpha = score;
      for (int j = i; j > 0; --j) std::swap(moves_[j], moves_[j - 1]);
    }
    return alpha;
  }

  static int reduction(int rank, int depth) noexcept {
    return depth < 2 * ply_depth ? 0 : bits_for(rank + 1) * bits_for(depth / ply_depth + 2);
  }

  /// All but the first move must beat a narrow window, at reduced depth, to earn a full search.
  int try_move(mark me, int at, int alpha, int beta, int depth, int reduce, int ply, bool first) {
    const int listed = field_.play(me, at);
    const auto reply = [&](int high, int how_deep) {
      return -search(opponent(me), -high, -alpha, how_deep, ply + 1);
    };
    int score = first ? alpha + 1 : reply(alpha + 1, depth - reduce);
    if (score > alpha && !first && reduce > 0) score = reply(alpha + 1, depth);
    if (first || (score > alpha && score < beta)) score = reply(beta, depth);
    field_.undo(me, at, listed);
    return score;
  }

  int search(mark me, int alpha, int beta, int depth, int ply) {
    if (!meter_.visit() || field_.free_count() == 0) return 0;
    if (field_.find(me, threat::five) != no_cell) return win - ply - 1;
    if (fours_force() && field_.count(opponent(me), threat::five) > 1) {
      return two_fives_win() ? ply + 2 - win : best_block(me, alpha, beta, depth, ply);
    }
    const int block = field_.find(opponent(me), threat::five);
    if (block == no_cell && has_two_fours(me)) return win - ply - 3;
    if (alpha >= win - ply - 3) return alpha;
    if (ply >= most_plies) return 0;
    if (block != no_cell && !field_.can_play(me, block)) return ply + 2 - win;
    if (block != no_cell) return try_move(me, block, alpha, beta, depth, 0, ply, true);

    const bool danger = in_danger(me);
    const int guess = greatest(least(field_.worth(me), decided / 2), -decided / 2);
    if (depth <= 0) {
      if ((guess >= beta && !danger) || !fours_force()) return guess;
      if (const int plies = win_by_fours(me, no_cell, most_fours)) return win - ply - plies;
      if (!danger || depth <= -danger_overtime) return guess;
    } else if (!danger && beta == alpha + 1 && beta > -decided &&
               guess - margin_per_depth * depth >= beta) {
      return guess;
    }
    return recall_or_search(me, alpha, beta, depth, ply);
  }

  /// The best score of the moves that take a cell on which the opponent would win.
  int best_block(mark me, int alpha, int beta, int depth, int ply) {
    int best = ply + 2 - win;
    for (int i = 0; i < field_.nearby_count() && ply < most_plies; ++i) {
      const int at = field_.nearby(i);
      if (!field_.is_free(at) || field_.threat_at(opponent(me), at) != threat::five) continue;
      best = greatest(best, try_move(me, at, greatest(alpha, best), beta, depth, 0, ply, true));
      if (best >= beta) break;
    }
    return best;
  }

  int recall_or_search(mark me, int alpha, int beta, int depth, int ply) {
    const std::optional<table_entry> entry = table_.find(field_.key());
    if (!entry) return search_moves(me, alpha, beta, depth, ply, no_cell);
    const int score = from_node(entry->score, -ply);
    const bool deep = entry->depth >= depth || score > decided || score < -decided;
    const int needed = score >= beta ? at_least : score <= alpha ? at_most : 0;
    if (deep && (entry->bound & needed) != 0) return score;
    return search_moves(me, alpha, beta, depth, ply, entry->favourite + no_cell);
  }

  int search_moves(mark me, int alpha, int beta, int depth, int ply, int favourite) {
    const bool danger = in_danger(me);
    const int first = moves_.size();
    list_moves(me, danger, favourite);
    const int count = moves_.size() - first;
    const int width = 6 + greatest(depth, 0);
    int best = count > 0 ? -win : danger ? ply + 4 - win : 0;
    for (int rank = 0; rank < count && best < beta && !meter_.spent(); ++rank) {
      if (rank >= (best > -decided ? width : 40) && !danger) break;
      const int at = bring_best(moves_, first + rank, meter_);
      const bool defends = danger && field_.threat_at(opponent(me), at) >= threat::four;
      const bool only_delays = danger && !defends && field_.threat_at(me, at) == threat::four;
      if (only_delays && best > -decided && depth < 2 * ply_depth) continue;
      const int score = try_move(me, at, greatest(alpha, best), beta,
                                 depth - (defends ? defence_depth : ply_depth),
                                 defends ? 0 : reduction(rank, depth), ply, rank == 0);
      if (score > greatest(best, alpha)) favourite = at;
      best = greatest(best, score);
    }
    moves_.truncate(first);
    table_.store(field_.key(),
                 {.score = static_cast<std::int16_t>(from_node(best, ply)),
                  .depth = static_cast<std::int16_t>(depth),
                  .favourite = static_cast<std::uint16_t>(favourite - no_cell),
                  .bound = static_cast<std::uint8_t>((best > alpha ? at_least : 0) |
                                                     (best < beta ? at_most : 0)),
                  .worth = static_cast<std::uint8_t>(1 + greatest(depth, 0) / ply_depth)});
    return best;
  }

  /// The table counts the moves to a win from its own position, and the search from the root.
  static int from_node(int score, int ply) noexcept {
    return score > decided ? score + ply : score < -decided ? score - ply : score;
  }

  /// The plies to a win by at most `fours` fours, each in line with the `last`; 0 if none is found.
  int win_by_fours(mark me, int last, int fours) {
    const auto follow = [&](int at, threat weakest = threat::four_and_two) {
      const bool fits = at != no_cell && field_.is_free(at) && field_.threat_at(me, at) >= weakest;
      return fits ? follow_four(me, at, fours) : 0;
    };
    const auto count = [&](threat kind) { return field_.count(me, kind); };
    if (field_.count(opponent(me), threat::five) > 1) return 0;
    const int block = field_.find(opponent(me), threat::five);
    if (block != no_cell) return follow(block, threat::four);
    if (has_two_fours(me)) return 3;
    if (count(threat::four_and_three) + count(threat::four_and_two) == 0) return 0;
    int plies = follow(field_.find(me, threat::four_and_three));
    for (int i = 0; last == no_cell && plies == 0 && i < field_.nearby_count(); ++i) {
      plies = follow(field_.nearby(i));
    }
    for (const int step : field_.steps()) {
      for (int i = -field_.reach(); last != no_cell && plies == 0 && i <= field_.reach(); ++i) {
        plies = follow(last + i * step);
      }
    }
    return plies;
  }

  int follow_four(mark me, int at, int fours) {
    if (fours == 0 || !field_.can_play(me, at) || !meter_.visit()) return 0;
    const bool is_double = field_.threat_at(me, at) == threat::two_fours;
    const int listed = field_.play(me, at);
    const int fives = field_.count(me, threat::five);
    const int block = fives == 1 ? field_.find(me, threat::five) : no_cell;
    const bool can_be_stopped = fives == 0 || (fives > 1 && !is_double && !two_fives_win());
    int plies = can_be_stopped ? 0 : 3;
    if (block != no_cell && field_.can_play(opponent(me), block)) {
      const int listed_again = field_.play(opponent(me), block);
      plies = win_by_fours(me, at, fours - 1);
      plies += plies > 0 ? 2 : 0;
      field_.undo(opponent(me), block, listed_again);
    }
    field_.undo(me, at, listed);
    return plies;
  }

  field& field_;
  meter& meter_;
  table<table_entry> table_;
  move_list moves_;
  mark mover_;
};

}  // namespace ttt::detail
