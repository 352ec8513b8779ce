// The search that knows about lines, and so has shortcuts. See question.hpp for its interface.
//
// This file turns a question into a goal and a finding into an answer. The rest is in:
//
//     proof_search.hpp   the search itself, and the pass
//     shortcuts.hpp      settling a position with no search: by fours.hpp, potential.hpp and
//                        pairing.hpp
//     candidates.hpp     the moves that must be tried
//     zone.hpp           how one defence refutes many attacks
//     findings.hpp       the transposition table
//     tuning.hpp         every choice that affects only speed
//     windows.hpp        the position, as all of these see it
#pragma once

#include "../../board.hpp"
#include "../search/question.hpp"
#include "goal.hpp"
#include "proof_search.hpp"
#include "tuning.hpp"

namespace ttt::detail {

class prover {
 public:
  /// Its shortcuts assume that any free cell is a legal move, that length alone makes a run a line,
  /// wherever it lies, and that only a line ends the game, in its owner's win. So it takes plain
  /// rules, with or without exact k, and no other flag.
  static constexpr bool is_sound_for(const rules& shape) noexcept {
    return has_only(shape, &rules::exact);
  }

  prover(const board<>& start, mark mover, meter& budget, const table_space& space = {},
         const tuning::thresholds& sizes = {}) noexcept
      : meter_(budget), sizes_(sizes), search_(start.rules(), budget, space, sizes), mover_(mover) {
    if (!does_a_line_fit()) return;
    access::grid(start).for_each_set([&](std::size_t plane, cell where) {
      return budget.work(windows::steps_per_mark) &&
             search_.place(owner_of(plane), start.rules().index(where));
    });
  }

  bool play(int at) noexcept {
    if (does_a_line_fit() && !search_.place(mover_, at)) return false;
    mover_ = opponent(mover_);
    return true;
  }

  void undo() noexcept {
    mover_ = opponent(mover_);
    if (does_a_line_fit()) search_.take_back();
  }

  /// A line must fit on the board. If none does, `verdicts` knows the answer, and asks nothing.
  answer ask(const question& asked) noexcept {
    const goal aim = goal_of(asked);
    const tuning::effort effort =
        tuning::effort_of_round(asked.round, aim, search_.position(), sizes_);
    const finding found = search_.search(aim, mover_, effort, asked.favourite);
    if (found.move != no_cell) return {found.value, found.move};
    return {found.value, asked.favourite != no_cell ? asked.favourite : first_free_cell()};
  }

 private:
  /// If none does, there is nothing to prove, and no position is kept.
  [[nodiscard]] bool does_a_line_fit() const noexcept { return search_.position().cells() > 0; }

  [[nodiscard]] goal goal_of(const question& asked) const noexcept {
    const bool game_ends_in_time = asked.plies >= search_.position().free_count();
    if (game_ends_in_time) return {asked.attacker, any_plies};
    const bool attacker_starts = asked.attacker == mover_;
    return {asked.attacker, attacker_starts ? (asked.plies + 1) / 2 : asked.plies / 2};
  }

  /// `no_cell` if the meter is spent.
  int first_free_cell() noexcept {
    for (int at = 0; meter_.work(1); ++at) {
      if (search_.position().is_free(at)) return at;
    }
    return no_cell;
  }

  meter& meter_;
  tuning::thresholds sizes_;
  proof_search search_;
  mark mover_;
};

}  // namespace ttt::detail
