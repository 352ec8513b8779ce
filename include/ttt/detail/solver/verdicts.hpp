// From a search's answers to the value of a position, and the length of its win.
//
// If neither player can force a win, the game is a draw, and the move that denies the opponent one
// keeps it. Each function here does one round's work, so that no hard question holds up the rest.
#pragma once

#include <array>
#include <optional>

#include "../play/referee.hpp"
#include "../search/meter.hpp"
#include "../search/question.hpp"

namespace ttt::detail {

/// A search, and the meter that says whether its answers count.
struct inquiry {
  any_search& search;
  meter& budget;

  /// `unknown` if the meter is spent, whatever the search says.
  [[nodiscard]] answer ask(const question& asked) const {
    const answer found = budget.spent() ? answer{} : search.ask(asked);
    return budget.spent() ? answer{} : found;
  }

  /// Goes on from round to round. It is `unknown` only if the meter is spent.
  [[nodiscard]] answer settle(mark attacker, int plies) const {
    answer found;
    for (int round = 0; found.value == verdict::unknown && !budget.spent(); ++round) {
      found = ask({attacker, plies, round});
    }
    return found;
  }
};

/// What has been proved about one position whose game is not over. Plain data.
class verdicts {
 public:
  /// It looks only for results that are forced within `most_plies`.
  verdicts(const rules& given, mark mover, int free_count, int most_plies = any_plies) noexcept
      : free_count_(free_count),
        horizon_(least(most_plies, free_count)),
        mover_(mover),
        wins_on_own_move_(only_own_lines_win(given)) {
    const bool run_of_k_fits = given.k <= greatest(given.rows, given.cols);
    const bool can_be_won = run_of_k_fits || !only_runs_and_fouls_decide(given);
    for (const mark who : {mark::x, mark::o}) {
      brackets_[plane_of(who)] = {next_chance(who, can_be_won ? 0 : free_count), any_plies};
    }
  }

  // What is known

  [[nodiscard]] std::optional<mark> winner() const noexcept {
    if (enough_for(mark::x) != any_plies) return mark::x;
    if (enough_for(mark::o) != any_plies) return mark::o;
    return std::nullopt;
  }

  /// Whether a win is proved, or that there is none within the horizon.
  [[nodiscard]] bool is_settled() const noexcept {
    return winner() || (!may_win(mark::x) && !may_win(mark::o));
  }

  [[nodiscard]] std::optional<outcome> value() const noexcept {
    if (const auto who = winner()) return win_for(*who);
    if (is_settled() && horizon_ == free_count_) return outcome::draw;
    return std::nullopt;
  }

  /// The length of the win, if that is proved too.
  [[nodiscard]] std::optional<int> plies() const noexcept {
    const auto who = winner();
    if (!who || fewest_for(*who) < enough_for(*who)) return std::nullopt;
    return enough_for(*who);
  }

  /// This player cannot force a win in fewer plies.
  [[nodiscard]] int fewest_for(mark who) const noexcept { return brackets_[plane_of(who)].fewest; }
  /// This player can force one in so many. It is `any_plies` if no win is proved.
  [[nodiscard]] int enough_for(mark who) const noexcept { return brackets_[plane_of(who)].enough; }

  /// The best move that is proved so far: the quickest win, a move that holds a draw, or the
  /// longest defence. Failing those it is any legal move, or `no_cell` before the first answer.
  [[nodiscard]] int move() const noexcept { return move_; }

  // One round's work

  /// Asks whether either player wins. True once that is settled.
  TTT_DETAIL_NOINLINE bool seek_value(const inquiry& by, int round, int favourite = no_cell) {
    const int plies = horizon_ == free_count_ ? any_plies : horizon_;
    for (const mark who : {mover_, opponent(mover_)}) {
      if (!winner() && may_win(who)) learn(by, {who, plies, round, favourite});
    }
    return is_settled();
  }

  /// Asks how soon the attacker wins. True once that is known, or that it is beyond the horizon.
  /// Short questions are cheap, so it doubles from below until it can bisect.
  TTT_DETAIL_NOINLINE bool seek_plies(const inquiry& by, mark attacker, int round,
                                      int favourite = no_cell) {
    while (may_win(attacker) && fewest_for(attacker) < enough_for(attacker)) {
      const int fewest = fewest_for(attacker);
      const int doubled = 2 * fewest - 1;
      const int halfway = fewest + (enough_for(attacker) - 1 - fewest) / 2;
      const int plies = least(least(doubled, halfway), horizon_);
      if (!learn(by, {attacker, plies, round, favourite})) return false;
    }
    return true;
  }

  /// For a mover who is proved to win. It looks for quicker wins from above, as one can be easy to
  /// find when the quickest is not. It asks for a win `cut` plies sooner, and halves `cut` when no
  /// answer comes.
  TTT_DETAIL_NOINLINE void hasten(const inquiry& by, int round, int favourite) {
    int cut = (enough_for(mover_) - fewest_for(mover_) + 1) / 2;
    while (cut > 0 && !plies()) {
      const int sooner = greatest(enough_for(mover_) - cut, fewest_for(mover_));
      if (!learn(by, {mover_, sooner, round, favourite})) cut /= 2;
    }
  }

 private:
  /// How soon one player can force a win.
  struct bracket {
    int fewest;
    int enough;
  };

  [[nodiscard]] bool may_win(mark who) const noexcept { return fewest_for(who) <= horizon_; }

  /// Plies count from 1.
  [[nodiscard]] bool can_win_on(int ply, mark who) const noexcept {
    const mark mover_then = ply % 2 != 0 ? mover_ : opponent(mover_);
    return !wins_on_own_move_ || who == mover_then;
  }
  /// The first ply after this one on which the player could win.
  [[nodiscard]] int next_chance(mark who, int ply) const noexcept {
    return can_win_on(ply + 1, who) ? ply + 1 : ply + 2;
  }
  /// The last up to this one.
  [[nodiscard]] int last_chance(mark who, int ply) const noexcept {
    return can_win_on(ply, who) ? ply : ply - 1;
  }

  /// False if there is no answer in this round.
  TTT_DETAIL_NOINLINE bool learn(const inquiry& by, const question& asked) {
    const answer found = by.ask(asked);
    if (found.value == verdict::unknown) return false;
    const bool wins = found.value == verdict::wins;
    const int within = least(asked.plies, free_count_);
    bracket& known = brackets_[plane_of(asked.attacker)];
    if (wins) {
      known.enough = last_chance(asked.attacker, within);
    } else {
      known.fewest = next_chance(asked.attacker, within);
    }
    const bool favours_mover = wins == (asked.attacker == mover_);
    if (favours_mover || move_ == no_cell) move_ = found.move;
    return true;
  }

  std::array<bracket, 2> brackets_{};
  int free_count_;
  int horizon_;  ///< The most plies that it asks about.
  int move_ = no_cell;
  mark mover_;
  bool wins_on_own_move_;  ///< Whether the rules never give a win by the loser's move.
};

}  // namespace ttt::detail
