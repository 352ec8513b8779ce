// All that depends on the words of the library's messages. A `parse_error` has no code, so its
// words are the only way to tell one from another. The console's tests fail if they change.
#pragma once

#include <string>
#include <string_view>
#include <ttt/notation.hpp>

namespace console {

/// The message less its start, which gives the row and the column as a program counts them, from 0.
inline std::string reason_in(const ttt::illegal_move& refusal) {
  constexpr std::string_view before_reason = ": ";
  const std::string message = refusal.what();
  return message.substr(message.find(before_reason) + before_reason.size());
}

/// The library starts each message with the game's number, which the first does not need.
inline ttt::parse_error without_game_number(ttt::parse_error error) {
  constexpr std::string_view first = "game 1: ";
  if (error.message.starts_with(first)) error.message.erase(0, first.size());
  return error;
}

/// Whether a stated result contradicts the moves, or another result. The error has no game number.
inline bool is_about_the_result(const ttt::parse_error& error) {
  return error.message.starts_with("the result is not") ||
         error.message.starts_with("the record states two different results");
}

/// Whether the record's rules are these `exact` ones, but for letting a longer run win.
inline bool is_about_freestyle(const ttt::parse_error& error, ttt::rules exact) {
  ttt::rules freestyle = exact;
  freestyle.exact = false;
  return error.message.find("the record is " + to_string(freestyle) + ',') != std::string::npos;
}

}  // namespace console
