// The moves that a proof must try, and how promising each is.
//
// If every live window through one cell, of either player, also holds another, then the first is
// dominated: in any game that follows, swapping the two cells helps whoever took the second. Two
// lines cross only once, so that can only happen to a cell whose live windows lie on a single line,
// or that has none. Under exact k a mark can hurt its owner, the swap fails, and every move is
// tried.
#pragma once

#include <bit>
#include <cstdint>

#include "../search/meter.hpp"
#include "../search/metered_array.hpp"
#include "../search/move_list.hpp"
#include "windows.hpp"

namespace ttt::detail {

class candidates {
 public:
  candidates(const windows& position, meter& budget) noexcept
      : position_(position), meter_(budget), cells_(budget, cell_count(position.shape())) {}

  /// Weighs every cell, in time linear in the board.
  void survey(int attacker) noexcept {
    for (int at = 0; at < cells_.size() && meter_.work(1); ++at) cells_[at] = {};
    for (const window_line& line : position_.lines()) {
      if (meter_.work(4 * line.windows + position_.shape().k)) add_line(line, attacker);
    }
  }

  /// After a survey: adds a cell if it is free, and not yet added.
  void add(int at, move_list& moves) noexcept {
    if (!position_.is_free(at) || cells_[at].added) return;
    cells_[at].added = true;
    moves.push({at, cells_[at].promise});
  }

  /// After a survey: adds every free cell that is not dominated, and at least one.
  void add_all(move_list& moves) noexcept {
    const int before = moves.size();
    for (int at = 0; at < cells_.size() && meter_.work(2); ++at) {
      if (position_.is_free(at) && (position_.shape().exact || !is_dominated(at))) add(at, moves);
    }
    for (int at = 0; at < cells_.size() && moves.size() == before; ++at) add(at, moves);
  }

 private:
  struct cell_facts {
    int promise;
    std::uint16_t windows;  ///< The live ones through it, once for each player.
    std::uint8_t directions;
    bool added;
  };

  /// The attacker's windows count by potential. The defender's count for less, except that making a
  /// threat, which keeps the move, is often the simplest defence.
  static int attack_weight(int missing) noexcept {
    return missing <= 0 ? 0 : 1 + (1024 >> least(missing, 11));
  }
  static int defence_weight(int missing) noexcept {
    return missing == 2 ? 320 : (attack_weight(missing) + 2) / 3;
  }

  /// Slides along a line, adding each window as it begins and dropping it as it ends.
  void add_line(const window_line& line, int attacker) noexcept {
    const int step = position_.step(line.direction);
    const int k = position_.shape().k;
    int promise = 0;
    int live = 0;
    const auto count = [&](int first, int sign) {
      const int attack = position_.missing(attacker, 4 * first + line.direction);
      const int defence = position_.missing(1 - attacker, 4 * first + line.direction);
      promise += sign * (attack_weight(attack) + defence_weight(defence));
      live += sign * ((attack > 0 ? 1 : 0) + (defence > 0 ? 1 : 0));
    };
    for (int i = 0, at = line.first; i < line.windows + k - 1; ++i, at += step) {
      if (i < line.windows) count(at, 1);
      if (i >= k) count(at - k * step, -1);
      if (live == 0) continue;
      cell_facts& facts = cells_[at];
      facts.promise += promise;
      facts.windows = static_cast<std::uint16_t>(facts.windows + live);
      facts.directions = static_cast<std::uint8_t>(facts.directions | 1U << line.direction);
    }
  }

  /// Of cells with the very same windows, the first is kept.
  [[nodiscard]] bool is_dominated(int at) const noexcept {
    const cell_facts& facts = cells_[at];
    if (facts.windows == 0) return true;
    if ((facts.directions & (facts.directions - 1)) != 0) return false;
    const int direction = std::countr_zero(facts.directions);
    const int step = position_.step(direction);
    const auto [first, last] = position_.shared_by_live_windows(at, direction);
    meter_.work(position_.shape().k);
    for (int other = first; other <= last; other += step) {
      if (position_.is_free(other) && (other < at || cells_[other].windows > facts.windows)) {
        return true;
      }
    }
    return false;
  }

  const windows& position_;
  meter& meter_;
  metered_array<cell_facts> cells_;
};

}  // namespace ttt::detail
