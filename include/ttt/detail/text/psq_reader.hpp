// Gomocup's records: a header, a move a line, and a trailer.
//
//     Piskvorky 15x15, 11:11, 0
//     8,8,120                       column, row and milliseconds
//     ...
//     first.zip                     the two engines, either of which may be x
//     second.zip
//     -1                            ends the names; some writers put 0 here
//     2,Renju                       the verdict: which of them won, or 0 for a draw, and the league
#pragma once

#include "account.hpp"
#include "leagues.hpp"
#include "replay.hpp"
#include "rules_reader.hpp"

namespace ttt::detail {

// The header and the moves

/// Reads the header's size into `said`, and gives the place where that stands.
inline scanner read_psq_header(scanner& in, rules& said) {
  scanner header = in.line();
  header.expect("piskvorky", "a header such as \"Piskvorky 15x15\"");
  const scanner size = header.skip();
  read_size(header, said.cols, said.rows);
  if (!header.skip().take(",")) header.expect_end("a comma after the size");
  return size;
}

/// "column,row" or "column,row,milliseconds".
inline bool is_psq_move(scanner line) {
  const auto take_integer = [&] {
    line.skip().take("-");
    return line.take_any(digits);
  };
  if (!take_integer() || !line.skip().take(",") || !take_integer()) return false;
  if (line.skip().take(",")) take_integer();
  return line.skip().done();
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

/// Plays up to the first line that is no move.
inline void play_psq_moves(scanner& in, replay& list) {
  while (in.ok() && is_psq_move(scanner(in.skip_blank()).line())) {
    scanner line = in.line();
    list.play(line, read_psq_move);
  }
}

// Telling the trailer from a garbled move

/// Steps to the league, if the line starts as a verdict does.
inline bool skip_to_psq_league(scanner& line) {
  if (!is_one_of(line.next(), "012") || !line.skip().take(",")) return false;
  return is_letter(line.skip().peek());
}

/// A name that no slip in a move could give. It has two letters together, a letter and no digit, or
/// a character beyond ASCII; and it does not have both a digit and a comma.
inline bool is_plainly_a_name(scanner line) {
  const bool has_digit = holds_any(line.rest(), digits);
  if (has_digit && holds(line.rest(), ",")) return false;
  while (!line.done()) {
    const char c = line.next();
    if (!is_ascii(c)) return true;
    if (is_letter(c) && (!has_digit || is_letter(line.peek()))) return true;
  }
  return false;
}

inline bool can_start_psq_trailer(scanner line) {
  if (line.is("-1") || line.is("0")) return true;
  if (scanner league = line; skip_to_psq_league(league)) {
    league.next();  // A league has two letters or more, and no comma: "1,a" is a garbled move.
    return is_letter(league.next()) && !holds(league.rest(), ",");
  }
  return is_plainly_a_name(line);
}

/// One word that starts with a letter, such as "v2". That could be a garbled move, so `parse_psq`,
/// as released, refuses it.
inline bool is_one_word_name(const scanner& line) {
  return is_letter(line.peek()) && !holds_any(line.rest(), ",; \t");
}

/// Steps over the trailer. It fails if that could be a garbled move, or if any move follows.
inline void skip_psq_trailer(scanner& in, const replay& list, bool allows_one_word_name) {
  if (in.done()) return;
  const scanner first_line = scanner(in).line();
  const bool has_one_word_name = allows_one_word_name && is_one_word_name(first_line);
  bool is_sound = has_one_word_name || can_start_psq_trailer(first_line);
  while (is_sound && !in.done()) is_sound = !is_psq_move(in.skip_blank().line());
  if (!is_sound) {
    first_line.fail("move ", list.next_number(), ": expected column,row,milliseconds");
  }
}

// What the trailer says

/// The rules of the last league that we know, if any line names one.
inline std::optional<rules> find_psq_league(scanner in) {
  std::optional<rules> found;
  while (!in.skip_blank().done()) {
    scanner line = in.line();
    if (!skip_to_psq_league(line)) continue;
    if (const std::optional<rules> named = rules_of_league(line)) found = named;
  }
  return found;
}

/// A verdict of 0 claims a draw. 1 or 2 names the winning engine, and not a colour, so the names
/// can be matched to the marks only if the moves show a winner.
inline void read_psq_trailer(scanner in, account& told) {
  const auto next_line = [&] { return in.skip_blank().line(); };
  const piece first_name = trimmed(next_line().rest());
  const piece second_name = trimmed(next_line().rest());
  if (!next_line().is("-1")) return;
  const scanner verdict = next_line();
  if (scanner league = verdict; !skip_to_psq_league(league)) return;

  if (verdict.peek() == '0') {
    told.claims.push_back({verdict, outcome::draw});
  } else if (const std::optional<mark> winner = told.played.winner()) {
    const mark first_names_mark = verdict.peek() == '1' ? *winner : opponent(*winner);
    told.name_of(first_names_mark) = first_name;
    told.name_of(opponent(first_names_mark)) = second_name;
  }
}

// The two readers

/// For `parse_psq`. The header gives the size, the caller all else, and the trailer nothing.
inline game<> read_psq_moves(scanner& in, const rules& given) {
  rules said = given;
  const scanner size = read_psq_header(in.skip_blank(), said);
  reading_budget unlimited;
  replay list(game<>(rules_at(size, said)), unlimited);
  play_psq_moves(in, list);
  skip_psq_trailer(in, list, /*allows_one_word_name=*/false);
  return list.finish();
}

/// As a record, whose trailer counts, and whose header may be missing.
inline account read_psq(scanner& in, request& asked) {
  rules said = asked.unless_said();
  const bool has_header = is_letter(in.skip_blank().peek());
  const scanner size = has_header ? read_psq_header(in, said) : in;
  if (const auto named = find_psq_league(in)) said = with_size(*named, said.rows, said.cols);

  replay list(game<>(asked.settle(size, said)), asked.budget);
  play_psq_moves(in, list);
  const scanner trailer = in;
  skip_psq_trailer(in, list, /*allows_one_word_name=*/true);
  account told{list.finish()};
  read_psq_trailer(trailer, told);
  return told;
}

}  // namespace ttt::detail
