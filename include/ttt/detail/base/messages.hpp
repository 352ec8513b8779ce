// The names of cells and rules, and the words in which a move is refused.
#pragma once

#include <array>
#include <stdexcept>

#include "../../error.hpp"
#include "../../rules.hpp"
#include "phrase.hpp"

namespace ttt::detail {

inline phrase name_of(const rules& given) {
  return format("%dx%d k%d%s%s%s%s", given.rows, given.cols, given.k, given.exact ? " exact" : "",
                given.gravity ? " gravity" : "", given.misere ? " misere" : "",
                given.renju ? " renju" : "");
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

[[noreturn]] inline void refuse_move(move_status status, cell where, const phrase& why) {
  raise(illegal_move(
      status, format("cannot mark row %d, col %d: %s", where.row, where.col, why.c_str()).c_str()));
}

[[noreturn]] inline void refuse_move(move_status status, cell where, int rows, int cols) {
  refuse_move(status, where, refusal(status, where, rows, cols));
}

[[noreturn]] inline void refuse_drop(bool is_over, int col, const rules& shape) {
  const auto refuse = [&](move_status status, const phrase& why) {
    return illegal_move(status, format("cannot drop in col %d: %s", col, why.c_str()).c_str());
  };
  if (is_over) raise(refuse(move_status::game_over, format("the game is over")));
  if (col >= 0 && col < shape.cols)
    raise(refuse(move_status::occupied, format("the column is full")));
  raise(refuse(move_status::off_board,
               format("the column is off the %dx%d board", shape.rows, shape.cols)));
}

[[noreturn]] inline void refuse_cell(cell where, int rows, int cols) {
  raise(std::out_of_range(format("no cell at row %d, col %d: %s", where.row, where.col,
                                 refusal(move_status::off_board, where, rows, cols).c_str())
                              .c_str()));
}

[[noreturn]] inline void refuse_random_move() {
  raise(illegal_move(move_status::game_over, "there is no move to choose: the game is over"));
}

}  // namespace ttt::detail
