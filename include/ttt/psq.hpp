// Gomocup's game records.
#pragma once

#include <string_view>

#include "detail/text/psq_reader.hpp"
#include "game.hpp"
#include "parsed.hpp"

namespace ttt {

struct psq_options {
  bool exact = false;  ///< Whether a run of six or more fails to win. The league is not read.
};

/// A `.psq` record, with k = 5. It may stop before the game is over.
inline parsed<game<>> parse_psq(std::string_view text, psq_options options = {}) {
  return detail::scan<game<>>(text, [&](detail::scanner& in) {
    rules said = options.exact ? standard_gomoku : gomoku;
    const detail::scanner size = detail::read_psq_header(in, said);
    return detail::read_psq_moves(in, detail::rules_at(size, said), false);
  });
}

}  // namespace ttt
