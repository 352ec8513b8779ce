// Where on a board the threats are, and the part of a huge board that the player then looks at.
//
// It keeps whole rows and columns: those round the last move and round the strongest threats.
// Dropping the rest leaves every kept neighbourhood as it was. All this only guides a guess, so it
// serves any rules; wins and blocks are found on the whole board.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <utility>

#include "../search/urgent.hpp"
#include "judgement.hpp"

namespace ttt::detail {

template <class Grid>
unsigned held_on(const Grid& grid, cell where) noexcept {
  if (!contains(grid.shape(), where)) return wall;
  return grid.is_free(where) ? 0 : holding(grid.test(plane_of(mark::x), where) ? mark::x : mark::o);
}

inline best_windows windows_at(const metered_board& grid, cell where, cell direction, mark who) {
  const auto held = [&](int steps) { return held_on(grid, stepped(where, direction, steps)); };
  grid.work(8 * grid.shape().k);
  return {grid.shape(), who, held};
}

/// How much a mark on a free cell would make, read from the board itself, for any k.
inline int promise_at(const metered_board& grid, cell where, mark who) {
  std::size_t code = 0;
  int promise = 1;
  for (const cell direction : directions) {
    const best_windows best = windows_at(grid, where, direction, who);
    const auto made = static_cast<std::size_t>(best.made(grid.shape().k));
    code += pattern_code[made];
    promise += pattern_promise[made] + best.marks;
  }
  return promise + threat_promise[static_cast<std::size_t>(threat_of(code, false))];
}

struct sighting {
  cell where;
  int promise = 0;  ///< 0 marks an empty place.
};

/// The most promising legal move in each of a few places, strongest first.
using sightings = std::array<sighting, 6>;

/// Ranks them, so that no number of weak threats can crowd out a strong one. It looks round the
/// last move, then at the cells that make k - 1 in a row, and then round every pair of marks.
inline sightings survey(const board<>& position, mark mover, std::optional<cell> last,
                        meter& budget) {
  const metered_board grid(access::grid(position), budget, full_grace / 3);
  sightings found{};
  int looks = 1'000'000 / grid.shape().k;  // or a node limit alone would not keep it quick
  const auto rate = [&](cell where, mark who) {
    if (!is_legal(grid, where)) return true;
    sighting next{where, promise_at(grid, where, who) * (who == mover ? 3 : 2)};
    const bool ranks = next.promise > found.back().promise && !grid.loses(where, who);
    for (std::size_t i = 0; ranks && !grid.spent() && i < found.size(); ++i) {
      const int down = found[i].where.row - where.row;
      const int across = found[i].where.col - where.col;
      if (found[i].promise <= next.promise) std::swap(found[i], next);
      if (down * down + across * across <= 25) break;  // One of the two stands for this place.
    }
    return --looks > 0;
  };
  const auto look_round = [&](std::size_t plane, cell where) {
    const auto who = static_cast<mark>(plane);
    for (const cell direction : directions) {
      if (found[0].promise > 0 && windows_at(grid, where, direction, who).marks < 2) continue;
      for (const int steps : {-2, -1, 1, 2}) rate(stepped(where, direction, steps), who);
    }
    return --looks > 0 && grid.work(50);
  };
  if (last) look_round(plane_of(opponent(mover)), *last);
  for_each_reaching(grid, grid.shape().k - 1, rate);
  access::grid(position).for_each_set(look_round);
  return found;
}

/// The rows, or the columns, that are kept.
class kept_lines {
 public:
  static constexpr int whole = 128;  ///< Up to so many are all kept.

  kept_lines(int side, int cell::*axis, const sightings& seen, cell last) noexcept {
    for (int i = 0; i < side; ++i) {
      const auto is_near = [&](cell to) { return greatest(to.*axis - i, i - to.*axis) <= margin; };
      bool kept = side <= whole || is_near(last);
      for (const sighting& each : seen) kept = kept || (each.promise > 0 && is_near(each.where));
      const bool follows_kept = size_ > 0 && (*this)[size_ - 1] != seam;
      if (kept || follows_kept) lines_[to_size(size_++)] = kept ? i : seam;
    }
  }

  [[nodiscard]] int size() const noexcept { return size_; }
  [[nodiscard]] int operator[](int i) const noexcept { return lines_[to_size(i)]; }

 private:
  static constexpr int margin = pattern_book::longest_k + 1;
  static constexpr int seam = -1;  ///< Stands for a dropped stretch, and acts as an edge.

  int size_ = 0;
  std::array<int, (sightings().size() + 1) * (2 * margin + 2)> lines_{};
  static_assert(sizeof lines_ / sizeof(int) <= 256, "the field keeps a place in two bytes");
};

}  // namespace ttt::detail
