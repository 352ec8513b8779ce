// The moves that a proof must try, and how promising each is.
#pragma once

#include "../search/move_list.hpp"
#include "findings.hpp"
#include "windows.hpp"

namespace ttt::detail {

/// Each `list` function adds free cells to the moves, once each. False if the meter is spent.
class candidates {
 public:
  candidates(const windows& position, move_list& moves, meter& budget) noexcept
      : position_(position), moves_(moves), meter_(budget) {}

  /// The cells of a list, from some place on.
  bool list(const metered_array<int>& cells, int from, const race& left) noexcept {
    for (int i = from; i < cells.size() && !meter_.spent(); ++i) add(cells[i], left);
    return end_list();
  }

  /// The centre, and what is near the attacker's marks; with `more`, near those cells or any mark.
  bool list_near(const race& left, const metered_array<int>* more = nullptr) noexcept {
    add(position_.shape().index({position_.shape().rows / 2, position_.shape().cols / 2}), left);
    for (const int at : position_.marks()) {
      if (!meter_.work(1)) break;
      if (more != nullptr || position_.holder(at) == left.attacker) add_round(at, left);
    }
    const int count = more != nullptr ? more->size() : 0;
    for (int i = 0; i < count && !meter_.spent(); ++i) add_round((*more)[i], left);
    return end_list();
  }

  /// Every move that matters, and at least one. A cell in no live window is a pass, which is
  /// never better than a move; but under exact k it can be, as a mark can hurt its owner.
  bool list_all(const race& left) noexcept {
    position_.for_each_window([&](int window) {
      const int promise = weight(window, left);
      return promise == 0 || for_each_cell(window, [&](int at) { raise(at, promise); });
    });
    const auto is_done = [&] { return !position_.shape().exact && added_ > 0; };
    for (int at = 0; at < promises_.size() && !is_done() && !meter_.spent(); ++at) add(at, left);
    return end_list();
  }

 private:
  void add(int at, const race& left) noexcept {
    if (!meter_.work(1) || !position_.is_free(at) || promises_[at] != 0) return;
    int promise = 1;
    position_.for_each_through(at, [&](int window) { promise += weight(window, left); });
    raise(at, promise);
  }

  /// Adds a cell, and all that share a live window with it.
  void add_round(int at, const race& left) noexcept {
    add(at, left);
    position_.for_each_through(at, [&](int window) {
      if (weight(window, left) > 0) for_each_cell(window, [&](int other) { add(other, left); });
    });
  }

  bool end_list() noexcept {
    for (; added_ > 0 && meter_.work(1); --added_) {
      listed_move& move = moves_[moves_.size() - added_];
      move.promise = promises_[move.at];
      promises_[move.at] = 0;
    }
    return !meter_.spent();
  }

  /// The attacker's windows count by potential. The defender's count for less, except that making a
  /// threat, which keeps the move, is often the simplest defence. 0 if neither can fill it in time.
  [[nodiscard]] int weight(int window, const race& left) const noexcept {
    const auto potential = [](int missing) {
      return missing <= 0 ? 0 : 1 + (1024 >> least(missing, 11));
    };
    const int defence = position_.missing(opponent(left.attacker), window, left.attacks);
    return potential(position_.missing(left.attacker, window, left.attacks)) +
           (defence == 2 ? 320 : (potential(defence) + 2) / 3);
  }

  template <class Visit>
  bool for_each_cell(int window, Visit visit) noexcept {
    const int k = meter_.work(position_.shape().k) ? position_.shape().k : 0;
    for (int i = 0, step = position_.step(window); i < k; ++i) visit(window / 4 + i * step);
    return k > 0;
  }

  void raise(int at, int promise) noexcept {
    if (!position_.is_free(at)) return;
    if (promises_[at] == 0 && moves_.push({at, 0})) ++added_;
    promises_[at] += promise;
  }

  const windows& position_;
  move_list& moves_;
  meter& meter_;
  metered_array<int> promises_{meter_, position_.cells()};  ///< 0 if it is not in the list.
  int added_ = 0;
};

}  // namespace ttt::detail
