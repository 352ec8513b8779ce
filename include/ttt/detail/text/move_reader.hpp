// Reading lists of moves: cells or columns, move numbers and a closing result.
#pragma once

#include "account.hpp"
#include "replay.hpp"

namespace ttt::detail {

/// What may stand between two moves, besides spaces.
inline constexpr piece between_moves = "\t\r\n,;";
inline constexpr piece between_quoted_moves = "\t\r\n,;\"'";

// One move

/// A cell's name. It may lie off the board.
inline cell read_cell(scanner& in) {
  constexpr int alphabet = 26;
  constexpr int beyond_any_board = 1'000'000;  // Stopping here keeps the column from overflowing.
  const scanner start = in;
  if (!is_letter(in.peek())) in.expected("a cell such as b2");
  int col = 0;
  while (is_letter(in.peek()) && col < beyond_any_board) {
    col = alphabet * col + (in.next() - 'a' + 1);
  }
  if (is_letter(in.peek())) start.fail("too many letters for a column");
  const int row = in.number("a row number");
  if (row == 0) start.fail("rows count from 1");
  return {row - 1, col - 1};
}

/// Whether a move that is given as a column's number comes next.
inline bool is_at_column(const scanner& in, const rules& shape) noexcept {
  return shape.gravity && is_digit(in.peek());
}

inline cell read_lone_cell(scanner& in, const rules& given) {
  const scanner start = in.skip_blank();
  if (is_at_column(in, given)) {
    in.fail(
        "under gravity a column needs a position to give a cell: name a cell such as b2, or read "
        "the column with parse_moves");
  }
  const cell where = read_cell(in);
  in.expect_end();
  if (!contains(given, where)) start.fail(reason_for(move_status::off_board, where, given));
  return where;
}

/// With no more columns than this, their numbers need nothing between them, as in "4453".
inline constexpr int most_one_digit_columns = 9;

/// The cell where a mark would land in the column whose `number` is written at `where`.
inline cell landing_in_column(const scanner& where, int number, const game<>& played) {
  const int cols = played.rules().cols;
  if (number < 1 || number > cols) {
    where.fail("columns count from 1 to ", cols,
               cols <= most_one_digit_columns ? "" : " and need spaces between them",
               ", so there is no column ", number);
  }
  if (played.is_over()) where.fail("column ", number, " comes after the game is over");
  const std::optional<cell> landing = played.position().landing(number - 1);
  if (!landing) where.fail("column ", number, " is full");
  return landing.value_or(cell{});
}

/// A cell's name, or a column's number with all the digits that follow.
inline cell read_whole_move(scanner& in, const game<>& played) {
  if (!is_at_column(in, played.rules())) return read_cell(in);
  const scanner start = in;
  return landing_in_column(start, in.number("a column"), played);
}

/// The same, but where one digit can name every column, it takes only one.
inline cell read_move(scanner& in, const game<>& played) {
  const bool takes_one_digit =
      is_at_column(in, played.rules()) && played.rules().cols <= most_one_digit_columns;
  if (!takes_one_digit) return read_whole_move(in, played);
  const scanner start = in;
  return landing_in_column(start, in.next() - '0', played);
}

// What stands round the moves

/// Steps over "1-0", "0-1" or "1/2-1/2", if one comes next.
inline std::optional<outcome> take_score(scanner& in) noexcept {
  if (in.take("1-0")) return outcome::x_wins;
  if (in.take("0-1")) return outcome::o_wins;
  if (in.take("1/2-1/2")) return outcome::draw;
  return std::nullopt;
}

/// Steps over a closing result, if one comes next: a score, or "*", which leaves `score` empty.
inline bool take_result(scanner& in, std::optional<outcome>& score) noexcept {
  score = take_score(in);
  return score || in.take("*");
}

/// Whether "12." or, for a reply, "12..." may stand before a turn. There are three ways to number:
///
///     1. a 2. b 3. c      each turn
///     1. a b 2. c         pairs, led by whoever starts
///     1... a 2. b c       pairs led by x, when o starts
constexpr bool is_in_step(int number, bool is_for_reply, int turn, mark mover) noexcept {
  const bool counts_turns = number == turn;
  const bool counts_starters_pairs = number == (turn + 1) / 2;
  const bool counts_pairs_led_by_x = mover == mark::x && number == turn / 2 + 1;
  if (!counts_turns && !counts_starters_pairs && !counts_pairs_led_by_x) return false;

  const bool replies_to_starter = counts_starters_pairs && turn % 2 == 0;
  return !is_for_reply || mover == mark::o || replies_to_starter;
}

/// Steps over a move's number, if one comes next. One out of step shows that moves are missing.
inline bool skip_move_number(scanner& in, int turn, mark mover) {
  scanner ahead = in;
  if (!ahead.take_any(digits) || !ahead.skip().take(".")) return false;
  const int number = scanner(in).number("a move's number");
  const bool is_for_reply = ahead.peek() == '.';
  if (!is_in_step(number, is_for_reply, turn, mover)) {
    in.fail("move ", turn, ": its number is out of step; is a move missing?");
  }
  in = ahead.skip(".");
  return true;
}

// A whole list

/// Plays one move, and any columns that follow with nothing between, as in "4453".
inline void play_word(scanner& in, replay& list) {
  list.play(in, read_move);
  while (in.ok() && is_at_column(in, list.played().rules())) list.play(in, read_move);
}

/// People write a bare list. Programs print one in brackets, where each item is one move: the 35 of
/// "[35, 36]" is not two columns, and the "1." of "[1., 1.]" is not a move's number.
enum class list_form { bare, in_brackets };

/// Plays all that is left to read.
inline account play_moves(scanner& in, replay list, list_form form = list_form::bare) {
  const piece separators = form == list_form::bare ? between_moves : between_quoted_moves;
  std::vector<claim> claims;
  while (in.ok() && !in.skip(separators).done()) {
    const scanner word = in;
    if (is_letter(in.peek())) {  // Most words are cells, and nothing else starts with a letter.
      list.play(in, read_move);
    } else if (std::optional<outcome> score; take_result(in, score)) {
      if (score) claims.push_back({word, *score});
      break;
    } else if (form == list_form::in_brackets) {
      list.play(in, read_whole_move);
    } else if (!skip_move_number(in, list.next_number(), list.played().to_move())) {
      play_word(in, list);
    }
  }
  account told{.played = list.finish(), .claims = std::move(claims)};
  checked_result(told);  // It fails if the closing score contradicts the moves.
  in.expect_end();
  return told;
}

/// Moves from the empty board. They may be in brackets, as JSON and Python print a list.
inline account read_move_list(scanner& in, request& asked) {
  replay list(game<>(asked.settle(in, asked.given)), asked.budget);
  if (!in.skip_blank().take("[")) return play_moves(in, std::move(list));

  scanner items = in.until("]");
  account told = play_moves(items, std::move(list), list_form::in_brackets);
  in.expect("]", "] to close the list");
  in.expect_end();
  return told;
}

inline game<> read_moves(scanner& in, const rules& given) {
  request asked{given};
  return read_move_list(in, asked).played;
}

}  // namespace ttt::detail
