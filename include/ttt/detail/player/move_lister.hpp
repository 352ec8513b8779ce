// Which moves the player's search considers in a position, and how promising each is.
#pragma once

#include <array>
#include <climits>

#include "../search/move_list.hpp"
#include "field.hpp"
#include "scores.hpp"

namespace ttt::detail {

class move_lister {
 public:
  move_lister(const field& position, meter& budget) noexcept : field_(position), meter_(budget) {}

  /// Tells it of the move that is being tried so many plies from the root.
  void follow(int ply, int at) noexcept { path_[to_size(ply)] = field_.place_of(at); }

  /// Adds the playable moves near the marks, or with `only_defences` those that may stop two fours.
  /// Returns the greatest of their promises.
  int list(mark mover, bool only_defences, int ply, move_list& moves) const {
    meter_.work(field_.nearby_count());
    const int danger = only_defences ? cell_to_defend(mover) : no_cell;
    const cell last = played_on(ply - 1);
    const cell own_last = played_on(ply - 2);
    int greatest_promise = INT_MIN;
    for (int i = field_.nearby_count() - 1; i >= 0; --i) {
      const int at = field_.nearby(i);
      if (!field_.is_free(at) || (only_defences && !may_defend(mover, at, danger))) continue;
      if (!field_.can_play(mover, at)) continue;
      const int promise = field_.promise(mover, at) + promise_by(taste::from_last_move, at, last) +
                          promise_by(taste::from_own_move, at, own_last);
      greatest_promise = greatest(greatest_promise, promise);
      moves.push({at, promise});
    }
    return greatest_promise;
  }

 private:
  /// A move from before the root counts as equally far from every cell.
  [[nodiscard]] cell played_on(int ply) const noexcept {
    return ply >= 0 ? path_[to_size(ply)] : cell{-taste::furthest, -taste::furthest};
  }

  [[nodiscard]] int promise_by(const taste::by_distance& table, int at,
                               cell earlier) const noexcept {
    const cell place = field_.place_of(at);
    return table[taste::distance(place.row, earlier.row)][taste::distance(place.col, earlier.col)];
  }

  /// A cell on which the opponent would make two fours. Under renju it is `no_cell`, as a mark on
  /// another track may defend by making a foul of it.
  [[nodiscard]] int cell_to_defend(mark mover) const {
    return field_.shape().renju ? no_cell : field_.find(opponent(mover), combination::two_fours);
  }

  [[nodiscard]] bool may_defend(mark mover, int at, int danger) const noexcept {
    if (!field_.may_answer_danger(at)) return false;
    if (danger == no_cell || has_four(field_.combination_at(mover, at))) return true;
    return share_a_track(field_.place_of(at), field_.place_of(danger));
  }

  static bool share_a_track(cell a, cell b) noexcept {
    const int down = a.row - b.row;
    const int across = a.col - b.col;
    return down == 0 || across == 0 || down == across || down == -across;
  }

  const field& field_;
  meter& meter_;
  std::array<cell, scores::most_plies> path_{};  ///< As places.
};

}  // namespace ttt::detail
