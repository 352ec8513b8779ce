// Gomocup's game records: a header, a move a line, and a trailer of names and results.
#pragma once

#include <string_view>

#include "detail/text/game_reader.hpp"
#include "detail/text/scanner.hpp"
#include "game.hpp"
#include "parsed.hpp"

namespace ttt {

struct psq_options {
  bool exact = false;  ///< Whether a run of six or more fails to win. The file does not say.
};

namespace detail {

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

/// A name, "result,league", -1 or 0. Any other mix of digits and commas is a garbled move.
inline bool can_start_psq_trailer(scanner line) {
  scanner ahead = line;
  if ((ahead.take("-1") || ahead.take("0")) && ahead.skip().done()) return true;
  ahead = line;
  if (is_one_of(ahead.next(), "012") && ahead.skip().take(",")) {
    return is_letter(ahead.skip().next()) && is_letter(ahead.next()) && !ahead.holds_any(",");
  }
  const bool has_digit = line.holds_any("0123456789");
  if (has_digit && line.holds_any(",")) return false;
  // A name has two letters together, or a letter and no digit.
  while (!line.done()) {
    const char c = line.next();
    if ((is_letter(c) && (!has_digit || is_letter(line.peek()))) || (c & 0x80) != 0) return true;
  }
  return false;
}

inline void play_psq_move(scanner line, game<>& played) {
  const scanner start = line;
  const auto coordinate = [&] {
    const int sign = line.skip("\t,").take("-") ? -1 : 1;
    return sign * line.number("a coordinate");
  };
  const int col = coordinate();
  const int row = coordinate();
  if (!played.position().contains({row - 1, col - 1})) {
    start.fail(format("%d,%d is off the board, whose columns and rows count from 1 to %d and %d",
                      col, row, played.rules().cols, played.rules().rows));
  }
  play_at(start, played, {row - 1, col - 1});
}

inline game<> read_psq(scanner& in, psq_options options) {
  scanner header = in.skip_blank().line();
  if (!header.take("piskvorky")) header.expected("a header such as \"Piskvorky 15x15\"");
  const scanner size = header.skip();
  const auto [cols, rows] = read_size(header);
  if (!header.skip().done() && header.peek() != ',') header.expected("a comma after the size");

  game<> played(rules_at(size, rows, cols, 5, options.exact));
  scanner first_odd_line = in;
  bool trailer = false;
  for (int count = 1; in.ok() && !in.skip_blank().done();) {
    const scanner line = in.line();
    const bool is_move = is_psq_move(line);
    if (!trailer) first_odd_line = line;
    if (is_move && !trailer) {
      play_psq_move(line, played);
    } else if (is_move || (!trailer && !can_start_psq_trailer(line))) {
      first_odd_line.fail(format("expected column,row,milliseconds"));
    } else {
      trailer = true;
    }
    if (!in.ok()) in.explain(format("move %d", count));
    if (!trailer) ++count;
  }
  return played;
}

}  // namespace detail

/// A `.psq` record, with k = 5. It may stop before the game is over.
inline parsed<game<>> parse_psq(std::string_view text, psq_options options = {}) {
  return detail::scan<game<>>(text,
                              [&](detail::scanner& in) { return detail::read_psq(in, options); });
}

}  // namespace ttt
