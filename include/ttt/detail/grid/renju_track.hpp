// What a new x makes under renju along one track: its row, its column or one of its diagonals.
//
// All that matters is in the eleven cells round the new mark p, a bit each:
//
//     bit     0 1 2 3 4 5 6 7 8 9 10
//             . . . X X p . . O . .
//
// - A completion is a free cell on which one more x would make p's run exactly five.
// - A straight four is a run of four with two completions. It counts as one four. Otherwise there
//   are as many fours as completions, so `X.XXX.X` holds two.
// - An extension is a free cell on which one more x would give a straight four. Above, bits 2 and 6
//   are the extensions, and the track holds a three.
#pragma once

#include <array>
#include <bit>

#include "../base/bits.hpp"
#include "walk.hpp"

namespace ttt::detail {

struct renju_track {
  /// How far it sees either way: to the cell just past the farthest five that holds p.
  static constexpr int reach = 5;

  /// The bit of the cell so many steps from p.
  static constexpr unsigned bit_at(int steps) noexcept { return 1U << (reach + steps); }

  unsigned own = bit_at(0);
  unsigned free = 0;

  constexpr renju_track() noexcept = default;

  /// Reads the cells round p. An o and the edge stop a track alike: what lies beyond is left out.
  template <class Grid>
  constexpr renju_track(const Grid& grid, cell p, cell direction) {
    TTT_DETAIL_UNROLL
    for (const int way : {-1, 1}) {
      TTT_DETAIL_UNROLL
      for (int distance = 1; distance <= reach; ++distance) {
        const cell where = stepped(p, direction, way * distance);
        if (!contains(grid.shape(), where) || grid.test(plane_of(mark::o), where)) break;
        const unsigned here = bit_at(way * distance);
        const unsigned if_own = grid.test(plane_of(mark::x), where) ? here : 0;
        own |= if_own;
        free |= here ^ if_own;
      }
    }
  }

  /// With one more x, so many steps from p.
  [[nodiscard]] constexpr renju_track with_mark(int steps) const noexcept {
    renju_track more = *this;
    more.own |= bit_at(steps);
    more.free &= ~bit_at(steps);
    return more;
  }

  /// The length of the run that holds p.
  [[nodiscard]] constexpr int run_length() const noexcept {
    const int from_p_on = std::countr_one(own >> reach);
    const int before_p = std::countl_one(own << (32 - reach));
    return before_p + from_p_on;
  }

  [[nodiscard]] constexpr int completions() const noexcept {
    constexpr unsigned five_cells = 0b0111110U;
    constexpr unsigned their_ends = 0b1000001U;
    int count = 0;
    for (int shift = 0; shift < reach; ++shift) {  // Each five cells that hold p.
      const unsigned gaps = five_cells << shift & ~own;
      const bool has_one_free_gap = (gaps & free) != 0 && without_lowest_bit(gaps) == 0;
      const bool would_be_overline = (their_ends << shift & own) != 0;
      if (has_one_free_gap && !would_be_overline) ++count;
    }
    return count;
  }

  [[nodiscard]] constexpr bool is_straight_four() const noexcept {
    return run_length() == 4 && completions() == 2;
  }

  [[nodiscard]] constexpr int fours() const noexcept {
    return is_straight_four() ? 1 : completions();
  }

  /// A bit for each extension. One shares a run of four with p, so it is at most three steps away.
  [[nodiscard]] constexpr unsigned extensions() const noexcept {
    unsigned found = 0;
    for (int steps = -3; steps <= 3; ++steps) {
      const bool is_free = (free & bit_at(steps)) != 0;
      if (is_free && with_mark(steps).is_straight_four()) found |= bit_at(steps);
    }
    return found;
  }
};

/// One for each of the `directions`.
using renju_tracks = std::array<renju_track, directions.size()>;

template <class Grid>
TTT_DETAIL_NOINLINE constexpr renju_tracks tracks_through(const Grid& grid, cell p) {
  renju_tracks tracks;
  for (std::size_t i = 0; i < tracks.size(); ++i) tracks[i] = {grid, p, directions[i]};
  return tracks;
}

}  // namespace ttt::detail
