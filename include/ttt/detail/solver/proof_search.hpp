// The proof search. It answers one question at a time: can this player, the attacker, force a win?
//
// It deepens by steps, with a budget of depth that only the attacker's free moves use up, and quiet
// ones faster than threats. A line that runs out of depth is `unknown`, which proves nothing but
// lets the defender stop looking for now. `wins` and `fails` never rest on an `unknown`, so they
// hold at any depth. The stack is explicit, so no game is too long for it.
#pragma once

#include <bit>
#include <cstdint>

#include "../../rules.hpp"
#include "../search/meter.hpp"
#include "../search/metered_array.hpp"
#include "../search/move_list.hpp"
#include "../search/symmetric_key.hpp"
#include "../search/table.hpp"
#include "candidates.hpp"
#include "forcing.hpp"
#include "pairing.hpp"
#include "windows.hpp"

namespace ttt::detail {

enum class verdict : std::int16_t { fails, unknown, wins, pending };

class prover {
 public:
  /// The verdict, and a move with which the player to move gets it.
  struct answer {
    verdict value;
    int move;
  };

  prover(windows& position, const symmetric_key& key, meter& budget) noexcept
      : position_(position),
        key_(key),
        meter_(budget),
        pairing_(position, budget),
        forcing_(position, budget),
        candidates_(position, budget),
        table_(budget),
        frames_(budget),
        moves_(budget) {}

  /// Asks about the position with `mover` to play, who has no win at once. `favourite`, unless it
  /// is `no_cell`, is tried first.
  answer ask(int attacker, int mover, int depth, int favourite) noexcept {
    if (meter_.spent()) return {verdict::unknown, no_cell};
    attacker_ = attacker;
    const int block = position_.threats(1 - mover)[0];
    if (mover == attacker) {
      for (int threats = 1; threats <= least(2 * depth + 4, longest_forcing); ++threats) {
        const int move = forcing_.find(attacker, threats, 1000);
        if (move != no_cell) return {verdict::wins, move};
      }
      if (block == no_cell && pairing_.holds_off(attacker)) return {verdict::fails, no_cell};
    }
    if (!expand(mover, depth, block, favourite)) return {verdict::unknown, no_cell};
    return run();
  }

 private:
  static constexpr int longest_forcing = 24;
  static constexpr int first_choice = 0x7fffffff;

  /// A position whose moves are being tried.
  struct frame {
    int mover;
    int depth;
    int first;  ///< Its moves are `moves_` from here on; those before `next` have been tried.
    int next;
    verdict best;
    int best_move;
    std::uint64_t nodes_before;
  };

  answer run() noexcept {
    for (;;) {
      frame& top = frames_.back();
      const bool attacking = top.mover == attacker_;
      const bool settled = attacking ? top.best == verdict::wins : top.best != verdict::wins;
      if (!settled && top.next < moves_.size() && !meter_.spent()) {
        const int depth = top.depth - (attacking && moves_.size() - top.first > 1 ? 1 : 0);
        // Order matters only for the first few, and sorting a large board's moves would be a waste.
        if (top.next - top.first < 32) bring_best(moves_, top.next, meter_);
        const int move = moves_[top.next].at;
        ++top.next;
        if (!position_.play(top.mover, move)) continue;
        key_.flip(top.mover, move);
        if (const verdict known = enter(1 - top.mover, depth); known != verdict::pending) {
          report(known);
        }
        continue;
      }
      const frame done = top;
      frames_.pop();
      moves_.truncate(done.first);
      if (frames_.size() == 0) return {done.best, done.best_move};
      report(remember(done.best, done.depth, meter_.nodes() - done.nodes_before));
    }
  }

  /// Takes back the top frame's move, which led to this verdict.
  void report(verdict value) noexcept {
    position_.undo();
    frame& top = frames_.back();
    key_.flip(top.mover, moves_[top.next - 1].at);
    if (top.mover == attacker_ ? value > top.best : value < top.best) {
      top.best = value;
      top.best_move = moves_[top.next - 1].at;
    }
  }

  /// Where the full search is cheap it finds forcing wins itself, and its table saves repeating
  /// them.
  [[nodiscard]] int forcing_effort() const noexcept {
    return position_.free_count() <= 64 ? 4 : 50;
  }

  /// The verdict on a new position, or else `pending` and a frame for it.
  verdict enter(int mover, int depth) noexcept {
    if (!meter_.visit()) return verdict::unknown;
    const bool attacking = mover == attacker_;
    if (position_.free_count() == 0) return verdict::fails;
    if (position_.threats(mover)[0] != no_cell) return attacking ? verdict::wins : verdict::fails;
    const auto [block, second_block] = position_.threats(1 - mover);
    if (second_block != no_cell) return attacking ? verdict::fails : verdict::wins;

    if (const table_entry* entry = table_.find(key())) {
      const auto known = static_cast<verdict>(entry->value);
      if (known != verdict::unknown || entry->depth >= depth) return known;
    } else if (attacking) {
      if (pairing_.holds_off(attacker_)) return remember(verdict::fails, depth, 1);
      if (forcing_.find(attacker_, longest_forcing, forcing_effort()) != no_cell) {
        return remember(verdict::wins, depth, 1);
      }
    }
    if (attacking && block == no_cell && depth <= 0) return remember(verdict::unknown, depth, 1);
    if (expand(mover, depth, block, no_cell)) return verdict::pending;
    return verdict::unknown;
  }

  /// Pushes a frame and its moves. False if there is no depth or no memory left for it.
  bool expand(int mover, int depth, int block, int favourite) noexcept {
    const int first = moves_.size();
    if (block != no_cell) {
      moves_.push({block, 0});
    } else {
      const bool in_danger = mover != attacker_ && position_.shape().k >= 3 &&
                             forcing_.find(attacker_, longest_forcing, forcing_effort()) != no_cell;
      if (mover != attacker_ && !in_danger) --depth;
      if (depth < 0) return false;
      candidates_.survey(attacker_);
      if (favourite != no_cell) candidates_.add(favourite, moves_);
      if (moves_.size() > first) moves_.back().promise = first_choice;
      if (in_danger) {
        for (const int at : forcing_.zone()) candidates_.add(at, moves_);
      } else {
        candidates_.add_all(moves_);
      }
    }
    if (mover != attacker_ && moves_.size() - first > 1) promote_easy_defence(first, mover);
    const verdict worst = mover == attacker_ ? verdict::fails : verdict::wins;
    return !meter_.spent() &&
           frames_.push({mover, depth, first, first, worst, moves_[first].at, meter_.nodes()});
  }

  /// Puts first one of the likeliest defences, if it holds with no search.
  void promote_easy_defence(int first, int mover) noexcept {
    bool holds = false;
    for (int i = first; i < least(first + 4, moves_.size()) && !holds; ++i) {
      if (!position_.play(mover, bring_best(moves_, i, meter_))) return;
      holds = pairing_.holds_off(attacker_);
      position_.undo();
      if (holds) moves_[i].promise = greatest(moves_[i].promise, first_choice - 1);
    }
  }

  [[nodiscard]] std::uint64_t key() const noexcept {
    return attacker_ == 0 ? key_.value() : ~key_.value();
  }

  verdict remember(verdict value, int depth, std::uint64_t effort) noexcept {
    table_.store({key(), static_cast<std::int16_t>(value),
                  static_cast<std::int16_t>(least(depth, 30000)), 0, 0,
                  static_cast<std::uint8_t>(65 - std::countl_zero(effort))});
    return value;
  }

  windows& position_;
  symmetric_key key_;
  meter& meter_;
  pairing pairing_;
  forcing forcing_;
  candidates candidates_;
  table table_;
  metered_array<frame> frames_;
  move_list moves_;
  int attacker_ = 0;
};

}  // namespace ttt::detail
