// The moves that a proof must try, each with its promise: a guess at how good it is.
//
// A window *matters* if either player could still fill it within the goal's horizon. A free cell
// that lies in no such window is *idle*: a mark there fills no window of its owner's, and blocks
// none of the opponent's. A cell's *neighbourhood* is itself and every cell with which it shares a
// window that matters.
#pragma once

#include "../search/move_list.hpp"
#include "goal.hpp"
#include "tuning.hpp"
#include "windows.hpp"

namespace ttt::detail {

/// Each `list` function appends some free cells to a list of moves, once each. If the meter runs
/// out, it may leave some out.
class candidates {
 public:
  candidates(const windows& position, move_list& moves, meter& budget) noexcept
      : position_(position), moves_(moves), meter_(budget) {}

  /// Every move that could be the best, and at least one.
  ///
  /// An idle move is as good as a pass. Where a longer run also wins, an extra mark never hurts its
  /// owner, so any other move is at least as good. Under exact k a mark can spoil its owner's line
  /// by making it too long, so an idle move may be the only good one.
  void list_all(const goal& aim) noexcept {
    const int first = moves_.size();
    position_.for_each_window([&](int window) {
      const int promise = promise_of(window, aim);
      if (promise > 0) for_each_cell(window, [&](int at) { add_promise(at, promise); });
      return true;
    });
    const bool needs_every_idle_move = position_.shape().exact;
    for (int at = 0; at < position_.cells() && !meter_.spent(); ++at) {
      if (!needs_every_idle_move && moves_.size() > first) break;
      add_cell(at, aim);
    }
    finish(first);
  }

  /// The free cells among `cells`, from the index `from` on.
  void list_these(const metered_array<int>& cells, int from, const goal& aim) noexcept {
    const int first = moves_.size();
    for (int i = from; i < cells.size() && !meter_.spent(); ++i) add_cell(cells[i], aim);
    finish(first);
  }

  /// The attacker's likeliest moves: the centre, and the neighbourhood of each of their marks.
  void list_near_attacker(const goal& aim) noexcept {
    const int first = moves_.size();
    add_cell(centre(), aim);
    for (const int at : position_.marks()) {
      if (!meter_.work(1)) break;
      if (position_.holder(at) == aim.attacker) add_neighbourhood(at, aim);
    }
    finish(first);
  }

  /// The neighbourhood of every mark, and of each of `cells`.
  void list_near_marks_and(const metered_array<int>& cells, const goal& aim) noexcept {
    const int first = moves_.size();
    for (const int at : position_.marks()) {
      if (!meter_.work(1)) break;
      add_neighbourhood(at, aim);
    }
    for (const int at : cells) {
      if (meter_.spent()) break;
      add_neighbourhood(at, aim);
    }
    finish(first);
  }

 private:
  [[nodiscard]] int centre() const noexcept {
    const rules& shape = position_.shape();
    return shape.index({shape.rows / 2, shape.cols / 2});
  }

  /// Above 0 just if the window matters.
  [[nodiscard]] int promise_of(int window, const goal& aim) const noexcept {
    const int attacker_lacks = position_.missing(aim.attacker, window, aim.attacks);
    const int defender_lacks = position_.missing(aim.defender(), window, aim.attacks);
    int promise = 0;
    if (attacker_lacks > 0) promise += tuning::promise_of_attackers_window(attacker_lacks);
    if (defender_lacks > 0) promise += tuning::promise_of_defenders_window(defender_lacks);
    return promise;
  }

  void add_neighbourhood(int at, const goal& aim) noexcept {
    add_cell(at, aim);
    position_.for_each_through(at, [&](int window) {
      if (promise_of(window, aim) == 0) return;
      for_each_cell(window, [&](int neighbour) { add_cell(neighbour, aim); });
    });
  }

  /// Lists a cell with the promise of all its windows, unless it is taken or already listed.
  void add_cell(int at, const goal& aim) noexcept {
    if (!meter_.work(1) || !position_.is_free(at) || is_listed(at)) return;
    int promise = 1;  // Even an idle cell needs some, to count as listed.
    position_.for_each_through(at, [&](int window) { promise += promise_of(window, aim); });
    add_promise(at, promise);
  }

  /// Adds to a free cell's promise, and lists it if it is new.
  void add_promise(int at, int promise) noexcept {
    if (!position_.is_free(at)) return;
    if (!is_listed(at)) moves_.push({at, 0});
    promises_[at] += promise;
  }

  [[nodiscard]] bool is_listed(int at) const noexcept { return promises_[at] != 0; }

  /// Hands each move from the index `first` on its promise, which leaves `promises_` clear.
  void finish(int first) noexcept {
    for (int i = first; i < moves_.size() && meter_.work(1); ++i) {
      listed_move& move = moves_[i];
      move.promise = promises_[move.at];
      promises_[move.at] = 0;
    }
  }

  template <class Visit>
  void for_each_cell(int window, Visit visit) noexcept {
    const int k = position_.shape().k;
    if (!meter_.work(k)) return;
    const int first_cell = windows::first_cell_of(window);
    const int step = position_.step(window);
    for (int i = 0; i < k; ++i) visit(first_cell + i * step);
  }

  const windows& position_;
  move_list& moves_;
  meter& meter_;
  /// Each cell's promise in the list that is being made. All are 0 between lists.
  metered_array<int> promises_{meter_, position_.cells()};
};

}  // namespace ttt::detail
