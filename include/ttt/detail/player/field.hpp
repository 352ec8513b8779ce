// The player's view of a position: each player's patterns and threat on every free cell. A move
// changes only the cells within reach on its four lines, so it costs the same on any board.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "../search/metered_array.hpp"
#include "../search/metered_grid.hpp"
#include "focus.hpp"
#include "judgement.hpp"

namespace ttt::detail {

/// Cells are indices into the kept lines, with a wall all round them.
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
        border_(greatest(book_.reach(), 2)),
        pitch_(cols_.size() + border_),
        steps_{1, pitch_ - 1, pitch_, pitch_ + 1},
        spots_(budget, (rows_.size() + 2 * border_) * pitch_ + 2 * border_),
        nearby_(budget, spots_.size()) {
    if (budget.spent()) return;
    shape_.rows = rows_.size();
    shape_.cols = cols_.size();
    for (std::size_t code = 0; code < code_count; ++code) {
      threats_[plane_of(mark::x)][code] = threat_of(code, can_foul(shape_, mark::x));
      threats_[plane_of(mark::o)][code] = threat_of(code, can_foul(shape_, mark::o));
    }
    for (spot& each : spots_) each.held = wall;
    for (int i = 0; i < cell_count(shape_); ++i) {
      const cell place = shape_.cell_at(i);
      const int at = index_of(place);
      spots_[at].row = static_cast<std::uint8_t>(place.row);
      spots_[at].col = static_cast<std::uint8_t>(place.col);
      spots_[at].held = static_cast<std::uint8_t>(held_on(access::grid(position), cell_of(at)));
    }
    for (int at = 0; at < spots_.size() && budget.work(40); ++at) {
      if (is_free(at)) read_lines(at);
      if (!is_free(at) && spots_[at].held != wall) list_neighbours(at);
    }
    // Where only a few cells are legal, each is a place to wait, however far it is from the marks.
    if (any_free_cell_is_legal(shape_)) return;
    for_each_legal(*this, [&](cell place) {
      list(index_of(place));
      return true;
    });
  }

  // As a grid for the referee. Its cells are places among the kept lines.

  [[nodiscard]] const rules& shape() const noexcept { return shape_; }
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

  [[nodiscard]] cell cell_of(int at) const noexcept {
    return {rows_[place_of(at).row], cols_[place_of(at).col]};
  }
  [[nodiscard]] const std::array<int, 4>& steps() const noexcept { return steps_; }
  [[nodiscard]] int reach() const noexcept { return book_.reach(); }
  [[nodiscard]] int free_count() const noexcept { return free_count_; }
  [[nodiscard]] std::uint64_t key() const noexcept { return key_; }
  [[nodiscard]] bool is_free(int at) const noexcept { return spots_[at].held == 0; }

  /// The cells within two steps of a mark, oldest first. Some are taken. Every four is made on one.
  [[nodiscard]] int nearby_count() const noexcept { return nearby_count_; }
  [[nodiscard]] int nearby(int i) const noexcept { return nearby_[i]; }

  /// Whether a free cell is a legal move, and no foul.
  [[nodiscard]] bool can_play(mark who, int at) const {
    if (!is_supported(*this, place_of(at))) return false;
    const bool is_suspect = can_foul(shape_, who) && may_be_foul(threat_at(who, at));
    return !is_suspect || !is_foul(metered_grid(*this, meter_), place_of(at));
  }

  /// For a free cell.
  [[nodiscard]] threat threat_at(mark who, int at) const noexcept {
    return threats_[plane_of(who)][spots_[at].code[plane_of(who)]];
  }

  /// How early to try a free cell: for what it makes and spoils, less what it opens above it.
  [[nodiscard]] int promise(mark who, int at) const noexcept {
    const int opened = shape_.gravity ? gain(opponent(who), at - pitch_) : 0;
    return 3 * gain(who, at) + 2 * gain(opponent(who), at) - opened;
  }

  /// How many free cells hold this threat.
  [[nodiscard]] int count(mark who, threat kind) const noexcept {
    return threat_counts_[plane_of(who)][static_cast<std::size_t>(kind)];
  }

  /// One of them that the player can play, or `no_cell`.
  [[nodiscard]] int find(mark who, threat kind) const {
    for (int i = count(who, kind) > 0 ? nearby_count_ - 1 : -1; i >= 0; --i) {
      const int at = nearby_[i];
      if (is_free(at) && threat_at(who, at) == kind && can_play(who, at)) return at;
    }
    return no_cell;
  }

  [[nodiscard]] int worth(mark mover) const noexcept {
    return shape_.gravity ? weigh(mover, gravity_taste) + timely_fives(mover) * timely_five_worth
                          : weigh(mover, free_taste);
  }

  /// Returns what `undo` needs.
  int play(mark who, int at) noexcept {
    const int listed = nearby_count_;
    count_spot(spots_[at], -1);
    spots_[at].held = static_cast<std::uint8_t>(holding(who));
    flip(who, at);
    list_neighbours(at);
    return listed;
  }

  void undo(mark who, int at, int listed) noexcept {
    while (nearby_count_ > listed) spots_[nearby_[--nearby_count_]].listed = false;
    flip(who, at);
    spots_[at].held = 0;
    count_spot(spots_[at], 1);
  }

 private:
  /// While a cell is taken, the rest stays as it was, which is right again once it is freed.
  struct spot {
    std::array<std::uint64_t, 4> lines;
    std::array<std::uint8_t, 4> patterns;
    std::array<std::uint16_t, 2> code;
    std::array<std::uint16_t, 2> promise;
    std::uint8_t held;
    bool listed;
    std::uint8_t row;  ///< Its place, which saves dividing its index.
    std::uint8_t col;
  };

  [[nodiscard]] int index_of(cell place) const noexcept {
    return (place.row + border_) * pitch_ + place.col + border_;
  }
  [[nodiscard]] cell place_of(int at) const noexcept { return {spots_[at].row, spots_[at].col}; }

  [[nodiscard]] int gain(mark who, int at) const noexcept {
    return spots_[at].promise[plane_of(who)] +
           threat_promise[static_cast<std::size_t>(threat_at(who, at))];
  }

  [[nodiscard]] TTT_DETAIL_INLINE int weigh(mark mover, const taste& weights) const noexcept {
    int sum = 0;
    for (const std::size_t side : {0U, 1U}) {
      for (std::size_t i = 0; i < pattern_count; ++i) {
        sum += weights.patterns[side][i] * pattern_counts_[plane_of(mover) ^ side][i];
      }
      for (std::size_t i = 0; i < threat_count; ++i) {
        sum += weights.threats[side][i] * threat_counts_[plane_of(mover) ^ side][i];
      }
    }
    return sum;
  }

  /// The mover's lead in winning cells that fall to their owner if their column is filled last.
  [[nodiscard]] int timely_fives(mark mover) const noexcept {
    if (count(mark::x, threat::five) + count(mark::o, threat::five) == 0) return 0;
    int lead = 0;
    for (int i = 0; i < nearby_count_; ++i) {
      const int at = nearby_[i];
      const mark taker = (free_count_ - place_of(at).row) % 2 == 1 ? mover : opponent(mover);
      if (is_free(at) && threat_at(taker, at) == threat::five) lead += taker == mover ? 1 : -1;
    }
    return lead;
  }

  void read_lines(int at) noexcept {
    count_spot(spots_[at], 1);
    for (std::size_t direction = 0; direction < 4; ++direction) {
      std::uint64_t key = 0;
      for (int steps = reach(); steps >= -reach(); --steps) {
        key = key << 2 | spots_[at + steps * steps_[direction]].held;
      }
      spots_[at].lines[direction] = key;
      reread(spots_[at], direction);
    }
  }

  void list(int at) noexcept {
    if (spots_[at].listed || !is_free(at)) return;
    spots_[at].listed = true;
    nearby_[nearby_count_++] = at;
  }
  void list_neighbours(int at) noexcept {
    for (const int step : steps_) {
      for (const int other : {at - 2 * step, at + 2 * step, at - step, at + step}) list(other);
    }
  }

  void flip(mark who, int at) noexcept {
    key_ ^= mix(2 * to_size(at) + plane_of(who));
    for (std::size_t direction = 0; direction < 4; ++direction) {
      std::uint64_t seen_as = holding(who);
      for (int steps = reach(), last = -steps; steps >= last; --steps, seen_as <<= 2) {
        spot& other = spots_[at + steps * steps_[direction]];
        if (other.held != 0) continue;
        other.lines[direction] ^= seen_as;
        reread(other, direction);
      }
    }
  }

  TTT_DETAIL_INLINE void reread(spot& here, std::size_t direction) noexcept {
    const unsigned before = here.patterns[direction];
    const unsigned after = here.patterns[direction] = book_.look_up(here.lines[direction]);
    TTT_DETAIL_UNROLL
    for (std::size_t plane = 0; plane < 2; ++plane) {
      const std::size_t lost = before >> 4 * plane & 15U;
      const std::size_t gained = after >> 4 * plane & 15U;
      if (lost == gained) continue;
      --pattern_counts_[plane][lost];
      ++pattern_counts_[plane][gained];
      --threat_counts_[plane][static_cast<std::size_t>(threats_[plane][here.code[plane]])];
      here.code[plane] =
          static_cast<std::uint16_t>(here.code[plane] + pattern_code[gained] - pattern_code[lost]);
      here.promise[plane] = static_cast<std::uint16_t>(
          here.promise[plane] + pattern_promise[gained] - pattern_promise[lost]);
      ++threat_counts_[plane][static_cast<std::size_t>(threats_[plane][here.code[plane]])];
    }
  }

  /// Adds a free cell to the counts, or takes it out.
  void count_spot(const spot& here, int sign) noexcept {
    free_count_ += sign;
    for (std::size_t plane = 0; plane < 2; ++plane) {
      threat_counts_[plane][static_cast<std::size_t>(threats_[plane][here.code[plane]])] += sign;
      auto& counts = pattern_counts_[plane];
      for (const unsigned both : here.patterns) counts[both >> 4 * plane & 15U] += sign;
    }
  }

  kept_lines rows_;
  kept_lines cols_;
  meter& meter_;
  rules shape_;  ///< With the size of what is kept.
  pattern_book book_;
  int border_;
  int pitch_;
  std::array<int, 4> steps_;
  metered_array<spot> spots_;
  metered_array<int> nearby_;
  int nearby_count_ = 0;
  int free_count_ = 0;
  std::uint64_t key_ = 0;
  std::array<std::array<threat, code_count>, 2> threats_{};
  std::array<std::array<int, pattern_count>, 2> pattern_counts_{};
  std::array<std::array<int, threat_count>, 2> threat_counts_{};
};

}  // namespace ttt::detail
