// A network's *inputs*: the observations and masks of a batch's games, kept up to date move by
// move.
//
// That is quicker than reading every board after each step, as a move changes little: one cell of
// its game's observation, and at most its own action in the mask. That holds under renju too, where
// a foul is a legal move that loses. Python gets only copies of these arrays, because PyTorch can
// write even to a read-only one.
#pragma once

#include <algorithm>
#include <cstddef>
#include <ttt/game.hpp>
#include <vector>

#include "actions.hpp"

namespace binding {

/// Each array has a row for each game.
class batch_inputs {
 public:
  /// Of so many new games. On the empty board every action is legal.
  batch_inputs(const ttt::rules& rules, std::size_t count)
      : rules_(rules),
        cells_(observation_size(rules) / 2),
        actions_(mask_size(rules)),
        observations_(count * 2 * cells_),
        next_observations_(observations_.size()),
        masks_(count * actions_, 1) {}

  [[nodiscard]] const std::vector<char>& observations() const { return observations_; }
  [[nodiscard]] const std::vector<char>& masks() const { return masks_; }

  /// Takes a game's rows from its board.
  void read(std::size_t index, const ttt::game<>& game) {
    char* const row = &observations_[row_start(index)];
    write_observation(game, row);
    std::rotate_copy(row, row + cells_, row + 2 * cells_, &next_observations_[row_start(index)]);
    write_mask(game, &masks_[index * actions_]);
  }

  // A step calls `add`, then `start_again` for the games that ended, and then `pass_turn`.

  /// Records a move in each game, by the player whose turn it is.
  void add(const std::vector<ttt::cell>& moves) noexcept {
    // These are copies, as the compiler would read a field again after each write of a byte.
    const ttt::rules rules = rules_;
    const std::size_t cells = cells_;
    const std::size_t actions = actions_;

    // The mover's marks are the first half of this observation, and the second half of the next.
    char* marks = observations_.data();
    char* next_marks = next_observations_.data();
    char* mask = masks_.data();
    for (const ttt::cell move : moves) {
      const auto place = static_cast<std::size_t>(rules.index(move));
      marks[place] = next_marks[cells + place] = 1;
      const bool has_room_above = rules.gravity && move.row > 0;
      mask[action_of(move, rules)] = has_room_above ? 1 : 0;
      marks += 2 * cells;
      next_marks += 2 * cells;
      mask += actions;
    }
  }

  void start_again(std::size_t index) noexcept {
    std::fill_n(&observations_[row_start(index)], 2 * cells_, 0);
    std::fill_n(&next_observations_[row_start(index)], 2 * cells_, 0);
    std::fill_n(&masks_[index * actions_], actions_, 1);
  }

  /// In every game at once.
  void pass_turn() noexcept { observations_.swap(next_observations_); }

 private:
  /// In either array of observations.
  [[nodiscard]] std::size_t row_start(std::size_t index) const { return index * 2 * cells_; }

  ttt::rules rules_;
  std::size_t cells_;    ///< Of one board.
  std::size_t actions_;  ///< Of one mask.
  std::vector<char> observations_;

  /// The same boards as the other player sees them, so the two halves of each row have changed
  /// places. With both at hand, passing the turn moves no bytes.
  std::vector<char> next_observations_;

  std::vector<char> masks_;
};

}  // namespace binding
