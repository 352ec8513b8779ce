// Reading a board as people draw it. A reading takes labels, ruled lines and borders off the text
// in turn, and succeeds if only cells are left, in rows of one length. Where a step could go two
// ways, it asks `either`. Every way is tried, and all the readings that succeed must agree.
#pragma once

#include "../../board.hpp"
#include "board_text.hpp"

namespace ttt::detail {

constexpr const char* way_out(const rules& given) noexcept {
  return given == dynamic ? "pass the rules, or write . for each empty cell"
                          : "write . for each empty cell";
}

class reading {
 public:
  std::string cells;  ///< A sign for each, row by row.
  rules size = dynamic;
  std::size_t reach = 0;  ///< How far into the text it got.
  bool is_sure = true;    ///< If not, this can be a rival, but not the answer.

  /// `ways` has a 0 or a 1 for each `either` that is met, and grows by a 0 for each new one.
  reading(const board_text& text, const rules& given, std::string& ways)
      : text_(text), given_(given), separator_(text.separator), ways_(ways) {
    const bool may_be_spread = holds(text.body, " ") && !holds(text.body, ".");
    const bool spaces_are_cells = may_be_spread && holds_any(separator_, " |") && either();
    rows_ = without(text.lines, [&](piece row) { return text.is_gap(row, spaces_are_cells); });
    const bool may_have_labels = rows_hold("a01") && !is_plain_matrix();
    if (may_have_labels) drop_label_line(false);
    if (may_have_labels) drop_label_line(true);
    if (rows_hold("-_=")) drop_ruled_lines();
    const bool may_have_spacer = separator_ == "," ? !text.title.empty() : is_markdown_;
    if (may_have_spacer && !rows_.empty() && is_blank(rows_[0]) && either()) drop_row(rows_[0]);
    if (rows_.empty()) text.fail(text.body, "there are no cells");
    if (!text.in.ok()) return;
    if (may_have_labels) drop_side_labels(false);
    if (may_have_labels && (width_ > 0 || !is_plain_matrix())) drop_side_labels(true);
    drop_borders();
    if (spaces_are_cells) drop_margins();
    is_matrix_ = !rows_hold("xob.-_3456789") && rows_hold("012~");
    for (const piece row : rows_) read_row(row);
    if (text.in.ok()) check_signs();
    if (text.in.ok()) check_size();
  }

 private:
  bool either() {
    if (asked_ == ways_.size()) ways_ += '0';
    return ways_[asked_++] == '1';
  }
  [[nodiscard]] bool rows_hold(piece set) const noexcept {
    return any_of(rows_, [&](piece row) { return holds_any(row, set); });
  }
  void drop_row(piece row) {
    rows_ = without(rows_, [&](piece each) { return each.data() == row.data(); });
  }
  void refuse(piece part, const char* why) const { text_.fail(part, why, "; ", way_out(given_)); }

  /// A rectangle of 0, 1, 2 and -1 has no labels.
  [[nodiscard]] bool is_plain_matrix() const {
    const pieces rows = without(rows_, [](piece row) { return !holds_any(row, "012~"); });
    return rows.size() > 1 && !rows_hold("xob.ac3456789") &&
           all_agree(rows, [](piece row) { return count_of(row, "012~"); });
  }

  /// The labels may be inside a frame. Any below must repeat those above.
  void drop_label_line(bool below) {
    if (rows_.size() < 2) return;
    const std::size_t inset = is_drawn(below ? rows_.back() : rows_[0]) ? 1 : 0;
    const piece line = rows_[below ? rows_.size() - 1 - inset : inset];
    const pieces words = words_of(line);
    if (!are_labels(words) || (words.size() == 1 && words[0] != "a")) return;
    const bool fits = header_.empty() || (header_ == words[0] && width_ == words.size());
    if (!fits || !either()) return;
    header_ = words[0];
    width_ = words.size();
    drop_row(line);
  }

  /// Dashes that would fit as a row are one if a dash is a cell elsewhere, or if other lines part
  /// the rows. Otherwise they go either way.
  void drop_ruled_lines() {
    const bool bars = separator_ == "|";
    int longest = 0;
    for (const piece row : rows_) {
      if (!is_drawn(row) && !is_blank(row)) longest = greatest(longest, ink(row) + 1);
    }
    const auto is_ruled = [&](piece row) {
      const bool is_long =
          longest > 0 ? ink(row) > longest : bars && (holds(row, "--") || holds(row, "__"));
      if (!is_drawn(row) || (!bars && holds_any(row, "+:"))) return false;
      return is_long || holds_any(row, "+=:") || bars != holds(row, "|");
    };
    piece dash;
    for (const piece sign : {"-", "_"}) {
      const auto settles = [&](piece row) {
        return is_drawn(row) ? is_ruled(row) : holds(row, sign);
      };
      if (dash.empty() && rows_hold(sign) && !any_of(rows_, settles) && either()) dash = sign;
    }
    const std::size_t bands =
        join([&](piece row) { return is_ruled(row) || holds_any(row, dash); });
    is_guess_ = !dash.empty() && !bars;
    if (!dash.empty() && bands < 2 && header_.empty()) rows_.clear();
  }

  /// Ruled lines part bands, whose number this gives. A band is one row, unless it has marks on two
  /// lines or lies below a table's header.
  template <class Test>
  std::size_t join(Test is_ruled) {
    pieces bands;
    std::size_t in_first = 0;
    bool is_tall = true;
    bool is_new = true;
    for (const piece row : std::exchange(rows_, {})) {
      if (is_ruled(row)) {
        ruled_ = row;
        is_new = true;
        continue;
      }
      if (is_new) bands.push_back(row);
      is_tall = is_tall && (is_new || is_blank(bands.back()) || is_blank(row));
      if (is_blank(bands.back())) bands.back() = row;
      rows_.push_back(row);
      is_new = false;
      in_first += bands.size() == 1 ? 1U : 0U;
    }
    const bool is_table = bands.size() == 2 && in_first == 1 && !holds(ruled_, "_");
    is_markdown_ = is_table && trimmed(ruled_).starts_with('|');
    if (is_tall && bands.size() > 1 && !is_table) rows_.swap(bands);
    return bands.size();
  }

  void drop_side_labels(bool right) {
    pieces rest = rows_;
    pieces words;
    for (piece& row : rest) {
      take_run(row, " \t|\"", right);
      const piece number = take_run(row, digits, right);
      words.push_back(number.empty() ? take_run(row, letters, right, 1) : number);
      take_run(row, !right && row.starts_with(". ") ? "." : "\":)", right, 1);
    }
    const bool fits = (words.size() > 1 || !header_.empty()) && are_labels(words);
    if (!fits || !either()) return;
    rows_.swap(rest);
    (right ? labels_right_ : labels_left_) = 1;
  }

  /// The fewest spaces outside a separator at one end of each row; -1 unless each has one.
  [[nodiscard]] int room_outside(bool right) const noexcept {
    int fewest = max_side;
    for (piece row : rows_) {
      const piece spaces = take_run(row, separator_ == "\t" ? " " : " \t", right);
      fewest =
          take_run(row, separator_, right).empty() ? -1 : least(fewest, count_of(spaces, " \t"));
    }
    return fewest;
  }

  /// With room for a cell outside, a separator may close a blank column: a ruled line shows which.
  bool is_left_border(int indent, bool has_room, bool is_bare) {
    if (is_bare && !ruled_.empty())
      return !has_room || ruled_.find_first_not_of(" \t") >= to_size(indent);
    const bool is_border = (!has_room && (!is_bare || rows_hold(" "))) || !either();
    is_guess_ = is_guess_ || !(is_border || has_room);
    return is_border;
  }

  /// A separator at one end of every row may be a border, if it has labels or a bar opposite.
  void drop_borders() {
    const int bars = count_of(rows_[0], "|");
    const int indent = room_outside(false);
    const int tail = room_outside(true);
    const int padding = holds(rows_[0], " | ") && !holds(rows_[0], "| |") ? 1 : 0;
    const bool is_bare = labels_left_ + labels_right_ == 0;
    const bool left = indent >= 0 && (labels_left_ == 1 || (bars > 1 && tail >= 0)) &&
                      is_left_border(indent, indent > padding + labels_left_, is_bare);
    const bool right = tail >= 0 && (labels_right_ == 1 || (bars > 1 && left)) &&
                       (is_bare || tail <= padding + labels_right_ || either());
    for (piece& row : rows_) {
      if (left) take_field(row, separator_);
      if (right) row = row.substr(0, row.rfind(separator_));
    }
    is_boxed_ = left && right;
    blank_sides_ = (indent >= 0 && !left ? 1 : 0) + (tail >= 0 && !right ? 1 : 0);
    if (!rows_hold(separator_) && (!(left || right) || either())) separator_ = " ";
  }

  /// Cells that may be spaces are evenly spread, and make a square or the given size.
  void drop_margins() {
    const int count = static_cast<int>(rows_.size());
    const int cols = given_ == dynamic ? count : count == 1 ? cell_count(given_) : given_.cols;
    const int width = count_of(rows_[0], "xo0 ");
    if (separator_ != " " || width == 0) return text_.fail(text_.body, "there are no cells");
    for (pitch_ = 1; pitch_ < 4 && pitch_ * (cols - 1) < width && either();) ++pitch_;
    const int tail = (either() ? 1 : 0) + (labels_right_ == 1 && either() ? 1 : 0);
    const int indent = width - tail - 1 - pitch_ * (cols - 1);
    const auto is_uneven = [&](piece row) {
      if (row.size() != to_size(width)) return true;
      int marks = 0;
      for (int i = 0; i < cols; ++i)
        marks += count_of(row.substr(to_size(indent + i * pitch_), 1), "xo0");
      return marks != ink(row);
    };
    const bool fits =
        (cols > 1 || given_ != dynamic) && indent >= 0 && (!is_boxed_ || indent == tail);
    if (!fits || any_of(rows_, is_uneven)) return text_.fail(text_.body, "there are no cells");
    for (piece& row : rows_) row = row.substr(to_size(indent), to_size(width - indent - tail));
    const bool has_edge =
        is_boxed_ || labels_left_ == 1 || width == cols || (pitch_ == 2 && cols > 2);
    is_sure = given_ != dynamic || (pitch_ <= 2 && indent <= 1 && has_edge);
  }

  void read_row(piece line) {
    const bool apart = separator_ != " ";
    piece row = apart || pitch_ > 0 ? line : trimmed(line);
    const bool spaced = apart || holds_any(row, " \t");
    const int most = max_side + (rows_.size() == 1 ? cell_count(given_) : 0);
    if (row.empty() && !apart) text_.fail(line, "a row has no cells");
    int count = 0;
    for (bool more = true; more && text_.in.ok(); ++count) {
      if (count == most) text_.fail(row, "a row has more than ", most, " cells");
      const bool is_last = apart && !holds_any(row, separator_);
      piece field = apart ? trimmed(take_field(row, separator_), " \t\"") : row;
      cells += take_cell(field, spaced);
      take_run(field, " \t", false, to_size(pitch_ - 1));
      if (apart && !field.empty()) text_.at(field).expected("a separator after the cell");
      if (!apart) row = field;
      more = apart ? !is_last : !row.empty();
    }
    if (++size.rows == 1) size.cols = count;
    if (size.rows > max_side) text_.fail(line, "there are more than ", max_side, " rows");
    if (count == size.cols) return;
    const bool hint = !apart && given_ == dynamic && text_.in.ok() && holds_only(cells, "xo");
    text_.fail(line, "row ", size.rows, " has ", count, " cells, but row 1 has ", size.cols,
               hint ? "; if spaces are empty cells, pass the rules" : "");
  }

  /// Outside a matrix a zero is O, and any other number is a free cell's own.
  char take_cell(piece& text, bool spaced) {
    const piece start = text;
    reach = text_.offset(start) + 1;
    const char sign = text.empty() ? ' ' : text[0];
    text.remove_prefix(text.empty() ? 0 : 1);
    if (is_matrix_) {
      const bool is_long = spaced && holds_any(text.substr(0, 1), digits);
      if (is_long || !is_one_of(sign, "012~"))
        text_.fail(start, "each cell of a matrix is 0, 1, 2 or -1");
      return sign == '0' ? '.' : sign == '1' ? 'x' : 'o';
    }
    if (sign == '0' && zero_.empty()) zero_ = start;
    if (is_one_of(sign, ".xo -_b0")) return sign;
    if (!is_digit(sign)) text_.at(start).expected("X, O or . for a cell");
    const std::string own = std::to_string(cells.size() + 1);
    text = start;
    if (take_run(text, digits, false, spaced ? piece::npos : own.size()) != own) {
      text_.fail(start, "a free cell shows its own number, which here is ", own);
    }
    return '1';
  }

  /// Signs for an empty cell may be mixed, but not so that one of them could be decoration.
  void check_signs() {
    int kinds = 0;
    for (const char sign : piece(".-_b1 ")) kinds += holds(cells, {&sign, 1}) ? 1 : 0;
    const bool may_be_matrix = holds(cells, "1") && !holds(cells, "x");
    if (!zero_.empty() && (kinds == 0 || holds(cells, "o") || may_be_matrix)) {
      text_.fail(zero_, "a zero could be O or an empty cell; write O or .");
    }
    if (holds(cells, "b") && holds_any(cells, ".-_")) {
      text_.fail(rows_[0], "b is not an empty cell beside . - or _; put # before a title");
    }
    if (kinds > 1 && given_ == dynamic && blank_sides_ > 0 &&
        count_of(cells, " ") == blank_sides_ * size.rows) {
      refuse(rows_[0], "an outer separator could be a blank cell or a stray");
    }
    const auto row_at = [&](std::size_t i) {
      return piece(cells).substr(i * to_size(size.cols), to_size(size.cols));
    };
    for (const char sign : piece(given_ == dynamic && separator_ != "\t" ? "1 -_" : "1")) {
      piece lone;
      bool is_cell =
          kinds < 2;  // A sign that shares a row with another is a cell, but for a number.
      for (std::size_t i = 0; !is_cell && i < rows_.size(); ++i) {
        const bool fills = holds_only(row_at(i), {&sign, 1});
        if (fills) lone = rows_[i];
        is_cell = !fills && sign != '1' && holds(row_at(i), {&sign, 1});
      }
      if (!is_cell && !lone.empty()) refuse(lone, "this line could be cells or decoration");
    }
  }

  /// With no sign for an empty cell, a full line of spaces, or marks that do not line up, hint at
  /// cells that were missed.
  void check_size() {
    const piece top = trimmed(text_.body, "\n");
    rows_ = without(rows_, is_blank);
    const auto extent = [slashes = holds(top, "/")](piece row) {
      return cell{slashes ? 0 : count_of(take_run(row, " \t"), " \t"),
                  static_cast<int>(trimmed(row).size())};
    };
    const auto is_skipped_row = [&](piece line) {
      return text_.is_gap(line, false) && line.size() == text_.longest;
    };
    const bool is_askew = pitch_ == 0 && (separator_ == " " || size.cols == 1) && !is_matrix_ &&
                          holds_only(cells, "xo0 ") &&
                          (!all_agree(rows_, extent) || any_of(text_.lines, is_skipped_row));
    const bool is_even = all_agree(rows_, [](piece row) { return row.size(); });
    if (given_ == dynamic &&
        (size.rows == size.cols ? is_askew && is_even : is_askew || is_guess_)) {
      refuse(top, "the size of the board is unclear");
    }
    if (!header_.empty() && width_ != to_size(size.cols)) {
      text_.fail(top, "there are ", width_, " labels for ", size.cols, " columns");
    }
    const bool is_flat = size.rows == 1 && size.cols == cell_count(given_);
    if (given_ != dynamic && !is_flat && (size.rows != given_.rows || size.cols != given_.cols)) {
      text_.fail(top, "the board is ", size.rows, "x", size.cols, ", but the rules say ",
                 given_.rows, "x", given_.cols);
    }
    if (could_be_row(text_.title, size.cols)) {
      text_.fail(text_.title, "this could be a title or a row; correct it, or take it out");
    }
    size.k = 3;
    if (given_ != dynamic) size = given_;
    for (char& c : cells) c = c == '0' ? 'o' : is_one_of(c, "xo") ? c : '.';
  }

  const board_text& text_;
  rules given_;
  piece separator_;
  std::string& ways_;
  std::size_t asked_ = 0;
  pieces rows_;
  piece header_;           ///< The first label of the columns.
  std::size_t width_ = 0;  ///< How many labels they have.
  piece ruled_;            ///< The last ruled line.
  piece zero_;             ///< The first zero that is read as O.
  int pitch_ = 0;          ///< From cell to cell, if spaces are cells.
  int labels_left_ = 0;    ///< How many columns of labels there are: 0 or 1.
  int labels_right_ = 0;
  int blank_sides_ = 0;
  bool is_markdown_ = false;  ///< Its header may be blank, and no row.
  bool is_boxed_ = false;
  bool is_matrix_ = false;
  bool is_guess_ = false;  ///< It counts only if it gives a square, or the given size.
};

/// The reading that all agree on. If none succeeds, the one that got furthest gives the message.
inline std::optional<reading> agreed_reading(const scanner& in, board_text& text,
                                             const rules& given) {
  std::optional<reading> found;
  fault best;
  std::size_t furthest = 0;
  for (std::string ways; in.ok(); text.failure = {}) {
    reading one(text, given, ways);
    if (!text.in.ok()) {
      if (one.reach >= furthest) best = text.failure;
      furthest = greatest(furthest, one.reach + 1);
    } else if (found && (found->size != one.size || found->cells != one.cells)) {
      in.fail("there are two readings, ", found->size.rows, "x", found->size.cols, " and ",
              found->size == one.size ? "another " : "", one.size.rows, "x", one.size.cols, "; ",
              way_out(given));
    } else if (!found || one.is_sure) {
      found.emplace(std::move(one));
    }
    while (ways.ends_with('1')) ways.pop_back();
    if (!ways.empty()) ways.back() = '1';
    // Tabs that are no separators may still be spaces.
    if (ways.empty() && (found || std::exchange(text.separator, " ") != "\t")) break;
  }
  if (!found) in.fail(best);
  return found;
}

/// The size must match the `given` rules, unless they are `dynamic`; then k is 3.
inline board<> read_board(scanner& in, const rules& given) {
  board_text text(in, max_side + cell_count(given));
  const std::optional<reading> found = agreed_reading(in, text, given);
  if (found && !found->is_sure) in.fail("spaces could be cells or padding; ", way_out(given));
  board<> position(in.ok() ? found->size : tic_tac_toe);
  for (int i = 0; in.ok() && i < cell_count(found->size); ++i) {
    const char sign = found->cells[to_size(i)];
    if (sign != '.') position.place(found->size.cell_at(i), sign == 'x' ? mark::x : mark::o);
  }
  return position;
}

}  // namespace ttt::detail
