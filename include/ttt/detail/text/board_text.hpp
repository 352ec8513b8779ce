// The lines of a board's text without its titles, fences and brackets, and what a line can be.
#pragma once

#include "../base/bits.hpp"
#include "scanner.hpp"

namespace ttt::detail {

/// The next sign, in lower case, and with one byte for each meaning. A ~ stands for -1.
inline char take_sign(scanner& in) noexcept {
  if (is_one_of(in.peek(), ". xo")) return in.next();
  if (in.take("none") || in.take("null")) return '.';
  if (in.take("array(") || in.take_wide_space()) return ' ';
  if (in.take("```") || in.take("~~~")) return '`';
  if (in.take("-1")) return '~';
  const char c = in.next();
  return c == ';' ? ',' : c == '\r' ? '\n' : c == '~' ? '?' : c;
}

/// Words, and not a row with typos: three different foreign letters, and more of them than signs.
inline bool is_title(piece line) noexcept {
  if (holds_only(line, "=") || is_one_of(line[0], "#`")) return true;
  if (piece rest = line; trimmed(take_field(rest, ",|\t")).size() <= 1) return false;  // a cell
  std::uint64_t kinds = 0;
  int lead = is_one_of(line[0], "xo.-_") && !holds_any(line, " ") ? -3 : 0;
  for (const char c : line) {
    const bool is_sign = is_one_of(c, "xob.");
    if (is_letter(c) && !is_sign) kinds |= bit(c - 'a');
    if (is_letter(c) || is_sign) lead += is_sign ? -1 : 1;
  }
  return count_bits(kinds) >= 3 && lead > 0;
}

inline bool is_blank(piece line) noexcept { return holds_only(line, " \t|,"); }
inline int ink(piece line) noexcept {
  return static_cast<int>(line.size()) - count_of(line, " \t");
}
inline bool is_drawn(piece line) noexcept {
  return holds_only(line, "-_=+:| \t") && holds_any(line, "-_=");
}

/// Whether a title has this many fields or signs, and all but the first are cells.
inline bool could_be_row(piece title, int cols) noexcept {
  const int fields = count_of(title, ",|\t") + 1;
  const int count = fields > 1 ? fields : title.starts_with('#') ? ink(title) : 0;
  const bool has_words = fields > 1 && ink(take_field(title, ",|\t")) > 1;
  return count == cols && holds_only(title, "#xo.-_b012~ ,|\t") && !(has_words && is_blank(title));
}

/// The words of a line, or its signs if it is one word. A long line is cut short.
inline pieces words_of(piece line) {
  constexpr piece gaps = " \t,|\"";
  const bool apart = holds_any(trimmed(line, gaps), gaps);
  pieces words;
  for (take_run(line, gaps); !line.empty() && words.size() <= max_side; take_run(line, gaps)) {
    words.push_back(apart ? take_field(line, gaps) : take_run(line, line.substr(0, 1), false, 1));
  }
  return words;
}

/// Whether the words are letters from a, or numbers from 0 or 1, rising or falling.
inline bool are_labels(const pieces& words) {
  const std::size_t count = words.size();
  const auto is_name = [](piece word, char lowest, std::size_t i) {
    return word ==
           (lowest == 'a' ? letters.substr(i % 26, 1) : std::to_string(to_size(lowest - '0') + i));
  };
  return count > 0 && any_of(piece("a01"), [&](char lowest) {
           const bool rise = words[0] == piece(&lowest, 1);
           std::size_t i = 0;
           while (i < count && is_name(words[rise ? i : count - 1 - i], lowest, i)) ++i;
           return i == count;
         });
}

/// Puts a list's long strings in brackets, as rows, and makes a dot of a quoted blank.
inline void unquote(std::string& signs, std::size_t open) {
  const bool is_flat = count_of(piece(signs).substr(open), "[") == 1;
  const char space = signs.find_first_of(".-_", open) == piece::npos ? '.' : ' ';
  while ((open = signs.find_first_of("'\"", open)) != piece::npos) {
    const std::size_t close = signs.find(signs[open], open + 1);
    if (close == piece::npos) return;
    const bool is_row = is_flat && close - open > 2;
    signs[open] = is_row ? '[' : signs.find_first_not_of(' ', open + 1) == close ? '.' : ' ';
    signs[close] = is_row ? ']' : ' ';
    for (; open < close; ++open) signs[open] = is_row && signs[open] == ' ' ? space : signs[open];
  }
}

/// Makes a line of each inner list, and drops the ".0" of a number. False if the list is cut off.
inline bool unwrap(std::string& signs, std::size_t start) {
  const bool has_marks = holds_any(piece(signs).substr(start), "xo");
  int depth = 0;
  char last = '\n';
  for (char* c = &signs[start]; c != signs.data() + signs.size(); ++c) {
    const char sign = *c;
    const bool opens = sign == '[' && c[1] != ']' && (depth == 1 || (depth == 0 && last == '\n'));
    const bool closes = sign == ']' && depth > 0;
    depth += static_cast<int>(opens) - static_cast<int>(closes);
    if (opens || closes) *c = '\n';
    if ((sign == ',' && last == ']') || (sign == '\n' && depth == 2)) *c = ' ';
    const bool is_point = sign == '.' && !has_marks && is_one_of(c[-1], "012~");
    if (is_point && c[1] == '0' && !is_digit(c[2])) c[1] = ' ';
    if (is_point && !is_digit(c[1])) *c = ' ';
    if (sign != ' ') last = sign;
  }
  return depth == 0;
}

struct board_text {
  fault failure;  ///< Of the reading in hand.
  scanner in;
  std::string signs;  ///< The whole text. The pieces refer to it.
  piece title;        ///< The last line above the board that is no code fence.
  piece body;
  pieces lines;
  piece separator = " ";  ///< A space if there is none.
  std::size_t longest = 0;

  /// It stores no more of a text once it meets over `most` cells in one word.
  board_text(const scanner& text, int most) : in(text.rest(), failure) {
    int run = 0;
    for (scanner ahead = text; !ahead.done() && ahead.ok(); signs += take_sign(ahead)) {
      run = is_one_of(ahead.peek(), ".xo") ? run + 1 : 0;
      if (run > most) ahead.fail("a row has more than ", most, " cells");
    }
    if (trimmed(signs, " \t\n").ends_with('`')) signs.resize(signs.rfind('`'));
    for (piece below = body = signs; !below.empty();) {
      const piece line = trimmed(take_field(below, "\n"));
      if (!is_title(line)) break;
      if (!line.empty()) body = below;
      if (!line.empty() && line[0] != '`') title = line;
    }
    if (trimmed(body, " \t\n").starts_with('[')) {
      body = body.substr(0, least(body.rfind("dtype"), body.rfind(')')));
      signs.resize(offset(body) + body.size());
      unquote(signs, offset(body));
      if (!unwrap(signs, offset(body))) text.fail("the list is cut off");
    }
    for (const piece each : {"\t", ",", "|"}) separator = holds(body, each) ? each : separator;
    piece rest = body;
    for (take_run(rest, "\n"); !rest.empty() && text.ok(); take_run(rest, "\n")) {
      lines.push_back(take_field(rest, "\n/"));
      longest = greatest(longest, lines.back().size());
      if (lines.size() > 16 * to_size(max_side))
        text.fail("there are more than ", max_side, " rows");
    }
  }

  /// A blank line is a row if it has separators, ends with a slash, or is a full row of spaces.
  [[nodiscard]] bool is_gap(piece line, bool spaces_are_cells) const noexcept {
    if (!holds_only(line, " \t") || signs[offset(line) + line.size()] == '/') return false;
    return separator == " " ? !spaces_are_cells || line.size() < longest : !holds(line, separator);
  }

  [[nodiscard]] std::size_t offset(piece part) const noexcept {
    return static_cast<std::size_t>(part.data() - signs.data());
  }
  /// Where a piece is in the text itself.
  [[nodiscard]] scanner at(piece part) const noexcept {
    scanner place = in;
    for (std::size_t i = 0; in.ok() && i < offset(part); ++i) take_sign(place);
    return place;
  }
  template <class... Parts>
  void fail(piece where, Parts... message) const {
    at(where).fail(message...);
  }
};

}  // namespace ttt::detail
