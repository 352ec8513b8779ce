// Opening a record under the flag --exact. A record's *league* is its name for the rule: RU in SGF,
// or the last word of a .psq. The library refuses exact rules for a Freestyle league, but the flag
// overrides that. `parse_records` has no such option, so the league is hidden and the text read
// again. Letters are only replaced, so that any error keeps its line and column.
#pragma once

#include <algorithm>
#include <cctype>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <ttt/psq.hpp>

#include "records.hpp"
#include "refusals.hpp"

namespace console {

/// Makes each RU of an SGF record an unknown property.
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

/// Whether a line starts as the last one of a .psq does, as in "1,Freestyle". The number there is
/// that of the engine that won, or 0 for a draw.
inline bool starts_as_psq_verdict(std::string_view line) {
  const auto after_number = line.find_first_not_of("012 \t");
  return after_number != std::string_view::npos && line[after_number] == ',';
}

/// Makes the league of each .psq unknown. A move's line may start likewise, but has no letters.
inline void blot_out_psq_leagues(std::string& text) {
  for (std::size_t start = 0; start < text.size();) {
    const auto end = std::min(text.find_first_of("\r\n", start), text.size());
    if (starts_as_psq_verdict(std::string_view(text).substr(start, end - start))) {
      for (auto at = start; at < end; ++at) {
        if (std::isalpha(static_cast<unsigned char>(text[at])) != 0) text[at] = 'X';
      }
    }
    start = end + 1;
  }
}

/// A saved game has no league to blot out, so its own rules still have to agree.
inline ttt::parsed<opened_game> first_game_despite_league(std::string text, ttt::rules exact) {
  auto game = first_game(text, exact);
  for (const auto blot_out : {blot_out_sgf_leagues, blot_out_psq_leagues}) {
    if (game || !is_about_freestyle(game.error(), exact)) break;
    blot_out(text);
    game = first_game(text, exact);
  }
  return game;
}

/// If `rules` are given, they must already be exact. With none, the record gives the size, and
/// renju stays renju.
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
