// PlayOK's records: tags in brackets, then numbered turns and a result.
#pragma once

#include "move_reader.hpp"

namespace ttt::detail {

/// Of the tags, only `[GameType "61,15"]` matters: the game, and the side of its board. A choice of
/// colour takes a turn and places nothing. The result names a seat, and not a colour.
inline game<> read_playok(scanner& in, const rules& given) {
  const scanner start = in;
  rules said = standard_gomoku;
  if (given != dynamic) said = rules::rectangle(given.rows, given.cols, 5).exactly();
  while (in.ok() && in.skip_blank().take("[")) {
    const bool is_type = in.until("\"]\r\n").take("gametype");
    in.expect("\"", "a tag's value in quotes");
    if (scanner value = in.until("\"\r\n"); is_type) {
      if (scanner(value).number("a game type") != 61)
        value.fail("this is another game: gomoku's GameType is 61");
      if (value.until(","); value.take(","))
        said.rows = said.cols = value.skip().number("the board's side");
    }
    if (!in.take("\"") || !in.skip().take("]")) in.expected("\"] to close the tag");
  }
  replay list{game<>(agreed(start, said, given))};
  std::optional<outcome> seat;
  for (int turn = 1; in.ok() && !take_result(in.skip(between_moves), seat) && in.peek() != '[';) {
    if (in.done()) in.fail("the record is cut off: it must end with a result, or with *");
    if (skip_move_number(in, turn, turn % 2 == 1 ? mark::x : mark::o)) continue;
    if (!in.take("white") && !in.take("black") && !in.take("--")) list.play(in, read_move);
    ++turn;
  }
  expect_one_game(in, '[');
  return std::move(list.played);
}

}  // namespace ttt::detail
