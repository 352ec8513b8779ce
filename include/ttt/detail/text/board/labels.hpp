// The steps that take off labels: letters from a, or numbers from 0 or 1, rising or falling.
//
//       a b c
//     3 X O . 3
//     2 . X O 2
//     1 . . X 1
//       a b c
//
// Whatever looks like labels may also be cells, since b is an empty cell and a free cell may show
// its number. So each step gives one reading with them and one without.
#pragma once

#include "reading.hpp"

namespace ttt::detail::drawn {

/// The label at an index of the series that starts with `first`: 'a', '0' or '1'.
inline std::string label_at(char first, std::size_t index) {
  if (first == 'a') return {letters[index % letters.size()]};
  return std::to_string(to_size(first - '0') + index);
}

inline bool is_series(const pieces& words, char first) {
  const bool rises = words[0] == label_at(first, 0);
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (words[rises ? i : words.size() - 1 - i] != label_at(first, i)) return false;
  }
  return true;
}

inline bool are_labels(const pieces& words) {
  return !words.empty() &&
         any_of(piece("a01"), [&](char first) { return is_series(words, first); });
}

/// The words of a line, or its signs if it is one word. It stops at more than a board can have.
inline pieces words_of(piece line) {
  constexpr piece between_words = " \t,|\"";
  line = trimmed(line, between_words);
  const bool is_one_word = !holds_any(line, between_words);
  pieces words;
  while (!line.empty() && words.size() <= max_side) {
    if (is_one_word) {
      words.push_back(line.substr(0, 1));
      line.remove_prefix(1);
    } else {
      words.push_back(take_field(line, between_words));
      take_run(line, between_words);
    }
  }
  return words;
}

/// Whether the rows are a rectangle of 0, 1, 2 and -1, perhaps with ruled lines. Its edges often
/// look like labels by chance, so it is taken to have none.
inline bool is_bare_matrix(const drawing& text, const reading& read) {
  // Letters beyond c are not listed, as a series of labels starts at a.
  constexpr piece other_cells_and_labels = "xob.ac3456789";
  if (text.signs.has_custom_signs() || read.rows_hold_any(other_cells_and_labels)) return false;
  const pieces rows = without(read.rows, [](piece row) { return !holds_any(row, matrix_signs); });
  return rows.size() > 1 && all_agree(rows, [](piece row) { return count_of(row, matrix_signs); });
}

inline sequels decide_on_labels(const drawing& text, reading read) {
  read.may_have_labels = !is_bare_matrix(text, read);
  return read;
}

// Labels of columns

/// Labels below the board must repeat any above it.
inline sequels drop_column_labels(const drawing& text, reading kept, std::size_t index) {
  pieces words = words_of(text.signs.as_written(kept.rows[index]));
  const bool is_lone_number = words.size() == 1 && words[0] != "a";
  if (!are_labels(words) || is_lone_number) return kept;
  if (!kept.column_labels.empty() && kept.column_labels != words) return kept;
  reading dropped = kept;
  dropped.column_labels = std::move(words);
  dropped.drop_row(index);
  return either(std::move(kept), std::move(dropped));
}

/// They are on the top line, or else just inside a frame.
inline sequels drop_labels_above(const drawing& text, reading read) {
  if (!read.may_have_labels || read.rows.size() < 2) return read;
  const std::size_t index = is_strokes(read.rows.front()) ? 1 : 0;
  return drop_column_labels(text, std::move(read), index);
}

inline sequels drop_labels_below(const drawing& text, reading read) {
  if (!read.may_have_labels || read.rows.size() < 2) return read;
  const std::size_t last = read.rows.size() - 1;
  const std::size_t index = is_strokes(read.rows.back()) ? last - 1 : last;
  return drop_column_labels(text, std::move(read), index);
}

// Labels of rows

/// Splits a number or a letter off one end of a row, with any bar or quote outside it and its
/// punctuation: `3`, `| 3`, `"3"`, `3:`, `3)` or `3. `.
inline piece take_row_label(piece& row, row_end end) noexcept {
  take_run_at(end, row, " \t|\"");
  piece label = take_run_at(end, row, digits);
  if (label.empty()) label = take_run_at(end, row, letters, 1);
  const bool has_full_stop = end == row_end::left && row.starts_with(". ");
  take_run_at(end, row, has_full_stop ? "." : "\":)", 1);
  return label;
}

/// One row alone has a label only if the columns have some too.
inline sequels drop_row_labels(const drawing& text, reading kept, row_end end) {
  if (kept.rows.size() == 1 && kept.column_labels.empty()) return kept;
  const bool is_left = end == row_end::left;
  pieces labels;
  pieces rows;
  for (const piece row : kept.rows) {
    piece rest = text.signs.as_written(row);
    labels.push_back(take_row_label(rest, end));
    if (labels.back().empty()) return kept;
    rows.push_back(is_left ? row.substr(row.size() - rest.size()) : row.substr(0, rest.size()));
  }
  if (!are_labels(labels)) return kept;
  reading dropped = kept;
  dropped.rows = std::move(rows);
  (is_left ? dropped.left : dropped.right).has_labels = true;
  // If the caller's signs are 0, 1 and 2, a column of them is a series only by chance. But
  // before a bar, a label and a blank cell look like one cell, so there neither way is preferred.
  const auto is_custom_sign = [&](piece label) { return text.signs.is_custom_sign(label); };
  if (kept.separator != "|" && all_of(labels, is_custom_sign)) dropped.is_last_resort = true;
  return either(std::move(kept), std::move(dropped));
}

inline sequels drop_labels_left(const drawing& text, reading read) {
  if (!read.may_have_labels) return read;
  return drop_row_labels(text, std::move(read), row_end::left);
}

/// Taking the labels off the left may have left a bare matrix, whose last column is cells.
inline sequels drop_labels_right(const drawing& text, reading read) {
  if (!read.may_have_labels) return read;
  if (read.column_labels.empty() && is_bare_matrix(text, read)) return read;
  return drop_row_labels(text, std::move(read), row_end::right);
}

}  // namespace ttt::detail::drawn
