// Opening games, whichever program wrote them, and writing them for other programs.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "detail/text/record_reader.hpp"
#include "detail/text/sgf_writer.hpp"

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

/// A game, with who played it and how it ended.
struct game_record {
  game<> played;

  /// The players' names, in the file's own bytes, less its escapes. A name is empty if the file
  /// does not say who had that mark.
  std::string x_name{};
  std::string o_name{};

  /// The result that the moves give, or else the one that the file states, as after a resignation.
  std::optional<outcome> result{};

  friend bool operator==(const game_record&, const game_record&) = default;
};

/// Every game of a file, in order: what `parse_record` reads, an SGF collection, a PlayOK archive,
/// or saved games one a line. It refuses a result that contradicts the moves, and a text that would
/// take time or memory out of proportion to its length.
inline parsed<std::vector<game_record>> parse_records(std::string_view text) {
  return detail::scan(text, std::nullopt, detail::read_records<game_record>);
}

/// The same, with rules that every game must agree with, as for `parse_record`.
inline parsed<std::vector<game_record>> parse_records(std::string_view text, rules given) {
  return detail::scan(text, given, detail::read_records<game_record>);
}

/// SGF that reads back as the same record. Records written one after another make a collection.
/// Throws `std::invalid_argument` on a side over 52, or a result that contradicts the moves.
[[nodiscard]] inline std::string to_sgf(const game_record& record) {
  return detail::sgf_text(record.played, record.x_name, record.o_name, record.result);
}

}  // namespace ttt
