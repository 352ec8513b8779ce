// Alpha-beta with a null window, over exact scores: does the player to move meet this goal?
//
// They do if some move leaves the opponent short of the opposing goal. A high goal asks for a quick
// win, so it bounds the depth too. The stack is explicit, so no game is too long for it.
//
// It knows no rule. A `Position` has its own type of `move`, with `move_to` and `index_of` to
// convert from and to a cell's index. It has `play`, `undo`, `key` and `free_count`, and `reward`,
// which notes a move that met its goal, to order later ones. Its `survey(goal, moves, table)` gives
// bounds on the score. Unless they settle the goal, it also lists every move that may beat the
// lower bound. None of those ends the game.
#pragma once

#include <climits>
#include <cstdint>
#include <optional>

#include "../../board.hpp"
#include "move_list.hpp"
#include "score_table.hpp"
#include "team.hpp"

namespace ttt::detail {

/// One search from the current position, which is its *root*.
struct goal_query {
  int goal;
  std::uint64_t last_node;          ///< It gives up once the meter has counted more nodes.
  bool wants_hardest_move = false;  ///< If the goal is missed: the move that took most to refute.
};

struct goal_result {
  bool is_met;
  int move;  ///< A legal move, which meets the goal if any does.
};

template <class Position>
class alpha_beta {
 public:
  TTT_DETAIL_NOINLINE alpha_beta(const board<>& position, mark mover, meter& budget,
                                 const table_space& space)
      : position_(position, mover, budget),
        meter_(budget),
        table_(budget, space),
        team_(space.sharers),
        frames_(budget),
        moves_(budget) {}

  [[nodiscard]] int free_count() const noexcept { return position_.free_count(); }

  /// Moves the root, by a legal move that does not end the game. False if the meter is spent.
  TTT_DETAIL_NOINLINE bool play(int at) noexcept {
    if (meter_.spent() || !moves_.push(position_.move_to(at))) return false;
    position_.play(moves_.back());
    return true;
  }
  TTT_DETAIL_NOINLINE void undo() noexcept {
    position_.undo(moves_.back());
    moves_.pop();
  }

  /// Empty if the nodes or the meter run out first.
  TTT_DETAIL_NOINLINE std::optional<goal_result> search(const goal_query& query) {
    if (meter_.spent()) return std::nullopt;
    query_ = query;
    plan_pause();
    for (int goal = query.goal;; goal = step_on()) {
      std::optional<int> score = enter(goal);
      while (score && frames_.size() > 0) score = back_up(*score);
      if (meter_.spent()) break;
      if (score) return goal_result{*score >= query.goal, position_.index_of(root_move_)};
      if (meter_.nodes() > query.last_node) break;
    }
    if (frames_.size() > 0) abandon_from(0);
    return std::nullopt;
  }

 private:
  using move = typename Position::move;

  /// A position whose moves are being tried.
  struct frame {
    int goal;
    int best;   ///< Once it meets the goal it is a lower bound. If it never does, an upper one.
    int first;  ///< Its moves are `moves_` from here on; those before `next` have been tried.
    int next;
    score_bounds known;  ///< Before any move was tried.
    std::uint64_t key;
    std::uint64_t nodes_before;
  };

  /// Stands for a score once the meter is spent. Nothing is stored or concluded from it.
  static constexpr int void_score = 0;

  // The search

  /// Comes to a position. It gives a score if that settles the goal at once, and otherwise pushes a
  /// frame.
  TTT_DETAIL_INLINE std::optional<int> enter(int goal) {
    const bool is_root = frames_.size() == 0;  // It needs a move, which the table does not keep.
    const std::uint64_t key = position_.key();
    const score_bounds stored = table_.find(key, position_.free_count());
    if (!meter_.visit()) return void_score;
    if (!is_root && stored.settle(goal)) return stored.settling(goal);

    const int first = moves_.size();
    const survey_result seen = position_.survey(goal, moves_, table_);
    const score_bounds known{greatest(stored.lower, seen.score.lower),
                             least(stored.upper, seen.score.upper)};
    const score_bounds usable = is_root ? begin_root(seen, stored, first) : seen.score;
    if (usable.settle(goal)) {
      moves_.truncate(first);
      return usable.settling(goal);
    }
    if (frames_.push({goal, seen.score.lower, first, first, known, key, meter_.nodes()})) {
      return std::nullopt;
    }
    moves_.truncate(first);
    return void_score;
  }

  /// Goes to the position to enter next, and returns its goal. As a rule, that is by the top
  /// frame's most promising move.
  TTT_DETAIL_INLINE int step_on() {
    if (meter_.nodes() >= next_pause_) {
      if (const std::optional<int> goal = catch_up_with_team()) return *goal;
    }
    frame& top = frames_.back();
    do {
      bring_best(moves_, top.next, meter_);
      position_.play(moves_[top.next]);
    } while (has_company_ && puts_off_move(top));
    ++top.next;
    return opposing(top.goal);
  }

  /// Takes back the top frame's last move, after which the opponent had this score. If that
  /// finishes the frame, it leaves it and gives its score.
  std::optional<int> back_up(int score) noexcept {
    frame& top = frames_.back();
    const move& last = moves_[top.next - 1];
    top.best = greatest(top.best, -score);
    if (frames_.size() == 1) weigh_root_move(last, top.best >= top.goal);
    position_.undo(last);
    const bool is_finished = top.best >= top.goal || top.next == moves_.size();
    if (!is_finished || meter_.spent()) return std::nullopt;
    return leave();
  }

  /// Stores the result of the top frame, pops it, and returns its score.
  int leave() noexcept {
    const frame& top = frames_.back();
    score_bounds known = top.known;
    const bool is_met = top.best >= top.goal;
    if (is_met) {
      known.lower = top.best;
      position_.reward(moves_[top.next - 1]);
    } else {
      known.upper = least(known.upper, top.best);
    }
    table_.store(top.key, position_.free_count(), known, meter_.nodes() - top.nodes_before);
    pop_frame();
    return is_met ? known.lower : known.upper;
  }

  void pop_frame() noexcept {
    const frame& top = frames_.back();
    if (frames_.size() == claimed_frames_) {
      team_.release(task_of(top.key, top.goal));
      --claimed_frames_;
    }
    moves_.truncate(top.first);
    frames_.pop();
  }

  /// Goes back to the position of the frame at this depth, and drops it and all that are above it.
  /// The top frame must have no move on the board.
  TTT_DETAIL_NOINLINE void abandon_from(int depth) noexcept {
    for (pop_frame(); frames_.size() > depth; pop_frame()) {
      position_.undo(moves_[frames_.back().next - 1]);
    }
  }

  // The root's move

  /// Returns the bounds that may settle the root with no search: those that come with a move that
  /// is good enough. The root's moves are listed from `first` on.
  TTT_DETAIL_NOINLINE score_bounds begin_root(const survey_result& seen, score_bounds stored,
                                              int first) noexcept {
    root_move_ = seen.move;
    hardest_nodes_ = 0;
    nodes_before_root_move_ = meter_.nodes();
    if (stored.lower >= query_.goal) put_known_success_first(first);
    if (query_.wants_hardest_move) return seen.score;
    return {seen.score.lower, least(seen.score.upper, stored.upper)};
  }

  /// The table says that the root meets its goal, so it most likely knows by which move.
  void put_known_success_first(int first) noexcept {
    for (int i = first; i < moves_.size() && meter_.work(steps_per_probe); ++i) {
      position_.play(moves_[i]);
      const score_bounds theirs = table_.find(position_.key(), position_.free_count());
      position_.undo(moves_[i]);
      if (-theirs.upper >= query_.goal) moves_[i].promise = INT_MAX;
    }
  }

  /// For a move that has just been searched, and is still on the board. Of those that are equally
  /// hard to refute the first stays, and a position lists a block first.
  TTT_DETAIL_NOINLINE void weigh_root_move(const move& last, bool meets_goal) noexcept {
    const std::uint64_t nodes_earlier = bit(table_.entry_for(position_.key()).log_nodes());
    const std::uint64_t nodes = greatest(meter_.nodes() - nodes_before_root_move_, nodes_earlier);
    if (meets_goal || (query_.wants_hardest_move && nodes > hardest_nodes_)) root_move_ = last.at;
    hardest_nodes_ = greatest(hardest_nodes_, nodes);
    nodes_before_root_move_ = meter_.nodes();
  }

  // Working with other threads, as team.hpp describes. The search pauses now and then to claim its
  // frames, so it never claims the many that last only a moment.

  /// A pause reads the table once for each frame. This many nodes make that cheap.
  static constexpr std::uint64_t nodes_between_pauses = 256;
  static constexpr int steps_per_probe = 20;

  static std::uint64_t task_of(std::uint64_t key, int goal) noexcept {
    return key + static_cast<std::uint64_t>(goal);
  }

  void plan_pause() noexcept {
    has_company_ = team_.has_company();
    next_pause_ = team_.exists() ? meter_.nodes() + nodes_between_pauses : UINT64_MAX;
  }

  /// Claims the frames. If another thread has settled one meanwhile, it goes back to that position
  /// and returns its goal: entering it again will find the result.
  TTT_DETAIL_NOINLINE std::optional<int> catch_up_with_team() noexcept {
    const bool had_company = has_company_;  // A thread that has just left may have settled a frame.
    plan_pause();
    if (!had_company) return std::nullopt;
    const int free_at_root = position_.free_count() + frames_.size() - 1;
    for (int depth = 0; depth < frames_.size() && meter_.work(steps_per_probe); ++depth) {
      const frame each = frames_[depth];
      const bool is_settled = table_.find(each.key, free_at_root - depth).settle(each.goal);
      // The root may have been settled from the start, and be searched only for its move.
      if (is_settled && !each.known.settle(each.goal)) {
        abandon_from(depth);
        return each.goal;
      }
      team_.claim(task_of(each.key, each.goal));
      claimed_frames_ = greatest(claimed_frames_, depth + 1);
    }
    return std::nullopt;
  }

  /// Takes back the move that was just played, if another thread has claimed where it leads.
  bool puts_off_move(const frame& top) noexcept {
    move& chosen = moves_[top.next];
    if (top.next == top.first || chosen.promise == put_off_promise) return false;
    if (!team_.is_claimed(task_of(position_.key(), opposing(top.goal)))) return false;
    position_.undo(chosen);
    chosen.promise = put_off_promise;
    return true;
  }

  Position position_;
  meter& meter_;
  score_table table_;
  team team_;
  metered_array<frame> frames_;
  metered_array<move> moves_;  ///< Those that led to the root, and then each frame's.
  goal_query query_{};

  int root_move_ = no_cell;  ///< As the position numbers its cells.
  std::uint64_t hardest_nodes_ = 0;
  std::uint64_t nodes_before_root_move_ = 0;

  bool has_company_ = false;
  int claimed_frames_ = 0;  ///< From the root up.
  std::uint64_t next_pause_ = 0;
};

}  // namespace ttt::detail
