// The prover's depth-first search, which decides whether the attacker reaches a goal (goal.hpp).
//
// The attacker wins if one of their moves wins, or if all of the defender's lose. Each position
// goes through these steps, and stops at the first that settles it:
//
//   1. Glance at the threats on the board.
//   2. Look in the table.
//   3. If the attacker is to move, try the shortcuts: the potential, a pairing, and a forcing win,
//      which is one in which each of the attacker's moves threatens to win at once.
//   4. List the moves that must be tried.
//   5. Search them, the most promising first, and keep the result in the table.
//
// *Depth* bounds the work. A move costs one unit unless it is forced: a block costs nothing, and
// nor does a defence against a forcing win. So variations full of threats are followed furthest.
// One that runs out of depth is `unknown`, which proves nothing. `wins` and `fails` never rest on
// an `unknown`, so they are true at any depth.
//
// *The pass.* On a large board most of the defender's moves are far from the fight, and one proof
// can serve for them all. The defender first passes, and the attacker must then win by threatening
// a forcing win with every move. The cells that this proof *uses* are its moves, and those that
// could stop its forcing wins. It still stands if the pass is replaced by a distant move: one that
// shares no window that matters (candidates.hpp) with a mark or a used cell. That move is in none
// of the windows that the attacker fills. Nor can it help to make a threat. A defence that tries to
// stop a forcing win is on a used cell, and so outside the distant move's windows. The defender can
// play elsewhere only once, as each of their later moves is a block. So those windows hold at most
// two of the defender's marks, and a threat takes k - 1. So if k is 4 or more, only the moves that
// are not distant remain to be searched. This holds under exact k too.
#pragma once

#include <cstdint>
#include <optional>

#include "../search/move_list.hpp"
#include "../search/symmetric_key.hpp"
#include "candidates.hpp"
#include "findings.hpp"
#include "goal.hpp"
#include "shortcuts.hpp"
#include "tuning.hpp"
#include "windows.hpp"
#include "zone.hpp"

namespace ttt::detail {

class proof_search {
 public:
  /// It starts from an empty board.
  proof_search(const rules& shape, meter& budget, const table_space& space,
               const tuning::thresholds& sizes) noexcept
      : meter_(budget),
        sizes_(sizes),
        position_(shape, budget),
        key_(shape),
        findings_(budget, space),
        team_(space.sharers) {}

  [[nodiscard]] const windows& position() const noexcept { return position_; }

  /// False, with nothing changed, if the meter is spent.
  bool place(mark who, int at) noexcept {
    if (!position_.play(who, at)) return false;
    key_.flip(who, at);
    return true;
  }

  void take_back() noexcept {
    const int at = position_.marks().back();
    key_.flip(position_.holder(at), at);
    position_.undo();
  }

  /// Searches the present position, which is called the root, and leaves it as it was. `favourite`
  /// is a move to try first, or `no_cell`. A proved finding has no move only if any move will do.
  finding search(const goal& aim, mark mover, tuning::effort effort, int favourite) noexcept {
    const task root{aim, mover, effort};
    // The stack is explicit, so that no game is too long for it. `latest` is the finding for the
    // position that was entered or closed last, and is empty if that has only just been opened.
    std::optional<finding> latest = enter(root, favourite);
    while (frames_.size() > 0) {
      frame& top = frames_.back();
      if (latest) return_to(top, *latest);
      latest = is_finished(top) ? close_top_frame() : enter_next_move(top);
    }
    return *latest;
  }

 private:
  /// What is asked about one position.
  struct task {
    goal aim;
    mark mover;
    tuning::effort effort;
    bool follows_pass = false;  ///< Whether the defender passed on the way here.

    [[nodiscard]] bool is_attacking() const noexcept { return mover == aim.attacker; }
  };

  /// An open position: one whose moves are being tried.
  struct frame {
    task asked;
    int move_cost;   ///< The depth that each of its moves uses up: 0 or 1.
    int first_move;  ///< Its moves are those of `moves_` from this index on.
    int next_move;   ///< The first that has not been tried.
    finding best;    ///< For the mover, of the moves tried so far.
    std::uint64_t nodes_at_entry;
    zone unrefuted = everywhere;  ///< The attacker's moves that no zone so far refutes.
  };

  /// Stands for a pass in a list of moves.
  static constexpr int pass = no_cell;
  /// The head of this file says why.
  static constexpr int least_k_for_pass = 4;

  /// Whether a position that is being entered is the root.
  [[nodiscard]] bool is_at_root() const noexcept { return frames_.size() == 0; }

  // ---- Steps 1 to 3: settling a position without trying its moves ----

  /// Settles the present position, or else opens a frame for it and returns nothing.
  std::optional<finding> enter(const task& asked, int favourite) noexcept {
    const std::uint64_t nodes_at_entry = meter_.nodes();
    if (!meter_.visit()) return finding{};

    const finding glance = shortcuts_.at_a_glance(asked.aim, asked.mover);
    if (glance.value != verdict::unknown) return glance;
    const int block = glance.move;

    const findings::recollection known = findings_.recall(key_of(asked), asked.aim.attacks);
    if (is_answer_enough(known, asked)) return finding{known.value, block, everywhere, known.work};

    // More depth does not help the shortcuts, so they get one try. But the root's try is harder.
    if (asked.is_attacking() && (!known.was_tried() || is_at_root())) {
      const finding found = try_shortcuts(asked);
      if (found.value != verdict::unknown) return remember(asked, found, nodes_at_entry);
    }

    const finding worst{asked.aim.worst_for(asked.mover), block, nowhere};
    frame opened{.asked = asked,
                 .move_cost = 0,
                 .first_move = moves_.size(),
                 .next_move = moves_.size(),
                 .best = worst,
                 .nodes_at_entry = nodes_at_entry};
    list_moves(opened, block, favourite);
    if (frames_.push(opened)) {
      if (team_.has_company()) team_.claim(key_of(asked));
      return std::nullopt;
    }
    moves_.truncate(opened.first_move);
    return finding{};
  }

  /// The table holds no moves. So the root, whose move is wanted, is searched again, which is quick
  /// as its children are in the table. Only an attacker who fails has no move worth finding.
  [[nodiscard]] bool is_answer_enough(const findings::recollection& known,
                                      const task& asked) const noexcept {
    if (known.value == verdict::unknown) return known.depth_tried >= asked.effort.depth;
    if (!is_at_root()) return true;
    return asked.is_attacking() && known.value == verdict::fails;
  }

  /// The attacker is to move.
  finding try_shortcuts(const task& asked) noexcept {
    const bool forcing_decides = shortcuts::is_forcing_complete(asked.aim);
    if (!forcing_decides) {
      const shortcuts::hold held = shortcuts_.try_to_hold(asked.aim, asked.effort.thorough);
      if (held.is_proved) return {verdict::fails, no_cell, held.needs};
    }
    const int move = forcing_win(asked);
    if (move != no_cell) return {verdict::wins, move};
    return {forcing_decides ? verdict::fails : verdict::unknown};
  }

  /// The first move of a forcing win that the attacker has if it is their turn, or `no_cell`.
  int forcing_win(const task& asked) noexcept {
    if (!asked.follows_pass) used_.truncate(0);
    return shortcuts_.forcing_win(asked.aim, is_at_root()
                                                 ? tuning::forcing_at_root(asked.effort.depth)
                                                 : tuning::forcing_below_root(position_, sizes_));
  }

  // ---- Step 4: listing moves ----
  //
  // A frame's `best` starts as the worst for its mover, which stands if every listed move fails.
  // So whatever leaves out a move that might be better must raise `best` to `unknown`.

  void list_moves(frame& opened, int block, int favourite) noexcept {
    if (block != no_cell) {
      list_block(opened, block);
      return;
    }
    if (opened.asked.is_attacking()) {
      list_attacks(opened);
    } else {
      list_defences(opened);
    }
    // With no move listed, the position is settled or out of depth. The favourite may now be listed
    // twice, and the table then answers its second try.
    const int count = moves_.size() - opened.first_move;
    if (count > 0 && favourite != no_cell) {
      moves_.push({favourite, tuning::top_promise});
    } else if (count > 1 && !opened.asked.is_attacking()) {
      test_defences_for_a_hold(opened);
    }
  }

  /// Any other move loses at once.
  void list_block(frame& opened, int block) noexcept {
    moves_.push({block, 0});
    // A defence that forces the attacker's hand rests on its threat. See zone.hpp.
    if (opened.asked.is_attacking()) opened.best.needs = everywhere;
  }

  void list_attacks(frame& opened) noexcept {
    const task& asked = opened.asked;
    opened.move_cost = 1;
    if (asked.effort.depth < opened.move_cost) {
      opened.best.value = verdict::unknown;
    } else if (tuning::is_too_wide(position_, asked.effort.depth, sizes_)) {
      opened.best.value = verdict::unknown;
      candidates_.list_near_attacker(asked.aim);
    } else {
      candidates_.list_all(asked.aim);
    }
  }

  void list_defences(frame& opened) noexcept {
    const task& asked = opened.asked;
    const int k = position_.shape().k;

    // If a forcing win is threatened, every move that cannot stop it loses. See fours.hpp.
    // `forcing_win` empties `used_`, unless the cells of all wins since a pass are being gathered.
    const int first_used = asked.follows_pass ? used_.size() : 0;
    if (forcing_win(asked) != no_cell) {
      const bool any_move_threatens = k <= 2;
      if (any_move_threatens) {
        candidates_.list_all(asked.aim);
      } else {
        candidates_.list_these(used_, first_used, asked.aim);
      }
      return;
    }

    // The attacker has no win even if the defender passes, and no move of the defender's makes one.
    if (shortcuts::is_forcing_complete(asked.aim)) {
      opened.best = {verdict::fails};
      return;
    }

    // The defender's move is not forced, which a proof after a pass may never allow.
    opened.move_cost = 1;
    if (asked.follows_pass || asked.effort.depth < opened.move_cost) {
      opened.best.value = verdict::unknown;
    } else if (k >= least_k_for_pass && tuning::is_worth_passing(position_, sizes_)) {
      moves_.push({pass, 0});
    } else {
      candidates_.list_all(asked.aim);
    }
  }

  /// Before any defence is searched, looks among the likeliest for one that holds with no search.
  void test_defences_for_a_hold(frame& opened) noexcept {
    const task& asked = opened.asked;
    const bool thorough = asked.effort.thorough;
    const int end = least(opened.first_move + tuning::defences_to_test(thorough), moves_.size());
    for (int i = opened.first_move; i < end; ++i) {
      const int move = bring_best(moves_, i, meter_);
      if (!position_.play(asked.mover, move)) return;  // The key is not needed.
      const shortcuts::hold held = shortcuts_.try_to_hold(asked.aim, thorough);
      position_.undo();
      if (held.is_proved) {
        opened.best = {verdict::fails, move, held.needs | zone_of(move)};
        return;
      }
      if (thorough) {
        const auto [groups, cells_lacking] = held.shortfall;
        moves_[i].promise += tuning::promise_of_near_pairing(groups, cells_lacking);
      }
    }
  }

  // ---- Step 5: searching moves ----

  [[nodiscard]] bool is_finished(const frame& top) noexcept {
    if (top.best.value == top.asked.aim.best_for(top.asked.mover)) return true;
    // The defender also stops at the first defence that comes back `unknown`. That rules out a
    // proof of a win in this round, and a proof that the attack fails can wait for a deeper one.
    if (!top.asked.is_attacking() && top.best.value == verdict::unknown) return true;
    return top.next_move == moves_.size() || !meter_.work(1);
  }

  /// Plays the frame's next move, and enters the position after it. Returns nothing if that opens a
  /// frame, or if the move is skipped.
  std::optional<finding> enter_next_move(frame& top) noexcept {
    if (top.next_move - top.first_move < tuning::ordered_moves) {
      bring_best(moves_, top.next_move, meter_);
    }
    const int move = moves_[top.next_move++].at;
    task next = top.asked;
    next.aim = top.asked.aim.after_move_by(top.asked.mover);
    next.mover = opponent(top.asked.mover);
    next.effort.depth -= top.move_cost;
    if (move == pass) {
      next.follows_pass = true;
      used_.truncate(0);
    } else if (!is_in_zone(move, top.unrefuted) || !place(top.asked.mover, move)) {
      return std::nullopt;
    } else if (puts_off_move(top, next)) {
      take_back();
      moves_.push({move, put_off_promise});
      return std::nullopt;
    }
    return enter(next, no_cell);
  }

  /// Whether the move that was just played should wait, as another thread has claimed it
  /// (team.hpp).
  [[nodiscard]] bool puts_off_move(const frame& top, const task& next) const noexcept {
    const int latest = top.next_move - 1;
    const bool may_wait = latest != top.first_move && moves_[latest].promise != put_off_promise;
    return may_wait && team_.has_company() && team_.is_claimed(key_of(next));
  }

  /// Takes back the frame's latest move, and learns from what was found after it.
  void return_to(frame& top, const finding& found) noexcept {
    const int move = moves_[top.next_move - 1].at;
    if (move == pass) {
      return_from_pass(top, found.value);
      return;
    }
    take_back();
    if (top.asked.follows_pass && found.value == verdict::wins) used_.push(move);
    if (is_better(top, found)) top.best = {found.value, move, top.best.needs, found.work};
    if (found.value != verdict::fails) return;
    top.best.needs |= found.needs;
    if (top.asked.is_attacking()) {
      top.unrefuted &= found.needs;
    } else {
      top.best.needs |= zone_of(move);
    }
  }

  /// Of two defences that both lose, the better is the one that took more work to refute.
  [[nodiscard]] static bool is_better(const frame& top, const finding& found) noexcept {
    if (top.asked.is_attacking()) return found.value > top.best.value;
    if (found.value != top.best.value) return found.value < top.best.value;
    return top.best.move == no_cell || found.work > top.best.work;
  }

  /// Lists the real moves that the verdict after a pass leaves in doubt.
  void return_from_pass(frame& top, verdict after_pass) noexcept {
    const task& asked = top.asked;
    switch (after_pass) {
      case verdict::wins:  // Every distant move loses in the same way.
        candidates_.list_near_marks_and(used_, asked.aim);
        break;
      case verdict::fails:  // Any move is as good as a pass, unless a mark can hurt its owner.
        if (position_.shape().exact) {
          candidates_.list_all(asked.aim);
        } else {
          top.best = {verdict::fails};
        }
        break;
      case verdict::unknown:  // Nothing was learnt.
        if (tuning::is_too_wide(position_, asked.effort.depth, sizes_)) {
          top.best = {verdict::unknown};
        } else {
          candidates_.list_all(asked.aim);
        }
        break;
    }
  }

  finding close_top_frame() noexcept {
    const frame& top = frames_.back();
    const finding found = remember(top.asked, top.best, top.nodes_at_entry);
    if (team_.exists()) team_.release(key_of(top.asked));
    moves_.truncate(top.first_move);
    frames_.pop();
    return found;
  }

  // ---- The table ----

  [[nodiscard]] std::uint64_t key_of(const task& asked) const noexcept {
    return findings::key_of(key_.value(), asked.aim.attacker, asked.mover, asked.follows_pass);
  }

  /// Keeps a finding for the present position, if it may be kept, and returns it with its work.
  finding remember(const task& asked, finding found, std::uint64_t nodes_at_entry) noexcept {
    found.work = meter_.nodes() - nodes_at_entry;
    // Once the meter is spent, lists of moves are cut short, so a finding may be false.
    if (meter_.spent()) return found;
    // A win after a pass must be proved afresh each time, as the table cannot say what it uses.
    if (asked.follows_pass && found.value == verdict::wins) return found;
    found.work = findings_.keep(key_of(asked), found, asked.aim.attacks, asked.effort.depth);
    return found;
  }

  meter& meter_;
  tuning::thresholds sizes_;
  windows position_;
  symmetric_key key_;
  metered_array<frame> frames_{meter_};  ///< From the root to the present position.
  move_list moves_{meter_};              ///< Each frame's moves, one frame after another.
  /// After a pass, the cells that every win since has used. Otherwise, the last forcing win's.
  metered_array<int> used_{meter_};
  shortcuts shortcuts_{position_, used_, meter_};
  candidates candidates_{position_, moves_, meter_};
  findings findings_;
  team team_;
};

}  // namespace ttt::detail
