// The player's view of a position: each player's patterns and combination on every free cell. A
// move changes only the cells within reach on its four tracks, so it costs the same on any board.
//
// A *place* is a row and a column among the kept tracks. Places are stored row by row, with a
// border of walls so wide that no walk from one can leave the array. `at` is an index into it.
//
//     # # # # # # #
//     # # . . x . .      One border serves as the end of a row,
//     # # . o . . .      and as the start of the next.
//     # # # # # # #
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "../search/metered_array.hpp"
#include "../search/metered_grid.hpp"
#include "kept_tracks.hpp"
#include "pattern_book.hpp"
#include "taste.hpp"

namespace ttt::detail {

class field {
 public:
  /// The rules that the patterns, and so the field and the lookahead, know.
  static bool suits(const rules& given) noexcept {
    return given.k <= pattern_book::longest_k &&
           has_only(given, &rules::exact, &rules::gravity, &rules::renju, &rules::caro);
  }

  /// If the meter is spent afterwards, the field must not be used.
  field(const board<>& position, const sightings& seen, cell last, meter& budget)
      : rows_(position.rows(), &cell::row, seen, last),
        cols_(position.cols(), &cell::col, seen, last),
        meter_(budget),
        shape_(position.rules()),
        book_(position.rules(), budget),
        border_(greatest(book_.reach(), nearby_steps)),
        pitch_(cols_.size() + border_),
        steps_{1, pitch_ - 1, pitch_, pitch_ + 1},
        spots_(budget, (rows_.size() + 2 * border_) * pitch_ + 2 * border_),
        nearby_(budget, spots_.size()) {
    if (budget.spent()) return;
    shape_.rows = rows_.size();
    shape_.cols = cols_.size();
    tabulate_combinations();
    copy_marks(position);
    for (int at = 0; at < spots_.size() && budget.work(work_per_spot); ++at) {
      if (is_free(at)) {
        read_surroundings(at);
      } else if (spots_[at].held != wall) {
        list_neighbours(at);
      }
    }
    if (!any_free_cell_is_legal(shape_)) list_legal_moves();
  }

  // As a grid for the referee, whose cells are places

  [[nodiscard]] const rules& shape() const noexcept { return shape_; }
  [[nodiscard]] int free_count() const noexcept { return free_count_; }
  [[nodiscard]] bool test(std::size_t plane, cell place) const noexcept {
    return (spots_[index_of(place)].held >> plane & 1) != 0;
  }
  [[nodiscard]] bool is_free(cell place) const noexcept { return is_free(index_of(place)); }
  [[nodiscard]] cell next_free(cell from) const noexcept {
    for (int at = index_of(from); at < spots_.size(); ++at) {
      if (is_free(at)) return place_of(at);
    }
    return {shape_.rows, 0};
  }

  // Finding the way about

  [[nodiscard]] int index_of(cell place) const noexcept {
    return (place.row + border_) * pitch_ + place.col + border_;
  }
  /// The board's own cell.
  [[nodiscard]] cell cell_of(int at) const noexcept {
    return {rows_[place_of(at).row], cols_[place_of(at).col]};
  }
  /// What one step along each track adds to an index.
  [[nodiscard]] const std::array<int, 4>& steps() const noexcept { return steps_; }
  [[nodiscard]] int reach() const noexcept { return book_.reach(); }
  [[nodiscard]] bool is_free(int at) const noexcept { return spots_[at].held == nothing_held; }

  /// The cells within two steps of a mark, and under gravity every legal move, oldest first. Some
  /// are taken. Every four is made on one.
  [[nodiscard]] int nearby_count() const noexcept { return nearby_count_; }
  [[nodiscard]] int nearby(int i) const noexcept { return nearby_[i]; }

  // About a free cell

  /// Whether it is a legal move, and no foul.
  [[nodiscard]] bool can_play(mark who, int at) const {
    if (!is_supported(*this, place_of(at))) return false;
    const bool is_suspect = can_foul(shape_, who) && may_be_foul(combination_at(who, at));
    return !is_suspect || !is_foul(metered_grid(*this, meter_), place_of(at));
  }

  [[nodiscard]] std::array<pattern, 4> patterns_at(mark who, int at) const noexcept {
    const auto on = [&](std::size_t track) {
      return static_cast<pattern>(spots_[at].patterns[track][plane_of(who)]);
    };
    return {on(0), on(1), on(2), on(3)};
  }
  [[nodiscard]] combination combination_at(mark who, int at) const noexcept {
    return combination_on(spots_[at], plane_of(who));
  }

  /// How early to try it: for what it makes and spoils, less what it opens above it.
  [[nodiscard]] int promise(mark who, int at) const noexcept {
    const int opened = shape_.gravity ? promise_of_making(opponent(who), at - pitch_) : 0;
    return taste::for_making * promise_of_making(who, at) +
           taste::for_spoiling * promise_of_making(opponent(who), at) - opened;
  }

  // About the whole position

  /// A hash of the moves that have been played on the field.
  [[nodiscard]] std::uint64_t key() const noexcept { return key_; }

  /// How many free cells have this combination.
  [[nodiscard]] int count(mark who, combination kind) const noexcept {
    return combination_counts_[plane_of(who)][static_cast<std::size_t>(kind)];
  }

  /// One of them that the player can play, or `no_cell`.
  [[nodiscard]] int find(mark who, combination kind) const {
    if (count(who, kind) == 0) return no_cell;
    for (int i = nearby_count_ - 1; i >= 0; --i) {
      const int at = nearby_[i];
      if (is_free(at) && combination_at(who, at) == kind && can_play(who, at)) return at;
    }
    return no_cell;
  }

  /// Whether a four must be blocked at once. Under gravity its winning cell may be out of reach.
  [[nodiscard]] bool fours_force() const noexcept { return any_free_cell_is_legal(shape_); }

  /// Under caro one mark may stop two fives: it takes the cell of one, and blocks the other's end.
  [[nodiscard]] bool two_fives_win() const noexcept { return threats_have_one_answer(shape_); }

  /// Whether the player has a move that makes two fours, and so wins unless it comes too late.
  [[nodiscard]] bool can_make_two_fours(mark who) const {
    if (!fours_force() || count(who, combination::two_fours) == 0) return false;
    return !can_foul(shape_, who) || find(who, combination::two_fours) != no_cell;
  }

  [[nodiscard]] int worth(mark mover) const noexcept {
    const std::size_t own = plane_of(mover);
    const std::size_t other = plane_of(opponent(mover));
    const auto& patterns = pattern_counts_;
    const auto& combinations = combination_counts_;
    if (shape_.gravity) {
      return taste::falling_worth(taste::of_pattern, patterns[own], patterns[other]) +
             taste::falling_worth(taste::of_combination, combinations[own], combinations[other]) +
             taste::timely_five * lead_in_timely_fives(mover);
    }
    return taste::worth(taste::of_pattern, patterns[own], patterns[other]) +
           taste::worth(taste::of_combination, combinations[own], combinations[other]);
  }

  // Moves

  /// Returns how many cells were nearby before, which `undo` needs.
  int play(mark who, int at) noexcept {
    const int listed = nearby_count_;
    add_to_counts(spots_[at], -1);
    spots_[at].held = static_cast<std::uint8_t>(holding(who));
    toggle_in_surroundings(who, at);
    list_neighbours(at);
    return listed;
  }

  void undo(mark who, int at, int listed) noexcept {
    while (nearby_count_ > listed) spots_[nearby_[--nearby_count_]].is_listed = false;
    toggle_in_surroundings(who, at);
    spots_[at].held = nothing_held;
    add_to_counts(spots_[at], 1);
  }

 private:
  static constexpr int nearby_steps = 2;
  static constexpr int work_per_spot = 40;  ///< What the meter is charged for reading one.

  /// All that is known of one place. While it is taken, the rest stays as it was, which is right
  /// again once it is freed.
  struct spot {
    std::array<std::uint64_t, 4> surroundings;  ///< For each track (pattern_book.hpp).
    std::array<pattern_pair, 4> patterns;       ///< For each track.
    std::array<std::uint16_t, 2> census;        ///< For each player (combinations.hpp).
    std::array<std::uint16_t, 2> promise;       ///< Of each player's patterns.
    std::uint8_t held;
    bool is_listed;    ///< As nearby.
    std::uint8_t row;  ///< Its place, which saves dividing its index.
    std::uint8_t col;
  };

  [[nodiscard]] cell place_of(int at) const noexcept { return {spots_[at].row, spots_[at].col}; }

  [[nodiscard]] combination combination_on(const spot& here, std::size_t plane) const noexcept {
    return combinations_[plane][here.census[plane]];
  }

  [[nodiscard]] int promise_of_making(mark who, int at) const noexcept {
    const auto together = static_cast<std::size_t>(combination_at(who, at));
    return spots_[at].promise[plane_of(who)] + taste::of_combination[together].promise;
  }

  /// The mover's lead in winning cells that fall to their owner if their column is filled last.
  [[nodiscard]] int lead_in_timely_fives(mark mover) const noexcept {
    if (count(mark::x, combination::five) + count(mark::o, combination::five) == 0) return 0;
    int lead = 0;
    for (int i = 0; i < nearby_count_; ++i) {
      const int at = nearby_[i];
      const int ply_that_fills_it = free_count_ - place_of(at).row;  // All but the cells above it.
      const mark taker = ply_that_fills_it % 2 == 1 ? mover : opponent(mover);
      if (!is_free(at) || combination_at(taker, at) != combination::five) continue;
      lead += taker == mover ? 1 : -1;
    }
    return lead;
  }

  // Setting up

  void tabulate_combinations() noexcept {
    for (const mark who : {mark::x, mark::o}) {
      for (std::size_t counted = 0; counted < census::count; ++counted) {
        combinations_[plane_of(who)][counted] = combination_of(counted, can_foul(shape_, who));
      }
    }
  }

  void copy_marks(const board<>& position) noexcept {
    for (spot& each : spots_) each.held = wall;
    for (int i = 0; i < cell_count(shape_); ++i) {
      const cell place = shape_.cell_at(i);
      const int at = index_of(place);
      spots_[at].row = static_cast<std::uint8_t>(place.row);
      spots_[at].col = static_cast<std::uint8_t>(place.col);
      spots_[at].held = static_cast<std::uint8_t>(held_on(access::grid(position), cell_of(at)));
    }
  }

  void read_surroundings(int at) noexcept {
    add_to_counts(spots_[at], 1);
    for (std::size_t track = 0; track < steps_.size(); ++track) {
      std::uint64_t seen = 0;
      for (int steps = reach(); steps >= -reach(); --steps) {
        seen = seen << bits_per_holding | spots_[at + steps * steps_[track]].held;
      }
      spots_[at].surroundings[track] = seen;
      update_patterns(spots_[at], track);
    }
  }

  // The list of nearby cells

  void list(int at) noexcept {
    if (spots_[at].is_listed || !is_free(at)) return;
    spots_[at].is_listed = true;
    nearby_[nearby_count_++] = at;
  }

  void list_neighbours(int at) noexcept {
    for (const int step : steps_) {
      for (const int steps : {-nearby_steps, nearby_steps, -1, 1}) list(at + steps * step);
    }
  }

  /// Where only a few cells are legal, each is a place to wait, however far it is from the marks.
  void list_legal_moves() {
    for_each_legal(*this, [&](cell place) {
      list(index_of(place));
      return true;
    });
  }

  // Keeping up with a move

  /// Shows a new mark to the free cells within reach, or takes it from them again.
  void toggle_in_surroundings(mark who, int at) noexcept {
    key_ ^= mix(2 * to_size(at) + plane_of(who));
    const int furthest = reach();
    for (std::size_t track = 0; track < steps_.size(); ++track) {
      std::uint64_t seen_as = holding(who);  // The cell furthest on has it in its lowest bits.
      for (int steps = furthest; steps >= -furthest; --steps, seen_as <<= bits_per_holding) {
        spot& other = spots_[at + steps * steps_[track]];
        if (other.held != nothing_held) continue;
        other.surroundings[track] ^= seen_as;
        update_patterns(other, track);
      }
    }
  }

  /// Follows a change in a free cell's surroundings. The search spends most of its time here.
  TTT_DETAIL_INLINE void update_patterns(spot& here, std::size_t track) noexcept {
    const pattern_pair before = here.patterns[track];
    const pattern_pair after = book_.look_up(here.surroundings[track]);
    here.patterns[track] = after;
    TTT_DETAIL_UNROLL
    for (std::size_t plane = 0; plane < 2; ++plane) {
      const std::size_t lost = before[plane];
      const std::size_t gained = after[plane];
      if (lost == gained) continue;
      --pattern_counts_[plane][lost];
      ++pattern_counts_[plane][gained];
      here.promise[plane] =
          static_cast<std::uint16_t>(here.promise[plane] + taste::of_pattern[gained].promise -
                                     taste::of_pattern[lost].promise);
      --count_of_combination_on(here, plane);
      here.census[plane] = static_cast<std::uint16_t>(
          here.census[plane] + census::of_pattern[gained] - census::of_pattern[lost]);
      ++count_of_combination_on(here, plane);
    }
  }

  int& count_of_combination_on(const spot& here, std::size_t plane) noexcept {
    return combination_counts_[plane][static_cast<std::size_t>(combination_on(here, plane))];
  }

  /// Adds a free cell to the counts. A `sign` of -1 takes it out.
  void add_to_counts(const spot& here, int sign) noexcept {
    free_count_ += sign;
    for (std::size_t plane = 0; plane < 2; ++plane) {
      count_of_combination_on(here, plane) += sign;
      for (const pattern_pair both : here.patterns) pattern_counts_[plane][both[plane]] += sign;
    }
  }

  kept_tracks rows_;
  kept_tracks cols_;
  meter& meter_;
  rules shape_;  ///< With the size of what is kept.
  pattern_book book_;
  int border_;
  int pitch_;  ///< From one row's index to the next.
  std::array<int, 4> steps_;
  metered_array<spot> spots_;
  metered_array<int> nearby_;
  int nearby_count_ = 0;
  int free_count_ = 0;
  std::uint64_t key_ = 0;

  // For each player: the combination of each census, and how many of each kind the free cells have.
  std::array<std::array<combination, census::count>, 2> combinations_{};
  std::array<std::array<int, pattern_count>, 2> pattern_counts_{};
  std::array<std::array<int, combination_count>, 2> combination_counts_{};
};

}  // namespace ttt::detail
