// Putting the rules, a foul and a hint into words for someone who is new to the game.
#pragma once

#include <algorithm>
#include <cmath>
#include <string>
#include <ttt/notation.hpp>

#include "computer.hpp"

namespace console {

/// How the game is won. The last sentence has no full stop.
inline std::string aim_of(ttt::rules rules) {
  std::string aim = (rules.exact ? "Exactly " : "") + std::to_string(rules.k) + " in a row " +
                    (rules.misere ? "loses" : "wins");
  if (rules.caro) aim += ", unless the other player's marks block both ends";
  if (rules.renju) aim += ".\nX loses by a foul: an overline, a double four or a double three";
  return aim;
}

inline const char* meaning_of(ttt::foul_kind kind) {
  switch (kind) {
    case ttt::foul_kind::overline:
      return "an overline: it makes six or more in a row, and X needs exactly five";
    case ttt::foul_kind::double_four:
      return "a double four: it makes two rows at once, each one mark short of five";
    case ttt::foul_kind::double_three:
      return "a double three: it makes two rows of three at once, both with open ends";
  }
  return "";
}

/// Which foul the last move was. The game must have ended by one.
inline std::string explain_foul(ttt::game<> game) {
  const ttt::cell move = game.last_move().value();
  game.undo();
  return to_string(move) + " is " + meaning_of(game.position().foul_at(move).value());
}

/// What a hint is worth to the player who asked. Only a guess has a percentage.
inline std::string worth_of(const advice& hint, ttt::mark mover) {
  if (!hint.value) {
    const long percent = std::clamp(std::lround(100 * hint.chance), 1L, 99L);  // Never a certainty.
    return "A guess: your chance is about " + std::to_string(percent) +
           "%, if a draw counts as half a win";
  }
  if (hint.value == ttt::outcome::draw) return "Proved: it is a draw if you both play perfectly";
  const bool is_win = (hint.value == ttt::outcome::x_wins) == (mover == ttt::mark::x);
  return is_win ? "Proved: you can win, whatever your opponent does"
                : "Proved: you lose if your opponent plays perfectly";
}

}  // namespace console
