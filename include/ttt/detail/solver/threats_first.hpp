// Puts the search by threats in front of a complete search. See question.hpp for its interface.
//
// A complete search (the prover, or else the exact search) can answer every question, but on a
// full-size board it seldom lives to do so. Real wins are nearly all made of threats, and a search
// of those alone goes much deeper. Both give only proofs, so the first answer counts. The parts are
// in:
//
//     threat_search.hpp     wins by threats (VCT), with proof_numbers.hpp
//     short_search.hpp      every move, for a few plies, under rules that the prover does not know
//     threat_position.hpp   the position of both, and the defences that they may dismiss
//     fours.hpp             wins by fours (VCF), on which that rests
//     rulings.hpp           fouls
//     threat_tuning.hpp     every choice that cannot make a proof wrong
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "../../board.hpp"
#include "../search/question.hpp"
#include "prover.hpp"
#include "short_search.hpp"
#include "threat_search.hpp"
#include "threat_tuning.hpp"

namespace ttt::detail {

class threats_first final : public any_search {
 public:
  /// On a small or narrow board the prover does better alone.
  static constexpr bool helps_under(const rules& given) noexcept {
    return windows::is_sound_for(given) &&
           (!prover::is_sound_for(given) || threat_tuning::is_open_board(given, cell_count(given)));
  }

  /// What it leaves of a solver's kept table for the complete search. A table that a search
  /// allocates for itself only grows when it is used, so there each search may take its share of
  /// whatever memory is left then.
  static table_space space_left(const table_space& whole) noexcept {
    return whole.kept_count == 0 ? whole : whole.part(end_of_short_table, 100);
  }

  /// The board must outlive it, and the complete search must start from the same position.
  threats_first(const board<>& start, mark mover, meter& budget, const table_space& space,
                any_search& complete) noexcept
      : start_(start), first_mover_(mover), meter_(budget), space_(space), complete_(complete) {}
  threats_first(const threats_first&) = delete;
  threats_first& operator=(const threats_first&) = delete;
  TTT_DETAIL_NOINLINE ~threats_first() = default;

  bool play(int at) override {
    if (!path_.push(at)) return false;
    if (complete_.play(at)) return true;
    path_.pop();
    return false;
  }

  void undo() override {
    complete_.undo();
    path_.pop();
    if (followed_ <= path_.size()) return;
    searches_->position.undo();
    --followed_;
  }

  /// Each round first goes to the complete search, or to the short one. If that leaves it
  /// undecided, threats get an effort in proportion. But the rounds of a head start are theirs
  /// alone.
  answer ask(const question& asked) override {
    question now = asked;
    if (now.plies >= free_count()) now.plies = any_plies;
    const threat_tuning::schedule plan =
        has_prover() ? threat_tuning::beside_prover : threat_tuning::beside_exact_search;
    if (now.round >= plan.head_start_from && has_head_start(now)) {
      if (now.round < threat_tuning::end_of_head_start) {
        return ask_threats(now, threat_tuning::head_start(now.round, now.attacker == mover()));
      }
      // The other search resumes at the round where the head start interrupted it.
      now.round -= threat_tuning::end_of_head_start - plan.head_start_from;
    }

    const bool is_short = is_for_short_search(now);
    const std::uint64_t nodes_before = meter_.nodes();
    const answer found = is_short ? ask_short(now) : complete_.ask(now);
    if (found.value != verdict::unknown) return found;

    const std::uint64_t nodes = meter_.nodes() - nodes_before;
    const std::uint64_t effort =
        is_short ? threat_tuning::effort_after_short_search(nodes) : plan.nodes_in_return * nodes;
    if (effort < threat_tuning::least_effort || !may_threaten(now.attacker)) return found;
    return ask_threats(now, effort);
  }

 private:
  // The parts of the table's space, in percent. The complete search has the rest.
  static constexpr std::size_t end_of_threat_table = 30;
  static constexpr std::size_t end_of_short_table = 35;

  /// They are only made when they are first needed, as many questions are over sooner than that.
  struct searches {
    searches(const board<>& start, mark mover, meter& budget, const table_space& space) noexcept
        : position(start, mover, budget),
          by_threats(position, budget, space.part(0, end_of_threat_table)),
          by_every_move(position, budget, space.part(end_of_threat_table, end_of_short_table)) {}

    threat_position position;
    threat_search by_threats;
    short_search by_every_move;
  };

  [[nodiscard]] bool has_prover() const noexcept { return prover::is_sound_for(start_.rules()); }
  [[nodiscard]] int free_count() const noexcept {
    return access::grid(start_).free_count() - path_.size();
  }
  [[nodiscard]] mark mover() const noexcept {
    return path_.size() % 2 == 0 ? first_mover_ : opponent(first_mover_);
  }

  /// The attacker needs a mark to build on, and enough of them for the next to make a three.
  [[nodiscard]] bool may_threaten(mark attacker) const noexcept {
    const int played = (path_.size() + (attacker == first_mover_ ? 1 : 0)) / 2;
    const int wanted = greatest(1, start_.rules().k - threat_tuning::most_lacking);
    return start_.count(attacker) + played >= wanted && has_room();
  }

  [[nodiscard]] bool has_head_start(const question& asked) const noexcept {
    return asked.plies == any_plies && threat_tuning::is_open_board(start_.rules(), free_count()) &&
           may_threaten(asked.attacker);
  }

  /// The complete search must not go short of memory for the sake of this one.
  [[nodiscard]] bool has_room() const noexcept {
    constexpr std::uint64_t bytes_for_stacks = 32 << 10;
    const std::uint64_t bytes =
        std::uint64_t{windows::bytes_per_cell} * to_size(cell_count(start_.rules()));
    return searches_ || bytes + bytes_for_stacks <= meter_.bytes_left() / 4;
  }

  /// Where the prover is sound, it is quicker.
  [[nodiscard]] bool is_for_short_search(const question& asked) const noexcept {
    return asked.plies <= short_search::most_plies && !has_prover() && has_room();
  }

  answer ask_threats(const question& asked, std::uint64_t effort) {
    return catch_up() ? searches_->by_threats.ask(asked.attacker, asked.plies, effort) : answer{};
  }

  answer ask_short(const question& asked) {
    const std::uint64_t effort = nodes_in_round(asked.round);
    return catch_up() ? searches_->by_every_move.ask(asked.attacker, asked.plies, effort)
                      : answer{};
  }

  /// Brings the searches to the present position. False if the meter is spent.
  bool catch_up() {
    if (!searches_) searches_.emplace(start_, first_mover_, meter_, space_);
    while (followed_ < path_.size() && searches_->position.play(path_[followed_])) ++followed_;
    return !meter_.spent();
  }

  const board<>& start_;
  mark first_mover_;
  meter& meter_;
  table_space space_;
  any_search& complete_;
  metered_array<int> path_{meter_};  ///< The moves that have been played since the start.
  int followed_ = 0;                 ///< How many of them the searches have played too.
  std::optional<searches> searches_;
};

}  // namespace ttt::detail
