// What the best level sees in a position under gravity, where it matters on which row a pattern
// lies, and what lies below it. The terms are those of zugzwang.hpp and patterns.hpp.
// Patterns are named as at five in a row, whatever k is: a four lacks one mark, and a five none.
#pragma once

#include <array>
#include <cstddef>
#include <optional>

#include "field.hpp"
#include "follow_up.hpp"
#include "zugzwang.hpp"

namespace ttt::detail::gravity {

/// What is counted for a player. A cell above a threat of the opponent's is seldom reached, so its
/// patterns and threats are left out.
enum feature : std::size_t {
  // What a mark on a free cell of an own row would make along that row
  flat_two,
  flat_three,
  flat_four,
  // What such a mark would make along a diagonal
  slanting_two,
  slanting_three,
  slanting_four,
  // What a mark on one of the other player's rows would make, along it or a diagonal
  two_on_other_row,
  three_on_other_row,
  four_on_other_row,

  // Threats, and the position as a whole
  threat_on_own_row,
  threat_on_other_row,
  /// A four or a five just above or below a threat. It leads to two threats so placed, which win.
  four_by_threat,
  wins_zugzwang,
  line_by_follow_up,
  only_line_by_follow_up,  ///< The opponent gets none.
  has_the_move,
  feature_count
};

using feature_counts = std::array<int, feature_count>;

/// Counts patterns. An open one counts as a closed one does, as gaps cannot be played at will.
class pattern_tally {
 public:
  void add(pattern made) noexcept { ++counts_[static_cast<std::size_t>(made)]; }

  [[nodiscard]] int twos() const noexcept {
    return of(pattern::two) + of(pattern::open_two) + of(pattern::wide_two);
  }
  [[nodiscard]] int threes() const noexcept {
    return of(pattern::three) + of(pattern::open_three) + of(pattern::wide_three);
  }
  [[nodiscard]] int fours() const noexcept { return of(pattern::four) + of(pattern::open_four); }

 private:
  [[nodiscard]] int of(pattern kind) const noexcept {
    return counts_[static_cast<std::size_t>(kind)];
  }

  std::array<int, pattern_count> counts_{};
};

/// Counts both players' features in one position.
class feature_counter {
 public:
  /// It seeks patterns and threats in only so many free cells of each column, the lowest. A game on
  /// a tall board is over long before the others are reached.
  static constexpr int most_cells_up = 8;

  feature_counter(const field& position, mark mover) noexcept
      : field_(position), follow_up_(position.shape().rows, position.shape().k) {
    const role moving = role_of_mover(position.free_count());
    marks_[moving] = mover;
    marks_[other_than(moving)] = opponent(mover);
    ++counts_[moving][has_the_move];
    for (int col = 0; col < position.shape().cols; ++col) read_column(col);
    for (const role who : {opener, closer}) {
      sum_patterns(who);
      count_follow_up(who);
    }
    if (const std::optional<role> winner = ending_.winner()) ++counts_[*winner][wins_zugzwang];
  }

  [[nodiscard]] const feature_counts& counts_of(role who) const noexcept { return counts_[who]; }

 private:
  struct tallies {
    pattern_tally flat;
    pattern_tally slanting;
    pattern_tally on_other_row;
  };

  /// What is known of a column, on the way up it.
  struct climb {
    by_role<follow_up::cells> taken{};
    by_role<follow_up::cells> threats{};
    by_role<bool> has_threat{};  ///< Also for one that is too high to be among the `threats`.
    bool is_frozen = false;      ///< By a threat on an opener's row.
  };

  [[nodiscard]] bool is_threat(role who, int at) const noexcept {
    return field_.combination_at(marks_[who], at) == combination::five;
  }

  void read_column(int col) noexcept {
    climb so_far;
    cell place{field_.shape().rows - 1, col};
    for (; place.row >= 0 && !field_.is_free(place); --place.row) {
      const role owner = field_.test(plane_of(marks_[opener]), place) ? opener : closer;
      so_far.taken[owner] |= follow_up_.cell_on(place.row);
    }

    const int last_row = greatest(0, place.row + 1 - most_cells_up);
    for (; place.row >= last_row; --place.row) {
      const int at = field_.index_of(place);
      by_role<bool> threatens{};
      TTT_DETAIL_UNROLL
      for (const role who : {opener, closer}) {
        if (so_far.has_threat[other_than(who)]) continue;
        count_patterns(who, who == owner_of_row(place.row), at);
        threatens[who] = is_threat(who, at);
      }
      if (threatens[opener] || threatens[closer]) take_in_threats(threatens, place, so_far);
    }
    follow_up_.fill_column(so_far.taken, so_far.threats);
  }

  // Patterns

  /// A pattern in a column is left out: it is blocked as it is built.
  void count_patterns(role who, bool is_own_row, int at) noexcept {
    const auto [along_row, rising, along_column, falling] = field_.patterns_at(marks_[who], at);
    tallies& own = tallies_[who];
    (is_own_row ? own.flat : own.on_other_row).add(along_row);
    (is_own_row ? own.slanting : own.on_other_row).add(rising);
    (is_own_row ? own.slanting : own.on_other_row).add(falling);
  }

  void sum_patterns(role who) noexcept {
    const auto& [flat, slanting, on_other_row] = tallies_[who];
    feature_counts& count = counts_[who];
    count[flat_two] = flat.twos();
    count[flat_three] = flat.threes();
    count[flat_four] = flat.fours();
    count[slanting_two] = slanting.twos();
    count[slanting_three] = slanting.threes();
    count[slanting_four] = slanting.fours();
    count[two_on_other_row] = on_other_row.twos();
    count[three_on_other_row] = on_other_row.threes();
    count[four_on_other_row] = on_other_row.fours();
  }

  // Threats

  /// For a cell on which one player or both have a threat.
  void take_in_threats(by_role<bool> threatens, cell place, climb& so_far) noexcept {
    for (const role who : {opener, closer}) {
      if (!threatens[who]) continue;
      count_threat(who, place, threatens[other_than(who)]);
      so_far.has_threat[who] = true;
      so_far.threats[who] |= follow_up_.cell_on(place.row);
    }
    if (owner_of_row(place.row) == closer) {
      if (threatens[closer]) ending_.closer_threatens_own_row = true;
    } else if (!so_far.is_frozen) {
      ending_.freeze_column(threatens);
      so_far.is_frozen = true;
    }
  }

  /// A threat is *shared* if the opponent has one on the same cell. The cell above is then left
  /// out.
  void count_threat(role who, cell place, bool is_shared) noexcept {
    feature_counts& count = counts_[who];
    ++count[owner_of_row(place.row) == who ? threat_on_own_row : threat_on_other_row];
    const pattern above =
        is_shared ? pattern::dead : strongest_pattern(who, {place.row - 1, place.col});
    const pattern below = strongest_pattern(who, {place.row + 1, place.col});
    for (const pattern next : {above, below}) {
      if (next >= pattern::four) ++count[four_by_threat];
    }
  }

  /// It is `dead` for a place that is taken, or just off the board.
  [[nodiscard]] pattern strongest_pattern(role who, cell place) const noexcept {
    pattern strongest = pattern::dead;
    if (!field_.is_free(place)) return strongest;
    for (const pattern made : field_.patterns_at(marks_[who], field_.index_of(place))) {
      strongest = greatest(strongest, made);
    }
    return strongest;
  }

  // Following up

  void count_follow_up(role who) noexcept {
    if (!follow_up_.has_line(who)) return;
    ++counts_[who][line_by_follow_up];
    if (!follow_up_.has_line(other_than(who))) ++counts_[who][only_line_by_follow_up];
  }

  const field& field_;
  by_role<mark> marks_{};
  by_role<tallies> tallies_{};
  zugzwang ending_;
  follow_up follow_up_;
  by_role<feature_counts> counts_{};
};

}  // namespace ttt::detail::gravity
