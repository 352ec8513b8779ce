// What the programs that fit the player's weights share: tournament games, read from a folder.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <optional>
#include <set>
#include <sstream>
#include <stdexcept>
#include <string>
#include <ttt/ttt.hpp>
#include <vector>

namespace fit {

namespace fs = std::filesystem;

/// The tournament sets about so many moves of each game.
inline constexpr std::size_t opening_moves = 5;

struct finished_game {
  ttt::game<> played;
  ttt::outcome result;
};

/// A record may stop before the game ends. Gomocup puts the result last in the file's name.
inline std::optional<ttt::outcome> result_in_name(const fs::path& file) {
  const std::string name = file.stem().string();
  if (name.ends_with("_0")) return ttt::outcome::draw;
  if (name.ends_with("_1")) return ttt::outcome::x_wins;
  if (name.ends_with("_2")) return ttt::outcome::o_wins;
  return std::nullopt;
}

/// Whether a field holds the whole of such a board, so that its places are the board's cells.
inline bool fits_a_field(const ttt::rules& rules) {
  return ttt::detail::field::suits(rules) &&
         std::max(rules.rows, rules.cols) <= ttt::detail::kept_tracks::most_kept_whole;
}

/// In order of their paths. It leaves out a game that is unreadable, fits no field, has no result,
/// or is a repeat.
inline std::vector<finished_game> games_under(const fs::path& folder) {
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
    if (!played || !fits_a_field(played->rules())) continue;
    if (!seen.insert(to_string(*played)).second) continue;
    const auto result = played->is_over() ? played->result() : result_in_name(file);
    if (result) games.push_back({*played, *result});
  }
  std::fprintf(stderr, "%zu games from %zu files\n", games.size(), files.size());
  if (games.empty()) throw std::runtime_error("there are no games to fit");
  return games;
}

/// Whether the game with this index is kept from every fit, so that it can test them.
inline bool is_held_out(std::size_t index) { return ttt::detail::mix(index) % 4 == 0; }

/// A number from 1 up, as an argument of the program.
inline std::size_t count_in(const std::string& text) {
  const bool is_number = !text.empty() && text.size() < 10 &&
                         text.find_first_not_of("0123456789") == std::string::npos;
  if (!is_number || std::stoul(text) == 0) throw std::invalid_argument("not a count: " + text);
  return std::stoul(text);
}

}  // namespace fit
