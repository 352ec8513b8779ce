// What may stand above and below a board: titles, comments and a code fence.
//
//     Game 12          a title
//     ======
//     # x to move      a comment, which counts as a title
//     ```text
//     X.O              the body
//     .X.
//     ```
#pragma once

#include "../../base/bits.hpp"
#include "signs.hpp"

namespace ttt::detail::drawn {

/// A letter that stands for no cell.
constexpr bool is_foreign_letter(char c) noexcept { return is_letter(c) && !is_one_of(c, "xob"); }

/// Whether a line is words, and not a row with typos.
inline bool is_wordy(piece line) noexcept {
  constexpr int fewest_different_letters = 3;  // Two could be another program's marks.
  // A line that starts like a row is a title only if its foreign letters outnumber its signs for
  // cells by more than this. So "xqwe" is a row, and "opening" a title.
  constexpr int lead_over_a_row = 3;

  std::uint64_t different_letters = 0;
  int lead = 0;  // Of foreign letters over signs for cells.
  for (const char c : line) {
    if (is_foreign_letter(c)) {
      different_letters |= bit(c - 'a');
      ++lead;
    } else if (is_one_of(c, "xob.")) {
      --lead;
    }
  }
  const bool starts_as_a_row = is_one_of(line[0], "xo.-_") && !holds(line, " ");
  return count_bits(different_letters) >= fewest_different_letters &&
         lead > (starts_as_a_row ? lead_over_a_row : 0);
}

/// The line is trimmed, and not empty.
inline bool is_title(piece line) noexcept {
  const bool is_underline = holds_only(line, "=");
  if (is_underline || line[0] == '#') return true;
  piece rest = line;
  const bool starts_with_a_cell = trimmed(take_field(rest, separators)).size() <= 1;
  return !starts_with_a_cell && is_wordy(line);
}

struct titled_body {
  piece title;  ///< The last one, if there are any.
  piece body;
};

inline titled_body split_off_titles(piece text) {
  const bool is_fenced = trimmed(text, " \t\n").ends_with(fence);
  if (is_fenced) text = text.substr(0, text.rfind(fence));

  titled_body parts{.title = {}, .body = text};
  while (!text.empty()) {
    const piece line = trimmed(take_field(text, "\n"));
    if (line.empty()) continue;  // Below the last title, it may be a row of spaces.
    if (line[0] != fence) {
      if (!is_title(line)) break;
      parts.title = line;
    }
    parts.body = text;
  }
  return parts;
}

/// Whether a title would be a row of this many cells but for its start, as "#.." and "#N/A,2,0"
/// would be. A spreadsheet's title, such as "Saved board,,", has only blanks after it.
inline bool could_be_row(piece title, int cols) noexcept {
  constexpr piece row_signs = "#xo.-_b012~ ,|\t";
  const int fields = count_of(title, separators) + 1;
  if (fields == 1) {
    return title.starts_with('#') && ink_of(title) == cols && holds_only(title, row_signs);
  }
  piece rest = title;
  const bool starts_with_words = ink_of(take_field(rest, separators)) > 1;
  if (starts_with_words && is_blank(rest)) return false;
  return fields == cols && holds_only(rest, row_signs);
}

}  // namespace ttt::detail::drawn
