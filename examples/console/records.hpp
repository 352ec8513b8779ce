// Finding the game in a text, whichever program wrote it.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <ttt/notation.hpp>
#include <ttt/psq.hpp>
#include <ttt/record.hpp>
#include <vector>

#include "words.hpp"

namespace console {

/// The first game of a text.
struct opened_game {
  ttt::game_record record;
  std::vector<std::string> remarks{};  ///< What the user should be told about the text.
};

/// The library starts each message with the game's number, which the first does not need.
inline ttt::parse_error without_game_number(ttt::parse_error error) {
  constexpr std::string_view first = "game 1: ";
  if (error.message.starts_with(first)) error.message.erase(0, first.size());
  return error;
}

inline bool is_about_the_result(const ttt::parse_error& error) {
  return error.message.starts_with("the result is not") ||
         error.message.starts_with("the record states two different results");
}

inline opened_game first_of(const std::vector<ttt::game_record>& records) {
  opened_game first{records.front()};
  if (records.size() > 1) {
    first.remarks.push_back("it holds " + std::to_string(records.size()) +
                            " games, and this is the first");
  }
  if (first.record.result && !first.record.played.is_over()) {
    first.remarks.push_back("it gives the result as \"" +
                            std::string(to_string(*first.record.result)) +
                            "\", but its moves do not end the game");
  }
  return first;
}

/// `rules` give what the text leaves unsaid. No text takes long to read, or much memory.
inline ttt::parsed<opened_game> first_game(const std::string& text,
                                           std::optional<ttt::rules> rules) {
  const auto records = rules ? ttt::parse_records(text, *rules) : ttt::parse_records(text);
  if (records) return first_of(*records);
  const ttt::parse_error error = without_game_number(records.error());
  if (!is_about_the_result(error)) return error;

  // Only the moves matter here, and `parse_record` reads only those. It has no limit on its work,
  // but the same moves have just been read within one.
  const auto game = rules ? ttt::parse_record(text, *rules) : ttt::parse_record(text);
  if (!game) return error;
  return opened_game{{*game}, {"the result that it states is wrong, so only its moves are read"}};
}

// The flag --exact. A record's *league* is its name for the rule: RU in SGF, or the last word of a
// .psq. The library refuses exact rules for a Freestyle league, but the flag overrides that.

inline bool is_refused_as_freestyle(const ttt::parsed<opened_game>& game, ttt::rules exact) {
  ttt::rules freestyle = exact;
  freestyle.exact = false;
  const std::string refusal = "the record is " + to_string(freestyle) + ',';
  return game.error().message.find(refusal) != std::string::npos;
}

/// Makes a word unknown wherever it stands, in either case. All else keeps its line and column.
inline void blot_out(std::string& text, std::string_view word) {
  const std::string lowered = lower(text);
  for (auto at = lowered.find(word); at != std::string::npos; at = lowered.find(word, at + 1)) {
    text[at] = 'X';
  }
}

/// A saved game has no league to blot out, so its own rules still have to agree.
inline ttt::parsed<opened_game> first_game_despite_league(std::string text, ttt::rules exact) {
  auto game = first_game(text, exact);
  for (const char* league : {"ru[", "ru [", "freestyle", "free-style", "free style"}) {
    if (!is_refused_as_freestyle(game, exact)) break;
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
