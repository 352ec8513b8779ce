// What the prover learns about a position, and the transposition table that keeps it.
//
// A win within some number of attacks is also a win within more, and a failure within some number
// is also a failure within fewer. So an entry holds one bound of each kind. Both are facts about
// the position, the player to move and the attacker, whichever search proved them, from whichever
// root. An entry also notes the last try that proved nothing, so that it is not made again. That
// note can only put off an answer to a later round.
#pragma once

#include <bit>
#include <cstdint>
#include <optional>

#include "../search/question.hpp"
#include "../search/table.hpp"
#include "goal.hpp"
#include "zone.hpp"

namespace ttt::detail {

struct finding {
  verdict value = verdict::unknown;
  int move = no_cell;       ///< The mover's best, if one is known.
  zone needs = everywhere;  ///< With `fails`, the zone of the defence.
  std::uint64_t work = 0;   ///< About how many nodes this position has cost, in all its tries.
};

class findings {
 public:
  findings(meter& budget, const table_space& space) noexcept : table_(budget, space) {}

  /// The key of an entry. A search that follows a pass (proof_search.hpp) has entries of its own,
  /// as it gives up on variations that another would follow, and may not rely on another's wins,
  /// which do not say what cells they use.
  [[nodiscard]] static std::uint64_t key_of(std::uint64_t key_of_marks, mark attacker, mark mover,
                                            bool follows_pass) noexcept {
    return key_of_marks + plane_of(attacker) + (follows_pass ? 2 : 0) + 4 * plane_of(mover);
  }

  /// What the table knows about a goal.
  struct recollection {
    verdict value = verdict::unknown;
    int depth_tried = never_tried;  ///< With `unknown`, a depth that was too little.
    std::uint64_t work = 0;

    [[nodiscard]] bool was_tried() const noexcept { return depth_tried != never_tried; }
  };

  [[nodiscard]] recollection recall(std::uint64_t key, int attacks) const noexcept {
    const std::optional<entry> kept = table_.find(key);
    if (!kept) return {};
    const std::uint64_t work = work_of(kept->worth);
    if (rounded_down(attacks) >= kept->wins_within) return {verdict::wins, never_tried, work};
    if (rounded_up(attacks) <= kept->fails_within) return {verdict::fails, never_tried, work};
    if (kept->attacks_tried != low_byte(attacks)) return {};
    return {verdict::unknown, kept->depth_tried, work};
  }

  /// Adds the result of one try, and returns the work of all the position's tries.
  std::uint64_t keep(std::uint64_t key, const finding& found, int attacks, int depth) noexcept {
    entry kept = table_.find(key).value_or(entry{});
    switch (found.value) {
      case verdict::wins: kept.wins_within = least(kept.wins_within, rounded_up(attacks)); break;
      case verdict::fails:
        kept.fails_within = greatest(kept.fails_within, rounded_down(attacks));
        break;
      case verdict::unknown:
        kept.depth_tried = static_cast<std::int16_t>(least(depth, deepest));
        kept.attacks_tried = low_byte(attacks);
        break;
    }
    const std::uint64_t work = work_of(kept.worth) + greatest<std::uint64_t>(found.work, 1);
    kept.worth = worth_of(work);
    table_.store(key, kept);
    return work;
  }

 private:
  /// A number of attacks, in 16 bits. One that does not fit is rounded to `most_finite` or to
  /// `no_horizon`, whichever makes the weaker claim.
  using bound = std::uint16_t;
  static constexpr bound most_finite = 0xfffd;
  static constexpr bound no_horizon = 0xfffe;
  static constexpr bound no_win_known = 0xffff;

  static constexpr int never_tried = -1;
  static constexpr int deepest = 0x7fff;

  struct entry {
    bound wins_within = no_win_known;
    bound fails_within = 0;  ///< Nobody wins in no moves.
    std::int16_t depth_tried = never_tried;
    /// The low byte of that try's attacks. Mistaking one horizon for another costs only time.
    std::uint8_t attacks_tried = 0;
    std::uint8_t worth = 0;  ///< The work, as `worth_of` shortens it.
  };

  static bound rounded_up(int attacks) noexcept {
    return attacks > most_finite ? no_horizon : static_cast<bound>(attacks);
  }
  static bound rounded_down(int attacks) noexcept {
    if (attacks == any_plies) return no_horizon;
    return static_cast<bound>(least<int>(attacks, most_finite));
  }
  static std::uint8_t low_byte(int attacks) noexcept { return static_cast<std::uint8_t>(attacks); }

  // Worth is work on a logarithmic scale with four steps to each doubling: 0 to 7 stand for
  // themselves, and 8, 9, 10, 11, 12, 13 for 8, 10, 12, 14, 16, 20.
  static std::uint8_t worth_of(std::uint64_t work) noexcept {
    const auto halvings = static_cast<unsigned>(std::bit_width(work / 8));  // To bring it below 8.
    return static_cast<std::uint8_t>(std::uint64_t{4} * halvings + (work >> halvings));
  }
  static std::uint64_t work_of(std::uint8_t worth) noexcept {
    const int halvings = worth < 8 ? 0 : worth / 4 - 1;
    return static_cast<std::uint64_t>(worth - 4 * halvings) << halvings;
  }

  table<entry> table_;
};

}  // namespace ttt::detail
