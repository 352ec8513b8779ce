// The position that the searches by threats walk through, and the moves that a proof must meet.
//
// A defence that is left off these lists is *dismissed*, and is proved to lose. A foul loses at
// once. A move that is no answer to a threat loses to that threat. And if the attacker would win by
// fours after a pass, a move that is not among that win's defences loses to the same fours
// (fours.hpp).
#pragma once

#include <cstdint>

#include "../../board.hpp"
#include "../search/move_list.hpp"
#include "../search/question.hpp"
#include "fours.hpp"

namespace ttt::detail {

/// A line must fit on the board. It may only be used while the meter is not spent.
class threat_position {
 public:
  threat_position(const board<>& start, mark mover, meter& budget) noexcept
      : meter_(budget), windows_(start.rules(), budget), mover_(mover) {
    access::grid(start).for_each_set([&](std::size_t plane, cell where) {
      const mark who = owner_of(plane);
      marks_key_ ^= key_of(who, start.rules().index(where));
      return budget.work(windows::steps_per_mark) && windows_.play(who, start.rules().index(where));
    });
  }

  [[nodiscard]] const windows& view() const noexcept { return windows_; }
  [[nodiscard]] const rulings& referee() const noexcept { return rulings_; }
  [[nodiscard]] mark mover() const noexcept { return mover_; }

  /// False, and nothing is done, if the meter is spent.
  bool play(int at) noexcept {
    if (!windows_.play(mover_, at)) return false;
    marks_key_ ^= key_of(mover_, at);
    mover_ = opponent(mover_);
    return true;
  }
  void undo() noexcept {
    mover_ = opponent(mover_);
    marks_key_ ^= key_of(mover_, windows_.marks().back());
    windows_.undo();
  }

  /// Tells apart the position, the player to move and the question.
  [[nodiscard]] std::uint64_t key(mark attacker, int plies) const noexcept {
    return marks_key_ ^ key_of_question(mover_, attacker, plies);
  }
  /// The key that there would be after a move, with so many plies left then.
  [[nodiscard]] std::uint64_t key_after(int at, mark attacker, int plies) const noexcept {
    return marks_key_ ^ key_of(mover_, at) ^ key_of_question(opponent(mover_), attacker, plies);
  }

  [[nodiscard]] threat_set threats_of(mark player) const noexcept {
    return threats_by(windows_, player, meter_);
  }
  [[nodiscard]] bool is_foul(int at) const { return rulings_.forbids(mover_, at); }

  /// A win by fours as if it were the attacker's turn. They must have no win at once.
  win_by_fours find_fours(mark attacker, const fours_scope& scope) {
    defences_.truncate(0);
    return fours_.find(attacker, scope);
  }

  /// The lowest free cell, of which there must be one.
  [[nodiscard]] int any_free_cell() const noexcept {
    int at = 0;
    while (!windows_.is_free(at) && meter_.work(1)) ++at;
    return at;
  }

  // Each of these adds moves of the player to move to a list, once each. Fouls are among them.

  static void list_answers(const threat_set& made, move_list& moves) noexcept {
    for (const int at : made.answers) {
      if (at != no_cell) moves.push({at, 0});
    }
  }

  void list_free_cells(move_list& moves) const noexcept {
    for (int at = 0; at < windows_.cells() && meter_.work(1); ++at) {
      if (windows_.is_free(at)) moves.push({at, 0});
    }
  }

  /// The moves that make a four.
  void list_fours(move_list& moves) noexcept {
    const int first = moves.size();
    for (const int window : windows_.once_lacking(mover_, 2)) {
      if (!meter_.work(1)) break;
      if (windows_.missing(mover_, window) != 2) continue;
      for (const int hole : windows_.holes(window)) list_once(hole, moves);
    }
    end_list(first, moves);
  }

  /// The holes of the windows that hold a mark of the mover's, and lack no more than so many.
  void list_holes(int most_lacking, move_list& moves) noexcept {
    const int first = moves.size();
    const int k = windows_.shape().k;
    const auto list_window = [&](int window) {
      if (windows_.missing(mover_, window, most_lacking) <= 0 || !meter_.work(k)) return;
      for (int i = 0; i < k; ++i) {
        list_once(windows::first_cell_of(window) + i * windows_.step(window), moves);
      }
    };
    for (const int at : windows_.marks()) {
      if (!meter_.work(1)) break;
      if (windows_.holds(mover_, at)) windows_.for_each_through(at, list_window);
    }
    end_list(first, moves);
  }

  /// If the opponent would win by fours after a pass, this lists the defences and returns that win.
  /// It takes the shortest that it can find, as that has the fewest.
  win_by_fours list_defences(fours_scope scope, move_list& moves) {
    win_by_fours shortest;
    const int first = moves.size();
    while (const win_by_fours found = find_fours(opponent(mover_), scope)) {
      shortest = found;
      scope.attacks = found.attacks - 1;
      moves.truncate(first);
      list_last_defences(moves);
    }
    return shortest;
  }

 private:
  static std::uint64_t key_of(mark who, int at) noexcept {
    return mix(1 + 2 * std::uint64_t{to_size(at)} + plane_of(who));
  }
  /// It mixes numbers from the top of the range, which no mark's key does.
  static std::uint64_t key_of_question(mark mover, mark attacker, int plies) noexcept {
    return mix(~(4 * std::uint64_t{to_size(plies)} + 2 * plane_of(mover) + plane_of(attacker)));
  }

  void list_last_defences(move_list& moves) noexcept {
    if (!fours::lists_every_defence(windows_.shape())) return list_free_cells(moves);
    const int first = moves.size();
    for (const int at : defences_) list_once(at, moves);
    end_list(first, moves);
  }

  void list_once(int at, move_list& moves) noexcept {
    if (windows_.is_free(at) && !is_listed_[at]) is_listed_[at] = moves.push({at, 0});
  }
  void end_list(int first, const move_list& moves) noexcept {
    for (int i = first; i < moves.size(); ++i) is_listed_[moves[i].at] = false;
  }

  meter& meter_;
  windows windows_;
  mark mover_;
  std::uint64_t marks_key_ = 0;
  rulings rulings_{windows_, meter_};
  metered_array<int> defences_{meter_};
  metered_array<bool> is_listed_{meter_, windows_.cells()};
  fours fours_{windows_, defences_, meter_};
};

}  // namespace ttt::detail
