// Asks the referee about fouls in a position that is held as windows.
//
// A mark of either player's can make a foul or lift one, far from where it lies. No theory of that
// is needed to dismiss a defence: the referee's ruling can depend only on the cells that it read,
// so a mark on any other cell leaves it as it was.
#pragma once

#include <array>
#include <cstddef>

#include "../play/referee.hpp"
#include "../search/metered_grid.hpp"
#include "windows.hpp"

namespace ttt::detail {

/// Under a spent meter its rulings are void.
class rulings {
 public:
  rulings(const windows& position, meter& budget) noexcept : position_(position), meter_(budget) {}

  /// Whether a mark on this free cell would lose at once.
  [[nodiscard]] bool forbids(mark player, int at) const {
    return can_foul(position_.shape(), player) && rule_on(at, nullptr);
  }

  /// For a move that is a foul: adds the cells on which one more mark could lift it.
  void add_cells_that_could_lift(int at, metered_array<int>& cells) const { rule_on(at, &cells); }

  /// For a four that is no foul: adds the cells on which the opponent's mark could make it one,
  /// without stopping the four. Such a mark adds no overline, four or three. But it may lift the
  /// foul on a three's extension, which makes that three real. So it only matters if two lines
  /// besides the four's might hold threes.
  void add_cells_that_could_forbid(mark player, int at, metered_array<int>& cells) const {
    if (can_foul(position_.shape(), player) && possible_threes(player, at) >= 2) {
      rule_on(at, &cells);
    }
  }

  /// Whether the player has so many free cells that would be no fouls even with one more mark on
  /// the board. A foul has at least two of the player's marks within two steps along its tracks. So
  /// a cell that has none there stays safe after one more.
  [[nodiscard]] bool has_safe_cells(mark player, int wanted) const noexcept {
    if (!can_foul(position_.shape(), player)) return true;
    constexpr int cells_within_two_steps = 16;
    for (int at = 0; at < position_.cells() && wanted > 0 && meter_.work(cells_within_two_steps);
         ++at) {
      if (position_.is_free(at) && !has_mark_within_two_steps(player, at)) --wanted;
    }
    return wanted == 0;
  }

 private:
  /// The position as the referee's `Grid`. It can note each free cell that is read.
  struct grid {
    const windows& position;
    metered_array<int>* read;

    [[nodiscard]] const rules& shape() const noexcept { return position.shape(); }
    [[nodiscard]] int free_count() const noexcept { return position.free_count(); }
    [[nodiscard]] bool is_free(cell where) const noexcept { return position.is_free(noted(where)); }
    [[nodiscard]] bool test(std::size_t plane, cell where) const noexcept {
      return position.holds(owner_of(plane), noted(where));
    }

    [[nodiscard]] int noted(cell where) const noexcept {
      const int at = shape().index(where);
      if (read != nullptr && position.is_free(at)) read->push(at);
      return at;
    }
  };

  bool rule_on(int at, metered_array<int>* read) const {  // NOLINT(*-use-nodiscard)
    const grid shown{position_, read};
    return is_foul(metered_grid(shown, meter_), position_.shape().cell_at(at));
  }

  /// The lines through a free cell on which a mark would make no four, but would leave a window
  /// that lacks two marks. Every three is on such a line.
  [[nodiscard]] int possible_threes(mark player, int at) const noexcept {
    std::array<int, 4> fewest{max_side, max_side, max_side, max_side};
    position_.for_each_through(at, [&](int window) {
      const int lacks = position_.missing(player, window);
      int& on_its_line = fewest[to_size(windows::direction_of(window))];
      if (lacks > 0) on_its_line = least(on_its_line, lacks);
    });
    int count = 0;
    for (const int lacks : fewest) count += lacks == 3 ? 1 : 0;
    return count;
  }

  [[nodiscard]] bool has_mark_within_two_steps(mark player, int at) const noexcept {
    const rules& shape = position_.shape();
    const cell where = shape.cell_at(at);
    for (const cell way : directions) {
      for (const int steps : {-2, -1, 1, 2}) {
        const cell other = stepped(where, way, steps);
        if (contains(shape, other) && position_.holds(player, shape.index(other))) return true;
      }
    }
    return false;
  }

  const windows& position_;
  meter& meter_;
};

}  // namespace ttt::detail
