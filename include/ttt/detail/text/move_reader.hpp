// Reading lists of moves: cells or columns, move numbers and a closing result.
#pragma once

#include <optional>
#include <string_view>
#include <utility>

#include "replay.hpp"
#include "scanner.hpp"

namespace ttt::detail {

inline constexpr std::string_view between_moves = "\t\r\n,;";

/// A cell's name. It may lie off the board.
inline cell read_cell(scanner& in) {
  const scanner start = in;
  if (!is_letter(in.peek())) in.expected("a cell such as b2");
  int col = 0;
  while (is_letter(in.peek()) && col < 1'000'000) col = 26 * col + (in.next() - 'a' + 1);
  if (is_letter(in.peek())) start.fail(format("too many letters for a column"));
  const int row = in.number("a row number");
  if (row == 0) start.fail(format("rows count from 1"));
  return {row - 1, col - 1};
}

/// A column's number, as the cell where a mark lands. With up to nine columns it is one digit.
inline cell read_column(scanner& in, const game<>& played) {
  const scanner start = in;
  const int cols = played.rules().cols;
  const int number = cols <= 9 ? in.next() - '0' : in.number("a column");
  const std::optional<cell> landing = played.position().landing(number - 1);
  if (number < 1 || number > cols) {
    start.fail(format("columns count from 1 to %d%s, so there is no column %d", cols,
                      cols <= 9 ? "" : " and need spaces between them", number));
  } else if (played.is_over() || !landing) {
    start.fail(format("column %d %s", number,
                      played.is_over() ? "comes after the game is over" : "is full"));
  }
  return landing.value_or(cell{});
}

/// Steps over a closing result, if one comes next. `claim` gets it, unless it is "*".
inline bool take_result(scanner& in, std::optional<outcome>& claim) {
  if (in.take("1-0")) {
    claim = outcome::x_wins;
  } else if (in.take("0-1")) {
    claim = outcome::o_wins;
  } else if (in.take("1/2-1/2")) {
    claim = outcome::draw;
  }
  return claim || in.take("*");
}

/// Steps over a number such as "12." or "12...", if one comes before turn `count`. It may count
/// turns or pairs of them, and one that does neither shows that moves are missing. If o starts,
/// either o leads each pair, or o's first move is a pair by itself.
inline bool skip_move_number(scanner& in, int count, mark mover) {
  scanner ahead = in;
  while (is_digit(ahead.peek())) ahead.next();
  if (ahead.here() == in.here() || !ahead.skip().take(".")) return false;
  const int number = scanner(in).number("a move's number");
  const bool by_starter = number == (count + 1) / 2;
  const bool in_step =
      by_starter || number == count || (mover == mark::x && number == count / 2 + 1);
  const bool may_reply = mover == mark::o || (by_starter && count % 2 == 0);
  if (!in_step || (ahead.peek() == '.' && !may_reply)) {
    in.fail(format("move %d: its number is out of step; is a move missing?", count));
  }
  in = ahead.skip(".");
  return true;
}

/// Plays the rest of the text. An unfinished game may have any result: a player can resign.
inline game<> read_moves(scanner& in, game<> start) {
  replay list{std::move(start)};
  const game<>& played = list.played;
  while (in.ok() && !in.skip(between_moves).done()) {
    const scanner word = in;
    if (std::optional<outcome> claim; take_result(in, claim)) {
      if (claim && played.is_over() && claim != played.result()) {
        word.fail(format("the result is not the one that the moves give"));
      }
      in.expect_end();
    } else if (skip_move_number(in, list.moves + 1, played.to_move())) {
      continue;
    } else if (played.rules().gravity && is_digit(in.peek())) {
      while (in.ok() && is_digit(in.peek())) {
        list.play(in, [&](scanner& at) { return read_column(at, played); });
      }
    } else {
      list.play(in, read_cell);
    }
  }
  return std::move(list.played);
}

}  // namespace ttt::detail
