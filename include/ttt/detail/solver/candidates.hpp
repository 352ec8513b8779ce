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

  /// Whether dominated cells can be left out.
  static constexpr bool is_sound_for(const rules& shape) noexcept {
    return !line_for(shape, mark::x).exact && !line_for(shape, mark::o).exact;
  }

  /// Lists every free cell that is not dominated, and at least one, in time linear in the board.
  void list_all(const race& left, move_list& moves) noexcept {
    for (int at = 0; at < cells_.size() && meter_.work(1); ++at) cells_[at] = {};
    for (const window_line& line : position_.lines()) {
      if (meter_.work(4 * line.windows + position_.shape().k)) add_line(line, left);
    }
    const int before = moves.size();
    const bool can_swap = is_sound_for(position_.shape());
    int spare = no_cell;
    for (int at = 0; at < cells_.size() && meter_.work(2); ++at) {
      if (!position_.is_free(at)) continue;
      spare = at;
      if (!can_swap || !is_dominated(at, left)) moves.push({at, cells_[at].promise});
    }
    if (moves.size() == before) moves.push({spare, 0});
  }

  /// Lists the free cells among these, once each.
  void list(const metered_array<int>& chosen, const race& left, move_list& moves) noexcept {
    const int first = moves.size();
    for (int i = 0; i < chosen.size() && meter_.work(1); ++i) add(chosen[i], left, moves);
    for (int i = first; i < moves.size(); ++i) cells_[moves[i].at].added = false;
  }

  /// Lists the free cells that share a live window with a mark of the attacker's, and the centre.
  void list_near(const race& left, move_list& moves) noexcept {
    const int first = moves.size();
    const rules& shape = position_.shape();
    add(shape.index({shape.rows / 2, shape.cols / 2}), left, moves);
    for (const int held : position_.marks(left.attacker)) {
      if (meter_.spent()) break;
      position_.for_each_through(held, [&](int window) {
        if (position_.missing(left.attacker, window, left.attacks) <= 0) return;
        position_.for_each_hole(window, [&](int at) { add(at, left, moves); });
      });
    }
    for (int i = first; i < moves.size(); ++i) cells_[moves[i].at].added = false;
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

  void add(int at, const race& left, move_list& moves) noexcept {
    if (!position_.is_free(at) || cells_[at].added) return;
    int promise = 0;
    position_.for_each_through(at, [&](int window) {
      promise += attack_weight(position_.missing(left.attacker, window, left.attacks)) +
                 defence_weight(position_.missing(opponent(left.attacker), window, left.defences));
    });
    cells_[at].added = moves.push({at, promise});
  }

  /// Slides along a line, adding each window as it begins and dropping it as it ends.
  void add_line(const window_line& line, const race& left) noexcept {
    const int step = position_.step(line.direction);
    const int k = position_.shape().k;
    int promise = 0;
    int live = 0;
    const auto count = [&](int first, int sign) {
      const int window = 4 * first + line.direction;
      const int attack = position_.missing(left.attacker, window, left.attacks);
      const int defence = position_.missing(opponent(left.attacker), window, left.defences);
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
  [[nodiscard]] bool is_dominated(int at, const race& left) const noexcept {
    const cell_facts& facts = cells_[at];
    if (facts.windows == 0) return true;
    if ((facts.directions & (facts.directions - 1)) != 0) return false;
    const int direction = std::countr_zero(facts.directions);
    const int step = position_.step(direction);
    const auto [first, last] = position_.shared_by_live_windows(at, direction, left);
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
