// Reading a board as people write it. A survey of the whole text settles its style, so that no row
// is judged alone. Then one pass measures the board and another fills it; no row is ever stored.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "../../board.hpp"
#include "../base/bits.hpp"
#include "scanner.hpp"

namespace ttt::detail {

class board_reader {
 public:
  /// The size must match the `given` rules, unless they are `dynamic`; then k is 3.
  board_reader(scanner text, const rules& given) noexcept : text_(text), given_(given) {}

  board<> read() {
    skip_titles();
    survey();
    if (separators_ == "|") settle_borders();
    board<> position(measure());
    int index = 0;
    for_each_row(
        [&](scanner row) { for_each_cell(row, [&](scanner at) { fill(position, index++, at); }); });
    return position;
  }

 private:
  static constexpr std::string_view empty_signs = ".-_b";
  static constexpr std::string_view rule_signs = "-=+|:\t";

  [[nodiscard]] bool has_rules() const noexcept { return given_ != dynamic; }

  // The lines

  /// Words, and not a row with typos: three different foreign letters, and more of them than signs.
  /// One word that starts as a row does needs a clear lead. An underline counts too.
  static bool is_title(scanner line) noexcept {
    if (line.peek() == '=' && scanner(line).skip("=").done()) return true;
    scanner field = scanner(line).until(",;|\t");
    field.next();
    if (field.skip().done()) return false;  // It starts with a cell, so its words are a stray note.
    int lead = is_one_of(line.peek(), "xo.-_") && !line.holds_any(" ") ? -3 : 0;
    std::uint64_t kinds = 0;
    while (!line.done()) {
      const char c = line.next();
      if (is_one_of(c, "xob.")) {
        --lead;
      } else if (is_letter(c)) {
        kinds |= bit(c - 'a');
        ++lead;
      }
    }
    return count_bits(kinds) >= 3 && lead > 0;
  }

  void skip_titles() noexcept {
    for (scanner ahead = text_; !ahead.done();) {
      scanner line = ahead.line();
      if (line.skip().done()) continue;
      if (line.peek() != '#' && !is_title(line)) return;
      text_ = ahead;
      has_title_ = true;
    }
  }

  static bool only_rule_signs(scanner line) noexcept {
    return line.holds_any("-=") && line.skip(rule_signs).done();
  }

  /// Only a grid with bars has ruled lines. Dashes are also empty cells, unless they are joined up
  /// or the grid shows its empty cells in another way.
  [[nodiscard]] bool is_ruled(scanner line) const noexcept {
    if (separators_ != "|" || !only_rule_signs(line)) return false;
    for (scanner ahead = line; !ahead.done(); ahead.next()) {
      if (ahead.take("--")) return true;
    }
    return line.holds_any("+=:") || (!dash_is_empty_ && (has_empty_sign_ || has_blank_));
  }

  /// A row of dashes that could as well be a ruled line. Given rules settle it, by the size.
  [[nodiscard]] bool could_be_ruled(scanner row) const noexcept {
    if (has_rules() || dash_is_empty_ || has_slash_ || !only_rule_signs(row)) return false;
    if (separators_ != "|") return has_empty_sign_;
    row.skip().until(" ");  // Cells have spaces between them, and a rule has none.
    return has_other_rows_ && row.skip().done();
  }

  /// Likewise a spreadsheet's blank row, under a title or beside a sign for an empty cell.
  [[nodiscard]] bool could_be_spacer(scanner row, bool is_first) const noexcept {
    return !has_rules() && (has_empty_sign_ || (has_title_ && is_first)) && row.skip(",;").done();
  }

  void refuse_if_ambiguous(scanner row, bool is_first) const {
    if (could_be_ruled(row)) {
      row.fail(format("these dashes could be empty cells or a ruled line; write . for a cell"));
    }
    if (could_be_spacer(row, is_first)) {
      row.fail(format("this could be a row of blank cells or a spacer; write . for a cell"));
    }
  }

  /// Visits what lies between line breaks and slashes, blank or not.
  template <class Visit>
  void for_each_piece(Visit visit) const {
    for (scanner rest = text_; !rest.done() && rest.ok();) {
      const scanner piece = rest.until("\r\n/");
      visit(piece, rest.next() == '/');
    }
  }

  template <class Visit>
  void for_each_row(Visit visit) const {
    for_each_piece([&](scanner row, bool before_slash) {
      const bool blank = scanner(row).skip().done() && !row.holds_any(separators_);
      if (blank && before_slash) row.fail(format("a row has no cells"));
      if (!blank && !is_ruled(row)) visit(row);
    });
  }

  // The style

  void survey() {
    for_each_piece([&](scanner row, bool before_slash) {
      has_slash_ = has_slash_ || before_slash;
      if (only_rule_signs(row) || scanner(row).skip().done()) return;
      has_other_rows_ = true;
      has_letter_o_ = has_letter_o_ || row.holds_any("oO");
      has_dot_ = has_dot_ || row.holds_any("._-");
      has_empty_sign_ = has_empty_sign_ || has_dot_ || row.holds_any("bB123456789");
      dash_is_empty_ = dash_is_empty_ || row.holds_any("-");
      for (row.until("|"); row.take("|"); row.until("|")) has_blank_ |= row.skip().peek() == '|';
    });
    if (text_.holds_any("|")) {
      separators_ = "|";
    } else if (text_.holds_any(",;")) {
      separators_ = ",;";
    } else if (text_.holds_any("\t") && tabs_separate()) {
      separators_ = "\t";
    }
  }

  /// Tabs are a spreadsheet's separators if one cell at most lies between them. Beside a sign for
  /// an empty cell they must also line up and leave no outer column blank, or they are just spaces.
  [[nodiscard]] bool tabs_separate() const {
    bool single = true;
    bool aligned = true;
    bool first_used = false;
    bool last_used = false;
    int width = 0;
    for_each_piece([&](scanner row, bool /*before_slash*/) {
      if (scanner(row).skip("").done()) return;
      int fields = 0;
      bool used = false;
      do {
        scanner field = row.until("\t");
        used = field.skip().next() != 0;
        single = single && field.skip().done();
        if (++fields == 1) first_used = first_used || used;
      } while (row.next() != 0);
      last_used = last_used || used;
      aligned = aligned && (width == 0 || width == fields);
      width = fields;
    });
    const bool has_sign = has_empty_sign_ || text_.holds_any("-");
    return single && (!has_sign || (aligned && first_used && last_used));
  }

  /// Bars at both ends of every row are a border, or else the outer columns are blank.
  void settle_borders() {
    bool barred = true;
    int fields = 0;
    std::ptrdiff_t indent = 0;
    for_each_row([&](scanner row) {
      const char* const start = row.here();
      barred = barred && row.skip().peek() == '|';
      indent = greatest(indent, row.here() - start);
      for (fields = 1; row.holds_any("|"); ++fields) {
        row.until("|");
        row.next();
      }
      barred = barred && fields > 2 && row.skip().done();
    });
    if (!barred) return;
    bool settled = indent == 0 || has_empty_sign_;
    has_border_ = true;
    for_each_piece([&](scanner line, bool /*before_slash*/) {
      if (!is_ruled(line)) return;
      const char* const start = line.here();
      line.skip();
      settled = true;
      has_border_ =
          line.holds_any("+|") ? is_one_of(line.peek(), "+|") : line.here() - start >= indent;
    });
    if (settled) return;
    if (has_rules()) {
      has_border_ = fields != given_.cols;
    } else {
      text_.fail(format("the outer bars could be a border or blank columns; write . for a blank"));
    }
  }

  // The cells

  /// Steps over one sign or number.
  static void skip_cell(scanner& row) noexcept {
    const char c = row.peek();
    if (is_digit(c) && c != '0') {
      row.number("a cell's number");
    } else if (is_one_of(c, "xo0") || is_one_of(c, empty_signs)) {
      row.next();
    } else {
      row.expected("X, O or . for a cell");
    }
  }

  /// Visits a scanner at each cell. For a blank cell, it is at its end.
  template <class Visit>
  void for_each_cell(scanner row, Visit visit) const {
    if (separators_.empty()) {
      for (; !row.skip().done() && row.ok(); skip_cell(row)) visit(row);
      return;
    }
    if (has_border_) row.skip().next();
    do {
      scanner field = row.until(separators_);
      if (has_border_ && row.done()) return;
      visit(field.skip("\t\""));  // A spreadsheet may quote its fields.
      if (!field.done()) skip_cell(field);
      if (!field.skip("\t\"").done()) field.expected("a separator after the cell");
    } while (row.next() != 0 && row.ok());
  }

  rules measure() {
    int rows = 0;
    int cols = 0;
    bool last_column_blank = true;
    for_each_row([&](scanner row) {
      int count = 0;
      bool blank = false;
      for_each_cell(row, [&](scanner at) {
        blank = at.done();
        shows_empty_ = shows_empty_ || blank || at.peek() == '-';
        if (++count > (has_rules() && rows == 0 ? cell_count(given_) + max_side : max_side)) {
          at.fail(format("a row has more than %d cells", count - 1));
        }
      });
      last_column_blank = last_column_blank && blank;
      refuse_if_ambiguous(row, rows == 0);
      if (++rows == 1) cols = count;
      if (count != cols) {
        row.fail(format("row %d has %d cells, but row 1 has %d", rows, count, cols));
      }
      if (rows > max_side) row.fail(format("there are more than %d rows", max_side));
    });
    if (rows == 0) text_.fail(format("there are no cells"));
    if (last_column_blank && has_empty_sign_ && separators_ == ",;" &&
        !(has_rules() && fits(rows, cols))) {
      text_.fail(format("the last separator of each row could be a blank cell or a stray"));
    }
    if (has_rules() && !fits(rows, cols)) {
      text_.fail(format("the board is %dx%d, but the rules say %dx%d", rows, cols, given_.rows,
                        given_.cols));
    }
    if (!text_.ok()) return tic_tac_toe;
    return has_rules() ? given_ : rules::rectangle(rows, cols, 3);
  }

  [[nodiscard]] bool fits(int rows, int cols) const noexcept {
    return (rows == given_.rows && cols == given_.cols) ||
           (rows == 1 && cols == cell_count(given_));
  }

  void fill(board<>& position, int index, scanner at) const {
    const char c = at.peek();
    if (c == '0' && (has_letter_o_ || !(has_empty_sign_ || shows_empty_))) {
      at.fail(format("a zero could be O or an empty cell; write O or ."));
    } else if (c == 'b' && has_dot_) {
      at.fail(format("b is not an empty cell beside . - or _; put # before a title"));
    } else if (is_one_of(c, "xo0")) {
      position.place(position.rules().cell_at(index), c == 'x' ? mark::x : mark::o);
    } else if (is_digit(c) && scanner(at).number("a cell's number") != index + 1) {
      at.fail(format("a free cell shows its own number, which here is %d", index + 1));
    }
  }

  scanner text_;
  rules given_;
  std::string_view separators_;  ///< Between cells, which may then be blank. None: one sign a cell.
  bool has_border_ = false;
  bool has_title_ = false;
  bool shows_empty_ = false;  ///< Measuring met a blank or a dash.

  // What the survey saw, in the lines that cannot be ruled ones.
  bool has_other_rows_ = false;
  bool has_slash_ = false;
  bool has_letter_o_ = false;
  bool has_dot_ = false;         ///< Or a dash or an underscore.
  bool has_empty_sign_ = false;  ///< Any of those, a b or a number.
  bool has_blank_ = false;       ///< Between two bars.
  bool dash_is_empty_ = false;
};

}  // namespace ttt::detail
