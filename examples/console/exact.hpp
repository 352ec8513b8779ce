// Opening a record under the flag --exact. A record's *league* is its name for the rule: RU in SGF,
// or the last word of a .psq. The library refuses exact rules for a Freestyle league, but the flag
// overrides that. No parser has such an option, so the league is hidden and the text read again.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <ttt/psq.hpp>

#include "records.hpp"
#include "refusals.hpp"
#include "words.hpp"

namespace console {

/// Makes each RU of an SGF record an unknown property. All else keeps its line and column.
inline void blot_out_sgf_leagues(std::string& text) {
  constexpr std::string_view name = "RU";
  constexpr std::string_view blanks = " \t\r\n";
  for (auto at = text.find(name); at != std::string::npos; at = text.find(name, at + 1)) {
    const auto before = std::string_view(text).substr(0, at).find_last_not_of(blanks);
    const auto after = text.find_first_not_of(blanks, at + name.size());
    if (before == std::string::npos || after == std::string::npos) continue;
    const bool starts_a_property = text[before] == ';' || text[before] == ']';
    if (starts_a_property && text[after] == '[') text[at] = 'X';
  }
}

/// Makes a word unknown wherever it stands, in either case. All else keeps its line and column.
inline void blot_out(std::string& text, std::string_view word) {
  const std::string lowered = lower(text);
  for (auto at = lowered.find(word); at != std::string::npos; at = lowered.find(word, at + 1)) {
    text[at] = 'X';
  }
}

/// It blots out one spelling at a time, and stops as soon as it can, as a player's name may hold
/// one too. A saved game has no league to blot out, so its own rules still have to agree.
inline ttt::parsed<opened_game> first_game_despite_league(std::string text, ttt::rules exact) {
  auto game = first_game(text, exact);
  const auto is_refused_as_freestyle = [&] {
    return !game && is_about_freestyle(game.error(), exact);
  };
  if (is_refused_as_freestyle()) {
    blot_out_sgf_leagues(text);
    game = first_game(text, exact);
  }
  for (const char* league : {"freestyle", "free-style", "free style"}) {
    if (!is_refused_as_freestyle()) break;
    blot_out(text, league);
    game = first_game(text, exact);
  }
  return game;
}

/// Any `rules` must be exact. With none, the record gives the size, and renju stays renju.
inline ttt::parsed<opened_game> first_game_as_exact(const std::string& text,
                                                    std::optional<ttt::rules> rules) {
  if (rules) return first_game_despite_league(text, *rules);
  auto as_stated = first_game(text, std::nullopt);
  if (as_stated) {
    const ttt::rules stated = as_stated->record.played.rules();
    return stated.renju ? as_stated : first_game_despite_league(text, stated.exactly());
  }
  // A .psq that goes on after six in a row gives its size only when it is read as exact.
  const auto psq = ttt::parse_psq(text, {.exact = true});
  return psq ? first_game_despite_league(text, psq->rules()) : as_stated;
}

}  // namespace console
