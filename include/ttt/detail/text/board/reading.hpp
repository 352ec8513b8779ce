// A *reading* is one way to understand a drawing. It starts as the drawing's lines. Each *step*
// takes something off them, or learns something from them, until only cells are left.
#pragma once

#include "drawing.hpp"

namespace ttt::detail::drawn {

/// The `separator` of a reading in which nothing but spaces may part the cells.
inline constexpr piece no_separator = " ";

enum class row_end { left, right };

/// As `take_run`, from either end of a row.
constexpr piece take_run_at(row_end end, piece& row, piece set,
                            std::size_t most = piece::npos) noexcept {
  return end == row_end::left ? take_run(row, set, most) : take_last_run(row, set, most);
}

/// What a reading found at one end of its rows.
struct edge {
  bool has_labels = false;
  bool has_border = false;
  bool has_blank_column = false;  ///< Every row has a separator here, and it is no border.
};

struct reading {
  pieces rows;  ///< What is left of the lines.
  piece separator = no_separator;

  // From gaps.hpp.
  bool spaces_are_cells = false;
  bool skipped_full_line = false;  ///< A line of spaces that was as long as any other.

  // From labels.hpp and borders.hpp.
  bool may_have_labels = false;
  pieces column_labels{};
  edge left{};
  edge right{};

  // From ruled_lines.hpp.
  pieces ruled_lines{};
  bool is_markdown = false;

  // From spacing.hpp.
  int pitch = 0;  ///< From one cell to the next, if spaces are cells.

  // From cells.hpp.
  bool is_matrix = false;
  std::string cells{};  ///< A sign for each, row by row.
  int cols = 0;
  piece first_zero{};     ///< The first that was taken for an O.
  piece last_number{};    ///< The last that was taken for a free cell's own.
  std::size_t reach = 0;  ///< The offset just past the last cell that was tried, or 0.

  // How far it is to be trusted.
  bool needs_square = false;    ///< With no rules, it counts only if it gives a square.
  bool is_last_resort = false;  ///< It counts only if every other kind of reading is refused.
  /// If there is a doubt, the reading can dispute another, but cannot be the answer by itself.
  piece doubt{};

  [[nodiscard]] int row_count() const noexcept { return static_cast<int>(rows.size()); }
  [[nodiscard]] bool has_row_labels() const noexcept { return left.has_labels || right.has_labels; }
  [[nodiscard]] bool is_boxed() const noexcept { return left.has_border && right.has_border; }
  [[nodiscard]] bool rows_hold_any(piece set) const noexcept {
    return any_of(rows, [set](piece row) { return holds_any(row, set); });
  }
  [[nodiscard]] piece cells_of_row(int row) const {
    return piece(cells).substr(to_size(row * cols), to_size(cols));
  }
  void drop_row(std::size_t index) {
    rows.erase(rows.begin() + static_cast<std::ptrdiff_t>(index));
  }
};

/// Why a reading goes no further.
struct refusal {
  piece where;
  std::string why;
  std::size_t reach = 0;  ///< Of its reading. The refusal that got furthest is the one reported.
};

/// What a step makes of a reading: none, one or several. With none, it may say why.
struct sequels {
  std::vector<reading> readings;
  std::optional<refusal> refused;

  sequels() = default;
  sequels(reading only) { add(std::move(only)); }    // NOLINT(*-explicit-*)
  sequels(refusal why) : refused(std::move(why)) {}  // NOLINT(*-explicit-*)

  void add(reading one) { readings.push_back(std::move(one)); }
};

/// Both ways on, for a step that cannot tell which is meant.
inline sequels either(reading first, reading second) {
  sequels both(std::move(first));
  both.add(std::move(second));
  return both;
}

/// The steps are listed, in order, in board_reader.hpp.
using step = sequels (*)(const drawing&, reading);

/// How to make a text plain, for the end of a message.
inline piece way_out(const drawing& text) noexcept {
  return text.has_rules() ? "; write . for each empty cell"
                          : "; pass the rules, or write . for each empty cell";
}

}  // namespace ttt::detail::drawn
