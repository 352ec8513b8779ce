// The solver's view of a position: a tally for every window, that is, every k cells in a line.
//
// A window is live for a player who could still win by filling it: it holds none of the opponent's
// marks and, under exact k, none of the player's own marks touches either end. A player wins just
// when a live window fills up, and no move revives a dead one. Every argument in the solver rests
// on those two facts.
#pragma once

#include <array>
#include <cstddef>

#include "../../rules.hpp"
#include "../base/config.hpp"
#include "../grid/walk.hpp"
#include "../search/meter.hpp"
#include "../search/metered_array.hpp"

namespace ttt::detail {

/// A row, column or diagonal that is long enough to hold a window.
struct window_line {
  int first;  ///< The index of its first cell.
  int direction;
  int windows;
};

/// Players are 0 and 1, cells are `rules::index`, and a window is 4 * its first cell + its
/// direction.
class windows {
 public:
  windows(const rules& shape, meter& budget) noexcept
      : shape_(shape),
        free_count_(cell_count(shape)),
        taken_(budget, cell_count(shape)),
        tallies_(budget, 4 * cell_count(shape)),
        lines_(budget),
        near_{metered_array<int>(budget), metered_array<int>(budget), metered_array<int>(budget),
              metered_array<int>(budget)},
        moves_(budget) {
    for (int direction = 0; direction < 4; ++direction) {
      const cell way = directions[to_size(direction)];
      steps_[to_size(direction)] = shape.index(way);
      for (int col = 0; col < (way.row == 0 ? 1 : shape.cols); ++col) add_line({0, col}, direction);
      for (int row = 1; row < shape.rows && way.col != 0; ++row) {
        add_line({row, way.col > 0 ? 0 : shape.cols - 1}, direction);
      }
    }
  }

  [[nodiscard]] const rules& shape() const noexcept { return shape_; }
  [[nodiscard]] const metered_array<window_line>& lines() const noexcept { return lines_; }
  [[nodiscard]] int step(int direction) const noexcept { return steps_[to_size(direction)]; }
  [[nodiscard]] bool is_free(int at) const noexcept { return !taken_[at]; }
  [[nodiscard]] int free_count() const noexcept { return free_count_; }
  [[nodiscard]] int window_count() const noexcept { return window_count_; }

  /// How many more marks would fill a window; 0 or less if it is dead for this player.
  [[nodiscard]] int missing(int player, int window) const noexcept {
    return shape_.k - tallies_[window][to_size(player)];
  }

  /// The windows that have lacked just one mark, or just two, since the search began. Some have
  /// changed since. Windows with no mark at all are not listed.
  [[nodiscard]] const metered_array<int>& once_lacking(int player, int marks) const noexcept {
    return near_[to_size(2 * player + marks - 1)];
  }

  /// The first and last free cells of a window that has any.
  [[nodiscard]] std::array<int, 2> holes(int window) const noexcept {
    const int by = step(window % 4);
    int first = window / 4;
    int last = first + (shape_.k - 1) * by;
    while (taken_[first]) first += by;
    while (taken_[last]) last -= by;
    return {first, last};
  }

  /// Up to two different cells on which a player would win at once; `no_cell` for the rest.
  [[nodiscard]] std::array<int, 2> threats(int player) const noexcept {
    std::array<int, 2> found{no_cell, no_cell};
    for (const int window : once_lacking(player, 1)) {
      if (missing(player, window) != 1) continue;
      const int hole = holes(window)[0];
      if (found[0] != no_cell && found[0] != hole) return {found[0], hole};
      found[0] = hole;
    }
    return found;
  }

  /// The first and last of the cells that lie in every live window through a cell in one direction,
  /// of either player. There must be such a window.
  [[nodiscard]] std::array<int, 2> shared_by_live_windows(int at, int direction) const noexcept {
    const auto [first, last] = starts(shape_.cell_at(at), direction);
    const int by = step(direction);
    const auto is_live = [&](int start) {
      const int window = 4 * (at + start * by) + direction;
      return missing(0, window) > 0 || missing(1, window) > 0;
    };
    int earliest = greatest(first, 1 - shape_.k);
    int latest = least(last, 0);
    while (!is_live(earliest)) ++earliest;
    while (!is_live(latest)) --latest;
    return {at + latest * by, at + (earliest + shape_.k - 1) * by};
  }

  /// Adds a mark of the starting position.
  void set_up(int player, int at) noexcept { change<1>(player, at); }

  /// Adds a mark that `undo` takes back. False, with no change, if the meter is spent.
  bool play(int player, int at) noexcept {
    if (!moves_.push(
            {player, at, {near_[0].size(), near_[1].size(), near_[2].size(), near_[3].size()}})) {
      return false;
    }
    change<1>(player, at);
    return true;
  }

  void undo() noexcept {
    const move& last = moves_.back();
    change<-1>(last.player, last.at);
    for (std::size_t i = 0; i < near_.size(); ++i) near_[i].truncate(last.listed[i]);
    moves_.pop();
  }

 private:
  /// A tally counts a player's marks, plus this much for each mark that kills the window.
  static constexpr int killed = 2 * max_side;

  struct move {
    int player;
    int at;
    std::array<int, 4> listed;
  };

  /// How many steps there are from a cell to the edge.
  [[nodiscard]] TTT_DETAIL_INLINE int room(cell from, int down, int across) const noexcept {
    const int rows = down == 0 ? max_side : down > 0 ? shape_.rows - 1 - from.row : from.row;
    const int cols = across == 0 ? max_side : across > 0 ? shape_.cols - 1 - from.col : from.col;
    return least(rows, cols);
  }

  /// How many steps from a cell the first and the last window of its line start.
  [[nodiscard]] TTT_DETAIL_INLINE std::array<int, 2> starts(cell from,
                                                            int direction) const noexcept {
    const cell way = directions[to_size(direction)];
    return {-room(from, -way.row, -way.col), room(from, way.row, way.col) - (shape_.k - 1)};
  }

  void add_line(cell first, int direction) noexcept {
    const cell way = directions[to_size(direction)];
    const int count = room(first, way.row, way.col) + 2 - shape_.k;
    if (count > 0) lines_.push({shape_.index(first), direction, count});
    window_count_ += greatest(count, 0);
  }

  template <int Sign>
  void change(int player, int at) noexcept {
    const cell where = shape_.cell_at(at);
    const int k = shape_.k;
    taken_[at] = Sign > 0;
    free_count_ -= Sign;
    const std::size_t mine = to_size(player);
    TTT_DETAIL_UNROLL
    for (int direction = 0; direction < 4; ++direction) {
      const std::ptrdiff_t by = std::ptrdiff_t{4} * step(direction);
      const auto [first, last] = starts(where, direction);
      std::array<int, 2>* const here = &tallies_[4 * at + direction];
      for (int start = greatest(first, 1 - k); start <= least(last, 0); ++start) {
        here[start * by][1 - mine] += Sign * killed;
        const int lacks = k - (here[start * by][mine] += Sign);
        if (Sign < 0 || (lacks != 1 && lacks != 2)) continue;
        near_[to_size(2 * player + lacks - 1)].push(4 * (at + start * step(direction)) + direction);
      }
      if (shape_.exact && first <= -k) here[-k * by][mine] += Sign * killed;
      if (shape_.exact && last >= 1) here[by][mine] += Sign * killed;
    }
  }

  rules shape_;
  int free_count_;
  int window_count_ = 0;
  std::array<int, 4> steps_{};
  metered_array<bool> taken_;
  metered_array<std::array<int, 2>> tallies_;
  metered_array<window_line> lines_;
  std::array<metered_array<int>, 4> near_;
  metered_array<move> moves_;
};

}  // namespace ttt::detail
