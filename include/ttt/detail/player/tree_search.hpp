// The score of one move, by alpha-beta over the field, with principal variation search and a
// transposition table. Start at `search`, which numbers the steps.
//
// It guesses, and proves nothing. Forced replies cost no depth and answers to an open three cost
// little, so it follows forcing play far; unlikely moves are searched less deeply, or not at all.
// lookahead_tuning.hpp has the numbers, and says what *depth*, *rank* and *surprise* are.
//
// A player is in *danger* if the opponent could make two fours next, as from an open three.
#pragma once

#include <cstdint>
#include <optional>

#include "../search/move_list.hpp"
#include "../search/table.hpp"
#include "field.hpp"
#include "four_chaser.hpp"
#include "gravity_score.hpp"
#include "lookahead_tuning.hpp"
#include "move_lister.hpp"
#include "scores.hpp"
#include "worth.hpp"

namespace ttt::detail {

class tree_search {
 public:
  /// One position of the search, and what is asked of it. Only a score between `alpha` and `beta`
  /// need be exact.
  struct node {
    mark mover;
    int alpha;
    int beta;
    int depth;
    int ply;  ///< How many moves have been played since the root.
  };

  /// How one move is to be searched. The defaults suit a forced move.
  struct trial {
    int cost = 0;  ///< In depth.
    int reduction = 0;
    bool is_expected_best = true;
  };

  /// If the meter is spent afterwards, the search must not be used.
  tree_search(field& position, move_lister& lister, meter& budget) noexcept
      : field_(position), lister_(lister), meter_(budget), table_(budget), moves_(budget) {}

  /// Makes gravity_score.hpp weigh the positions, in place of their worth.
  void weigh_by_columns() noexcept { weighs_by_columns_ = true; }

  /// The score of a move that does not make a five. One that is not expected to be best must first
  /// beat alpha in cheaper searches, which ask no more than that: at reduced depth, and then at
  /// full.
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

  /// The best move that the table has for the field as it stands, or `no_cell`.
  [[nodiscard]] int remembered_move() const noexcept { return move_in(table_.find(field_.key())); }

 private:
  /// What is seen in a position before its moves are searched.
  struct first_look {
    int estimate;  ///< Of its score.
    bool in_danger;
    int remembered_move;
  };

  /// More than any move has by its patterns.
  static constexpr int promise_of_remembered_move = 1 << 20;

  int search(const node& here) {
    if (!meter_.visit() || field_.free_count() == 0) return scores::draw;

    // 1. Fours may settle the game, or leave no choice.
    if (const std::optional<int> forced = score_if_forced(here)) return *forced;

    // 2. If the depth is used up, the position is weighed. Only forcing play goes on.
    const int static_score = weigh(here.mover);
    const bool in_danger = field_.can_make_two_fours(opponent(here.mover));
    if (here.depth <= 0) {
      if (const std::optional<int> last = score_if_leaf(here, static_score, in_danger))
        return *last;
    }

    // 3. An earlier search of it may have the answer, or at least a better estimate and a move.
    first_look seen{static_score, in_danger, no_cell};
    if (const std::optional<scores::entry> earlier = table_.find(field_.key())) {
      if (settles(*earlier, here)) return scores::sooner(earlier->score, -here.ply);
      if (corrects(*earlier, static_score)) seen.estimate = earlier->score;
      seen.remembered_move = move_in(earlier);
    }

    // 4. The mover may be so far ahead that no move need be tried.
    if (is_safely_ahead(here, seen)) return seen.estimate;

    // 5. Its moves are searched. With none remembered it is seldom important, and gets less depth.
    node asked = here;
    if (seen.remembered_move == no_cell) asked.depth -= lookahead_tuning::for_novelty(here.depth);
    return search_moves(asked, seen);
  }

  // Step 1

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
    return field_.can_play(here.mover, block) ? try_move(here, block, {}) : loss_by_five;
  }

  /// The best score of the moves that take a cell on which the opponent would win.
  int search_blocks(node here) {
    int best = scores::loss_on(here.ply + 2);
    if (here.ply >= scores::most_plies) return best;
    for (int i = 0; i < field_.nearby_count(); ++i) {
      const int at = field_.nearby(i);
      if (!field_.is_free(at) || !field_.makes_five(opponent(here.mover), at)) continue;
      here.alpha = greatest(here.alpha, best);
      best = greatest(best, try_move(here, at, {}));
      if (best >= here.beta) break;
    }
    return best;
  }

  // Step 2

  int weigh(mark mover) noexcept {
    return weighs_by_columns_ ? gravity::score_of(field_, mover, meter_)
                              : scores::of_worth(worth_of(field_, mover));
  }

  /// Empty if the mover has a danger to answer first.
  std::optional<int> score_if_leaf(const node& here, int static_score, bool in_danger) {
    const bool is_good_enough = static_score >= here.beta && !in_danger;
    if (is_good_enough || !field_.fours_force()) return static_score;
    const int plies = four_chaser(field_, meter_, here.mover).plies_to_win();
    if (plies != four_chaser::no_win) return scores::win_on(here.ply + plies);
    if (in_danger && here.depth > -lookahead_tuning::danger_overtime) return std::nullopt;
    return static_score;
  }

  // Step 3

  /// Whether an entry shows that the score is not between alpha and beta.
  static bool settles(const scores::entry& earlier, const node& here) noexcept {
    const int score = scores::sooner(earlier.score, -here.ply);
    if (earlier.depth < here.depth && !scores::is_decided(score)) return false;
    if (score >= here.beta) return earlier.is(scores::entry::at_least);
    return score <= here.alpha && earlier.is(scores::entry::at_most);
  }

  /// Whether an entry shows that the static score is too low, or too high.
  static bool corrects(const scores::entry& earlier, int static_score) noexcept {
    if (scores::is_decided(earlier.score)) return false;
    return earlier.is(earlier.score > static_score ? scores::entry::at_least
                                                   : scores::entry::at_most);
  }

  static int move_in(const std::optional<scores::entry>& earlier) noexcept {
    return earlier ? scores::unpacked_move(earlier->best_move) : no_cell;
  }

  // Step 4

  static bool is_safely_ahead(const node& here, first_look seen) noexcept {
    const bool wants_only_a_bound = here.beta == here.alpha + 1;
    const bool is_escaping_a_loss = here.beta <= -scores::decided;
    if (!wants_only_a_bound || is_escaping_a_loss || seen.in_danger) return false;
    return seen.estimate - lookahead_tuning::safe_lead(here.depth) >= here.beta;
  }

  // Step 5

  int search_moves(const node& here, first_look seen) {
    const occasion now{here.mover, seen.in_danger, here.ply};
    const int first = moves_.size();
    const int greatest_promise = lister_.list(now, moves_);
    const int count = moves_.size() - first;
    put_first(seen.remembered_move, first);

    // Four plies: any move, the two fours, a block of one, and the five.
    const int with_no_move = seen.in_danger ? scores::loss_on(here.ply + 4) : scores::draw;
    int best = count > 0 ? -scores::infinite : with_no_move;
    int best_move = seen.remembered_move;
    node narrowed = here;
    int failed = first;  // The moves that were searched in vain are gathered before this index.
    for (int rank = 0; rank < count && !meter_.spent(); ++rank) {
      // a. The most promising move that is left. In danger it defends, or is a four that delays.
      const int at = bring_best(moves_, first + rank, meter_);
      const int surprise = greatest_promise - moves_[first + rank].promise;
      const bool defends = seen.in_danger && field_.makes_four(opponent(here.mover), at);
      const bool delays = seen.in_danger && !defends;
      const int reduction = reduction_of(here, rank, surprise, delays);

      // b. It may be left out, if it is too unlikely or could not gain enough.
      const bool seeks_escape =
          best <= -scores::decided && rank < lookahead_tuning::width_when_losing;
      if (rank > 0 && !defends && !seeks_escape) {
        const int depth_left = here.depth - reduction;
        const bool is_too_unlikely = depth_left < lookahead_tuning::least_depth;
        if (is_too_unlikely && !seen.in_danger) break;  // So is every later move.
        if (is_too_unlikely || is_futile(narrowed, seen, at, depth_left)) continue;
      }

      // c. It is searched.
      const int cost = defends ? lookahead_tuning::defence_cost : cost_of(here.mover, at);
      const trial how{cost, least(reduction, greatest(here.depth - cost, 0)), rank == 0};
      const int score = try_move(narrowed, at, how);
      best = greatest(best, score);
      if (score > narrowed.alpha) {
        narrowed.alpha = score;
        best_move = at;
      }

      // d. If it refutes, no other need be.
      if (score >= here.beta) {
        lister_.learn(now, here.depth, at, {moves_.begin() + first, moves_.begin() + failed});
        break;
      }
      moves_[failed++].at = at;
    }
    moves_.truncate(first);
    if (!meter_.spent()) remember(here, best, best_move);
    return best;
  }

  /// Makes a move, or `no_cell`, the most promising of those from index `first` on.
  void put_first(int at, int first) noexcept {
    for (int i = first; i < moves_.size() && at != no_cell; ++i) {
      if (moves_[i].at == at) moves_[i].promise = promise_of_remembered_move;
    }
  }

  /// Under gravity promise is rough, and fit only to put the moves in order, so nothing surprises.
  [[nodiscard]] int reduction_of(const node& here, int rank, int surprise,
                                 bool delays) const noexcept {
    if (rank == 0) return 0;
    return lookahead_tuning::reduction(rank, field_.shape().gravity ? 0 : surprise, here.depth) +
           (delays ? lookahead_tuning::for_delaying : 0);
  }

  /// Whether a move makes a four or an open three, where those force an answer.
  [[nodiscard]] bool is_forcing(mark who, int at) const noexcept {
    return field_.fours_force() && field_.combination_at(who, at) >= combination::three;
  }

  [[nodiscard]] int cost_of(mark who, int at) const noexcept {
    return is_forcing(who, at) ? lookahead_tuning::forcing_cost : lookahead_tuning::one_ply;
  }

  /// Whether the mover is too far behind for this move to reach alpha. Under gravity any move may
  /// turn the game.
  [[nodiscard]] bool is_futile(const node& here, first_look seen, int at,
                               int depth) const noexcept {
    if (field_.shape().gravity || is_forcing(here.mover, at)) return false;
    return seen.estimate + lookahead_tuning::quiet_gain(depth) < here.alpha;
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
  move_lister& lister_;
  meter& meter_;
  table<scores::entry> table_;
  move_list moves_;
  bool weighs_by_columns_ = false;
};

}  // namespace ttt::detail
