// The player's search, at its root: iterative deepening, with an aspiration window. It keeps the
// root's moves in order, and has tree_search.hpp score each of them again, one ply deeper each
// time.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "../base/sampling.hpp"
#include "../search/move_list.hpp"
#include "field.hpp"
#include "lookahead_tuning.hpp"
#include "move_lister.hpp"
#include "scores.hpp"
#include "tree_search.hpp"

namespace ttt::detail {

class lookahead {
 public:
  struct root_move {
    int at;
    /// Empty until it is searched. After the first `wanted` moves, it is only an upper bound.
    std::optional<int> score;
  };

  lookahead(field& position, mark mover, meter& budget) noexcept
      : field_(position),
        meter_(budget),
        lister_(position, budget),
        tree_(position, lister_, budget),
        mover_(mover) {}

  /// The best move found within `plies` and the meter; `no_cell` if it has none to try. It finds
  /// the scores of the `wanted` best.
  int think(int plies, split_mix& rng, int wanted = 1) {
    // The medium level, which sees only a move and its reply, keeps the field's simpler worth.
    if (field_.shape().gravity && plies > lookahead_tuning::first_plies) tree_.weigh_by_columns();
    const bool only_defences = wanted == 1 && field_.can_make_two_fours(opponent(mover_));
    list_root_moves(only_defences, lookahead_tuning::most_root_moves, rng);
    if (root_count_ == 0) return no_cell;
    wanted = least(wanted, root_count_);

    // Reductions make paths shorter than the iteration, so it deepens to twice the free cells.
    const int plies_to_fill = 2 * (field_.free_count() + 1);
    const int last_iteration = least(plies, plies_to_fill);
    for (int iteration = lookahead_tuning::first_plies; iteration <= last_iteration; ++iteration) {
      search_root(iteration * lookahead_tuning::one_ply, wanted);
      if (meter_.spent() || all_end_by(iteration + lookahead_tuning::plies_past_iteration, wanted))
        break;
    }
    return root_[0].at;
  }

  /// Any of the few moves that promise most, with no search; `no_cell` if none is near a mark.
  int plausible_move(split_mix& rng) {
    list_root_moves(false, lookahead_tuning::plausible_moves, rng);
    return root_count_ == 0 ? no_cell : root_[to_size(random_below(rng, root_count_))].at;
  }

  /// After `think`: the moves that were wanted, best first, and then the others.
  [[nodiscard]] std::span<const root_move> root_moves() const noexcept {
    return {root_.data(), to_size(root_count_)};
  }

  /// After `think`: the play that it expects after a root move, which is its principal variation.
  std::vector<cell> expected_replies(int at) {
    std::vector<cell> replies;
    follow_expected(mover_, at, replies);
    return replies;
  }

 private:
  /// Keeps at most so many, the most promising first.
  void list_root_moves(bool only_defences, int most, split_mix& rng) {
    if (meter_.spent()) return;
    move_list moves(meter_);
    lister_.list({mover_, only_defences, 0}, moves);
    constexpr int sides = lookahead_tuning::tie_break_sides;
    for (listed_move& each : moves) each.promise = sides * each.promise + random_below(rng, sides);
    root_count_ = least(moves.size(), most);
    for (int i = 0; i < root_count_; ++i)
      root_[to_size(i)] = {bring_best(moves, i, meter_), std::nullopt};
  }

  /// One iteration of deepening. A move whose search the meter cut short changes nothing.
  void search_root(int depth, int wanted) {
    for (int rank = 0; rank < root_count_ && !meter_.spent(); ++rank) {
      const int score = score_of(rank, depth, wanted);
      if (meter_.spent()) return;
      root_[to_size(rank)].score = score;
      if (rank >= wanted && score <= score_to_beat(wanted)) continue;
      for (std::size_t i = to_size(rank); i > 0 && score > *root_[i - 1].score; --i) {
        std::swap(root_[i], root_[i - 1]);
      }
    }
  }

  /// That of the last move that is wanted.
  [[nodiscard]] int score_to_beat(int wanted) const noexcept {
    return *root_[to_size(wanted - 1)].score;
  }

  /// It is exact only if the move is one of the `wanted` best so far, or beats one.
  int score_of(int rank, int depth, int wanted) {
    const root_move& move = root_[to_size(rank)];
    if (field_.makes_five(mover_, move.at)) return scores::win_on(1);
    if (rank < wanted) return exact_score(move, depth);
    const tree_search::node root{mover_, score_to_beat(wanted), scores::infinite, depth, 0};
    const int reduction = lookahead_tuning::root_reduction(rank, depth);
    return tree_.try_move(root, move.at, {lookahead_tuning::one_ply, reduction, false});
  }

  /// A search is quicker with alpha and beta close together. So it starts with them on either side
  /// of the move's last score, and moves one further out each time that the score is not between.
  int exact_score(const root_move& move, int depth) {
    tree_search::node root{mover_, -scores::infinite, scores::infinite, depth, 0};
    int margin = lookahead_tuning::first_margin;
    if (depth >= lookahead_tuning::steady_depth && !scores::is_decided(*move.score)) {
      root.alpha = *move.score - margin;
      root.beta = *move.score + margin;
    }
    while (true) {
      const int score = tree_.try_move(root, move.at, {.cost = lookahead_tuning::one_ply});
      if (meter_.spent() || (score > root.alpha && score < root.beta)) return score;
      margin = least(margin * lookahead_tuning::margin_growth, scores::infinite);
      if (score <= root.alpha) {
        root.alpha = greatest(score - margin, -scores::infinite);
      } else {
        root.beta = least(score + margin, scores::infinite);
      }
    }
  }

  /// Whether each of the first so many moves is seen to end the game by this ply.
  [[nodiscard]] bool all_end_by(int ply, int count) const noexcept {
    bool all_end = true;
    for (const root_move& each : root_moves().first(to_size(count))) {
      all_end = all_end && scores::last_ply(*each.score) <= ply;
    }
    return all_end;
  }

  /// Adds the play after a move: forced moves, and otherwise those that the table remembers.
  void follow_expected(mark who, int at, std::vector<cell>& replies) {
    if (field_.makes_five(who, at) || replies.size() >= to_size(scores::most_plies)) return;
    const field::checkpoint before = field_.play(who, at);
    const int reply = expected_move(opponent(who));
    if (reply != no_cell) {
      replies.push_back(field_.cell_of(reply));
      follow_expected(opponent(who), reply, replies);
    }
    field_.undo(who, at, before);
  }

  [[nodiscard]] int expected_move(mark who) const {
    for (const mark owner : {who, opponent(who)}) {
      const int five = field_.find(owner, combination::five);
      if (five != no_cell) return five;
    }
    if (field_.can_make_two_fours(who)) return field_.find(who, combination::two_fours);
    return tree_.remembered_move();
  }

  field& field_;
  meter& meter_;
  move_lister lister_;
  tree_search tree_;
  mark mover_;
  /// The best so far comes first.
  std::array<root_move, lookahead_tuning::most_root_moves> root_{};
  int root_count_ = 0;
};

}  // namespace ttt::detail
