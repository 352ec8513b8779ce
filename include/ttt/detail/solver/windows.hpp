// The prover's view of a position: a tally for every window, that is, every k cells in a line.
//
// A window is live for a player who could still win by filling it: it holds none of the opponent's
// marks and, under exact k, none of the player's own marks touches either end. A player wins just
// when a live window fills up, and no move revives a dead one. Every argument in the prover rests
// on those two facts.
#pragma once

#include <array>

#include "../grid/walk.hpp"
#include "../search/metered_array.hpp"

namespace ttt::detail {

/// Cells are `rules::index`, and a window is 4 * its first cell + its direction.
class windows {
 public:
  windows(const rules& shape, meter& budget) noexcept
      : shape_(shape),
        meter_(budget),
        cells_(shape.k > greatest(shape.rows, shape.cols) ? 0 : cell_count(shape)) {
    for (int direction = 0; direction < 4; ++direction) {
      const cell way = directions[to_size(direction)];
      steps_[to_size(direction)] = shape.index(way);
      for (int col = 0; col < (way.row == 0 ? 1 : shape.cols); ++col) add_line({0, col}, direction);
      for (int row = 1; row < shape.rows && way.col != 0; ++row) {
        add_line({row, way.col > 0 ? 0 : shape.cols - 1}, direction);
      }
    }
    if (shape.k > 2 || count_ == 0) return;
    // They all lack k, and both players share that list.
    metered_array<int>& all = near_[0][to_size(shape.k - 1)];
    if (all.reserve(count_)) for_each_window([&](int window) { return all.push(window); });
  }

  [[nodiscard]] const rules& shape() const noexcept { return shape_; }
  /// From one cell of a window to the next.
  [[nodiscard]] int step(int window) const noexcept { return steps_[to_size(window & 3)]; }
  [[nodiscard]] int window_count() const noexcept { return count_; }
  /// How many cells to keep data for: none, if no line fits.
  [[nodiscard]] int cells() const noexcept { return cells_; }
  [[nodiscard]] bool is_free(int at) const noexcept { return holders_[at] == 0; }
  [[nodiscard]] int free_count() const noexcept { return cells_ - marks_.size(); }
  /// The cells that are taken, oldest first.
  [[nodiscard]] const metered_array<int>& marks() const noexcept { return marks_; }
  [[nodiscard]] mark holder(int at) const noexcept { return static_cast<mark>(holders_[at] - 1); }

  /// How many more marks would fill a window; 0 or less if it is dead, or so many moves cannot.
  [[nodiscard]] int missing(mark player, int window, int moves = max_side) const noexcept {
    const int marks = shape_.k - tallies_[window][plane_of(player)];
    return marks <= moves ? marks : 0;
  }

  /// The windows that have lacked just one mark, or just two. Some have changed since.
  [[nodiscard]] const metered_array<int>& once_lacking(mark player, int marks) const noexcept {
    return near_[marks == shape_.k ? 0 : plane_of(player)][to_size(marks - 1)];
  }

  /// The first and last free cells of a window that has any.
  [[nodiscard]] std::array<int, 2> holes(int window) const noexcept {
    const int by = step(window);
    int first = window / 4;
    int last = first + (shape_.k - 1) * by;
    meter_.work(shape_.k);
    while (!is_free(first)) first += by;
    while (!is_free(last)) last -= by;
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

  /// Calls `visit(window)` for each window, line by line, until it returns false.
  template <class Visit>
  bool for_each_window(Visit visit) const noexcept {  // NOLINT(*-use-nodiscard)
    for (const auto [first, count] : lines_) {
      if (!meter_.work(count)) return false;
      for (int i = 0, by = 4 * step(first); i < count; ++i) {
        if (!visit(first + i * by)) return false;
      }
    }
    return true;
  }

  /// Calls `visit(window)` for each window that holds a cell.
  template <class Visit>
  void for_each_through(int at, Visit visit) const noexcept {
    const cell where = shape_.cell_at(at);
    for (int direction = 0; direction < 4 && meter_.work(2 * shape_.k); ++direction) {
      const auto [first, last] = starts(where, direction);
      for (int start = greatest(first, 1 - shape_.k); start <= least(last, 0); ++start) {
        visit(4 * (at + start * step(direction)) + direction);
      }
    }
  }

  bool play(mark player, int at) noexcept {
    if (meter_.spent() || !marks_.push(at)) return false;
    holders_[at] = static_cast<std::uint8_t>(1 + plane_of(player));
    change<1>(player, at);
    return true;
  }

  void undo() noexcept {
    change<-1>(holder(marks_.back()), marks_.back());
    holders_[marks_.back()] = 0;
    marks_.pop();
  }

 private:
  /// A tally counts a player's marks, plus this much for each mark that kills the window.
  static constexpr int killed = 2 * max_side;

  /// How many steps from a cell the first and the last window of its line start.
  [[nodiscard]] TTT_DETAIL_INLINE std::array<int, 2> starts(cell from,
                                                            int direction) const noexcept {
    const auto room = [&](int down, int across) TTT_DETAIL_INLINED {  // The steps to the edge.
      const int rows = down == 0 ? max_side : down > 0 ? shape_.rows - 1 - from.row : from.row;
      const int cols = across == 0 ? max_side : across > 0 ? shape_.cols - 1 - from.col : from.col;
      return least(rows, cols);
    };
    const cell way = directions[to_size(direction)];
    return {-room(-way.row, -way.col), room(way.row, way.col) - (shape_.k - 1)};
  }

  void add_line(cell first, int direction) noexcept {
    const int count = starts(first, direction)[1] + 1;
    if (count > 0 && lines_.push({4 * shape_.index(first) + direction, count})) count_ += count;
  }

  template <int Sign>
  void change(mark player, int at) noexcept {
    const cell where = shape_.cell_at(at);
    const auto [k, exact] = line_for(shape_, player);
    meter_.work(4 * k);
    const std::size_t mine = plane_of(player);
    TTT_DETAIL_UNROLL
    for (int direction = 0; direction < 4; ++direction) {
      const std::ptrdiff_t by = std::ptrdiff_t{4} * step(direction);
      const auto [first, last] = starts(where, direction);
      std::array<int, 2>* const here = &tallies_[4 * at + direction];
      for (int start = greatest(first, 1 - k); start <= least(last, 0); ++start) {
        here[start * by][1 - mine] += Sign * killed;
        const int lacks = k - (here[start * by][mine] += Sign) + least(Sign, 0);  // With the mark.
        if (lacks != 1 && lacks != 2) continue;
        auto& listed = near_[mine][to_size(lacks - 1)];
        if (Sign > 0) listed.push(4 * (at + start * step(direction)) + direction);
        if (Sign < 0 && listed.size() > 0) listed.pop();
      }
      if (exact && first <= -k) here[-k * by][mine] += Sign * killed;
      if (exact && last >= 1) here[by][mine] += Sign * killed;
    }
  }

  using list = metered_array<int>;
  rules shape_;
  meter& meter_;
  int cells_;
  int count_ = 0;
  std::array<int, 4> steps_{};
  metered_array<std::uint8_t> holders_{meter_, cells_};  ///< 0, or 1 + the plane of its mark.
  metered_array<std::array<int, 2>> tallies_{meter_, 4 * cells_};
  metered_array<std::array<int, 2>> lines_{meter_};  ///< The first window of each, and how many.
  list marks_{meter_};
  std::array<std::array<list, 2>, 2> near_{
      {{list(meter_), list(meter_)}, {list(meter_), list(meter_)}}};
};

}  // namespace ttt::detail
