// A proof that the attacker cannot win, by a pairing strategy.
//
// A pairing is a set of pairs of free cells, no two of which share a cell, such that each of the
// attacker's live windows holds both cells of some pair. Whenever the attacker takes one cell of a
// pair the defender takes the other, so no window fills. This holds under exact k too, as it uses
// only that a win fills a live window. Windows that cannot be filled within the horizon need no
// pair.
//
// Windows that overlap on one track (a row, a column or a diagonal) can share a pair. So they are
// gathered into groups, and each group claims two of the cells that all its windows hold
// (matching.hpp shares those out):
//
//     first window    a b c d e
//     second window     b c d e f
//     third window        c d e f g
//     the group's choice  c d e
//
// A large group needs few cells but has little choice. A thorough try therefore splits a group
// whose cells are in demand into two, which need four cells but have more to choose from. Even so,
// it may miss a pairing that exists.
#pragma once

#include "goal.hpp"
#include "matching.hpp"
#include "windows.hpp"
#include "zone.hpp"

namespace ttt::detail {

class pairing {
 public:
  pairing(const windows& position, meter& budget) noexcept
      : position_(position), meter_(budget), groups_(position, budget) {}

  /// Whether it finds a pairing against the attacker. It gives up at the first difficulty.
  bool find_quickly(const goal& aim) noexcept {
    if (!gather_groups(aim, position_.free_count() / matching::cells_per_claim)) return false;
    groups_.start_sharing();
    for (int group = 0; group < groups_.claim_count(); ++group) {
      if (!meter_.work(position_.shape().k) || groups_.serve(group) > 0) return false;
    }
    return true;
  }

  /// The same, but it splits groups, and pairs off as many as it can even when some must go short.
  bool find_thoroughly(const goal& aim) noexcept {
    if (!gather_groups(aim, position_.window_count())) return false;
    groups_.start_sharing();
    if (serve_every_group()) return true;
    for (int group = 0; group < groups_.claim_count(); ++group) {
      if (!groups_.is_stuck(group) || !split(group)) continue;
      groups_.forget_who_is_stuck();
      if (serve_every_group()) return true;
    }
    return false;
  }

  /// The cells of the pairing that was just found.
  [[nodiscard]] zone paired_cells() const noexcept {
    zone paired = nowhere;
    for (int at = 0; at < position_.cells() && meter_.work(1); ++at) {
      if (groups_.is_owned(at)) paired |= zone_of(at);
    }
    return paired;
  }

  /// How many groups the thorough try that just failed was left with, and how many cells they lack.
  [[nodiscard]] matching::totals shortfall() const noexcept { return groups_.count(); }

 private:
  /// From the first cell of a window to its last.
  [[nodiscard]] int span(int step) const noexcept { return (position_.shape().k - 1) * step; }

  /// Puts each window that needs a pair into a group. False if that takes too many groups.
  bool gather_groups(const goal& aim, int most_groups) noexcept {
    groups_.clear();
    return position_.for_each_window([&](int window) {
      const bool needs_pair = position_.missing(aim.attacker, window, aim.attacks) > 0;
      return !needs_pair || add_to_a_group(window, most_groups);
    });
  }

  bool add_to_a_group(int window, int most_groups) noexcept {
    const int first = windows::first_cell_of(window);
    const int step = position_.step(window);
    if (join_last_group(first, step)) return meter_.work(position_.shape().k);
    return groups_.claim_count() < most_groups && groups_.add({first, first + span(step), step});
  }

  /// Windows come in order along each track, so only the last group can take the one that starts on
  /// `first`. It does if that still leaves it a choice of two free cells.
  bool join_last_group(int first, int step) noexcept {
    if (groups_.claim_count() == 0) return false;
    stretch& choice = groups_.choice_of(groups_.claim_count() - 1);
    const bool starts_inside = choice.first < first && first < choice.last;
    if (!starts_inside || choice.step != step) return false;
    const bool is_on_its_track = (first - choice.first) % step == 0;
    if (!is_on_its_track || !has_two_free_cells({first, choice.last, step})) return false;
    choice.first = first;
    return true;
  }

  [[nodiscard]] bool has_two_free_cells(const stretch& cells) const noexcept {
    int found = 0;
    for (int at = cells.first; at <= cells.last; at += cells.step) {
      if (position_.is_free(at) && ++found == 2) return true;
    }
    return false;
  }

  /// True if every group gets its pair.
  bool serve_every_group() noexcept {
    bool all_served = true;
    for (int group = 0; group < groups_.claim_count(); ++group) {
      if (!meter_.work(position_.shape().k)) return false;
      if (!groups_.serve_or_mark_stuck(group)) all_served = false;
    }
    return all_served;
  }

  /// Tries each place at which a group's windows can be cut in two. False if none is any use.
  bool split(int whole) noexcept {
    const stretch choice = groups_.choice_of(whole);
    const int step = choice.step;
    // The choice begins where the group's last window begins, and ends where its first one ends.
    const int first_start = choice.last - span(step);
    const int last_start = choice.first;
    for (int cut = first_start; cut < last_start && !meter_.spent(); cut += step) {
      const stretch of_windows_up_to_cut{cut, choice.last, step};
      const stretch of_windows_after_cut{last_start, cut + step + span(step), step};
      if (add_halves(of_windows_up_to_cut, of_windows_after_cut)) {
        groups_.withdraw(whole);
        return true;
      }
    }
    return false;
  }

  /// Adds two groups if they can get three of their four cells while the whole still has its own.
  /// The cells that the whole then gives up may supply the fourth.
  bool add_halves(const stretch& one, const stretch& other) noexcept {
    constexpr int most_lacking = 1;
    const int added = groups_.claim_count();
    if (!groups_.add(one) || !groups_.add(other)) return false;
    int lacking = groups_.serve(added);
    if (lacking <= most_lacking) lacking += groups_.serve(added + 1);
    if (lacking <= most_lacking) return true;
    groups_.remove_last();
    groups_.remove_last();
    return false;
  }

  const windows& position_;
  meter& meter_;
  matching groups_;  ///< One claim for each group.
};

}  // namespace ttt::detail
