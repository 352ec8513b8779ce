// The step that decides how far to trust zeros that were read as Os. An X bears them out, and so
// does a sign such as a dot, if no cell is a number. Otherwise a zero may also be an empty cell of
// a matrix, or the label of a board's only row or column:
//
//     0,0,          0,0,0          0 |   |   |
//     ,0,           0,0,0
//     ,,0           0,0,
//
//     four Os       cut short      a row and its label
#pragma once

#include "cells.hpp"

namespace ttt::detail::drawn {

/// Whether zeros were read as Os, with nothing to bear that out.
inline bool has_unconfirmed_zeros(const reading& read) noexcept {
  if (read.first_zero.empty() || holds(read.cells, "x")) return false;
  return !read.last_number.empty() || holds_only(read.cells, "0 ");
}

/// Whether their places show the zeros to be Os: on a square, or where no label could stand, which
/// is below the top row and after an empty cell.
inline bool are_placed_as_marks(const reading& read) {
  if (read.cols <= 2) return false;  // One of two columns could be all labels.
  if (read.row_count() == read.cols) return true;
  for (int row = 1; row < read.row_count(); ++row) {
    piece rest = read.cells_of_row(row);
    take_run(rest, "0");  // Up to the first empty cell.
    if (holds(rest, "0")) return true;
  }
  return false;
}

/// Unconfirmed zeros make a reading a last resort. If they could be something else, it is also in
/// doubt, and so cannot be the answer by itself.
inline sequels weigh_zeros(const drawing& text, reading read) {
  if (!has_unconfirmed_zeros(read)) return read;
  const bool lacks_one_number = holds_only(read.cells, "0 ") && count_of(read.cells, " ") == 1;
  if (lacks_one_number) return {};  // The reading as a matrix says which number it lacks.

  read.is_last_resort = true;
  const bool may_be_labels = !text.has_rules() && !are_placed_as_marks(read);
  // "0 0" is likelier to be two empty cells than two Os with a space between them.
  const bool may_be_matrix = read.spaces_are_cells;
  if (may_be_labels || may_be_matrix) read.doubt = "a zero could be O, a label or an empty cell";
  return read;
}

}  // namespace ttt::detail::drawn
