// Gomocup's records: a header, a move a line, and a trailer of names, a result and a league.
#pragma once

#include "game_reader.hpp"

namespace ttt::detail {

/// "column,row" or "column,row,milliseconds".
inline bool is_psq_move(scanner line) {
  const auto integer = [&] {
    line.skip().take("-");
    return line.take_any(digits);
  };
  if (!integer() || !line.skip().take(",") || !integer()) return false;
  if (line.skip().take(",")) integer();
  return line.skip().done();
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
    return is_letter(ahead.next()) && is_letter(ahead.next()) && !holds(ahead.rest(), ",");
  }
  const bool has_digit = holds_any(line.rest(), digits);
  if (has_digit && holds(line.rest(), ",")) return false;
  while (!line.done()) {  // A name has two letters together, or a letter and no digit.
    const char c = line.next();
    if ((is_letter(c) && (!has_digit || is_letter(line.peek()))) || (c & 0x80) != 0) return true;
  }
  return false;
}

inline cell read_psq_move(scanner line, const game<>& played) {
  const scanner start = line;
  const auto coordinate = [&] {
    const int sign = line.skip("\t,").take("-") ? -1 : 1;
    return sign * line.number("a coordinate");
  };
  const int col = coordinate();
  const int row = coordinate();
  if (!played.position().contains({row - 1, col - 1})) {
    start.fail(col, ",", row, " is off the board, whose columns and rows count from 1 to ",
               played.rules().cols, " and ", played.rules().rows);
  }
  return {row - 1, col - 1};
}

/// `parse_psq` takes all but the size from `given`. As a `Record`, the league counts, the header
/// may be missing, and an engine may have a name such as "v2".
template <bool Record>
game<> read_psq(scanner& in, const rules& given) {
  rules said = unless_said(given);
  scanner size = in.skip_blank();
  if (!Record || is_letter(in.peek())) {
    scanner header = in.line();
    header.expect("piskvorky", "a header such as \"Piskvorky 15x15\"");
    size = header.skip();
    read_size(header, said.cols, said.rows);
    if (!header.skip().take(",")) header.expect_end("a comma after the size");
  }
  for (scanner rest = in; Record && !rest.skip_blank().done();) {
    if (scanner line = rest.line(); take_psq_result(line)) obey_league(line, said);
  }
  replay list{game<>(agreed(size, said, Record ? given : dynamic))};
  while (in.ok() && is_psq_move(scanner(in.skip_blank()).line())) {
    scanner line = in.line();
    list.play(line, read_psq_move);
  }
  const scanner trailer = scanner(in).line();
  const bool is_name = Record && is_letter(in.peek()) && !holds_any(trailer.rest(), ",; \t");
  bool is_garbled = !in.done() && !is_name && !can_start_psq_trailer(trailer);
  while (!in.done() && !is_garbled) is_garbled = is_psq_move(in.skip_blank().line());
  if (is_garbled) trailer.fail("move ", list.moves + 1, ": expected column,row,milliseconds");
  return std::move(list.played);
}

}  // namespace ttt::detail
