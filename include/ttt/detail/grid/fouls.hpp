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

/// Rules on a move as if all its threes were real, and notes their extensions in `move`.
TTT_DETAIL_NOINLINE constexpr ruling first_look(const renju_tracks& tracks,
                                                suspect& move) noexcept {
  constexpr int marks_in_a_three = 3;
  bool has_overline = false;
  int fours = 0;
  for (std::size_t i = 0; i < tracks.size(); ++i) {
    const renju_track& track = tracks[i];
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

/// Finds out whether two of a move's threes are real.
class three_judge {
 public:
  /// Real games stay far below this, so judging them takes no memory.
  static constexpr std::uint64_t usually_unremembered = 256;

  /// It remembers no ruling until it has made `unremembered` of them.
  constexpr explicit three_judge(const judge_view& grid,
                                 std::uint64_t unremembered = usually_unremembered) noexcept
      : grid_(grid), path_(grid), memory_(grid), unremembered_(unremembered) {}

  /// If the grid's budget refuses anything, the answer is false, and means nothing.
  TTT_DETAIL_NOINLINE constexpr bool is_double_three(const suspect& move) {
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
  // Each of the next two steps returns false if the budget refuses it.

  /// Rules on the newest suspect's next extension or, if that is a suspect too, opens its case.
  constexpr bool try_next_extension() {
    suspect& newest = path_.top();
    suspect extension{newest.next_extension()};
    const ruling seen = first_look(imagined_tracks(extension.where), extension);
    if (seen != ruling::double_three) {
      newest.learn({seen == ruling::ordinary, area::round(extension.where)});
      return true;
    }
    if (const auto remembered = memory_.recall(extension.where, path_)) {
      newest.learn(*remembered);
      return true;
    }
    return grid_.visit(path_.size()) && path_.push(extension);
  }

  /// Hands the ruling on the newest suspect to the one that it extends.
  constexpr bool close_newest_suspect() {
    const suspect closed = path_.top();
    path_.pop();
    path_.top().learn(closed.verdict());
    if (++rulings_ <= unremembered_) return true;
    return memory_.keep(closed.where, path_, closed.verdict());
  }

  /// The tracks through a cell, with a mark for each suspect of the path that lies on them.
  constexpr renju_tracks imagined_tracks(cell where) {
    renju_tracks tracks = grid_.tracks(where);
    for (const suspect& each : path_) {
      if (!area::round(where).holds(each.where)) continue;
      const int down = each.where.row - where.row;
      const int steps = down != 0 ? down : each.where.col - where.col;
      for (std::size_t i = 0; i < tracks.size(); ++i) {
        const bool is_on_track = stepped(where, directions[i], steps) == each.where;
        if (is_on_track) tracks[i] = tracks[i].with_mark(steps);
      }
    }
    return tracks;
  }

  const judge_view& grid_;
  suspect_path path_;
  ruling_memory memory_;
  std::uint64_t unremembered_;
  std::uint64_t rulings_ = 0;
};

TTT_DETAIL_NOINLINE constexpr bool has_two_real_threes(const judge_view& grid,
                                                       const suspect& move) {
  return three_judge(grid).is_double_three(move);
}

/// The ruling on an x on this cell. It makes no difference whether it is there yet.
template <class Grid>
constexpr ruling ruling_on(const Grid& grid, cell where) {
  suspect move{where};
  const ruling seen = first_look(tracks_through(grid, where), move);
  if (seen != ruling::double_three) return seen;
  return has_two_real_threes(judge_view_of(grid), move) ? ruling::double_three : ruling::ordinary;
}

template <class Grid>
TTT_DETAIL_NOINLINE constexpr std::optional<foul_kind> foul_on(const Grid& grid, cell where) {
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

/// The fouls in the word of a board's grid that starts at `origin` (layout.hpp). Every foul has an
/// x within two steps along some track, as `XX.p` has, so only such cells are judged.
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
