// The step that finds the cells where a space may be one. Only their places can tell them from
// padding, so the rows must be of one length, and every mark must lie on an even *spacing*.
//
//     | X O   |       an indent of 1, a pitch of 2 and a tail of 1
//     |   X O |
//     |     X |
//       ^ ^ ^
#pragma once

#include "reading.hpp"

namespace ttt::detail::drawn {

/// As in "X   O", which is " X | O " without its bar.
inline constexpr int widest_pitch = 4;

struct spacing {
  int cols;
  int indent;  ///< Before the first cell.
  int pitch;   ///< From one cell to the next.
  int tail;    ///< After the last cell.
};

/// Spaces could make a row of any length, so the board must be square, or of the given size.
inline int cols_wanted(const drawing& text, const reading& read) noexcept {
  if (!text.has_rules()) return read.row_count();
  return read.row_count() == 1 ? cell_count(text.given) : text.given.cols;
}

/// Whether all that a row shows is marks, each in the place of a cell.
inline bool lies_on(const spacing& places, piece row) noexcept {
  int marks = 0;
  for (int col = 0; col < places.cols; ++col) {
    if (is_one_of(row[to_size(places.indent + col * places.pitch)], "xo0")) ++marks;
  }
  return marks == ink_of(row);
}

inline bool fits(const spacing& places, const reading& read) noexcept {
  if (places.indent < 0) return false;
  if (read.is_boxed() && places.indent != places.tail) return false;
  return all_of(read.rows, [&](piece row) { return lies_on(places, row); });
}

/// Whether a spacing is usual enough to be believed with no rules to confirm it.
inline bool is_convincing(const spacing& places, const reading& read) noexcept {
  if (places.pitch > 2 || places.indent > 1) return false;
  if (read.is_boxed() || read.left.has_labels) return true;  // These show where the rows start.
  if (places.pitch == 1) return places.indent + places.tail == 0;
  return places.cols > 2;  // Two cells with a space between them could be three.
}

inline reading spaced_by(const spacing& places, const drawing& text, reading read) {
  for (piece& row : read.rows) {
    row.remove_prefix(to_size(places.indent));
    row.remove_suffix(to_size(places.tail));
  }
  read.pitch = places.pitch;
  if (!text.has_rules() && !is_convincing(places, read)) {
    read.doubt = "spaces could be cells or padding";
  }
  return read;
}

/// Gives a reading for each spacing that fits. If none does, the reading in which spaces are no
/// cells has more to say about why.
inline sequels find_spacing(const drawing& text, reading read) {
  if (!read.spaces_are_cells) return read;
  if (read.separator != no_separator || !holds_only(read.rows[0], "xo0 ")) return {};
  if (!all_agree(read.rows, [](piece row) { return row.size(); })) return {};
  const int cols = cols_wanted(text, read);
  if (cols == 1 && !text.has_rules()) return {};

  const int width = static_cast<int>(read.rows[0].size());
  const int longest_tail = read.right.has_labels ? 2 : 1;  // Padding, and a space before a label.
  sequels ways;
  for (int pitch = 1; pitch <= widest_pitch; ++pitch) {
    const int span = pitch * (cols - 1) + 1;
    for (int tail = 0; tail <= longest_tail; ++tail) {
      const spacing places{cols, width - span - tail, pitch, tail};
      if (fits(places, read)) ways.add(spaced_by(places, text, read));
    }
  }
  return ways;
}

}  // namespace ttt::detail::drawn
