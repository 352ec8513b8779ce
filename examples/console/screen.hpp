// Asking and drawing.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <iomanip>
#include <iostream>
#include <map>
#include <ttt/notation.hpp>

#if __has_include(<sys/ioctl.h>)
#include <sys/ioctl.h>
#include <unistd.h>
#endif

#include "words.hpp"

namespace console {

/// Made afresh for each use, as a window can change size.
struct terminal {
  bool has_input = false;
  bool has_output = false;
  bool has_errors = false;
  int width = 1 << 30;  ///< A pipe has room for any board.
  int height = 1 << 30;

  terminal() {
#if __has_include(<sys/ioctl.h>)
    winsize size{};
    has_input = isatty(STDIN_FILENO) != 0;
    has_output = ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0;
    has_errors = isatty(STDERR_FILENO) != 0;
    if (has_output) width = size.ws_col > 0 ? size.ws_col : 80;
    if (has_output) height = size.ws_row > 0 ? size.ws_row : 24;
#endif
  }

  /// In a player's colour, where there are colours.
  [[nodiscard]] std::string paint(const std::string& text, ttt::mark who, bool lit = false) const {
    const char* const no_color = std::getenv("NO_COLOR");
    if (!has_output || (no_color != nullptr && *no_color != '\0')) return text;
    return std::string(lit ? "\033[1;7m" : "\033[1m") +
           (who == ttt::mark::x ? "\033[34m" : "\033[31m") + text + "\033[0m";
  }
};

/// The answer, cleaned. The end of the input ends the program.
inline std::string ask(const std::string& question) {
  std::cout << question << std::flush;
  std::string answer;
  const bool answered = static_cast<bool>(std::getline(std::cin, answer));
  if (!answered || !terminal().has_input || !terminal().has_output) std::cout << '\n';
  if (!answered) std::exit(0);
  return clean(answer);
}

/// A column's letters, or under gravity its number.
inline std::string heading(ttt::rules rules, int col) {
  const std::string name = to_string(ttt::cell{0, col});
  return rules.gravity ? std::to_string(col + 1) : name.substr(0, name.size() - 1);
}

inline int width_of(const std::string& text) { return static_cast<int>(text.size()); }

/// Two ways to draw a game's board.
struct picture {
  const ttt::game<>& game;
  ttt::rules rules = game.rules();
  std::vector<ttt::cell> line = game.position().winning_cells();
  terminal screen{};

  /// A cell's mark or else `free`, between `before` and `after`, at the right of so many columns.
  [[nodiscard]] std::string face(ttt::cell at, const std::string& free, int width,
                                 const char* before, const char* after) const {
    const auto who = game.position().at(at);
    const std::string text = before + (who ? std::string(to_string(*who)) : free) + after;
    const std::string space(static_cast<std::size_t>(width - width_of(text)), ' ');
    if (!who) return space + text;
    return space + screen.paint(text, *who, std::binary_search(line.begin(), line.end(), at));
  }

  [[nodiscard]] bool suits_numbers() const {
    return !rules.gravity && rules.rows <= std::min(9, (screen.height - 3) / 2) &&
           rules.cols <= std::min(9, screen.width / 5);
  }

  /// A ruled grid, with a number in each free cell.
  void draw_with_numbers() const {
    const int digits = width_of(std::to_string(rules.rows * rules.cols));
    std::string ruled = digits > 1 ? "----" : "---";
    for (int col = 1; col < rules.cols; ++col) ruled += digits > 1 ? "+----" : "+---";
    for (ttt::cell at; at.row < rules.rows; ++at.row) {
      std::cout << '\n' << (at.row > 0 ? ruled + '\n' : "");
      for (at.col = 0; at.col < rules.cols; ++at.col) {
        const std::string number = std::to_string(rules.index(at) + 1);
        std::cout << (at.col > 0 ? "|" : "") << face(at, number, digits + 2, " ", " ");
      }
    }
    std::cout << "\n\n";
  }

  /// Dots and marks between axes, with the last move in brackets and each note in place of a dot.
  /// It shows as much round `centre` as fits above a result, a score and a prompt.
  void draw_with_axes(ttt::cell centre, const std::string& way_out,
                      const std::map<ttt::cell, std::string>& notes = {}) const {
    const int margin = rules.gravity ? 0 : width_of(std::to_string(rules.rows));
    int step = width_of(heading(rules, rules.cols - 1)) + 1;
    for (const auto& note : notes) step = std::max(step, width_of(note.second) + 1);
    const int cols = std::clamp((screen.width - margin - 1) / step, 1, rules.cols);
    const int rows = std::clamp(screen.height - 5, 1, rules.rows);
    const ttt::cell first{std::clamp(centre.row - rows / 2, 0, rules.rows - rows),
                          std::clamp(centre.col - cols / 2, 0, rules.cols - cols)};
    const ttt::cell last{first.row + rows - 1, first.col + cols - 1};

    std::cout << '\n' << std::setw(margin) << "";
    for (int i = first.col; i <= last.col; ++i) std::cout << std::setw(step) << heading(rules, i);
    for (ttt::cell at = first; at.row <= last.row; ++at.row) {
      std::cout << '\n' << std::setw(margin) << (margin > 0 ? std::to_string(at.row + 1) : "");
      int room = step;
      for (at.col = first.col; at.col <= last.col; ++at.col) {
        const bool is_last = game.last_move() == at;
        std::cout << (is_last ? face(at, "", room + 1, "[", "]")
                              : face(at, notes.contains(at) ? notes.at(at) : ".", room, "", ""));
        room = is_last ? step - 1 : step;  // A closing bracket takes one of the next cell's spaces.
      }
    }
    const bool is_whole = rows == rules.rows && cols == rules.cols;
    std::cout << '\n';
    if (!is_whole) std::cout << "Showing only " << first << " to " << last << ". " << way_out;
    std::cout << '\n';
  }
};

}  // namespace console
