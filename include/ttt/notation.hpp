// Text in and out. No parser throws on bad text or bad rules.
#pragma once

#include <iosfwd>
#include <string>
#include <string_view>

#include "detail/text/board_reader.hpp"
#include "detail/text/game_reader.hpp"
#include "detail/text/writer.hpp"
#include "game.hpp"
#include "parsed.hpp"
#include "symmetry.hpp"

namespace ttt {

// Writing

/// "X" or "O".
[[nodiscard]] constexpr std::string_view to_string(mark who) noexcept {
  return who == mark::x ? "X" : "O";
}

/// "X wins", "O wins" or "draw".
[[nodiscard]] constexpr std::string_view to_string(outcome end) noexcept {
  switch (end) {
    case outcome::x_wins: return "X wins";
    case outcome::o_wins: return "O wins";
    case outcome::draw: return "draw";
  }
  return "";
}

/// "ok", "game over", "off board" or "occupied".
[[nodiscard]] constexpr std::string_view to_string(move_status status) noexcept {
  switch (status) {
    case move_status::ok: return "ok";
    case move_status::game_over: return "game over";
    case move_status::off_board: return "off board";
    case move_status::occupied: return "occupied";
  }
  return "";
}

/// "overline", "double four" or "double three".
[[nodiscard]] constexpr std::string_view to_string(foul_kind kind) noexcept {
  switch (kind) {
    case foul_kind::overline: return "overline";
    case foul_kind::double_four: return "double four";
    case foul_kind::double_three: return "double three";
  }
  return "";
}

/// "h8". Columns run a to z, then aa, ab and so on; row 1 is the top.
[[nodiscard]] inline std::string to_string(cell where) { return detail::name_of(where); }

/// "6x7 k4", rows first, then the name of each flag that is on, as in "6x7 k4 gravity".
[[nodiscard]] inline std::string to_string(rules given) { return detail::name_of(given); }

/// "X.O/.X./..O".
template <rules R>
[[nodiscard]] std::string to_string(const board<R>& position) {
  return detail::rows_of(position, '/');
}

/// The saved format, which loses nothing: "3x3 k3: b2 a1", "3x3 k3 from X../.O./...: c3", or
/// "3x3 k3 o first: b2".
template <rules R>
[[nodiscard]] std::string to_string(const game<R>& played) {
  return detail::saved_text(played);
}

// The next three are templates only so that a user's own function of the same name wins.

/// The enumerator's name: "easy", or "rotate_90".
template <class = void>
[[nodiscard]] constexpr std::string_view to_string(level strength) noexcept {
  switch (strength) {
    case level::random: return "random";
    case level::easy: return "easy";
    case level::medium: return "medium";
    case level::best: return "best";
  }
  return "";
}
template <class = void>
[[nodiscard]] constexpr std::string_view to_string(symmetry how) noexcept {
  switch (how) {
    case symmetry::identity: return "identity";
    case symmetry::rotate_90: return "rotate_90";
    case symmetry::rotate_180: return "rotate_180";
    case symmetry::rotate_270: return "rotate_270";
    case symmetry::flip_vertical: return "flip_vertical";
    case symmetry::flip_horizontal: return "flip_horizontal";
    case symmetry::transpose: return "transpose";
    case symmetry::anti_transpose: return "anti_transpose";
  }
  return "";
}

/// "line 1, column 12: move 2: b2 is occupied".
template <class = void>
[[nodiscard]] std::string to_string(const parse_error& error) {
  return detail::text_of("line ", error.line, ", column ", error.column, ": ", error.message);
}

/// Prints the `to_string` of any of the above but a board. A user's own operator wins.
template <class Traits>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out,
                                             const detail::printed& value) {
  return out << value.text;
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
  return detail::scan(text, given, detail::read_lone_cell);
}

/// What `to_string(rules)` writes, or the name of a preset, such as "connect-four".
inline parsed<rules> parse_rules(std::string_view text) {
  return detail::scan(text, std::nullopt, detail::read_lone_rules);
}

/// A board in any of the usual spellings. The text gives its size, and k is 3.
inline parsed<board<>> parse_board(std::string_view text) {
  return detail::scan(text, std::nullopt, detail::read_lone_board);
}

/// A board for these rules. Its size must match, and its row breaks are optional.
inline parsed<board<>> parse_board(std::string_view text, rules given) {
  return detail::scan(text, given, detail::read_lone_board);
}

/// What stands for X, for O and for an empty cell in a board's text, such as {"R", "Y", "0"}.
struct board_signs {
  std::string_view x, o, empty;
};

/// A board for these rules, in the caller's signs. They must differ, and none may be empty.
inline parsed<board<>> parse_board(std::string_view text, rules given, board_signs signs) {
  return detail::scan(text, given, [&signs](detail::scanner& in, const rules& checked) {
    return detail::read_board_in_signs(in, checked, signs.x, signs.o, signs.empty);
  });
}

/// A saved game: what `to_string(game)` writes.
inline parsed<game<>> parse_game(std::string_view text) {
  return detail::scan(text, std::nullopt, detail::read_game);
}

/// A bare list of moves from the empty board, such as "h8 i9 j10" or "1. h8 i9 2. j10 1-0".
/// Under gravity a move may be a column from 1: "4453", or "4 4 10" with over nine columns.
inline parsed<game<>> parse_moves(std::string_view text, rules given) {
  return detail::scan(text, given, detail::read_moves);
}

}  // namespace ttt
