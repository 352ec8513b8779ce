// The steps that take off *borders*. A separator at one end of every row may be a border, or it may
// have a column of blank cells outside it. These have the same rows:
//
//        | X |            | X |
//        +---+         ---+---+---
//        | O |            | O |
//
//     one column       three columns
//
// A border needs a reason: labels beside it, or a bar at the other end to make a box.
#pragma once

#include "reading.hpp"

namespace ttt::detail::drawn {

/// How many spaces lie outside the separator at one end of the rows.
struct margin {
  int narrowest = max_side;
  int widest = 0;
};

/// None unless every row has a separator at that end.
inline std::optional<margin> margin_of(const reading& read, row_end end) noexcept {
  margin found;
  for (piece row : read.rows) {
    const piece outside = take_run_at(end, row, read.separator == "\t" ? " " : spaces);
    if (take_run_at(end, row, read.separator).empty()) return std::nullopt;
    found.narrowest = least(found.narrowest, static_cast<int>(outside.size()));
    found.widest = greatest(found.widest, static_cast<int>(outside.size()));
  }
  return found;
}

/// Whether so many spaces are more than a bar's padding and the space beside a label.
inline bool has_room_for_cell(const reading& read, const edge& side, int width) noexcept {
  // In "| |" the space is a cell, so the bars have no padding.
  const bool is_padded = holds(read.rows[0], " | ") && !holds(read.rows[0], "| |");
  return width > (is_padded ? 1 : 0) + (side.has_labels ? 1 : 0);
}

inline int bars_in_row(const reading& read) noexcept { return count_of(read.rows[0], "|"); }

/// Whether the outer bars are a box, if the ruled lines have a joint for each bar. A box's lines
/// start with a joint, whatever has become of their indent.
inline std::optional<bool> is_box_by_joints(const reading& read) {
  constexpr piece joints = "+|";
  const int bars = bars_in_row(read);
  const auto lacks_joints = [&](piece line) { return count_of(line, joints) != bars; };
  const auto starts_with_joint = [&](piece line) { return is_one_of(trimmed(line)[0], joints); };
  if (any_of(read.ruled_lines, lacks_joints)) return std::nullopt;
  if (!all_agree(read.ruled_lines, starts_with_joint)) return std::nullopt;
  return starts_with_joint(read.ruled_lines[0]);
}

/// Whether the outer bars are a box, whose ruled lines do not stick out to the left of it. If only
/// some do, an indent has slipped, and so their length must tell.
inline bool is_box_by_extent(const reading& read, int indent) {
  const auto sticks_out = [&](piece line) {
    return line.find_first_not_of(spaces) < to_size(indent);
  };
  if (all_agree(read.ruled_lines, sticks_out)) return !sticks_out(read.ruled_lines[0]);
  const std::size_t box_width = trimmed(read.rows[0]).size();
  return any_of(read.ruled_lines, [&](piece line) { return trimmed(line).size() <= box_width; });
}

/// Whether the ruled lines, of which there are some, show the outer bars to be a box.
inline bool is_ruled_as_box(const reading& read, margin indent) {
  if (!has_room_for_cell(read, read.left, indent.widest)) return true;
  if (const std::optional<bool> by_joints = is_box_by_joints(read)) return *by_joints;
  if (!has_room_for_cell(read, read.left, indent.narrowest)) return true;
  return is_box_by_extent(read, indent.narrowest);
}

/// The reading `open` has blank cells outside the first separator, and `bordered` has none.
inline sequels find_left_border(const drawing& /*text*/, reading open) {
  const std::optional<margin> indent = margin_of(open, row_end::left);
  if (!indent) return open;
  open.left.has_blank_column = true;
  const bool may_be_box = bars_in_row(open) > 1 && margin_of(open, row_end::right);
  if (!open.left.has_labels && !may_be_box) return open;

  reading bordered = open;
  bordered.left.has_blank_column = false;
  bordered.left.has_border = true;
  if (!open.has_row_labels() && !open.ruled_lines.empty()) {
    if (is_ruled_as_box(open, *indent)) return bordered;
    return open;
  }
  if (!has_room_for_cell(open, open.left, indent->narrowest)) {
    // A blank cell can have no width only if the rows have no spaces or labels, as in "|X|/||/|O|".
    if (open.has_row_labels() || open.rows_hold_any(" ")) return bordered;
    open.needs_square = true;
  }
  return either(std::move(bordered), std::move(open));
}

/// Without labels, the left border has settled this. Spaces at the end of a line show nothing,
/// unless the rows have labels.
inline sequels find_right_border(const drawing& /*text*/, reading open) {
  const std::optional<margin> tail = margin_of(open, row_end::right);
  if (!tail) return open;
  open.right.has_blank_column = true;
  const bool may_be_box = bars_in_row(open) > 1 && open.left.has_border;
  if (!open.right.has_labels && !may_be_box) return open;

  reading bordered = open;
  bordered.right.has_blank_column = false;
  bordered.right.has_border = true;
  if (!open.has_row_labels() || !has_room_for_cell(open, open.right, tail->narrowest)) {
    return bordered;
  }
  return either(std::move(bordered), std::move(open));
}

/// If the borders were the only separators, they held one cell or a whole row: "| X |", "|X.O|".
inline sequels drop_borders(const drawing& /*text*/, reading read) {
  for (piece& row : read.rows) {
    if (read.left.has_border) take_field(row, read.separator);
    if (read.right.has_border) row = row.substr(0, row.rfind(read.separator));
  }
  if (read.separator == no_separator || read.rows_hold_any(read.separator)) return read;
  reading unseparated = read;
  unseparated.separator = no_separator;
  if (!read.left.has_border && !read.right.has_border) return unseparated;
  return either(std::move(read), std::move(unseparated));
}

}  // namespace ttt::detail::drawn
