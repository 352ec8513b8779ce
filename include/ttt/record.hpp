// Opening a game, whichever program wrote it.
#pragma once

#include <string_view>

#include "detail/text/record_reader.hpp"
#include "game.hpp"
#include "parsed.hpp"

namespace ttt {

/// A saved game, or a `.psq`, SGF or PlayOK record. How the text starts tells which.
inline parsed<game<>> parse_record(std::string_view text) {
  return detail::scan<game<>>(text,
                              [](detail::scanner& in) { return detail::read_record(in, dynamic); });
}

/// The same, or a bare list of moves. The rules give what the text leaves unsaid, and what it says
/// must agree with them.
inline parsed<game<>> parse_record(std::string_view text, rules given) {
  return detail::scan<game<>>(text, [&](detail::scanner& in) {
    return detail::read_record(in, detail::rules_at(in, given));
  });
}

}  // namespace ttt
