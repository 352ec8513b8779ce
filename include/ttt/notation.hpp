// Text in and out. No parser throws on bad text or bad rules.
#pragma once

#include <iosfwd>
#include <string>
#include <string_view>

#include "board.hpp"
#include "detail/text/board_reader.hpp"
#include "detail/text/game_reader.hpp"
#include "detail/text/scanner.hpp"
#include "game.hpp"
#include "parsed.hpp"

namespace ttt {
namespace detail {

template <rules R>
std::string rows_of(const board<R>& position, char between) {
  std::string text;
  for (cell where; where.row < position.rows(); ++where.row) {
    if (where.row > 0) text += between;
    for (where.col = 0; where.col < position.cols(); ++where.col) {
      const auto who = position.at(where);
      text += !who ? '.' : *who == mark::x ? 'X' : 'O';
    }
  }
  return text;
}

}  // namespace detail

// Writing

/// "X" or "O".
[[nodiscard]] constexpr std::string_view to_string(mark who) noexcept {
  return who == mark::x ? "X" : "O";
}

/// "X wins", "O wins" or "draw".
[[nodiscard]] constexpr std::string_view to_string(outcome end) noexcept {
  if (end == outcome::draw) return "draw";
  return end == outcome::x_wins ? "X wins" : "O wins";
}

/// "ok", "game over", "off board" or "occupied".
[[nodiscard]] constexpr std::string_view to_string(move_status status) noexcept {
  if (status == move_status::ok) return "ok";
  if (status == move_status::game_over) return "game over";
  return status == move_status::off_board ? "off board" : "occupied";
}

/// "h8". Columns run a to z, then aa, ab and so on; row 1 is the top.
[[nodiscard]] inline std::string to_string(cell where) { return detail::name_of(where).c_str(); }

/// "6x7 k4", rows first, or "15x15 k5 exact".
[[nodiscard]] inline std::string to_string(rules given) { return detail::name_of(given).c_str(); }

/// "X.O/.X./..O".
template <rules R>
[[nodiscard]] std::string to_string(const board<R>& position) {
  return detail::rows_of(position, '/');
}

/// The saved format, which loses nothing: "3x3 k3: b2 a1", or "3x3 k3 from X../.O./...: c3".
template <rules R>
[[nodiscard]] std::string to_string(const game<R>& played) {
  std::string text = to_string(played.rules());
  const board<R> start = played.start();
  if (start.count(mark::x) > 0) text.append(" from ").append(to_string(start));
  text += ':';
  for (const cell move : played.history()) text.append(" ").append(to_string(move));
  return text;
}

/// Prints one row a line, each with its line break.
template <class Traits, rules R>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out,
                                             const board<R>& position) {
  return out << detail::rows_of(position, '\n') << '\n';
}

// Reading

/// A cell of the board, such as "h8".
inline parsed<cell> parse_cell(std::string_view text, rules given) {
  return detail::scan<cell>(text, [&](detail::scanner& in) {
    const rules shape = detail::rules_at(in, given);
    const detail::scanner start = in.skip_blank();
    const cell where = detail::read_cell(in);
    in.expect_end();
    if (!detail::contains(shape, where)) {
      start.fail(detail::refusal(move_status::off_board, where, shape.rows, shape.cols));
    }
    return where;
  });
}

/// What `to_string(rules)` writes.
inline parsed<rules> parse_rules(std::string_view text) {
  return detail::scan<rules>(text, [](detail::scanner& in) {
    const rules read = detail::read_rules(in);
    in.expect_end();
    return read;
  });
}

/// A board in any of the usual spellings. The text gives its size, and k is 3.
inline parsed<board<>> parse_board(std::string_view text) {
  return detail::scan<board<>>(
      text, [](detail::scanner& in) { return detail::board_reader(in, dynamic).read(); });
}

/// A board for these rules. Its size must match, and its row breaks are optional.
inline parsed<board<>> parse_board(std::string_view text, rules given) {
  return detail::scan<board<>>(text, [&](detail::scanner& in) {
    return detail::board_reader(in, detail::rules_at(in, given)).read();
  });
}

/// A saved game: what `to_string(game)` writes.
inline parsed<game<>> parse_game(std::string_view text) {
  return detail::scan<game<>>(text, detail::read_game);
}

/// A bare list of moves from the empty board, such as "h8 i9 j10" or "1. h8 i9 2. j10 1-0".
inline parsed<game<>> parse_moves(std::string_view text, rules given) {
  return detail::scan<game<>>(text, [&](detail::scanner& in) {
    game<> played(detail::rules_at(in, given));
    detail::read_moves(in, played);
    return played;
  });
}

}  // namespace ttt
