// The solver's part in an assessment: it proves what it can of the moves on a shortlist.
//
// It asks about the position itself, the *root*, which finds a good move that the lookahead missed
// and tells when no better one is left. It also asks about the best few moves that are still open.
// Each gets a turn in every round, so that an easy proof never waits for a hard one.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "../solver/choice.hpp"
#include "../solver/verdicts.hpp"
#include "imagined.hpp"
#include "shortlist.hpp"

namespace ttt::detail {

class examiner {
 public:
  /// The list must be sorted, and each move on it that ends the game must be proved already.
  examiner(const search_start& start, any_search& search, shortlist& list) noexcept
      : position_(start.position),
        mover_(start.mover),
        by_{search, start.budget},
        list_(list),
        root_(position_.rules(), mover_, free_count()) {}

  /// It ends when no proof could change what is shown, or at a limit. The list is left sorted.
  TTT_DETAIL_NOINLINE void run() {
    for (int round = 0; !by_.budget.spent(); ++round) {
      // Values come first, and then the replies, as a limit may come at any time.
      root_.seek_value(by_, round, first_try());
      apply_root();
      const bool lacks_values = !is_beyond_improving() && seek_values(round);
      sort_and_follow_proofs(round);

      if (root_.winner()) seek_root_plies(round);
      const bool lacks_plies = seek_plies(round);
      sort_and_follow_proofs(round);

      const bool is_root_exact = root_.plies() || root_.value() == outcome::draw;
      if (is_root_exact && !lacks_values && !lacks_plies) return;
    }
  }

 private:
  /// A drawn game on a large board is not worth following to its end.
  static constexpr std::size_t most_moves_followed = 100;
  /// A later position may take a few more rounds by itself than it did as part of the proof.
  static constexpr int rounds_for_a_reply = 4;
  static constexpr int steps_to_sort_a_move = 20;

  [[nodiscard]] int free_count() const noexcept { return access::grid(position_).free_count(); }
  [[nodiscard]] int index_of(cell move) const noexcept { return position_.rules().index(move); }

  // The root

  /// The best move so far, unless it is fully proved. It may then be one that ends the game, which
  /// no search may try.
  [[nodiscard]] int first_try() const noexcept {
    const candidate& best = list_.all().front();
    return best.is_exact ? no_cell : index_of(best.move);
  }

  void seek_root_plies(int round) {
    root_.seek_plies(by_, *root_.winner(), round, first_try());
    if (root_.winner() == mover_) root_.hasten(by_, round, first_try());
    apply_root();
  }

  /// No move is better than the root's value, and the root's own move is as good.
  void apply_root() {
    const mark other = opponent(mover_);
    if (root_.value() && root_.move() != no_cell) prove_root_move();
    const bool cannot_win = root_.fewest_for(mover_) > free_count();
    for (candidate& each : list_.all()) {
      if (each.value) continue;
      if (root_.winner() == other) {
        list_.prove(each, win_for(other), 2, false);  // One that loses at once is proved already.
      } else if (cannot_win) {
        each.chance = least(each.chance, chance::even);
      }
    }
    sort();
  }

  void prove_root_move() {
    const cell move = position_.rules().cell_at(root_.move());
    const std::optional<ending> end = after({}).ending_with(move, by_.budget);
    if (!end) return;
    candidate& found = list_.find_or_add(move);
    if (end == ending::none) {
      list_.prove(found, *root_.value(), plies_by(root_), root_.plies().has_value());
    } else {
      list_.prove_ending(found, *end);
    }
  }

  /// As in `candidate`: the most that a win of the mover's takes, or the fewest that a loss does.
  [[nodiscard]] int plies_by(const verdicts& known) const noexcept {
    return known.winner() == mover_ ? known.enough_for(mover_) : known.fewest_for(opponent(mover_));
  }

  /// Whether even the last move that is shown is proved as good as any move can be.
  [[nodiscard]] bool is_beyond_improving() const noexcept {
    const candidate& last = list_.shown().back();
    if (!last.is_exact || last.value != root_.value()) return false;
    return last.value == outcome::draw || last.plies == root_.plies();
  }

  // The moves. Each pass goes down the list until as many stay open as are shown, and returns
  // whether any do.

  bool seek_values(int round) {
    int open = 0;
    for (candidate& each : list_.all()) {
      if (open == list_.shown_count() || by_.budget.spent()) break;
      // A move that comes up from the reserve makes up the rounds that it missed.
      while (!each.value && each.next_round <= round) take_turn(each, each.next_round++);
      if (!each.value) ++open;
    }
    return open > 0;
  }

  /// The plies matter for a move that is shown, or that could displace one by them.
  bool seek_plies(int round) {
    const double least_chance = list_.shown().back().chance;
    const bool is_settled = is_beyond_improving();
    int open = 0;
    for (candidate& each : is_settled ? list_.shown() : list_.all()) {
      if (open == list_.shown_count() || each.chance < least_chance || by_.budget.spent()) break;
      if (!each.value || each.is_exact) continue;
      take_turn(each, round);
      if (!each.is_exact) ++open;
    }
    return open > 0;
  }

  /// A round's work on the move's value or, once that is known, on its plies.
  TTT_DETAIL_NOINLINE void take_turn(candidate& each, int round) {
    if (by_.budget.spent() || !by_.search.play(index_of(each.move))) return;
    if (!each.after) each.after.emplace(position_.rules(), opponent(mover_), free_count() - 1);
    verdicts& known = *each.after;
    if (each.value) {
      known.seek_plies(by_, each.chance > chance::even ? mover_ : opponent(mover_), round);
    } else {
      known.seek_value(by_, round);
    }
    by_.search.undo();
    if (!known.value()) return;
    list_.prove(each, *known.value(), 1 + plies_by(known), known.plies().has_value());
  }

  void sort() noexcept {
    list_.sort();
    by_.budget.work(steps_to_sort_a_move * static_cast<int>(list_.all().size()));
  }

  // The replies to a move

  void sort_and_follow_proofs(int round) {
    sort();
    if (is_foregone_) return;
    for (candidate& each : list_.shown()) {
      if (each.needs_replies && !by_.budget.spent()) follow_proof(each, round);
    }
  }

  [[nodiscard]] imagined_grid after(std::span<const cell> moves) const noexcept {
    return {access::grid(position_), mover_, moves};
  }

  /// Gives a proved move the replies of its proof, as far as they come easily.
  TTT_DETAIL_NOINLINE void follow_proof(candidate& each, int round) {
    std::vector<cell> moves{each.move};
    std::optional<ending> end = ending::none;
    int played = 0;
    while (end == ending::none && moves.size() < most_moves_followed) {
      if (!by_.search.play(index_of(moves.back()))) break;
      const int next = next_in_proof(each, ++played, round);
      if (next == no_cell) break;
      const cell move = position_.rules().cell_at(next);
      end = after(moves).ending_with(move, by_.budget);
      if (end) moves.push_back(move);
    }
    for (; played > 0; --played) by_.search.undo();

    const bool is_whole = end && end != ending::none;
    if (is_whole || each.replies.empty()) each.replies.assign(moves.begin() + 1, moves.end());
    each.needs_replies = false;
  }

  /// The move that keeps the value after so many have been played, or `no_cell`.
  [[nodiscard]] int next_in_proof(const candidate& each, int played, int last_round) const {
    const mark turn = played % 2 == 0 ? mover_ : opponent(mover_);
    question asked{opponent(turn)};  // In a drawn game, each denies the other a win.
    if (each.value != outcome::draw) {
      asked.attacker = each.value == win_for(mover_) ? mover_ : opponent(mover_);
      // The winner's move wins in the plies that are left, and the loser's does not lose in fewer.
      const int left = each.plies - played;
      if (each.is_exact) asked.plies = turn == asked.attacker ? left : left - 1;
    }
    for (; asked.round <= last_round + rounds_for_a_reply; ++asked.round) {
      const answer found = by_.ask(asked);
      if (found.value != verdict::unknown) return found.move;
    }
    return no_cell;
  }

  const board<>& position_;
  mark mover_;
  inquiry by_;
  shortlist& list_;
  verdicts root_;
  /// A draw, as k in a row do not fit on the board. There is no proof to follow, and no search may
  /// be asked.
  bool is_foregone_ = root_.is_settled();
};

/// See `examiner::run`. `R` is the rules of the game that the position came from.
template <rules R>
void examine(const search_start& start, shortlist& list) {
  with_search<R>(start, [&](any_search& search) { examiner(start, search, list).run(); });
}

}  // namespace ttt::detail
