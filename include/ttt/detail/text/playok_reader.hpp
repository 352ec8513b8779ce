// PlayOK's records: tags in brackets, then numbered turns and a result.
#pragma once

#include <optional>
#include <utility>

#include "move_reader.hpp"
#include "replay.hpp"
#include "scanner.hpp"

namespace ttt::detail {

inline constexpr int playok_gomoku = 61;

/// Steps over the tags. Only `[GameType "61,15"]` matters: the game, and the side of its board.
inline void read_playok_tags(scanner& in, rules& said) {
  while (in.ok() && in.skip_blank().take("[")) {
    if (in.take("gametype") && in.skip().take("\"")) {
      const scanner type = in;
      if (in.number("a game type") != playok_gomoku) {
        type.fail(format("this is another game: gomoku's GameType is %d", playok_gomoku));
      }
      if (in.skip().take(",")) said.rows = said.cols = in.skip().number("the board's side");
    } else if (in.until("\"]\r\n"); !in.take("\"")) {
      in.expected("a tag's value in quotes");
    }
    for (in.until("\"\\\r\n"); in.take("\\"); in.until("\"\\\r\n")) in.next();
    if (!in.take("\"") || !in.skip().take("]")) in.expected("\"] to close the tag");
  }
}

/// A choice of colour takes a turn and places nothing. The result names a seat, and not a colour.
inline game<> read_playok(scanner& in, const rules& given) {
  const scanner start = in;
  rules said = unless_said(given);
  adopt(said, standard_gomoku);
  read_playok_tags(in, said);
  replay list{game<>(agreed(start, said, given))};
  std::optional<outcome> seat;
  for (int turn = 1; in.ok() && !take_result(in.skip(between_moves), seat) && in.peek() != '[';) {
    if (in.done()) in.fail(format("the record is cut off: it must end with a result, or with *"));
    if (skip_move_number(in, turn, turn % 2 == 1 ? mark::x : mark::o)) continue;
    if (!in.take("white") && !in.take("black") && !in.take("--")) list.play(in, read_cell);
    ++turn;
  }
  if (in.skip_blank().peek() == '[') refuse_second_game(in);
  in.expect_end();
  return std::move(list.played);
}

}  // namespace ttt::detail
