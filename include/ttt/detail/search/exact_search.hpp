// The search that is right under every rule. See question.hpp for its interface.
//
// It turns a question into a goal for alpha_beta.hpp, which does the proving. All that is decided
// here is how to spend a round's effort, and none of that can make an answer wrong.
#pragma once

#include <cstdint>
#include <optional>

#include "../../board.hpp"
#include "alpha_beta.hpp"
#include "question.hpp"

namespace ttt::detail {

template <class Position>
class exact_search {
 public:
  static constexpr auto is_sound_for = Position::is_sound_for;

  exact_search(const board<>& position, mark mover, meter& budget, const table_space& space = {})
      : tree_(position, mover, budget, space), mover_(mover), meter_(budget) {}

  bool play(int at) noexcept {
    if (!tree_.play(at)) return false;
    mover_ = opponent(mover_);
    return true;
  }
  void undo() noexcept {
    tree_.undo();
    mover_ = opponent(mover_);
  }

  /// A favourite must not end the game.
  answer ask(const question& asked) {
    const int free = tree_.free_count();
    const std::uint64_t effort = nodes_in_round(asked.round);
    if (asked.plies >= free) {
      // A *plunge* to the end of the game can be lost in long sequences, and miss a short win.
      const answer quick = seek_quick_win(asked.attacker, effort / Position::quick_win_divisor);
      if (quick.value == verdict::wins) return quick;
      if (quick.value == verdict::unknown && free > deepest_plunge) return quick;
    }
    return ask_within(least(asked.plies, free), asked.attacker, asked.favourite,
                      meter_.nodes() + effort);
  }

 private:
  /// With more free cells than this, a plunge's lists of moves could fill the memory. So it then
  /// plunges only once every shorter look has failed.
  static constexpr int deepest_plunge = 256;

  /// The next number of plies to look ahead. It grows by about a quarter, and stays odd or even.
  static int widened(int plies) noexcept { return plies + 2 * (1 + plies / 8); }

  /// Looks further and further ahead, but not to the end. It `fails` if no such look finds a win.
  answer seek_quick_win(mark attacker, std::uint64_t effort) {
    const std::uint64_t last_node = meter_.nodes() + effort;
    for (int plies = attacker == mover_ ? 1 : 2; plies < tree_.free_count();
         plies = widened(plies)) {
      const answer found = ask_within(plies, attacker, no_cell, last_node);
      if (found.value != verdict::fails) return found;
    }
    return {verdict::fails};
  }

  TTT_DETAIL_NOINLINE answer ask_within(int plies, mark attacker, int favourite,
                                        std::uint64_t last_node) {
    const bool is_attacking = attacker == mover_;
    const int win = score_of_win(tree_.free_count(), plies);
    const int goal = is_attacking ? win : opposing(win);
    const std::optional<goal_result> found =
        favourite != no_cell && meets_by(favourite, goal, last_node)
            ? goal_result{true, favourite}
            : tree_.search({goal, last_node, !is_attacking});
    if (!found) return {};
    return {found->is_met == is_attacking ? verdict::wins : verdict::fails, found->move};
  }

  /// Whether this move is proved to meet the goal.
  bool meets_by(int at, int goal, std::uint64_t last_node) {
    if (!tree_.play(at)) return false;
    const std::optional<goal_result> reply = tree_.search({opposing(goal), last_node});
    tree_.undo();
    return reply && !reply->is_met;
  }

  alpha_beta<Position> tree_;
  mark mover_;
  meter& meter_;
};

}  // namespace ttt::detail
