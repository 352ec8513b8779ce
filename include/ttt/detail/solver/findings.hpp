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
  explicit findings(meter& budget) noexcept : table_(budget) {}

  [[nodiscard]] finding recall(std::uint64_t key, int attacks) const noexcept {
    const table_entry* const entry = table_.find(key);
    if (entry == nullptr) return {};
    if (entry->value != 0 && unpacked(entry->value) <= attacks) return {verdict::wins};
    if (unpacked(entry->move) >= attacks) return {verdict::fails};
    return {.tried = entry->bound == (attacks & 0xff) ? entry->depth : -1};
  }

  /// `nodes` is the work that it took.
  void keep(std::uint64_t key, verdict value, const race& given, std::uint64_t nodes) noexcept {
    const table_entry* const old = table_.find(key);
    table_entry entry = old != nullptr ? *old : table_entry{key, 0, -1, 0, 0, 0};
    const int attacks = least(given.attacks, endless);
    const bool is_rounded_up = unpacked(attacks) > given.attacks;
    if (value == verdict::wins) {
      entry.value = static_cast<std::int16_t>(attacks);
    } else if (value == verdict::fails) {
      entry.move = static_cast<std::uint16_t>(attacks - (is_rounded_up ? 1 : 0));
    } else {
      entry.depth = static_cast<std::int16_t>(least(given.depth, endless));
      entry.bound = static_cast<std::uint8_t>(given.attacks);
    }
    entry.worth = greatest(entry.worth, static_cast<std::uint8_t>(65 - std::countl_zero(nodes)));
    table_.store(entry);
  }

 private:
  // An entry's `value` is the moves within which the attacker wins, or 0, and its `move` those
  // within which they fail. `depth` was too little for a horizon whose low byte is `bound`.
  static constexpr int endless = 0x7fff;
  static int unpacked(int attacks) noexcept { return attacks == endless ? any_plies : attacks; }

  table table_;
};

}  // namespace ttt::detail
