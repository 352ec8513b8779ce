// Renju's fouls: an overline, two fours or two real threes, unless the move also makes a five.
//
// A first look at the move's four tracks settles all but the last. A three is real only if one of
// its extensions is an ordinary move, which is the same question again, with the move on the board.
// Those marks are only imagined, and kept on a stack of their own. So the grid is only read, and no
// depth can overflow the real stack.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "free_cells.hpp"
#include "ruling_memory.hpp"

namespace ttt::detail {

/// What an x on a cell comes to: the first of these that applies.
enum class ruling { five, overline, double_four, double_three, ordinary };

/// A track, with the marks that are imagined on it.
template <class Grid>
constexpr renju_track imagined_track(const Grid& grid, cell where, cell direction,
                                     suspect_path imagined) {
  renju_track track(grid, where, direction);
  for (const suspect& each : imagined) {
    if (!area::round(where).holds(each.where)) continue;
    const int steps = direction.row == 0 ? each.where.col - where.col : each.where.row - where.row;
    if (stepped(where, direction, steps) == each.where) track = track.with_mark(steps);
  }
  return track;
}

/// Rules on a move as if all its threes were real, and notes their extensions in `move`.
template <class Grid>
constexpr ruling first_look(const Grid& grid, suspect& move, suspect_path imagined) {
  constexpr int marks_in_a_three = 3;
  bool has_overline = false;
  int fours = 0;
  for (std::size_t i = 0; i < directions.size(); ++i) {
    const renju_track track = imagined_track(grid, move.where, directions[i], imagined);
    if (count_bits(track.own) < marks_in_a_three) continue;
    if (track.run_length() == 5) return ruling::five;
    if (track.run_length() > 5) has_overline = true;
    const int fours_here = track.fours();
    fours += fours_here;
    if (fours_here == 0) move.untried[i] = track.extensions();
  }
  if (has_overline) return ruling::overline;
  if (fours >= 2) return ruling::double_four;
  return move.possible_threes() >= 2 ? ruling::double_three : ruling::ordinary;
}

/// The budget of a ruling that no search asked for.
struct no_limits {
  static constexpr bool visit() noexcept { return true; }
  static constexpr bool take_bytes(std::size_t /*count*/) noexcept { return true; }
  static constexpr void return_bytes(std::size_t /*count*/) noexcept {}
};

/// Real games stay far below both numbers, and so never allocate.
struct judge_tuning {
  std::size_t depth_in_place = 16;         ///< A deeper path moves to the heap.
  std::size_t rulings_unremembered = 256;  ///< Only later ones are worth keeping.
};

/// Finds out whether two of a move's threes are real. Each nested suspect is a `visit` to the
/// budget. Once the budget refuses anything, the judge stops, and its answer is void.
template <class Grid, class Budget, judge_tuning Tuning = judge_tuning{}>
class three_judge {
 public:
  constexpr three_judge(const Grid& grid, const Budget& budget) noexcept
      : grid_(grid), budget_(budget), path_(budget), memory_(budget) {}

  constexpr bool is_double_three(const suspect& move) {
    bool may_go_on = path_.push(move);
    while (may_go_on) {
      if (!path_.top().is_settled()) {
        may_go_on = try_next_extension();
      } else if (path_.size() > 1) {
        may_go_on = close_newest_suspect();
      } else {
        return path_.top().is_foul();
      }
    }
    return false;
  }

 private:
  /// Rules on the newest suspect's next extension or, if that is a suspect too, opens its case.
  constexpr bool try_next_extension() {
    suspect& newest = path_.top();
    suspect extension{newest.next_extension()};
    const ruling seen = first_look(grid_, extension, path_.items());
    if (seen != ruling::double_three) {
      newest.learn({seen == ruling::ordinary, area::round(extension.where)});
      return true;
    }
    if (const auto remembered = memory_.recall(extension.where, path_.items())) {
      newest.learn(*remembered);
      return true;
    }
    return budget_.visit() && path_.push(extension);
  }

  /// Hands the ruling on the newest suspect to the one that it extends.
  constexpr bool close_newest_suspect() {
    const suspect closed = path_.top();
    const extension_ruling found = closed.verdict();
    path_.pop();
    path_.top().learn(found);
    if (++rulings_ <= Tuning.rulings_unremembered) return true;
    return memory_.keep(closed.where, path_.items(), found);
  }

  const Grid& grid_;
  const Budget& budget_;
  growing_stack<suspect, Tuning.depth_in_place, Budget> path_;
  ruling_memory<Budget> memory_;
  std::uint64_t rulings_ = 0;
};

/// A search's grid is its own budget. See search/metered_grid.hpp.
template <class Grid>
TTT_DETAIL_NOINLINE constexpr bool is_double_three(const Grid& grid, const suspect& move) {
  if constexpr (requires { grid.visit(); }) {
    return three_judge<Grid, Grid>(grid, grid).is_double_three(move);
  } else {
    const no_limits budget;
    return three_judge<Grid, no_limits>(grid, budget).is_double_three(move);
  }
}

/// The ruling on an x on this cell. It makes no difference whether it is there yet.
template <class Grid>
TTT_DETAIL_NOINLINE constexpr ruling ruling_on(const Grid& grid, cell where) {
  suspect move{where};
  const ruling seen = first_look(grid, move, {});
  if (seen == ruling::double_three && !is_double_three(grid, move)) return ruling::ordinary;
  return seen;
}

template <class Grid>
constexpr std::optional<foul_kind> foul_on(const Grid& grid, cell where) {
  switch (ruling_on(grid, where)) {
    case ruling::overline: return foul_kind::overline;
    case ruling::double_four: return foul_kind::double_four;
    case ruling::double_three: return foul_kind::double_three;
    default: return std::nullopt;
  }
}

template <class Grid>
constexpr bool is_foul(const Grid& grid, cell where) {
  return foul_on(grid, where).has_value();
}

/// The free cells in one word of a board's grid that are fouls. Every foul has an x within two
/// steps along some track, as `XX.p` has, so only such cells are judged.
template <class Grid>
constexpr std::uint64_t fouls_in(const Grid& grid, cell origin) {
  const layout& at = grid.bit_layout();
  const auto crosses = [&](std::size_t i) { return grid.word(i)[plane_of(mark::x)]; };
  std::uint64_t close_to_x = 0;
  for (const cell direction : directions) {
    for (const int steps : {-2, -1, 1, 2}) {
      close_to_x |= at.read(crosses, stepped(origin, direction, steps));
    }
  }
  return at.keep_if(origin, free_in(grid, origin) & close_to_x,
                    [&](cell where) { return is_foul(grid, where); });
}

}  // namespace ttt::detail
