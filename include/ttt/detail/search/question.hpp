// The one question that every proving search answers: can this player, the attacker, force a win
// within so many plies? Values, distances and winning sequences are all built from it.
//
// A search is made from a position whose game is not over, and the player to move. A line of k must
// fit on its board.
//
//     static constexpr bool is_sound_for(const rules&);
//     search(const board<>& position, mark mover, meter& budget, const table_space& space = {});
//     bool play(int at);  // A legal move that does not end the game. False if the meter is spent.
//     void undo();
//     answer ask(const question&);
//
// The meter (meter.hpp) is its budget, and is *spent* once that is used up. Cells are
// `rules::index`. What a search learns from one question serves the next, as it is stored in a
// `table<Entry>` that is made from the meter and the space. A search with several tables, or one
// that wraps another search, gives each a `part` of the space.
//
// The space may be a solver's (table_space.hpp). The table then serves other searches of the same
// class under the same rules: later ones, from any position, and those of other threads. So:
//
// - A key tells apart who is to move, as the marks do not: either player may have started.
// - An entry is true of its position whatever the root, the path and the question were.
// - Nothing is stored once the meter is spent.
// - Any entry may vanish, or change to another true one, between one look and the next.
//
// Threads that ask the same question share its work by the claims in team.hpp.
#pragma once

#include <cstdint>

#include "../base/numbers.hpp"
#include "../base/shape.hpp"

namespace ttt::detail {

/// More plies than any game has.
inline constexpr int any_plies = 1 << 30;

struct question {
  mark attacker;
  int plies = any_plies;  ///< From 0. The move that ends the game counts.
  /// How hard to try, from 0. An answer comes in some round, and each round's work is bounded, so
  /// that an easy question need not wait for a hard one.
  int round = 0;
  int favourite = no_cell;  ///< A move to try first: legal, and not the game's last.
};

/// The effort of a round, for a search that counts it in nodes. Each round has four times as many
/// as the last, so that little is lost by starting again.
constexpr std::uint64_t nodes_in_round(int round) noexcept {
  constexpr std::uint64_t in_first_round = 256;
  constexpr int last_growing_round = 24;  // Enough for years, and far from overflow.
  return in_first_round << 2 * least(round, last_growing_round);
}

/// `wins` and `fails` are proved, unless the meter is spent. `unknown` asks for a later round. They
/// are in order, from the worst for the attacker to the best.
enum class verdict : std::uint8_t { fails, unknown, wins };

/// The verdict that a player wants.
constexpr verdict best_verdict_for(mark player, mark attacker) noexcept {
  return player == attacker ? verdict::wins : verdict::fails;
}

struct answer {
  verdict value = verdict::unknown;
  /// With `wins` or `fails`, a legal move, which a foul also is. If the verdict favours the player
  /// to move, this move achieves it. If that player is proved to lose, it blocks a win at once
  /// where there is one to block, and is otherwise the defence that the proof found hardest.
  int move = no_cell;
};

/// A search of whichever class. All that is built on questions takes this, and so is compiled once.
class any_search {
 public:
  virtual bool play(int at) = 0;
  virtual void undo() = 0;
  virtual answer ask(const question& asked) = 0;

 protected:
  ~any_search() = default;
};

}  // namespace ttt::detail
