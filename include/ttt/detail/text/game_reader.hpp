// Reading the saved format: rules, perhaps a start and who is first, a colon, and the moves.
#pragma once

#include "board_reader.hpp"
#include "move_reader.hpp"
#include "rules_reader.hpp"

namespace ttt::detail {

/// Steps over "x first" or "o first", if one comes next.
inline std::optional<mark> take_first_player(scanner& in) noexcept {
  scanner ahead = in;
  const char sign = ahead.next();
  if (!is_one_of(sign, "xo") || !ahead.skip_blank().take("first")) return std::nullopt;
  in = ahead.skip_blank();
  return sign == 'x' ? mark::x : mark::o;
}

/// Splits off the board after "from". It ends at the colon, or where the first player is named.
inline scanner split_off_board(scanner& in) noexcept {
  const scanner start = in;
  while (!in.done() && in.peek() != ':') {
    if (scanner ahead = in; take_first_player(ahead)) break;
    in.next();
  }
  return start.up_to(in);
}

/// What lies between the rules and the colon.
inline game<> read_start(scanner& in, const rules& shape) {
  if (!in.skip_blank().take("from")) return {shape, take_first_player(in).value_or(mark::x)};
  scanner drawing = split_off_board(in.skip_blank());
  const scanner where = drawing;
  const std::optional<mark> first = take_first_player(in);
  return start_at(where, read_board(drawing, shape), first);
}

/// Under gravity "4 x3 k5" could be three moves, so there a new game's line must also have a colon.
inline bool starts_another_game(scanner line, const rules& shape) noexcept {
  line.take(byte_order_mark);
  if (!starts_with_rules(line.skip_blank())) return false;
  return !shape.gravity || holds(line.rest(), ":");
}

/// Splits off a game's moves. They may take many lines, up to one that starts another game.
inline scanner split_off_moves(scanner& in, const rules& shape) noexcept {
  const scanner start = in;
  in.line();
  while (!in.done() && !starts_another_game(scanner(in).line(), shape)) in.line();
  return start.up_to(in);
}

/// Reads one game, and leaves any others.
inline account read_saved_game(scanner& in, request& asked) {
  const scanner start = in.skip_blank();
  const rules shape = asked.settle(start, read_rules(in));
  replay list(read_start(in, shape), asked.budget);
  in.expect(":", "a colon before the moves");
  scanner moves = split_off_moves(in, shape);
  return play_moves(moves, std::move(list));
}

inline game<> read_game(scanner& in, const rules& given) {
  request asked{given};
  account told = read_saved_game(in, asked);
  if (!in.done()) refuse_second_game(in);
  return std::move(told.played);
}

}  // namespace ttt::detail
