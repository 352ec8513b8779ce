// Reading lists of moves: cells or columns, move numbers and a closing result.
#pragma once

#include "replay.hpp"

namespace ttt::detail {

inline constexpr piece between_moves = "\t\r\n,;";

/// A cell's name. It may lie off the board.
inline cell read_cell(scanner& in) {
  const scanner start = in;
  if (!is_letter(in.peek())) in.expected("a cell such as b2");
  int col = 0;
  while (is_letter(in.peek()) && col < 1'000'000) col = 26 * col + (in.next() - 'a' + 1);
  if (is_letter(in.peek())) start.fail("too many letters for a column");
  const int row = in.number("a row number");
  if (row == 0) start.fail("rows count from 1");
  return {row - 1, col - 1};
}

inline cell read_lone_cell(scanner& in, const rules& given) {
  const scanner start = in.skip_blank();
  const cell where = read_cell(in);
  in.expect_end();
  if (!contains(given, where)) {
    start.fail(reason_for(move_status::off_board, where, given));
  }
  return where;
}

/// A cell, or under gravity a column's number. With up to nine columns that is one digit.
inline cell read_move(scanner& in, const game<>& played) {
  if (!played.rules().gravity || !is_digit(in.peek())) return read_cell(in);
  const scanner start = in;
  const int cols = played.rules().cols;
  const int number = cols <= 9 ? in.next() - '0' : in.number("a column");
  const std::optional<cell> landing = played.position().landing(number - 1);
  if (number < 1 || number > cols) {
    start.fail("columns count from 1 to ", cols, cols <= 9 ? "" : " and need spaces between them",
               ", so there is no column ", number);
  }
  if (played.is_over()) start.fail("column ", number, " comes after the game is over");
  if (!landing) start.fail("column ", number, " is full");
  return landing.value_or(cell{});
}

/// Steps over a closing result, if one comes next. `claim` gets it, unless it is "*".
inline bool take_result(scanner& in, std::optional<outcome>& claim) {
  if (in.take("1-0")) claim = outcome::x_wins;
  if (!claim && in.take("0-1")) claim = outcome::o_wins;
  if (!claim && in.take("1/2-1/2")) claim = outcome::draw;
  return claim || in.take("*");
}

/// Steps over a number such as "12." or "12...", if one comes before turn `count`. It may count
/// turns or pairs of them, and one that does neither shows that moves are missing. If o starts,
/// either o leads each pair, or o's first move is a pair by itself.
inline bool skip_move_number(scanner& in, int count, mark mover) {
  scanner ahead = in;
  if (!ahead.take_any(digits) || !ahead.skip().take(".")) return false;
  const int number = scanner(in).number("a move's number");
  const bool by_starter = number == (count + 1) / 2;
  const bool by_x = mover == mark::x && number == count / 2 + 1;
  const bool may_reply = mover == mark::o || (by_starter && count % 2 == 0);
  if (!(by_starter || by_x || number == count) || (ahead.peek() == '.' && !may_reply)) {
    in.fail("move ", count, ": its number is out of step; is a move missing?");
  }
  in = ahead.skip(".");
  return true;
}

/// Plays the rest of the text. An unfinished game may have any result: a player can resign.
inline game<> play_moves(scanner& in, replay list) {
  const game<>& played = list.played;
  while (in.ok() && !in.skip(between_moves).done()) {
    const scanner word = in;
    if (is_letter(in.peek())) {
      list.play(in, read_move);
    } else if (std::optional<outcome> claim; take_result(in, claim)) {
      const bool is_false = claim && played.is_over() && claim != played.result();
      if (is_false) word.fail("the result is not the one that the moves give");
      in.expect_end();
    } else if (!skip_move_number(in, list.moves + 1, played.to_move())) {
      do list.play(in, read_move);
      while (in.ok() && played.rules().gravity && is_digit(in.peek()));
    }
  }
  return std::move(list.played);
}

inline game<> read_moves(scanner& in, const rules& given) {
  return play_moves(in, {game<>(given)});
}

}  // namespace ttt::detail
