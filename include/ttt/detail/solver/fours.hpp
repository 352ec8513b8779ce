// Wins by fours alone (VCF), and the only moves that could stop one.
//
// A *four*, whatever k is, is a move that makes a threat to win at once. The defender must play an
// *answer*: a cell that kills every such window. That is its hole or, under caro, its last open
// end. The attacker plays four after four, and has won when no answer is left that is not a foul.
// Every answer is tried, each four is checked for a foul, and a move that makes a line never is
// one. So this is a proof.
//
// Suppose that the attacker would have such a win if the defender passed. One more mark of the
// defender's can spoil it in only three ways:
//
// 1. It takes a cell that the win uses, or blocks the end of one of its threats.
// 2. It gives the defender a threat, at once or with one of the answers. Then it is in a window of
//    the defender's that lacks two marks at some turn of the attacker's.
// 3. It changes a ruling on a foul that the win depends on.
//
// Those cells are the win's *defences*. After a move on any other, the same fours win.
#pragma once

#include <array>

#include "rulings.hpp"
#include "windows.hpp"

namespace ttt::detail {

/// A player's threats to win at once.
struct threat_set {
  int hole = no_cell;  ///< A cell on which they would win, if there is any.
  std::array<int, 2> answers{no_cell, no_cell};  ///< Either or both may be `no_cell`.

  [[nodiscard]] bool exists() const noexcept { return hole != no_cell; }
  [[nodiscard]] bool is_answered_by(int at) const noexcept {
    return answers[0] == at || answers[1] == at;
  }
  [[nodiscard]] bool is_unanswerable() const noexcept {
    return exists() && answers[0] == no_cell && answers[1] == no_cell;
  }

  /// An answer must now also kill this one.
  void add(const threat_set& other) noexcept {
    if (!exists()) *this = other;
    for (int& answer : answers) answer = other.is_answered_by(answer) ? answer : no_cell;
  }
};

/// The cells that kill one live window that lacks a mark: its hole, and maybe its last open end.
inline threat_set threat_in(const windows& position, mark player, int window) noexcept {
  const int hole = position.holes(window)[0];
  if (!position.shape().caro) return {hole, {hole, no_cell}};
  const auto [before, after] = position.blockable_ends(window);
  const auto closes = [&](int end, int other_end) {
    return end != no_cell && position.is_free(end) && position.holds(opponent(player), other_end);
  };
  if (closes(before, after)) return {hole, {hole, before}};
  if (closes(after, before)) return {hole, {hole, after}};
  return {hole, {hole, no_cell}};
}

/// All of a player's threats, or enough of them to show that no move answers them all.
inline threat_set threats_by(const windows& position, mark player, meter& budget) noexcept {
  threat_set all;
  const metered_array<int>& listed = position.once_lacking(player, 1);
  budget.work(listed.size());
  for (const int window : listed) {
    if (position.missing(player, window) != 1) continue;
    all.add(threat_in(position, player, window));
    if (all.is_unanswerable()) break;
  }
  return all;
}

/// How far a search for fours may go. It is always safe to give up: a win is then not found.
struct fours_scope {
  int attacks;  ///< The attacker's moves, with the one that makes the line.
  int effort;   ///< The fours that may be tried in all.
  /// A *leap* is a four that shares no window with the one before. Unrelated fours can be played in
  /// any order, so a search that may leap at every turn is mostly repeating itself.
  int leaps = max_side;
};

struct win_by_fours {
  int move = no_cell;  ///< Its first four.
  int attacks = 0;     ///< The most moves that it takes, with the one that makes the line.

  explicit operator bool() const noexcept { return move != no_cell; }
};

class fours {
 public:
  /// The search recurses for each four, so it looks no further than this.
  static constexpr int most_attacks = 40;

  /// Each win adds its defences to that list, with repeats and some cells that are taken.
  fours(windows& position, metered_array<int>& defences, meter& budget) noexcept
      : position_(position), defences_(defences), meter_(budget) {}

  /// With k of 2, any mark may give the defender a threat, and those defences are not listed.
  static constexpr bool lists_every_defence(const rules& shape) noexcept { return shape.k > 2; }

  /// A win for the attacker, as if it were their turn. They must have no win at once.
  win_by_fours find(mark attacker, const fours_scope& scope) {
    attacker_ = attacker;
    effort_ = scope.effort;
    return attack({least(scope.attacks, most_attacks), scope.leaps, no_cell});
  }

 private:
  /// What is left at one turn of the attacker's.
  struct turn {
    int attacks;
    int leaps;
    int last_four;
  };

  /// The newest windows come first, as they build on the last four.
  win_by_fours attack(const turn& now) {
    if (now.attacks < 2) return {};
    const threat_set counter = threats_by(position_, opponent(attacker_), meter_);
    if (counter.is_unanswerable()) return {};
    const metered_array<int>& listed = position_.once_lacking(attacker_, 2);
    for (int i = listed.size() - 1; i >= 0 && effort_ > 0 && meter_.work(1); --i) {
      if (position_.missing(attacker_, listed[i]) != 2) continue;
      for (const int four : position_.holes(listed[i])) {
        if (counter.exists() && !counter.is_answered_by(four)) continue;
        // A forced block is no leap, and leaps are not counted while there is one for each attack.
        const bool leaps_are_scarce = now.leaps < now.attacks;
        const bool leaps = leaps_are_scarce && !counter.exists() && is_leap(now.last_four, four);
        if (leaps && now.leaps == 0) continue;
        const int attacks = attacks_to_win({now.attacks - 1, now.leaps - (leaps ? 1 : 0), four});
        if (attacks > 0) return {four, attacks};
      }
    }
    return {};
  }

  /// How many moves it takes to win by the four that leads to this turn, or 0.
  int attacks_to_win(const turn& next) {
    const int four = next.last_four;
    --effort_;
    if (!meter_.visit() || !position_.play(attacker_, four)) return 0;
    const int listed_before = defences_.size();
    const int attacks_after = attacks_against_every_answer(next);
    position_.undo();
    // Most fours lead nowhere, so the referee is only asked about those that would win.
    if (attacks_after == 0 || rulings_.forbids(attacker_, four)) {
      defences_.truncate(listed_before);
      return 0;
    }
    rulings_.add_cells_that_could_forbid(attacker_, four, defences_);
    if (lists_every_defence(position_.shape())) add_counter_threats();
    return 1 + attacks_after;
  }

  /// After a four: how many more moves it takes to win, or 0.
  int attacks_against_every_answer(const turn& next) {
    const mark defender = opponent(attacker_);
    const threat_set made = threats_by(position_, attacker_, meter_);
    int most = 1;
    for (const int answer : made.answers) {
      if (answer == no_cell) continue;
      if (rulings_.forbids(defender, answer)) {
        rulings_.add_cells_that_could_lift(answer, defences_);
        continue;
      }
      if (next.attacks < 2 || !position_.play(defender, answer)) return 0;
      const win_by_fours rest = attack(next);
      position_.undo();
      if (!rest) return 0;
      most = greatest(most, rest.attacks);
    }
    defences_.push(next.last_four);
    add_cells_of_threats();
    return most;
  }

  [[nodiscard]] bool is_leap(int last_four, int four) const noexcept {
    if (last_four == no_cell) return false;
    const cell from = position_.shape().cell_at(last_four);
    const cell to = position_.shape().cell_at(four);
    const int down = greatest(to.row - from.row, from.row - to.row);
    const int across = greatest(to.col - from.col, from.col - to.col);
    const bool is_in_line = down == 0 || across == 0 || down == across;
    return !is_in_line || greatest(down, across) >= position_.shape().k;
  }

  /// Once the threats so far cannot all be answered, the win does not need the rest.
  void add_cells_of_threats() noexcept {
    threat_set needed;
    for (const int window : position_.once_lacking(attacker_, 1)) {
      if (needed.is_unanswerable() || !meter_.work(1)) return;
      if (position_.missing(attacker_, window) != 1) continue;
      const threat_set one = threat_in(position_, attacker_, window);
      needed.add(one);
      defences_.push(one.hole);
      for (const int end : position_.blockable_ends(window)) {
        if (end != no_cell) defences_.push(end);
      }
    }
  }

  void add_counter_threats() noexcept {
    const mark defender = opponent(attacker_);
    for (const int window : position_.once_lacking(defender, 2)) {
      if (!meter_.work(1)) return;
      if (position_.missing(defender, window) != 2) continue;
      for (const int hole : position_.holes(window)) defences_.push(hole);
    }
  }

  windows& position_;
  metered_array<int>& defences_;
  meter& meter_;
  rulings rulings_{position_, meter_};
  mark attacker_ = mark::x;
  int effort_ = 0;
};

}  // namespace ttt::detail
