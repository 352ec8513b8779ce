// The names of cells and rules, and the words in which a move is refused.
#pragma once

#include <stdexcept>
#include <string>

#include "../../error.hpp"
#include "../../rules.hpp"
#include "errors.hpp"

namespace ttt::detail {

/// "6x7", rows first.
inline std::string size_of(const rules& given) { return text_of(given.rows, 'x', given.cols); }

/// "6x7 k4 gravity".
inline std::string name_of(const rules& given) {
  std::string name = text_of(size_of(given), " k", given.k);
  for (const flag& each : flags) {
    if (given.*each.field) name += text_of(' ', each.word);
  }
  return name;
}

/// "h8", or "(-1, 7)" for a cell that has no such name. Columns run a to z, then aa, ab and so on.
inline std::string name_of(cell where) {
  if (where.row < 0 || where.col < 0) return text_of('(', where.row, ", ", where.col, ')');
  constexpr int alphabet = 26;
  std::string name;
  for (int col = where.col; col >= 0; col = col / alphabet - 1) {
    name.insert(name.begin(), static_cast<char>('a' + col % alphabet));
  }
  append(name, static_cast<unsigned>(where.row) + 1);
  return name;
}

/// Why a move was refused, as far as its status tells.
inline std::string reason_for(move_status status, cell where, const rules& given) {
  if (status == move_status::occupied) return name_of(where) + " is occupied";
  if (status == move_status::game_over) return name_of(where) + " comes after the game is over";
  return text_of(name_of(where), " is off the ", size_of(given), " board");
}

// Each of these throws. They stay out of line, so that the calls that check for them stay small.

[[noreturn]] TTT_DETAIL_NOINLINE inline void refuse_move(move_status status, cell where,
                                                         const std::string& reason) {
  const std::string message =
      text_of("cannot mark row ", where.row, ", col ", where.col, ": ", reason);
  raise(illegal_move(status, message.c_str()));
}

[[noreturn]] TTT_DETAIL_NOINLINE inline void refuse_place(move_status status, cell where,
                                                          const rules& given) {
  refuse_move(status, where, reason_for(status, where, given));
}

[[noreturn]] TTT_DETAIL_NOINLINE inline void refuse_drop(bool is_over, int col,
                                                         const rules& given) {
  const auto error = [col](move_status status, const std::string& reason) {
    return illegal_move(status, text_of("cannot drop in col ", col, ": ", reason).c_str());
  };
  if (is_over) raise(error(move_status::game_over, "the game is over"));
  if (col >= 0 && col < given.cols) raise(error(move_status::occupied, "the column is full"));
  raise(error(move_status::off_board, text_of("the column is off the ", size_of(given), " board")));
}

[[noreturn]] TTT_DETAIL_NOINLINE inline void refuse_cell(cell where, const rules& given) {
  raise(std::out_of_range(text_of("no cell at row ", where.row, ", col ", where.col, ": ",
                                  reason_for(move_status::off_board, where, given))));
}

[[noreturn]] TTT_DETAIL_NOINLINE inline void refuse_random_move() {
  raise(illegal_move(move_status::game_over, "there is no move to choose: the game is over"));
}

}  // namespace ttt::detail
