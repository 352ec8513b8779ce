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

/// What has been proved about one position whose game is not over. Plain data.
class verdicts {
 public:
  verdicts(const rules& given, mark mover, int free_count) noexcept
      : free_count_(free_count), mover_(mover), keeps_parity_(only_own_lines_win(given)) {
    for (const mark who : {mark::x, mark::o}) {
      // Where no line fits, no rule gives a win.
      const int safe = given.k > greatest(given.rows, given.cols) ? free_count : 0;
      brackets_[plane_of(who)] = {first_after(safe, who), any_plies};
    }
  }

  [[nodiscard]] std::optional<outcome> value() const noexcept {
    if (const auto who = winner()) return win_for(*who);
    if (is_open(mark::x) || is_open(mark::o)) return std::nullopt;
    return outcome::draw;
  }
  [[nodiscard]] std::optional<mark> winner() const noexcept {
    if (of(mark::x).enough != any_plies) return mark::x;
    if (of(mark::o).enough != any_plies) return mark::o;
    return std::nullopt;
  }

  /// The length of the win, if that is proved too.
  [[nodiscard]] std::optional<int> plies() const noexcept {
    const auto who = winner();
    if (!who || of(*who).fewest < of(*who).enough) return std::nullopt;
    return of(*who).enough;
  }

  [[nodiscard]] int fewest_for(mark who) const noexcept { return of(who).fewest; }
  [[nodiscard]] int enough_for(mark who) const noexcept { return of(who).enough; }

  /// The move of the quickest win that is proved, or else the one that is proved to last longest.
  [[nodiscard]] int move() const noexcept { return move_; }

  /// True once the value is known.
  template <class Search>
  bool seek_value(Search& search, const meter& budget, int round, int favourite = no_cell) {
    for (const mark who : {mover_, opponent(mover_)}) {
      if (!value() && is_open(who)) ask(search, budget, {who, any_plies, round, favourite});
    }
    return value().has_value();
  }

  /// True once it is known how soon the attacker wins, or that it takes over `most` plies. Short
  /// questions are cheap, so it doubles from below until it can bisect.
  template <class Search>
  bool seek_plies(Search& search, const meter& budget, question asked) {
    const int most = least(asked.plies, free_count_);
    for (const bracket& known = of(asked.attacker); known.fewest < least(known.enough, most + 1);) {
      const int middle = known.fewest + (known.enough - 1 - known.fewest) / 2;
      asked.plies = least(least(2 * known.fewest - 1, middle), most);
      if (!ask(search, budget, asked)) return false;
    }
    return true;
  }

  /// Looks for quicker wins from above, as one can be easy to find when the quickest is not.
  template <class Search>
  void hasten(Search& search, const meter& budget, question asked) {
    const bracket& known = of(mover_);
    for (int cut = (known.enough - known.fewest + 1) / 2; cut > 0 && known.fewest < known.enough;) {
      asked.plies = greatest(known.enough - cut, known.fewest);
      if (!ask(search, budget, asked)) cut /= 2;
    }
  }

 private:
  /// How soon one player can force a win.
  struct bracket {
    int fewest;  ///< No sooner.
    int enough;  ///< `any_plies` if no win is proved.
  };

  [[nodiscard]] const bracket& of(mark who) const noexcept { return brackets_[plane_of(who)]; }
  [[nodiscard]] bool is_open(mark who) const noexcept { return of(who).fewest <= free_count_; }

  [[nodiscard]] bool can_win_on(int ply, mark who) const noexcept {
    return !keeps_parity_ || (ply % 2 != 0) == (who == mover_);
  }
  [[nodiscard]] int first_after(int ply, mark who) const noexcept {
    return ply + (can_win_on(ply + 1, who) ? 1 : 2);
  }

  /// False if there is no answer in this round.
  template <class Search>
  bool ask(Search& search, const meter& budget, const question& asked) {
    const answer found = budget.spent() ? answer{} : search.ask(asked);
    if (budget.spent() || found.value == verdict::unknown) return false;
    const bool wins = found.value == verdict::wins;
    const int plies = least(asked.plies, free_count_);
    bracket& known = brackets_[plane_of(asked.attacker)];
    if (wins) known.enough = plies - (can_win_on(plies, asked.attacker) ? 0 : 1);
    if (!wins) known.fewest = first_after(plies, asked.attacker);
    if (wins == (asked.attacker == mover_) || move_ == no_cell) move_ = found.move;
    return true;
  }

  std::array<bracket, 2> brackets_{};
  int free_count_;
  int move_ = no_cell;
  mark mover_;
  bool keeps_parity_;
};

}  // namespace ttt::detail
