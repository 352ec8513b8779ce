// The oracle for every fast path: the rules, written as plainly as possible, on an array of
// letters.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <ttt/ttt.hpp>
#include <vector>

namespace reference {

using ttt::cell;
using ttt::mark;

inline const std::vector<cell> ways{{0, 1}, {1, 0}, {1, 1}, {1, -1}};

struct board {
  ttt::rules rules;
  std::string cells = std::string(static_cast<std::size_t>(rules.rows * rules.cols), '.');
  std::optional<mark> turn{};  ///< Empty: it follows the counts.
  bool fouled = false;         ///< By the last move.

  static char letter(mark who) { return who == mark::x ? 'X' : 'O'; }

  /// A space off the board.
  [[nodiscard]] char at(int row, int col) const {
    const bool inside = row >= 0 && row < rules.rows && col >= 0 && col < rules.cols;
    return inside ? cells[offset({row, col})] : ' ';
  }
  void set(cell where, char what) { cells[offset(where)] = what; }

  [[nodiscard]] std::vector<cell> all(char what) const {
    std::vector<cell> found;
    for (int row = 0; row < rules.rows; ++row) {
      for (int col = 0; col < rules.cols; ++col) {
        if (at(row, col) == what) found.push_back({row, col});
      }
    }
    return found;
  }

  /// The cells of all this player's winning runs.
  [[nodiscard]] std::set<cell> winning(mark who) const {
    const bool exact = rules.exact || (rules.renju && who == mark::x);
    std::set<cell> found;
    for (const auto [row, col] : all(letter(who))) {
      for (const auto [down, across] : ways) {
        if (at(row - down, col - across) == letter(who)) continue;
        int length = 0;
        while (at(row + length * down, col + length * across) == letter(who)) ++length;
        if (length < rules.k || (exact && length > rules.k)) continue;
        const char other = letter(opponent(who));
        const bool is_blocked = at(row - down, col - across) == other &&
                                at(row + length * down, col + length * across) == other;
        if (rules.caro && length == rules.k && is_blocked) continue;
        for (int i = 0; i < length; ++i) found.insert({row + i * down, col + i * across});
      }
    }
    return found;
  }

  [[nodiscard]] bool has_line(mark who) const { return !winning(who).empty(); }

  [[nodiscard]] bool would_win(cell where, mark who) const {
    return !rules.misere && at(where.row, where.col) == '.' &&
           with(where, letter(who)).winning(who).contains(where);
  }

  [[nodiscard]] std::optional<ttt::foul_kind> foul_at(cell where) const {
    if (!rules.renju || at(where.row, where.col) != '.') return std::nullopt;
    switch (verdict_on(where)) {
      case verdict::overline: return ttt::foul_kind::overline;
      case verdict::two_fours: return ttt::foul_kind::double_four;
      case verdict::two_threes: return ttt::foul_kind::double_three;
      default: return std::nullopt;
    }
  }

  [[nodiscard]] bool is_foul(cell where) const { return foul_at(where).has_value(); }

  [[nodiscard]] mark to_move() const {
    return turn.value_or(all('X').size() > all('O').size() ? mark::o : mark::x);
  }

  [[nodiscard]] std::optional<ttt::outcome> result() const {
    if (fouled) return ttt::outcome::o_wins;
    if (has_line(mark::x)) return rules.misere ? ttt::outcome::o_wins : ttt::outcome::x_wins;
    if (has_line(mark::o)) return rules.misere ? ttt::outcome::x_wins : ttt::outcome::o_wins;
    if (all('.').empty()) return ttt::outcome::draw;
    return std::nullopt;
  }

  [[nodiscard]] std::vector<cell> legal_moves() const {
    std::vector<cell> moves = result() ? std::vector<cell>() : all('.');
    std::erase_if(moves, [&](cell c) { return rules.gravity && at(c.row + 1, c.col) == '.'; });
    return moves;
  }

  [[nodiscard]] board after(cell move) const {
    board next = with(move, letter(to_move()));
    next.turn = opponent(to_move());
    next.fouled = to_move() == mark::x && is_foul(move);
    return next;
  }

 private:
  enum class verdict { win, overline, two_fours, two_threes, ordinary };

  [[nodiscard]] board with(cell where, char what) const {
    board next = *this;
    next.set(where, what);
    return next;
  }

  /// The length of x's run through p.
  [[nodiscard]] int run(cell p, cell way) const {
    int length = 1;
    for (const int sign : {-1, 1}) {
      for (int i = sign; at(p.row + i * way.row, p.col + i * way.col) == 'X'; i += sign) ++length;
    }
    return length;
  }

  /// The free cells that end x's run through p: one more x anywhere else leaves it as it is.
  [[nodiscard]] std::vector<cell> free_ends(cell p, cell way) const {
    std::vector<cell> ends;
    for (const int sign : {-1, 1}) {
      cell q = p;
      while (at(q.row, q.col) == 'X') q = {q.row + sign * way.row, q.col + sign * way.col};
      if (at(q.row, q.col) == '.') ends.push_back(q);
    }
    return ends;
  }

  [[nodiscard]] int completions(cell p, cell way) const {
    int count = 0;
    for (const cell q : free_ends(p, way)) count += with(q, 'X').run(p, way) == 5 ? 1 : 0;
    return count;
  }

  [[nodiscard]] bool is_straight_four(cell p, cell way) const {
    return run(p, way) == 4 && completions(p, way) == 2;
  }

  [[nodiscard]] std::vector<cell> extensions(cell p, cell way) const {
    std::vector<cell> found = completions(p, way) == 0 ? free_ends(p, way) : std::vector<cell>();
    std::erase_if(found, [&](cell q) { return !with(q, 'X').is_straight_four(p, way); });
    return found;
  }

  [[nodiscard]] verdict verdict_on(cell p) const {
    const board then = with(p, 'X');
    const auto lines = [&](auto holds) { return std::count_if(ways.begin(), ways.end(), holds); };
    if (lines([&](cell way) { return then.run(p, way) == 5; }) > 0) return verdict::win;
    if (lines([&](cell way) { return then.run(p, way) > 5; }) > 0) return verdict::overline;
    int fours = 0;
    for (const cell way : ways)
      fours += then.is_straight_four(p, way) ? 1 : then.completions(p, way);
    if (fours >= 2) return verdict::two_fours;
    if (lines([&](cell way) { return !then.extensions(p, way).empty(); }) < 2)
      return verdict::ordinary;
    const auto is_real_three = [&](cell way) {
      const std::vector<cell> cells_to_try = then.extensions(p, way);
      return std::any_of(cells_to_try.begin(), cells_to_try.end(),
                         [&](cell q) { return then.verdict_on(q) == verdict::ordinary; });
    };
    return lines(is_real_three) >= 2 ? verdict::two_threes : verdict::ordinary;
  }

  [[nodiscard]] std::size_t offset(cell where) const {
    const int index = where.row * rules.cols + where.col;
    return static_cast<std::size_t>(index);
  }
};

template <class Board>
board copy_of(const Board& position) {
  board copy{position.rules()};
  for (const cell where : copy.all('.')) {
    if (const auto who = position.at(where)) copy.set(where, board::letter(*who));
  }
  return copy;
}

/// The position of a game, with its player to move.
template <class Game>
board state_of(const Game& played) {
  board copy = copy_of(played.start());
  const std::vector<cell> moves = played.history();
  copy.turn = moves.size() % 2 == 0 ? played.to_move() : opponent(played.to_move());
  for (const cell move : moves) copy = copy.after(move);
  return copy;
}

/// Plain minimax, for positions that share their rules.
class minimax {
 public:
  /// Above 0 if x wins and below if o does: by one more than the cells left free at the end.
  int score(const board& position) {
    const std::string key =
        position.cells + board::letter(position.to_move()) + (position.fouled ? "!" : "");
    if (const auto known = scores_.find(key); known != scores_.end()) return known->second;
    if (const auto end = position.result()) {
      const int size =
          end == ttt::outcome::draw ? 0 : 1 + static_cast<int>(position.all('.').size());
      return scores_[key] = end == ttt::outcome::x_wins ? size : -size;
    }
    const int sign = position.to_move() == mark::x ? 1 : -1;
    int best = -100'000;
    for (const cell move : position.legal_moves()) {
      best = std::max(best, sign * score(position.after(move)));
    }
    return scores_[key] = sign * best;
  }

  /// How many more moves a game lasts that is not drawn.
  int plies(const board& position) {
    return static_cast<int>(position.all('.').size()) + 1 - std::abs(score(position));
  }

  ttt::outcome value(const board& position) {
    const int x_lead = score(position);
    return x_lead == 0  ? ttt::outcome::draw
           : x_lead > 0 ? ttt::outcome::x_wins
                        : ttt::outcome::o_wins;
  }

 private:
  std::map<std::string, int> scores_;
};

}  // namespace reference
