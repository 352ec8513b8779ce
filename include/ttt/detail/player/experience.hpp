// What the player's search learns about moves as it goes.
//
// A move *refutes* when it scores so well that no other move of its position need be searched.
// Neighbouring positions differ little, so such a move is likely to refute again, and gains promise
// in three ways. In chess they are called the history heuristic, the killer and the countermove.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "../search/metered_array.hpp"
#include "lookahead_tuning.hpp"
#include "scores.hpp"

namespace ttt::detail {

/// Where in a search a move is being chosen.
struct occasion {
  mark mover;
  bool in_danger;  ///< The opponent could make two fours next, so only defences are considered.
  int ply;         ///< How many moves have been played since the root.
};

/// Moves are indexes into a field.
class experience {
 public:
  /// If the meter is spent afterwards, it must not be used.
  experience(int index_count, meter& budget) noexcept : records_(budget, index_count) {}

  /// What a move gains, or loses, by how it has done so far. `last` is the move that it answers.
  [[nodiscard]] int promise(occasion now, int last, int at) const noexcept {
    int sum = records_[at].history[kind_of(now)] * lookahead_tuning::for_history / best_history;
    if (at == killers_[to_size(now.ply)]) sum += lookahead_tuning::for_killer;
    if (at == records_[last].countermove[plane_of(now.mover)])
      sum += lookahead_tuning::for_countermove;
    return sum;
  }

  void note_refutation(occasion now, int depth, int last, int at) noexcept {
    update_history(now, at, weight_of(depth));
    records_[last].countermove[plane_of(now.mover)] = at;
    if (!now.in_danger) killers_[to_size(now.ply)] = at;  // A defence fits only its own danger.
  }

  /// For a move that was searched in vain before another refuted.
  void note_failure(occasion now, int depth, int at) noexcept {
    update_history(now, at, -weight_of(depth));
  }

 private:
  /// That of a move which always refutes. One that never does tends to its negative.
  static constexpr int best_history = 1024;

  /// All that is known of one move. Index 0 is a wall, so it stands for no move.
  struct record {
    std::array<std::int16_t, 4> history;  ///< For each `kind_of` occasion.
    std::array<int, 2> countermove;       ///< Each player's latest refutation of this move.
  };

  static std::size_t kind_of(occasion now) noexcept {
    return 2 * plane_of(now.mover) + (now.in_danger ? 1 : 0);
  }

  /// A deeper search is better evidence.
  static int weight_of(int depth) noexcept {
    constexpr int for_each_ply = 24;
    return least(for_each_ply + for_each_ply * depth / lookahead_tuning::one_ply, best_history / 2);
  }

  /// The old history fades by as much as the news weighs, which keeps it within its bounds.
  void update_history(occasion now, int at, int change) noexcept {
    std::int16_t& history = records_[at].history[kind_of(now)];
    const int faded = history - history * greatest(change, -change) / best_history;
    history = static_cast<std::int16_t>(faded + change);
  }

  metered_array<record> records_;
  std::array<int, scores::most_plies> killers_{};  ///< The latest refutation at each ply.
};

}  // namespace ttt::detail
