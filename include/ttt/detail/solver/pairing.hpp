// Proofs that a player can never win, found without searching.
//
// Pairing: if every live window holds both cells of some pair of free cells, and no two pairs share
// a cell, the defender answers each move with its partner, and no window fills. Windows that
// overlap on a line can share a pair, so the pairs are found by matching two cells to each group.
// A group whose cells are in demand may be split in two, each with a wider choice.
//
// Potential (Erdős and Selfridge): weigh each live window 2^-missing. By always taking the cell
// that carries the most weight, the defender keeps the sum from rising, and a full window would
// weigh 1.
//
// Both hold under exact k, as they use only that a win fills a live window.
#pragma once

#include "findings.hpp"
#include "windows.hpp"

namespace ttt::detail {

class pairing {
 public:
  pairing(const windows& position, meter& budget) noexcept : position_(position), meter_(budget) {}

  /// `fails` if either argument stops the attacker, who is to move. Only a `thorough` try splits
  /// groups, and goes on when it is short of cells.
  finding try_to_hold(const race& left, bool thorough) noexcept {
    // A quick no for open boards. A mark touches at most 4(k + 2) windows, and a pair serves k - 1.
    const std::int64_t k = position_.shape().k;
    const std::int64_t open = position_.window_count() - 4 * (k + 2) * position_.marks().size();
    bool can_pair = thorough || 2 * open <= (k - 1) * position_.free_count();
    if (!can_pair && k < 32 && open >> (k - 1) > 0) return {};

    constexpr std::uint64_t half = std::uint64_t{1} << 31;
    std::uint64_t potential = 0;
    groups_.truncate(0);
    const bool has_hope = position_.for_each_window([&](int window) {
      const int missing = position_.missing(left.attacker, window, left.attacks);
      if (missing <= 0) return true;
      potential += 2 * half >> least(missing, 32);  // Rounding up is safe.
      can_pair = can_pair && add_to_groups(window) &&
                 (thorough || 2 * groups_.size() <= position_.free_count());
      return can_pair || potential < half;
    });
    if (!has_hope || (potential >= half && !match(thorough))) return {};
    const bool has_zone = left.attacks == any_plies && !position_.shape().exact;
    if (potential < half || !has_zone) return {verdict::fails};
    zone paired = 0;
    for (int at = 0; at < owners_.size() && meter_.work(1); ++at) {
      paired |= owners_[at] >= 0 ? zone_of(at) : 0;
    }
    return {verdict::fails, no_cell, paired};
  }

  /// How far a thorough try fell short, in units of promise: a good guess at the size of a proof.
  [[nodiscard]] int shortfall() const noexcept {
    int sum = 0;
    for (const group& each : groups_) sum += each.step == 0 ? 0 : 50 + 150 * each.needs;
    return sum;
  }

 private:
  static constexpr int nobody = -1;
  static constexpr int taken = -2;

  /// Some neighbouring windows, as the cells that they all share: from the start of the last window
  /// to the end of the first.
  struct group {
    int first;
    int last;
    int step;  ///< 0 once it is split.
    int needs = 2;
    bool stuck = false;    ///< It is one of some groups that have too few cells between them.
    int reached_from = 0;  ///< In a search for a cell: the group that wants one of this group's...
    int wanted = 0;        ///< ...and which.
    int seen = 0;
  };

  /// A window joins the last group if it is on its line, and they share two free cells.
  bool add_to_groups(int window) noexcept {
    const int first = window / 4;
    const int step = position_.step(window);
    const group old = groups_.size() > 0 ? groups_.back() : group{0, 0, 0};
    const bool follows = old.step == step && old.first < first && first < old.last &&
                         (first - old.first) % step == 0;
    int shared = 0;
    for (int at = first; follows && at <= old.last && shared < 2; at += step) {
      shared += position_.is_free(at) ? 1 : 0;
    }
    if (shared < 2) return groups_.push({first, first + (position_.shape().k - 1) * step, step});
    groups_.back().first = first;
    return meter_.work(position_.shape().k);
  }

  bool match(bool thorough) noexcept {
    for (int at = 0; at < owners_.size() && meter_.work(1); ++at) {
      owners_[at] = position_.is_free(at) ? nobody : taken;
    }
    stamp_ = 0;
    bool matched = serve_all(thorough);
    for (int i = 0; thorough && !matched && i < groups_.size(); ++i) {
      if (!groups_[i].stuck || !split(i)) continue;
      for (group& each : groups_) each.stuck = false;
      matched = serve_all(thorough);
    }
    return matched;
  }

  bool serve_all(bool thorough) noexcept {
    const int k = position_.shape().k;
    bool served = true;
    for (int i = 0; i < groups_.size() && (served || thorough) && meter_.work(k); ++i) {
      if (serve(i) == 0) continue;
      served = false;
      for (const int rival : queue_) groups_[rival].stuck = true;
    }
    return served;
  }

  /// Returns how many cells the group still needs.
  int serve(int needy) noexcept {
    group& it = groups_[needy];
    for (int at = it.first; it.needs > 0 && at <= it.last; at += it.step) {
      if (owners_[at] != nobody) continue;
      owners_[at] = needy;
      --it.needs;
    }
    while (it.needs > 0 && find_cell(needy)) --it.needs;
    return it.needs;
  }

  /// Gives up a group's two cells for two halves that can get three of their four elsewhere.
  bool split(int whole) noexcept {
    const group old = groups_[whole];
    const int span = (position_.shape().k - 1) * old.step;
    const int added = groups_.size();
    for (int cut = old.last - span; cut < old.first; cut += old.step) {
      groups_.push({cut, old.last, old.step});
      if (!groups_.push({old.first, cut + old.step + span, old.step})) return false;
      if (const int needs = serve(added); needs < 2 && needs + serve(added + 1) < 2) {
        release(whole);
        return true;
      }
      release(added);
      release(added + 1);
      groups_.truncate(added);
    }
    return false;
  }

  void release(int owner) noexcept {
    group& gone = groups_[owner];
    for (int at = gone.first; at <= gone.last; at += gone.step) {
      if (owners_[at] == owner) owners_[at] = nobody;
    }
    gone = {0, 0, 0, 0};
  }

  /// Gives a group one more cell, moving other groups to different cells if it must.
  bool find_cell(int needy) noexcept {
    queue_.truncate(0);
    queue_.push(needy);
    groups_[needy].seen = ++stamp_;
    for (int next = 0; next < queue_.size() && meter_.work(position_.shape().k); ++next) {
      int taker = queue_[next];
      const group& range = groups_[taker];
      for (int at = range.first; at <= range.last; at += range.step) {
        if (owners_[at] == taken) continue;
        if (owners_[at] == nobody) {
          for (; taker != needy; taker = groups_[taker].reached_from) {
            owners_[at] = taker;
            at = groups_[taker].wanted;
          }
          owners_[at] = needy;
          return true;
        }
        group& holder = groups_[owners_[at]];
        if (holder.seen == stamp_ || holder.stuck) continue;
        holder.seen = stamp_;
        holder.reached_from = taker;
        holder.wanted = at;
        queue_.push(owners_[at]);
      }
    }
    return false;
  }

  const windows& position_;
  meter& meter_;
  metered_array<int> owners_{meter_, position_.cells()};  ///< The group that has each cell.
  metered_array<group> groups_{meter_};
  metered_array<int> queue_{meter_};
  int stamp_ = 0;
};

}  // namespace ttt::detail
