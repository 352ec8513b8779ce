// ttt-fit-chance FOLDER [NODES [STRIDE]]: fits the weights in detail/player/chance.hpp to the
// Gomocup records under a folder, and shows how well the library's present weights are calibrated.
//
// It assesses one position in every STRIDE of each game, at NODES nodes. Three games in four fit
// the weights. The others are held out, from this fit and from taste.cpp's, and give the tables.
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <exception>
#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>
#include <ttt/ttt.hpp>
#include <vector>

#include "calibration.hpp"
#include "games.hpp"
#include "regression.hpp"

namespace {

namespace chance = ttt::detail::chance;

constexpr std::uint64_t default_nodes = 2000;
/// It is odd, so that each game gives positions of both its winner and its loser.
constexpr std::size_t default_stride = 9;

// The positions

/// The player's best move in one position, and how the game went on.
struct assessment {
  double chance;
  bool is_proved;
  std::optional<chance::terms> features;  ///< If they gave the chance.
  bool is_renju;
  bool was_played;
  double scored;  ///< By the player to move.
};

assessment assessment_of(const ttt::game<>& now, ttt::cell played, ttt::outcome result,
                         std::uint64_t nodes) {
  const ttt::mark mover = now.to_move();
  const ttt::detail::situation given(now.position(), mover, now.last_move(), {.nodes = nodes},
                                     ttt::detail::meter::clock::now());
  ttt::detail::assessor player(given, 1);  // As `assess_moves`, which does not tell the score.
  const ttt::detail::candidate& best = player.assess(ttt::detail::examine<ttt::dynamic>).front();
  std::optional<chance::terms> features;
  if (best.score && !best.value) features = chance::features_of(*best.score, mover, now.rules());
  return {best.chance,       best.value.has_value(), features,
          now.rules().renju, best.move == played,    chance::of_value(result, mover)};
}

/// The offset varies the first position from game to game.
void add_assessments(const fit::finished_game& game, std::uint64_t nodes, std::size_t stride,
                     std::size_t offset, std::vector<assessment>& assessments) {
  ttt::game now(game.played.rules());
  const std::vector<ttt::cell> moves = game.played.history();
  for (std::size_t i = 0; i < moves.size(); ++i) {
    if (i >= fit::opening_moves && (i + offset) % stride == 0) {
      assessments.push_back(assessment_of(now, moves[i], game.result, nodes));
    }
    now.play(moves[i]);
  }
}

// The fit

void print_weights(const char* name, const std::vector<assessment>& assessments, bool is_renju) {
  constexpr double pull_to_zero = 1;  // Keeps a weight finite when its feature is never wrong.
  std::vector<fit::sample> samples;
  for (const assessment& each : assessments) {
    if (each.features && each.is_renju == is_renju)
      samples.emplace_back(*each.features, each.scored);
  }
  const std::vector<double> weights =
      fit::logistic_regression(samples, chance::feature_count, pull_to_zero);
  std::printf("inline constexpr terms %s{%.2f, %.2f, %.2f};  // from %zu positions\n", name,
              weights[chance::lead], weights[chance::moving], weights[chance::fouling],
              samples.size());
}

// The tables

void print_calibration(const char* title, const std::vector<assessment>& assessments,
                       bool (*counts)(const assessment&)) {
  fit::calibration table;
  for (const assessment& each : assessments) {
    if (counts(each)) table.add(each.chance, each.is_proved, each.scored);
  }
  table.print(title);
}

void run(const std::filesystem::path& folder, std::uint64_t nodes, std::size_t stride) {
  const std::vector<fit::finished_game> games = fit::games_under(folder);
  std::vector<assessment> for_fitting;
  std::vector<assessment> held_out;
  for (std::size_t i = 0; i < games.size(); ++i) {
    add_assessments(games[i], nodes, stride, i % stride,
                    fit::is_held_out(i) ? held_out : for_fitting);
  }
  print_weights("five_in_a_row", for_fitting, false);
  print_weights("renju", for_fitting, true);
  print_calibration("Five in a row", held_out,
                    [](const assessment& each) { return !each.is_renju; });
  print_calibration("Renju", held_out, [](const assessment& each) { return each.is_renju; });
  print_calibration("Either, where the move was the one played", held_out,
                    [](const assessment& each) { return each.was_played; });
}

}  // namespace

int main(int argc, char** argv) {
  const std::vector<std::string> words(argv + 1, argv + argc);
  try {
    if (words.empty() || words.size() > 3) {
      throw std::invalid_argument("usage: ttt-fit-chance FOLDER [NODES [STRIDE]]");
    }
    run(words[0], words.size() > 1 ? fit::count_in(words[1]) : default_nodes,
        words.size() > 2 ? fit::count_in(words[2]) : default_stride);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
