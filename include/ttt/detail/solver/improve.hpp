// The solver's second opinion on the move that the player would make, its *favourite*.
#pragma once

#include <optional>

#include "analysis.hpp"

namespace ttt::detail {

class improver {
 public:
  improver(const search_start& start, any_search& search, cell favourite) noexcept
      : position_(start.position),
        mover_(start.mover),
        by_{search, start.budget},
        favourite_(favourite),
        root_(position_.rules(), mover_, free_count()),
        after_favourite_(position_.rules(), opponent(mover_), free_count() - 1) {}

  /// The quickest win that can be proved, or a move that holds a proved draw. Otherwise it is the
  /// favourite, unless that is proved to lose sooner than another move can, or the longest defence
  /// is known and the favourite is not proved to match it.
  TTT_DETAIL_NOINLINE cell best_move() {
    const std::optional<ending> end = metered_ending(position_, mover_, favourite_, by_.budget);
    if (!end || end == ending::draw || end == won_by(mover_)) return favourite_;
    if (end == ending::none) first_try_ = position_.rules().index(favourite_);

    for (int round = 0; !root_.plies() && !by_.budget.spent(); ++round) {
      root_.seek_value(by_, round, first_try_);
      if (root_.value() == outcome::draw) return proved_move();
      if (root_.winner() == mover_) return quickest_win();
      if (favourite_loses(round)) {
        root_.seek_plies(by_, opponent(mover_), round, first_try_);
      }
    }
    return another_lasts_longer() ? proved_move() : favourite_;
  }

 private:
  [[nodiscard]] int free_count() const noexcept { return access::grid(position_).free_count(); }
  [[nodiscard]] bool loses_at_once() const noexcept { return first_try_ == no_cell; }

  /// The favourite, if the proof needed no move.
  [[nodiscard]] cell proved_move() const noexcept {
    return root_.move() == no_cell ? favourite_ : position_.rules().cell_at(root_.move());
  }

  cell quickest_win() {
    for (int round = 0; !root_.plies() && !by_.budget.spent(); ++round) {
      root_.seek_plies(by_, mover_, round, first_try_);
      root_.hasten(by_, round, first_try_);
    }
    return proved_move();
  }

  /// Spends a round on how soon the favourite loses. True once it is proved to.
  bool favourite_loses(int round) {
    if (loses_at_once()) return true;
    if (by_.search.play(first_try_)) {
      after_favourite_.seek_plies(by_, opponent(mover_), round);
      by_.search.undo();
    }
    return after_favourite_.winner().has_value();
  }

  /// While the longest defence is unknown, the favourite has the benefit of the doubt. Once it is
  /// known, the favourite must be proved to match it.
  [[nodiscard]] bool another_lasts_longer() const noexcept {
    const mark other = opponent(mover_);
    const int plies_after =
        root_.plies() ? after_favourite_.fewest_for(other) : after_favourite_.enough_for(other);
    const int favourite_lasts = loses_at_once() ? 1 : 1 + plies_after;
    return root_.fewest_for(other) > favourite_lasts;
  }

  const board<>& position_;
  mark mover_;
  inquiry by_;
  cell favourite_;
  int first_try_ = no_cell;  ///< The favourite, unless it ends the game: no search may try that.
  verdicts root_;
  verdicts after_favourite_;
};

}  // namespace ttt::detail
