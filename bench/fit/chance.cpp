// ttt-fit-chance FOLDER [NODES [STRIDE]]: fits the weights in detail/player/chance.hpp to the
// Gomocup records under a folder, and shows how well the library's present weights are calibrated.
//
// It assesses one position in every STRIDE of each game, at NODES nodes. Half of the games fit the
// weights. The other half are held out, and give the tables.
#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <exception>
#include <filesystem>
#include <fstream>
#include <optional>
#include <set>
#include <sstream>
#include <stdexcept>
#include <string>
#include <ttt/ttt.hpp>
#include <vector>

namespace {

namespace chance = ttt::detail::chance;
namespace fs = std::filesystem;

// The games

struct finished_game {
  ttt::game<> played;
  ttt::outcome result;
};

/// A record may stop before the game ends. Gomocup puts the result last in the file's name.
std::optional<ttt::outcome> result_in_name(const fs::path& file) {
  const std::string name = file.stem().string();
  if (name.ends_with("_0")) return ttt::outcome::draw;
  if (name.ends_with("_1")) return ttt::outcome::x_wins;
  if (name.ends_with("_2")) return ttt::outcome::o_wins;
  return std::nullopt;
}

/// In order of their paths. It leaves out a game that is unreadable, has no result, or is a repeat.
std::vector<finished_game> games_under(const fs::path& folder) {
  std::set<fs::path> files;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    if (entry.path().extension() == ".psq") files.insert(entry.path());
  }
  std::vector<finished_game> games;
  std::set<std::string> seen;
  for (const fs::path& file : files) {
    std::ostringstream text;
    text << std::ifstream(file, std::ios::binary).rdbuf();
    const auto played = ttt::parse_record(text.str());
    if (!played || !seen.insert(to_string(*played)).second) continue;
    const auto result = played->is_over() ? played->result() : result_in_name(file);
    if (result) games.push_back({*played, *result});
  }
  std::printf("%zu games from %zu files\n", games.size(), files.size());
  if (games.empty()) throw std::runtime_error("there are no games to fit");
  return games;
}

// The positions

/// The player's best move in one position, and how the game went on.
struct sample {
  double chance;
  bool is_proved;
  std::optional<chance::terms> features;  ///< If they gave the chance.
  bool is_renju;
  bool was_played;
  double scored;  ///< By the player to move.
};

sample sample_of(const ttt::game<>& now, ttt::cell played, ttt::outcome result,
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
void add_samples(const finished_game& game, std::uint64_t nodes, std::size_t stride,
                 std::size_t offset, std::vector<sample>& samples) {
  constexpr std::size_t opening_moves = 5;  // The tournament sets about so many.
  ttt::game now(game.played.rules());
  const std::vector<ttt::cell> moves = game.played.history();
  for (std::size_t i = 0; i < moves.size(); ++i) {
    if (i >= opening_moves && (i + offset) % stride == 0) {
      samples.push_back(sample_of(now, moves[i], game.result, nodes));
    }
    now.play(moves[i]);
  }
}

// The fit

/// Logistic regression, by Newton's method on one weight at a time.
chance::terms fitted_weights(const std::vector<sample>& samples) {
  constexpr int passes = 200;
  constexpr double pull_to_zero = 1;  // Keeps a weight finite when its feature is never wrong.
  chance::terms weights{};
  for (int pass = 0; pass < passes; ++pass) {
    for (std::size_t i = 0; i < weights.size(); ++i) {
      double slope = -pull_to_zero * weights[i];
      double curvature = pull_to_zero;
      for (const sample& each : samples) {
        const double feature = (*each.features)[i];
        const double expected = chance::of_features(*each.features, weights);
        slope += (each.scored - expected) * feature;
        curvature += expected * (1 - expected) * feature * feature;
      }
      weights[i] += slope / curvature;
    }
  }
  return weights;
}

void print_weights(const char* name, std::vector<sample> samples, bool is_renju) {
  std::erase_if(samples,
                [&](const sample& each) { return !each.features || each.is_renju != is_renju; });
  const chance::terms weights = fitted_weights(samples);
  std::printf("inline constexpr terms %s{%.2f, %.2f, %.2f, %.2f};  // from %zu positions\n", name,
              weights[chance::lead], weights[chance::seen_win], weights[chance::moving],
              weights[chance::fouling], samples.size());
}

// The tables

struct table_row {
  int positions = 0;
  double chances = 0;
  double scored = 0;

  void add(const sample& each) {
    ++positions;
    chances += each.chance;
    scored += each.scored;
  }

  void print(const std::string& label) const {
    if (positions == 0) return;
    std::printf("| %s | %d | %.2f | %.2f |\n", label.c_str(), positions, chances / positions,
                scored / positions);
  }
};

/// A row for each tenth that an unproved chance rounds to, and for each value that is proved.
void print_calibration(const char* title, const std::vector<sample>& samples,
                       bool (*counts)(const sample&)) {
  std::array<table_row, 11> by_tenths{};
  std::array<table_row, 3> by_value{};
  for (const sample& each : samples) {
    if (!counts(each)) continue;
    const auto twentieths = static_cast<std::size_t>(20 * each.chance);
    (each.is_proved ? by_value[twentieths / 10] : by_tenths[(twentieths + 1) / 2]).add(each);
  }
  std::printf("\n%s\n\n| chance | positions | mean chance | mean score |\n|---|---|---|---|\n",
              title);
  for (std::size_t i = 0; i < by_tenths.size(); ++i) {
    by_tenths[i].print("about " + std::to_string(i / 10) + '.' + std::to_string(i % 10));
  }
  by_value[0].print("proved lost");
  by_value[1].print("proved drawn");
  by_value[2].print("proved won");
}

void run(const fs::path& folder, std::uint64_t nodes, std::size_t stride) {
  const std::vector<finished_game> games = games_under(folder);
  std::vector<sample> for_fitting;
  std::vector<sample> held_out;
  for (std::size_t i = 0; i < games.size(); ++i) {
    const std::uint64_t lot = ttt::detail::mix(i);
    const auto offset = static_cast<std::size_t>(lot / 2 % stride);
    add_samples(games[i], nodes, stride, offset, lot % 2 == 0 ? for_fitting : held_out);
  }
  print_weights("five_in_a_row", for_fitting, false);
  print_weights("renju", for_fitting, true);
  print_calibration("Five in a row", held_out, [](const sample& each) { return !each.is_renju; });
  print_calibration("Renju", held_out, [](const sample& each) { return each.is_renju; });
  print_calibration("Either, where the move was the one played", held_out,
                    [](const sample& each) { return each.was_played; });
}

std::size_t count_in(const std::string& text) {
  const bool is_number = !text.empty() && text.size() < 10 &&
                         text.find_first_not_of("0123456789") == std::string::npos;
  if (!is_number || std::stoul(text) == 0) throw std::invalid_argument("not a count: " + text);
  return std::stoul(text);
}

}  // namespace

int main(int argc, char** argv) {
  const std::vector<std::string> words(argv + 1, argv + argc);
  try {
    if (words.empty() || words.size() > 3) {
      throw std::invalid_argument("usage: ttt-fit-chance FOLDER [NODES [STRIDE]]");
    }
    run(words[0], words.size() > 1 ? count_in(words[1]) : 2000,
        words.size() > 2 ? count_in(words[2]) : 20);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
