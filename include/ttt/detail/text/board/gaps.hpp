// The steps that take off blank lines. A *gap* is a blank line that is no row.
#pragma once

#include "foreign_signs.hpp"
#include "reading.hpp"

namespace ttt::detail::drawn {

inline std::size_t longest_of(const pieces& lines) noexcept {
  std::size_t longest = 0;
  for (const piece line : lines) longest = greatest(longest, line.size());
  return longest;
}

/// Where no dot shows an empty cell, a space may be one. It can stand in a box, but not between
/// separators, where a blank field is a cell in any case.
///
///     XO          | X O   |      The first row on the left ends in a space.
///      XO         |   X O |
///       X         |     X |
inline sequels decide_on_spaces(const drawing& text, reading plain) {
  const bool may_be_cells = holds(text.body, " ") && !holds(text.signs.as_written(text.body), ".");
  const bool may_be_boxed = plain.separator == "|";
  if (!may_be_cells || (plain.separator != no_separator && !may_be_boxed)) return plain;
  reading spaced = plain;
  spaced.spaces_are_cells = true;
  return either(std::move(plain), std::move(spaced));
}

/// A line of spaces is a row if a slash ends it, if tabs part it into fields, or if spaces are
/// cells and it has the full length.
inline sequels drop_gaps(const drawing& text, reading read) {
  const std::size_t full_length = longest_of(read.rows);
  const auto is_gap = [&](piece line) {
    if (!holds_only(line, spaces)) return false;
    const piece after = text.signs.all().substr(text.signs.offset_of(line) + line.size());
    if (after.starts_with('/')) return false;
    if (read.separator != no_separator) return !holds(line, read.separator);
    return !read.spaces_are_cells || line.size() < full_length;
  };
  read.skipped_full_line =
      any_of(read.rows, [&](piece line) { return line.size() == full_length && is_gap(line); });
  read.rows = without(read.rows, is_gap);
  return read;
}

/// A blank first row may be only a spacer, below a spreadsheet's title or as the header that
/// Markdown demands.
///
///     Export,,        |   |   |
///     ,,              |---|---|
///     X,,O            | X | O |
inline sequels drop_spacer(const drawing& text, reading kept) {
  const bool may_have_spacer = kept.separator == "," ? !text.title.empty() : kept.is_markdown;
  if (!may_have_spacer || kept.rows.empty() || !is_blank(kept.rows[0])) return kept;
  reading dropped = kept;
  dropped.drop_row(0);
  return either(std::move(kept), std::move(dropped));
}

/// The steps after this one count on a row.
inline sequels require_a_row(const drawing& text, reading read) {
  if (read.rows.empty()) return refuse_for_no_cells(text);
  return read;
}

}  // namespace ttt::detail::drawn
