// Each kind of answer that the solver gives, checked against plain minimax.
#pragma once

#include "helpers.hpp"

/// A game under any rules, with either side first, and few enough moves left for minimax.
inline game<> late_game(dice& roll) {
  for (;;) {
    const rules shape = roll.any_variant(roll.below(4) == 0 ? 9 : 5, 4);
    const int cells = shape.rows * shape.cols;
    const int left = shape.gravity && shape.cols < 5 ? 11 : 7;
    game played = roll.quiet_game(shape, cells - left, roll.any_mark());
    const auto free = std::ssize(played.position().empty_cells());
    if (free <= left && (free >= 6 || roll.below(10) == 0)) return played;
  }
}

/// Judges answers about a game that is not over. What an answer leaves unsettled is not judged.
class answer_checker {
 public:
  answer_checker(const game<>& played, reference::minimax& oracle)
      : plain_(reference::state_of(played)), oracle_(oracle) {}

  void check(const solution& found) {
    if (!found.value) return;
    REQUIRE(found.value == oracle_.value(plain_));
    REQUIRE(oracle_.value(after_legal(plain_, found.best.value())) == found.value);
  }

  void check(const ratings& found, const rating_options& asked) {
    std::vector<cell> listed;
    for (const rated_move& each : found.moves) {
      listed.push_back(each.move);
      const rated_move right = true_rating(each.move, asked);
      if (found.settled || each.value) REQUIRE(each.value == right.value);
      if (found.settled || each.plies) REQUIRE(each.plies == right.plies);
    }
    REQUIRE(listed == plain_.legal_moves());
  }

  void check_shortest(const forced_win& found, int most_plies) {
    const bool is_due = found.settled && mover_wins() && oracle_.plies(plain_) <= most_plies;
    REQUIRE(std::ssize(found.line) == (is_due ? oracle_.plies(plain_) : 0));
    reference::board now = plain_;
    for (const cell move : found.line) {
      now = after_legal(now, move);
      REQUIRE(oracle_.score(now) == oracle_.score(plain_));
    }
  }

  void check_winning_line(const forced_win& found) {
    REQUIRE(found.line.empty() == !(found.settled && mover_wins()));
    reference::board now = plain_;
    for (const cell move : found.line) {
      if (now.to_move() != plain_.to_move()) check_block(now, move);
      now = after_legal(now, move);
      REQUIRE(oracle_.value(now) == oracle_.value(plain_));
    }
    REQUIRE(now.result().has_value() == !found.line.empty());
  }

 private:
  static reference::board after_legal(const reference::board& before, cell move) {
    REQUIRE(std::ranges::count(before.legal_moves(), move) == 1);
    return before.after(move);
  }

  /// A block that loses on the spot, as a foul does, is no block.
  static void check_block(const reference::board& now, cell move) {
    const auto is_block = [&](cell where) {
      return now.would_win(where, opponent(now.to_move())) && !now.after(where).result();
    };
    if (std::ranges::any_of(now.legal_moves(), is_block)) REQUIRE(is_block(move));
  }

  bool mover_wins() { return oracle_.value(plain_) == detail::win_for(plain_.to_move()); }

  rated_move true_rating(cell move, const rating_options& asked) {
    const reference::board after = plain_.after(move);
    const bool is_drawn = oracle_.value(after) == outcome::draw;
    const int plies =
        1 + (is_drawn ? static_cast<int>(after.all('.').size()) : oracle_.plies(after));
    if (plies > asked.most_plies.value_or(plies)) return {move, {}, {}};
    if (is_drawn || !asked.distances) return {move, oracle_.value(after), {}};
    return {move, oracle_.value(after), plies};
  }

  reference::board plain_;
  reference::minimax& oracle_;
};

/// All four questions about one game, with their bounds chosen at random. Asking is apart from
/// checking, so that any thread may ask.
class solver_quiz {
 public:
  solver_quiz(game<> played, dice& roll, limits allowed = {})
      : played_(std::move(played)),
        rating_{allowed, roll.below(2) == 0},
        most_plies_(roll.below(2) == 0 ? roll.below(8) : INT32_MAX),
        first_question_(roll.below(4)) {
    if (roll.below(2) == 0) rating_.most_plies = roll.below(12);
  }

  void ask(solver<>& kept) {
    const limits& allowed = rating_.limits;
    for (int i = 0; i < 4; ++i) {
      switch ((first_question_ + i) % 4) {
        case 0: solved_ = kept.solve(played_, allowed); break;
        case 1: rated_ = kept.rate_moves(played_, rating_); break;
        case 2: shortest_ = kept.shortest_win(played_, most_plies_, allowed); break;
        default: line_ = kept.winning_line(played_, allowed);
      }
    }
  }

  [[nodiscard]] bool is_settled() const {
    return solved_.value && rated_.settled && shortest_.settled && line_.settled;
  }

  void check(reference::minimax& oracle) const {
    CAPTURE(to_string(played_));
    CAPTURE(rating_.most_plies.value_or(-1));
    answer_checker checker(played_, oracle);
    checker.check(solved_);
    checker.check(rated_, rating_);
    checker.check_shortest(shortest_, most_plies_);
    checker.check_winning_line(line_);
  }

 private:
  game<> played_;
  rating_options rating_;
  int most_plies_;
  int first_question_;
  solution solved_;
  ratings rated_;
  forced_win shortest_;
  forced_win line_;
};
