// Refusing a *foreign* sign: one that stands for no cell here, such as a disc or an R. Only the
// caller knows whose mark it is, so the refusal quotes it and asks for `board_signs`.
#pragma once

#include "quoting.hpp"
#include "reading.hpp"

namespace ttt::detail::drawn {

/// The name of an emoji in a chat program, such as ":red_circle:", if the text starts with one.
inline piece emoji_name_at(piece text) noexcept {
  if (!text.starts_with(':')) return {};
  piece rest = text.substr(1);
  const piece name = take_run(rest, "abcdefghijklmnopqrstuvwxyz0123456789_");
  if (name.empty() || !rest.starts_with(':')) return {};
  return text.substr(0, text.size() - rest.size() + 1);
}

/// The letters on both sides of a place in a line.
inline piece word_around(piece line, std::size_t place) noexcept {
  piece before = line.substr(0, place);
  take_last_run(before, letters);
  piece rest = line.substr(before.size());
  return take_run(rest, letters);
}

/// The whole of the foreign sign at a place in a row. Where cells stand apart, it may be a word.
inline piece foreign_sign_at(piece row, std::size_t place, bool cells_are_apart) noexcept {
  const piece name = emoji_name_at(row.substr(place));
  if (!name.empty()) return name;
  if (cells_are_apart && is_letter(row[place])) {
    const piece word = word_around(row, place);
    // In "xqo" the q alone is foreign.
    const bool is_a_typo = static_cast<int>(word.size()) - count_of(word, "xob") == 1;
    if (!is_a_typo) return word;
  }
  return row.substr(place, 1);
}

/// For the end of a message that has named a sign.
inline piece advice_on_signs(const drawing& text) noexcept {
  return text.may_pass_signs ? "; to read other signs, pass board_signs" : "";
}

inline refusal refuse_foreign_sign(const drawing& text, piece sign) {
  const piece wanted = text.signs.has_custom_signs() ? "one of the board_signs" : "X, O or .";
  const bool is_control = static_cast<unsigned char>(sign[0]) < ' ';
  return {sign, text_of("expected ", wanted, " for a cell, found ", quotation_of(text.signs, sign),
                        is_control ? "" : advice_on_signs(text))};
}

/// The first thing in a title that could be a foreign sign. It is empty for a comment.
inline piece foreign_sign_in_title(piece title) noexcept {
  if (title.starts_with('#')) return {};
  const piece name = emoji_name_at(title.substr(least(title.find(':'), title.size())));
  if (!name.empty()) return name;
  for (std::size_t place = 0; place < title.size(); ++place) {
    if (is_foreign_letter(title[place])) return word_around(title, place);
  }
  return {};
}

/// Rows of words, such as "red,red,empty", pass for titles, and so leave no cells.
inline refusal refuse_for_no_cells(const drawing& text) {
  const piece sign = foreign_sign_in_title(text.title);
  const bool has_only_titles = holds_only(text.body, " \t\n");
  if (sign.empty() || !has_only_titles || !text.may_pass_signs) {
    return {text.body, "there are no cells"};
  }
  return {sign, text_of("if ", quotation_of(text.signs, sign),
                        " stands for a cell, pass board_signs; without them there are no cells")};
}

}  // namespace ttt::detail::drawn
