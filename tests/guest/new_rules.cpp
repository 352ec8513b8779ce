// A rule that only the referee has been taught is played rightly everywhere. This is built against
// the copy of the library that new_rules.cmake makes, which has three more flags:
//
//     lopsided   A rising diagonal is no line, and along the top row k - 1 marks are one.
//     leaning    A mark must be in the first column, or have a mark on its left.
//     poisoned   Whoever plays a2 loses.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <random>
#include <string>
#include <ttt/ttt.hpp>
#include <vector>

namespace {

using ttt::cell;
using ttt::mark;

enum class new_rule { lopsided, leaning, poisoned };

void require(bool holds, const char* what, const ttt::game<>& played) {
  if (holds) return;
  std::printf("%s is wrong for %s\n", what, to_string(played).c_str());
  std::exit(1);
}

// The rules again, plainly

bool has_line(const ttt::board<>& board, mark who, new_rule rule) {
  const bool is_lopsided = rule == new_rule::lopsided;
  for (const cell first : board.cells(who)) {
    for (const cell way : {cell{0, 1}, cell{1, 0}, cell{1, 1}, cell{1, -1}}) {
      int length = 0;
      for (cell at = first; board.contains(at) && board.at(at) == who; ++length) {
        at = {at.row + way.row, at.col + way.col};
      }
      const bool is_along_top = way.row == 0 && first.row == 0;
      const int needed = board.rules().k - (is_lopsided && is_along_top ? 1 : 0);
      if (length >= needed && !(is_lopsided && way.col < 0)) return true;
    }
  }
  return false;
}

std::vector<cell> legal_moves(const ttt::board<>& board, new_rule rule) {
  std::vector<cell> moves;
  for (const cell move : board.empty_cells()) {
    const bool leans = move.col == 0 || board.at({move.row, move.col - 1});
    if (leans || rule != new_rule::leaning) moves.push_back(move);
  }
  return moves;
}

/// The mover's score, if the move ends the game: one more than the cells left, or its negative.
std::optional<int> final_score(ttt::board<> board, cell move, mark who, new_rule rule) {
  board.place(move, who);
  const int size = 1 + static_cast<int>(board.empty_cells().size());
  if (rule == new_rule::poisoned && move == cell{1, 0}) return -size;
  if (has_line(board, who, rule)) return size;
  return board.is_full() ? std::optional(0) : std::nullopt;
}

int score_of_move(ttt::board<> board, cell move, mark who, new_rule rule) {
  if (const auto score = final_score(board, move, who, rule)) return *score;
  board.place(move, who);
  int theirs = -1000;
  for (const cell reply : legal_moves(board, rule)) {
    theirs = std::max(theirs, score_of_move(board, reply, opponent(who), rule));
  }
  return -theirs;
}

ttt::outcome outcome_of(int score, mark mover) {
  if (score == 0) return ttt::outcome::draw;
  return (score > 0) == (mover == mark::x) ? ttt::outcome::x_wins : ttt::outcome::o_wins;
}

// The library against them

void check_searches(const ttt::game<>& played, new_rule rule) {
  const mark mover = played.to_move();
  const int free = static_cast<int>(played.position().empty_cells().size());
  std::map<cell, int> scores;
  int best = -1000;
  for (const ttt::rated_move& rated : rate_moves(played)) {
    const int score = scores[rated.move] =
        score_of_move(played.position(), rated.move, mover, rule);
    best = std::max(best, score);
    require(rated.value == outcome_of(score, mover), "a move's value", played);
  }
  require(solve(played).value == outcome_of(best, mover), "the value", played);
  const int plies_to_win = best > 0 ? free + 1 - best : 0;
  require(std::ssize(shortest_win(played, free).line) == plies_to_win, "the win", played);
  require(scores.at(*best_move(played, {.limits = {.nodes = 100'000}})) == best, "best", played);

  // With nothing to spend, it still takes a win, and loses within two plies only if it must.
  const int hasty = scores.at(*best_move(played, {ttt::level::medium, {.nodes = 0}}));
  require(best != free || hasty == free, "the win at once", played);
  require(hasty > 1 - free || best <= 1 - free, "the block", played);
}

template <ttt::rules R>
void check_position(const ttt::game<R>& played, new_rule rule) {
  const ttt::game<> same(played);  // NOLINT(*-unnecessary-copy-*): at a fixed size, it converts
  const std::vector<cell> legal = legal_moves(same.position(), rule);
  require(std::ranges::equal(played.legal_moves(), legal), "legal_moves", same);
  require(std::ranges::equal(played.legal_cells(), legal), "legal_cells", same);
  require(played.legal_moves().size() == legal.size(), "the count of moves", same);
  require(*ttt::parse_game(to_string(played)) == same, "the saved text", same);
  const auto wins = played.position().winning_moves(mark::x);
  for (const cell free : played.position().empty_cells()) {
    ttt::board<> after(played.position());
    after.place(free, mark::x);
    require(wins.contains(free) == has_line(after, mark::x, rule), "winning_moves", same);
  }
  constexpr std::size_t few_enough_for_minimax = 6;
  if (same.position().empty_cells().size() <= few_enough_for_minimax) check_searches(same, rule);
}

template <ttt::rules R>
void check_games(ttt::rules rules, new_rule rule, int count) {
  std::mt19937 engine(1);
  for (; count > 0; --count) {
    for (ttt::game<R> played(rules); !played.is_over();) {
      check_position(played, rule);
      const mark mover = played.to_move();
      const cell move = played.random_move(engine);
      const auto score = final_score(ttt::board<>(played.position()), move, mover, rule);
      played.play(move);
      const ttt::game<> same(played);
      require(played.result() == (score ? std::optional(outcome_of(*score, mover)) : std::nullopt),
              "the result", same);
      require((played.position().winner() == mover) == has_line(same.position(), mover, rule),
              "the winner", same);
    }
  }
}

/// The flags are set by their words, as this file must also compile with the library as it is.
constexpr ttt::rules with_flag(ttt::rules rules, std::string_view word) {
  for (const ttt::detail::flag& each : ttt::detail::flags) {
    if (each.word == word) rules.*each.field = true;
  }
  return rules;
}

}  // namespace

int main() try {
  constexpr ttt::rules small_lopsided = with_flag(3, "lopsided");
  constexpr ttt::rules small_poisoned = with_flag(3, "poisoned");
  check_games<small_lopsided>(small_lopsided, new_rule::lopsided, 20);
  check_games<small_poisoned>(small_poisoned, new_rule::poisoned, 20);
  for (const auto& [word, rule] : {std::pair{"lopsided", new_rule::lopsided},
                                   {"leaning", new_rule::leaning},
                                   {"poisoned", new_rule::poisoned}}) {
    check_games<ttt::dynamic>(with_flag(3, word), rule, 20);
    check_games<ttt::dynamic>(with_flag(ttt::rules::rectangle(2, 3, 4), word), rule, 5);
    check_games<ttt::dynamic>(with_flag({4, 4}, word), rule, 10);
    check_games<ttt::dynamic>(with_flag(ttt::rules::rectangle(3, 40, 3), word), rule, 1);
  }
} catch (...) {
  return 2;
}
