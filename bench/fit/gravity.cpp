// ttt-fit-gravity: prints the weights in detail/player/gravity_score.hpp, and shows how well the
// present ones are calibrated.
//
// The best level plays itself on several boards, from random openings. The weights are a logistic
// regression of each game's result on the features of its positions. The games are new to the
// present weights, so they also give a fair table of the chances. It takes about three minutes.
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <exception>
#include <optional>
#include <random>
#include <ttt/ttt.hpp>
#include <vector>

#include "calibration.hpp"
#include "regression.hpp"

namespace {

namespace gravity = ttt::detail::gravity;

constexpr std::size_t game_count = 6400;
constexpr std::uint64_t nodes_per_move = 1000;
constexpr std::size_t most_random_moves = 8;

constexpr ttt::rules board_of(int rows, int cols, int k) {
  return ttt::rules::rectangle(rows, cols, k).with_gravity();
}

/// They take turns. Half have k of 4 and half of 5, and their sides are both odd and even.
constexpr std::array boards{ttt::connect_four, ttt::connect_four, board_of(7, 7, 4),
                            board_of(7, 8, 4), board_of(6, 9, 5), board_of(6, 9, 5),
                            board_of(7, 9, 5), board_of(8, 8, 5)};

// One position

/// The unknowns are the opener's and the closer's weights of each feature in turn.
constexpr std::size_t unknown_count = 2 * gravity::feature_count;
constexpr std::size_t unknown_of(std::size_t feature, gravity::role who) {
  return 2 * feature + who;
}

/// A count for each unknown, negative for the opponent's. Empty if either player could win at once,
/// as the search weighs no such position.
std::optional<std::vector<int>> counts_in(const ttt::game<>& game) {
  ttt::detail::meter budget({});
  const ttt::detail::field view(game.position(), {}, *game.last_move(), budget);
  for (const ttt::mark who : {ttt::mark::x, ttt::mark::o}) {
    if (view.find(who, ttt::detail::combination::five) != ttt::detail::no_cell) return std::nullopt;
  }
  const gravity::feature_counter seen(view, game.to_move());
  const gravity::role own = gravity::role_of_mover(view.free_count());
  const gravity::role other = gravity::other_than(own);
  std::vector<int> counts(unknown_count);
  for (std::size_t i = 0; i < gravity::feature_count; ++i) {
    counts[unknown_of(i, own)] = seen.counts_of(own)[i];
    counts[unknown_of(i, other)] = -seen.counts_of(other)[i];
  }
  return counts;
}

// The games

/// Proved positions are fitted too, as the search must weigh their like. Without them, the only
/// strong threats left would be those that fail.
struct judged {
  ttt::mark mover;
  double chance;
  bool is_proved;
  std::optional<std::vector<int>> counts;
  double scored = 0;  ///< By the mover, in the end.
};

void play_a_game(const ttt::rules& rules, std::mt19937_64& rng, std::vector<judged>& positions) {
  ttt::game game(rules);
  const std::size_t random_moves = 1 + rng() % most_random_moves;
  while (!game.is_over() && game.history().size() < random_moves) {
    game.play(*ttt::best_move(game, {.level = ttt::level::random, .seed = rng()}));
  }
  const std::size_t first = positions.size();
  while (!game.is_over()) {
    const ttt::assessed_move best = ttt::assess_moves(game, 1, {.nodes = nodes_per_move}).front();
    positions.push_back({game.to_move(), best.chance, best.value.has_value(), counts_in(game)});
    game.play(best.move);
  }
  for (std::size_t i = first; i < positions.size(); ++i) {
    positions[i].scored = !game.winner() ? 0.5 : game.winner() == positions[i].mover ? 1 : 0;
  }
}

// What it prints

void print_weights(const std::vector<judged>& positions) {
  std::vector<fit::sample> samples;
  for (const judged& each : positions) {
    if (each.counts) samples.emplace_back(*each.counts, each.scored);
  }
  const std::vector<double> weights = fit::logistic_regression(samples, unknown_count);
  const double to_score = ttt::detail::scores::to_double / std::log(2);
  std::printf("From %zu positions, a row for each feature:\n", samples.size());
  for (std::size_t i = 0; i < gravity::feature_count; ++i) {
    std::printf("    {%4.0f, %4.0f},\n", to_score * weights[unknown_of(i, gravity::opener)],
                to_score * weights[unknown_of(i, gravity::closer)]);
  }
}

void print_calibration(const std::vector<judged>& positions) {
  fit::calibration table;
  for (const judged& each : positions) table.add(each.chance, each.is_proved, each.scored);
  table.print("The present weights");
}

}  // namespace

int main() {
  try {
    std::mt19937_64 rng;  // NOLINT(cert-msc*): the same games at every run
    std::vector<judged> positions;
    for (std::size_t i = 0; i < game_count; ++i) {
      play_a_game(boards[i % boards.size()], rng, positions);
    }
    print_weights(positions);
    print_calibration(positions);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
