// Finding the game in a text, whichever program wrote it.
#pragma once

#include <optional>
#include <string>
#include <ttt/notation.hpp>
#include <ttt/record.hpp>
#include <vector>

#include "refusals.hpp"

namespace console {

/// The first game of a text.
struct opened_game {
  ttt::game_record record;
  std::vector<std::string> remarks{};  ///< What the user should be told about the text.
};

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

}  // namespace console
