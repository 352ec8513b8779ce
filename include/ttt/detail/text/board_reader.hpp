// Reading a board as people draw it. Its parts are in board/.
//
// The text first becomes a drawing (drawing.hpp): lines of signs, without titles or brackets. A
// reading (reading.hpp) then goes through the steps below, which take off all that is not a cell:
//
//        a   b   c
//     1  X | O |          1  X | O |           X | O |
//       ---+---+---  ->   2    | X | O   ->      | X | O   ->   xo.
//     2    | X | O                                              .xo
//
// A step that cannot tell what is meant gives a reading for each way, and one that finds a reading
// wrong gives none. All the readings that pass the last step must agree.
//
// The drawing is made with signs.hpp, titles.hpp and lists.hpp, and the messages with quoting.hpp
// and foreign_signs.hpp.
//
// There is a fixed number of steps, each gives a bounded number of readings, and each takes time
// linear in the text. So the whole is linear too.
#pragma once

#include <array>

#include "../../board.hpp"
#include "board/borders.hpp"
#include "board/cells.hpp"
#include "board/checks.hpp"
#include "board/gaps.hpp"
#include "board/labels.hpp"
#include "board/ruled_lines.hpp"
#include "board/spacing.hpp"
#include "board/zeros.hpp"

namespace ttt::detail::drawn {

/// The steps, in order: first whole lines, then the ends of the rows from the outside in, and then
/// the cells.
inline constexpr auto steps = std::to_array<step>({
    decide_on_spaces,   // gaps.hpp: whether a space may be a cell
    drop_gaps,          // blank lines
    decide_on_labels,   // labels.hpp: a bare matrix has none
    drop_labels_above,  // the "a b c" over the columns
    drop_labels_below,  // the "a b c" under them
    drop_ruled_lines,   // ruled_lines.hpp: ---+---
    drop_spacer,        // gaps.hpp: a blank first row
    require_a_row,      // something must be left
    drop_labels_left,   // labels.hpp: the 3 of "3 X O ."
    drop_labels_right,  // the 3 of "X O . 3"
    find_left_border,   // borders.hpp: whether the first separator of the rows is a border
    find_right_border,  // whether their last is one
    drop_borders,       // the bars of "|X.O|"
    find_spacing,       // spacing.hpp: which spaces are cells
    decide_on_matrix,   // cells.hpp: whether 1 and 2 are marks
    read_cells,         // a sign for each, in rows of one length
    check_cells,        // checks.hpp: whether that can be what was meant
    weigh_zeros,        // zeros.hpp: whether a zero is to be believed as an O
});

/// A board that a reading gave.
struct answer {
  rules size;
  std::string cells;  ///< x, o or a dot for each, row by row.

  bool operator==(const answer&) const = default;
};

inline answer answer_of(const drawing& text, reading read) {
  for (char& sign : read.cells) {
    if (sign == '0') sign = 'o';
    if (!is_mark(sign)) sign = '.';
  }
  constexpr int usual_k = 3;
  return {text.has_rules() ? text.given : rules::rectangle(read.row_count(), read.cols, usual_k),
          std::move(read.cells)};
}

/// What some readings that succeeded have to say.
struct vote {
  std::optional<answer> first;
  std::optional<answer> rival;  ///< The first that differs from it.
  piece doubt;                  ///< The first reading's doubt. Any reading with none clears it.

  void add(const drawing& text, reading read) {
    if (!first || read.doubt.empty()) doubt = read.doubt;
    answer next = answer_of(text, std::move(read));
    if (!first) {
      first = std::move(next);
    } else if (!rival && next != *first) {
      rival = std::move(next);
    }
  }
};

/// What became of all the readings so far. Those of last resort count only if there is no other.
struct tally {
  vote usual;
  vote last_resort;
  std::optional<refusal> furthest;  ///< Of those that got equally far, the first.

  [[nodiscard]] const vote& deciding() const noexcept { return usual.first ? usual : last_resort; }
};

/// Takes a reading through the steps from `next_step` on, and likewise each that they make of it.
inline void follow(const drawing& text, reading read, std::size_t next_step, tally& ends) {
  if (next_step == steps.size()) {
    vote& its_kind = read.is_last_resort ? ends.last_resort : ends.usual;
    its_kind.add(text, std::move(read));
    return;
  }
  sequels made = steps[next_step](text, std::move(read));
  if (made.refused && (!ends.furthest || made.refused->reach > ends.furthest->reach)) {
    ends.furthest = std::move(made.refused);
  }
  for (reading& each : made.readings) follow(text, std::move(each), next_step + 1, ends);
}

/// The separator of the highest rank that the text holds.
inline piece separator_of(const drawing& text) noexcept {
  piece found = no_separator;
  for (std::size_t rank = 0; rank < separators.size(); ++rank) {
    if (holds(text.body, separators.substr(rank, 1))) found = separators.substr(rank, 1);
  }
  return found;
}

inline tally follow_all_readings(const drawing& text) {
  tally ends;
  const piece separator = separator_of(text);
  follow(text, {text.lines, separator}, 0, ends);
  // Tabs that make no sense as separators may still be spaces.
  if (separator == "\t" && !ends.deciding().first) {
    follow(text, {text.lines, no_separator}, 0, ends);
  }
  return ends;
}

/// Records a fault unless the readings agree on one board.
inline void require_agreement(const scanner& in, const drawing& text, const tally& ends) {
  const vote& result = ends.deciding();
  if (!result.first) {
    // The reading in which spaces are no cells always ends in an answer or in a refusal.
    text.signs.source_at(text.signs.offset_of(ends.furthest->where)).fail(ends.furthest->why);
  } else if (result.rival) {
    const bool is_same_size = result.first->size == result.rival->size;
    in.fail("there are two readings, ", size_of(result.first->size), " and ",
            is_same_size ? "another " : "", size_of(result.rival->size), way_out(text));
  } else if (!result.doubt.empty()) {
    in.fail(result.doubt, way_out(text));
  }
}

inline board<> board_of(const answer& agreed) {
  board<> position(agreed.size);
  for (int index = 0; index < cell_count(agreed.size); ++index) {
    const char sign = agreed.cells[to_size(index)];
    if (sign != '.') position.place(agreed.size.cell_at(index), sign == 'x' ? mark::x : mark::o);
  }
  return position;
}

/// After a fault, the result is only a placeholder.
inline board<> read_drawing(const scanner& in, const rules& given, custom_signs custom,
                            bool may_pass_signs) {
  sign_text signs(in, std::move(custom), most_cells_in_line(given));
  const drawing text = drawing_of(signs, in, given, may_pass_signs);
  if (!in.ok()) return board<>(tic_tac_toe);
  const tally ends = follow_all_readings(text);
  require_agreement(in, text, ends);
  if (!in.ok()) return board<>(tic_tac_toe);
  return board_of(*ends.deciding().first);
}

}  // namespace ttt::detail::drawn

namespace ttt::detail {

// Each of these reads all that is left of `in`. The size must match the `given` rules, unless they
// are `dynamic`; then k is 3.

/// A board inside another form, such as a saved game, for which nobody can pass signs.
inline board<> read_board(scanner& in, const rules& given) {
  return drawn::read_drawing(in, given, {}, /*may_pass_signs=*/false);
}

/// A board by itself, in the usual signs.
inline board<> read_lone_board(scanner& in, const rules& given) {
  return drawn::read_drawing(in, given, {}, /*may_pass_signs=*/true);
}

/// A board by itself, in the caller's signs.
inline board<> read_board_in_signs(scanner& in, const rules& given, piece x, piece o, piece empty) {
  if (x.empty() || o.empty() || empty.empty()) in.fail("none of the board_signs may be empty");
  if (x == o || x == empty || o == empty) in.fail("the board_signs must differ");
  return drawn::read_drawing(in, given, {{x, 'x'}, {o, 'o'}, {empty, '.'}},
                             /*may_pass_signs=*/false);
}

}  // namespace ttt::detail
