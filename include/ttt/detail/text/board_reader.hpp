// Reading a board as people draw it. A reading takes labels, ruled lines and borders off the text
// in turn, and succeeds if only cells are left, in rows of one length. Where a step could go two
// ways, it asks `either`. Every way is tried, and all the readings that succeed must agree.
#pragma once

#include "../../board.hpp"
#include "board_text.hpp"

namespace ttt::detail {

class reading {
 public:
  std::string cells;  ///< A sign for each, row by row.
  rules size = dynamic;
  std::size_t reach = 0;  ///< How far into the text it got.
  bool is_sure = true;    ///< If not, this can be a rival, but not the answer.

  /// `ways` has a 0 or a 1 for each `either` that is met, and grows by a 0 for each new one.
  reading(const board_text& text, const rules& given, std::string& ways)
      : text_(text), given_(given), separator_(text.separator), ways_(ways) {
    const bool spaces_are_cells = holds_any(separator_, " |") && rows_hold(" ") && either();
    std::erase_if(rows_, [&](piece row) { return text.is_gap(row, spaces_are_cells); });
    const bool may_have_labels = !is_matrix(rows_);
    if (may_have_labels) drop_label_line(false), drop_label_line(true);
    drop_ruled_lines();
    if (rows_.empty()) text.fail(text.body, "there are no cells");
    if (!text.in.ok()) return;
    if (may_have_labels) drop_side_labels(false), drop_side_labels(true);
    drop_borders();
    if (spaces_are_cells) drop_margins();
    is_matrix_ = !rows_hold("xob.-_3456789") && rows_hold("012~");
    for (const piece row : rows_) read_row(row);
    if (text.in.ok()) check_signs(), check_size();
  }

 private:
  bool either() {
    if (asked_ == ways_.size()) ways_ += '0';
    return ways_[asked_++] == '1';
  }
  [[nodiscard]] bool rows_hold(piece set) const noexcept {
    return any_of(rows_, [&](piece row) { return holds_any(row, set); });
  }
  void refuse(piece part, const char* why) const {
    text_.fail(part, "%s; %s", why, way_out(given_));
  }

  /// The labels may be inside a frame. Any below must repeat those above.
  void drop_label_line(bool below) {
    if (rows_.size() < 2) return;
    auto edge = below ? rows_.end() - 1 : rows_.begin();
    if (is_drawn(*edge)) below ? --edge : ++edge;
    const pieces words = words_of(*edge);
    if (!are_labels(words, false) || !(header_.empty() || header_ == words) || !either()) return;
    header_ = words;
    rows_.erase(edge);
  }

  /// Dashes that would fit as a row are one if a dash is a cell elsewhere, or if other lines part
  /// the rows. Otherwise they go either way.
  void drop_ruled_lines() {
    const bool bars = separator_ == "|";
    int longest = 0;
    for (const piece row : rows_) longest = greatest(longest, is_drawn(row) ? 0 : ink(row) + 1);
    const auto is_ruled = [&](piece row) {
      if (!is_drawn(row) || (!bars && holds_any(row, "+:"))) return false;
      return holds_any(row, "+=:") || bars != holds_any(row, "|") ||
             (longest > 0 && ink(row) > longest);
    };
    piece dash;
    for (const piece sign : {"-", "_"}) {
      const auto is_cell = [&](piece row) { return !is_drawn(row) && holds_any(row, sign); };
      const bool is_open = rows_hold(sign) && !any_of(rows_, is_cell) && !any_of(rows_, is_ruled);
      if (is_open && dash.empty() && either()) dash = sign, is_guess_ = !bars;
    }
    std::vector<pieces> bands(1);
    for (const piece row : std::exchange(rows_, {})) {
      if (is_ruled(row) || holds_any(row, dash)) {
        ruled_ = row, bands.emplace_back();
      } else {
        rows_.push_back(row), bands.back().push_back(row);
      }
    }
    std::erase(bands, pieces());
    if (bands.size() > 1) join(bands);
    if (bands.size() < 2 && !dash.empty() && header_.empty()) rows_.clear();
    const bool is_export = separator_ == "," && text_.has_title;
    if (is_export && !rows_.empty() && is_blank(rows_[0]) && either()) rows_.erase(rows_.begin());
  }

  /// What lies between two ruled lines is one row, unless it has marks on two lines, or is the body
  /// of a table. A Markdown table must have a header, so a blank one may not be a row.
  void join(const std::vector<pieces>& bands) {
    if (bands.size() == 2 && bands[0].size() == 1 && !holds_any(ruled_, "_")) {
      const bool is_markdown = holds_any(ruled_, "|") && !holds_any(ruled_, "+");
      if (is_markdown && is_blank(rows_[0]) && either()) rows_.erase(rows_.begin());
      return;
    }
    pieces joined;
    for (pieces band : bands) {
      const piece first = band[0];
      std::erase_if(band, is_blank);
      if (band.size() > 1) return;
      joined.push_back(band.empty() ? first : band[0]);
    }
    rows_ = joined;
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
    if (!are_labels(words, !header_.empty()) || !either()) return;
    rows_ = rest;
    (right ? labels_right_ : labels_left_) = true;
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

  /// Such a separator is a border if it has labels beside it or a bar opposite. But with room for a
  /// cell outside, it may close a blank column: a ruled line shows which.
  void drop_borders() {
    const bool bars = separator_ == "|";
    const int indent = room_outside(false);
    const int tail = room_outside(true);
    const int padding = holds(rows_[0], " | ") && !holds(rows_[0], "| |") ? 1 : 0;
    const bool has_room = indent > padding + (labels_left_ ? 1 : 0);
    const bool has_labels = labels_left_ || labels_right_;
    bool left = indent >= 0 && (labels_left_ || (bars && tail >= 0));
    if (left && !has_labels && !ruled_.empty()) {
      const bool sticks_out = count_of(take_run(ruled_, " \t"), " \t") < indent && has_room;
      const bool parts_all = count_of(ruled_, "+|") == count_of(rows_[0], "|");
      left = is_one_of(ruled_[0], "+|") || !(sticks_out || parts_all);
    } else if (left && (has_room || !(has_labels || rows_hold(" "))) && either()) {
      left = false, is_guess_ = is_guess_ || !has_room;
    }
    const bool right = tail >= 0 && (labels_right_ || (bars && left)) &&
                       (!has_labels || tail <= padding + (labels_right_ ? 1 : 0) || either());
    for (piece& row : rows_) {
      if (left) take_field(row, separator_);
      if (right) row = row.substr(0, row.rfind(separator_));
    }
    is_boxed_ = left && right;
    has_blank_side_ = (indent >= 0 && !left) || (tail >= 0 && !right);
    if (!rows_hold(separator_) && (!(left || right) || either())) separator_ = " ";
  }

  /// Cells that may be spaces are evenly spread, and make a square or the given size.
  void drop_margins() {
    const int count = static_cast<int>(rows_.size());
    const int cols = given_ == dynamic ? count : count == 1 ? cell_count(given_) : given_.cols;
    const int width = count_of(rows_[0], "xo0 ");
    bool fits = separator_ == " " && (cols > 1 || given_ != dynamic) &&
                !any_of(rows_, [&](piece row) { return row.size() != to_size(width); });
    for (pitch_ = 1; fits && pitch_ < 4 && either();) ++pitch_;
    const int tail = fits && either() ? 1 : 0;
    const int indent = width - tail - 1 - pitch_ * (cols - 1);
    fits = fits && indent >= 0 && (!is_boxed_ || indent == tail);
    for (piece& row : rows_) {
      int strays = ink(row);
      for (int i = indent; fits && i < width - tail; i += pitch_) {
        strays -= is_one_of(row[to_size(i)], "xo0") ? 1 : 0;
      }
      fits = fits && strays == 0;
      if (fits) row = row.substr(to_size(indent), to_size(width - indent - tail));
    }
    if (!fits) text_.fail(text_.body, "there are no cells");
    const bool has_edge = is_boxed_ || labels_left_ || width == cols || (pitch_ == 2 && cols > 2);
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
      if (count == most) text_.fail(row, "a row has more than %d cells", most);
      const bool is_last = apart && !holds_any(row, separator_);
      piece field = apart ? trimmed(take_field(row, separator_), " \t\"") : row;
      cells += take_cell(field, spaced);
      take_run(field, " \t", false, to_size(pitch_ - 1));
      if (apart && !field.empty()) text_.at(field).expected("a separator after the cell");
      if (!apart) row = field;
      more = apart ? !is_last : !row.empty();
    }
    if (++size.rows == 1) size.cols = count;
    if (size.rows > max_side) text_.fail(line, "there are more than %d rows", max_side);
    if (count == size.cols) return;
    const bool hint = !apart && given_ == dynamic && text_.in.ok() && holds_only(cells, "xo");
    text_.fail(line, "row %d has %d cells, but row 1 has %d%s", size.rows, count, size.cols,
               hint ? "; if spaces are empty cells, pass the rules" : "");
  }

  /// Outside a matrix a zero is O, and any other number is a free cell's own.
  char take_cell(piece& text, bool spaced) {
    const piece start = text;
    reach = text_.offset(start) + 1;
    const char sign = text.empty() ? ' ' : text[0];
    if (!is_matrix_ && is_digit(sign) && sign != '0') {
      const std::string own = std::to_string(cells.size() + 1);
      if (take_run(text, digits, false, spaced ? piece::npos : own.size()) == own) return '1';
      text_.fail(start, "a free cell shows its own number, which here is %s", own.c_str());
    }
    text.remove_prefix(text.empty() ? 0 : 1);
    if (is_matrix_ && is_one_of(sign, "012~") &&
        !(spaced && holds_any(text.substr(0, 1), digits))) {
      return sign == '0' ? '.' : sign == '1' ? 'x' : 'o';
    }
    if (is_matrix_) text_.fail(start, "each cell of a matrix is 0, 1, 2 or -1");
    if (!is_one_of(sign, "xo0.-_b ")) text_.at(start).expected("X, O or . for a cell");
    if (sign == '0' && zero_.empty()) zero_ = start;
    return sign;
  }

  /// Signs for an empty cell may be mixed, but not so that one of them could be decoration.
  void check_signs() {
    int kinds = 0;
    for (const char sign : piece(".-_b1 ")) kinds += holds(cells, {&sign, 1}) ? 1 : 0;
    if (!zero_.empty() && (kinds == 0 || holds(cells, "o"))) {
      text_.fail(zero_, "a zero could be O or an empty cell; write O or .");
    }
    if (holds(cells, "b") && holds_any(cells, ".-_")) {
      text_.fail(rows_[0], "b is not an empty cell beside . - or _; put # before a title");
    }
    if (kinds > 1 && given_ == dynamic && has_blank_side_) {
      refuse(rows_[0], "an outer separator could be a blank cell or a stray");
    }
    for (std::size_t i = 0; kinds > 1 && i < rows_.size(); ++i) {
      const piece row = piece(cells).substr(i * to_size(size.cols), to_size(size.cols));
      const piece signs = given_ == dynamic && separator_ != "\t" ? "1 -_" : "1";
      if (is_one_of(row[0], signs) && holds_only(row, row.substr(0, 1))) {
        refuse(rows_[i], "this line could be cells or decoration");
      }
    }
  }

  /// With no sign for an empty cell, marks that do not line up hint at cells that were missed.
  void check_size() {
    const piece top = trimmed(text_.body, "\n");
    std::erase_if(rows_, is_blank);
    const auto extent = [slashes = holds(top, "/")](piece row) {
      return std::pair(trimmed(row).size(), slashes ? 0 : row.find_first_not_of(" \t"));
    };
    const bool is_askew = pitch_ == 0 && (separator_ == " " || size.cols == 1) && !is_matrix_ &&
                          holds_only(cells, "xo0 ") && !all_agree(rows_, extent);
    const bool is_even = all_agree(rows_, [](piece row) { return row.size(); });
    if (given_ == dynamic &&
        (size.rows == size.cols ? is_askew && is_even : is_askew || is_guess_)) {
      refuse(top, "the size of the board is unclear");
    }
    if (!header_.empty() && header_.size() != to_size(size.cols)) {
      text_.fail(top, "there are %zu labels for %d columns", header_.size(), size.cols);
    }
    const bool is_flat = size.rows == 1 && size.cols == cell_count(given_);
    if (given_ != dynamic && !is_flat && (size.rows != given_.rows || size.cols != given_.cols)) {
      text_.fail(top, "the board is %dx%d, but the rules say %dx%d", size.rows, size.cols,
                 given_.rows, given_.cols);
    }
    text_.check_comments(size.cols);
    size.k = 3;
    if (given_ != dynamic) size = given_;
    for (char& c : cells) c = c == '0' ? 'o' : is_one_of(c, "xo") ? c : '.';
  }

  const board_text& text_;
  rules given_;
  piece separator_;
  std::string& ways_;
  std::size_t asked_ = 0;
  pieces rows_ = text_.lines;
  pieces header_;  ///< The labels of the columns.
  piece ruled_;    ///< The last ruled line.
  piece zero_;     ///< The first zero that is read as O.
  int pitch_ = 0;  ///< From cell to cell, if spaces are cells.
  bool labels_left_ = false;
  bool labels_right_ = false;
  bool is_boxed_ = false;
  bool has_blank_side_ = false;
  bool is_matrix_ = false;
  bool is_guess_ = false;  ///< It counts only if it gives a square, or the given size.
};

/// The size must match the `given` rules, unless they are `dynamic`; then k is 3. If no reading
/// succeeds, the one that read most cells gives the message.
inline board<> read_board(scanner& in, const rules& given) {
  board_text text(in);
  std::optional<reading> found;
  fault best;
  std::size_t furthest = 0;
  for (std::string ways; in.ok(); text.failure = {}) {
    const reading one(text, given, ways);
    if (!text.in.ok()) {
      if (one.reach >= furthest) best = text.failure, furthest = one.reach + 1;
    } else if (found && (found->size != one.size || found->cells != one.cells)) {
      in.fail("there are two readings, %dx%d and %dx%d; %s", found->size.rows, found->size.cols,
              one.size.rows, one.size.cols, way_out(given));
    } else if (!found || one.is_sure) {
      found.emplace(one);
    }
    while (ways.ends_with('1')) ways.pop_back();
    if (!ways.empty()) ways.back() = '1';
    // Tabs that are no separators may still be spaces.
    if (ways.empty() && (found || std::exchange(text.separator, " ") != "\t")) break;
  }
  if (!found) in.fail(best);
  if (found && !found->is_sure) in.fail("spaces could be cells or padding; %s", way_out(given));
  board<> position(in.ok() ? found->size : tic_tac_toe);
  for (int i = 0; in.ok() && i < cell_count(found->size); ++i) {
    const char sign = found->cells[to_size(i)];
    if (sign != '.') position.place(found->size.cell_at(i), sign == 'x' ? mark::x : mark::o);
  }
  return position;
}

}  // namespace ttt::detail
