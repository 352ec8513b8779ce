// What the player is given, and how it shares that between its two searches.
//
// First the lookahead guesses, and then the solver has the rest of the time to prove it right or
// wrong. Each has all of the memory in its turn. The lookahead gets the whole limit on nodes, and
// the solver gets it again, but scaled down on a large board.
#pragma once

#include <cstddef>
#include <optional>

#include "../../board.hpp"
#include "../search/meter.hpp"
#include "../solver/prover.hpp"

namespace ttt::detail {

/// A game that is not over, and the limits for thinking about it.
class situation {
 public:
  /// The board must outlive it. The time counts from `asked_at`.
  situation(const board<>& now, mark to_move, std::optional<cell> last_move, limits given,
            meter::clock::time_point asked_at) noexcept
      : position(now), mover(to_move), last(last_move), start(asked_at), allowed_(given) {
    if (!allowed_.time && !allowed_.nodes) allowed_.time.emplace(default_milliseconds);
  }

  const board<>& position;
  const mark mover;
  const std::optional<cell> last;
  const meter::clock::time_point start;

  [[nodiscard]] const grid_for<dynamic>& grid() const noexcept { return access::grid(position); }
  [[nodiscard]] rules shape() const noexcept { return position.rules(); }
  [[nodiscard]] bool is_board_empty() const noexcept {
    return grid().free_count() == cell_count(shape());
  }

  [[nodiscard]] std::size_t memory_bytes() const noexcept { return allowed_.memory_bytes; }
  /// Keeps some of them from the searches.
  void set_aside(std::size_t bytes) noexcept { allowed_.memory_bytes -= bytes; }

  /// A meter that runs until this share of the time has gone.
  [[nodiscard]] meter meter_until(int percent = 100) const {
    return meter(allowed_, start, percent);
  }

  /// The solver gets most of the time where it is likely to finish.
  [[nodiscard]] int percent_for_guess() const noexcept {
    const int most_cells = shape().gravity ? most_under_gravity : most_cells_to_solve;
    const bool solver_may_finish = grid().free_count() <= most_cells;
    return solver_may_finish ? percent_before_a_likely_proof : usual_percent;
  }

  /// The solver may read the whole board at each node, so it gets fewer where that is slow.
  [[nodiscard]] meter meter_for_solver() const {
    const bool is_quick = is_small() || prover::is_sound_for(shape());
    const int cells_per_node = is_quick ? cells_per_quick_node : cells_per_slow_node;
    limits scaled = allowed_;
    if (scaled.nodes) *scaled.nodes /= to_size(1 + cell_count(shape()) / cells_per_node);
    return meter(scaled, start);
  }

 private:
  /// With room to finish within the second that is promised.
  static constexpr int default_milliseconds = 950;
  // The lookahead's share of the time. The solver has the rest.
  static constexpr int usual_percent = 85;
  static constexpr int percent_before_a_likely_proof = 10;
  /// With no more free cells than this, the solver often finishes.
  static constexpr int most_cells_to_solve = 64;
  /// Under gravity it finishes only with fewer. This covers all of Connect Four, as the opening
  /// book relies on the solver getting most of the time.
  static constexpr int most_under_gravity = cell_count(connect_four);
  // About how many cells the solver reads in the time that the lookahead takes for a node.
  static constexpr int cells_per_quick_node = 1024;
  static constexpr int cells_per_slow_node = 16;

  [[nodiscard]] bool is_small() const noexcept {
    return grid().free_count() <= most_cells_to_solve;
  }

  limits allowed_;
};

}  // namespace ttt::detail
