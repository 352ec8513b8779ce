// The step that takes off *ruled lines*, which part or frame the rows. A *band* is what lies
// between two of them.
//
//      X | O |         a band of one line
//     ---+---+---      a ruled line
//        |   |
//        | X | O       a band of three lines, which is still one row
//        |   |
//
// The trouble is that - and _ are also empty cells, so "-|-|-" may be a ruled line or a row.
#pragma once

#include "reading.hpp"

namespace ttt::detail::drawn {

/// The most ink in a line that is plainly a row, or 0 if there is none.
inline int ink_of_fullest_row(const pieces& lines) noexcept {
  int most = 0;
  for (const piece line : lines) {
    if (!is_strokes(line) && !is_blank(line)) most = greatest(most, ink_of(line));
  }
  return most;
}

/// Whether a line has more strokes than a row of empty cells would.
inline bool is_too_long_for_row(piece line, bool has_bars, int fullest_row) noexcept {
  constexpr int slip = 1;  // A row with one dash too many is a typo, and is to be refused.
  if (fullest_row > 0) return ink_of(line) > fullest_row + slip;
  return has_bars && (holds(line, "--") || holds(line, "__"));
}

/// Whether a line is ruled, and could not be a row.
inline bool is_plainly_ruled(piece line, bool has_bars, int fullest_row) noexcept {
  if (!is_strokes(line)) return false;
  const bool has_joints = holds_any(line, "+:");
  if (has_joints) return has_bars;  // With no bars to join, it is a row with a typo.
  const bool lacks_the_bars = has_bars && !holds(line, "|");
  return lacks_the_bars || holds(line, "=") || is_too_long_for_row(line, has_bars, fullest_row);
}

/// The one line of a band that is not blank, or any if all are. None if it has two.
inline std::optional<piece> row_of_band(const pieces& band) {
  const pieces filled = without(band, is_blank);
  if (filled.size() > 1) return std::nullopt;
  return filled.empty() ? band.back() : filled[0];
}

/// Moves the ruled lines out of a reading's rows, and gives the bands that they parted.
template <class Test>
std::vector<pieces> split_into_bands(reading& read, Test is_ruled) {
  std::vector<pieces> bands;
  bool starts_band = true;
  for (const piece line : read.rows) {
    if (is_ruled(line)) {
      read.ruled_lines.push_back(line);
      starts_band = true;
    } else {
      if (starts_band) bands.emplace_back();
      bands.back().push_back(line);
      starts_band = false;
    }
  }
  read.rows = without(read.rows, is_ruled);
  return bands;
}

/// Makes each band one row, if each can be. A table is left as it is: its only inner line is below
/// its first row, and every line under that is a row, blank or not. No table rules that line with
/// underscores.
inline void join_bands(reading& read, const std::vector<pieces>& bands) {
  if (bands.size() < 2) return;
  const piece last_ruled = trimmed(read.ruled_lines.back());
  const bool is_table = bands.size() == 2 && bands[0].size() == 1 && !holds(last_ruled, "_");
  if (is_table) {
    read.is_markdown = last_ruled.starts_with('|');
    return;
  }
  pieces rows;
  for (const pieces& band : bands) {
    const std::optional<piece> row = row_of_band(band);
    if (!row) return;
    rows.push_back(*row);
  }
  read.rows = std::move(rows);
}

/// Whether a stroke, - or _, is used only in lines of strokes, and so might be only decoration.
inline bool is_only_in_strokes(const reading& read, piece stroke) noexcept {
  const auto has_it_as_cell = [&](piece line) { return holds(line, stroke) && !is_strokes(line); };
  return read.rows_hold_any(stroke) && !any_of(read.rows, has_it_as_cell);
}

/// The reading in which every line with this stroke is ruled, if such lines part anything.
inline std::optional<reading> ruled_with(reading read, piece stroke) {
  // In "_|_|_/-|-|-/_|_|_" the dashes part the rows, or else the underscores are a frame. But a
  // frame has sides, so its top would start with a bar. Where it does not, the dashes are
  // preferred.
  const bool is_frame_without_sides = stroke == "_" && trimmed(read.rows[0]).starts_with('_');
  read.is_last_resort = is_frame_without_sides && is_only_in_strokes(read, "-");
  // Without bars these lines may be empty rows, so only a square is believed.
  read.needs_square = read.separator != "|";
  const auto bands = split_into_bands(read, [&](piece line) { return holds(line, stroke); });
  if (bands.size() < 2 && read.column_labels.empty()) return std::nullopt;
  join_bands(read, bands);
  return read;
}

/// If some lines are plainly ruled, all others are rows. If none is, lines of dashes or of
/// underscores go both ways, unless that stroke is a cell in some other row.
inline sequels drop_ruled_lines(const drawing& /*text*/, reading read) {
  if (!any_of(read.rows, is_strokes)) return read;
  const bool has_bars = read.separator == "|";
  const int fullest_row = ink_of_fullest_row(read.rows);
  const auto is_ruled = [=](piece line) { return is_plainly_ruled(line, has_bars, fullest_row); };
  if (any_of(read.rows, is_ruled)) {
    const std::vector<pieces> bands = split_into_bands(read, is_ruled);
    join_bands(read, bands);
    return read;
  }
  sequels ways(read);
  for (const piece stroke : {"-", "_"}) {
    if (!is_only_in_strokes(read, stroke)) continue;
    if (std::optional<reading> ruled = ruled_with(read, stroke)) ways.add(std::move(*ruled));
  }
  return ways;
}

}  // namespace ttt::detail::drawn
