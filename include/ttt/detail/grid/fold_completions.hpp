// The free cells that would complete a run, on a run-time board of a few folds, such as gomoku's.
//
// This pivots as completions.hpp does, on every cell. But finding a neighbouring word with
// `layout::read` takes longer than using it, unless the size is fixed. So each is found only once.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "lanes.hpp"
#include "layout.hpp"
#include "runs.hpp"

namespace ttt::detail {

/// The longest k for which every cell is a pivot, with no branch. Beyond it, passing over the words
/// with few marks is worth more.
inline constexpr int longest_branchless_k = 8;

/// One plane's folds, continued up and down: word `r` is the one whose origin is row `r`. Here are
/// the rows that the words hold on 15x15, where a dot is a row off the board, which is zero:
///
///     word            -2  -1 |  0   1   2   3 |  4   5
///                            |                |
///     bits 62..48     10  11 | 12  13  14   . |  .   .
///     bits 46..32      6   7 |  8   9  10  11 | 12  13
///     bits 30..16      2   3 |  4   5   6   7 |  8   9
///     bits 14..0       .   . |  0   1   2   3 |  4   5
///
/// Each word outside the bars is the one that is four nearer to them, shifted by a row. So the
/// cells n rows below those of word `r` are word `r + n`, bit for bit, and the cells to their left
/// or right are one plain shift away. As in `layout::read`, such a shift brings in junk only from
/// two or more columns past an edge, which no run can reach without crossing the zero at the edge.
class continued_folds {
 public:
  static constexpr bool serves(const layout& at, int k) noexcept {
    return at.is_folded() && at.words() <= few_words && k <= longest_branchless_k;
  }

  /// Continues them by `reach` words each way, which is at most k.
  continued_folds(const word_pair* pairs, std::size_t plane, const layout& at, int reach) noexcept {
    std::uint64_t* const word = words_.data() + longest_branchless_k;
    for (int r = 0; r < at.height; ++r) word[r] = pairs[r][plane];
    for (int r = -1; r >= -reach; --r) word[r] = shifted_up(word[r + at.height], at.pitch);
    // One more at this end, as a lone fold is read together with the word after it.
    for (int r = 0; r <= reach; ++r) word[r + at.height] = shifted_down(word[r], at.pitch);
  }

  /// Words `r` and `r + 1`, as two lanes.
  template <class Lanes>
  [[nodiscard]] Lanes two_from(int r) const noexcept {
    Lanes lanes;
    std::memcpy(&lanes, &words_[to_size(longest_branchless_k + r)], sizeof lanes);
    return lanes;
  }

 private:
  std::array<std::uint64_t, few_words + to_size(2 * longest_branchless_k + 1)> words_;
};

/// For each fold, the bits on which a mark would be part of a run whose length counts, whether or
/// not they are free cells. It works on two folds at once, one in each of the `Lanes`.
template <class Lanes>
std::array<std::uint64_t, few_words> completions_in_folds(const word_pair* pairs, std::size_t plane,
                                                          const layout& at,
                                                          line_rule line) noexcept {
  const pivot_plan plan(line, line.k);
  const continued_folds folds(pairs, plane, at, plan.rounds);
  std::array<std::uint64_t, few_words> found{};
  for (int fold = 0; fold < at.height; fold += 2) {
    const auto level = folds.two_from<Lanes>(fold);
    pivot_runs<Lanes> row(line.exact);
    downward_runs<Lanes> down(line.exact);
    for (int round = 0; round < plan.rounds; ++round) {
      const std::size_t back = to_size(plan.steps_back(round));
      const std::size_t on = to_size(plan.steps_on(round));
      const auto above = folds.two_from<Lanes>(fold - plan.steps_back(round));
      const auto below = folds.two_from<Lanes>(fold + plan.steps_on(round));
      row.round(level << back, level >> on, line.exact);
      down.column.round(above, below, line.exact);
      down.falling.round(above << back, below >> on, line.exact);
      down.rising.round(above >> back, below << on, line.exact);
    }
    const Lanes both = row.found | down.found();
    found[to_size(fold)] = both[0];
    found[to_size(fold + 1)] = both[1];
  }
  return found;
}

}  // namespace ttt::detail
