// The lines of a board's text without its titles, fences and brackets, and what a line can be.
#pragma once

#include "../base/bits.hpp"
#include "scanner.hpp"

namespace ttt::detail {

/// The next sign, in lower case, and with one byte for each meaning. A ~ stands for -1.
inline char take_sign(scanner& in) noexcept {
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
    if (is_letter(c) && !is_one_of(c, "xob")) kinds |= bit(c - 'a'), ++lead;
    if (is_one_of(c, "xob.")) --lead;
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

/// Whether the lines, but for ruled ones, are a rectangle of 0, 1, 2 and -1.
inline bool is_matrix(pieces lines) {
  std::erase_if(lines, [](piece line) { return is_drawn(line) || is_blank(line); });
  return !any_of(lines, [](piece line) { return !holds_only(line, "012~ \t,|\""); }) &&
         !lines.empty() && all_agree(lines, [](piece line) { return count_of(line, "012~"); });
}

/// The words of a line, or its signs if it is one word. A long line is cut short.
inline pieces words_of(piece line) {
  constexpr piece gaps = " \t,|\"";
  const bool apart = holds_any(trimmed(line, gaps), gaps);
  pieces words;
  while (take_run(line, gaps), !line.empty() && words.size() <= max_side) {
    words.push_back(apart ? take_field(line, gaps) : take_run(line, line.substr(0, 1), false, 1));
  }
  return words;
}

/// Whether the words are letters from a, or numbers from 0 or 1, rising or falling.
inline bool are_labels(const pieces& words, bool even_one) {
  const auto count_from = [&](auto word, char lowest) {
    for (int i = 0; to_size(i) < words.size(); ++i, ++word) {
      const std::string number = std::to_string(lowest - '0' + i);
      if (*word != (lowest == 'a' ? letters.substr(to_size(i % 26), 1) : number)) return false;
    }
    return true;
  };
  if (words.empty() || (words.size() == 1 && words[0] != "a" && !even_one)) return false;
  return any_of(piece("a01"), [&](char low) {
    return count_from(words.begin(), low) || count_from(words.rbegin(), low);
  });
}

constexpr const char* way_out(const rules& given) noexcept {
  return given == dynamic ? "pass the rules, or write . for each empty cell"
                          : "write . for each empty cell";
}

/// Rewrites a list, which starts at `c`, so that each inner list or long string is a line and a
/// quoted blank is a dot. What has no place in a list stays, to be refused. False if it is cut off.
inline bool unwrap_list(piece list, char* c) noexcept {
  const bool is_flat = count_of(list, "[") == 1;
  const char space = holds_any(list, ".-_") ? ' ' : '.';
  int depth = 0;
  bool in_row = false;
  char* quote = nullptr;
  for (char last = '\n'; c != list.data() + list.size(); ++c) {
    const char sign = *c;
    if (is_one_of(sign, "'\"") && (quote == nullptr || *quote == sign)) {
      char* const open = std::exchange(quote, quote == nullptr ? c : nullptr);
      if (open == nullptr) continue;
      in_row = !is_flat || c - open <= 2;
      for (char* each = open; !in_row && each != c; ++each) *each = *each == ' ' ? space : *each;
      *open = in_row ? ' ' : '\n';
      *c = holds_only({open, c}, " ") ? '.' : *open;
    } else if (quote != nullptr) {
      continue;
    } else if (sign == '[' ? depth == 1 || (depth == 0 && last == '\n')
                           : sign == ']' && depth > 0) {
      in_row = sign == '[';
      depth += in_row ? 1 : -1;
      *c = '\n';
    } else if (sign == '.' && is_one_of(last, "012~")) {  // as in 1. or 1.0
      *c = ' ', c[1] = c[1] == '0' ? ' ' : c[1];
    } else if ((sign == ',' && !in_row) || (sign == '\n' && depth == 2)) {
      *c = ' ';
    }
    last = sign == ' ' ? last : sign;
  }
  return depth == 0;
}

struct board_text {
  fault failure;  ///< Of the reading in hand.
  scanner in;
  std::string signs;  ///< The whole text. The pieces refer to it.
  piece body;
  pieces comments;
  pieces lines;
  piece separator = " ";  ///< A space if there is none.
  std::size_t longest = 0;
  bool has_title = false;

  explicit board_text(const scanner& text) : in(text.rest(), failure) {
    for (scanner ahead = in; !ahead.done();) signs += take_sign(ahead);
    for (piece rest = body = signs; !rest.empty();) {
      const piece line = trimmed(take_field(rest, "\n"));
      if (!is_title(line)) break;
      if (line.starts_with('#') && holds_only(line, "#xo0.-_b ,|\t")) comments.push_back(line);
      if (!line.empty()) body = rest, has_title = line[0] != '`';
    }
    if (trimmed(body, " \t\n").ends_with('`')) body = body.substr(0, body.rfind('`'));
    if (trimmed(body, " \t\n").starts_with('[')) {
      body = body.substr(0, least(body.rfind("dtype"), body.rfind(')')));
      if (!unwrap_list(body, &signs[offset(body)])) text.fail("the list is cut off");
    }
    for (const piece each : {"\t", ",", "|"}) separator = holds(body, each) ? each : separator;
    for (piece rest = body; !rest.empty(); longest = greatest(longest, lines.back().size())) {
      lines.push_back(take_field(rest, "\n/"));
    }
  }

  /// A blank line is a row if it has separators, ends with a slash, or is a full row of spaces.
  [[nodiscard]] bool is_gap(piece line, bool spaces_are_cells) const noexcept {
    return holds_only(line, " \t") && signs[offset(line) + line.size()] != '/' &&
           !(separator == " " ? spaces_are_cells && line.size() == longest
                              : holds(line, separator));
  }

  void check_comments(int cols) const {
    for (const piece line : comments) {
      if (cols != (holds_any(line, ",|\t") ? count_of(line, ",|\t") + 1 : ink(line))) continue;
      fail(line, "this could be a comment or a row; put words after the #");
    }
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
  template <class... Args>
  void fail(piece part, const char* pattern, Args... args) const {
    at(part).fail(pattern, args...);
  }
};

}  // namespace ttt::detail
