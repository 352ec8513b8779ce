// The arithmetic of depth-first proof-number search (Nagai's df-pn). It knows no game.
//
// Each position has two numbers: how much work it may take to prove that the attacker wins, and how
// much to give that up. The player to move needs one good move, so their number is the least of the
// moves'. The other side must deal with every move, so theirs is the largest of the moves', plus
// one for each other move that is still open. A sum would count a transposition again and again.
//
// The search always follows the mover's cheapest move, and searches its subtree until that is no
// longer the cheapest, or some position higher up has a cheaper one. *Limits* on the two numbers
// say when.
//
// Only a 0 means anything: a side's number is 0 just when the position is settled in its favour.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "../base/numbers.hpp"

namespace ttt::detail {

enum class side : std::uint8_t { attack, defence };

constexpr side other_than(side one) noexcept {
  return one == side::attack ? side::defence : side::attack;
}

/// A number for each side.
class proof_numbers {
 public:
  /// The number of the side against which a position is settled.
  static constexpr int never = 0xffff;

  proof_numbers() = default;
  constexpr proof_numbers(side first, int for_first, int for_other) noexcept {
    numbers_[index_of(first)] = static_cast<std::uint16_t>(least(for_first, never));
    numbers_[index_of(other_than(first))] = static_cast<std::uint16_t>(least(for_other, never));
  }

  static constexpr proof_numbers settled_for(side winner) noexcept { return {winner, 0, never}; }
  /// Limits that only a settled position reaches.
  static constexpr proof_numbers unlimited() noexcept { return {side::attack, never, never}; }

  constexpr int operator[](side one) const noexcept { return numbers_[index_of(one)]; }
  [[nodiscard]] constexpr bool is_won() const noexcept { return (*this)[side::attack] == 0; }

  [[nodiscard]] constexpr bool reaches(const proof_numbers& limits) const noexcept {
    return numbers_[0] >= limits.numbers_[0] || numbers_[1] >= limits.numbers_[1];
  }

 private:
  static constexpr std::size_t index_of(side one) noexcept { return static_cast<std::size_t>(one); }

  std::array<std::uint16_t, 2> numbers_;
};

/// Takes in the numbers that follow each move of a position, and gives the position's own.
class move_tally {
 public:
  explicit move_tally(side mover) noexcept : mover_(mover) {}

  /// `move` is the caller's name for it.
  void add(int move, const proof_numbers& after) noexcept {
    const int own = after[mover_];
    runner_up_ = least(runner_up_, greatest(own, cheapest_));
    if (own < cheapest_) {
      cheapest_ = own;
      cheapest_move_ = move;
    }
    const int other = after[other_than(mover_)];
    hardest_ = greatest(hardest_, other);
    if (other > 0) ++open_moves_;
  }

  /// Whether some move is not yet settled against the mover.
  [[nodiscard]] bool has_hope() const noexcept { return cheapest_ < proof_numbers::never; }
  /// The move to follow, if there is hope.
  [[nodiscard]] int cheapest_move() const noexcept { return cheapest_move_; }

  [[nodiscard]] proof_numbers numbers() const noexcept {
    if (cheapest_ == 0) return proof_numbers::settled_for(mover_);
    if (!has_hope()) return proof_numbers::settled_for(other_than(mover_));
    return {mover_, cheapest_, least(hardest_ + open_moves_ - 1, proof_numbers::never - 1)};
  }

  /// The limits below the cheapest move, in a position whose numbers have not reached `limits`. The
  /// move may pass the runner-up by a quarter, or the search would spend its time switching.
  [[nodiscard]] proof_numbers limits_below(const proof_numbers& limits) const noexcept {
    const int own = least(limits[mover_], runner_up_ + runner_up_ / 4 + 1);
    const int other = limits[other_than(mover_)];
    return {mover_, own, other == proof_numbers::never ? other : other - (open_moves_ - 1)};
  }

 private:
  side mover_;
  int cheapest_move_ = 0;
  int cheapest_ = proof_numbers::never;   ///< The least of the mover's numbers.
  int runner_up_ = proof_numbers::never;  ///< The next least.
  int hardest_ = 0;                       ///< The largest of the other side's.
  int open_moves_ = 0;                    ///< Those that are not settled for the other side.
};

}  // namespace ttt::detail
