// SGF, FF[4]: a tree of nodes, each a list of properties. Only the first variation is played.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "replay.hpp"
#include "scanner.hpp"

namespace ttt::detail {

inline constexpr int sgf_longest_side = 52;  ///< A coordinate is a to z, and then A to Z.
inline constexpr int sgf_deepest = 3000;     ///< Allows a variation for each move of any game.

/// Visits `(name, value)` for each value of the property that comes next.
template <class Visit>
void read_sgf_property(scanner& in, Visit visit) {
  const scanner start = in;
  std::string name;
  for (; is_letter(in.peek()); in.next()) {
    if (in.is_capital()) name += in.peek();  // Before FF[4], AB could be written AddBlack.
  }
  if (name.empty()) start.expected("a property's name in capitals");
  if (in.skip_blank().peek() != '[') in.expected("[ after the property's name");
  while (in.ok() && in.skip_blank().take("[")) {
    const scanner value = in;
    for (in.until("\\]"); in.take("\\"); in.until("\\]")) in.next();
    if (in.done()) value.fail(format("the record is cut off: this value has no closing ]"));
    if (in.ok()) visit(std::string_view(name), value.up_to(in).trim());
    in.next();
  }
}

/// Checks the whole tree, and visits the values of its first variation, which ends at the first
/// ")".
template <class Visit>
void walk_sgf(scanner in, Visit visit) {
  bool on_first = true;
  bool in_node = false;
  int depth = 0;
  do {
    if (in.skip_blank().take("(")) {
      if (++depth > sgf_deepest) in.fail(format("variations nest over %d deep", sgf_deepest));
      if (!in.skip_blank().take(";")) in.expected("; to start a node");
      in_node = true;
    } else if (in.take(")")) {
      --depth;
      on_first = in_node = false;
    } else if (in.done()) {
      in.fail(format("the record is cut off: a closing ) is missing"));
    } else if (!in_node) {
      in.expected("( or ) after a variation");
    } else if (!in.take(";")) {
      read_sgf_property(in, [&](std::string_view name, scanner value) {
        if (on_first) visit(name, value);
      });
    }
  } while (in.ok() && depth > 0);
  if (in.skip_blank().peek() == '(') refuse_second_game(in);
  in.expect_end();
}

inline rules read_sgf_rules(const scanner& tree, const rules& given) {
  rules said = unless_said(given);
  walk_sgf(tree, [&](std::string_view name, scanner value) {
    const scanner start = value;
    if (name == "gm" && !value.is("4")) {
      start.fail(format("this is another game: gomoku and renju are GM[4]"));
    } else if (name == "ru") {  // Tournament managers write the number of Gomocup's rule.
      if (value.is("1") || value.is("4")) adopt(said, value.is("1") ? standard_gomoku : renju);
      if (value.is("8") || value.is("9")) refuse_caro(value);
      obey_league(value, said);
    } else if (name == "sz") {
      said.rows = said.cols = value.number("the size in SZ");
      if (value.skip().take(":")) said.rows = value.skip().number("the height in SZ");
      if (!value.done()) value.expected("] after the size");
      if (said.rows > sgf_longest_side || said.cols > sgf_longest_side) {
        start.fail(format("SZ is too large: an SGF board has sides up to %d", sgf_longest_side));
      }
    }
  });
  return agreed(tree, said, given);
}

/// Two letters: the column, and then the row.
inline cell read_sgf_point(scanner& in) {
  const auto coordinate = [&] {
    if (!is_letter(in.peek())) in.expected("a point of two letters, such as hh");
    const int beyond_z = in.is_capital() ? 26 : 0;
    return in.next() - 'a' + beyond_z;
  };
  const int col = coordinate();
  return {coordinate(), col};
}

inline cell read_sgf_move(scanner in, mark who, const game<>& played) {
  const rules shape = played.rules();
  if (in.done() || (in.is("tt") && shape.rows <= 19 && shape.cols <= 19)) {
    in.fail(format("a pass is not a move in this game"));
  } else if (who != played.to_move()) {
    in.fail(format("%s moves twice, or out of turn", who == mark::x ? "black" : "white"));
  }
  const cell move = read_sgf_point(in);
  if (!in.done()) in.expected("] after the point");
  return move;
}

/// Marks or clears a point, or a rectangle such as "aa:cc", and says how many points that is.
inline int set_up_sgf(scanner in, std::optional<mark> who, board<>& position) {
  const scanner start = in;
  const cell from = read_sgf_point(in);
  const cell to = in.take(":") ? read_sgf_point(in) : from;
  if (!in.done()) in.expected("] after the point");
  if (to.row < from.row || to.col < from.col) start.fail(format("the top left corner comes first"));
  int points = 0;
  for (cell where = from; where.row <= to.row; ++where.row) {
    for (where.col = from.col; in.ok() && where.col <= to.col; ++where.col, ++points) {
      const move_status status = position.try_place(where, who.value_or(mark::x));
      if (!who && status != move_status::off_board) {
        position.remove(where);
      } else if (status != move_status::ok) {
        start.fail(refusal(status, where, position));
      }
    }
  }
  return points;
}

/// Black is x. Who starts is PL's player, or else whoever makes the first move.
inline game<> read_sgf(scanner& in, const rules& given) {
  board<> position(read_sgf_rules(in, given));
  std::optional<mark> first;
  std::optional<replay> list;
  int points_left = 16 * cell_count(position.rules());  // A rectangle is much work for few bytes.
  walk_sgf(in, [&](std::string_view name, scanner value) {
    const mark who = name.ends_with('b') ? mark::x : mark::o;
    if (name == "b" || name == "w") {
      if (!list) list = replay{start_at(in, position, first.value_or(who))};
      list->play(value, [&](scanner at) { return read_sgf_move(at, who, list->played); });
    } else if (name == "ab" || name == "aw" || name == "ae") {
      if (list) value.fail(format("AB, AW and AE must come before the first move"));
      points_left -= set_up_sgf(value, name == "ae" ? std::nullopt : std::optional(who), position);
      if (points_left < 0) value.fail(format("the start position is set up too many times over"));
    } else if (name == "pl") {
      first = value.peek() == 'b' ? mark::x : mark::o;
      if (!is_one_of(value.peek(), "bw")) value.expected("B or W in PL");
      if (list && first != list->played.to_move()) value.fail(format("PL makes a player pass"));
    }
  });
  if (list) return std::move(list->played);
  return start_at(in, position, first.value_or(mover_by_counts(position)));
}

}  // namespace ttt::detail
