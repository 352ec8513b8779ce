// A file of records: telling its form by how it starts, and going from one game to the next.
#pragma once

#include "game_reader.hpp"
#include "playok_reader.hpp"
#include "psq_reader.hpp"
#include "sgf_reader.hpp"

namespace ttt::detail {

enum class record_form { unknown, saved, psq, sgf, playok, bare_moves };

/// Whether the first word could be a move, a move's number or a result, or there is none.
inline bool starts_as_move_list(scanner in) noexcept {
  if (in.take("[") && in.skip(between_quoted_moves).peek() == ']') return true;
  const piece word = in.skip(between_moves).until(" \t\r\n,;").rest();
  return holds_only(word, "*") || holds_any(word, digits);
}

/// Under gravity, "4,4,5" is a list of columns.
inline bool starts_as_headless_psq(scanner in, const request& asked) {
  return asked.has_rules() && !asked.given.gravity && is_psq_move(in.line());
}

/// Steps to the first game. SGF may have any text before it, so the surer signs are tried first.
inline record_form find_first_game(scanner& in, const request& asked) {
  in.skip_blank();
  if (scanner(in).take("[event")) return record_form::playok;
  if (scanner(in).take("piskvorky") || starts_as_headless_psq(in, asked)) return record_form::psq;
  if (starts_with_rules(in)) return record_form::saved;
  if (skip_to_sgf_tree(in)) return record_form::sgf;
  if (starts_with_size(in)) return record_form::saved;  // Its reader says what is wrong with it.
  if (asked.has_rules() && starts_as_move_list(in)) return record_form::bare_moves;
  in.expected(asked.has_rules()
                  ? "a saved game, a .psq, SGF or PlayOK record, or a move list"
                  : "a saved game, a .psq, SGF or PlayOK record (a bare move list needs rules)");
  return record_form::unknown;
}

/// Steps to the next game of the same form. If there is none, the text must end.
inline bool find_next_game(scanner& in, record_form form) {
  in.skip_blank().take(byte_order_mark);  // Files that were joined each bring their own.
  if (!in.ok() || in.skip_blank().done()) return false;
  if (form == record_form::saved) return true;
  if (form == record_form::playok && in.peek() == '[') return true;
  if (form == record_form::sgf && (in.peek() == '(' || skip_to_sgf_tree(in))) return true;
  in.expect_end();
  return false;
}

inline account read_account(scanner& in, record_form form, request& asked) {
  switch (form) {
    case record_form::saved: return read_saved_game(in, asked);
    case record_form::psq: return read_psq(in, asked);
    case record_form::sgf: return read_sgf(in, asked);
    case record_form::playok: return read_playok(in, asked);
    case record_form::bare_moves: return read_move_list(in, asked);
    case record_form::unknown: break;
  }
  return {game<>(tic_tac_toe)};
}

/// The game of a file that holds just one. It has no budget, and checks no result that is stated
/// apart from the moves, as either would refuse texts that earlier releases open.
inline game<> read_record(scanner& in, const rules& given) {
  request asked{given};
  const record_form form = find_first_game(in, asked);
  account told = read_account(in, form, asked);
  if (find_next_game(in, form)) refuse_second_game(in);
  return std::move(told.played);
}

/// Every game of a file, within a budget. `Record` is `game_record`, which record.hpp defines.
template <class Record>
std::vector<Record> read_records(scanner& in, const rules& given) {
  request asked{given, reading_budget(in.rest())};
  const record_form form = find_first_game(in, asked);
  std::vector<Record> records;
  if (!in.ok()) return records;
  do {
    account told = read_account(in, form, asked);
    const std::optional<outcome> result = checked_result(told);
    records.push_back(
        {std::move(told.played), std::move(told.x_name), std::move(told.o_name), result});
  } while (find_next_game(in, form));
  if (!in.ok()) in.blame("game", static_cast<int>(records.size()));
  return records;
}

}  // namespace ttt::detail
