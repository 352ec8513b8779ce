// What the prover learns about a position, and the table that keeps it.
//
// A win within some moves is one within more, and a failure within some is one within fewer, so an
// entry holds one bound of each kind. It also holds the last try that proved neither.
#pragma once

#include <bit>

#include "../search/question.hpp"
#include "../search/table.hpp"

namespace ttt::detail {

/// The cells that a defence needs: it holds even if the attacker is given all the other free ones.
/// So a reply that refutes one move refutes every move outside its zone. Cells 64 apart share a
/// bit, which only makes a zone larger. A defence that rests on a horizon, on exact k or on a
/// threat of its own would not survive such gifts, so it needs `everywhere`.
using zone = std::uint64_t;
inline constexpr zone everywhere = ~zone{0};
constexpr zone zone_of(int at) noexcept { return zone{1} << (at & 63); }

struct finding {
  verdict value = verdict::unknown;
  int move = no_cell;
  zone needs = everywhere;  ///< With `fails`.
  int tried = -1;           ///< With `unknown` from the table: a depth that was too little.
};

/// Who is to win from a position, and how far the search may go.
struct race {
  mark attacker;
  int attacks;  ///< Their moves, the last included, or `any_plies`. The defender gets no more.
  int depth;    ///< The effort. With too little, the verdict is `unknown`.
};

class findings {
 public:
  findings(meter& budget, const table_space& space) noexcept : table_(budget, space) {}

  [[nodiscard]] finding recall(std::uint64_t key, int attacks) const noexcept {
    const std::optional<entry> kept = table_.find(key);
    if (!kept) return {};
    if (kept->wins_within != 0 && unpacked(kept->wins_within) <= attacks) return {verdict::wins};
    if (unpacked(kept->fails_within) >= attacks) return {verdict::fails};
    return {.tried = kept->tried_attacks == (attacks & 0xff) ? kept->tried_depth : -1};
  }

  /// `nodes` is the work that it took.
  void keep(std::uint64_t key, verdict value, const race& given, std::uint64_t nodes) noexcept {
    entry kept = table_.find(key).value_or(entry{0, 0, -1, 0, 0});
    const int attacks = least(given.attacks, endless);
    const bool is_rounded_up = unpacked(attacks) > given.attacks;
    if (value == verdict::wins) {
      kept.wins_within = static_cast<std::int16_t>(attacks);
    } else if (value == verdict::fails) {
      kept.fails_within = static_cast<std::int16_t>(attacks - (is_rounded_up ? 1 : 0));
    } else {
      kept.tried_depth = static_cast<std::int16_t>(least(given.depth, endless));
      kept.tried_attacks = static_cast<std::uint8_t>(given.attacks);
    }
    kept.worth = greatest(kept.worth, static_cast<std::uint8_t>(65 - std::countl_zero(nodes)));
    table_.store(key, kept);
  }

 private:
  struct entry {
    std::int16_t wins_within;  ///< In the attacker's moves; 0 if no win is known.
    std::int16_t fails_within;
    std::int16_t tried_depth;    ///< It was too little.
    std::uint8_t tried_attacks;  ///< The low byte of that try's horizon.
    std::uint8_t worth;
  };

  static constexpr int endless = 0x7fff;
  static int unpacked(int attacks) noexcept { return attacks == endless ? any_plies : attacks; }

  table<entry> table_;
};

}  // namespace ttt::detail
