// What a mark on a free cell would make along one track: its *pattern* there.
//
// A *track* is a row, a column or a diagonal. A *window* is k cells in a row on one, and is *live*
// if filling it would win.
//
// Patterns have gomoku's names for any k: a "four" lacks one mark, a "three" two, and a "two"
// three. Only live windows count, so edges, gaps, exact k and a five that caro blocks need no cases
// of their own.
#pragma once

#include <cstddef>
#include <cstdint>

#include "../play/referee.hpp"

namespace ttt::detail {

enum class pattern : std::uint8_t {
  dead,      ///< In no live window.
  one,       ///< Less than a two.
  open_one,  ///< In two windows or more.
  two,
  open_two,  ///< In two windows.
  wide_two,  ///< In three or more.
  three,
  open_three,  ///< One more mark makes an open four.
  wide_three,  ///< The same, in three windows or more.
  four,
  open_four,  ///< Two different cells would complete it.
  five,
  overline,  ///< Only where that is a foul.
};
inline constexpr std::size_t pattern_count = 13;

/// What a cell holds has a bit for each player. A wall, which is off the board, has both.
constexpr unsigned holding(mark who) noexcept { return 1U << plane_of(who); }
inline constexpr unsigned nothing_held = 0;
inline constexpr unsigned wall = 3;
inline constexpr int bits_per_holding = 2;

/// One track as a player would see it after a mark on a free cell. Places on it are counted in
/// steps from that cell, and `held(steps)` is what each holds, up to k either way.
template <class Held>
struct track_view {
  const rules& given;
  mark who;
  Held held;

  [[nodiscard]] bool is_own(int steps) const { return steps == 0 || held(steps) == holding(who); }

  /// How far a window may reach one way, which is 1 or -1, before an opposing mark or a wall.
  [[nodiscard]] int room(int way) const {
    int steps = 0;
    while (steps < given.k - 1 && (held(way * (steps + 1)) & holding(opponent(who))) == 0) ++steps;
    return steps;
  }

  /// How far the run through the cell goes one way.
  [[nodiscard]] int run(int way) const {
    int steps = 0;
    while (steps < given.k && is_own(way * (steps + 1))) ++steps;
    return steps;
  }

  // About the window from `first` to `last`

  /// Whether an own mark next to it would make its run too long.
  [[nodiscard]] bool would_overrun(int first, int last) const {
    return line_for(given, who).exact && (is_own(first - 1) || is_own(last + 1));
  }

  /// How many of its ends are blocked. That matters only under caro.
  [[nodiscard]] int blocked_ends(int first, int last) const {
    if (!given.caro) return 0;
    const unsigned other = holding(opponent(who));
    return (held(first - 1) == other ? 1 : 0) + (held(last + 1) == other ? 1 : 0);
  }
};

/// The live windows through a free cell that would hold the most marks, with one on that cell.
struct best_windows {
  int marks = 0;
  int count = 0;
  bool is_open = false;  ///< Two of them differ in just one gap, as in an open three.
  bool is_overline = false;

  /// See `track_view` for `held`.
  template <class Held>
  best_windows(const rules& given, mark who, Held held) noexcept {
    const track_view<Held> track{given, who, held};
    is_overline = can_foul(given, who) && track.run(-1) + 1 + track.run(1) > given.k;

    // A window slides over all the room that there is.
    const int start = -track.room(-1);
    const int end = track.room(1);
    int inside = 0;
    int gaps_left_behind = 0;  // since the previous best window
    bool previous_was_blocked = false;
    for (int last = start; last <= end; ++last) {
      const int first = last - given.k + 1;
      if (track.is_own(last)) ++inside;
      if (first < start) continue;
      if (first > start && track.is_own(first - 1)) {
        --inside;
      } else if (first > start) {
        ++gaps_left_behind;
      }
      if (inside < marks || track.would_overrun(first, last)) continue;
      const int blocked_ends = track.blocked_ends(first, last);
      if (blocked_ends == 2) continue;

      // Under caro, one mark kills both a window that is blocked at one end and the next one.
      const bool is_blocked = blocked_ends == 1;
      add(inside, gaps_left_behind == 1 && !is_blocked && !previous_was_blocked);
      gaps_left_behind = 0;
      previous_was_blocked = is_blocked;
    }
  }

  [[nodiscard]] pattern made(int k) const noexcept {
    if (is_overline) return pattern::overline;
    if (count == 0) return pattern::dead;
    switch (k - marks) {
      case 0: return pattern::five;
      case 1: return is_open ? pattern::open_four : pattern::four;
      case 2:
        if (!is_open) return pattern::three;
        return count > 2 ? pattern::wide_three : pattern::open_three;
      case 3:
        if (count == 1) return pattern::two;
        return count > 2 ? pattern::wide_two : pattern::open_two;
      default: break;
    }
    // With a long k, marks that are far from a line are still better than one alone.
    if (count == 1) return pattern::one;
    return marks == 1 ? pattern::open_one : pattern::two;
  }

 private:
  /// Takes in a live window with no fewer marks than the best so far.
  void add(int its_marks, bool opens_previous) noexcept {
    if (its_marks > marks) {
      marks = its_marks;
      count = 1;
      is_open = false;
    } else {
      ++count;
      is_open = is_open || opens_previous;
    }
  }
};

}  // namespace ttt::detail
