// A list, as JSON, Python or numpy prints one, is rewritten in place as lines of cells.
//
//     [["X", ""], ["O", "X"]]         x , .           ["X ", "OX"]         x.
//                              gives  o , x                         gives  ox
#pragma once

#include "signs.hpp"

namespace ttt::detail::drawn {

inline bool is_list(piece body) noexcept { return trimmed(body, " \t\n").starts_with('['); }

/// Leaves off the end of numpy's `array([...], dtype=int8)`.
inline piece without_numpy_ending(piece list) {
  return list.substr(0, least(list.rfind("dtype"), list.rfind(')')));
}

/// Takes the quotes off each string. In a list that holds no lists, a string of several signs is a
/// row, and gets brackets instead. Any other string is a cell, and a blank one gets a dot.
inline void unquote(sign_text& signs, piece list) {
  const std::size_t start = signs.offset_of(list);
  const bool holds_lists = count_of(list, "[") > 1;
  const bool spaces_are_cells = !holds_any(list, ".-_");

  for (std::size_t open = list.find_first_of("'\""); open != piece::npos;) {
    const std::size_t close = list.find(list[open], open + 1);
    if (close == piece::npos) return;
    const piece inside = list.substr(open + 1, close - open - 1);
    if (!holds_lists && inside.size() > 1) {
      signs.replace(start + open, '[');
      signs.replace(start + close, ']');
      for (std::size_t i = open + 1; i < close; ++i) {
        if (spaces_are_cells && list[i] == ' ') signs.replace(start + i, '.');
      }
    } else {
      signs.replace(start + open, holds_only(inside, " ") ? '.' : ' ');
      signs.replace(start + close, ' ');
    }
    open = list.find_first_of("'\"", close);
  }
}

/// In a list of numbers, "1." and "1.0" are 1. Any other fraction is left to be refused.
inline void drop_decimal_points(sign_text& signs, piece list) {
  const piece written = signs.as_written(list);
  if (holds_any(written, "xo") || signs.is_custom_sign(".")) return;

  const std::size_t start = signs.offset_of(list);
  for (std::size_t i = 1; i < written.size(); ++i) {
    if (written[i] != '.' || !is_one_of(written[i - 1], matrix_signs)) continue;
    piece after = written.substr(i + 1);
    const piece fraction = take_run(after, digits);
    if (fraction.empty() || fraction == "0") signs.replace(start + i, ' ');
    if (fraction == "0") signs.replace(start + i + 1, ' ');
  }
}

/// Turns the brackets of the list and of its rows into line breaks, and puts each row on one line.
/// Any other bracket is left to be refused. False if a list is never closed.
inline bool break_into_rows(sign_text& signs, piece list) {
  constexpr int in_list = 1;
  constexpr int in_row = 2;
  const std::size_t start = signs.offset_of(list);
  int depth = 0;
  char previous = '\n';  // The last sign that was not a space.
  for (std::size_t i = 0; i < list.size(); ++i) {
    const char sign = list[i];
    const bool may_open = depth == in_list || (depth == 0 && previous == '\n');
    // An empty list opens nothing, and so is left to be refused.
    const bool opens = sign == '[' && may_open && !list.substr(i).starts_with("[]");
    const bool closes = sign == ']' && depth > 0;
    if (opens) ++depth;
    if (closes) --depth;
    if (opens || closes) signs.replace(start + i, '\n');

    const bool is_between_rows = sign == ',' && previous == ']';
    const bool breaks_a_row = sign == '\n' && depth == in_row;
    if (is_between_rows || breaks_a_row) signs.replace(start + i, ' ');
    if (sign != ' ') previous = sign;
  }
  return depth == 0;
}

/// False if the list is cut off.
inline bool rewrite_as_lines(sign_text& signs, piece list) {
  unquote(signs, list);
  drop_decimal_points(signs, list);
  return break_into_rows(signs, list);
}

}  // namespace ttt::detail::drawn
