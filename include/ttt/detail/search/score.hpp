// The exact search's scores.
//
// A score is for the player to move: 0 for a draw, and otherwise one more than the cells left free
// at the end, negative for a loss. So a quicker win scores more, however the position was reached.
// A *goal* is a score that the player wants to reach or beat. The opponent, a move later, stops
// that by meeting the goal 1 - goal.
#pragma once

namespace ttt::detail {

/// The score of a win that takes so many plies, the last included.
constexpr int score_of_win(int free_count, int plies) noexcept { return free_count + 1 - plies; }

constexpr int opposing(int goal) noexcept { return 1 - goal; }

/// The true score is one of these, or between them.
struct score_bounds {
  int lower;
  int upper;

  /// Whether they tell if the goal is met.
  [[nodiscard]] constexpr bool settle(int goal) const noexcept {
    return lower >= goal || upper < goal;
  }
  /// The bound that does so.
  [[nodiscard]] constexpr int settling(int goal) const noexcept {
    return lower >= goal ? lower : upper;
  }
};

/// What a position tells the exact search with no search.
struct survey_result {
  score_bounds score;
  int move;  ///< A legal move that gets the lower bound.
};

}  // namespace ttt::detail
