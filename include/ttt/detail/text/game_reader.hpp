// Reading cells, rules, move lists and saved games.
#pragma once

#include <array>
#include <optional>
#include <utility>

#include "../../game.hpp"
#include "board_reader.hpp"
#include "scanner.hpp"

namespace ttt::detail {

/// The rules. If they are out of bounds, that is a fault at `where`, and the result a placeholder.
inline rules rules_at(const scanner& where, const rules& given) {
  if (!is_valid(given)) where.fail(fault_in(given));
  return where.ok() ? given : tic_tac_toe;
}

/// The same for numbers that were read.
inline rules rules_at(const scanner& where, int rows, int cols, int k, bool exact) {
  rules made = dynamic;
  made.rows = rows;
  made.cols = cols;
  made.k = k;
  made.exact = exact;
  return rules_at(where, made);
}

/// "15x15", as its two numbers in order.
inline std::array<int, 2> read_size(scanner& in) {
  const int first = in.number("a size such as 15x15");
  if (!in.skip().take("x")) in.expected("x between the two sides");
  return {first, in.skip().number("the second side")};
}

inline rules read_rules(scanner& in) {
  const scanner start = in.skip_blank();
  const auto [rows, cols] = read_size(in);
  if (!in.skip_blank().take("k")) in.expected("k and the length of a line, as in k5");
  const int k = in.skip().number("the length of a line");
  return rules_at(start, rows, cols, k, in.skip_blank().take("exact"));
}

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

/// Plays a move that was written at `where`.
inline void play_at(const scanner& where, game<>& played, cell move) {
  const move_status status = where.ok() ? played.try_play(move) : move_status::ok;
  if (status != move_status::ok) {
    where.fail(refusal(status, move, played.rules().rows, played.rules().cols));
  }
}

/// Reads a closing result, if one comes next. An unfinished game may have any: a player can resign.
inline bool read_result(scanner& in, const game<>& played) {
  const scanner start = in;
  std::optional<outcome> claim;
  if (in.take("1-0")) {
    claim = outcome::x_wins;
  } else if (in.take("0-1")) {
    claim = outcome::o_wins;
  } else if (in.take("1/2-1/2")) {
    claim = outcome::draw;
  } else if (!in.take("*")) {
    return false;
  }
  if (claim && played.is_over() && claim != played.result()) {
    start.fail(format("the result is not the one that the moves give"));
  }
  in.expect_end();
  return true;
}

/// Steps over a number such as "12.", if one comes before move `count`. It may count moves or pairs
/// of them, and one that does neither shows that moves are missing.
inline bool skip_move_number(scanner& in, int count, mark mover) {
  scanner ahead = in;
  while (is_digit(ahead.peek())) ahead.next();
  if (ahead.here() == in.here() || !ahead.skip().take(".")) return false;
  const int number = scanner(in).number("a move's number");
  const int pair = mover == mark::x ? count / 2 + 1 : (count + 1) / 2;
  if ((number != count && number != pair) || (mover == mark::x && ahead.peek() == '.')) {
    in.fail(format("move %d: its number is out of step; is a move missing?", count));
  }
  in = ahead.skip(".");
  return true;
}

inline void read_moves(scanner& in, game<>& played) {
  for (int count = 1; in.ok() && !in.skip("\t\r\n,;").done() && !read_result(in, played);) {
    if (skip_move_number(in, count, played.to_move())) continue;
    const scanner start = in;
    play_at(start, played, read_cell(in));
    if (!in.ok()) in.explain(format("move %d", count));
    ++count;
  }
}

inline game<> read_start(scanner& in, const rules& shape) {
  const scanner start = in.skip_blank();
  board<> position = board_reader(in.until(":"), shape).read();
  if (const char* why = fault_in_start(position)) {
    start.fail(format("not a start position: %s", why));
  }
  return in.ok() ? game<>(std::move(position)) : game<>(tic_tac_toe);
}

inline game<> read_game(scanner& in) {
  const rules shape = read_rules(in);
  game<> played = in.skip_blank().take("from") ? read_start(in, shape) : game<>(shape);
  if (!in.take(":")) in.expected("a colon before the moves");
  read_moves(in, played);
  return played;
}

}  // namespace ttt::detail
