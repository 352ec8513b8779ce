// The text of the Gomocup protocol: its lines, numbers and cells. Whatever is malformed throws
// `std::invalid_argument`.
#pragma once

#include <algorithm>
#include <cctype>
#include <cmath>
#include <cstdlib>
#include <iostream>
#include <optional>
#include <sstream>
#include <stdexcept>
#include <string>
#include <ttt/ttt.hpp>
#include <vector>

namespace pbrain {

inline constexpr double even_chance = 0.5;

/// The next line that is not blank, in upper case. There is none at END or the end of the input.
inline std::optional<std::string> read_line() {
  std::string line;
  if (!std::getline(std::cin >> std::ws, line)) return std::nullopt;
  line.erase(line.find_last_not_of(" \t\r") + 1);
  for (char& c : line) c = static_cast<char>(std::toupper(static_cast<unsigned char>(c)));
  if (line == "END") return std::nullopt;
  return line;
}

/// The lines before DONE. If that never comes, the program ends.
inline std::vector<std::string> read_block() {
  std::vector<std::string> lines;
  while (const std::optional<std::string> line = read_line()) {
    if (*line == "DONE") return lines;
    lines.push_back(*line);
  }
  std::exit(0);
}

/// A line as its first word and the rest.
struct words {
  std::string first;
  std::string rest;
};

inline words split(const std::string& line) {
  const std::size_t space = std::min(line.find_first_of(" \t"), line.size());
  const std::size_t rest = std::min(line.find_first_not_of(" \t", space), line.size());
  return {line.substr(0, space), line.substr(rest)};
}

/// Exactly `count` integers with commas between them.
template <class Number = int>
std::vector<Number> numbers_in(const std::string& text, std::size_t count) {
  std::istringstream in(text);
  std::vector<Number> found(count);
  char separator = ',';
  in >> found[0];
  for (std::size_t i = 1; i < count && separator == ','; ++i) in >> separator >> found[i];
  const bool has_all = in && separator == ',';
  const bool has_more = static_cast<bool>(in >> separator);
  if (has_all && !has_more) return found;
  if (count == 1) throw std::invalid_argument("expected a whole number");
  throw std::invalid_argument("expected " + std::to_string(count) + " numbers, with commas");
}

// The protocol writes a cell as its column and then its row.

inline ttt::cell cell_in(const std::string& text) {
  const std::vector<int> place = numbers_in(text, 2);
  return {.row = place[1], .col = place[0]};
}

inline std::string text_of(ttt::cell where) {
  return std::to_string(where.col) + ',' + std::to_string(where.row);
}

/// The protocol knows the engine's stones and the opponent's, and not who began.
struct stone {
  ttt::cell where;
  bool is_ours;
};
using stone_list = std::vector<stone>;

/// Each line is a cell, and then 1 for the engine's stone or 2 for the opponent's.
inline stone_list stones_in(const std::vector<std::string>& lines) {
  stone_list stones;
  for (const std::string& line : lines) {
    const std::vector<int> fields = numbers_in(line, 3);
    const int owner = fields[2];
    if (owner != 1 && owner != 2) throw std::invalid_argument("a stone belongs to 1 or 2");
    stones.push_back({{.row = fields[1], .col = fields[0]}, owner == 1});
  }
  return stones;
}

/// A line of output that a manager shows to its user: the move's score, and the play expected.
inline std::string message_about(const ttt::assessed_move& assessed) {
  std::string text = "MESSAGE ";
  if (!assessed.value) {
    const int percent = static_cast<int>(std::lround(100 * assessed.chance));
    text += "chance " + std::to_string(std::clamp(percent, 1, 99)) + '%';
  } else if (assessed.value == ttt::outcome::draw) {
    text += "proved draw";
  } else {
    text += assessed.chance > even_chance ? "proved win" : "proved loss";
  }
  text += " line";
  for (const ttt::cell move : assessed.line) text += ' ' + text_of(move);
  return text + '\n';
}

}  // namespace pbrain
