// Wins by continuous threats (VCT), found by proof-number search (proof_numbers.hpp).
//
// The attacker plays fours, and moves after which a pass would lose to fours, such as open threes.
// Only near the root may a move be *quiet*, and threaten nothing. The attacker's moves are a matter
// of taste (threat_tuning.hpp), since one that wins is enough. The defender gets every move that
// threat_position.hpp cannot prove to lose, so a win is a proof. A position that is settled for the
// defence is merely given up: this search never says that the attacker fails.
#pragma once

#include <bit>
#include <cstdint>
#include <optional>

#include "../search/table.hpp"
#include "proof_numbers.hpp"
#include "threat_position.hpp"
#include "threat_tuning.hpp"

namespace ttt::detail {

class threat_search {
 public:
  threat_search(threat_position& position, meter& budget, const table_space& space) noexcept
      : position_(position), meter_(budget), table_(budget, space), team_(space.sharers) {}

  /// `wins`, or `unknown` after about `effort` nodes at most. The present position is the *root*.
  answer ask(mark attacker, int plies, std::uint64_t effort) {
    attacker_ = attacker;
    last_node_ = meter_.nodes() + effort;
    root_move_ = no_cell;
    // If the defender is to move, the first attack has been made.
    latitude_at_root_ =
        2 * threat_tuning::attacks_with_latitude - (mover() == side::attack ? 0 : 1);
    // The stack is explicit, so that no proof is too long for it. `latest` is for the position that
    // was entered or closed last, and is empty if that has only just been opened.
    std::optional<estimate> latest = enter(plies, proof_numbers::unlimited(), true);
    while (frames_.size() > 0) {
      if (latest) {
        position_.undo();
        branches_[frames_.back().followed].after = *latest;
      }
      latest = advance();
    }
    if (!latest->numbers.is_won()) return {};
    return {verdict::wins, root_move_ != no_cell ? root_move_ : position_.any_free_cell()};
  }

 private:
  /// What is known or guessed about a position. It is also the table's entry.
  struct estimate {
    proof_numbers numbers;
    std::uint16_t length = 0;  ///< The plies of a win. It only ranks moves, and proves nothing.
    /// The `latitude_at` that it was searched with. Only a win holds for any other.
    std::uint8_t latitude = 0;
    std::uint8_t worth = 0;  ///< About the logarithm of the nodes spent on it; 0 if none were.
  };

  /// A move of an open position.
  struct branch {
    int at;
    estimate after;
    bool is_no_foul = false;  ///< Whether the referee has said that it is no foul.
  };

  /// A position on the stack, whose moves are being tried.
  struct frame {
    int plies;
    proof_numbers limits;
    int first_branch;      ///< Its moves are those of `branches_` from this index on.
    int followed;          ///< The one that is being searched.
    int dismissed_length;  ///< The plies in which the defender loses by a move that is not listed.
    std::uint64_t nodes_at_entry;
  };

  static estimate won_in(int plies) noexcept {
    constexpr int longest = 0xffff;
    return {proof_numbers::settled_for(side::attack),
            static_cast<std::uint16_t>(least(plies, longest))};
  }
  static estimate given_up() noexcept { return {proof_numbers::settled_for(side::defence)}; }

  static int after_a_move(int plies) noexcept { return plies == any_plies ? plies : plies - 1; }
  /// How many of so many plies belong to the player who has the first.
  static int turns_in(int plies) noexcept { return plies - plies / 2; }

  [[nodiscard]] side mover() const noexcept {
    return position_.mover() == attacker_ ? side::attack : side::defence;
  }
  [[nodiscard]] bool is_at_root() const noexcept { return frames_.size() == 0; }

  /// The plies of latitude (threat_tuning.hpp) that are left, so many plies from the root. Each
  /// attack has two: its own, and that of the defence to it.
  [[nodiscard]] int latitude_at(int depth) const noexcept {
    return greatest(latitude_at_root_ - depth, 0);
  }
  /// For the position that is being opened.
  [[nodiscard]] bool has_latitude() const noexcept { return latitude_at(frames_.size()) > 0; }
  [[nodiscard]] bool allows_quiet_attack() const noexcept {
    return has_latitude() &&
           position_.view().free_count() <= threat_tuning::most_defences_to_quiet_attack;
  }

  // ---- Opening a position ----

  /// Settles the present position, or else opens a frame for it. `is_new` says that it has not been
  /// visited, so far as the table knows.
  std::optional<estimate> enter(int plies, proof_numbers limits, bool is_new) {
    if (!meter_.visit() || plies == 0 || position_.view().free_count() == 0) return given_up();
    if (const threat_set own = position_.threats_of(position_.mover()); own.exists()) {
      return mover() == side::attack ? win_by(own.hole, 1) : given_up();
    }
    const int first = branches_.size();
    frame opened{plies, limits, first, first, 0, meter_.nodes()};
    const std::optional<estimate> settled =
        mover() == side::attack ? add_attacks(opened) : add_defences(opened, is_new);
    if (!settled && frames_.push(opened)) {
      if (team_.has_company()) team_.claim(position_.key(attacker_, plies));
      return std::nullopt;
    }
    branches_.truncate(first);
    return remember(settled.value_or(given_up()), frames_.size(), plies, opened.nodes_at_entry);
  }

  estimate win_by(int move, int plies) noexcept {
    if (is_at_root()) root_move_ = move;
    return won_in(plies);
  }

  /// Adds the attacker's branches, unless it can settle the position.
  std::optional<estimate> add_attacks(const frame& opened) {
    constexpr int plies_of_a_double_threat = 3;
    if (opened.plies < plies_of_a_double_threat) return given_up();
    if (is_at_root()) {
      if (const win_by_fours win = fours_at_root(turns_in(opened.plies))) {
        return win_by(win.move, 2 * win.attacks - 1);
      }
    }
    moves_.truncate(0);
    const threat_set counter = position_.threats_of(opponent(attacker_));
    if (counter.exists()) {
      threat_position::list_answers(counter, moves_);
    } else {
      position_.list_holes(
          has_latitude() ? threat_tuning::most_lacking_with_latitude : threat_tuning::most_lacking,
          moves_);
    }
    for (const listed_move& move : moves_) {
      std::optional<estimate> after = recall_after(move.at, opened.plies);
      if (!after) {
        after = {counter.exists()
                     ? threat_tuning::guess_after_block
                     : threat_tuning::guess_after_attack(position_.view(), attacker_, move.at)};
      }
      branches_.push({move.at, *after});
    }
    return std::nullopt;
  }

  /// The shortest that it can find, so that a line of such moves goes straight to the end.
  win_by_fours fours_at_root(int attacks) {
    win_by_fours shortest = position_.find_fours(attacker_, threat_tuning::quick_fours(attacks));
    for (;;) {
      if (shortest) attacks = shortest.attacks - 1;
      const win_by_fours found =
          position_.find_fours(attacker_, threat_tuning::thorough_fours(attacks));
      if (!found) return shortest;
      shortest = found;
    }
  }

  /// Adds the defender's branches, unless it can settle the position. On the first visit after a
  /// quiet attack it gives only a guess, as those branches are many.
  std::optional<estimate> add_defences(frame& opened, bool is_new) {
    if (opened.plies < 2) return given_up();
    moves_.truncate(0);
    if (const threat_set made = position_.threats_of(attacker_); made.exists()) {
      threat_position::list_answers(made, moves_);
      opened.dismissed_length = 2;
      if (is_at_root()) root_move_ = made.hole;
    } else {
      const fours_scope scope = threat_tuning::quick_fours(opened.plies / 2);
      const win_by_fours threatened = position_.list_defences(scope, moves_);
      if (!threatened && !allows_quiet_attack()) return given_up();
      // A defender who can win by fours will do so, which is quicker to see than to search.
      if (is_new && position_.find_fours(position_.mover(), scope)) return given_up();
      if (!threatened) {
        if (is_new && !is_at_root()) {
          return estimate{threat_tuning::guess_after_quiet_attack(position_.view())};
        }
        position_.list_free_cells(moves_);
      }
      opened.dismissed_length = 2 * threatened.attacks;
      if (is_at_root()) root_move_ = threatened.move;
    }
    for (const listed_move& move : moves_) {
      const std::optional<estimate> known = recall_after(move.at, opened.plies);
      branches_.push({move.at, known ? *known : first_look_after(move.at, opened.plies)});
    }
    return std::nullopt;
  }

  /// Many defences lose to fours. They are weeded out at once, so that the numbers count real ones.
  estimate first_look_after(int defence, int plies) {
    const std::uint64_t nodes_at_entry = meter_.nodes();
    const int left = after_a_move(plies);
    estimate found{threat_tuning::guess_after_defence};
    if (!meter_.visit() || !position_.play(defence)) return given_up();
    const fours_scope scope = threat_tuning::quick_fours(turns_in(left));
    if (const win_by_fours win = position_.find_fours(attacker_, scope)) {
      found = won_in(2 * win.attacks - 1);
    } else if (position_.threats_of(opponent(attacker_)).exists()) {
      found.numbers = threat_tuning::guess_after_counter_four;
    }
    found = remember(found, frames_.size() + 1, left, nodes_at_entry);
    position_.undo();
    return found;
  }

  // ---- Searching an open position ----

  /// Enters the top frame's cheapest move, or closes the frame if it has had its share.
  std::optional<estimate> advance() {
    frame& top = frames_.back();
    const move_tally tally = tally_of(top);
    const bool is_out_of_effort = meter_.spent() || meter_.nodes() > last_node_;
    if (tally.numbers().reaches(top.limits) || is_out_of_effort) return close(tally);
    const move_tally choice = team_.has_company() ? apart_from_team(top, tally) : tally;
    top.followed = choice.cheapest_move();
    const branch next = branches_[top.followed];
    if (!position_.play(next.at)) return close(tally);
    return enter(after_a_move(top.plies), choice.limits_below(top.limits), next.after.worth == 0);
  }

  /// Leaves the moves that other threads have claimed (team.hpp) to them, if the frame's limits
  /// allow another. The result only chooses a move, and is not the position's tally.
  TTT_DETAIL_NOINLINE move_tally apart_from_team(const frame& top, const move_tally& all) {
    if (!is_claimed(top, all.cheapest_move())) return all;
    const move_tally rest = tally_of(top, counting::unclaimed_moves);
    return rest.has_hope() && !rest.numbers().reaches(top.limits) ? rest : all;
  }

  [[nodiscard]] bool is_claimed(const frame& top, int index) const noexcept {
    return team_.is_claimed(
        position_.key_after(branches_[index].at, attacker_, after_a_move(top.plies)));
  }

  enum class counting { all_moves, unclaimed_moves };

  /// It also checks the cheapest move for a foul. A win in the table does not show that this move
  /// into that position is allowed, and most moves never become cheap enough to be worth a ruling.
  move_tally tally_of(const frame& top, counting wanted = counting::all_moves) {
    for (;;) {
      move_tally tally(mover());
      for (int i = top.first_branch; i < branches_.size(); ++i) {
        if (wanted == counting::all_moves || !is_claimed(top, i))
          tally.add(i, branches_[i].after.numbers);
      }
      if (!meter_.work(branches_.size() - top.first_branch) || !tally.has_hope()) return tally;
      branch& cheapest = branches_[tally.cheapest_move()];
      if (cheapest.is_no_foul || !position_.is_foul(cheapest.at)) {
        cheapest.is_no_foul = true;
        return tally;
      }
      cheapest.after = mover() == side::attack ? given_up() : won_in(0);
    }
  }

  estimate close(const move_tally& tally) {
    const frame top = frames_.back();
    frames_.pop();
    estimate found{tally.numbers()};
    if (found.numbers.is_won() && mover() == side::attack) {
      const branch& winning = branches_[tally.cheapest_move()];
      found = win_by(winning.at, 1 + winning.after.length);
    } else if (found.numbers.is_won()) {
      found = longest_defence(top);
    }
    branches_.truncate(top.first_branch);
    return remember(found, frames_.size(), top.plies, top.nodes_at_entry);
  }

  /// At the root it also chooses the move, where a listed defence is better than a dismissed one.
  estimate longest_defence(const frame& lost) {
    int longest = 0;
    for (int i = lost.first_branch; i < branches_.size(); ++i) {
      const branch& defence = branches_[i];
      if (1 + defence.after.length <= longest) continue;
      if (is_at_root() && position_.is_foul(defence.at)) continue;
      longest = 1 + defence.after.length;
      if (is_at_root()) root_move_ = defence.at;
    }
    return won_in(greatest(longest, lost.dismissed_length));
  }

  // ---- The table ----

  /// What is known of the position after a move of one that is being opened.
  [[nodiscard]] std::optional<estimate> recall_after(int move, int plies) const noexcept {
    const auto known = table_.find(position_.key_after(move, attacker_, after_a_move(plies)));
    if (!known || known->numbers.is_won()) return known;
    return known->latitude == latitude_at(frames_.size() + 1) ? known : std::nullopt;
  }

  /// Stores an estimate of the present position, which is `depth` plies from the root.
  estimate remember(estimate found, int depth, int plies, std::uint64_t nodes_at_entry) noexcept {
    found.latitude = static_cast<std::uint8_t>(latitude_at(depth));
    const std::uint64_t nodes = meter_.nodes() - nodes_at_entry;
    found.worth = static_cast<std::uint8_t>(1 + std::bit_width(nodes));
    if (!meter_.spent()) table_.store(position_.key(attacker_, plies), found);
    return found;
  }

  threat_position& position_;
  meter& meter_;
  table<estimate> table_;
  team team_;
  move_list moves_{meter_};  ///< Those of the position that is being opened.
  metered_array<branch> branches_{meter_};
  metered_array<frame> frames_{meter_};
  mark attacker_ = mark::x;
  std::uint64_t last_node_ = 0;
  int latitude_at_root_ = 0;
  int root_move_ = no_cell;
};

}  // namespace ttt::detail
