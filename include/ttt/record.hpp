// Opening a game, whichever program wrote it.
#pragma once

#include "detail/text/record_reader.hpp"

namespace ttt {

/// A saved game, or a `.psq`, SGF or PlayOK record. How the text starts tells which.
inline parsed<game<>> parse_record(std::string_view text) {
  return detail::scan(text, std::nullopt, detail::read_record);
}

/// The same, or a bare list of moves. The rules give what the text leaves unsaid, and what it says
/// must agree with them.
inline parsed<game<>> parse_record(std::string_view text, rules given) {
  return detail::scan(text, given, detail::read_record);
}

}  // namespace ttt
