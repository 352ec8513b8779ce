// From the searches to a move.
#pragma once

#include <cstddef>
#include <optional>

#include "../../board.hpp"
#include "../../limits.hpp"
#include "../base/sampling.hpp"
#include "../search/meter.hpp"
#include "../solver/solve.hpp"
#include "field.hpp"
#include "focus.hpp"
#include "forks.hpp"
#include "lookahead.hpp"

namespace ttt::detail {

/// Chooses for a player who has no win at once.
class chooser {
 public:
  chooser(const board<>& position, mark mover, std::optional<cell> last_move, const limits& allowed,
          meter::clock::time_point start, split_mix& rng) noexcept
      : position_(position),
        mover_(mover),
        last_move_(last_move),
        allowed_(allowed),
        start_(start),
        rng_(rng) {}

  /// One of a few plausible moves.
  cell casual() {
    return look(100, [&](lookahead& search) { return search.glance(5, rng_); }).where;
  }

  /// The best move within a short horizon.
  cell careful() {
    return look(100, [&](lookahead& search) { return search.think(2, rng_); }).where;
  }

  /// The lookahead's move, unless the solver proves a better one. The solver gets most of the time
  /// where it is likely to finish.
  cell strongest() {
    const int share = position_.empty_cells().size() <= 64 ? 10 : 85;
    const guess first = look(share, [&](lookahead& search) { return search.think(64, rng_); });
    meter budget(allowed_, start_);
    const auto proved = prove(position_, mover_, budget, first.where);
    if (!proved.value || proved.value == win_for(opponent(mover_))) return first.where;
    // The lookahead knows which win is the quickest, and the solver whether it is one.
    if (proved.move != first.where && first.expects_to_win) {
      board<> after = position_;
      after.place(first.where, mover_);
      const auto reply = prove(after, opponent(mover_), budget);
      if (reply.value == win_for(mover_)) return first.where;
    }
    return proved.move;
  }

 private:
  struct guess {
    cell where;
    bool expects_to_win = false;
  };

  template <class Search>
  guess look(int percent, Search run) {
    if (position_.count(mark::x) == 0) return {opening()};
    meter budget(allowed_, start_, percent);
    if (position_.rules().k > pattern_book::longest_k || budget.spent()) return {by_instinct()};
    const focus area(position_, last_move_, budget);
    field view(position_, area, budget);
    lookahead search(view, plane_of(mover_), budget);
    if (budget.spent()) return {by_instinct()};
    const lookahead::choice found = run(search);
    return found.at == 0 ? guess{by_instinct()}
                         : guess{view.cell_of(found.at), found.expects_to_win};
  }

  /// At the centre, or next to it.
  cell opening() {
    const auto middle = [&](int side) {
      const int choices = side % 2 == 0 ? 2 : least(side, 3);
      return (side - choices) / 2 + random_below(rng_, choices);
    };
    return {middle(position_.rows()), middle(position_.cols())};
  }

  /// With no time or memory, or for a k too long for patterns: a fork, the place of the opponent's
  /// fork, or else the end of the longest run through the opponent's last move.
  cell by_instinct() {
    std::optional<cell> fork;
    for_each_fork(position_, [&](cell where, mark who) {
      if (!fork || who == mover_) fork = where;
    });
    if (fork) return *fork;

    const auto& grid = access::grid(position_);
    const std::size_t plane = plane_of(opponent(mover_));
    cell last = last_move_.value_or(cell{});
    grid.for_each_set([&](std::size_t owner, cell where) {
      if (!last_move_) last = where;
      return !last_move_ && owner != plane;
    });
    cell best = grid.random_free(rng_);
    int longest = -1;
    for (const cell direction : directions) {
      const int behind = reach(grid, plane, last, direction, -1);
      const int ahead = reach(grid, plane, last, direction, 1);
      for (const int steps : {-behind - 1, ahead + 1}) {
        const cell end = stepped(last, direction, steps);
        if (behind + ahead <= longest || !position_.contains(end) || !grid.is_free(end)) continue;
        best = end;
        longest = behind + ahead;
      }
    }
    return best;
  }

  const board<>& position_;
  mark mover_;
  std::optional<cell> last_move_;
  limits allowed_;
  meter::clock::time_point start_;
  split_mix& rng_;
};

}  // namespace ttt::detail
