// The step that checks the cells. They make a rectangle by now, but it may not be the one that was
// meant. Each check here looks for one symptom of that, and refuses the reading if it finds it.
#pragma once

#include "cells.hpp"
#include "labels.hpp"

namespace ttt::detail::drawn {

/// How many different signs stand for an empty cell.
inline int kinds_of_empty(const reading& read) noexcept {
  int kinds = 0;
  for (const char sign : {'.', '-', '_', 'b', ' ', numbered}) {
    if (read.cells.find(sign) != std::string::npos) ++kinds;
  }
  return kinds;
}

/// Where to report what is wrong with the board as a whole.
inline piece top_of(const drawing& text) noexcept { return trimmed(text.body, "\n"); }

// What the signs mean

/// A zero is an O only if something else is an empty cell, and nothing else is an O.
inline std::optional<refusal> check_zeros(const drawing& /*text*/, const reading& read) {
  if (read.first_zero.empty()) return std::nullopt;
  if (kinds_of_empty(read) > 0 && !holds(read.cells, "o")) return std::nullopt;
  return refusal{read.first_zero, "a zero could be O or an empty cell; write O or ."};
}

/// In "1 2 ./. . ." the numbers are those of their cells, but are far likelier to be marks.
inline std::optional<refusal> check_numbers(const drawing& text, const reading& read) {
  const bool could_be_marks = read.last_number == "1" || read.last_number == "2";
  if (!could_be_marks || holds_any(read.cells, "xo")) return std::nullopt;
  return refusal{read.last_number,
                 text_of(quotation_of(text.signs, read.last_number),
                         " could be a mark or a free cell's own number", advice_on_signs(text))};
}

/// Beside another sign for an empty cell, a b is a black stone, or part of a title such as "Bob".
inline std::optional<refusal> check_letter_b(const drawing& text, const reading& read) {
  if (!holds(read.cells, "b") || !holds_any(read.cells, ".-_")) return std::nullopt;
  constexpr piece why = "'b' is not an empty cell beside . - or _; put # before a title";
  return refusal{read.rows[0], text_of(why, advice_on_signs(text))};
}

// Whether decoration was taken for cells

/// In "X,.,/.,O," the only blanks are a whole outer column, and other signs are empty cells.
inline std::optional<refusal> check_outer_blanks(const drawing& text, const reading& read) {
  const int columns = (read.left.has_blank_column ? 1 : 0) + (read.right.has_blank_column ? 1 : 0);
  if (text.has_rules() || columns == 0) return std::nullopt;
  if (count_of(read.cells, " ") != columns * read.row_count()) return std::nullopt;
  const bool zeros_may_be_empty = holds_only(read.cells, "0 ") && !read.first_zero.empty();
  if (kinds_of_empty(read) < 2 && !zeros_may_be_empty) return std::nullopt;
  return refusal{read.rows[0],
                 text_of("an outer separator could be a blank cell or a stray", way_out(text))};
}

/// The text of the last row whose cells are all this sign. It is empty if there is none. The "||"
/// of a box, which can only be a blank cell, has no text, and so counts as none.
inline piece row_filled_with(const reading& read, char sign) {
  for (int row = read.row_count() - 1; row >= 0; --row) {
    if (holds_only(read.cells_of_row(row), {&sign, 1})) return read.rows[to_size(row)];
  }
  return {};
}

inline bool shares_a_row(const reading& read, char sign) {
  for (int row = 0; row < read.row_count(); ++row) {
    const int count = count_of(read.cells_of_row(row), {&sign, 1});
    if (count > 0 && count < read.cols) return true;
  }
  return false;
}

/// Signs for an empty cell may be mixed. But then a row of numbers may be labels, and a row of
/// blanks or strokes may be a gap or a ruled line, unless that sign is a cell elsewhere. Given
/// rules settle the second doubt by the size, and so do tabs, between which nobody draws.
inline std::optional<refusal> check_filled_rows(const drawing& text, const reading& read) {
  if (kinds_of_empty(read) < 2) return std::nullopt;
  piece doubtful = row_filled_with(read, numbered);
  if (!text.has_rules() && read.separator != "\t") {
    for (const char sign : {' ', '-', '_'}) {
      if (doubtful.empty() && !shares_a_row(read, sign)) doubtful = row_filled_with(read, sign);
    }
  }
  if (doubtful.empty()) return std::nullopt;
  return refusal{doubtful, text_of("this line could be cells or decoration", way_out(text))};
}

// Whether cells were missed

/// Whether spaces that were skipped look like cells: nothing else is an empty cell, and there is a
/// full line of them, or the marks do not line up.
inline bool may_have_skipped_cells(const drawing& text, const reading& read) {
  const bool skipped_spaces = read.separator == no_separator || read.cols == 1;
  if (!skipped_spaces || read.spaces_are_cells) return false;
  if (read.is_matrix || !holds_only(read.cells, "xo0 ")) return false;
  if (read.skipped_full_line) return true;

  const pieces rows = without(read.rows, is_blank);
  if (!all_agree(rows, [](piece row) { return trimmed(row).size(); })) return true;
  const bool indents_show = !holds(text.body, "/");
  return indents_show && !all_agree(rows, [](piece row) { return row.find_first_not_of(spaces); });
}

/// The size is in doubt if spaces that were skipped may have been cells. A square is still
/// believed, unless its lines are all of one length, as they would then be.
inline bool is_size_in_doubt(const drawing& text, const reading& read) {
  const bool is_square = read.row_count() == read.cols;
  if (!is_square) return read.needs_square || may_have_skipped_cells(text, read);
  return may_have_skipped_cells(text, read) &&
         all_agree(without(read.rows, is_blank), [](piece row) { return row.size(); });
}

inline std::optional<refusal> check_shape(const drawing& text, const reading& read) {
  if (text.has_rules() || !is_size_in_doubt(text, read)) return std::nullopt;
  return refusal{top_of(text), text_of("the size of the board is unclear", way_out(text))};
}

inline std::optional<refusal> check_label_count(const drawing& text, const reading& read) {
  const std::size_t labels = read.column_labels.size();
  if (labels == 0 || labels == to_size(read.cols)) return std::nullopt;
  return refusal{top_of(text),
                 text_of("there are ", labels, " labels for ", read.cols, " columns")};
}

inline std::optional<refusal> check_title(const drawing& text, const reading& read) {
  if (could_be_row(text.title, read.cols)) {
    return refusal{text.title, "this could be a title or a row; correct it, or take it out"};
  }
  // One word for each column, and always the same, is a row such as "empty,empty,empty".
  const pieces words = words_of(text.title);
  const piece sign = foreign_sign_in_title(text.title);
  if (sign.empty() || read.cols == 1 || words.size() != to_size(read.cols)) return std::nullopt;
  if (!all_agree(words, [](piece word) { return word; })) return std::nullopt;
  return refuse_foreign_sign(text, sign);
}

// Whether it suits the rules

inline std::optional<refusal> check_size(const drawing& text, const reading& read) {
  const rules& given = text.given;
  if (!text.has_rules()) return std::nullopt;
  if (read.row_count() == given.rows && read.cols == given.cols) return std::nullopt;
  if (read.row_count() == 1 && read.cols == cell_count(given)) return std::nullopt;
  return refusal{top_of(text), text_of("the board is ", read.row_count(), "x", read.cols,
                                       ", but the rules say ", size_of(given))};
}

/// Cells with no row breaks are taken row by row from the top, but many programs list a board with
/// gravity in another order. A mark above an empty cell gives that away.
inline std::optional<refusal> check_order(const drawing& text, const reading& read) {
  if (!text.given.gravity || read.row_count() > 1) return std::nullopt;
  const int cols = text.given.cols;
  for (int index = 0; index + cols < read.cols; ++index) {
    const char above = read.cells[to_size(index)];
    const char below = read.cells[to_size(index + cols)];
    if (!is_mark(above) || is_mark(below)) continue;
    return refusal{top_of(text),
                   text_of("the mark at ", name_of(text.given.cell_at(index)),
                           " would float; with no row breaks, cells go row by row from the top")};
  }
  return std::nullopt;
}

/// The first check that fails gives the message. `check_order` counts on `check_size`.
inline sequels check_cells(const drawing& text, reading read) {
  for (const auto check :
       {check_zeros, check_numbers, check_letter_b, check_outer_blanks, check_filled_rows,
        check_shape, check_label_count, check_size, check_title, check_order}) {
    if (std::optional<refusal> refused = check(text, read)) {
      return refusal{refused->where, std::move(refused->why), read.reach};
    }
  }
  return read;
}

}  // namespace ttt::detail::drawn
