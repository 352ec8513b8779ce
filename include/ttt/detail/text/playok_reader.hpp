// PlayOK's records: tags in brackets, then numbered turns and a result.
//
// The turns alternate between two seats. The first seat is called Black, and "1-0" is its win,
// whichever colour it played. A turn is a move, a choice of colour, or "--" for none. The marks
// alternate from x, whoever places them.
#pragma once

#include "leagues.hpp"
#include "move_reader.hpp"

namespace ttt::detail {

struct playok_tags {
  rules said;
  std::string first_seat{};
  std::string second_seat{};
};

/// "61,15": the game, and the side of its board.
inline void read_playok_game_type(scanner value, rules& said) {
  constexpr int type_of_gomoku = 61;
  if (scanner(value).number("a game type") != type_of_gomoku) {
    value.fail("this is another game: gomoku's GameType is ", type_of_gomoku);
  }
  value.until(",");
  if (value.take(",")) said.rows = said.cols = value.skip().number("the board's side");
}

/// A backslash escapes a quote or a backslash, and "?" is a name that is not known.
inline std::string playok_name(piece value) {
  if (value == "?") return {};
  std::string name;
  while (!value.empty()) {
    if (value.starts_with("\\\"") || value.starts_with("\\\\")) value.remove_prefix(1);
    name += value.front();
    value.remove_prefix(1);
  }
  return name;
}

inline playok_tags read_playok_tags(scanner& in, const rules& unless_said) {
  // PlayOK always plays exactly five, so only the size can be left to the caller.
  playok_tags tags{with_size(standard_gomoku, unless_said.rows, unless_said.cols)};
  while (in.ok() && in.skip_blank().take("[")) {
    const scanner name = in.until("\"]\r\n");
    in.expect("\"", "a tag's value in quotes");
    const scanner value = in.until("\"\r\n");
    if (name.is("gametype")) read_playok_game_type(value, tags.said);
    if (name.is("black")) tags.first_seat = playok_name(value.rest());
    if (name.is("white")) tags.second_seat = playok_name(value.rest());
    if (!in.take("\"") || !in.skip().take("]")) in.expected("\"] to close the tag");
  }
  return tags;
}

/// Steps over a choice of colour, if one comes next.
inline std::optional<mark> take_playok_choice(scanner& in) noexcept {
  if (in.take("black")) return mark::x;
  if (in.take("white")) return mark::o;
  return std::nullopt;
}

struct playok_ending {
  std::optional<mark> first_seats_mark;  ///< Empty if the game stopped before that was settled.
  std::optional<claim> by_seats;         ///< The result, as if the first seat were x.
};

inline playok_ending play_playok_turns(scanner& in, replay& list) {
  constexpr int most_marks_before_choice = 5;  // Under the opening rule Swap2.
  playok_ending ending;
  int turn = 1;
  while (in.ok()) {
    const scanner word = in.skip(between_moves);
    if (std::optional<outcome> score; take_result(in, score)) {
      if (score) ending.by_seats = claim{word, *score};
      break;
    }
    if (in.done() || in.peek() == '[') {
      in.fail("the record is cut off: it must end with a result, or with *");
    }
    const bool is_first_seat = turn % 2 == 1;
    if (skip_move_number(in, turn, is_first_seat ? mark::x : mark::o)) continue;
    if (const std::optional<mark> chosen = take_playok_choice(in)) {
      ending.first_seats_mark = is_first_seat ? *chosen : opponent(*chosen);
    } else if (!in.take("--")) {
      list.play(in, read_move);
    }
    ++turn;
  }

  // Where nobody chose a colour, the first seat keeps x once the time for a choice is past.
  const bool has_only_moves = turn == list.next_number();
  const bool is_past_choice = list.next_number() - 1 > most_marks_before_choice;
  if (has_only_moves && is_past_choice) ending.first_seats_mark = mark::x;
  return ending;
}

/// Gives the seats' names and result to their marks. A draw needs no marks.
inline void assign_seats(playok_tags tags, const playok_ending& ending, account& told) {
  const std::optional<claim>& stated = ending.by_seats;
  const bool is_draw = stated && stated->result == outcome::draw;
  if (is_draw) told.claims.push_back(*stated);
  if (!ending.first_seats_mark) return;

  const mark first = *ending.first_seats_mark;
  told.name_of(first) = std::move(tags.first_seat);
  told.name_of(opponent(first)) = std::move(tags.second_seat);
  if (!stated || is_draw) return;
  const mark winner = stated->result == outcome::x_wins ? first : opponent(first);
  told.claims.push_back({stated->where, win_for(winner)});
}

/// Reads one game, and leaves any others.
inline account read_playok(scanner& in, request& asked) {
  const scanner start = in;
  playok_tags tags = read_playok_tags(in, asked.unless_said());
  replay list(game<>(asked.settle(start, tags.said)), asked.budget);
  const playok_ending ending = play_playok_turns(in, list);
  account told{list.finish()};
  assign_seats(std::move(tags), ending, told);
  return told;
}

}  // namespace ttt::detail
