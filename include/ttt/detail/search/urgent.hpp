// What can be seen on the board itself, with no memory: a win at once, and the block of one.
//
// These looks matter too much to skip when a limit has already come, and can take too long on a
// huge board to ignore it. So each has a grace: a fixed amount of work, a few milliseconds' worth,
// that it may do before it asks the meter.
#pragma once

#include <cstddef>
#include <optional>

#include "../../board.hpp"
#include "../grid/completions.hpp"
#include "../play/referee.hpp"
#include "meter.hpp"

namespace ttt::detail {

/// A board as the referee's `Grid`, which charges for each cell read. Once it is spent it shows no
/// marks, which ends any walk and any ruling on a foul at once; what they then say is void.
class metered_grid {
 public:
  static constexpr int full_grace = 1'000'000;  ///< Enough to scan a crowded 999x999.

  metered_grid(const board<>& position, meter& budget, int grace = full_grace) noexcept
      : position_(position), meter_(budget), grace_(grace) {}

  [[nodiscard]] bool spent() const noexcept { return grace_ < 0 && meter_.spent(); }
  bool work(int steps) const noexcept {  // NOLINT(*-use-nodiscard)
    if (grace_ >= 0) grace_ -= steps;
    return grace_ >= 0 || meter_.work(steps);
  }

  [[nodiscard]] const rules& shape() const noexcept { return grid().shape(); }
  [[nodiscard]] int free_count() const noexcept { return grid().free_count(); }
  [[nodiscard]] bool test(std::size_t plane, cell where) const noexcept {
    return work(1) && grid().test(plane, where);
  }
  [[nodiscard]] bool is_free(cell where) const noexcept { return grid().is_free(where); }

  /// Whether this mark on this free cell would win at once. Never true by mistake.
  [[nodiscard]] bool wins(cell where, mark who) const {
    return ending_after(*this, who, where) == won_by(who) && !spent();
  }

  /// Whether this mark on this legal cell would lose at once: by a foul, or a line under misère.
  [[nodiscard]] bool loses(cell where, mark who) const {
    return ending_after(*this, who, where) == won_by(opponent(who));
  }

  /// Calls `visit(cell, mark)`, until it returns false, for the legal moves by which that mark
  /// would make `length` in a row, and maybe for others.
  template <class Visit>
  void for_each_reaching(int length, Visit visit) const {
    if (greatest(position_.count(mark::x), position_.count(mark::o)) < length - 1) return;
    const auto if_legal = [&](cell where, mark who) {
      return work(10) && (!is_supported(*this, where) || visit(where, who));
    };
    for_each_completion(position_, greatest(length, 1), if_legal,
                        [&](int steps) { return work(steps); });
  }

  /// Calls `visit(cell)`, until it returns false, for each legal move: from `from` on, and round.
  /// Under gravity only its column counts.
  template <class Visit>
  void for_each_legal(cell from, Visit visit) const {
    const bool falls = shape().gravity;
    for (int left = legal_count(grid()); left > 0 && work(falls ? shape().rows : 20); --left) {
      while (falls && !is_free({0, from.col % shape().cols})) ++from.col;
      from = falls ? *position_.landing(from.col % shape().cols) : grid().next_free(from);
      if (from.row == shape().rows) from = grid().next_free({});
      if (!visit(from)) return;
      ++from.col;
    }
  }

 private:
  [[nodiscard]] const grid_for<dynamic>& grid() const noexcept { return access::grid(position_); }

  const board<>& position_;
  meter& meter_;
  mutable int grace_;
};

/// A legal move by which the player to move wins at once, or else one by which the opponent would.
struct urgent_cells {
  std::optional<cell> win;
  std::optional<cell> block;  ///< It may be a foul.
};

/// Right under every rule, for a game that is not over. What it finds is true even if the meter is
/// spent; that it finds nothing means nothing then.
inline urgent_cells find_urgent_cells(const board<>& position, mark mover, meter& budget) {
  urgent_cells found;
  if (position.rules().misere) return found;  // No line wins.
  const metered_grid grid(position, budget);
  grid.for_each_reaching(position.rules().k, [&](cell where, mark who) {
    std::optional<cell>& slot = who == mover ? found.win : found.block;
    if (!slot && grid.wins(where, who)) slot = where;
    return !found.win;
  });
  return found;
}

}  // namespace ttt::detail
