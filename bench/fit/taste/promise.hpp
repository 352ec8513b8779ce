// Fits the promise of a move to the moves that were played in tournament games.
#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <optional>
#include <vector>

#include "choice_model.hpp"
#include "replay.hpp"

namespace fit {

/// The features of each nearby move, fouls included, or in danger of each that may answer it. Empty
/// if another move was played.
inline std::optional<choice> choice_in(const turn& now) {
  const field& view = now.view;
  const bool in_danger = view.can_make_two_fours(opponent(now.mover));
  choice made;
  std::optional<std::size_t> played;
  for (int i = 0; i < view.nearby_count(); ++i) {
    const int at = view.nearby(i);
    if (!view.is_free(at) || (in_danger && !view.may_answer_danger(at))) continue;
    const ttt::cell where = view.cell_of(at);
    if (where == now.rest.front()) played = made.option_count();
    for (const mark who : {mark::x, mark::o}) {
      const taste::role whose = taste::role_of(view.shape(), who);
      for_each_row(view, who, at, [&](std::size_t row) {
        made.add_feature(unknown_of(row, whose, who == now.mover));
      });
    }
    for (std::size_t table = 0; table < 2; ++table) {
      const ttt::cell earlier = now.before[now.before.size() - 1 - table];
      made.add_feature(unknown_of_distance(table, taste::distance(where.row, earlier.row),
                                           taste::distance(where.col, earlier.col)));
    }
    made.end_option();
  }
  if (!played) return std::nullopt;
  made.chosen = *played;
  return made;
}

/// Calls `take` with each choice of a game that is worth learning from.
template <class Take>
void for_each_choice(const finished_game& game, Take take) {
  constexpr std::size_t hopeless_plies = 16;  // An engine that has seen its loss only delays it.
  for_each_turn(game, [&](const turn& now) {
    const bool goes_on_to_lose = game.result == detail::win_for(opponent(now.mover));
    if (goes_on_to_lose && now.rest.size() <= hopeless_plies) return;
    if (is_forced(now.view, now.mover)) return;
    if (const std::optional<choice> made = choice_in(now)) take(*made);
  });
}

/// A weight for each of the `promise_unknowns`. It reports its error on the games held out.
inline std::vector<double> fit_promise(const std::vector<finished_game>& games) {
  constexpr std::size_t passes = 2;
  constexpr std::size_t prime_stride = 1'000'003;  // Mixes the leagues, and misses no game.
  choice_model model(promise_unknowns);
  for (std::size_t step = 0; step < passes * games.size(); ++step) {
    const auto i = static_cast<std::size_t>(std::uint64_t{step} * prime_stride % games.size());
    if (is_held_out(i)) continue;
    for_each_choice(games[i], [&](const choice& made) { model.learn(made); });
  }
  double bits = 0;
  int count = 0;
  for (std::size_t i = 0; i < games.size(); ++i) {
    if (!is_held_out(i)) continue;
    for_each_choice(games[i], [&](const choice& made) {
      bits -= std::log2(model.chances(made)[made.chosen]);
      ++count;
    });
  }
  std::fprintf(stderr, "promise: %.3f bits a move, on %d held out\n", bits / count, count);
  return model.weights();
}

}  // namespace fit
