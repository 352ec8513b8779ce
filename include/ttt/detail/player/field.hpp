// The player's view of a position: the patterns and the threat on every free cell, for both
// players. A move changes only the cells within reach on its four lines, so it costs the same on
// any board.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "../../board.hpp"
#include "../base/config.hpp"
#include "../search/meter.hpp"
#include "../search/metered_array.hpp"
#include "focus.hpp"
#include "judgement.hpp"
#include "patterns.hpp"

namespace ttt::detail {

/// Players are 0 and 1. Cells are indices into the focus, with a wall all round it.
class field {
 public:
  /// If the meter is spent afterwards, the field must not be used.
  field(const board<>& position, const focus& area, meter& budget)
      : area_(area),
        book_(position.rules(), budget),
        wall_(greatest(book_.reach(), 2)),
        pitch_(area.cols.size() + wall_),
        steps_{1, pitch_ - 1, pitch_, pitch_ + 1},
        spots_(budget, (area.rows.size() + 2 * wall_) * pitch_ + 2 * wall_),
        nearby_(budget, spots_.size()) {
    if (budget.spent()) return;
    for (std::size_t code = 0; code < code_count; ++code) threats_[code] = threat_of(code);
    copy_marks(position);
    read_lines(budget);
  }

  [[nodiscard]] cell cell_of(int at) const noexcept {
    const int offset = at - index_of(0, 0);
    return {area_.rows[offset / pitch_], area_.cols[offset % pitch_]};
  }
  [[nodiscard]] const std::array<int, 4>& steps() const noexcept { return steps_; }
  [[nodiscard]] int reach() const noexcept { return book_.reach(); }
  [[nodiscard]] int free_count() const noexcept { return free_count_; }
  [[nodiscard]] std::uint64_t key() const noexcept { return key_; }
  [[nodiscard]] bool is_free(int at) const noexcept { return spots_[at].marks == 0; }

  /// The cells within two steps of a mark on some line, oldest first. Some are taken. Every four
  /// and every open three is made on one of them.
  [[nodiscard]] int nearby_count() const noexcept { return nearby_count_; }
  [[nodiscard]] int nearby(int i) const noexcept { return nearby_[i]; }

  /// For a free cell.
  [[nodiscard]] threat threat_at(std::size_t player, int at) const noexcept {
    return threats_[spots_[at].code[player]];
  }
  [[nodiscard]] int promise(std::size_t player, int at) const noexcept {
    return spots_[at].promise[player] +
           threat_promise[static_cast<std::size_t>(threat_at(player, at))];
  }

  /// How many free cells hold this threat.
  [[nodiscard]] int count(std::size_t player, threat kind) const noexcept {
    return threat_counts_[player][static_cast<std::size_t>(kind)];
  }

  /// One of the cells with this threat. There must be one.
  [[nodiscard]] int find(std::size_t player, threat kind) const noexcept {
    int i = nearby_count_ - 1;
    while (!is_free(nearby_[i]) || threat_at(player, nearby_[i]) != kind) --i;
    return nearby_[i];
  }

  [[nodiscard]] int worth(std::size_t mover) const noexcept {
    int sum = 0;
    for (const std::size_t side : {0U, 1U}) {
      for (std::size_t i = 0; i < pattern_count; ++i) {
        sum += pattern_worth[side][i] * pattern_counts_[mover ^ side][i];
      }
      for (std::size_t i = 0; i < threat_count; ++i) {
        sum += threat_worth[side][i] * threat_counts_[mover ^ side][i];
      }
    }
    return sum;
  }

  /// Returns what `undo` needs.
  int play(std::size_t player, int at) noexcept {
    const int listed = nearby_count_;
    count_spot(spots_[at], -1);
    spots_[at].marks = static_cast<std::uint8_t>(1 + player);
    flip(player, at);
    list_neighbours(at);
    return listed;
  }

  void undo(std::size_t player, int at, int listed) noexcept {
    while (nearby_count_ > listed) spots_[nearby_[--nearby_count_]].listed = false;
    flip(player, at);
    spots_[at].marks = 0;
    count_spot(spots_[at], 1);
  }

 private:
  static constexpr std::uint8_t wall = 3;

  /// While a cell is taken, the rest stays as it was, which is right again once it is freed.
  struct spot {
    std::array<std::uint64_t, 4> lines;
    std::array<std::uint8_t, 4> patterns;
    std::array<std::uint16_t, 2> code;
    std::array<std::uint16_t, 2> promise;
    std::uint8_t marks;  ///< A bit for each player.
    bool listed;
  };

  [[nodiscard]] int index_of(int row, int col) const noexcept {
    return (row + wall_) * pitch_ + col + wall_;
  }
  static std::size_t pattern_of(unsigned both, std::size_t player) noexcept {
    return both >> (4 * player) & 15U;
  }

  void copy_marks(const board<>& position) {
    for (spot& each : spots_) each.marks = wall;
    for (int row = 0; row < area_.rows.size(); ++row) {
      for (int col = 0; col < area_.cols.size(); ++col) {
        const cell where{area_.rows[row], area_.cols[col]};
        if (!position.contains(where)) continue;  // a seam
        const auto who = position.at(where);
        spots_[index_of(row, col)].marks = static_cast<std::uint8_t>(who ? 1 + plane_of(*who) : 0);
      }
    }
  }

  /// Each line's key is the one a step back, moved along by a cell.
  void read_lines(meter& budget) noexcept {
    const std::uint64_t both = 1U | bit(pattern_book::half);
    const std::uint64_t cells = low_bits(2 * reach() + 1) * both;
    for (int at = 0; at < spots_.size() && budget.work(20); ++at) {
      spot& here = spots_[at];
      if (here.marks == 0) count_spot(here, 1);
      for (std::size_t direction = 0; direction < 4; ++direction) {
        const int step = steps_[direction];
        const int ahead = at + reach() * step;
        const std::uint64_t marks = ahead < spots_.size() ? spots_[ahead].marks : wall;
        const std::uint64_t behind = at >= step ? spots_[at - step].lines[direction] : cells;
        here.lines[direction] = (behind & ~both) >> 1 |
                                ((marks & 1U) | (marks >> 1) << pattern_book::half) << 2 * reach();
        if (here.marks == 0) reread(here, direction);
      }
      if (here.marks != 0 && here.marks != wall) list_neighbours(at);
    }
  }

  void list_neighbours(int at) noexcept {
    for (const int step : steps_) {
      for (const int other : {at - 2 * step, at + 2 * step, at - step, at + step}) {
        if (spots_[other].listed || !is_free(other)) continue;
        spots_[other].listed = true;
        nearby_[nearby_count_++] = other;
      }
    }
  }

  void flip(std::size_t player, int at) noexcept {
    key_ ^= mix(2 * to_size(at) + player);
    const int far_end = reach();
    for (std::size_t direction = 0; direction < 4; ++direction) {
      std::uint64_t seen_as = bit(static_cast<int>(player) * pattern_book::half);
      for (int steps = far_end; steps >= -far_end; --steps, seen_as <<= 1) {
        spot& other = spots_[at + steps * steps_[direction]];
        if (other.marks != 0) continue;
        other.lines[direction] ^= seen_as;
        reread(other, direction);
      }
    }
  }

  TTT_DETAIL_INLINE void reread(spot& here, std::size_t direction) noexcept {
    const std::uint8_t before = here.patterns[direction];
    const std::uint8_t after = book_.look_up(here.lines[direction]);
    here.patterns[direction] = after;
    TTT_DETAIL_UNROLL
    for (std::size_t player = 0; player < 2; ++player) {
      const std::size_t lost = pattern_of(before, player);
      const std::size_t gained = pattern_of(after, player);
      if (lost == gained) continue;
      --pattern_counts_[player][lost];
      ++pattern_counts_[player][gained];
      --threat_counts_[player][static_cast<std::size_t>(threats_[here.code[player]])];
      here.code[player] =
          static_cast<std::uint16_t>(here.code[player] + pattern_code[gained] - pattern_code[lost]);
      here.promise[player] = static_cast<std::uint16_t>(
          here.promise[player] + pattern_promise[gained] - pattern_promise[lost]);
      ++threat_counts_[player][static_cast<std::size_t>(threats_[here.code[player]])];
    }
  }

  /// Adds a free cell to the counts, or takes it out.
  void count_spot(const spot& here, int sign) noexcept {
    free_count_ += sign;
    for (std::size_t player = 0; player < 2; ++player) {
      threat_counts_[player][static_cast<std::size_t>(threats_[here.code[player]])] += sign;
      for (const std::uint8_t both : here.patterns) {
        pattern_counts_[player][pattern_of(both, player)] += sign;
      }
    }
  }

  const focus& area_;
  pattern_book book_;
  int wall_;
  int pitch_;
  std::array<int, 4> steps_;
  metered_array<spot> spots_;
  metered_array<int> nearby_;
  int nearby_count_ = 0;
  int free_count_ = 0;
  std::uint64_t key_ = 0;
  std::array<threat, code_count> threats_{};
  std::array<std::array<int, pattern_count>, 2> pattern_counts_{};
  std::array<std::array<int, threat_count>, 2> threat_counts_{};
};

}  // namespace ttt::detail
