// The value of a position and the sequences that win it, from whichever search is sound for the
// rules.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "../../board.hpp"
#include "../play/referee.hpp"
#include "../search/urgent.hpp"
#include "choice.hpp"
#include "verdicts.hpp"

namespace ttt::detail {

/// How a game stands after a legal move. Empty if the meter ran out in a ruling on a foul.
TTT_DETAIL_NOINLINE inline std::optional<ending> metered_ending(const board<>& position, mark mover,
                                                                cell move, meter& budget) {
  const metered_board grid(access::grid(position), budget);
  const ending end = ending_after(grid, mover, move);
  if (grid.spent()) return std::nullopt;
  return end;
}

/// Answers one question about a position whose game is not over. Each answer is empty if the meter
/// runs out first.
class analysis {
 public:
  struct value_and_move {
    outcome value;
    cell move;  ///< It keeps the value.
  };

  /// Moves to the end of the game. There are none if the mover has no such win.
  using winning_moves = std::vector<cell>;

  analysis(const search_start& start, any_search& search) noexcept
      : position_(start.position), mover_(start.mover), by_{search, start.budget} {}

  [[nodiscard]] TTT_DETAIL_NOINLINE std::optional<value_and_move> value() const {
    verdicts root(position_.rules(), mover_, free_count());
    for (int round = 0; !root.seek_value(by_, round); ++round) {
      if (by_.budget.spent()) return std::nullopt;
    }
    const bool any_move_serves = root.move() == no_cell;  // No question had to be asked.
    const cell move =
        any_move_serves ? next_legal(access::grid(position_), {}) : cell_at(root.move());
    return value_and_move{*root.value(), move};
  }

  /// Perfect play by both, if the mover can force a win within so many plies.
  [[nodiscard]] TTT_DETAIL_NOINLINE std::optional<winning_moves> shortest_win(
      int most_plies) const {
    verdicts root(position_.rules(), mover_, free_count(), most_plies);
    for (int round = 0; !root.seek_plies(by_, mover_, round); ++round) {
      if (by_.budget.spent()) return std::nullopt;
    }
    winning_moves line;
    for (int left = root.plies().value_or(0); left > 0; --left) {
      // The winner's move wins in the plies that are left, and the loser's does not lose in fewer.
      const bool is_winners_turn = line.size() % 2 == 0;
      const answer found = by_.settle(mover_, is_winners_turn ? left : left - 1);
      if (found.value == verdict::unknown) return std::nullopt;
      if (left > 1 && !by_.search.play(found.move)) return std::nullopt;
      line.push_back(cell_at(found.move));
    }
    return line;
  }

  /// Any win of the mover's. Each answer gives a move that keeps it, or the loser's hardest
  /// defence. Only the referee knows when that ends the game, so the moves are also made on a
  /// board.
  [[nodiscard]] TTT_DETAIL_NOINLINE std::optional<winning_moves> winning_line() const {
    winning_moves line;
    const verdicts unsearched(position_.rules(), mover_, free_count());
    if (unsearched.is_settled()) return line;
    answer found = by_.settle(mover_, any_plies);
    if (found.value == verdict::fails) return line;
    if (found.value == verdict::unknown || !by_.budget.take_bytes(board_bytes()))
      return std::nullopt;

    board<> followed = position_;
    for (mark turn = mover_; found.value == verdict::wins; turn = opponent(turn)) {
      const cell move = cell_at(found.move);
      line.push_back(move);
      const std::optional<ending> end = metered_ending(followed, turn, move, by_.budget);
      if (end == won_by(mover_)) return line;
      if (end != ending::none || !by_.search.play(found.move)) break;
      followed.place(move, turn);
      found = by_.settle(mover_, any_plies);
    }
    return std::nullopt;
  }

 private:
  [[nodiscard]] int free_count() const noexcept { return access::grid(position_).free_count(); }
  [[nodiscard]] cell cell_at(int at) const noexcept { return position_.rules().cell_at(at); }

  /// What a copy of the board takes: a plane for each player.
  [[nodiscard]] std::uint64_t board_bytes() const noexcept {
    return 2 * sizeof(std::uint64_t) * access::grid(position_).bit_layout().words();
  }

  const board<>& position_;
  mark mover_;
  inquiry by_;
};

/// Calls `ask(analysis)`, and returns what it does.
template <rules R, class Ask>
auto with_analysis(const search_start& start, Ask ask) {
  return with_search<R>(start, [&](any_search& search) { return ask(analysis(start, search)); });
}

}  // namespace ttt::detail
