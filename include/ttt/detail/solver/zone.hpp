// Relevance zones, by which one defence refutes many of the attacker's moves.
//
// The zone of a successful defence is a set of free cells such that the defence would still hold
// if the attacker were given a mark on every other free cell. The zone of a pairing, for example,
// is its paired cells.
//
// Suppose that the attacker's move A is refuted by a defence whose zone does not hold the cell B.
// Then B is refuted too, and need not be searched. The defender pretends that A was played and B
// was a gift, and an attacker who really has only B is no better off than one who has both.
//
// Zones pass up the tree. Where the defender moves, the zone is the move and the zone after it.
// Where the attacker moves, it is the union of the zones after all the moves that were searched.
//
// `everywhere` makes no gifts, so it is always right, and refutes nothing more. It is the zone of
// any defence that gifts could break:
//
//   - one that rests on a horizon, as gifts bring a win nearer;
//   - one that rests on a threat of the defender's, as a gift could block it;
//   - one that rests on the potential, which gifts raise;
//   - any under exact k, where having both A and B can be worse than having B alone.
#pragma once

#include <cstdint>

namespace ttt::detail {

/// One bit a cell. Cells whose indices are 64 apart share a bit, which only makes a zone larger.
using zone = std::uint64_t;

inline constexpr zone nowhere = 0;
inline constexpr zone everywhere = ~nowhere;

constexpr zone zone_of(int at) noexcept { return zone{1} << (at & 63); }
constexpr bool is_in_zone(int at, zone cells) noexcept { return (cells & zone_of(at)) != 0; }

}  // namespace ttt::detail
