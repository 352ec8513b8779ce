// What the best level sees in a position under gravity, where it matters on which row a pattern
// lies, and what lies below it. The terms are those of zugzwang.hpp.
#pragma once

#include <array>
#include <cstddef>
#include <optional>

#include "field.hpp"
#include "zugzwang.hpp"

namespace ttt::detail::gravity {

/// What is counted for a player. A cell above a threat of the opponent's is seldom reached, so it
/// counts for nothing.
enum feature : std::size_t {
  // The patterns that a mark on a free cell would make, along its row and its diagonals
  two_on_own_row,
  two_on_other_row,
  three_on_own_row,
  three_on_other_row,
  four_on_own_row,
  four_on_other_row,

  threat_on_own_row,
  threat_on_other_row,
  stacked_threats,  ///< One just above another, so that blocking the first allows the second.
  four_by_threat,   ///< A four just above or below a threat, from which a stack may come.
  wins_zugzwang,
  has_the_move,
  feature_count
};

using feature_counts = by_role<std::array<int, feature_count>>;

class feature_counter {
 public:
  /// A column is read no further than this many cells from where its next mark lands.
  static constexpr int most_cells_up = 8;

  feature_counter(const field& position, mark mover) noexcept : field_(position) {
    const role moving = role_of_mover(position.free_count());
    marks_[moving] = mover;
    marks_[other_than(moving)] = opponent(mover);
    ++counts_[moving][has_the_move];
    for (int col = 0; col < position.shape().cols; ++col) read_column(col);
    if (const std::optional<role> winner = ending_.winner()) ++counts_[*winner][wins_zugzwang];
  }

  [[nodiscard]] const feature_counts& counts() const noexcept { return counts_; }

 private:
  /// What a free cell is to one player.
  struct prospect {
    int twos = 0;
    int threes = 0;
    int fours = 0;
    bool is_threat = false;
  };

  void read_column(int col) noexcept {
    cell place{field_.shape().rows - 1, col};
    while (place.row >= 0 && !field_.is_free(place)) --place.row;
    const int last_row = greatest(0, place.row + 1 - most_cells_up);

    by_role<prospect> below{};
    by_role<bool> has_threat_lower{};
    bool is_frozen = false;
    for (; place.row >= last_row; --place.row) {
      const role row_owner = owner_of_row(place.row);
      by_role<prospect> here{};
      for (const role who : {opener, closer}) {
        if (has_threat_lower[other_than(who)]) continue;
        here[who] = prospect_at(who, place);
        count_cell(who, who == row_owner, here[who], below[who]);
      }
      below = here;
      if (!here[opener].is_threat && !here[closer].is_threat) continue;

      for (const role who : {opener, closer}) has_threat_lower[who] |= here[who].is_threat;
      if (row_owner == closer) {
        ending_.closer_threatens_own_row |= here[closer].is_threat;
      } else if (!is_frozen) {
        freeze_column(here);
        is_frozen = true;
      }
    }
  }

  [[nodiscard]] prospect prospect_at(role who, cell place) const noexcept {
    constexpr std::size_t column_track = 2;  // As in `field::steps`.
    const int at = field_.index_of(place);
    const auto patterns = field_.patterns_at(marks_[who], at);
    prospect found{.is_threat = field_.combination_at(marks_[who], at) == combination::five};
    TTT_DETAIL_UNROLL
    for (std::size_t track = 0; track < patterns.size(); ++track) {
      if (track == column_track) continue;
      const pattern made = patterns[track];
      found.twos += made >= pattern::two && made < pattern::three ? 1 : 0;
      found.threes += made >= pattern::three && made < pattern::four ? 1 : 0;
      found.fours += made >= pattern::four && made < pattern::five ? 1 : 0;
    }
    return found;
  }

  void count_cell(role who, bool is_own_row, const prospect& here, const prospect& below) noexcept {
    auto& count = counts_[who];
    count[is_own_row ? two_on_own_row : two_on_other_row] += here.twos;
    count[is_own_row ? three_on_own_row : three_on_other_row] += here.threes;
    count[is_own_row ? four_on_own_row : four_on_other_row] += here.fours;
    if (here.is_threat) ++count[is_own_row ? threat_on_own_row : threat_on_other_row];
    if (here.is_threat && below.is_threat) ++count[stacked_threats];
    if (here.is_threat && below.fours > 0) ++count[four_by_threat];
    if (below.is_threat && here.fours > 0) ++count[four_by_threat];
  }

  /// For a cell on which one player or both have a threat.
  void freeze_column(const by_role<prospect>& here) noexcept {
    if (here[opener].is_threat && here[closer].is_threat) {
      ++ending_.frozen_by_both;
    } else {
      ++ending_.frozen_by[here[opener].is_threat ? opener : closer];
    }
  }

  const field& field_;
  by_role<mark> marks_{};
  feature_counts counts_{};
  zugzwang ending_;
};

}  // namespace ttt::detail::gravity
