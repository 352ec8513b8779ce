// The search that is right under every rule: alpha-beta with a null window, over exact scores.
//
// Each question becomes "does the player to move score at least this goal?", which holds if some
// move leaves the opponent short of 1 - goal. A high goal asks for a quick win, so it bounds the
// depth too. The stack is explicit, so no game is too long for it.
//
// It knows no rule. A `Position` has `play`, `undo`, `key`, and `survey(goal, moves)`, which gives
// bounds on the score. Unless they settle the goal, it also lists every move that may beat the
// lower bound. None of those ends the game.
#pragma once

#include <cstdint>
#include <optional>

#include "../../board.hpp"
#include "move_list.hpp"
#include "question.hpp"
#include "score_table.hpp"

namespace ttt::detail {

template <class Position>
class exact_search {
 public:
  static constexpr auto is_sound_for = Position::is_sound_for;

  exact_search(const board<>& position, mark mover, meter& budget, const table_space& space = {})
      : position_(position, mover, budget),
        mover_(mover),
        meter_(budget),
        table_(budget, space),
        frames_(budget),
        moves_(budget) {}

  bool play(int at) noexcept {
    if (meter_.spent() || !moves_.push(position_.move_to(at))) return false;
    position_.play(moves_.back());
    mover_ = opponent(mover_);
    return true;
  }
  void undo() noexcept {
    position_.undo(moves_.back());
    moves_.pop();
    mover_ = opponent(mover_);
  }

  /// A round first looks for a quick win, which a plunge to the end of the game could miss. A
  /// favourite must not end the game.
  answer ask(const question& asked) {
    const int plies = least(asked.plies, position_.free_count());
    const std::uint64_t effort = std::uint64_t{256} << least(2 * asked.round, 50);
    const bool to_the_end = plies == position_.free_count();
    last_node_ = meter_.nodes() + effort / Position::plunge_share;
    for (int horizon = asked.attacker == mover_ ? 1 : 2; to_the_end && horizon < plies;
         horizon += 2 + horizon / 8 * 2) {
      const answer found = ask_within(horizon, asked.attacker, no_cell);
      if (found.value == verdict::fails) continue;
      if (found.value == verdict::wins || plies > deepest_plunge) return found;
      break;
    }
    last_node_ = meter_.nodes() + effort;
    return ask_within(plies, asked.attacker, asked.favourite);
  }

 private:
  using move = typename Position::move;

  /// Any deeper, its lists of moves would fill the memory.
  static constexpr int deepest_plunge = 256;

  /// A position whose moves are being tried.
  struct frame {
    int goal;
    int best;   ///< Once it meets the goal it is a lower bound. If it never does, an upper one.
    int first;  ///< Its moves are `moves_` from here on; those before `next` have been tried.
    int next;
    score_bounds known;
    std::uint64_t key;
    std::uint64_t nodes_before;
  };

  answer ask_within(int plies, mark attacker, int favourite) {
    const int winning_score = position_.free_count() + 1 - plies;
    const bool attacking = attacker == mover_;
    const int goal = attacking ? winning_score : 1 - winning_score;
    std::optional<bool> met;
    if (favourite != no_cell && play(favourite)) {
      met = !meets(1 - goal).value_or(true);
      best_move_ = moves_.back().at;
      undo();
    }
    if (!met.value_or(false)) met = meets(goal);
    if (!met) return {};
    return {*met == attacking ? verdict::wins : verdict::fails, position_.index_of(best_move_)};
  }

  /// Empty if the round's effort runs out first.
  std::optional<bool> meets(int goal) {
    if (meter_.spent()) return std::nullopt;
    const int listed = moves_.size();
    int score = 0;
    bool settled = enter(goal, score);
    while (frames_.size() > 0) {
      frame& top = frames_.back();
      if (settled) {
        position_.undo(moves_[top.next - 1]);
        top.best = greatest(top.best, -score);
        if (frames_.size() == 1 && top.best >= goal) best_move_ = moves_[top.next - 1].at;
      }
      const bool finished = top.best >= top.goal || top.next == moves_.size();
      if (meter_.spent() || (!finished && meter_.nodes() > last_node_)) {
        abandon(listed);
        return std::nullopt;
      }
      settled = finished ? leave(score) : try_next(top, score);
    }
    if (meter_.spent()) return std::nullopt;
    return score >= goal;
  }

  TTT_DETAIL_INLINE bool try_next(frame& top, int& score) {
    bring_best(moves_, top.next, meter_);
    position_.play(moves_[top.next++]);
    return enter(1 - top.goal, score);
  }

  /// True, with a score, if the goal is settled at once. Otherwise the position gets a frame.
  TTT_DETAIL_INLINE bool enter(int goal, int& score) {
    const auto settles = [&](score_bounds known) {
      score = known.lower >= goal ? known.lower : known.upper;
      return known.lower >= goal || known.upper < goal;
    };
    const bool is_root = frames_.size() == 0;  // It needs a move, which the table does not keep.
    const int free = position_.free_count();
    const std::uint64_t key = position_.key();
    score_bounds known = table_.find(key, free);
    if (!meter_.visit() || (!is_root && settles(known))) return true;

    const int first = moves_.size();
    const survey_result seen = position_.survey(goal, moves_, table_);
    if (is_root) best_move_ = seen.move;
    known = {greatest(known.lower, seen.score.lower), least(known.upper, seen.score.upper)};
    if (!settles({seen.score.lower, known.upper}) &&
        frames_.push({goal, seen.score.lower, first, first, known, key, meter_.nodes()})) {
      return false;
    }
    moves_.truncate(first);
    return true;
  }

  TTT_DETAIL_INLINE bool leave(int& score) noexcept {
    frame& top = frames_.back();
    score = top.best >= top.goal ? top.best : least(top.best, top.known.upper);
    (score >= top.goal ? top.known.lower : top.known.upper) = score;
    table_.store(top.key, position_.free_count(), top.known, meter_.nodes() - top.nodes_before);
    if (score >= top.goal && top.next > top.first) position_.reward(moves_[top.next - 1]);
    moves_.truncate(top.first);
    frames_.pop();
    return true;
  }

  void abandon(int listed) noexcept {
    for (frames_.pop(); frames_.size() > 0; frames_.pop()) {
      position_.undo(moves_[frames_.back().next - 1]);
    }
    moves_.truncate(listed);
  }

  Position position_;
  mark mover_;
  meter& meter_;
  score_table table_;
  metered_array<frame> frames_;
  metered_array<move> moves_;  ///< Those that were played from outside, and then each frame's.
  std::uint64_t last_node_ = 0;
  int best_move_ = no_cell;  ///< The root's, as the position numbers its cells.
};

}  // namespace ttt::detail
