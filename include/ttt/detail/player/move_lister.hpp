// Which moves the player's search considers in a position, and how promising each is.
#pragma once

#include <array>
#include <climits>

#include "../search/move_list.hpp"
#include "experience.hpp"
#include "field.hpp"
#include "scores.hpp"

namespace ttt::detail {

class move_lister {
 public:
  /// If the meter is spent afterwards, the lister must not be used.
  move_lister(const field& position, meter& budget) noexcept
      : field_(position), meter_(budget), experience_(position.index_count(), budget) {}

  /// Tells it of the move that is being tried so many plies from the root.
  void follow(int ply, int at) noexcept { path_[to_size(ply)] = at; }

  /// Adds the playable moves near the marks, or in danger only those that may stop two fours.
  /// Returns the greatest of their promises.
  int list(occasion now, move_list& moves) const {
    meter_.work(field_.nearby_count());
    const int danger = now.in_danger ? cell_to_defend(now.mover) : no_cell;
    const int last = played_on(now.ply - 1);
    const cell last_place = place_played_on(now.ply - 1);
    const cell own_last_place = place_played_on(now.ply - 2);
    int greatest_promise = INT_MIN;
    for (int i = field_.nearby_count() - 1; i >= 0; --i) {
      const int at = field_.nearby(i);
      if (!field_.is_free(at) || (now.in_danger && !may_defend(now.mover, at, danger))) continue;
      if (!field_.can_play(now.mover, at)) continue;
      const int promise = promise_of_patterns(now.mover, at) + experience_.promise(now, last, at) +
                          promise_by(taste::from_last_move, at, last_place) +
                          promise_by(taste::from_own_move, at, own_last_place);
      greatest_promise = greatest(greatest_promise, promise);
      moves.push({at, promise});
    }
    return greatest_promise;
  }

  /// Tells it that a move refuted (experience.hpp) at this depth, after some others had `failed`.
  void learn(occasion now, int depth, int at, listed_range<listed_move> failed) noexcept {
    if (depth <= 0) return;              // So shallow a search teaches nothing.
    if (field_.shape().gravity) return;  // What a move is good for changes as its column fills.
    experience_.note_refutation(now, depth, played_on(now.ply - 1), at);
    for (const listed_move& each : failed) experience_.note_failure(now, depth, each.at);
  }

 private:
  // A move from before the root counts as made on a wall, and as equally far from every cell.
  [[nodiscard]] int played_on(int ply) const noexcept { return ply >= 0 ? path_[to_size(ply)] : 0; }
  [[nodiscard]] cell place_played_on(int ply) const noexcept {
    return ply >= 0 ? field_.place_of(played_on(ply)) : cell{-taste::furthest, -taste::furthest};
  }

  /// For what a mark there makes and spoils. Under gravity it also opens the cell above to the
  /// opponent, which counts against it.
  [[nodiscard]] int promise_of_patterns(mark mover, int at) const noexcept {
    const mark other = opponent(mover);
    const int promise = field_.weights_at(mover, at).making + field_.weights_at(other, at).spoiling;
    if (!field_.shape().gravity) return promise;
    return promise - field_.weights_at(other, field_.above(at)).making / taste::for_making;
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
    if (danger == no_cell || field_.makes_four(mover, at)) return true;
    return share_a_track(field_.place_of(at), field_.place_of(danger));
  }

  static bool share_a_track(cell a, cell b) noexcept {
    const int down = a.row - b.row;
    const int across = a.col - b.col;
    return down == 0 || across == 0 || down == across || down == -across;
  }

  const field& field_;
  meter& meter_;
  experience experience_;
  std::array<int, scores::most_plies> path_{};
};

}  // namespace ttt::detail
