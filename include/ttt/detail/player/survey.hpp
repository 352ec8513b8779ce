// Where on a board the most promising moves are, read from the board itself, without allocating.
//
// This only guides a guess, so it serves any rules and any k.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <utility>

#include "../search/urgent.hpp"
#include "taste.hpp"

namespace ttt::detail {

/// What a cell holds (patterns.hpp). It may be off the board.
template <class Grid>
unsigned held_on(const Grid& grid, cell where) noexcept {
  if (!contains(grid.shape(), where)) return wall;
  if (grid.is_free(where)) return nothing_held;
  return holding(grid.test(plane_of(mark::x), where) ? mark::x : mark::o);
}

inline best_windows windows_at(const metered_board& grid, cell where, cell direction, mark who) {
  constexpr int steps_per_k = 8;  // It reads k cells each way, a few times over.
  const auto held = [&](int steps) { return held_on(grid, stepped(where, direction, steps)); };
  grid.work(steps_per_k * grid.shape().k);
  return {grid.shape(), who, held};
}

/// The promise of what a mark on a free cell would make, from 1 up. Each mark in a window adds a
/// little, as the patterns do not tell the early stages of a long line apart.
inline int promise_at(const metered_board& grid, cell where, mark who) {
  crossing made{};
  int marks = 0;
  for (std::size_t track = 0; track < made.size(); ++track) {
    const best_windows best = windows_at(grid, where, directions[track], who);
    made[track] = best.made(grid.shape().k);
    marks += best.marks;
  }
  return 1 + marks + taste::rough_promise(made);
}

inline int promise_for_both(const metered_board& grid, cell where) {
  return promise_at(grid, where, mark::x) + promise_at(grid, where, mark::o);
}

/// The most promising legal move in one part of the board.
struct sighting {
  cell where;
  int promise = 0;

  [[nodiscard]] bool is_empty() const noexcept { return promise == 0; }
};

/// Those of the most promising parts, strongest first, so that no number of weak ones can crowd out
/// a strong one.
using sightings = std::array<sighting, 6>;

class surveyor {
 public:
  surveyor(const board<>& position, mark mover, meter& budget) noexcept
      : grid_(access::grid(position), budget, grace), mover_(mover) {}

  /// It may be stopped at any time, so it looks in the likeliest places first: round the last move,
  /// at the cells that make k - 1 in a row, and then round every mark.
  sightings survey(std::optional<cell> last) {
    if (last) look_round(*last, opponent(mover_));
    for_each_reaching(grid_, grid_.shape().k - 1,
                      [&](cell where, mark who) { return look_at(where, who); });
    grid_.unmetered().for_each_set(
        [&](std::size_t plane, cell where) { return look_round(where, static_cast<mark>(plane)); });
    return found_;
  }

 private:
  /// It matters less than the looks for a win and a block, which get the full grace.
  static constexpr int grace = full_grace / 3;
  /// A survey visits no nodes, so this keeps it quick when only they are limited.
  static constexpr int most_looks_times_k = 1'000'000;
  static constexpr int steps_per_mark = 50;
  /// Cells no further apart than this are in the same part of the board.
  static constexpr int part_radius = 5;

  // Each look returns false once the survey must end.

  /// At the cells within two steps of a mark. Once anything is found, a lone mark is passed over.
  bool look_round(cell where, mark who) {
    for (const cell direction : directions) {
      if (!found_[0].is_empty() && windows_at(grid_, where, direction, who).marks < 2) continue;
      for (const int steps : {-2, -1, 1, 2}) look_at(stepped(where, direction, steps), who);
    }
    return --looks_left_ > 0 && grid_.work(steps_per_mark);
  }

  bool look_at(cell where, mark who) {
    if (!is_legal(grid_, where)) return true;
    const int factor = who == mover_ ? taste::for_making : taste::for_spoiling;
    const sighting seen{where, factor * promise_at(grid_, where, who)};
    const bool is_strong_enough = seen.promise > found_.back().promise;
    if (is_strong_enough && !grid_.loses(where, who) && !grid_.spent()) insert(seen);
    return --looks_left_ > 0;
  }

  /// Weaker sightings move down to make room. Of two in the same part, the weaker drops out.
  void insert(sighting seen) noexcept {
    const cell where = seen.where;
    for (sighting& each : found_) {
      const bool is_same_part = are_in_one_part(each.where, where);
      if (each.promise <= seen.promise) std::swap(each, seen);
      if (is_same_part) return;
    }
  }

  static bool are_in_one_part(cell a, cell b) noexcept {
    const int down = a.row - b.row;
    const int across = a.col - b.col;
    return down * down + across * across <= part_radius * part_radius;
  }

  const metered_board grid_;
  mark mover_;
  int looks_left_ = most_looks_times_k / grid_.shape().k;
  sightings found_{};
};

}  // namespace ttt::detail
