// Telling the forms of record apart, by how they start.
#pragma once

#include "playok_reader.hpp"
#include "psq_reader.hpp"
#include "sgf_reader.hpp"

namespace ttt::detail {

inline game<> read_record(scanner& in, const rules& given) {
  scanner ahead = in.skip_blank();
  if (scanner tree = in; tree.take("(") && tree.skip_blank().take(";")) return read_sgf(in, given);
  if (ahead.take("[event")) return read_playok(in, given);
  if (ahead.take("piskvorky")) return read_psq<true>(in, given);
  if (ahead.take_any(digits) && ahead.skip().take("x")) return read_game(in, given);
  if (given != dynamic) {
    // Under gravity, "4,4,5" is a list of columns.
    if (!given.gravity && is_psq_move(scanner(in).line())) return read_psq<true>(in, given);
    const piece word = scanner(in).skip(between_moves).until(" \t\r\n,;").rest();
    if (holds_only(word, "*") || holds_any(word, digits)) return read_moves(in, given);
  }
  in.expected(given == dynamic
                  ? "a saved game, a .psq, SGF or PlayOK record (a bare move list needs rules)"
                  : "a saved game, a .psq, SGF or PlayOK record, or a move list");
  return game<>(tic_tac_toe);
}

}  // namespace ttt::detail
