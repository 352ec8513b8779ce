// What the readers of games share: settling the rules and the start, and playing the moves.
#pragma once

#include "../../game.hpp"
#include "scanner.hpp"

namespace ttt::detail {

/// What a record means where it is silent.
constexpr rules unless_said(const rules& given) { return given == dynamic ? gomoku : given; }

/// The rules that a record `said`, which must be the `given` ones unless those are `dynamic`.
inline rules agreed(const scanner& where, const rules& said, const rules& given) {
  if (given != dynamic && said != given) {
    where.fail("the record is ", name_of(said), ", but the rules say ", name_of(given));
  }
  return rules_at(where, said);
}

/// Obeys the name of a league or a rule set, or Gomocup's number for it, if it changes what wins.
inline void obey_league(const scanner& name, rules& said) {
  const auto is_named = [&](piece word) { return scanner(name).take(word); };
  const piece number = name.rest();
  rules league = said;
  if (is_named("standard") || number == "1") league = standard_gomoku;
  if (is_named("renju") || number == "4") league = renju;
  if (is_named("caro") || number == "9") league = caro;
  if (number == "8") league = gomoku.as_caro();
  league.rows = said.rows;
  league.cols = said.cols;
  said = league;
}

/// A game from a position that was written at `where`.
inline game<> start_at(const scanner& where, board<> position, std::optional<mark> first) {
  const char* const why = fault_in_start(position, first);
  if (why != nullptr) where.fail("not a start position: ", why);
  if (!where.ok()) return game<>(tic_tac_toe);
  return first ? game<>(position, *first) : game<>(std::move(position));
}

/// Ends a record of a form in which another would start with `opening`.
inline void expect_one_game(scanner& in, char opening) {
  const bool is_second = in.skip_blank().peek() == opening;
  if (is_second) in.fail("a second game starts here; give each game a file of its own");
  in.expect_end();
}

/// A game that is being read.
struct replay {
  game<> played;
  int moves = 0;

  /// Plays the cell that `read(in, played)` gives. A fault of either step gets the move's number.
  template <class Read>
  void play(scanner& in, Read read) {
    if (!in.ok()) return;
    const scanner start = in;
    const cell move = read(in, played);
    const move_status status = in.ok() ? played.try_play(move) : move_status::ok;
    if (status != move_status::ok)
      start.fail(refusal(status, move, access::grid(played.position())));
    ++moves;
    if (!in.ok()) in.blame_move(moves);
  }
};

}  // namespace ttt::detail
