// SGF, FF[4]: a tree of nodes, each a list of properties. Only the first variation is played.
#pragma once

#include "replay.hpp"

namespace ttt::detail {

inline constexpr int sgf_longest_side = 52;  ///< A coordinate is a to z, and then A to Z.
inline constexpr int sgf_deepest = 3000;     ///< Allows a variation for each move of any game.

/// Visits `(name, value)` for each value of the property that comes next.
template <class Visit>
void read_sgf_property(scanner& in, Visit visit) {
  const scanner start = in;
  std::string name;
  for (; is_letter(in.peek()); in.next()) {
    if (in.peek() != in.rest()[0]) name += in.peek();  // Before FF[4], AB could be AddBlack.
  }
  if (name.empty()) start.expected("a property's name in capitals");
  if (in.skip_blank().peek() != '[') in.expected("[ after the property's name");
  while (in.ok() && in.skip_blank().take("[")) {
    const scanner value = in.skip_blank().until("]");
    if (!in.take("]")) value.fail("the record is cut off: this value has no closing ]");
    if (in.ok()) visit(piece(name), value);
  }
}

/// Checks the whole tree, and visits the values of its first variation, up to the first ")".
template <class Visit>
void walk_sgf(scanner in, Visit visit) {
  bool on_first = true;
  bool in_node = false;
  int depth = 0;
  do {
    if (in.skip_blank().done()) in.fail("the record is cut off: a closing ) is missing");
    if (in.take("(")) {
      if (++depth > sgf_deepest) in.fail("variations nest over ", sgf_deepest, " deep");
      in.skip_blank().expect(";", "; to start a node");
      in_node = true;
    } else if (in.take(")")) {
      --depth;
      on_first = in_node = false;
    } else if (!in_node) {
      in.expected("( or ) after a variation");
    } else if (!in.take(";")) {
      read_sgf_property(in,
                        [&](piece name, scanner value) { on_first ? visit(name, value) : void(); });
    }
  } while (in.ok() && depth > 0);
  expect_one_game(in, '(');
}

inline void read_sgf_rule(piece name, scanner value, rules& said) {
  const scanner start = value;
  if (name == "gm" && trimmed(value.rest()) != "4")
    value.fail("this is another game: gomoku and renju are GM[4]");
  if (name == "ae") value.fail("AE takes a mark off the board, which is not supported");
  if (name == "ru") obey_league(value, said);
  if (name != "sz") return;
  said.rows = said.cols = value.number("the size in SZ");
  if (value.skip().take(":")) said.rows = value.skip().number("the height in SZ");
  value.expect_end("] after the size");
  if (greatest(said.rows, said.cols) <= sgf_longest_side) return;
  start.fail("SZ is too large: an SGF board has sides up to ", sgf_longest_side);
}

/// Two letters: the column, and then the row.
inline cell read_sgf_point(scanner& in) {
  const auto coordinate = [&] {
    if (!is_letter(in.peek())) {
      in.expected("a point of two letters, such as hh");
      return 0;
    }
    const int beyond_z = in.peek() != in.rest()[0] ? 26 : 0;
    return in.next() - 'a' + beyond_z;
  };
  const int col = coordinate();
  return {coordinate(), col};
}

inline cell read_sgf_move(scanner in, mark who, const game<>& played) {
  const bool tt_passes = greatest(played.rules().rows, played.rules().cols) <= 19;
  if (in.done() || (tt_passes && in.rest() == "tt")) in.fail("a pass is not a move in this game");
  if (who != played.to_move())
    in.fail(who == mark::x ? "black" : "white", " moves twice, or out of turn");
  const cell move = read_sgf_point(in);
  in.expect_end("] after the point");
  return move;
}

/// Marks a point, or a rectangle such as "aa:cc".
inline void set_up_sgf(scanner in, mark who, board<>& position) {
  const scanner start = in;
  const cell from = read_sgf_point(in);
  const cell to = in.take(":") ? read_sgf_point(in) : from;
  in.expect_end("] after the point");
  if (to.row < from.row || to.col < from.col) start.fail("the top left corner comes first");
  for (cell where = from; where.row <= to.row; ++where.row) {
    for (where.col = from.col; in.ok() && where.col <= to.col; ++where.col) {
      const move_status status = position.try_place(where, who);
      if (status != move_status::ok) start.fail(reason_for(status, where, position.rules()));
    }
  }
}

constexpr mark sgf_mark(char colour) noexcept { return colour == 'b' ? mark::x : mark::o; }

/// Who starts is PL's player, or else whoever makes the first move.
inline game<> read_sgf(scanner& in, const rules& given) {
  rules said = unless_said(given);
  walk_sgf(in, [&](piece name, scanner value) { read_sgf_rule(name, value, said); });
  board<> position(agreed(in, said, given));
  std::optional<mark> first;
  std::optional<replay> list;
  walk_sgf(in, [&](piece name, scanner value) {
    const mark who = sgf_mark(name == "pl" ? value.peek() : name.back());
    if (name == "b" || name == "w") {
      if (!list) list = replay{start_at(in, position, first.value_or(who))};
      list->play(value, [&](scanner at, const game<>& now) { return read_sgf_move(at, who, now); });
    } else if (name == "ab" || name == "aw") {
      if (list) value.fail("AB and AW must come before the first move");
      set_up_sgf(value, who, position);
    } else if (name == "pl") {
      if (!is_one_of(value.peek(), "bw")) value.expected("B or W in PL");
      if (list && who != list->played.to_move()) value.fail("PL makes a player pass");
      first = who;
    }
  });
  if (list) return std::move(list->played);
  return start_at(in, position, first.value_or(mover_by_counts(position)));
}

}  // namespace ttt::detail
