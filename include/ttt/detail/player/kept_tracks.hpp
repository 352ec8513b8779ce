// The part of a huge board that the player's search looks at.
//
// It keeps whole rows and columns: those round the last move and round each sighting. Dropping the
// rest leaves every kept neighbourhood as it was. Wins and blocks are found on the whole board.
#pragma once

#include <array>

#include "pattern_book.hpp"
#include "survey.hpp"

namespace ttt::detail {

/// The rows, or the columns, that are kept.
class kept_tracks {
 public:
  static constexpr int most_kept_whole = 128;  ///< A side up to this long loses nothing.

  /// `axis` is `&cell::row` or `&cell::col`.
  kept_tracks(int side, int cell::*axis, const sightings& seen, cell last) noexcept {
    for (int track = 0; track < side; ++track) {
      bool is_kept = side <= most_kept_whole || is_within_margin(track, last.*axis);
      for (const sighting& each : seen) {
        if (!each.is_empty() && is_within_margin(track, each.where.*axis)) is_kept = true;
      }
      if (is_kept) {
        tracks_[to_size(size_++)] = track;
      } else if (size_ > 0 && (*this)[size_ - 1] != seam) {
        tracks_[to_size(size_++)] = seam;
      }
    }
  }

  [[nodiscard]] int size() const noexcept { return size_; }
  /// The board's own number for a kept row or column.
  [[nodiscard]] int operator[](int i) const noexcept { return tracks_[to_size(i)]; }
  /// Where it keeps one of the board's rows or columns, which must not have been dropped.
  [[nodiscard]] int find(int track) const noexcept {
    int i = 0;
    while ((*this)[i] != track) ++i;
    return i;
  }

 private:
  /// Enough for any window through a cell, and what is just beyond it.
  static constexpr int margin = pattern_book::longest_k + 1;
  /// Stands for a dropped stretch. It is off the board, and so acts as an edge.
  static constexpr int seam = -1;
  /// For each sighting and for the last move: its own track, a margin each way, and a seam.
  static constexpr std::size_t most_kept = (sightings().size() + 1) * (1 + 2 * margin + 1);
  static_assert(most_kept >= most_kept_whole);
  static_assert(most_kept <= 256, "the field keeps a row or a column in a byte");

  static bool is_within_margin(int a, int b) noexcept { return greatest(a - b, b - a) <= margin; }

  int size_ = 0;
  std::array<int, most_kept> tracks_{};
};

}  // namespace ttt::detail
