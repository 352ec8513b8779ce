// The oracle for every fast path: the rules, written as plainly as possible, on an array of
// letters.
#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <ttt/rules.hpp>
#include <vector>

namespace reference {

using ttt::cell;
using ttt::mark;

struct board {
  ttt::rules rules;
  std::string cells = std::string(static_cast<std::size_t>(rules.rows * rules.cols), '.');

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
    std::set<cell> found;
    for (const auto [row, col] : all(letter(who))) {
      for (const auto [down, across] : {cell{0, 1}, cell{1, 0}, cell{1, 1}, cell{1, -1}}) {
        if (at(row - down, col - across) == letter(who)) continue;
        int length = 0;
        while (at(row + length * down, col + length * across) == letter(who)) ++length;
        if (length < rules.k || (rules.exact && length > rules.k)) continue;
        for (int i = 0; i < length; ++i) found.insert({row + i * down, col + i * across});
      }
    }
    return found;
  }

  [[nodiscard]] bool has_line(mark who) const { return !winning(who).empty(); }

  [[nodiscard]] bool would_win(cell where, mark who) const {
    board after = *this;
    after.set(where, letter(who));
    return at(where.row, where.col) == '.' && after.winning(who).contains(where);
  }

  [[nodiscard]] mark to_move() const {
    return all('X').size() > all('O').size() ? mark::o : mark::x;
  }

  [[nodiscard]] std::optional<ttt::outcome> result() const {
    if (has_line(mark::x)) return ttt::outcome::x_wins;
    if (has_line(mark::o)) return ttt::outcome::o_wins;
    if (all('.').empty()) return ttt::outcome::draw;
    return std::nullopt;
  }

  [[nodiscard]] board after(cell move) const {
    board next = *this;
    next.set(move, letter(to_move()));
    return next;
  }

 private:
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

/// Plain minimax, for positions that share their rules.
class minimax {
 public:
  /// Above 0 if x wins and below if o does; further from 0 the sooner.
  int score(const board& position) {
    if (const auto known = scores_.find(position.cells); known != scores_.end()) {
      return known->second;
    }
    const std::vector<cell> free = position.all('.');
    const int sign = position.to_move() == mark::x ? 1 : -1;
    int best = -1000;
    if (const auto end = position.result()) {
      best = end == ttt::outcome::draw ? 0 : -1 - static_cast<int>(free.size());
    } else {
      for (const cell move : free) best = std::max(best, sign * score(position.after(move)));
    }
    return scores_[position.cells] = sign * best;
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
