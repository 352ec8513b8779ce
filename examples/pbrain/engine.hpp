// The engine's board, and its choice of a move, an opening or a side.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "protocol.hpp"
#include "settings.hpp"

namespace pbrain {

/// Whether there is no choice to think about, as when a four must be blocked. It takes no search.
inline bool is_forced(const ttt::game<>& game) {
  // With no memory it would judge only two moves, and miss a four's second block under caro.
  constexpr std::size_t bytes_to_list_moves = 1 << 20;
  const auto moves =
      assess_moves(game, 2, {.time = milliseconds(0), .memory_bytes = bytes_to_list_moves});
  if (moves.size() == 1) return true;
  const ttt::outcome loss =
      game.to_move() == ttt::mark::x ? ttt::outcome::o_wins : ttt::outcome::x_wins;
  // The best move is forced if the second best loses to a reply. To lose as a foul does not count.
  const ttt::assessed_move& second_best = moves[1];
  return second_best.value == loss && second_best.line.size() > 1;
}

/// Each string that it returns is a reply. A refused call throws, and changes nothing.
class engine {
 public:
  void note_info(const std::string& text) { settings_.note(text); }

  std::string start(int rows, int cols) {
    constexpr int k = 5;
    if (std::max(rows, cols) < k) throw std::invalid_argument("the board is too small for five");
    shape_ = ttt::rules::rectangle(rows, cols, k);
    stones_.clear();
    return "OK";
  }

  std::string restart() { return start(shape().rows, shape().cols); }

  std::string take_back(ttt::cell where) {
    const auto is_there = [&](const stone& each) { return each.where == where; };
    if (std::erase_if(stones_, is_there) == 0) {
      throw std::invalid_argument("there is no stone there");
    }
    return "OK";
  }

  std::string move() { return move_after(stones_); }

  std::string answer(ttt::cell opponents_move) {
    stone_list stones = stones_;
    stones.push_back({opponents_move, false});
    return move_after(stones);
  }

  /// These stones replace the board.
  std::string move_after(const stone_list& stones) {
    return play(stones, think(stones, 1, settings_.deadline()).front());
  }

  /// Swap2's first three stones, which leave the opponent no good side to choose. The third is the
  /// move whose chance is nearest to even.
  std::string offer_opening() {
    constexpr int third_stones_to_compare = 24;
    const steady_clock::time_point until = settings_.deadline();
    const stone_list stones = two_casual_stones();
    const auto moves = think(stones, third_stones_to_compare, until);
    const auto imbalance = [](const ttt::assessed_move& each) {
      return std::abs(each.chance - even_chance);
    };
    const ttt::assessed_move& third = *std::ranges::min_element(moves, {}, imbalance);
    play(stones, third);
    return message_about(third) + text_of(stones[0].where) + ' ' + text_of(stones[1].where) + ' ' +
           text_of(third.move);
  }

  /// Swap2's choice. The lines are cells: black, white, black and so on, with white to move. The
  /// engine plays that move if it is at least even, and else takes black.
  std::string choose_side(const std::vector<std::string>& lines) {
    if (lines.size() != 3 && lines.size() != 5) {
      throw std::invalid_argument("SWAP2BOARD takes no stones, three or five");
    }
    stone_list stones;
    for (const std::string& line : lines) {
      const bool is_white = stones.size() % 2 == 1;
      stones.push_back({.where = cell_in(line), .is_ours = is_white});  // It thinks as white.
    }
    const ttt::assessed_move for_white = think(stones, 1, settings_.deadline()).front();
    if (for_white.chance >= even_chance) return play(stones, for_white);
    for (stone& each : stones) each.is_ours = !each.is_ours;
    stones_ = std::move(stones);
    return message_about(for_white) + "SWAP";
  }

 private:
  [[nodiscard]] ttt::rules shape() const {
    if (!shape_) throw std::invalid_argument("START must come first");
    return *shape_;
  }

  /// The same stones as a game with the engine to move.
  [[nodiscard]] ttt::game<> game_from(const stone_list& stones) const {
    ttt::board start(settings_.rules_on(shape()));
    const ttt::mark ours = stones.size() % 2 == 0 ? ttt::mark::x : ttt::mark::o;
    for (const auto& [where, is_ours] : stones) start.place(where, is_ours ? ours : opponent(ours));
    if (start.count(ours) != std::ssize(stones) / 2) {
      throw std::invalid_argument("the stones say that it is not my turn");
    }
    return ttt::game(std::move(start));
  }

  /// The best so many moves for the player to move after these stones.
  [[nodiscard]] std::vector<ttt::assessed_move> think(const stone_list& stones, int count,
                                                      steady_clock::time_point until) const {
    constexpr int haste_when_forced = 20;  // It then thinks only to have something to say.
    ttt::limits allowed{.memory_bytes = settings_.memory_for_search(shape(), stones)};
    const ttt::game game = game_from(stones);
    if (game.is_over()) throw std::invalid_argument("the game is over");
    const int haste = is_forced(game) ? haste_when_forced : 1;
    allowed.time = std::chrono::floor<milliseconds>(until - steady_clock::now()) / haste;
    return assess_moves(game, count, allowed);
  }

  /// Makes a move after these stones, and gives the reply.
  std::string play(stone_list stones, const ttt::assessed_move& chosen) {
    stones.push_back({chosen.move, true});
    stones_ = std::move(stones);
    return message_about(chosen) + text_of(chosen.move);
  }

  /// A black stone anywhere, which is the engine's for now, and the easy level's reply to it.
  [[nodiscard]] stone_list two_casual_stones() const {
    const ttt::limits quick{.time = milliseconds(0),
                            .memory_bytes = settings_.memory_for_search(shape(), {})};
    ttt::game game(settings_.rules_on(shape()));
    const ttt::cell black = *best_move(game, {ttt::level::random, quick});
    game.play(black);
    return {{black, true}, {*best_move(game, {ttt::level::easy, quick}), false}};
  }

  std::optional<ttt::rules> shape_;  ///< The board's size. The rule is among the settings.
  stone_list stones_;
  settings settings_;
};

}  // namespace pbrain
