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
#include <bit>
#include <cstddef>
#include <cstdint>

#include "../search/metered_array.hpp"
#include "../search/metered_grid.hpp"
#include "appraisal_book.hpp"
#include "kept_tracks.hpp"
#include "nearby_list.hpp"
#include "pattern_book.hpp"
#include "tally.hpp"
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
        appraisals_(position.rules(), budget),
        border_(greatest(book_.reach(), nearby_steps)),
        pitch_(cols_.size() + border_),
        steps_{1, pitch_ - 1, pitch_, pitch_ + 1},
        spots_(budget, (rows_.size() + 2 * border_) * pitch_ + 2 * border_),
        nearby_(spots_.size(), budget),
        changes_(budget) {
    if (budget.spent()) return;
    shape_.rows = rows_.size();
    shape_.cols = cols_.size();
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

  /// Every index is below this. Index 0 is a wall.
  [[nodiscard]] int index_count() const noexcept { return spots_.size(); }
  [[nodiscard]] int index_of(cell place) const noexcept {
    return (place.row + border_) * pitch_ + place.col + border_;
  }
  [[nodiscard]] cell place_of(int at) const noexcept { return {spots_[at].row, spots_[at].col}; }
  /// The board's own cell.
  [[nodiscard]] cell cell_of(int at) const noexcept {
    return {rows_[place_of(at).row], cols_[place_of(at).col]};
  }
  /// For one of the board's own cells, which must be kept.
  [[nodiscard]] int index_of_cell(cell where) const noexcept {
    return index_of({rows_.find(where.row), cols_.find(where.col)});
  }
  /// What one step along each track adds to an index.
  [[nodiscard]] const std::array<int, 4>& steps() const noexcept { return steps_; }
  [[nodiscard]] int above(int at) const noexcept { return at - pitch_; }
  [[nodiscard]] int reach() const noexcept { return book_.reach(); }
  [[nodiscard]] bool is_free(int at) const noexcept { return spots_[at].held == nothing_held; }

  /// The cells within two steps of a mark, and under gravity every legal move, oldest first. Some
  /// are taken. Every four is made on one.
  [[nodiscard]] int nearby_count() const noexcept { return nearby_.size(); }
  [[nodiscard]] int nearby(int i) const noexcept { return nearby_[i]; }

  // About a free cell

  /// Whether it is a legal move, and no foul.
  [[nodiscard]] bool can_play(mark who, int at) const {
    if (!is_supported(*this, place_of(at))) return false;
    const bool is_suspect = can_foul(shape_, who) && may_be_foul(combination_at(who, at));
    return !is_suspect || !is_foul(metered_grid(*this, meter_), place_of(at));
  }

  [[nodiscard]] crossing patterns_at(mark who, int at) const noexcept {
    return spots_[at].outlooks[plane_of(who)].patterns.unpacked();
  }
  [[nodiscard]] combination combination_at(mark who, int at) const noexcept {
    return spots_[at].outlooks[plane_of(who)].value.makes;
  }

  [[nodiscard]] bool makes_four(mark who, int at) const noexcept {
    return has_four(combination_at(who, at));
  }
  [[nodiscard]] bool makes_five(mark who, int at) const noexcept {
    return combination_at(who, at) == combination::five;
  }

  /// Against a move that would make two fours, only a four helps, or a mark where the opponent
  /// would make one. Under caro and renju this misses a few defences.
  [[nodiscard]] bool may_answer_danger(int at) const noexcept {
    return makes_four(mark::x, at) || makes_four(mark::o, at);
  }

  /// What all that the player would make there counts for.
  [[nodiscard]] const taste::weights& weights_at(mark who, int at) const noexcept {
    return spots_[at].outlooks[plane_of(who)].value.counts_for;
  }

  // About the whole position

  /// A hash of the moves that have been played on the field.
  [[nodiscard]] std::uint64_t key() const noexcept { return key_; }

  [[nodiscard]] const tally& tally_of(mark who) const noexcept { return tallies_[plane_of(who)]; }

  /// How many free cells have this combination.
  [[nodiscard]] int count(mark who, combination kind) const noexcept {
    return tally_of(who).count(kind);
  }

  /// One of them that the player can play, or `no_cell`.
  [[nodiscard]] int find(mark who, combination kind) const {
    if (count(who, kind) == 0) return no_cell;
    const auto is_one = [&](int at) {
      return is_free(at) && combination_at(who, at) == kind && can_play(who, at);
    };
    const int latest = latest_[plane_of(who)][static_cast<std::size_t>(kind)];
    if (is_one(latest)) return latest;
    for (int i = nearby_.size() - 1; i >= 0; --i) {
      if (is_one(nearby_[i])) return nearby_[i];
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

  // Moves

  /// What `undo` needs to know of the field before a move.
  struct checkpoint {
    std::array<tally, 2> tallies;
    int nearby_count;
    int change_count;
  };

  /// With no memory for its changes, the meter is spent, and the patterns stay as they were.
  checkpoint play(mark who, int at) noexcept {
    const checkpoint before{tallies_, nearby_.size(), change_count_};
    for (std::size_t plane = 0; plane < 2; ++plane)
      tallies_[plane].remove(spots_[at].outlooks[plane].value);
    --free_count_;
    spots_[at].held = static_cast<std::uint8_t>(holding(who));
    key_ ^= key_of(who, at);
    if (make_room_for_changes()) {
      note_changes(who, at);
      for (int i = before.change_count; i < change_count_; ++i) apply(changes_[i]);
    } else {
      toggle_in_surroundings(who, at);
    }
    list_neighbours(at);
    return before;
  }

  void undo(mark who, int at, const checkpoint& before) noexcept {
    nearby_.truncate(before.nearby_count);
    for (int i = before.change_count; i < change_count_; ++i) {
      const change& made = changes_[i];
      spots_[made.at].outlooks[made.plane] = made.before;
    }
    toggle_in_surroundings(who, at);
    change_count_ = before.change_count;
    key_ ^= key_of(who, at);
    spots_[at].held = nothing_held;
    ++free_count_;
    tallies_ = before.tallies;
  }

 private:
  static constexpr int nearby_steps = 2;
  static constexpr int work_per_spot = 40;  ///< What the meter is charged for reading one.

  /// What a free cell is to one player.
  struct outlook {
    packed_crossing patterns;
    appraisal value;
  };

  /// All that is known of one place. While it is taken, the rest stays as it was, which is right
  /// again once it is freed.
  struct spot {
    std::array<std::uint64_t, 4> surroundings;  ///< For each track (pattern_book.hpp).
    std::array<outlook, 2> outlooks;
    std::uint8_t held;
    std::uint8_t row;  ///< Its place, which saves dividing its index.
    std::uint8_t col;
  };

  /// A new pattern for one player on one free cell, because of a move.
  struct change {
    int at;
    std::uint8_t plane;
    std::uint8_t track;
    pattern made;
    outlook before;
  };

  static std::uint64_t key_of(mark who, int at) noexcept {
    return mix(2 * to_size(at) + plane_of(who));
  }

  // Setting up

  void copy_marks(const board<>& position) noexcept {
    for (spot& each : spots_) each.held = wall;
    for (int i = 0; i < cell_count(shape_); ++i) {
      const cell place = shape_.cell_at(i);
      const int at = index_of(place);
      spots_[at].row = static_cast<std::uint8_t>(place.row);
      spots_[at].col = static_cast<std::uint8_t>(place.col);
      spots_[at].held = static_cast<std::uint8_t>(held_on(access::grid(position), cell_of(at)));
      if (is_free(at)) nearby_.allow(at);
    }
  }

  void read_surroundings(int at) noexcept {
    spot& here = spots_[at];
    for (std::size_t track = 0; track < steps_.size(); ++track) {
      std::uint64_t seen = 0;
      for (int steps = reach(); steps >= -reach(); --steps) {
        seen = seen << bits_per_holding | spots_[at + steps * steps_[track]].held;
      }
      here.surroundings[track] = seen;
      const pattern_pair found = book_.look_up(seen);
      for (std::size_t plane = 0; plane < 2; ++plane)
        here.outlooks[plane].patterns.set(track, found[plane]);
    }
    for (std::size_t plane = 0; plane < 2; ++plane) {
      outlook& now = here.outlooks[plane];
      now.value = appraisals_.look_up(plane, now.patterns);
      tallies_[plane].add(now.value);
    }
    ++free_count_;
  }

  // The list of nearby cells

  void list_neighbours(int at) noexcept {
    for (const int step : steps_) {
      TTT_DETAIL_UNROLL
      for (const int steps : {-nearby_steps, nearby_steps, -1, 1}) nearby_.add(at + steps * step);
    }
  }

  /// Where only a few cells are legal, each is a place to wait, however far it is from the marks.
  void list_legal_moves() {
    for_each_legal(*this, [&](cell place) {
      nearby_.add(index_of(place));
      return true;
    });
  }

  // Keeping up with a move. The search spends most of its time here. The processor cannot foresee
  // which cells are free or which patterns change, so neither is tested by a branch.

  /// Shows a new mark to the free cells within reach, or takes it from them again. It then calls
  /// `then` with each of those cells and its track.
  template <class Then>
  TTT_DETAIL_INLINE void toggle_in_surroundings(mark who, int at, Then then) noexcept {
    const int furthest = reach();
    spot* const spots = spots_.begin();
    // The cell furthest back has the mark in its highest bits, and each later one a place lower.
    const std::uint64_t seen_from_first = std::uint64_t{holding(who)}
                                          << 2 * furthest * bits_per_holding;
    for (std::size_t track = 0; track < steps_.size(); ++track) {
      const int step = steps_[track];
      const int first = at - furthest * step;
      for (auto left = book_.free_in(spots[at].surroundings[track]); left != 0; left &= left - 1) {
        const int bit = std::countr_zero(left);
        const int other = first + bit / bits_per_holding * step;
        spots[other].surroundings[track] ^= seen_from_first >> bit;
        then(other, track);
      }
    }
  }
  void toggle_in_surroundings(mark who, int at) noexcept {
    toggle_in_surroundings(who, at, [](int, std::size_t) {});
  }

  /// For as many as one move can make: one for each player on each cell within reach.
  bool make_room_for_changes() noexcept {
    const int cells_within_reach = 2 * reach() * static_cast<int>(steps_.size());
    while (changes_.size() <= change_count_ + 2 * cells_within_reach) {
      if (!changes_.push({})) return false;
    }
    return true;
  }

  /// Each pattern is written after the last change, and is kept there only if it is new.
  void note_changes(mark who, int at) noexcept {
    const spot* const spots = spots_.begin();
    change* next = &changes_[change_count_];
    toggle_in_surroundings(who, at, [&](int other, std::size_t track) {
      const spot& there = spots[other];
      const pattern_pair found = book_.look_up(there.surroundings[track]);
      TTT_DETAIL_UNROLL
      for (std::size_t plane = 0; plane < 2; ++plane) {
        const bool is_new = found[plane] != there.outlooks[plane].patterns.on(track);
        next->at = other;
        next->plane = static_cast<std::uint8_t>(plane);
        next->track = static_cast<std::uint8_t>(track);
        next->made = found[plane];
        next += is_new ? 1 : 0;
      }
    });
    change_count_ = static_cast<int>(next - changes_.begin());
  }

  void apply(change& noted) noexcept {
    const std::size_t plane = noted.plane;
    outlook& now = spots_[noted.at].outlooks[plane];
    const outlook before = now;
    packed_crossing patterns = before.patterns;
    patterns.set(noted.track, noted.made);
    const appraisal& after = appraisals_.look_up(plane, patterns);
    tallies_[plane].remove(before.value);
    tallies_[plane].add(after);
    latest_[plane][static_cast<std::size_t>(after.makes)] = noted.at;
    noted.before = before;
    now.patterns = patterns;
    now.value = after;
  }

  kept_tracks rows_;
  kept_tracks cols_;
  meter& meter_;
  rules shape_;  ///< With the size of what is kept.
  pattern_book book_;
  appraisal_book appraisals_;
  int border_;
  int pitch_;  ///< From one row's index to the next.
  std::array<int, 4> steps_;
  metered_array<spot> spots_;
  nearby_list nearby_;
  /// The first `change_count_` are by the moves that are on the field, in order.
  metered_array<change> changes_;
  int change_count_ = 0;
  int free_count_ = 0;
  std::uint64_t key_ = 0;
  std::array<tally, 2> tallies_{};
  /// For each player and combination, the last cell that was seen to have it, and may still.
  std::array<std::array<int, combination_count>, 2> latest_{};
};

}  // namespace ttt::detail
