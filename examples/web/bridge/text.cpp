// Games as text: the saved format of a link, and the records that are opened and saved.
#include <algorithm>
#include <array>
#include <cstddef>
#include <ttt/notation.hpp>
#include <ttt/record.hpp>

#include "bridge.hpp"

using bridge::game;
using bridge::reply;
namespace json = bridge::json;

namespace {

constexpr int longest_side_shown = 99;
constexpr const char* too_large = "this page shows boards up to 99x99";
constexpr int longest_side_in_sgf = 52;

/// The texts that JavaScript passes to the next call.
std::string& argument(std::size_t place) {
  static std::array<std::string, 2> arguments;
  return arguments.at(place);
}

int longer_side(const ttt::game<>& played) {
  return std::max(played.rules().rows, played.rules().cols);
}

/// A `Refusal` of engine.js.
const char* refuse(const ttt::parse_error& error) {
  const std::string place =
      json::object({{"line", json::number(error.line)}, {"column", json::number(error.column)}});
  return reply(json::object({{"reason", json::text(error.message)}, {"place", place}}));
}

}  // namespace

/// Room for JavaScript to write an argument in.
EXPORT(reserve)(std::size_t place, std::size_t size)->char* {
  argument(place).assign(size, ' ');
  return argument(place).data();
}

/// Takes up the saved game in argument 0. The reply is empty, or says why the game is unchanged.
EXPORT(load)()->const char* {
  const auto loaded = ttt::parse_game(argument(0));
  if (!loaded) return reply(loaded.error().message);
  if (longer_side(*loaded) > longest_side_shown) return reply(too_large);
  game() = *loaded;
  return reply("");
}

/// The first game of the file in argument 0, as a `GameRecord` of engine.js, or else a `Refusal`.
/// With `by_game_rules`, the rules of the bridge's game give what the file leaves unsaid.
EXPORT(read_record)(bool by_game_rules)->const char* {
  const auto records = by_game_rules ? ttt::parse_records(argument(0), game().rules())
                                     : ttt::parse_records(argument(0));
  if (!records) return refuse(records.error());
  const ttt::game_record& first = records->front();
  if (longer_side(first.played) > longest_side_shown) {
    return reply(json::object({{"reason", json::text(too_large)}, {"place", "null"}}));
  }
  return reply(json::object({
      {"saved", json::text(to_string(first.played))},
      {"names", json::object({{"X", json::text(first.x_name)}, {"O", json::text(first.o_name)}})},
      {"result", first.result ? json::text(to_string(*first.result)) : "null"},
      {"games", json::number(static_cast<int>(records->size()))},
  }));
}

/// The game as SGF, with X's and O's names from arguments 0 and 1; empty if SGF cannot hold it.
/// `stated` is the number of a `ttt::outcome` for a game that its moves do not end, or else -1.
EXPORT(write_sgf)(int stated)->const char* {
  if (longer_side(game()) > longest_side_in_sgf) return reply("");
  ttt::game_record record{game(), argument(0), argument(1)};
  if (stated >= 0 && !game().is_over()) record.result = static_cast<ttt::outcome>(stated);
  return reply(ttt::to_sgf(record));
}
