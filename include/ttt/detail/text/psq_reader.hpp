// Gomocup's records: a header, a move a line, and a trailer of names, a result and a league.
#pragma once

#include <utility>

#include "game_reader.hpp"
#include "replay.hpp"
#include "scanner.hpp"

namespace ttt::detail {

/// Steps over an integer of any length, and the spaces round it.
inline bool skip_integer(scanner& in) {
  in.skip().take("-");
  const bool found = is_digit(in.peek());
  while (is_digit(in.peek())) in.next();
  in.skip();
  return found;
}

/// "column,row" or "column,row,milliseconds".
inline bool is_psq_move(scanner line) {
  if (!skip_integer(line) || !line.take(",") || !skip_integer(line)) return false;
  if (line.take(",")) skip_integer(line);
  return line.done();
}

/// Steps to the league, if the line starts as "result,league" does.
inline bool take_psq_result(scanner& line) {
  return is_one_of(line.next(), "012") && line.skip().take(",") && is_letter(line.skip().peek());
}

/// A name, "result,league", -1 or 0. Any other mix of digits and commas is a garbled move.
inline bool can_start_psq_trailer(scanner line) {
  scanner ahead = line;
  if ((ahead.take("-1") || ahead.take("0")) && ahead.skip().done()) return true;
  if (ahead = line; take_psq_result(ahead)) {
    return is_letter(ahead.next()) && is_letter(ahead.next()) && !ahead.holds_any(",");
  }
  const bool has_digit = line.holds_any(digits);
  if (has_digit && line.holds_any(",")) return false;
  // A name has two letters together, or a letter and no digit.
  while (!line.done()) {
    const char c = line.next();
    if ((is_letter(c) && (!has_digit || is_letter(line.peek()))) || (c & 0x80) != 0) return true;
  }
  return false;
}

inline cell read_psq_move(scanner line, const rules& shape) {
  const scanner start = line;
  const auto coordinate = [&] {
    const int sign = line.skip("\t,").take("-") ? -1 : 1;
    return sign * line.number("a coordinate");
  };
  const int col = coordinate();
  const int row = coordinate();
  if (!contains(shape, {row - 1, col - 1})) {
    start.fail(format("%d,%d is off the board, whose columns and rows count from 1 to %d and %d",
                      col, row, shape.cols, shape.rows));
  }
  return {row - 1, col - 1};
}

/// Puts the header's size into `said`, and gives the place where it is written.
inline scanner read_psq_header(scanner& in, rules& said) {
  scanner header = in.skip_blank().line();
  if (!header.take("piskvorky")) header.expected("a header such as \"Piskvorky 15x15\"");
  const scanner size = header.skip();
  read_size(header, said.cols, said.rows);
  if (!header.skip().done() && header.peek() != ',') header.expected("a comma after the size");
  return size;
}

/// With `short_names`, the trailer may also start with a name such as "v2".
inline game<> read_psq_moves(scanner& in, const rules& shape, bool short_names) {
  replay list{game<>(shape)};
  scanner first_odd_line = in;
  bool trailer = false;
  while (in.ok() && !in.skip_blank().done()) {
    scanner line = in.line();
    const bool is_move = is_psq_move(line);
    const bool is_name = short_names && is_letter(line.peek()) && !line.holds_any(",; \t");
    if (!trailer) first_odd_line = line;
    if (is_move && !trailer) {
      list.play(line, [&](scanner at) { return read_psq_move(at, shape); });
    } else if (is_move || !(trailer || is_name || can_start_psq_trailer(line))) {
      first_odd_line.fail(format("move %d: expected column,row,milliseconds", list.moves + 1));
    } else {
      trailer = true;
    }
  }
  return std::move(list.played);
}

/// As `parse_record` reads one: the league counts, and the header may be missing.
inline game<> read_psq_record(scanner& in, const rules& given) {
  rules said = unless_said(given);
  const scanner size = is_letter(in.peek()) ? read_psq_header(in, said) : in;
  for (scanner rest = in; !rest.skip_blank().done();) {
    if (scanner line = rest.line(); take_psq_result(line)) obey_league(line, said);
  }
  return read_psq_moves(in, agreed(size, said, given), true);
}

}  // namespace ttt::detail
