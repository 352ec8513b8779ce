// What the readers of games share: settling the rules and the start, and playing the moves.
#pragma once

#include <optional>
#include <utility>

#include "../../game.hpp"
#include "scanner.hpp"

namespace ttt::detail {

/// The rules. If they are not valid, that is a fault at `where`, and the result a placeholder.
inline rules rules_at(const scanner& where, const rules& given) {
  if (!is_valid(given)) where.fail(fault_in(given));
  return where.ok() ? given : tic_tac_toe;
}

/// What a record means where it is silent: the `given` rules, unless they are `dynamic`.
constexpr rules unless_said(const rules& given) noexcept {
  return given == dynamic ? gomoku : given;
}

/// The rules that a record `said`, which must be the `given` ones unless those are `dynamic`.
inline rules agreed(const scanner& where, const rules& said, const rules& given) {
  if (given != dynamic && said != given) {
    where.fail(format("the record is %s, but the rules say %s", name_of(said).c_str(),
                      name_of(given).c_str()));
  }
  return rules_at(where, said);
}

/// Gives `said` the k and the flags of `model`, and keeps its size.
constexpr void adopt(rules& said, rules model) noexcept {
  model.rows = said.rows;
  model.cols = said.cols;
  said = model;
}

inline void refuse_caro(const scanner& where) {
  where.fail(format("this is a game of caro, whose rules are not supported"));
}

/// Obeys the name of a league or a rule set, if it is one that changes what wins.
inline void obey_league(scanner name, rules& said) {
  if (scanner(name).take("caro")) refuse_caro(name);
  if (name.take("standard")) adopt(said, standard_gomoku);
  if (name.take("renju")) adopt(said, renju);
}

/// A game from a position that was written at `where`.
inline game<> start_at(const scanner& where, board<> position, std::optional<mark> first) {
  if (const char* why = fault_in_start(position, first)) {
    where.fail(format("not a start position: %s", why));
  }
  if (!where.ok()) return game<>(tic_tac_toe);
  return first ? game<>(position, *first) : game<>(std::move(position));
}

inline void refuse_second_game(const scanner& where) {
  where.fail(format("a second game starts here; give each game a file of its own"));
}

/// A game that is being read.
struct replay {
  game<> played;
  int moves = 0;

  /// Plays the cell that `read(in)` gives. A fault of either step gets the move's number.
  template <class Read>
  void play(scanner& in, Read read) {
    if (!in.ok()) return;
    const scanner start = in;
    const cell move = read(in);
    const move_status status = in.ok() ? played.try_play(move) : move_status::ok;
    if (status != move_status::ok) start.fail(refusal(status, move, played.position()));
    ++moves;
    if (!in.ok()) in.explain(format("move %d", moves));
  }
};

}  // namespace ttt::detail
