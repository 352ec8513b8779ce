// The search that knows about lines, and so has shortcuts. See question.hpp for its interface.
//
// Each round gives it more depth, which only the attacker's free moves use up, and quiet ones
// faster than threats. A line that runs out of depth is `unknown`, which proves nothing but lets
// the defender stop looking for now. `wins` and `fails` never rest on an `unknown`, so they hold at
// any depth. The stack is explicit, so no game is too long for it.
//
// On a large board the defender first passes, and the attacker must then keep up a threat of a
// forcing win. Such a win stands after any move that shares no live window with a mark or with a
// cell that it uses: a threat of the defender's would take that move, one that `forcing` allows
// for, and k - 3 other marks. So the pass needs k of 4 or more, and is sound under exact k.
#pragma once

#include <cstdint>
#include <optional>

#include "../../board.hpp"
#include "../search/symmetric_key.hpp"
#include "candidates.hpp"
#include "findings.hpp"
#include "forcing.hpp"
#include "pairing.hpp"

namespace ttt::detail {

class prover {
 public:
  /// Windows, and so every shortcut, need any free cell to be a legal move, and only a line to end
  /// the game, in its owner's win.
  static constexpr bool is_sound_for(const rules& shape) noexcept {
    return !shape.gravity && !shape.misere && !shape.renju;
  }

  prover(const board<>& start, mark mover, meter& budget) noexcept
      : meter_(budget), position_(start.rules(), budget), key_(start.rules()), mover_(mover) {
    access::grid(start).for_each_set([&](std::size_t plane, cell where) {
      return budget.work(50) && put(static_cast<mark>(plane), start.rules().index(where));
    });
  }

  bool play(int at) noexcept {
    if (position_.cells() > 0 && !put(mover_, at)) return false;
    mover_ = opponent(mover_);
    return true;
  }

  void undo() noexcept {
    mover_ = opponent(mover_);
    if (position_.cells() > 0) take_back();
  }

  /// A line must fit on the board.
  answer ask(const question& asked) noexcept {
    attacker_ = asked.attacker;
    const int attacks = (asked.plies + (mover_ == attacker_ ? 1 : 0)) / 2;
    const bool endless = asked.plies >= position_.free_count();
    thorough_ = endless && asked.round > 2 && position_.free_count() <= small_board &&
                position_.shape().k > 4;
    finding found =
        search({endless ? any_plies : attacks, depth_for(asked.round)}, asked.favourite);
    if (found.move == no_cell) found.move = asked.favourite;
    for (int at = 0; found.move == no_cell && meter_.work(1); ++at) {
      if (position_.is_free(at)) found.move = at;
    }
    return {found.value, found.move};
  }

 private:
  /// A position whose moves are being tried.
  struct frame {
    mark mover;
    allowance given;
    allowance passed_on;
    int first;  ///< Its moves are `moves_` from here on; those before `next` have been tried.
    int next;
    finding best;
    std::uint64_t nodes_before;
    zone open = everywhere;  ///< The attacker's moves that no defence so far refutes.
  };

  static constexpr int small_board = 64;
  static constexpr int large_board = 256;

  /// On a small board, going straight to the end beats going over the same ground again.
  [[nodiscard]] int depth_for(int round) const noexcept {
    if (round > 2 && (position_.free_count() <= 32 || (thorough_ && round > 4)))
      return 64 << least(round - 3, 20);
    return round <= 4 ? round : (2 + round % 2) << least(round / 2 - 1, 25);
  }

  finding search(allowance given, int favourite) noexcept {
    std::optional<finding> found = enter(mover_, given, favourite);
    while (frames_.size() > 0) {
      frame& top = frames_.back();
      if (found) report(top, *found);
      found.reset();
      const bool settled = (top.best.value == verdict::wins) == (top.mover == attacker_);
      if (settled || top.next == moves_.size() || !meter_.work(1)) {
        found = remember(top.given, top.best, meter_.nodes() - top.nodes_before);
        moves_.truncate(top.first);
        frames_.pop();
        continue;
      }
      // Order matters only for the first few, and sorting a large board's moves would be a waste.
      if (top.next - top.first < 32) bring_best(moves_, top.next, meter_);
      const int move = moves_[top.next++].at;
      if (move == no_cell) passed_ = true;
      if (move == no_cell || ((top.open & zone_of(move)) != 0 && put(top.mover, move))) {
        found = enter(opponent(top.mover), top.passed_on, no_cell);
      }
    }
    return *found;
  }

  /// Settles a new position, or else pushes a frame for it.
  std::optional<finding> enter(mark mover, allowance given, int favourite) noexcept {
    if (!meter_.visit()) return finding{};
    const finding plain = at_a_glance(mover, given.attacks);
    if (plain.value != verdict::unknown) return plain;
    // The table has no moves, so at the root a verdict for the mover is found again a ply further.
    const bool root = frames_.size() == 0;
    const auto [known, tried] = findings_.recall(key(), given.attacks);
    if (known == verdict::unknown ? tried >= given.depth : !root || known == worst_for(mover))
      return finding{known, plain.move};
    if (mover == attacker_ && (tried < 0 || root || given.attacks == 2)) {
      const finding held = given.attacks == 2
                               ? finding{verdict::fails}
                               : pairing_.try_to_hold({attacker_, given.attacks}, thorough_);
      const bool is_open = held.value == verdict::unknown || given.attacks == 2;
      const int win = !is_open ? no_cell
                      : root   ? quickest_by_threats(given)
                               : win_by_threats(given.attacks);
      if (win != no_cell) return remember(given, {verdict::wins, win});
      if (held.value == verdict::fails) return remember(given, held);
    }
    frame made{mover,         given,         given,
               moves_.size(), moves_.size(), {worst_for(mover), plain.move, 0},
               meter_.nodes()};
    if (mover == attacker_ && given.attacks != any_plies) --made.passed_on.attacks;
    if (mover == attacker_ && plain.move != no_cell) made.best.needs = everywhere;
    if (plain.move != no_cell ? moves_.push({plain.move, 0}) : list_moves(made)) {
      order(made, plain.move != no_cell ? no_cell : favourite);
      if (frames_.push(made)) return std::nullopt;
    }
    moves_.truncate(made.first);
    return remember(given, {});
  }

  /// Takes back the frame's last move, which led to this finding.
  void report(frame& top, const finding& found) noexcept {
    const int move = moves_[top.next - 1].at;
    if (move == no_cell) return follow_pass(top, found.value);
    take_back();
    if (passed_ && found.value == verdict::wins) used_.push(move);
    const bool attacking = top.mover == attacker_;
    if (attacking ? found.value > top.best.value : found.value < top.best.value)
      top.best = {found.value, move, top.best.needs};
    if (found.value != verdict::fails) return;
    top.best.needs |= found.needs | (attacking ? 0 : zone_of(move));
    top.open &= found.needs;
  }

  /// Lists the moves of a position with no threat to block. False if the search ends here.
  bool list_moves(frame& made) noexcept {
    const bool attacking = made.mover == attacker_;
    const race left{attacker_, made.given.attacks};
    if (!passed_) used_.truncate(0);
    const int used_before = used_.size();
    if (!attacking && win_by_threats(left.attacks) != no_cell) {
      for (int i = used_before; i < used_.size() && !meter_.spent(); ++i)
        candidates_.add(used_[i], left);
    } else if (!attacking && left.attacks == 2) {
      made.best = {verdict::fails};  // No move of the defender's helps the attacker.
    } else if (--made.passed_on.depth < 0 || (!attacking && passed_)) {
      return false;
    } else if (!attacking && position_.free_count() > large_board && position_.shape().k >= 4) {
      return moves_.push({no_cell, 0});
    } else if (attacking && is_too_wide(made.given)) {
      made.best.value = verdict::unknown;
      candidates_.add(
          position_.shape().index({position_.shape().rows / 2, position_.shape().cols / 2}), left);
      for (const int at : position_.marks()) {
        if (!meter_.work(1)) break;
        if (position_.holder(at) == attacker_) candidates_.add_round(at, left);
      }
    } else {
      candidates_.add_all(left);
    }
    candidates_.end_list(made.first);
    return true;
  }

  /// Lists the moves that may do better than a pass did.
  void follow_pass(frame& top, verdict value) noexcept {
    const race left{attacker_, top.given.attacks};
    passed_ = false;
    if (value == verdict::wins) {
      for (int i = 0; i < position_.marks().size() && meter_.work(1); ++i)
        used_.push(position_.marks()[i]);
      for (int i = 0; i < used_.size() && !meter_.spent(); ++i)
        candidates_.add_round(used_[i], left);
    } else if (value == verdict::fails ? position_.shape().exact : !is_too_wide(top.given)) {
      candidates_.add_all(left);
    } else {
      top.best = {value};
    }
    candidates_.end_list(top.next);
  }

  [[nodiscard]] bool is_too_wide(allowance given) const noexcept {
    return position_.free_count() >> least(given.depth, 30) > small_board;
  }

  /// Puts the favourite first. Without one, a defender's likeliest moves are tried for a pairing.
  void order(frame& made, int favourite) noexcept {
    if (favourite != no_cell) moves_.push({favourite, any_plies});
    if (made.mover == attacker_ || favourite != no_cell || moves_.size() - made.first < 2) return;
    for (int i = made.first; i < least(made.first + (thorough_ ? 10 : 4), moves_.size()); ++i) {
      if (!position_.play(made.mover, bring_best(moves_, i, meter_))) return;
      const finding held = pairing_.try_to_hold({attacker_, made.given.attacks}, thorough_);
      position_.undo();
      if (held.value == verdict::fails) {
        made.best = {verdict::fails, moves_[i].at, held.needs | zone_of(moves_[i].at)};
        return;
      }
      if (thorough_) moves_[i].promise += any_plies - pairing_.shortfall();
    }
  }

  /// What the threats on the board settle. With `unknown`, the move is the block, if one is forced.
  [[nodiscard]] finding at_a_glance(mark mover, int attacks) const noexcept {
    if (attacks == 0 || position_.free_count() == 0) return {verdict::fails};
    const int win = position_.threats(mover)[0];
    if (win != no_cell) return {worst_for(opponent(mover)), win};
    const auto [block, second_block] = position_.threats(opponent(mover));
    if (second_block != no_cell) return {worst_for(mover), block};
    return {attacks == 1 ? verdict::fails : verdict::unknown, block};
  }

  /// Where the full search is cheap it finds forcing wins itself, and its table saves repeating
  /// them. A win in two moves is never missed.
  int win_by_threats(int attacks) noexcept {
    const int effort = attacks == 2 ? any_plies : position_.free_count() <= small_board ? 4 : 50;
    return forcing_.find({attacker_, attacks}, effort);
  }

  int quickest_by_threats(allowance given) noexcept {
    const int most = least(least(2 * given.depth + 4, forcing::most_threats) + 1, given.attacks);
    int move = win_by_threats(2);
    for (int attacks = 3; attacks <= most && move == no_cell; ++attacks)
      move = forcing_.find({attacker_, attacks}, 1000);
    return move;
  }

  [[nodiscard]] verdict worst_for(mark mover) const noexcept {
    return mover == attacker_ ? verdict::fails : verdict::wins;
  }

  bool put(mark who, int at) noexcept {
    if (position_.cells() == 0 || !position_.play(who, at)) return false;
    key_.flip(who, at);
    return true;
  }

  void take_back() noexcept {
    key_.flip(position_.holder(position_.marks().back()), position_.marks().back());
    position_.undo();
  }

  [[nodiscard]] std::uint64_t key() const noexcept {
    return key_.value() + (passed_ ? 2 : 0) + plane_of(attacker_);
  }

  /// A win after a pass is not kept, as the table could not say which cells it uses.
  finding remember(allowance given, finding found, std::uint64_t nodes = 1) noexcept {
    if (!meter_.spent() && (!passed_ || found.value != verdict::wins)) {
      findings_.keep(key(), found.value, given, nodes);
    }
    return found;
  }

  meter& meter_;
  windows position_;
  symmetric_key key_;
  mark mover_;
  mark attacker_ = mark::x;
  bool passed_ = false;
  bool thorough_ = false;  ///< Whether pairings are likely enough to be worth some trouble.
  move_list moves_{meter_};
  metered_array<frame> frames_{meter_};
  metered_array<int> used_{meter_};  ///< By the last forcing win, or by all wins since a pass.
  pairing pairing_{position_, meter_};
  forcing forcing_{position_, used_, meter_};
  candidates candidates_{position_, moves_, meter_};
  findings findings_{meter_};
};

}  // namespace ttt::detail
