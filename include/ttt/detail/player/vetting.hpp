// The referee's check on the player's guesses, so that no heuristic can blunder at once.
#pragma once

#include <optional>

#include "../search/urgent.hpp"
#include "imagined.hpp"

namespace ttt::detail {

/// What a move can do to its own player, from the least to the worst.
enum class harm { none, unwanted_block, lets_opponent_win, loses_at_once };

class vetter {
 public:
  /// `threat` is a cell on which the opponent would win now. The easy level sometimes `overlooks`
  /// it, and then must not block it by chance. The caller has already taken any win at once and,
  /// where a threat has one answer, any block that it wants and that is no foul.
  vetter(const board<>& position, mark mover, meter& budget, std::optional<cell> threat,
         bool overlooks) noexcept
      : grid_(access::grid(position), budget, full_grace),
        meter_(budget),
        mover_(mover),
        threat_(threat),
        overlooks_(overlooks) {}

  /// Tries the legal move that is `wanted`, then the block, and then every legal move from `wanted`
  /// on, wrapping round. It gives the first that does least harm.
  cell least_harmful(cell wanted) {
    cell best = wanted;
    harm least_so_far = harm_of(wanted);
    const auto consider = [&](cell move) {
      const harm found = harm_of(move);
      if (found < least_so_far && !grid_.spent()) {
        best = move;
        least_so_far = found;
      }
      return least_so_far != harm::none;
    };
    if (least_so_far != harm::none && threat_) consider(*threat_);
    if (least_so_far != harm::none) for_each_legal_round(grid_, wanted, consider);
    return best;
  }

  /// A reply that wins at once, after a move that does not end the game. It may miss one.
  std::optional<cell> winning_reply(cell move) {
    if (!threats_have_one_answer(grid_.shape())) {
      return leaves_them_a_win(move) ? refutation_ : std::nullopt;
    }
    if (threat_ && move != *threat_) return threat_;
    if (supports_their_win(move)) return cell{move.row - 1, move.col};
    return std::nullopt;
  }

 private:
  harm harm_of(cell move) {
    if (grid_.loses(move, mover_)) return harm::loses_at_once;
    if (threats_have_one_answer(grid_.shape())) {
      // Any threat has been blocked already, or cannot be. Only a new one is left to avoid.
      if (supports_their_win(move)) return harm::lets_opponent_win;
    } else if (!overlooks_ && leaves_them_a_win(move)) {
      return harm::lets_opponent_win;
    }
    const bool is_unwanted = overlooks_ && grid_.wins(move, opponent(mover_));
    return is_unwanted ? harm::unwanted_block : harm::none;
  }

  /// Whether the move makes the cell above it legal, and the opponent would win there.
  [[nodiscard]] bool supports_their_win(cell move) const {
    const cell above{move.row - 1, move.col};
    return above.row >= 0 && !is_supported(grid_, above) && grid_.wins(above, opponent(mover_));
  }

  /// Asks the referee about every reply that might win. The reply that refuted the previous
  /// candidate goes first.
  bool leaves_them_a_win(cell move) {
    if (ending_after(grid_, mover_, move) != ending::none) return false;
    const imagined_grid after{grid_.unmetered(), mover_, {&move, 1}};
    const auto refutes = [&](cell reply) {
      const metered_grid then(after, meter_, imagined_grid::grace_per_move);
      return grid_.work(steps_per_cell) && is_legal(then, reply) &&
             then.wins(reply, opponent(mover_));
    };
    if (refutation_ && refutes(*refutation_)) return true;
    refutation_.reset();
    for_each_possible_win(grid_, [&](cell reply, mark who) {
      if (who != mover_ && refutes(reply)) refutation_ = reply;
      return !refutation_;
    });
    return refutation_.has_value();
  }

  const metered_board grid_;
  meter& meter_;
  mark mover_;
  std::optional<cell> threat_;
  bool overlooks_;
  std::optional<cell> refutation_ = threat_;
};

}  // namespace ttt::detail
