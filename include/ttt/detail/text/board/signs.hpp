// A board's text as *signs*: one byte for each thing that the text shows, however it is spelt.
// Letters are in lower case, and these spellings become one sign:
//
//     None, null                         ->  .
//     -1                                 ->  ~
//     a no-break space, numpy's array(   ->  a space
//     ``` and ~~~                        ->  `
//     ;                                  ->  ,
//     a carriage return                  ->  a line break
//
// A b is an empty cell, as in the data sets where it stands for "blank".
//
// The caller's own signs, if there are any, become x, o and a dot. So no later step has to know of
// them, and a row of emoji is as wide as it looks.
#pragma once

#include "../scanner.hpp"

namespace ttt::detail::drawn {

inline constexpr char minus_one = '~';
inline constexpr char fence = '`';
/// Replaces a character that would be mistaken for a cell, such as a ~ in the text itself.
inline constexpr char unknown = '?';

inline constexpr piece spaces = " \t";
inline constexpr piece matrix_signs = "012~";

/// What may part the fields of a line, in rising order of rank: a text with bars may hold commas.
inline constexpr piece separators = "\t,|";

/// Whether a line holds no more than spaces and separators.
inline bool is_blank(piece line) noexcept { return holds_only(line, " \t|,"); }

/// The *ink* of a line is how many of its signs are not spaces.
inline int ink_of(piece line) noexcept {
  return static_cast<int>(line.size()) - count_of(line, spaces);
}

/// One of the caller's `board_signs`.
struct custom_sign {
  piece spelling;
  char meaning;  ///< x, o or a dot.
};
using custom_signs = std::vector<custom_sign>;

/// The next sign, as it is read when the caller has none of their own.
inline char take_usual_sign(scanner& in) noexcept {
  if (is_one_of(in.peek(), ". ,|xo")) return in.next();  // The commonest, which start no word.
  if (in.take("none") || in.take("null")) return '.';
  if (in.take("array(") || in.take_wide_space()) return ' ';
  if (in.take("```") || in.take("~~~")) return fence;
  if (in.take("-1")) return minus_one;
  switch (const char c = in.next(); c) {
    case ';': return ',';
    case '\r': return '\n';
    case minus_one: return unknown;
    default: return c;
  }
}

/// Whether a spelling comes next, in either case.
inline bool comes_next(scanner in, piece spelling) noexcept {
  if (in.rest().size() < spelling.size()) return false;
  return all_of(spelling, [&](char c) { return in.next() == lower_case(c); });
}

/// The caller's sign that comes next, or null. The longest wins, and then the one in the same case.
inline const custom_sign* custom_sign_at(const scanner& in, const custom_signs& custom) noexcept {
  const custom_sign* best = nullptr;
  for (const custom_sign& each : custom) {
    if (!comes_next(in, each.spelling)) continue;
    const std::size_t to_beat = best == nullptr ? 0 : best->spelling.size();
    const bool wins_tie = each.spelling.size() == to_beat && in.rest().starts_with(each.spelling);
    if (each.spelling.size() > to_beat || wins_tie) best = &each;
  }
  return best;
}

/// The two meanings of one sign. They differ only where the caller has signs: if R stands for X,
/// then an R is an x in a cell, but still an r among the labels.
struct sign_pair {
  char as_cell;
  char as_written;
};

/// The next sign. The caller's signs replace the usual ones for marks, which become `unknown`.
inline sign_pair take_sign(scanner& in, const custom_signs& custom) noexcept {
  scanner after_usual = in;
  const char usual = take_usual_sign(after_usual);
  const custom_sign* const found = custom_sign_at(in, custom);
  if (found == nullptr) {
    in = after_usual;
    const bool is_replaced = !custom.empty() && is_one_of(usual, "xob0~");
    return {is_replaced ? unknown : usual, usual};
  }
  for (std::size_t i = 0; i < found->spelling.size(); ++i) in.next();
  const bool is_also_usual = in.rest().size() == after_usual.rest().size();
  in.take("\xef\xb8\x8f");  // U+FE0F, which many keyboards add to an emoji.
  if (!is_also_usual) return {found->meaning, unknown};
  // These mean an empty cell already, and may be padding or part of a ruled line as well.
  const bool keeps_its_form = found->meaning == '.' && is_one_of(usual, " -_");
  return {keeps_its_form ? usual : found->meaning, usual};
}

/// A whole text as signs, and the way back from a part of them to the text.
class sign_text {
 public:
  /// It fails, and stores no more, once over `most_cells` cells follow one another.
  sign_text(const scanner& source, custom_signs custom, int most_cells)
      : source_(source), custom_(std::move(custom)) {
    int cells = 0;
    for (scanner in = source; !in.done() && in.ok();) {
      signs_ += has_custom_signs() ? take_custom(in) : take_usual_sign(in);
      cells = is_one_of(signs_.back(), ".xo") ? cells + 1 : 0;
      if (cells > most_cells) {
        source_at(signs_.size() - 1).fail("a row has more than ", most_cells, " cells");
      }
    }
  }
  // Pieces refer to the signs, so these stay where they are.
  sign_text(const sign_text&) = delete;
  sign_text& operator=(const sign_text&) = delete;

  [[nodiscard]] piece all() const noexcept { return signs_; }
  [[nodiscard]] bool has_custom_signs() const noexcept { return !custom_.empty(); }
  [[nodiscard]] bool is_custom_sign(piece spelling) const noexcept {
    return any_of(custom_, [&](const custom_sign& each) { return each.spelling == spelling; });
  }

  /// Where a part of `all()` starts in it.
  [[nodiscard]] std::size_t offset_of(piece part) const noexcept {
    return static_cast<std::size_t>(part.data() - signs_.data());
  }
  /// A part of `all()`, as it would be if the caller had no signs.
  [[nodiscard]] piece as_written(piece part) const {
    return has_custom_signs() ? piece(written_).substr(offset_of(part), part.size()) : part;
  }
  /// The source from the sign at an offset onwards. This reads all the text before it again.
  [[nodiscard]] scanner source_at(std::size_t offset) const noexcept {
    scanner in = source_;
    for (std::size_t i = 0; i < offset; ++i) take_sign(in, custom_);
    return in;
  }

  /// Changes one sign. None is ever added or removed, so each keeps its place in the source.
  void replace(std::size_t offset, char sign) {
    signs_[offset] = sign;
    if (has_custom_signs()) written_[offset] = sign;
  }

 private:
  char take_custom(scanner& in) {
    const sign_pair sign = take_sign(in, custom_);
    written_ += sign.as_written;
    return sign.as_cell;
  }

  scanner source_;
  custom_signs custom_;
  std::string signs_;
  std::string written_;  ///< Empty unless the caller has signs.
};

}  // namespace ttt::detail::drawn
