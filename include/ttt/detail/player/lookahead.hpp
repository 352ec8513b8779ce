// The player's search: alpha-beta over the field, with principal variation search, a transposition
// table and iterative deepening.
//
// It guesses, and proves nothing. Forced replies cost no depth and answers to an open three cost
// little, so it follows forcing play far; unlikely moves are searched less deeply, or not at all.
// The numbers are in lookahead_tuning.hpp.
//
// A player is in *danger* if the opponent could make two fours next, as from an open three.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "../base/sampling.hpp"
#include "../search/move_list.hpp"
#include "../search/table.hpp"
#include "field.hpp"
#include "four_chaser.hpp"
#include "gravity_score.hpp"
#include "lookahead_tuning.hpp"
#include "move_lister.hpp"
#include "scores.hpp"

namespace ttt::detail {

class lookahead {
 public:
  struct root_move {
    int at;
    /// Empty until it is searched. Past the moves that are wanted, the true score may be lower.
    std::optional<int> score;
  };

  lookahead(field& position, mark mover, meter& budget) noexcept
      : field_(position),
        meter_(budget),
        table_(budget),
        lister_(position, budget),
        moves_(budget),
        mover_(mover) {}

  /// The best move found within `plies` and the meter; `no_cell` if none is near a mark. It finds
  /// the scores of the `wanted` best.
  int think(int plies, split_mix& rng, int wanted = 1) {
    // A search of only a move and its reply is the medium level's, which knows no zugzwang.
    reads_columns_ = field_.shape().gravity && plies > lookahead_tuning::first_plies;
    const bool only_defences = wanted == 1 && is_in_danger(mover_);
    list_root_moves(only_defences, lookahead_tuning::most_root_moves, rng);
    if (root_count_ == 0) return no_cell;
    wanted = least(wanted, root_count_);

    // Reductions shorten a path, so twice the remaining moves are allowed to reach a full board.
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
  /// One position of the search, and what is asked of it. Only a score between `alpha` and `beta`
  /// need be exact.
  struct node {
    mark mover;
    int alpha;
    int beta;
    int depth;
    int ply;  ///< How many moves have been played since the root.
  };

  /// How one move is to be searched.
  struct trial {
    int cost = 0;  ///< In depth.
    int reduction = 0;
    bool is_expected_best = true;
  };
  static constexpr trial forced_move() noexcept { return {}; }

  /// What is seen in a position before its moves are searched.
  struct first_look {
    int worth;  ///< As a score.
    bool in_danger;
  };

  /// More than any move has by its patterns.
  static constexpr int promise_of_remembered_move = 1 << 20;

  [[nodiscard]] bool is_in_danger(mark who) const {
    return field_.can_make_two_fours(opponent(who));
  }

  [[nodiscard]] bool makes_four(mark who, int at) const noexcept {
    return has_four(field_.combination_at(who, at));
  }
  [[nodiscard]] bool makes_five(mark who, int at) const noexcept {
    return field_.combination_at(who, at) == combination::five;
  }

  // The root

  /// Keeps at most so many, the most promising first.
  void list_root_moves(bool in_danger, int most, split_mix& rng) {
    if (meter_.spent()) return;
    lister_.list(mover_, in_danger, 0, moves_);
    constexpr int sides = lookahead_tuning::tie_break_sides;
    for (listed_move& each : moves_) each.promise = sides * each.promise + random_below(rng, sides);
    root_count_ = least(moves_.size(), most);
    for (int i = 0; i < root_count_; ++i)
      root_[to_size(i)] = {bring_best(moves_, i, meter_), std::nullopt};
    moves_.truncate(0);
  }

  /// One iteration of deepening. A move need only be scored exactly if it beats the last of those
  /// that are wanted. One whose search the meter cut short changes nothing.
  void search_root(int depth, int wanted) {
    for (int rank = 0; rank < root_count_ && !meter_.spent(); ++rank) {
      const bool is_wanted = rank < wanted;
      const int to_beat = is_wanted ? -scores::infinite : *root_[to_size(wanted - 1)].score;
      const node root{mover_, to_beat, scores::infinite, depth, 0};
      const trial how{lookahead_tuning::one_ply, lookahead_tuning::root_reduction(rank, depth),
                      is_wanted};
      const int at = root_[to_size(rank)].at;
      const int score = makes_five(mover_, at) ? scores::win_on(1) : try_move(root, at, how);
      if (meter_.spent()) return;
      root_[to_size(rank)].score = score;
      if (score <= to_beat) continue;
      for (std::size_t i = to_size(rank); i > 0 && score > *root_[i - 1].score; --i) {
        std::swap(root_[i], root_[i - 1]);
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
    if (makes_five(who, at) || replies.size() >= to_size(scores::most_plies)) return;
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
    const std::optional<scores::entry> earlier = table_.find(field_.key());
    return earlier ? scores::unpacked_move(earlier->best_move) : no_cell;
  }

  // Any other position

  int search(const node& here) {
    if (!meter_.visit() || field_.free_count() == 0) return scores::draw;

    // 1. Fours settle the game, or leave no choice.
    if (const std::optional<int> forced = score_if_forced(here)) return *forced;

    // 2. The position's worth may do for its score.
    const first_look seen{weigh(here.mover), is_in_danger(here.mover)};
    if (const std::optional<int> weighed = score_if_quiet(here, seen)) return *weighed;

    // 3. An earlier search of it may have the answer, or at least a good move.
    const std::optional<scores::entry> earlier = table_.find(field_.key());
    if (earlier && settles(*earlier, here)) return scores::sooner(earlier->score, -here.ply);

    // 4. Its moves must be searched.
    return search_moves(here, seen, earlier ? scores::unpacked_move(earlier->best_move) : no_cell);
  }

  std::optional<int> score_if_forced(const node& here) {
    const mark other = opponent(here.mover);
    if (field_.find(here.mover, combination::five) != no_cell) return scores::win_on(here.ply + 1);

    const int loss_by_five = scores::loss_on(here.ply + 2);
    if (field_.fours_force() && field_.count(other, combination::five) > 1) {
      return field_.two_fives_win() ? loss_by_five : search_blocks(here);
    }

    const int block = field_.find(other, combination::five);
    const int win_by_two_fours = scores::win_on(here.ply + 3);
    if (block == no_cell && field_.can_make_two_fours(here.mover)) return win_by_two_fours;
    if (here.alpha >= win_by_two_fours) return here.alpha;  // No win that is left is sooner.
    if (here.ply >= scores::most_plies) return scores::draw;

    if (block == no_cell) return std::nullopt;
    return field_.can_play(here.mover, block) ? try_move(here, block, forced_move()) : loss_by_five;
  }

  /// The best score of the moves that take a cell on which the opponent would win.
  int search_blocks(node here) {
    int best = scores::loss_on(here.ply + 2);
    if (here.ply >= scores::most_plies) return best;
    for (int i = 0; i < field_.nearby_count(); ++i) {
      const int at = field_.nearby(i);
      if (!field_.is_free(at) || !makes_five(opponent(here.mover), at)) continue;
      here.alpha = greatest(here.alpha, best);
      best = greatest(best, try_move(here, at, forced_move()));
      if (best >= here.beta) break;
    }
    return best;
  }

  int weigh(mark mover) noexcept {
    return reads_columns_ ? gravity::score_of(field_, mover, meter_)
                          : scores::of_worth(field_.worth(mover));
  }

  std::optional<int> score_if_quiet(const node& here, first_look seen) {
    const auto [worth, in_danger] = seen;
    if (here.depth > 0) {
      const bool wants_only_a_bound = here.beta == here.alpha + 1;
      const bool is_escaping_a_loss = here.beta <= -scores::decided;
      const bool is_far_ahead = worth - lookahead_tuning::safe_lead(here.depth) >= here.beta;
      if (wants_only_a_bound && !is_escaping_a_loss && is_far_ahead && !in_danger) return worth;
      return std::nullopt;
    }

    // The depth is used up, and only forcing play goes on.
    const bool is_good_enough = worth >= here.beta && !in_danger;
    if (is_good_enough || !field_.fours_force()) return worth;
    const int plies = four_chaser(field_, meter_, here.mover).plies_to_win();
    if (plies != four_chaser::no_win) return scores::win_on(here.ply + plies);
    if (in_danger && here.depth > -lookahead_tuning::danger_overtime) return std::nullopt;
    return worth;
  }

  /// Whether an entry shows that the score is not between alpha and beta.
  static bool settles(const scores::entry& earlier, const node& here) noexcept {
    const int score = scores::sooner(earlier.score, -here.ply);
    if (earlier.depth < here.depth && !scores::is_decided(score)) return false;
    if (score >= here.beta) return (earlier.bounds & scores::entry::at_least) != 0;
    return score <= here.alpha && (earlier.bounds & scores::entry::at_most) != 0;
  }

  /// `best_move` is the one to try first, or `no_cell`.
  int search_moves(const node& here, first_look seen, int best_move) {
    const int first = moves_.size();
    const int greatest_promise = lister_.list(here.mover, seen.in_danger, here.ply, moves_);
    const int count = moves_.size() - first;
    for (int i = first; i < moves_.size() && best_move != no_cell; ++i) {
      if (moves_[i].at == best_move) moves_[i].promise = promise_of_remembered_move;
    }
    // Four plies: any move, the two fours, a block of one, and the five.
    const int with_no_move = seen.in_danger ? scores::loss_on(here.ply + 4) : scores::draw;

    int best = count > 0 ? -scores::infinite : with_no_move;
    node narrowed = here;
    for (int rank = 0; rank < count && best < here.beta && !meter_.spent(); ++rank) {
      const int at = bring_best(moves_, first + rank, meter_);
      // Under gravity promise is rough, and fit only to put the moves in order.
      const int surprise =
          field_.shape().gravity ? 0 : greatest_promise - moves_[first + rank].promise;
      const int reduction = lookahead_tuning::reduction(rank, surprise, here.depth);
      const bool defends = seen.in_danger && makes_four(opponent(here.mover), at);
      const bool seeks_escape =
          best <= -scores::decided && rank < lookahead_tuning::width_when_losing;

      if (rank > 0 && !defends && !seeks_escape) {
        const int depth_left = here.depth - reduction;
        const bool is_too_unlikely = depth_left < lookahead_tuning::least_depth;
        if (is_too_unlikely && !seen.in_danger) break;  // So is every later move.
        if (is_too_unlikely || is_futile(narrowed, seen, at, depth_left)) continue;
      }

      const int cost = defends ? lookahead_tuning::defence_cost : cost_of(here.mover, at);
      const trial how{cost, least(reduction, greatest(here.depth - cost, 0)), rank == 0};
      const int score = try_move(narrowed, at, how);
      best = greatest(best, score);
      if (score > narrowed.alpha) {
        narrowed.alpha = score;
        best_move = at;
      }
    }
    moves_.truncate(first);
    remember(here, best, best_move);
    return best;
  }

  /// Whether a move makes a four or an open three, where those force an answer.
  [[nodiscard]] bool threatens(mark who, int at) const noexcept {
    return field_.fours_force() && field_.combination_at(who, at) >= combination::three;
  }

  [[nodiscard]] int cost_of(mark who, int at) const noexcept {
    return threatens(who, at) ? lookahead_tuning::threat_cost : lookahead_tuning::one_ply;
  }

  /// Whether the mover is too far behind for this move to reach alpha. Under gravity any move may
  /// turn the game.
  [[nodiscard]] bool is_futile(const node& here, first_look seen, int at,
                               int depth) const noexcept {
    if (field_.shape().gravity || threatens(here.mover, at)) return false;
    return seen.worth + lookahead_tuning::quiet_gain(depth) < here.alpha;
  }

  /// The score of a move. One that is not expected to be best must first beat alpha in cheaper
  /// searches, which ask no more than that: at reduced depth, and then at full depth.
  int try_move(const node& here, int at, trial how) {
    const int depth = here.depth - how.cost;
    const auto score_up_to = [&](int beta, int how_deep) {
      return -search({opponent(here.mover), -beta, -here.alpha, how_deep, here.ply + 1});
    };
    const field::checkpoint before = field_.play(here.mover, at);
    lister_.follow(here.ply, at);
    int score = 0;
    if (!how.is_expected_best) {
      score = score_up_to(here.alpha + 1, depth - how.reduction);
      if (score > here.alpha && how.reduction > 0) score = score_up_to(here.alpha + 1, depth);
    }
    const bool must_be_exact = how.is_expected_best || (score > here.alpha && score < here.beta);
    if (must_be_exact) score = score_up_to(here.beta, depth);
    field_.undo(here.mover, at, before);
    return score;
  }

  void remember(const node& here, int score, int best_move) noexcept {
    const int bounds = (score > here.alpha ? scores::entry::at_least : 0) |
                       (score < here.beta ? scores::entry::at_most : 0);
    const int plies_searched = greatest(here.depth, 0) / lookahead_tuning::one_ply;
    table_.store(field_.key(), {.score = static_cast<std::int16_t>(scores::sooner(score, here.ply)),
                                .depth = static_cast<std::int16_t>(here.depth),
                                .best_move = scores::packed_move(best_move),
                                .bounds = static_cast<std::uint8_t>(bounds),
                                .worth = static_cast<std::uint8_t>(1 + plies_searched)});
  }

  field& field_;
  meter& meter_;
  table<scores::entry> table_;
  move_lister lister_;
  move_list moves_;
  mark mover_;
  bool reads_columns_ = false;  ///< Whether gravity_score.hpp weighs the positions.
  std::array<root_move, lookahead_tuning::most_root_moves>
      root_{};  ///< The best so far comes first.
  int root_count_ = 0;
};

}  // namespace ttt::detail
