// The one way in which a search shows a position to the referee.
//
// A ruling can take any amount of work: a long run to walk, or renju threes nested to any depth. So
// this wraps a grid, and charges the meter each time that the referee tests for a mark. Once that
// is spent it shows no marks and no free cells to go on to, which ends any walk and any ruling at
// once. What they then say is void.
#pragma once

#include <cstddef>

#include "../play/referee.hpp"
#include "meter.hpp"

namespace ttt::detail {

template <class Grid>
class metered_grid {
 public:
  /// The `grace` is a number of steps that it may take before it asks the meter. It is for a look
  /// that matters too much to skip when a limit has already come.
  metered_grid(const Grid& grid, meter& budget, int grace = 0) noexcept
      : grid_(grid), meter_(budget), grace_(grace) {}

  [[nodiscard]] const Grid& unmetered() const noexcept { return grid_; }
  [[nodiscard]] bool spent() const noexcept { return grace_ <= 0 && meter_.spent(); }

  /// As `meter::work`.
  bool work(int steps) const noexcept {  // NOLINT(*-use-nodiscard)
    if (grace_ <= 0) return meter_.work(steps);
    grace_ -= steps;
    return true;
  }

  // Two questions for the referee, about a legal move

  /// Whether it would win at once. Never true by mistake.
  [[nodiscard]] bool wins(cell where, mark who) const {
    return ending_after(*this, who, where) == won_by(who) && !spent();
  }

  /// Whether it would lose at once: by a foul, or by a line under misère. Void if the grid is spent
  /// afterwards.
  [[nodiscard]] bool loses(cell where, mark who) const {
    return ending_after(*this, who, where) == won_by(opponent(who));
  }

  // As the referee's `Grid`

  [[nodiscard]] const rules& shape() const noexcept { return grid_.shape(); }
  [[nodiscard]] int free_count() const noexcept { return grid_.free_count(); }
  [[nodiscard]] bool is_free(cell where) const noexcept { return grid_.is_free(where); }
  [[nodiscard]] bool test(std::size_t plane, cell where) const noexcept {
    return work(1) && grid_.test(plane, where);
  }
  [[nodiscard]] cell next_free(cell from) const noexcept {
    const cell next = grid_.next_free(from);
    const int cells_passed = shape().index(next) - shape().index(from) + 1;
    return work(cells_passed) ? next : cell{shape().rows, 0};
  }

  // As the budget of a nested ruling on a foul. Each position that it imagines counts as a node.

  [[nodiscard]] bool visit(std::size_t depth) const noexcept {
    // The judge goes through all its imagined marks some ten times for each position.
    constexpr int steps_per_imagined_mark = 10;
    meter_.visit();
    work(steps_per_imagined_mark * static_cast<int>(depth));
    return !spent();
  }
  [[nodiscard]] bool take_bytes(std::size_t count) const noexcept {
    if (meter_.take_bytes(count)) return true;
    meter_.give_up();
    grace_ = 0;
    return false;
  }
  void return_bytes(std::size_t count) const noexcept { meter_.return_bytes(count); }

 private:
  const Grid& grid_;
  meter& meter_;
  mutable int grace_;
};

/// The same for the grid of a `board<>`.
using metered_board = metered_grid<grid_for<dynamic>>;

}  // namespace ttt::detail
