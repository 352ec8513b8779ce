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
#include "../base/shape.hpp"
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

/// How many more moves each side gets before the attacker must have won.
struct race {
  mark attacker;
  int attacks;
  int defences;
};

/// Cells are `rules::index`, and a window is 4 * its first cell + its direction.
class windows {
 public:
  windows(const rules& shape, meter& budget) noexcept
      : shape_(shape),
        meter_(budget),
        free_count_(cell_count(shape)),
        taken_(budget, cell_count(shape)),
        tallies_(budget, 4 * cell_count(shape)),
        lines_(budget),
        near_{metered_array<int>(budget), metered_array<int>(budget), metered_array<int>(budget),
              metered_array<int>(budget)},
        marks_{metered_array<int>(budget), metered_array<int>(budget)},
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
  [[nodiscard]] int mark_count() const noexcept { return cell_count(shape_) - free_count_; }
  [[nodiscard]] int window_count() const noexcept { return window_count_; }

  /// How many more marks would fill a window; 0 or less if it is dead for this player.
  [[nodiscard]] int missing(mark player, int window) const noexcept {
    return shape_.k - tallies_[window][plane_of(player)];
  }

  /// The same, but a window is also dead if so many moves cannot fill it.
  [[nodiscard]] int missing(mark player, int window, int moves) const noexcept {
    const int marks = missing(player, window);
    return marks <= moves ? marks : 0;
  }

  /// The windows that have lacked just one mark, or just two, since the search began. Some have
  /// changed since.
  [[nodiscard]] const metered_array<int>& once_lacking(mark player, int marks) const noexcept {
    return near_[list_of(player, marks)];
  }

  /// The first and last free cells of a window that has any.
  [[nodiscard]] std::array<int, 2> holes(int window) const noexcept {
    const int by = step(window % 4);
    int first = window / 4;
    int last = first + (shape_.k - 1) * by;
    meter_.work(shape_.k);
    while (taken_[first]) first += by;
    while (taken_[last]) last -= by;
    return {first, last};
  }

  /// Up to two different cells on which a player would win at once; `no_cell` for the rest.
  [[nodiscard]] std::array<int, 2> threats(mark player) const noexcept {
    std::array<int, 2> found{no_cell, no_cell};
    for (const int window : once_lacking(player, 1)) {
      if (!meter_.work(1)) break;
      if (missing(player, window) != 1) continue;
      const int hole = holes(window)[0];
      if (found[0] != no_cell && found[0] != hole) return {found[0], hole};
      found[0] = hole;
    }
    return found;
  }

  /// The first and last of the cells that lie in every live window through a cell in one direction,
  /// of either player, that can fill in time. There must be such a window.
  [[nodiscard]] std::array<int, 2> shared_by_live_windows(int at, int direction,
                                                          const race& left) const noexcept {
    const auto [first, last] = starts(shape_.cell_at(at), direction);
    const int by = step(direction);
    const auto is_live = [&](int start) {
      const int window = 4 * (at + start * by) + direction;
      return missing(left.attacker, window, left.attacks) > 0 ||
             missing(opponent(left.attacker), window, left.defences) > 0;
    };
    int earliest = greatest(first, 1 - shape_.k);
    int latest = least(last, 0);
    while (!is_live(earliest)) ++earliest;
    while (!is_live(latest)) --latest;
    return {at + latest * by, at + (earliest + shape_.k - 1) * by};
  }

  /// Calls `visit(window)` for each window that holds a cell.
  template <class Visit>
  void for_each_through(int at, Visit visit) const noexcept {
    const cell where = shape_.cell_at(at);
    meter_.work(8 * shape_.k);
    for (int direction = 0; direction < 4; ++direction) {
      const auto [first, last] = starts(where, direction);
      for (int start = greatest(first, 1 - shape_.k); start <= least(last, 0); ++start) {
        visit(4 * (at + start * step(direction)) + direction);
      }
    }
  }

  /// Calls `visit(at)` for each free cell of a window.
  template <class Visit>
  void for_each_hole(int window, Visit visit) const noexcept {
    for (int i = 0, at = window / 4; i < shape_.k && meter_.work(1); ++i, at += step(window % 4)) {
      if (!taken_[at]) visit(at);
    }
  }

  /// The cells that a player holds.
  [[nodiscard]] const metered_array<int>& marks(mark player) const noexcept {
    return marks_[plane_of(player)];
  }

  /// Adds a mark of the starting position.
  void set_up(mark player, int at) noexcept {
    if (marks_[plane_of(player)].push(at)) change<1>(player, at);
  }

  /// Adds a mark that `undo` takes back. False, with no change, if the meter is spent.
  bool play(mark player, int at) noexcept {
    const move made{player, {near_[0].size(), near_[1].size(), near_[2].size(), near_[3].size()}};
    if (!moves_.push(made)) return false;
    if (!marks_[plane_of(player)].push(at)) {
      moves_.pop();
      return false;
    }
    change<1>(player, at);
    return true;
  }

  void undo() noexcept {
    const move& last = moves_.back();
    metered_array<int>& held = marks_[plane_of(last.player)];
    change<-1>(last.player, held.back());
    held.pop();
    for (std::size_t i = 0; i < near_.size(); ++i) near_[i].truncate(last.listed[i]);
    moves_.pop();
  }

 private:
  /// A tally counts a player's marks, plus this much for each mark that kills the window.
  static constexpr int killed = 2 * max_side;

  struct move {
    mark player;
    std::array<int, 4> listed;
  };

  static std::size_t list_of(mark player, int lacking) noexcept {
    return 2 * plane_of(player) + to_size(lacking - 1);
  }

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
    for (int i = 0; shape_.k <= 2 && i < count && meter_.work(4); ++i) {
      const int window = 4 * (shape_.index(first) + i * step(direction)) + direction;
      for (const mark player : {mark::x, mark::o}) near_[list_of(player, shape_.k)].push(window);
    }
  }

  template <int Sign>
  void change(mark player, int at) noexcept {
    const cell where = shape_.cell_at(at);
    const auto [k, exact] = line_for(shape_, player);
    meter_.work(4 * k);
    taken_[at] = Sign > 0;
    free_count_ -= Sign;
    const std::size_t mine = plane_of(player);
    TTT_DETAIL_UNROLL
    for (int direction = 0; direction < 4; ++direction) {
      const std::ptrdiff_t by = std::ptrdiff_t{4} * step(direction);
      const auto [first, last] = starts(where, direction);
      std::array<int, 2>* const here = &tallies_[4 * at + direction];
      for (int start = greatest(first, 1 - k); start <= least(last, 0); ++start) {
        here[start * by][1 - mine] += Sign * killed;
        const int lacks = k - (here[start * by][mine] += Sign);
        if (Sign < 0 || (lacks != 1 && lacks != 2)) continue;
        near_[list_of(player, lacks)].push(4 * (at + start * step(direction)) + direction);
      }
      if (exact && first <= -k) here[-k * by][mine] += Sign * killed;
      if (exact && last >= 1) here[by][mine] += Sign * killed;
    }
  }

  rules shape_;
  meter& meter_;
  int free_count_;
  int window_count_ = 0;
  std::array<int, 4> steps_{};
  metered_array<bool> taken_;
  metered_array<std::array<int, 2>> tallies_;
  metered_array<window_line> lines_;
  std::array<metered_array<int>, 4> near_;
  std::array<metered_array<int>, 2> marks_;
  metered_array<move> moves_;
};

}  // namespace ttt::detail
