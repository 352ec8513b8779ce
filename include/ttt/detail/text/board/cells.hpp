// The steps that read the cells, once nothing else is left in the rows. A cell keeps its own sign
// for now, since checks.hpp must know how the empty ones were written:
//
//     x  o  0           marks; the zero is an O
//     .  -  _  b        empty cells
//     a space           a blank field, or a space that is a cell
//     1                 an empty cell that was written as its own number, whichever that was
#pragma once

#include "foreign_signs.hpp"
#include "reading.hpp"

namespace ttt::detail::drawn {

inline constexpr piece plain_cells = ".xo -_b0";
inline constexpr char numbered = '1';

constexpr bool is_mark(char sign) noexcept { return sign == 'x' || sign == 'o' || sign == '0'; }

/// Rows with no cells but 0, 1, 2 and -1 are a matrix, in which a zero is an empty cell. A matrix
/// has no blanks, though, so zeros among blanks may be the Os of "0,0,/,0,/,,0". With labels, that
/// is likelier to be a matrix that has lost a number.
inline sequels decide_on_matrix(const drawing& text, reading read) {
  if (text.signs.has_custom_signs()) return read;
  if (!read.rows_hold_any(matrix_signs) || read.rows_hold_any("xob.-_3456789")) return read;
  reading matrix = read;
  matrix.is_matrix = true;
  const bool may_have_blanks = read.separator != no_separator || read.spaces_are_cells;
  const bool may_be_os = may_have_blanks && !read.rows_hold_any("12~");
  if (!may_be_os || read.has_row_labels() || !read.column_labels.empty()) return matrix;
  return either(std::move(matrix), std::move(read));
}

/// One row that is being read.
struct row_cursor {
  piece row;
  piece rest;            ///< What is still to be read of the row, or of its present field.
  bool cells_are_apart;  ///< If not, one number may run into the next, as in "XO3/4XO/78X".
};

/// Whether a sign is no cell in any kind of board.
constexpr bool is_foreign(char sign) noexcept {
  return !is_one_of(sign, plain_cells) && !is_digit(sign) && sign != minus_one;
}

/// Refuses the sign that comes next.
inline refusal refuse_next(const drawing& text, const row_cursor& at) {
  const std::size_t place = text.signs.offset_of(at.rest) - text.signs.offset_of(at.row);
  return refuse_foreign_sign(text, foreign_sign_at(at.row, place, at.cells_are_apart));
}

inline std::optional<refusal> take_matrix_cell(reading& read, row_cursor& at) {
  const piece start = at.rest;
  const piece number = take_run(at.rest, matrix_signs, 1);
  const bool has_more_digits = at.cells_are_apart && !at.rest.empty() && is_digit(at.rest[0]);
  if (number.empty() || has_more_digits) {
    return refusal{start, "each cell of a matrix is 0, 1, 2 or -1"};
  }
  if (number == "0") {
    read.cells += '.';
  } else {
    read.cells += number == "1" ? 'x' : 'o';
  }
  return std::nullopt;
}

inline std::optional<refusal> take_own_number(const drawing& text, reading& read, row_cursor& at) {
  const std::string own = std::to_string(read.cells.size() + 1);
  piece written = text.signs.as_written(at.rest);
  const piece number = take_run(written, digits, at.cells_are_apart ? piece::npos : own.size());
  read.last_number = at.rest.substr(0, number.size());
  if (number != own) {
    return refusal{read.last_number,
                   text_of("a free cell shows its own number, which here is ", own, ", not ",
                           quotation_of(text.signs, read.last_number), advice_on_signs(text))};
  }
  at.rest.remove_prefix(number.size());
  read.cells += numbered;
  return std::nullopt;
}

/// Adds the next cell to the reading. If nothing is left to read, that is a blank one.
inline std::optional<refusal> take_cell(const drawing& text, reading& read, row_cursor& at) {
  read.reach = text.signs.offset_of(at.rest) + 1;
  const char sign = at.rest.empty() ? ' ' : at.rest[0];
  if (is_foreign(sign)) return refuse_next(text, at);
  if (read.is_matrix) return take_matrix_cell(read, at);
  if (sign == minus_one) return refuse_next(text, at);
  if (is_digit(sign) && sign != '0') return take_own_number(text, read, at);

  if (sign == '0' && read.first_zero.empty()) read.first_zero = at.rest.substr(0, 1);
  read.cells += sign;
  if (!at.rest.empty()) at.rest.remove_prefix(1);
  return std::nullopt;
}

/// `X,,"O"`: a cell in each field.
inline std::optional<refusal> read_fields(const drawing& text, reading& read, piece row) {
  piece fields = row;
  for (bool is_last = false; !is_last;) {
    const piece field = take_field(fields, read.separator);
    is_last = field.data() + field.size() == row.data() + row.size();
    row_cursor at{row, trimmed(field, " \t\""), true};
    if (auto refused = take_cell(text, read, at)) return refused;
    if (at.rest.empty()) continue;
    take_run(at.rest, spaces);
    if (is_foreign(at.rest[0])) return refuse_next(text, at);
    return refusal{at.rest, text_of("expected a separator after the cell, found ",
                                    quotation_of(text.signs, at.rest.substr(0, 1)))};
  }
  return std::nullopt;
}

/// "X   O": a cell at each multiple of the pitch.
inline std::optional<refusal> read_by_pitch(const drawing& text, reading& read, piece row) {
  for (std::size_t place = 0; place < row.size(); place += to_size(read.pitch)) {
    row_cursor at{row, row.substr(place, 1), true};
    if (auto refused = take_cell(text, read, at)) return refused;
  }
  return std::nullopt;
}

/// "X.O" or "X . O": a cell for each sign, whatever spaces there are.
inline std::optional<refusal> read_signs(const drawing& text, reading& read, piece row) {
  row_cursor at{row, trimmed(row), holds_any(trimmed(row), spaces)};
  if (at.rest.empty()) return refusal{row, "a row has no cells"};
  // Most rows have only these, which need no thought. The last is left to set the reach.
  read.cells += take_run(at.rest, ".xo-_", at.rest.size() - 1);
  for (take_run(at.rest, spaces); !at.rest.empty(); take_run(at.rest, spaces)) {
    if (auto refused = take_cell(text, read, at)) return refused;
  }
  return std::nullopt;
}

inline std::optional<refusal> read_row(const drawing& text, reading& read, piece row) {
  if (read.separator != no_separator) return read_fields(text, read, row);
  if (read.spaces_are_cells) return read_by_pitch(text, read, row);
  return read_signs(text, read, row);
}

/// A row, whose `number` counts from 1, was just read and had `count` cells.
inline std::optional<refusal> check_row(const drawing& text, const reading& read, int number,
                                        int count) {
  const piece row = read.rows[to_size(number - 1)];
  const int most = read.row_count() == 1 ? most_cells_in_line(text.given) : max_side;
  if (count > most) return refusal{row, text_of("a row has more than ", most, " cells")};
  if (number > max_side) return refusal{row, text_of("there are more than ", max_side, " rows")};
  if (count == read.cols) return std::nullopt;

  std::string why = text_of("row ", number, " has ", count, " cells, but row 1 has ", read.cols);
  const bool may_have_spaces = read.separator == no_separator && holds_only(read.cells, "xo");
  if (may_have_spaces && !text.has_rules()) why += "; if spaces are empty cells, pass the rules";
  return refusal{row, why};
}

inline sequels read_cells(const drawing& text, reading read) {
  for (int number = 1; number <= read.row_count(); ++number) {
    const std::size_t before = read.cells.size();
    std::optional<refusal> refused = read_row(text, read, read.rows[to_size(number - 1)]);
    const int count = static_cast<int>(read.cells.size() - before);
    if (number == 1) read.cols = count;
    if (!refused) refused = check_row(text, read, number, count);
    if (refused) return refusal{refused->where, std::move(refused->why), read.reach};
  }
  return read;
}

}  // namespace ttt::detail::drawn
