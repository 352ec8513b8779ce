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

/// Which of the standard streams are a terminal, and its size. It is made afresh for each use, as a
/// window can change size.
struct terminal {
  bool gives_input = false;
  bool shows_output = false;
  bool shows_errors = false;
  int width = 1 << 30;  ///< A pipe has room for any board.
  int height = 1 << 30;

  terminal() {
#if __has_include(<sys/ioctl.h>)
    constexpr int usual_width = 80;  // For a terminal that does not know its size.
    constexpr int usual_height = 24;
    winsize size{};
    gives_input = isatty(STDIN_FILENO) != 0;
    shows_output = ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0;
    shows_errors = isatty(STDERR_FILENO) != 0;
    if (shows_output) width = size.ws_col > 0 ? size.ws_col : usual_width;
    if (shows_output) height = size.ws_row > 0 ? size.ws_row : usual_height;
#endif
  }

  /// In a player's colour, where there are colours. Text that is `lit` is in reverse video.
  [[nodiscard]] std::string paint(const std::string& text, ttt::mark who, bool lit = false) const {
    constexpr const char* bold = "\033[1m";
    constexpr const char* bold_reversed = "\033[1;7m";
    constexpr const char* blue = "\033[34m";
    constexpr const char* red = "\033[31m";
    constexpr const char* plain = "\033[0m";

    const char* const no_color = std::getenv("NO_COLOR");
    if (!shows_output || (no_color != nullptr && *no_color != '\0')) return text;
    const std::string style = lit ? bold_reversed : bold;
    return style + (who == ttt::mark::x ? blue : red) + text + plain;
  }
};

/// The answer, cleaned. The end of the input ends the program.
inline std::string ask(const std::string& question) {
  std::cout << question << std::flush;
  std::string answer;
  const bool answered = static_cast<bool>(std::getline(std::cin, answer));
  const bool has_echoed_line_break = answered && terminal().gives_input && terminal().shows_output;
  if (!has_echoed_line_break) std::cout << '\n';
  if (!answered) std::exit(0);
  return clean(answer);
}

/// A column's letters, or under gravity its number.
inline std::string heading(ttt::rules rules, int col) {
  if (rules.gravity) return std::to_string(col + 1);
  std::string name = to_string(ttt::cell{0, col});
  name.pop_back();  // The row's 1.
  return name;
}

inline int width_of(const std::string& text) { return static_cast<int>(text.size()); }

/// Two ways to draw a game's board.
struct picture {
  const ttt::game<>& game;
  ttt::rules rules = game.rules();
  std::vector<ttt::cell> winning_cells = game.position().winning_cells();
  terminal screen{};

  /// A cell's mark or else `free`, between `before` and `after`, at the right of so many columns.
  [[nodiscard]] std::string face(ttt::cell at, const std::string& free, int width,
                                 const char* before, const char* after) const {
    const auto who = game.position().at(at);
    const std::string text = before + (who ? std::string(to_string(*who)) : free) + after;
    const std::string space(static_cast<std::size_t>(width - width_of(text)), ' ');
    if (!who) return space + text;
    const bool has_won = std::binary_search(winning_cells.begin(), winning_cells.end(), at);
    return space + screen.paint(text, *who, has_won);
  }

  /// Whether the board is small enough for `draw_with_numbers`, and has no gravity.
  [[nodiscard]] bool suits_numbers() const {
    constexpr int longest_side = 9;    // So that a number has two digits at most.
    constexpr int cell_width = 5;      // Two digits, a space on each side, and a bar.
    constexpr int cell_height = 2;     // A row, and a ruled line.
    constexpr int lines_for_text = 3;  // A result, a score and a prompt.
    const int most_rows = std::min(longest_side, (screen.height - lines_for_text) / cell_height);
    const int most_cols = std::min(longest_side, screen.width / cell_width);
    return !rules.gravity && rules.rows <= most_rows && rules.cols <= most_cols;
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
  /// It shows as much round `centre` as fits on the screen. If that is not all, it says so, and
  /// adds `way_out`: how to see the rest.
  void draw_with_axes(ttt::cell centre, const std::string& way_out,
                      const std::map<ttt::cell, std::string>& notes = {}) const {
    // The headings, the note of what is shown, a result, a score and a prompt.
    constexpr int lines_for_text = 5;
    const int margin = rules.gravity ? 0 : width_of(std::to_string(rules.rows));
    int step = width_of(heading(rules, rules.cols - 1)) + 1;  // From one cell to the next.
    for (const auto& note : notes) step = std::max(step, width_of(note.second) + 1);
    const int cols = std::clamp((screen.width - margin - 1) / step, 1, rules.cols);
    const int rows = std::clamp(screen.height - lines_for_text, 1, rules.rows);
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
