// The moves that a proof must try, and how promising each is.
#pragma once

#include <utility>

#include "../search/move_list.hpp"
#include "windows.hpp"

namespace ttt::detail {

/// Adds free cells to a list of moves, each once only until `end_list`.
class candidates {
 public:
  candidates(const windows& position, move_list& moves, meter& budget) noexcept
      : position_(position), moves_(moves), meter_(budget) {}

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

  /// Adds every move that matters, and at least one. A cell in no live window is a pass, which is
  /// never better than a move; but under exact k it can be, as a mark can hurt its owner.
  void add_all(const race& left) noexcept {
    const int before = moves_.size();
    for (const window_line& line : position_.lines()) {
      for (int i = 0; i < line.windows && meter_.work(1); ++i) {
        const int window = 4 * (line.first + i * position_.step(line.direction)) + line.direction;
        const int promise = weight(window, left);
        if (promise > 0) for_each_cell(window, [&](int at) { raise(at, promise); });
      }
    }
    const bool exact = position_.shape().exact;
    for (int at = 0; at < promises_.size() && (exact || moves_.size() == before) && !meter_.spent();
         ++at)
      add(at, left);
  }

  /// Ends the list that starts at this place.
  void end_list(int first) noexcept {
    for (int i = first; i < moves_.size() && meter_.work(1); ++i) {
      moves_[i].promise = std::exchange(promises_[moves_[i].at], 0);
    }
  }

 private:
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
  void for_each_cell(int window, Visit visit) noexcept {
    const int k = meter_.work(position_.shape().k) ? position_.shape().k : 0;
    for (int i = 0, step = position_.step(window % 4); i < k; ++i) visit(window / 4 + i * step);
  }

  void raise(int at, int promise) noexcept {
    if (position_.is_free(at) && (promises_[at] != 0 || moves_.push({at, 0})))
      promises_[at] += promise;
  }

  const windows& position_;
  move_list& moves_;
  meter& meter_;
  metered_array<int> promises_{meter_, position_.cells()};  ///< 0 if it is not in the list.
};

}  // namespace ttt::detail
