// Draws boards as people and their programs do, in styles made by combining independent habits.
#pragma once

#include <initializer_list>
#include <random>
#include <string>
#include <ttt/ttt.hpp>
#include <vector>

struct drawing_style {
  std::string x, o, empty;  ///< An `empty` of "n" is the cell's own number.
  std::string separator;
  std::string border;  ///< At both ends of each row.
  std::string padding;
  char dash = 0;  ///< What ruled lines are made of, if there are any.
  char joint = 0;
  bool is_framed = false;
  bool is_tall = false;
  bool has_header = false;  ///< Only the first row has a ruled line below it.
  char column_labels = 0;   ///< The lowest label: 0, 1 or a.
  char row_labels = 0;
  int edges = 0;  ///< One bit each for labels above, below, left and right.
  bool rows_fall = false;
  std::string indent;
  bool is_trimmed = false;
  std::string line_end = "\n";
  std::string before, after;

  explicit drawing_style(std::mt19937& engine) : engine_(&engine) {
    empty = pick({".", ".", "-", "_", "b", " ", " ", " ", "n", "0"});
    x = empty == "0" ? "1" : pick({"X", "x"});
    o = empty == "0" ? pick({"2", "-1"}) : x == "X" ? "O" : "o";
    separator = pick({"", " ", " ", ",", "; ", "\t", "|", " | ", " | "});
    if (gap() == " ") pick_lines();
    if (gap() != " " && empty == " ") empty = "";
    if (one_in(3)) edges = pick({1, 4, 5, 5, 5, 6, 9, 15});
    const char lowest = empty == "0" ? '1' : '0';  // 0 1 2 would be part of a matrix.
    column_labels = pick({lowest, '1', 'a'});
    row_labels = pick({lowest, '1', 'a'});
    rows_fall = one_in(3);
    indent = pick({"", "", "", "  "});
    is_trimmed = one_in(4) && !has_spaces_for_cells();
    line_end = pick({"\n", "\n", "\r\n"});
    before = pick({"", "", "", "\n", "Final position\n", "# 1 to move\n", "```text\n"});
    after = before.starts_with('`') ? "```\n" : "";
  }

  /// Draws in other signs from now on. Blanks and the numbers of free cells stay as they are.
  void use(ttt::board_signs signs) {
    x = signs.x;
    o = signs.o;
    const bool is_blank = empty.empty() || empty == " ";
    if (!is_blank && empty != "n") empty = signs.empty;
  }

  [[nodiscard]] bool has_bars() const { return separator.find('|') != std::string::npos; }
  [[nodiscard]] bool has_spaces_for_cells() const { return empty == " " && !has_bars(); }

  /// Whether the spaces before a row could as well be empty cells.
  [[nodiscard]] bool has_two_readings() const {
    if (empty != " ") return false;
    if (border.empty()) return !has_bars() && !(indent + padding).empty();
    return has_bars() && !indent.empty() && dash == 0;
  }

  [[nodiscard]] std::string draw(const ttt::board<>& position) const {
    const auto cols = static_cast<std::size_t>(position.cols());
    std::string text = before;
    const std::string no_label = gap() == " " ? " " : "";
    const std::string filler = joined(std::vector<std::string>(cols, " "));
    std::string ruled = filler;
    for (char& c : ruled) c = c == '|' ? joint : dash;
    std::vector<std::string> names(cols);
    for (int col = 0; std::string & name : names) name = label(column_labels, col++);

    if ((edges & 1) != 0) text += line_of(joined(names), no_label);
    if (is_framed) text += line_of(ruled, no_label);
    for (int row = 0; row < position.rows(); ++row) {
      if (dash != 0 && row > 0 && (row == 1 || !has_header)) text += line_of(ruled, no_label);
      const std::string name = label(row_labels, rows_fall ? position.rows() - 1 - row : row);
      if (is_tall) text += line_of(filler, no_label);
      text += line_of(joined(signs_of(position, row)), name);
      if (is_tall) text += line_of(filler, no_label);
    }
    if (is_framed) text += line_of(ruled, no_label);
    if ((edges & 2) != 0) text += line_of(joined(names), no_label);
    return text + after;
  }

 private:
  template <class T>
  T pick(std::initializer_list<T> all) {
    return all.begin()[(*engine_)() % all.size()];
  }
  bool one_in(unsigned n) { return (*engine_)() % n == 0; }

  void pick_lines() {
    padding = separator.size() == 3 || separator == " " ? pick({"", " "}) : "";
    if (one_in(3)) border = "|";
    if (separator.size() == 3 && !border.empty()) padding = " ";
    if ((!has_bars() && border.empty()) || one_in(3)) return;
    dash = pick({'-', '-', '_', '='});
    if (empty[0] == dash && separator.size() <= 1) dash = '=';  // or it would be an empty row
    joint = pick({dash, '|', '+'});
    is_framed = !border.empty() && one_in(2);
    is_tall = has_bars() && one_in(4);
    has_header = !is_tall && dash == '-' && one_in(4);
  }

  [[nodiscard]] std::string line_of(const std::string& middle, const std::string& name) const {
    std::string line = indent + ((edges & 4) != 0 ? name + gap() : "") + middle +
                       ((edges & 8) != 0 ? gap() + name : "");
    if (is_trimmed) line.erase(line.find_last_not_of(' ') + 1);
    return line + line_end;
  }

  /// What parts a label from its row.
  [[nodiscard]] std::string gap() const {
    return separator.find_first_of(",;\t") == std::string::npos ? " " : separator;
  }
  static std::string label(char lowest, int index) {
    if (lowest == 'a') return {static_cast<char>('a' + index)};
    return std::to_string(lowest - '0' + index);
  }
  [[nodiscard]] std::string joined(const std::vector<std::string>& cells) const {
    std::string line = border + padding;
    for (const std::string& each : cells) line += (&each == cells.data() ? "" : separator) + each;
    return line + padding + border;
  }
  [[nodiscard]] std::vector<std::string> signs_of(const ttt::board<>& position, int row) const {
    std::vector<std::string> signs;
    for (ttt::cell where{row, 0}; where.col < position.cols(); ++where.col) {
      const std::string free =
          empty == "n" ? std::to_string(position.rules().index(where) + 1) : empty;
      signs.push_back(!position.at(where) ? free : position.at(where) == ttt::mark::x ? x : o);
    }
    return signs;
  }

  std::mt19937* engine_;
};
