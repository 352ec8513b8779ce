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

  prover(const board<>& start, mark mover, meter& budget, const table_space& space = {}) noexcept
      : meter_(budget),
        position_(start.rules(), budget),
        key_(start.rules()),
        mover_(mover),
        findings_(budget, space) {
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
    const int free = position_.free_count();
    const int attacks =
        asked.plies >= free ? any_plies : (asked.plies + (mover_ == attacker_ ? 1 : 0)) / 2;
    const int round = least(asked.round, 50);
    thorough_ = attacks == any_plies && round > 2 && free <= small_board && position_.shape().k > 4;
    // On a small board, going straight to the end beats going over the same ground again.
    const bool to_the_end = free <= 32 ? round > 2 : thorough_ && round > 4;
    const int depth = round <= 4 ? round : (2 + round % 2) << (round / 2 - 1);
    finding found = search({attacker_, attacks, to_the_end ? 200 : depth}, asked.favourite);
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
    race given;
    race passed_on;
    int first;  ///< Its moves are `moves_` from here on; those before `next` have been tried.
    int next;
    finding best;
    std::uint64_t nodes_before;
    zone open = everywhere;  ///< The attacker's moves that no defence so far refutes.
  };

  static constexpr int small_board = 64;
  static constexpr int large_board = 256;

  finding search(const race& given, int favourite) noexcept {
    std::optional<finding> found = enter(mover_, given, favourite);
    while (frames_.size() > 0) {
      frame& top = frames_.back();
      if (found) report(top, *found);
      found.reset();
      const bool settled = (top.best.value == verdict::wins) == (top.mover == attacker_);
      if (settled || top.next == moves_.size() || !meter_.work(1)) {
        found = remember(top.mover, top.given, top.best, meter_.nodes() - top.nodes_before);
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
  std::optional<finding> enter(mark mover, race given, int favourite) noexcept {
    if (!meter_.visit()) return finding{};
    const finding plain = at_a_glance(mover, given.attacks);
    if (plain.value != verdict::unknown) return plain;
    // The table has no moves, so at the root a verdict for the mover is found again a ply further.
    const bool root = frames_.size() == 0;
    finding known = findings_.recall(key(mover), given.attacks);
    known.move = plain.move;
    if (known.tried >= given.depth || known.value == worst_for(mover)) return known;
    if (known.value != verdict::unknown && !root) return known;
    if (mover == attacker_ && (known.tried < 0 || root)) {
      const finding found = by_shortcuts(given);
      if (found.value != verdict::unknown) return remember(mover, given, found);
    }
    const int first = moves_.size();
    const finding worst{worst_for(mover), plain.move, 0};
    frame made{mover, given, given, first, first, worst, meter_.nodes()};
    if (list_moves(made, favourite) && frames_.push(made)) return std::nullopt;
    moves_.truncate(first);
    return remember(mover, given, {});
  }

  /// For the attacker's turn.
  finding by_shortcuts(const race& given) noexcept {
    const finding held = given.attacks == 2 ? finding{} : pairing_.try_to_hold(given, thorough_);
    if (held.value == verdict::fails) return held;
    const int win = win_by_threats(given);
    return {win != no_cell ? verdict::wins : given.attacks == 2 ? verdict::fails : held.value, win};
  }

  /// Takes back the frame's last move, which led to this finding.
  void report(frame& top, const finding& found) noexcept {
    const int move = moves_[top.next - 1].at;
    if (move == no_cell) return follow_pass(top, found.value);
    take_back();
    if (passed_ && found.value == verdict::wins) used_.push(move);
    const bool attacking = top.mover == attacker_;
    const bool better = attacking ? found.value > top.best.value : found.value < top.best.value;
    if (better) top.best = {found.value, move, top.best.needs};
    if (found.value != verdict::fails) return;
    top.best.needs |= found.needs | (attacking ? 0 : zone_of(move));
    top.open &= found.needs;
  }

  /// False if the search ends here. A pass is listed as `no_cell`.
  bool list_moves(frame& made, int favourite) noexcept {
    if (made.mover == attacker_ && made.given.attacks != any_plies) --made.passed_on.attacks;
    if (made.best.move != no_cell) {  // A block.
      if (made.mover == attacker_) made.best.needs = everywhere;
      return moves_.push({made.best.move, 0});
    }
    if (!(made.mover == attacker_ ? list_attacks(made) : list_defences(made))) return false;
    if (favourite != no_cell) return moves_.push({favourite, any_plies});
    if (made.mover != attacker_ && moves_.size() - made.first > 1) look_for_pairing(made);
    return true;
  }

  bool list_attacks(frame& made) noexcept {
    if (--made.passed_on.depth < 0) return false;
    if (!is_too_wide(made.given)) return candidates_.list_all(made.given);
    made.best.value = verdict::unknown;
    return candidates_.list_near(made.given);
  }

  bool list_defences(frame& made) noexcept {
    if (!passed_) used_.truncate(0);
    const int used_before = used_.size();
    const race& given = made.given;
    const int k = position_.shape().k;
    if (win_by_threats(given) != no_cell) {
      return k > 2 ? candidates_.list(used_, used_before, given) : candidates_.list_all(given);
    }
    if (given.attacks == 2) {  // There is no win in two, and no move of the defender's makes one.
      made.best = {verdict::fails};
      return true;
    }
    if (--made.passed_on.depth < 0 || passed_) return false;
    // Where there are cells enough to pair off all the windows, a pass only throws a pairing away.
    const bool passes = position_.free_count() > large_board && k >= 4 &&
                        2 * position_.window_count() / (k - 1) > position_.cells();
    return passes ? moves_.push({no_cell, 0}) : candidates_.list_all(given);
  }

  /// Lists the moves that may do better than a pass did. Only under exact k can one do worse.
  void follow_pass(frame& top, verdict value) noexcept {
    passed_ = false;
    if (value == verdict::wins) {
      candidates_.list_near(top.given, &used_);
    } else if (value == verdict::fails ? position_.shape().exact : !is_too_wide(top.given)) {
      candidates_.list_all(top.given);
    } else {
      top.best = {value};
    }
  }

  /// Whether there are too many free cells to try them all at this depth.
  [[nodiscard]] bool is_too_wide(const race& given) const noexcept {
    return position_.free_count() >> least(given.depth, 30) > small_board;
  }

  /// Tries the likeliest defences for one that holds with no search, or comes nearest to it.
  void look_for_pairing(frame& made) noexcept {
    for (int i = made.first; i < least(made.first + (thorough_ ? 10 : 4), moves_.size()); ++i) {
      if (!position_.play(made.mover, bring_best(moves_, i, meter_))) return;
      const finding held = pairing_.try_to_hold(made.given, thorough_);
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
  /// them. A win in two moves is never missed, and the root looks for short wins first.
  int win_by_threats(const race& given) noexcept {
    const bool root = frames_.size() == 0;
    const int most = least(given.attacks, root ? 5 + 2 * least(given.depth, 10) : 25);
    const int effort = root ? 1000 : position_.free_count() <= small_board ? 4 : 50;
    int move = no_cell;
    for (int attacks = root ? 2 : most; attacks <= most && move == no_cell; ++attacks) {
      move = forcing_.find(attacker_, attacks, attacks == 2 ? any_plies : effort);
    }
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

  [[nodiscard]] std::uint64_t key(mark mover) const noexcept {
    return key_.value() + 4 * plane_of(mover) + (passed_ ? 2 : 0) + plane_of(attacker_);
  }

  /// A win after a pass is not kept, as the table could not say which cells it uses.
  finding remember(mark mover, const race& given, finding found, std::uint64_t nodes = 1) noexcept {
    if (!meter_.spent() && (!passed_ || found.value != verdict::wins)) {
      findings_.keep(key(mover), found.value, given, nodes);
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
  findings findings_;
};

}  // namespace ttt::detail
