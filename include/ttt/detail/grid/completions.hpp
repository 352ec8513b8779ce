// The free cells that would complete a run, found by shift-and-mask, so that even on the largest
// board a win or a block is seen at once.
//
// This is pivoting (runs.hpp) with every free cell as a pivot, and as its own whole core.
#pragma once

#include <utility>

#include "fold_completions.hpp"
#include "free_cells.hpp"
#include "lines.hpp"
#include "set_words.hpp"

namespace ttt::detail {

/// Whether some cell has half a run of k just behind it or just ahead, as any completion must.
/// `marks_at(steps)` is the word of the marks so many steps on. Most words fail this at once.
template <class MarksAt>
TTT_DETAIL_INLINE constexpr bool has_half_run(const MarksAt& marks_at, int k) noexcept {
  std::uint64_t behind = ~std::uint64_t{0};
  std::uint64_t ahead = ~std::uint64_t{0};
  for (int steps = 1; steps <= k / 2 && (behind | ahead) != 0; ++steps) {
    behind &= marks_at(-steps);
    ahead &= marks_at(steps);
  }
  return (behind | ahead) != 0;
}

/// The free cells of a word on which a mark would be part of a run whose length counts.
/// `marks(index)` is a word of that player's plane. Unrolled, it has no branches.
template <bool Unrolled, class Grid, class Marks>
TTT_DETAIL_INLINE constexpr std::uint64_t completions_in(const Grid& grid, cell origin,
                                                         const Marks& marks,
                                                         line_rule line) noexcept {
  const std::uint64_t free = free_in(grid, origin);
  if (!Unrolled && free == 0) return 0;
  const pivot_plan plan(line, line.k);
  std::uint64_t found = 0;
  repeat<Unrolled>(directions.size(), [&](int direction) TTT_DETAIL_INLINED {
    const auto marks_at = [&](int steps) TTT_DETAIL_INLINED {
      return grid.bit_layout().read(marks, stepped(origin, directions[to_size(direction)], steps));
    };
    if (!Unrolled && !has_half_run(marks_at, line.k)) return;
    pivot_runs<std::uint64_t> runs(line.exact);
    repeat<Unrolled>(plan.rounds, [&](int round) TTT_DETAIL_INLINED {
      runs.round(marks_at(-plan.steps_back(round)), marks_at(plan.steps_on(round)), line.exact);
    });
    found |= runs.found;
  });
  return found & free;
}

/// Those of a word's candidates on which this mark would make a line. The candidates are free
/// cells and, if a line needs its length, completions.
template <class Grid>
TTT_DETAIL_INLINE constexpr std::uint64_t line_makers_among(std::uint64_t candidates,
                                                            const Grid& grid, cell origin,
                                                            mark who) noexcept {
  if (a_line_needs_only_its_length(grid.shape())) return candidates;
  return grid.bit_layout().keep_if(origin, candidates,
                                   [&](cell where) { return completes_line(grid, who, where); });
}

/// Fills a set with the free cells on which this mark would make a line, under any rules.
template <rules R, class Grid>
TTT_DETAIL_INLINE constexpr void find_line_makers(set_words<R>& found, const Grid& grid,
                                                  mark who) noexcept {
  const line_rule line = line_for(grid.shape(), who);
  const bool goes_by_length = a_line_needs_its_length(grid.shape());
  if constexpr (!is_fixed<R>) {
    if (goes_by_length && continued_folds::serves(grid.bit_layout(), line.k)) {
      const auto folds =
          completions_in_folds<fast_lanes>(&grid.word(0), plane_of(who), grid.bit_layout(), line);
      found.fill_by_origin([&](cell origin) {
        return line_makers_among(folds[to_size(origin.row)] & free_in(grid, origin), grid, origin,
                                 who);
      });
      return;
    }
  }
  constexpr bool unrolled = has_few_words<R> && R.k <= longest_branchless_k;
  const auto marks = [&](std::size_t i) TTT_DETAIL_INLINED { return grid.word(i)[plane_of(who)]; };
  found.fill_by_origin([&](cell origin) TTT_DETAIL_INLINED {
    const std::uint64_t candidates = goes_by_length
                                         ? completions_in<unrolled>(grid, origin, marks, line)
                                         : free_in(grid, origin);
    return line_makers_among(candidates, grid, origin, who);
  });
}

/// The same for the searches: both players' completions on a whole board, in a scan that passes
/// over empty regions and can be stopped. It looks only at lengths, and asks no other rule.
template <class Visit, class Proceed>
class completion_scan {
 public:
  completion_scan(const pair_grid<dynamic>& grid, int length, Visit visit, Proceed proceed)
      : grid_(grid), at_(grid.bit_layout()), length_(length), visit_(visit), proceed_(proceed) {}

  void scan_all() {
    for (int strip = 0; strip < at_.strips(); ++strip) {
      if (!scan_strip(strip)) return;
    }
  }

 private:
  static constexpr int steps_between_reports = 1000;

  /// False if the scan is to stop.
  bool scan_strip(int strip) {
    // A completion touches a mark. So a word is skipped unless it, the one before it or the one
    // after it has marks near. It only looks ahead, and so assumes that the first word has some.
    int last_row_with_marks = 0;
    for (int row = 0; row < at_.height; ++row) {
      if (++steps_ >= steps_between_reports && !proceed_(std::exchange(steps_, 0))) return false;
      if (has_marks_near({row + 1, strip})) last_row_with_marks = row + 1;
      const bool may_complete = length_ == 1 || last_row_with_marks >= row - 1;
      if (!may_complete) continue;
      if (!visit_word({row, strip}, mark::x) || !visit_word({row, strip}, mark::o)) return false;
    }
    return true;
  }

  /// Whether there is a mark in this word, or in the one to its left or right.
  [[nodiscard]] bool has_marks_near(cell origin) const noexcept {
    const auto taken = [this](std::size_t i) { return grid_.taken(i); };
    return (at_.read(taken, {origin.row, origin.col - 1}) | at_.read(taken, origin) |
            at_.read(taken, {origin.row, origin.col + 1})) != 0;
  }

  /// False if the scan is to stop.
  bool visit_word(cell origin, mark who) {
    const auto marks = [&](std::size_t i) {
      ++steps_;
      return grid_.word(i)[plane_of(who)];
    };
    const line_rule whole = line_for(grid_.shape(), who);
    const line_rule wanted = length_ == whole.k ? whole : line_rule{length_, false};
    std::uint64_t left = completions_in<false>(grid_, origin, marks, wanted);
    for (; left != 0; left = without_lowest_bit(left)) {
      if (!visit_(at_.cell_of(origin, lowest_bit(left)), who)) return false;
    }
    return true;
  }

  const pair_grid<dynamic>& grid_;
  const layout& at_;
  int length_;
  Visit visit_;
  Proceed proceed_;
  int steps_ = 0;
};

/// Calls `visit(cell, mark)`, until it returns false, for each free cell on which that mark would
/// make at least `length` in a row or, if that is k, a run whose length counts. Every so often it
/// calls `proceed(steps)` with a rough count of the words that it has read since, and stops if that
/// is false.
template <class Visit, class Proceed>
void for_each_completion(const pair_grid<dynamic>& grid, int length, Visit visit, Proceed proceed) {
  completion_scan<Visit, Proceed>(grid, length, visit, proceed).scan_all();
}

}  // namespace ttt::detail
