// A renju move that makes threes on two tracks or more, while it is being judged.
//
// A three is real if one of its extensions is an ordinary move: neither a foul nor a five. The
// move is a foul if two of its threes are real.
#pragma once

#include <array>
#include <cstddef>

#include "renju_track.hpp"

namespace ttt::detail {

/// A rectangle of cells, with its edges. It may stick out of the board.
struct area {
  cell top_left;
  cell bottom_right;

  /// It holds all that the four tracks of a cell can see.
  static constexpr area round(cell centre) noexcept {
    constexpr int reach = renju_track::reach;
    return {{centre.row - reach, centre.col - reach}, {centre.row + reach, centre.col + reach}};
  }

  [[nodiscard]] constexpr bool holds(cell where) const noexcept {
    const bool in_rows = top_left.row <= where.row && where.row <= bottom_right.row;
    return in_rows && top_left.col <= where.col && where.col <= bottom_right.col;
  }

  constexpr void take_in(const area& other) noexcept {
    top_left = {least(top_left.row, other.top_left.row), least(top_left.col, other.top_left.col)};
    bottom_right = {greatest(bottom_right.row, other.bottom_right.row),
                    greatest(bottom_right.col, other.bottom_right.col)};
  }
};

/// The ruling on an extension, and the cells that it rests on: no mark outside them changes it.
struct extension_ruling {
  bool is_ordinary = false;
  area grounds;
};

struct suspect {
  cell where;
  std::array<unsigned, directions.size()> untried{};  ///< The extensions left, on each track.
  int real_threes = 0;
  area grounds_for_foul = area::round(where);      ///< Of the extensions that proved ordinary.
  area grounds_for_ordinary = area::round(where);  ///< Of the others.

  /// The threes that are real, or may yet prove so.
  [[nodiscard]] constexpr int possible_threes() const noexcept {
    int count = real_threes;
    for (const unsigned extensions : untried) count += extensions != 0 ? 1 : 0;
    return count;
  }

  [[nodiscard]] constexpr bool is_foul() const noexcept { return real_threes >= 2; }
  [[nodiscard]] constexpr bool is_settled() const noexcept {
    return is_foul() || possible_threes() < 2;
  }

  /// The extension to judge next. Requires `!is_settled()`.
  [[nodiscard]] constexpr cell next_extension() const noexcept {
    const std::size_t track = next_track();
    return stepped(where, directions[track], lowest_bit(untried[track]) - renju_track::reach);
  }

  /// Takes the ruling on `next_extension`.
  constexpr void learn(const extension_ruling& found) noexcept {
    unsigned& extensions = untried[next_track()];
    if (found.is_ordinary) {
      ++real_threes;
      extensions = 0;
      grounds_for_foul.take_in(found.grounds);
    } else {
      extensions = without_lowest_bit(extensions);
      grounds_for_ordinary.take_in(found.grounds);
    }
  }

  /// Requires `is_settled()`. The verdict rests only on the extensions that support it.
  [[nodiscard]] constexpr extension_ruling verdict() const noexcept {
    return {!is_foul(), is_foul() ? grounds_for_foul : grounds_for_ordinary};
  }

 private:
  [[nodiscard]] constexpr std::size_t next_track() const noexcept {
    std::size_t track = 0;
    while (untried[track] == 0) ++track;
    return track;
  }
};

}  // namespace ttt::detail
