// Fits the worth of a position to the results of tournament games, and to what a search makes of
// it with the library's present weights.
#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <optional>
#include <vector>

#include "../regression.hpp"
#include "replay.hpp"

namespace fit {

/// How many times each unknown counts in the worth of a position.
inline std::vector<int> features_of(const field& view, mark mover) {
  std::vector<int> counts(row_unknowns);
  for (const mark who : {mark::x, mark::o}) {
    const auto add = [&](std::size_t row) {
      if (is_of_edges(row)) {
        counts[unknown_of_edges(row)] += who == mover ? 1 : -1;
      } else {
        ++counts[unknown_of(row, taste::role_of(view.shape(), who), who == mover)];
      }
    };
    for (int i = 0; i < detail::cell_count(view.shape()); ++i) {
      const int at = view.index_of(view.shape().cell_at(i));
      if (view.is_free(at)) for_each_row(view, who, at, add);
    }
    for (std::size_t kind = 0; kind < detail::combination_count; ++kind) {
      if (view.count(who, static_cast<combination>(kind)) > 0) add(first_having_row + kind);
    }
  }
  return counts;
}

/// Turns the positions of games into samples, each with the score that the mover should expect.
class sampler {
 public:
  /// With 0 nodes it does not search, and takes each game's result for the score.
  explicit sampler(std::uint64_t nodes) : nodes_(nodes) {}

  std::vector<sample> samples;

  void add_game(const finished_game& game) {
    constexpr int one_position_in = 3;  // Those of one game are much alike.
    for_each_turn(game, [&](const turn& now) {
      if (detail::random_below(rng_, one_position_in) != 0) return;
      add_position(now.view, now.mover, detail::chance::of_value(game.result, now.mover));
      if (nodes_ == 0) return;
      add_sideline(now.view, now.mover, detail::random_below(rng_, most_careless_moves));
    });
  }

 private:
  static constexpr int most_careless_moves = 4;

  /// A search weighs mostly positions that no good player would reach. One careless move and a few
  /// `more` lead to one, and only a search can say what it is worth.
  void add_sideline(field& view, mark mover, int more) {
    detail::meter unlimited({});
    const int at = detail::lookahead(view, mover, unlimited).plausible_move(rng_);
    if (at == detail::no_cell || view.combination_at(mover, at) == combination::five) return;
    const field::checkpoint before = view.play(mover, at);
    if (more > 0) {
      add_sideline(view, opponent(mover), more - 1);
    } else {
      add_position(view, opponent(mover), std::nullopt);
    }
    view.undo(mover, at, before);
  }

  /// Only if it is quiet, as nearly all the search's leaves are.
  void add_position(field& view, mark mover, std::optional<double> result) {
    constexpr double share_of_result = 0.2;  // It is noisy, but it keeps the searches honest.
    detail::meter unlimited({});
    if (is_forced(view, mover) || view.can_make_two_fours(opponent(mover))) return;
    if (detail::four_chaser(view, unlimited, mover).plies_to_win() > 0) return;
    const std::optional<double> searched = nodes_ > 0 ? search(view, mover) : result;
    if (!searched) return;
    const double expected = std::lerp(*searched, result.value_or(*searched), share_of_result);
    samples.emplace_back(features_of(view, mover), expected);
  }

  /// The mover's expected score, by the lookahead.
  std::optional<double> search(field& view, mark mover) {
    detail::meter budget({.nodes = nodes_});
    detail::lookahead ahead(view, mover, budget);
    if (ahead.think(detail::guesser::deepest, rng_) == detail::no_cell) return std::nullopt;
    const std::optional<int> score = ahead.root_moves().front().score;
    if (!score) return std::nullopt;
    return 1 / (1 + std::exp2(-*score / double{detail::scores::to_double}));
  }

  std::uint64_t nodes_;
  detail::split_mix rng_{0};
};

/// A weight for each of the `row_unknowns`. It reports its error on the games held out.
inline std::vector<double> fit_worth(const std::vector<finished_game>& games, std::uint64_t nodes) {
  sampler for_fitting(nodes);
  sampler held_out(0);
  for (std::size_t i = 0; i < games.size(); ++i) {
    (is_held_out(i) ? held_out : for_fitting).add_game(games[i]);
  }
  std::vector<double> weights = logistic_regression(for_fitting.samples, row_unknowns);
  std::fprintf(stderr, "worth: from %zu positions; %.4f bits a result, on %zu held out\n",
               for_fitting.samples.size(), bits_of_error(held_out.samples, weights),
               held_out.samples.size());
  return weights;
}

}  // namespace fit
