// The ways in which the prover settles a position without trying its moves.
//
// A *threat* is a free cell on which a player would win at once, and to *block* is to take it.
#pragma once

#include <cstdint>

#include "findings.hpp"
#include "fours.hpp"
#include "goal.hpp"
#include "pairing.hpp"
#include "potential.hpp"
#include "tuning.hpp"
#include "windows.hpp"
#include "zone.hpp"

namespace ttt::detail {

class shortcuts {
 public:
  /// Each forcing win that is found appends to `used` the cells on which it could be stopped.
  shortcuts(windows& position, metered_array<int>& used, meter& budget) noexcept
      : position_(position),
        meter_(budget),
        fours_(position, used, budget),
        pairing_(position, budget) {}

  /// What the threats on the board settle. If they settle nothing, the finding is `unknown`, and
  /// its move is the block that the mover is forced to make, if there is one.
  [[nodiscard]] finding at_a_glance(const goal& aim, mark mover) const noexcept {
    if (aim.attacks == 0 || position_.free_count() == 0) return {verdict::fails};
    const threat_set own = threats_by(position_, mover, meter_);
    if (own.exists()) return {aim.best_for(mover), own.hole};
    const threat_set faced = threats_by(position_, opponent(mover), meter_);
    const int block = faced.hole;
    if (faced.is_unanswerable()) return {aim.worst_for(mover), block};
    // The attacker's last move needs a threat, and any that they have is about to be blocked.
    if (aim.attacks == 1) return {verdict::fails, block};
    return {verdict::unknown, block};
  }

  /// Whether `forcing_win` finds every win there is. A win in two moves is always a forcing one,
  /// as its first move must make two threats.
  [[nodiscard]] static bool is_forcing_complete(const goal& aim) noexcept {
    return aim.attacks == 2;
  }

  /// The first move of a win in which each of the attacker's moves makes a threat (a VCF), or
  /// `no_cell`. It takes the attacker to be on move, and `at_a_glance` must have settled nothing.
  int forcing_win(const goal& aim, const tuning::forcing_effort& effort) noexcept {
    constexpr int unlimited = 1 << 30;
    const int most = least(effort.most_attacks, aim.attacks);
    for (int attacks = least(effort.fewest_attacks, most); attacks <= most; ++attacks) {
      const bool must_not_miss = is_forcing_complete({aim.attacker, attacks});
      const fours_scope scope{.attacks = attacks,
                              .effort = must_not_miss ? unlimited : effort.tries};
      if (const win_by_fours found = fours_.find(aim.attacker, scope)) return found.move;
    }
    return no_cell;
  }

  /// The outcome of a look for a strategy that holds off the attacker for good.
  struct hold {
    bool is_proved = false;
    zone needs = everywhere;       ///< If it is proved.
    matching::totals shortfall{};  ///< If a thorough look proved nothing: how near it came.
  };

  /// Tries the potential, and then a pairing. The attacker is to move.
  hold try_to_hold(const goal& aim, bool thorough) noexcept {
    const std::int64_t untouched = fewest_untouched_windows();
    const int k = position_.shape().k;
    const bool may_pair =
        thorough || tuning::has_cells_to_pair(untouched, position_.free_count(), k);
    const bool potential_may_hold = !weigh_half_or_more(untouched);
    if (!may_pair && !potential_may_hold) return {};

    if (is_potential_too_low(position_, aim)) return {true, everywhere};
    if (!may_pair) return {};

    const bool is_paired = thorough ? pairing_.find_thoroughly(aim) : pairing_.find_quickly(aim);
    if (is_paired) return {true, zone_of_pairing(aim)};
    return thorough ? hold{.shortfall = pairing_.shortfall()} : hold{};
  }

 private:
  /// A bound that dismisses an open board without a look at its windows. In each of four
  /// directions, a mark lies in at most k windows, and touches the ends of two more.
  [[nodiscard]] std::int64_t fewest_untouched_windows() const noexcept {
    const std::int64_t touched_by_a_mark = std::int64_t{4} * (position_.shape().k + 2);
    return position_.window_count() - touched_by_a_mark * position_.marks().size();
  }

  /// Whether so many empty windows, at 2^-k each, are too much for the potential.
  [[nodiscard]] bool weigh_half_or_more(std::int64_t empty_windows) const noexcept {
    constexpr int longest_shift = 62;
    return empty_windows >= std::int64_t{1} << least(position_.shape().k - 1, longest_shift);
  }

  /// zone.hpp says why a horizon or exact k leaves a pairing with no zone of its own.
  [[nodiscard]] zone zone_of_pairing(const goal& aim) const noexcept {
    if (aim.has_horizon()) return everywhere;
    if (position_.shape().exact) return everywhere;
    return pairing_.paired_cells();
  }

  const windows& position_;
  meter& meter_;
  fours fours_;
  pairing pairing_;
};

}  // namespace ttt::detail
