// Proofs that a player can never win, found without searching.
//
// Pairing: if every live window holds both cells of some pair of free cells, and no two pairs share
// a cell, the defender answers each move with its partner, and no window fills. Windows that
// overlap on a line can share a pair, so the pairs are found by matching two cells to each group.
//
// Potential (Erdős and Selfridge): weigh each live window 2^-missing. By always taking the cell
// that carries the most weight, the defender keeps the sum from rising, and a full window would
// weigh 1.
//
// Both hold under exact k, as they use only that a win fills a live window.
#pragma once

#include <cstdint>

#include "../base/bits.hpp"
#include "../search/meter.hpp"
#include "../search/metered_array.hpp"
#include "windows.hpp"

namespace ttt::detail {

class pairing {
 public:
  pairing(const windows& position, meter& budget) noexcept
      : position_(position),
        meter_(budget),
        owners_(budget, cell_count(position.shape())),
        groups_(budget),
        queue_(budget) {}

  /// Whether the attacker, who is to move, can be stopped for so many moves by either argument.
  bool holds_off(mark attacker, int moves) noexcept {
    groups_.truncate(0);
    potential_ = 0;
    // A quick no for open boards. A mark touches at most 4(k + 2) windows, and a pair serves k - 1.
    const std::int64_t k = position_.shape().k;
    const std::int64_t untouched = position_.window_count() - 4 * (k + 2) * position_.mark_count();
    pairs_possible_ = 2 * untouched <= (k - 1) * position_.free_count();
    if (!pairs_possible_ && k < potential_bits && untouched >> (k - 1) > 0) return false;
    for (const window_line& line : position_.lines()) {
      if (!meter_.work(line.windows)) return false;
      add_groups(line, attacker, moves);
      if (!pairs_possible_ && potential_ >= half) return false;
    }
    return potential_ < half || match();
  }

 private:
  static constexpr int potential_bits = 32;
  static constexpr std::uint64_t half = bit(potential_bits - 1);

  /// The cells that some windows of a line all share.
  struct group {
    int first;
    int last;
    int step;
    int reached_from;  ///< In a search for a cell: the group that wants one of this group's...
    int wanted;        ///< ...and which.
    int seen;
  };

  [[nodiscard]] bool has_two_free(int first, int last, int step) const noexcept {
    int free = 0;
    for (int at = first; at <= last && free < 2; at += step) free += position_.is_free(at) ? 1 : 0;
    meter_.work(position_.shape().k);
    return free == 2;
  }

  void add_groups(const window_line& line, mark attacker, int moves) noexcept {
    const int step = position_.step(line.direction);
    const int span = (position_.shape().k - 1) * step;
    const int before = groups_.size();
    for (int i = 0, first = line.first; i < line.windows; ++i, first += step) {
      const int missing = position_.missing(attacker, 4 * first + line.direction, moves);
      if (missing <= 0) continue;
      potential_ += bit(greatest(potential_bits - missing, 0));  // Rounding up is safe.
      if (!pairs_possible_) continue;
      if (groups_.size() > before && has_two_free(first, groups_.back().last, step)) {
        groups_.back().first = first;
      } else {
        pairs_possible_ = 2 * groups_.size() + 2 <= position_.free_count() &&
                          groups_.push({first, first + span, step, 0, 0, 0});
      }
    }
  }

  bool match() noexcept {
    for (int at = 0; at < owners_.size() && meter_.work(1); ++at) owners_[at] = nobody;
    for (int need = 0; need < 2 * groups_.size(); ++need) {
      if (!find_cell(need / 2, need + 1)) return false;
    }
    return true;
  }

  /// Gives a group one more cell, moving other groups to different cells if it must.
  bool find_cell(int needy, int stamp) noexcept {
    queue_.truncate(0);
    queue_.push(needy);
    groups_[needy].seen = stamp;
    for (int next = 0; next < queue_.size() && meter_.work(position_.shape().k); ++next) {
      int taker = queue_[next];
      const group& range = groups_[taker];
      for (int at = range.first; at <= range.last; at += range.step) {
        if (!position_.is_free(at)) continue;
        if (owners_[at] == nobody) {
          for (; taker != needy; taker = groups_[taker].reached_from) {
            owners_[at] = taker;
            at = groups_[taker].wanted;
          }
          owners_[at] = needy;
          return true;
        }
        group& holder = groups_[owners_[at]];
        if (holder.seen == stamp) continue;
        holder.seen = stamp;
        holder.reached_from = taker;
        holder.wanted = at;
        queue_.push(owners_[at]);
      }
    }
    return false;
  }

  static constexpr int nobody = -1;

  const windows& position_;
  meter& meter_;
  metered_array<int> owners_;  ///< The group that each cell is matched to.
  metered_array<group> groups_;
  metered_array<int> queue_;
  std::uint64_t potential_ = 0;
  bool pairs_possible_ = true;
};

}  // namespace ttt::detail
