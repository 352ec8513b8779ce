// What the readers of games share: settling the rules and the start, and playing the moves.
#pragma once

#include "../../game.hpp"
#include "reading_budget.hpp"
#include "scanner.hpp"

namespace ttt::detail {

/// What the caller asks of every game in a text.
struct request {
  rules given;  ///< `dynamic` if the caller gave none.
  reading_budget budget{};

  [[nodiscard]] bool has_rules() const noexcept { return given != dynamic; }

  /// What a record means where it is silent.
  [[nodiscard]] rules unless_said() const noexcept { return has_rules() ? given : gomoku; }

  /// The rules for the next game's board, from what its record `said` at `where`. They must be
  /// valid, agree with the caller's and fit the budget. Otherwise they are a small placeholder.
  rules settle(const scanner& where, const rules& said) {
    if (has_rules() && said != given) {
      where.fail("the record is ", name_of(said), ", but the rules say ", name_of(given));
    }
    budget.pay_for_board(where, rules_at(where, said));
    return rules_at(where, said);  // Asked again, as the budget may have failed.
  }
};

/// A game from a position that was written at `where`.
inline game<> start_at(const scanner& where, board<> position, std::optional<mark> first) {
  const char* const why = fault_in_start(position, first);
  if (why != nullptr) where.fail("not a start position: ", why);
  if (!where.ok()) return game<>(tic_tac_toe);
  return first ? game<>(position, *first) : game<>(std::move(position));
}

/// A game whose moves are being read.
class replay {
 public:
  replay(game<> start, reading_budget& budget) : played_(std::move(start)), budget_(budget) {}

  [[nodiscard]] const game<>& played() const noexcept { return played_; }
  [[nodiscard]] game<> finish() noexcept { return std::move(played_); }

  /// The number of the next move, from 1.
  [[nodiscard]] int next_number() const noexcept { return moves_ + 1; }

  /// Plays the cell that `read(in, played)` gives. A fault of either step gets the move's number.
  template <class Read>
  void play(scanner& in, Read read) {
    if (!in.ok()) return;
    const scanner start = in;
    const cell move = read(in, played_);
    if (in.ok()) budget_.pay_for_move(start, played_, move);
    if (in.ok()) play_or_fail(start, move);
    if (!in.ok()) in.blame("move", next_number());
    ++moves_;
  }

 private:
  void play_or_fail(const scanner& where, cell move) {
    const move_status status = played_.try_play(move);
    if (status == move_status::ok) return;
    where.fail(refusal(status, move, access::grid(played_.position())));
  }

  game<> played_;
  reading_budget& budget_;
  int moves_ = 0;
};

inline void refuse_second_game(const scanner& where) {
  where.fail("a second game starts here; give each game a file of its own");
}

}  // namespace ttt::detail
