// A position as the proofs see it: a tally for every window, that is, every k cells in a line.
//
// A window is *live* for a player who could still win by filling it. These kill x's window:
//
//     . [ X X O . . ] .      an o inside it;
//     X [ . X X . . ] .      an x just beyond either end, if x's lines must be exactly k long;
//     O [ . X X . . ] O      under caro, an o just beyond both ends.
//
// A player makes a line just when a live window fills up, and no move revives a dead one. Every
// argument about windows rests on those two facts. A live window *lacks* its free cells, which are
// its *holes*. One that lacks a single mark is a *threat*: here that word means a threat to win at
// once, though VCT's name takes in threes too. Fouls are no matter of windows: see rulings.hpp.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "../grid/walk.hpp"
#include "../search/metered_array.hpp"

namespace ttt::detail {

/// Cells are `rules::index`, and a window is 4 * its first cell + its direction.
class windows {
 public:
  /// It assumes that any free cell is a legal move, that a window is dead only as the head of this
  /// file says, wherever it lies, and that only a line, which wins for its owner, or a foul ends
  /// the game.
  static constexpr bool is_sound_for(const rules& given) noexcept {
    return has_only(given, &rules::exact, &rules::renju, &rules::caro);
  }

  /// The memory that it takes at once: each cell has a holder, and a window in each direction.
  static constexpr std::size_t bytes_per_cell = 1 + 4 * sizeof(std::array<int, 2>);

  /// What a search charges its meter for each mark of the position that it starts from.
  static constexpr int steps_per_mark = 50;

  /// An empty board.
  windows(const rules& shape, meter& budget) noexcept
      : shape_(shape),
        meter_(budget),
        cells_(shape.k > greatest(shape.rows, shape.cols) ? 0 : cell_count(shape)) {
    for (int direction = 0; direction < 4; ++direction) add_lanes(direction);
    if (shape.k <= most_listed && count_ > 0) list_empty_windows();
  }

  // Cells

  [[nodiscard]] const rules& shape() const noexcept { return shape_; }
  /// How many cells to keep data for: none, if no line fits.
  [[nodiscard]] int cells() const noexcept { return cells_; }
  [[nodiscard]] bool is_free(int at) const noexcept { return holders_[at] == nobody; }
  [[nodiscard]] bool holds(mark player, int at) const noexcept {
    return holders_[at] == code_of(player);
  }
  /// Whose mark is on a cell that is taken.
  [[nodiscard]] mark holder(int at) const noexcept { return static_cast<mark>(holders_[at] - 1); }
  [[nodiscard]] int free_count() const noexcept { return cells_ - marks_.size(); }
  /// The cells that are taken, oldest first.
  [[nodiscard]] const metered_array<int>& marks() const noexcept { return marks_; }

  /// Puts a mark on a free cell. False, and nothing is done, if the meter is spent.
  bool play(mark player, int at) noexcept {
    if (meter_.spent()) return false;
    const auto& [lacking_one, lacking_two] = once_lacking_[plane_of(player)];
    if (!list_sizes_.push({lacking_one.size(), lacking_two.size()})) return false;
    if (!marks_.push(at)) {
      list_sizes_.pop();
      return false;
    }
    holders_[at] = code_of(player);
    tally<+1>(player, at);
    return true;
  }

  /// Takes back the newest mark.
  void undo() noexcept {
    const int at = marks_.back();
    auto& [lacking_one, lacking_two] = once_lacking_[plane_of(holder(at))];
    lacking_one.truncate(list_sizes_.back()[0]);
    lacking_two.truncate(list_sizes_.back()[1]);
    list_sizes_.pop();
    tally<-1>(holder(at), at);
    holders_[at] = nobody;
    marks_.pop();
  }

  // One window

  static constexpr int first_cell_of(int window) noexcept { return window >> 2; }
  static constexpr int direction_of(int window) noexcept { return window & 3; }

  /// From one cell of a window to the next.
  [[nodiscard]] int step(int window) const noexcept {
    return steps_[to_size(direction_of(window))];
  }

  /// How many more marks would fill a window; 0 or less if it is dead, or lacks more than `moves`
  /// marks.
  [[nodiscard]] int missing(mark player, int window, int moves = max_side) const noexcept {
    const int marks = shape_.k - tallies_[window][plane_of(player)];
    return marks <= moves ? marks : 0;
  }

  /// The first and last free cells of a window that has any.
  [[nodiscard]] std::array<int, 2> holes(int window) const noexcept {
    const int by = step(window);
    int first = first_cell_of(window);
    int last = first + (shape_.k - 1) * by;
    meter_.work(shape_.k);
    while (!is_free(first)) first += by;
    while (!is_free(last)) last -= by;
    return {first, last};
  }

  /// The two cells by which the opponent could kill a window from outside, free or not. They are
  /// `no_cell` unless the rules are caro and both are on the board.
  [[nodiscard]] std::array<int, 2> blockable_ends(int window) const noexcept {
    if (!shape_.caro) return {no_cell, no_cell};
    const int first = first_cell_of(window);
    const starts lane = starts_from(shape_.cell_at(first), direction_of(window));
    if (lane.first == 0 || lane.last == 0) return {no_cell, no_cell};
    return {first - step(window), first + shape_.k * step(window)};
  }

  // Many windows

  [[nodiscard]] int window_count() const noexcept { return count_; }

  /// The windows that have lacked just one mark, or just two, oldest first. It has every window
  /// that does so now, but some of them have since gained a mark or died.
  [[nodiscard]] const metered_array<int>& once_lacking(mark player, int marks) const noexcept {
    const bool lists_empty_windows = marks == shape_.k;
    return once_lacking_[lists_empty_windows ? 0 : plane_of(player)][to_size(marks - 1)];
  }

  /// Calls `visit(window)` for each window, lane by lane, until it returns false.
  template <class Visit>
  bool for_each_window(Visit visit) const noexcept {  // NOLINT(*-use-nodiscard)
    for (const auto [first, count] : lanes_) {
      if (!meter_.work(count)) return false;
      const int to_next = 4 * step(first);
      for (int i = 0; i < count; ++i) {
        if (!visit(first + i * to_next)) return false;
      }
    }
    return true;
  }

  /// Calls `visit(window)` for each window that holds a cell.
  template <class Visit>
  void for_each_through(int at, Visit visit) const noexcept {
    const cell where = shape_.cell_at(at);
    for (int direction = 0; direction < 4 && meter_.work(2 * shape_.k); ++direction) {
      const starts holding = only_holding(starts_from(where, direction));
      for (int start = holding.first; start <= holding.last; ++start) {
        visit(window_at(at, direction, start));
      }
    }
  }

 private:
  static constexpr std::uint8_t nobody = 0;
  static constexpr std::uint8_t code_of(mark player) noexcept {
    return static_cast<std::uint8_t>(1 + plane_of(player));
  }

  /// A tally counts a player's marks, plus this much for each thing that kills the window.
  static constexpr int killed = 2 * max_side;
  /// Windows are listed once they lack no more than this.
  static constexpr int most_listed = 2;

  /// The windows along one row, column or diagonal.
  struct lane_of_windows {
    int first;
    int count;
  };

  /// Some windows of a lane, by the steps from a given cell to their first cells. Back is negative.
  struct starts {
    int first;
    int last;
  };

  /// All the windows of the lane through a cell. Inlined, the direction is a constant.
  [[nodiscard]] TTT_DETAIL_INLINE starts starts_from(cell from, int direction) const noexcept {
    const cell way = directions[to_size(direction)];
    const int back = least(room(from.row, -way.row, shape_.rows),  //
                           room(from.col, -way.col, shape_.cols));
    const int ahead = least(room(from.row, way.row, shape_.rows),  //
                            room(from.col, way.col, shape_.cols));
    return {-back, ahead - (shape_.k - 1)};
  }

  /// How many steps of -1, 0 or 1 a row or a column can take before it leaves the board.
  static constexpr int room(int from, int by, int side) noexcept {
    if (by == 0) return max_side;
    return by > 0 ? side - 1 - from : from;
  }

  /// Those of a lane's windows that hold the cell itself.
  [[nodiscard]] starts only_holding(starts lane) const noexcept {
    return {greatest(lane.first, 1 - shape_.k), least(lane.last, 0)};
  }

  [[nodiscard]] int window_at(int at, int direction, int start) const noexcept {
    return 4 * (at + start * steps_[to_size(direction)]) + direction;
  }

  /// A lane starts on the top row, or else on the side that its direction leads away from.
  void add_lanes(int direction) noexcept {
    const cell way = directions[to_size(direction)];
    steps_[to_size(direction)] = shape_.index(way);
    const int from_top = way.row == 0 ? 1 : shape_.cols;
    for (int col = 0; col < from_top; ++col) add_lane({0, col}, direction);
    if (way.col == 0) return;
    const int side = way.col > 0 ? 0 : shape_.cols - 1;
    for (int row = 1; row < shape_.rows; ++row) add_lane({row, side}, direction);
  }

  void add_lane(cell first, int direction) noexcept {
    const int count = starts_from(first, direction).last + 1;
    if (count <= 0) return;
    if (lanes_.push({window_at(shape_.index(first), direction, 0), count})) count_ += count;
  }

  /// With so small a k, every window belongs in a list from the start. Both players share it.
  void list_empty_windows() noexcept {
    metered_array<int>& all = once_lacking_[0][to_size(shape_.k - 1)];
    if (all.reserve(count_)) for_each_window([&](int window) { return all.push(window); });
  }

  /// Counts a mark in the tallies and lists if `Sign` is +1, and out of the tallies if it is -1.
  template <int Sign>
  void tally(mark player, int at) noexcept {
    const cell where = shape_.cell_at(at);
    const int k = shape_.k;
    const bool is_exact = line_for(shape_, player).exact;
    const std::size_t own = plane_of(player);
    meter_.work(4 * k);
    TTT_DETAIL_UNROLL
    for (int direction = 0; direction < 4; ++direction) {
      const starts lane = starts_from(where, direction);
      const starts holding = only_holding(lane);
      std::array<int, 2>* const here = &tallies_[window_at(at, direction, 0)];
      const std::ptrdiff_t to_next = std::ptrdiff_t{4} * steps_[to_size(direction)];
      for (int start = holding.first; start <= holding.last; ++start) {
        std::array<int, 2>& both = here[start * to_next];
        both[1 - own] += Sign * killed;
        both[own] += Sign;
        const int lacks = k - both[own];
        if (Sign > 0 && lacks >= 1 && lacks <= most_listed) {
          once_lacking_[own][to_size(lacks - 1)].push(window_at(at, direction, start));
        }
      }
      // The mark is just beyond the end of the windows that start k cells back and one cell on.
      if (is_exact && lane.first <= -k) here[-k * to_next][own] += Sign * killed;
      if (is_exact && lane.last >= 1) here[to_next][own] += Sign * killed;
    }
    if (shape_.caro) tally_blocked_ends(player, at, Sign);
  }

  /// Caro: the opponent's windows that lie between this mark and another of its player's.
  void tally_blocked_ends(mark player, int at, int sign) noexcept {
    const cell where = shape_.cell_at(at);
    const int k = shape_.k;
    const std::size_t other = plane_of(opponent(player));
    for (int direction = 0; direction < 4; ++direction) {
      const starts lane = starts_from(where, direction);
      const int across = (k + 1) * steps_[to_size(direction)];
      if (lane.first < -k && holds(player, at - across)) {
        tallies_[window_at(at, direction, -k)][other] += sign * killed;
      }
      if (lane.last > 1 && holds(player, at + across)) {
        tallies_[window_at(at, direction, 1)][other] += sign * killed;
      }
    }
  }

  using list = metered_array<int>;
  rules shape_;
  meter& meter_;
  int cells_;
  int count_ = 0;
  std::array<int, 4> steps_{};
  metered_array<std::uint8_t> holders_{meter_, cells_};
  metered_array<std::array<int, 2>> tallies_{meter_, 4 * cells_};  ///< By window, then by plane.
  metered_array<lane_of_windows> lanes_{meter_};
  list marks_{meter_};
  /// For each mark, the sizes that its player's lists had before it.
  metered_array<std::array<int, most_listed>> list_sizes_{meter_};
  /// By plane, and then by the marks that were lacking, less one.
  std::array<std::array<list, most_listed>, 2> once_lacking_{
      {{list(meter_), list(meter_)}, {list(meter_), list(meter_)}}};
};

}  // namespace ttt::detail
