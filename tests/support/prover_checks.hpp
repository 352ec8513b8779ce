// The prover's answers, checked against minimax or against the search that has no shortcuts.
#pragma once

#include "helpers.hpp"

/// With these, the prover treats any board as a large one: it passes, and narrows its attacks.
inline constexpr detail::tuning::thresholds as_if_large{.tiny_board = 0,
                                                        .small_board = 0,
                                                        .large_board = 0,
                                                        .full_width = 1,
                                                        .passes_on_any_shape = true};

/// Room for a table that outlasts its searches.
class kept_table {
 public:
  explicit kept_table(std::size_t word_count = 1 << 14) : words_(word_count) {}
  detail::table_space space() { return {words_.data(), words_.size()}; }

 private:
  std::vector<detail::table_word> words_;
};

template <class Search>
detail::answer final_answer(Search& search, mark attacker, int plies, int first_round = 0) {
  for (int round = first_round;; ++round) {
    const detail::answer found = search.ask({attacker, plies, round});
    if (found.value != detail::verdict::unknown) return found;
    REQUIRE(round < 60);
  }
}

inline bool minimax_wins_within(reference::minimax& oracle, const reference::board& plain,
                                mark attacker, int plies) {
  return oracle.value(plain) == detail::win_for(attacker) && oracle.plies(plain) <= plies;
}

/// Asks about each player within each horizon, in a random order. Returns how many are wins.
inline int check_every_horizon(detail::prover& search, const reference::board& plain,
                               reference::minimax& oracle, dice& roll) {
  int wins = 0;
  const int offset = roll.below(22);
  for (int i = 0; i < 22; ++i) {
    const int pick = (offset + 7 * i) % 22;
    const mark attacker = pick % 2 == 0 ? mark::x : mark::o;
    const int plies = pick < 20 ? pick / 2 : detail::any_plies;
    CAPTURE(plain.cells);
    CAPTURE(pick);
    const bool won = minimax_wins_within(oracle, plain, attacker, plies);
    const detail::answer found = final_answer(search, attacker, plies);
    REQUIRE((found.value == detail::verdict::wins) == won);
    const cell move = plain.rules.cell_at(found.move);
    REQUIRE(plain.at(move.row, move.col) == '.');
    if (won == (plain.to_move() == attacker)) {
      REQUIRE(minimax_wins_within(oracle, plain.after(move), attacker, plies - 1) == won);
    }
    wins += won ? 1 : 0;
  }
  return wins;
}

/// About `free` cells are left, and neither player has a line. If `calm`, few cells win at once.
inline board<> crowded_board(rules shape, int free, bool calm, dice& roll) {
  board<> position(shape);
  for (int tries = 0; tries < 400 && std::ssize(position.empty_cells()) > free; ++tries) {
    const cell where = roll.any_cell(shape);
    const mark who = roll.any_mark();
    if (position.at(where) || position.would_win(where, who)) continue;
    board<> next = position;
    next.place(where, who);
    const auto wins = [&](cell other) { return next.would_win(other, who); };
    if (!calm || std::ranges::none_of(next.empty_cells(), wins)) position = next;
  }
  return position;
}

/// The answer of the search that has no shortcuts.
inline bool wins_by_exact_search(const board<>& position, mark mover, mark attacker,
                                 int plies = detail::any_plies) {
  detail::meter budget({});
  detail::exact_search<detail::refereed_position> search(position, mover, budget);
  return final_answer(search, attacker, plies).value == detail::verdict::wins;
}

/// A question with its position, which is drawn with a slash between rows.
struct problem {
  std::string_view rules_text;
  std::string_view picture;
  mark mover;
  mark attacker = mark::x;
  int plies = detail::any_plies;

  [[nodiscard]] board<> position() const {
    return parse_board(picture, parse_rules(rules_text).value()).value();
  }
};

/// Checks the verdict, and that a move which the verdict favours keeps it. The exact search is the
/// judge, as some problems are too large for plain minimax.
inline void check_answer(const problem& given, const detail::answer& found,
                         detail::verdict expected) {
  board<> position = given.position();
  const bool won = expected == detail::verdict::wins;
  REQUIRE(wins_by_exact_search(position, given.mover, given.attacker, given.plies) == won);
  CHECK(found.value == expected);
  if (won != (given.mover == given.attacker)) return;
  position.place(position.rules().cell_at(found.move), given.mover);
  CHECK(wins_by_exact_search(position, opponent(given.mover), given.attacker, given.plies - 1) ==
        won);
}

/// The table keeps no zones, so they do most in a deep round that no other has gone before.
inline void check_with_zones(const problem& given, detail::verdict expected) {
  detail::meter budget({});
  detail::prover search(given.position(), given.mover, budget);
  const int deep_round = detail::tuning::last_quick_round + 1;
  check_answer(given, final_answer(search, given.attacker, given.plies, deep_round), expected);
}

inline void check_with_passes(const problem& given, detail::verdict expected,
                              const detail::table_space& space = {}) {
  detail::meter budget({});
  detail::prover search(given.position(), given.mover, budget, space, as_if_large);
  check_answer(given, final_answer(search, given.attacker, given.plies), expected);
}
