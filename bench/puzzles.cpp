// The share of real positions that are proved in a second each: composed renju problems, and the
// endings of tournament games. They are other people's, and are read from the folder that
// TTT_DATA_DIR names. Without it there are no such benchmarks.
#include <chrono>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <map>
#include <set>
#include <sstream>
#include <ttt/ttt.hpp>

#include "suite.hpp"

namespace suite {
namespace {

namespace fs = std::filesystem;
using positions = std::vector<ttt::game<>>;

constexpr ttt::limits one_second{.time = std::chrono::milliseconds(1000)};

bool is_proved_won(const ttt::game<>& start) {
  const auto win = start.to_move() == ttt::mark::x ? ttt::outcome::x_wins : ttt::outcome::o_wins;
  return ttt::solve(start, one_second).value == win;
}

bool is_settled_to_seven_plies(const ttt::game<>& start) {
  return ttt::shortest_win(start, 7, one_second).settled;
}

void add_share(const std::string& name, const positions& all,
               bool (*succeeds)(const ttt::game<>&)) {
  add_single("puzzles/" + name, 1, [=](benchmark::State& state) {
    for ([[maybe_unused]] const auto pass : state) {
      int count = 0;
      for (const ttt::game<>& start : all) count += succeeds(start) ? 1 : 0;
      state.SetLabel(std::to_string(count) + " of " + std::to_string(all.size()));
    }
  });
}

/// By kind. A line of the file is a kind, a tab and a saved game.
std::map<std::string, positions> read_problems(const fs::path& path) {
  std::ifstream file(path);
  require(file.is_open(), "cannot open " + path.string());
  std::map<std::string, positions> problems;
  for (std::string kind, text; std::getline(file, kind, '\t') && std::getline(file, text);) {
    problems[kind].push_back(ttt::parse_game(text).value());
  }
  return problems;
}

/// Of each game in a folder that ends with its winner's line, the position so many plies earlier.
/// Not every one is won yet.
positions read_endings(const fs::path& folder, std::size_t plies) {
  const std::set<fs::path> in_order{fs::directory_iterator(folder), fs::directory_iterator()};
  positions endings;
  for (const fs::path& path : in_order) {
    if (path.extension() != ".psq") continue;
    std::ostringstream text;
    text << std::ifstream(path).rdbuf();
    auto played = ttt::parse_record(text.str());
    if (!played || played->winner() != opponent(played->to_move())) continue;
    if (played->history().size() < plies) continue;
    for (std::size_t i = 0; i < plies; ++i) played->undo();
    endings.push_back(*played);
  }
  return endings;
}

}  // namespace

void add_puzzles() {
  const char* const folder = std::getenv("TTT_DATA_DIR");
  if (folder == nullptr) return;
  const auto problems = read_problems(fs::path(folder) / "puzzles" / "renju.tsv");
  for (const auto& [kind, all] : problems) add_share(kind, all, is_proved_won);
  add_share("three/shortest-win", problems.at("three"), is_settled_to_seven_plies);
  for (const std::string games : {"gomocup", "renju"}) {
    for (const std::size_t plies : {11U, 21U}) {
      add_share(games + "-endings/" + std::to_string(plies),
                read_endings(fs::path(folder) / games, plies), is_proved_won);
    }
  }
}

}  // namespace suite
