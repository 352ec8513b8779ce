// Gomocup's game records.
#pragma once

#include "detail/text/psq_reader.hpp"

namespace ttt {

/// The rule for `parse_psq`, which ignores any that the record names. `parse_record` reads that.
struct psq_options {
  bool exact = false;  ///< Whether a run of six or more fails to win.
};

/// A `.psq` record, with k = 5. It may stop before the game is over.
inline parsed<game<>> parse_psq(std::string_view text, psq_options options = {}) {
  return detail::scan(text, options.exact ? standard_gomoku : gomoku, detail::read_psq_moves);
}

}  // namespace ttt
