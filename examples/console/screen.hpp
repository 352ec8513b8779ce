// Asking and drawing.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <optional>
#include <string>
#include <ttt/ttt.hpp>

#if __has_include(<sys/ioctl.h>)
#include <sys/ioctl.h>
#include <unistd.h>
#endif

#include "words.hpp"

namespace console {

struct terminal {
  bool echoes = false;
  bool colours = false;
  int width = 1 << 30;  ///< A pipe has room for any board.
  int height = 1 << 30;

  /// In a player's colour, where there are colours.
  [[nodiscard]] std::string painted(const std::string& text, ttt::mark who,
                                    bool reversed = false) const {
    if (!colours) return text;
    return std::string(reversed ? "\033[1;7m" : "\033[1m") +
           (who == ttt::mark::x ? "\033[34m" : "\033[31m") + text + "\033[0m";
  }
};

/// Asked afresh each time, as a window can change size.
inline terminal this_terminal() {
  terminal found;
#if __has_include(<sys/ioctl.h>)
  if (isatty(STDOUT_FILENO) == 0) return found;
  const char* const no_color = std::getenv("NO_COLOR");
  winsize size{};
  ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
  found = {isatty(STDIN_FILENO) != 0, no_color == nullptr || *no_color == '\0',
           size.ws_col > 0 ? size.ws_col : 80, size.ws_row > 0 ? size.ws_row : 24};
#endif
  return found;
}

/// The answer, cleaned. The end of the input ends the program.
inline std::string ask(const std::string& question) {
  std::cout << question << std::flush;
  std::string answer;
  const bool answered = static_cast<bool>(std::getline(std::cin, answer));
  if (!answered || !this_terminal().echoes) std::cout << '\n';
  if (!answered) std::exit(0);
  return clean(answer);
}

/// The board, or as much of it round `centre` as fits.
inline void draw(const ttt::board<>& board, ttt::cell centre) {
  const terminal screen = this_terminal();
  const std::size_t digits = std::to_string(board.rows() * board.cols()).size();
  const int cols = std::clamp((screen.width + 1) / static_cast<int>(digits + 3), 1, board.cols());
  const int rows =
      std::clamp(screen.height - 6, cols < board.cols() ? 1 : board.rows(), board.rows());
  const int top = std::clamp(centre.row - rows / 2, 0, board.rows() - rows);
  const int left = std::clamp(centre.col - cols / 2, 0, board.cols() - cols);
  const auto line = board.winning_cells();

  std::string ruled(digits + 2, '-');
  for (int col = 1; col < cols; ++col) ruled += '+' + std::string(digits + 2, '-');
  std::cout << '\n';
  for (int row = top; row < top + rows; ++row) {
    if (row > top && board.rows() <= 9) std::cout << ruled << '\n';
    for (int col = left; col < left + cols; ++col) {
      const ttt::cell where{row, col};
      const auto who = board.at(where);
      std::string text =
          who ? std::string(to_string(*who)) : std::to_string(board.rules().index(where) + 1);
      text.insert(0, digits + 1 - text.size(), ' ') += ' ';
      if (who)
        text = screen.painted(text, *who, std::binary_search(line.begin(), line.end(), where));
      std::cout << (col > left ? "|" : "") << text;
    }
    std::cout << '\n';
  }
  if (cols < board.cols()) {
    std::cout << "Showing only part of the board, " << to_string(ttt::cell{top, left}) << " to "
              << to_string(ttt::cell{top + rows - 1, left + cols - 1})
              << ". Type look CELL to look elsewhere.\n";
  }
  std::cout << '\n';
}

}  // namespace console
