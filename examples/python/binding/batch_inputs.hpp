// A network's *inputs*: the observations and masks of a batch's games, kept up to date move by
// move.
//
// That is quicker than reading every board after each step, as a move changes little: one cell of
// its game's observation, and at most its own action in the mask. Python gets only copies of these
// arrays, so writing to a read-only one, as PyTorch can, cannot corrupt them.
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

  // A step calls `add` for every game, `start_again` for those that ended, and then `pass_turn`.

  /// Records a move by the player whose turn it is. A column is used up at its top cell, in row 0.
  void add(std::size_t index, ttt::cell move) noexcept {
    set_mark(index, move, 1);
    const bool uses_up_action = !rules_.gravity || move.row == 0;
    if (uses_up_action) mask_entry(index, move) = 0;
  }

  /// Reverses `add`, if the turn has not passed since.
  void take_back(std::size_t index, ttt::cell move) noexcept {
    set_mark(index, move, 0);
    mask_entry(index, move) = 1;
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

  /// The mover's marks are the first half of this observation, and the second half of the next.
  void set_mark(std::size_t index, ttt::cell where, char value) noexcept {
    const std::size_t place = row_start(index) + static_cast<std::size_t>(rules_.index(where));
    observations_[place] = value;
    next_observations_[place + cells_] = value;
  }

  char& mask_entry(std::size_t index, ttt::cell move) noexcept {
    return masks_[index * actions_ + static_cast<std::size_t>(action_of(move, rules_))];
  }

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
