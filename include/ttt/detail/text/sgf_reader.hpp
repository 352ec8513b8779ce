// What the main line of an SGF game says: its start, its moves, its players and its result. Black
// is x.
#pragma once

#include "move_reader.hpp"
#include "sgf_rules.hpp"

namespace ttt::detail {

// Single values

constexpr mark sgf_mark(char colour) noexcept { return colour == 'b' ? mark::x : mark::o; }

inline int read_sgf_coordinate(scanner& in) {
  if (!is_letter(in.peek())) {
    in.expected("a point of two letters, such as hh");
    return 0;
  }
  const int offset = is_capital(in.rest().front()) ? static_cast<int>(letters.size()) : 0;
  return offset + (in.next() - 'a');
}

/// Two letters: the column, and then the row.
inline cell read_sgf_point(scanner& in) {
  const int col = read_sgf_coordinate(in);
  const int row = read_sgf_coordinate(in);
  return {row, col};
}

/// A pass is an empty value, or "tt" on a board too small to have that point.
inline bool is_sgf_pass(const scanner& value, const rules& shape) noexcept {
  constexpr int longest_side_without_tt = 19;
  if (value.done()) return true;
  return value.rest() == "tt" && greatest(shape.rows, shape.cols) <= longest_side_without_tt;
}

inline cell read_sgf_move(scanner value, mark who, const game<>& played) {
  if (is_sgf_pass(value, played.rules())) value.fail("a pass is not a move in this game");
  if (who != played.to_move()) {
    value.fail(who == mark::x ? "black" : "white", " moves twice, or out of turn");
  }
  const cell move = read_sgf_point(value);
  value.expect_end("] after the point");
  return move;
}

/// Marks a point, or a rectangle such as "aa:cc".
inline void place_sgf_marks(scanner value, mark who, board<>& position) {
  const scanner start = value;
  const cell from = read_sgf_point(value);
  const cell to = value.take(":") ? read_sgf_point(value) : from;
  value.expect_end("] after the point");
  if (to.row < from.row || to.col < from.col) start.fail("the top left corner comes first");
  for (int row = from.row; row <= to.row; ++row) {
    for (int col = from.col; col <= to.col && value.ok(); ++col) {
      const move_status status = position.try_place({row, col}, who);
      if (status != move_status::ok) start.fail(reason_for(status, {row, col}, position.rules()));
    }
  }
}

/// The result in RE. There is none for a value such as "Void" or "?".
inline std::optional<outcome> sgf_result(scanner value) noexcept {
  if (value.is("b") || value.take("b+") || value.take("black+")) return outcome::x_wins;
  if (value.is("w") || value.take("w+") || value.take("white+")) return outcome::o_wins;
  if (value.is("0") || value.take("draw") || value.take("jigo")) return outcome::draw;
  return take_score(value);
}

// The main line

class sgf_main_line {
 public:
  sgf_main_line(const scanner& tree, const rules& shape, sgf_encoding encoding,
                reading_budget& budget)
      : tree_(tree), encoding_(encoding), budget_(budget), start_(shape) {}

  void read(const sgf_property& property) {
    const piece name = property.name;
    const scanner& written = property.value;
    const mark who = sgf_mark(name.back());  // Of B, AB and PB, or of W, AW and PW.
    if (name == "b" || name == "w") {
      read_sgf_value(written, [&](const scanner& value) { take_turn(written, value, who); });
    } else if (name == "ab" || name == "aw") {
      read_sgf_value(written, [&](const scanner& value) { set_up(value, who); });
    } else if (name == "pl") {
      read_sgf_value(written, [&](const scanner& value) { set_mover(value); });
    } else if (name == "re") {
      read_sgf_value(written, [&](const scanner& value) { note(written, sgf_result(value)); });
    } else if (name == "pb" || name == "pw") {
      (who == mark::x ? x_name_ : o_name_) = name_in(written);
    } else {
      refuse_if_it_changes_the_board(property);
    }
  }

  account finish() {
    const mark first = first_.value_or(mover_by_counts(start_));
    game<> played = moves_ ? moves_->finish() : start_at(tree_, std::move(start_), first);
    return {std::move(played), std::move(x_name_), std::move(o_name_), std::move(claims_)};
  }

 private:
  /// A move, or a resignation. Who starts is PL's player, or else whoever makes the first move.
  void take_turn(const scanner& written, scanner value, mark who) {
    if (value.is("resign")) {
      note(written, win_for(opponent(who)));
      has_resigned_ = true;
      return;
    }
    if (has_resigned_) value.fail("a move comes after a player has resigned");
    if (!moves_) moves_.emplace(start_at(tree_, start_, first_.value_or(who)), budget_);
    moves_->play(value,
                 [&](scanner at, const game<>& played) { return read_sgf_move(at, who, played); });
  }

  void set_up(const scanner& value, mark who) {
    if (moves_) value.fail("AB and AW must come before the first move");
    place_sgf_marks(value, who, start_);
  }

  void set_mover(const scanner& value) {
    if (!is_one_of(value.peek(), "bw")) value.expected("B or W in PL");
    first_ = sgf_mark(value.peek());
    if (moves_ && first_ != moves_->played().to_move()) value.fail("PL makes a player pass");
  }

  void note(const scanner& where, std::optional<outcome> result) {
    if (result) claims_.push_back({where, *result});
  }

  /// Editors write a space for a name that they do not have.
  [[nodiscard]] std::string name_in(const scanner& written) const {
    return holds_only(written.rest(), " ") ? std::string() : sgf_unescaped(written, encoding_);
  }

  /// To skip one of these would give another game than was played.
  static void refuse_if_it_changes_the_board(const sgf_property& property) {
    const piece name = property.name;
    const scanner& value = property.value;
    if (name == "ae") value.fail("AE takes a mark off the board, which is not supported");
    if (name == "qpr" || name == "qslb" || name == "qslw") {
      value.fail("QPR, QSLB and QSLW hold one site's opening stones, which are not supported");
    }
  }

  scanner tree_;
  sgf_encoding encoding_;
  reading_budget& budget_;

  board<> start_;
  std::optional<mark> first_;
  std::optional<replay> moves_;  ///< Empty before the first move.
  bool has_resigned_ = false;

  std::string x_name_;
  std::string o_name_;
  std::vector<claim> claims_;
};

/// Reads the tree that starts here, and leaves any others.
inline account read_sgf(scanner& in, request& asked) {
  const scanner tree = in;
  sgf_rules stated(asked);
  sgf_walk first_pass(tree);
  first_pass.run([&](const sgf_property& each) { stated.read(each); });
  in = first_pass.rest();

  const rules shape = asked.settle(tree, stated.said());
  sgf_main_line main_line(tree, shape, first_pass.encoding(), asked.budget);
  sgf_walk(tree).run([&](const sgf_property& each) { main_line.read(each); });
  return main_line.finish();
}

}  // namespace ttt::detail
