// Telling the forms of record apart, by how they start.
#pragma once

#include "game_reader.hpp"
#include "move_reader.hpp"
#include "playok_reader.hpp"
#include "psq_reader.hpp"
#include "sgf_reader.hpp"

namespace ttt::detail {

/// With no rules to go by, `given` is `dynamic`.
inline game<> read_record(scanner& in, const rules& given) {
  scanner ahead = in.skip_blank();
  if (scanner tree = in; tree.take("(") && tree.skip_blank().take(";")) return read_sgf(in, given);
  if (ahead.take("[event")) return read_playok(in, given);
  if (ahead.take("piskvorky")) return read_psq_record(in, given);
  if (skip_integer(ahead) && ahead.take("x")) return read_game(in, given);
  if (given != dynamic) {
    // Under gravity, "4,4,5" is a list of columns.
    if (!given.gravity && is_psq_move(scanner(in).line())) return read_psq_record(in, given);
    ahead = scanner(in).skip(between_moves);
    if (ahead.done() || ahead.peek() == '*' || ahead.until(" \t\r\n,;").holds_any(digits)) {
      return read_moves(in, game<>(given));
    }
  }
  in.expected(given == dynamic
                  ? "a saved game, a .psq, SGF or PlayOK record (a bare move list needs rules)"
                  : "a saved game, a .psq, SGF or PlayOK record, or a move list");
  return game<>(tic_tac_toe);
}

}  // namespace ttt::detail
