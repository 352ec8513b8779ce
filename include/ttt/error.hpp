// What the library throws, and what it does instead when exceptions are off.
#pragma once

#include <array>
#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <stdexcept>

#include "types.hpp"

namespace ttt {

/// Thrown by `place` and `play`. The message names the cell.
class illegal_move : public std::invalid_argument {
 public:
  illegal_move(move_status status, const char* message)
      : std::invalid_argument(message), status_(status) {}

  /// Why the move was refused.
  [[nodiscard]] move_status status() const noexcept { return status_; }

 private:
  move_status status_;
};

namespace detail {

template <class Error>
[[noreturn]] void raise(const Error& error) {
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
  throw error;
#else
  std::fprintf(stderr, "ttt: %s\n", error.what());
  std::abort();
#endif
}

/// A short text. It costs users far less to compile than `std::string` does.
struct phrase {
  std::array<char, 200> letters;
  [[nodiscard]] const char* c_str() const noexcept { return letters.data(); }
};

inline phrase format(const char* pattern, ...) noexcept {
  phrase text{};
  std::va_list args;
  va_start(args, pattern);
  std::vsnprintf(text.letters.data(), text.letters.size(), pattern, args);
  va_end(args);
  return text;
}

template <class... Args>
[[noreturn]] void refuse_argument(const char* pattern, Args... args) {
  raise(std::invalid_argument(format(pattern, args...).c_str()));
}

/// "h8", or "(-1, 7)" for a cell that has no such name.
inline phrase name_of(cell where) {
  if (where.row < 0 || where.col < 0) return format("(%d, %d)", where.row, where.col);
  std::array<char, 8> letters{};  // The largest int takes seven.
  char* first = &letters.back();
  for (int col = where.col; col >= 0; col = col / 26 - 1) {
    *--first = static_cast<char>('a' + col % 26);
  }
  return format("%s%u", first, static_cast<unsigned>(where.row) + 1);
}

/// Why a move on a board of this size was refused.
inline phrase refusal(move_status status, cell where, int rows, int cols) {
  const phrase name = name_of(where);
  if (status == move_status::off_board) {
    return format("%s is off the %dx%d board", name.c_str(), rows, cols);
  }
  return format(
      status == move_status::occupied ? "%s is occupied" : "%s comes after the game is over",
      name.c_str());
}

[[noreturn]] inline void refuse_move(move_status status, cell where, int rows, int cols) {
  raise(illegal_move(status, format("cannot mark row %d, col %d: %s", where.row, where.col,
                                    refusal(status, where, rows, cols).c_str())
                                 .c_str()));
}

[[noreturn]] inline void refuse_cell(cell where, int rows, int cols) {
  raise(std::out_of_range(format("no cell at row %d, col %d: %s", where.row, where.col,
                                 refusal(move_status::off_board, where, rows, cols).c_str())
                              .c_str()));
}

[[noreturn]] inline void refuse_random_move() {
  raise(illegal_move(move_status::game_over, "there is no move to choose: the game is over"));
}

}  // namespace detail
}  // namespace ttt
