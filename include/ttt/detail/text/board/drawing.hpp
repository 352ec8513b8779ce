// A *drawing* is what every reading of a board starts from: the lines of its text, as signs, with
// the titles and a list's brackets taken off. Nothing up to here can go two ways.
#pragma once

#include "../../base/shape.hpp"
#include "lists.hpp"
#include "titles.hpp"

namespace ttt::detail::drawn {

struct drawing {
  const sign_text& signs;  ///< Every piece, here and in a reading, is a part of these.
  rules given;             ///< `dynamic` if the text is to give the size.
  bool may_pass_signs;     ///< Whether the caller could have passed `board_signs`, and did not.
  piece title;             ///< The last one above the board, if there is any.
  piece body;              ///< All below the titles.
  pieces lines{};          ///< The body, split at line breaks and slashes.

  [[nodiscard]] bool has_rules() const noexcept { return given != dynamic; }
};

/// A bound on the cells in one line, which may be a row or, with rules, the whole board.
constexpr int most_cells_in_line(const rules& given) noexcept {
  return max_side + cell_count(given);
}

/// Whether a line has nothing but the strokes and joints of a grid, with at least one stroke. It
/// may still be a row, as "- | - | -" is.
inline bool is_strokes(piece line) noexcept {
  return holds_only(line, "-_=+:| \t") && holds_any(line, "-_=");
}

/// If the caller's sign for a cell is +, the + of "---+---" is still a joint.
inline void restore_joints(sign_text& signs, piece line) {
  const piece written = signs.as_written(line);
  if (!is_strokes(written) || !holds_any(line, "-_=")) return;
  for (std::size_t i = 0; i < line.size(); ++i) {
    if (is_one_of(written[i], "+:")) signs.replace(signs.offset_of(line) + i, written[i]);
  }
}

/// Any fault is recorded at `in`, which is where the signs came from.
inline drawing drawing_of(sign_text& signs, const scanner& in, const rules& given,
                          bool may_pass_signs) {
  // No grid takes this many lines for a row, so a longer text is refused before it is stored.
  constexpr std::size_t most_lines_a_row = 16;

  const auto [title, body] = split_off_titles(signs.all());
  drawing text{signs, given, may_pass_signs, title, body};
  if (is_list(body)) {
    text.body = without_numpy_ending(body);
    if (!rewrite_as_lines(signs, text.body)) in.fail("the list is cut off");
  }
  piece rest = text.body;
  for (take_run(rest, "\n"); !rest.empty() && in.ok(); take_run(rest, "\n")) {
    text.lines.push_back(take_field(rest, "\n/"));
    if (signs.has_custom_signs()) restore_joints(signs, text.lines.back());
    if (text.lines.size() > most_lines_a_row * to_size(max_side)) {
      in.fail("there are more than ", max_side, " rows");
    }
  }
  return text;
}

}  // namespace ttt::detail::drawn
