// Writing a game as SGF, FF[4]. Users store this text, so every later release must read it.
#pragma once

#include <optional>
#include <string>

#include "leagues.hpp"
#include "sgf_tree.hpp"
#include "writer.hpp"

namespace ttt::detail {

constexpr char sgf_colour(mark who) noexcept { return who == mark::x ? 'B' : 'W'; }

/// "[hh]": the column, and then the row.
inline std::string sgf_point(cell where) {
  constexpr piece coordinates = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
  static_assert(coordinates.size() == sgf_longest_side);
  return {'[', coordinates[to_size(where.col)], coordinates[to_size(where.row)], ']'};
}

inline std::string sgf_size(const rules& shape) {
  return shape.rows == shape.cols ? text_of(shape.cols) : text_of(shape.cols, ':', shape.rows);
}

/// A league's name if one has these rules, and otherwise our own text of them.
inline std::string sgf_rule(const rules& shape) {
  for (const league& each : written_leagues) {
    if (with_size(each.value, shape.rows, shape.cols) == shape) return std::string(each.name);
  }
  return name_of(shape);
}

/// PB or PW; nothing for an empty name. SGF asks only that ] and \ be escaped. Our reader would
/// take bare spaces for no name, and might take a bare [ for a sign of a misread character.
inline std::string sgf_player(mark who, piece name) {
  if (name.empty()) return {};
  const piece escaped = holds_only(name, " ") ? " " : "[]\\";
  std::string text = text_of('P', sgf_colour(who), '[');
  for (const char c : name) {
    if (is_one_of(c, escaped)) text += '\\';
    text += c;
  }
  return text + ']';
}

/// RE; nothing for no result. A record does not say how a game was won, so no reason follows the +.
inline piece sgf_result_property(std::optional<outcome> result) noexcept {
  if (!result) return "";
  if (*result == outcome::draw) return "RE[0]";
  return *result == outcome::x_wins ? "RE[B+]" : "RE[W+]";
}

/// AB, AW and PL; nothing if x starts on the empty board.
inline std::string sgf_start(const game_parts& parts) {
  if (parts.starts_empty() && parts.first == mark::x) return {};
  std::string text;
  for (const mark who : {mark::x, mark::o}) {
    if (parts.start.count(who) > 0) text += text_of('A', sgf_colour(who));
    for (const cell where : parts.start.cells(who)) text += sgf_point(where);
  }
  return text + text_of("PL[", sgf_colour(parts.first), ']');
}

inline std::string sgf_moves(const game_parts& parts) {
  constexpr std::size_t moves_a_line = 12;  // They fit in 80 columns.
  std::string text;
  mark who = parts.first;
  for (std::size_t i = 0; i < parts.moves.size(); ++i) {
    if (i % moves_a_line == 0) text += '\n';
    text += text_of(';', sgf_colour(who), sgf_point(parts.moves[i]));
    who = opponent(who);
  }
  return text;
}

inline std::string sgf_text(const game<>& played, piece x_name, piece o_name,
                            std::optional<outcome> result) {
  const rules shape = played.rules();
  if (greatest(shape.rows, shape.cols) > sgf_longest_side) {
    refuse_argument("cannot write a ", size_of(shape), " board as SGF, whose sides go up to ",
                    sgf_longest_side);
  }
  if (played.is_over()) {
    if (result && result != played.result()) {
      refuse_argument("cannot write SGF: the result is not the one that the moves give");
    }
    result = played.result();
  }
  const game_parts parts(played);
  return text_of("(;FF[4]GM[4]CA[UTF-8]SZ[", sgf_size(shape), "]RU[", sgf_rule(shape), ']',
                 sgf_player(mark::x, x_name), sgf_player(mark::o, o_name),
                 sgf_result_property(result), sgf_start(parts), sgf_moves(parts), ")\n");
}

}  // namespace ttt::detail
