#include "support/helpers.hpp"

namespace {

detail::answer final_answer(detail::prover& search, mark attacker, int plies) {
  for (int round = 0;; ++round) {
    const detail::answer found = search.ask({attacker, plies, round});
    if (found.value != detail::verdict::unknown) return found;
    REQUIRE(round < 60);
  }
}

bool minimax_wins_within(reference::minimax& oracle, const reference::board& plain, mark attacker,
                         int plies) {
  return oracle.value(plain) == detail::win_for(attacker) && oracle.plies(plain) <= plies;
}

/// Asks about each player within each horizon, in a random order. Returns how many are wins.
int check_every_horizon(detail::prover& search, const reference::board& plain,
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
board<> crowded_board(rules shape, int free, bool calm, dice& roll) {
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

}  // namespace

TEST_CASE("the prover agrees with minimax within every horizon, as moves are played and undone") {
  dice roll(11);
  int wins = 0;
  for (int root = 0; root < 400;) {
    const rules shape = roll.any_rules(root % 4 == 0 ? 8 : 5, 4);
    const board<> start = crowded_board(shape, 8, root % 3 != 0, roll);
    const auto free = start.empty_cells().size();
    if (free > 8 || (free < 7 && root % 8 != 0)) continue;
    CAPTURE(to_string(shape));
    reference::board plain = reference::copy_of(start);
    plain.turn = roll.any_mark();
    reference::minimax oracle;
    detail::meter budget({});
    detail::prover search(start, plain.to_move(), budget);
    for (const cell move : plain.legal_moves()) {
      if (plain.after(move).result()) continue;
      REQUIRE(search.play(shape.index(move)));
      wins += check_every_horizon(search, plain.after(move), oracle, roll);
      search.undo();
    }
    wins += check_every_horizon(search, plain, oracle, roll);
    ++root;
  }
  CHECK(wins > 3000);
}
