// The proof search: can the attacker force a win within so many moves?
//
// Each round gives it more depth, which only the attacker's free moves use up, and quiet ones
// faster than threats. A line that runs out of depth is `unknown`, which proves nothing but lets
// the defender stop looking for now. `wins` and `fails` never rest on an `unknown`, so they hold at
// any depth. The stack is explicit, so no game is too long for it.
#pragma once

#include <cstdint>

#include "../../rules.hpp"
#include "../search/meter.hpp"
#include "../search/metered_array.hpp"
#include "../search/move_list.hpp"
#include "../search/question.hpp"
#include "../search/symmetric_key.hpp"
#include "candidates.hpp"
#include "findings.hpp"
#include "forcing.hpp"
#include "pairing.hpp"
#include "windows.hpp"

namespace ttt::detail {

class proof_search {
 public:
  proof_search(const rules& shape, meter& budget) noexcept
      : meter_(budget),
        position_(shape, budget),
        key_(shape),
        pairing_(position_, budget),
        forcing_(position_, budget),
        candidates_(position_, budget),
        findings_(budget),
        frames_(budget),
        moves_(budget) {}

  void set_up(mark who, int at) noexcept {
    position_.set_up(who, at);
    key_.flip(who, at);
  }

  bool play(mark who, int at) noexcept {
    if (!position_.play(who, at)) return false;
    key_.flip(who, at);
    return true;
  }

  void undo(mark who, int at) noexcept {
    position_.undo();
    key_.flip(who, at);
  }

  /// The move is `no_cell` where any will do.
  answer ask(const question& asked, mark mover) noexcept {
    attacker_ = asked.attacker;
    const bool attacking = mover == attacker_;
    const allowance given{
        asked.plies >= position_.free_count() ? any_plies : (asked.plies + (attacking ? 1 : 0)) / 2,
        depth_for(asked.round)};
    const answer plain = at_a_glance(mover, given.attacks);
    if (plain.value != verdict::unknown) return plain;

    // The table has no moves, so a verdict that favours the mover is found again from the next ply.
    const finding known = findings_.recall(key(), given.attacks);
    if (known.value == worst_for(mover)) return {known.value, plain.move};
    if (known.depth >= given.depth) return {};
    if (attacking) {
      const int longest = least(least(2 * given.depth + 4, longest_forcing), given.attacks - 1);
      for (int threats = 1; threats <= longest; ++threats) {
        const int move = forcing_.find(attacker_, threats, threats == 1 ? any_plies : 1000);
        if (move != no_cell) return {verdict::wins, move};
      }
      if (given.attacks == 2 || pairing_.holds_off(attacker_, given.attacks)) {
        return {verdict::fails, plain.move};
      }
    }
    return expand(mover, given, plain.move, asked.favourite) ? run() : answer{};
  }

 private:
  static constexpr int longest_forcing = 24;
  static constexpr int first_choice = 0x7fffffff;

  /// A position whose moves are being tried.
  struct frame {
    mark mover;
    allowance given;
    allowance passed_on;
    int first;  ///< Its moves are `moves_` from here on; those before `next` have been tried.
    int next;
    answer best;
    std::uint64_t nodes_before;
  };

  /// On a small board, going straight to the end beats going over the same ground again.
  [[nodiscard]] int depth_for(int round) const noexcept {
    if (position_.free_count() <= 32 && round > 2) return 64 << least(round - 3, 20);
    return round <= 4 ? round : (2 + round % 2) << least(round / 2 - 1, 25);
  }

  [[nodiscard]] verdict worst_for(mark mover) const noexcept {
    return mover == attacker_ ? verdict::fails : verdict::wins;
  }

  /// What the threats on the board settle. With `unknown`, the move is the block, if one is forced.
  [[nodiscard]] answer at_a_glance(mark mover, int attacks) const noexcept {
    if (attacks == 0 || position_.free_count() == 0) return {verdict::fails, no_cell};
    const int win = position_.threats(mover)[0];
    if (win != no_cell) return {worst_for(opponent(mover)), win};
    const auto [block, second_block] = position_.threats(opponent(mover));
    if (second_block != no_cell) return {worst_for(mover), block};
    return {attacks == 1 ? verdict::fails : verdict::unknown, block};
  }

  answer run() noexcept {
    for (;;) {
      frame& top = frames_.back();
      const bool attacking = top.mover == attacker_;
      const bool settled = (top.best.value == verdict::wins) == attacking;
      if (!settled && top.next < moves_.size() && !meter_.spent()) {
        // Order matters only for the first few, and sorting a large board's moves would be a waste.
        if (top.next - top.first < 32) bring_best(moves_, top.next, meter_);
        if (play(top.mover, moves_[top.next++].at)) enter(opponent(top.mover), top.passed_on);
        continue;
      }
      const frame done = top;
      frames_.pop();
      moves_.truncate(done.first);
      if (!meter_.spent())
        remember(done.best.value, done.given, meter_.nodes() - done.nodes_before);
      if (frames_.size() == 0) return done.best;
      report(done.best.value);
    }
  }

  /// Takes back the top frame's move, which led to this verdict.
  void report(verdict value) noexcept {
    frame& top = frames_.back();
    const int move = moves_[top.next - 1].at;
    undo(top.mover, move);
    if (top.mover == attacker_ ? value > top.best.value : value < top.best.value) {
      top.best = {value, move};
    }
  }

  /// Reports the verdict on a new position, or else pushes a frame for it.
  void enter(mark mover, allowance given) noexcept {
    if (!meter_.visit()) return report(verdict::unknown);
    const answer plain = at_a_glance(mover, given.attacks);
    if (plain.value != verdict::unknown) return report(plain.value);
    const finding known = findings_.recall(key(), given.attacks);
    if (known.value != verdict::unknown || known.depth >= given.depth) return report(known.value);
    if (mover == attacker_ && known.depth < 0) {
      if (pairing_.holds_off(attacker_, given.attacks)) {
        return report(remember(verdict::fails, given, 1));
      }
      if (wins_by_threats(given.attacks)) return report(remember(verdict::wins, given, 1));
    }
    if (mover == attacker_ && given.attacks == 2) {
      return report(wins_by_threats(2) ? verdict::wins : verdict::fails);
    }
    if (!expand(mover, given, plain.move, no_cell)) report(remember(verdict::unknown, given, 1));
  }

  /// Where the full search is cheap it finds forcing wins itself, and its table saves repeating
  /// them. A win in two moves is never missed.
  bool wins_by_threats(int attacks) noexcept {
    const int effort = attacks == 2 ? any_plies : position_.free_count() <= 64 ? 4 : 50;
    return forcing_.find(attacker_, least(attacks - 1, longest_forcing), effort) != no_cell;
  }

  /// Pushes a frame and its moves. False if there is no depth or no memory left for it.
  bool expand(mark mover, allowance given, int block, int favourite) noexcept {
    const bool attacking = mover == attacker_;
    const race left{attacker_, given.attacks, given.attacks - (attacking ? 1 : 0)};
    frame made{mover,         given, given, moves_.size(), moves_.size(), {worst_for(mover)},
               meter_.nodes()};
    if (attacking && given.attacks != any_plies) --made.passed_on.attacks;
    if (block != no_cell) {
      moves_.push({block, 0});
    } else if (!attacking && wins_by_threats(given.attacks)) {
      candidates_.list(forcing_.zone(), left, moves_);
    } else if (--made.passed_on.depth < 0) {
      return false;
    } else {
      if (attacking && position_.free_count() >> least(given.depth, 30) > 256) {
        candidates_.list_near(left, moves_);
        made.best.value = verdict::unknown;
      } else {
        candidates_.list_all(left, moves_);
      }
      if (attacking && moves_.size() - made.first == 1) ++made.passed_on.depth;
    }
    if (block == no_cell && favourite != no_cell) moves_.push({favourite, first_choice});
    if (!attacking && moves_.size() - made.first > 1) promote_easy_defence(made);
    if (moves_.size() > made.first) made.best.move = moves_[made.first].at;
    if (!meter_.spent() && frames_.push(made)) return true;
    moves_.truncate(made.first);
    return false;
  }

  /// Puts first one of the likeliest defences, if it holds with no search.
  void promote_easy_defence(const frame& made) noexcept {
    bool holds = false;
    for (int i = made.first; i < least(made.first + 4, moves_.size()) && !holds; ++i) {
      if (!position_.play(made.mover, bring_best(moves_, i, meter_))) return;
      holds = pairing_.holds_off(attacker_, made.given.attacks);
      position_.undo();
      if (holds) moves_[i].promise = greatest(moves_[i].promise, first_choice - 1);
    }
  }

  [[nodiscard]] std::uint64_t key() const noexcept {
    return attacker_ == mark::x ? key_.value() : ~key_.value();
  }

  verdict remember(verdict value, allowance given, std::uint64_t nodes) noexcept {
    findings_.keep(key(), value, given, nodes);
    return value;
  }

  meter& meter_;
  windows position_;
  symmetric_key key_;
  pairing pairing_;
  forcing forcing_;
  candidates candidates_;
  findings findings_;
  metered_array<frame> frames_;
  move_list moves_;
  mark attacker_ = mark::x;
};

}  // namespace ttt::detail
