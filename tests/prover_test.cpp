#include "support/helpers.hpp"

namespace {

template <class Search>
detail::answer final_answer(Search& search, mark attacker, int plies) {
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

/// The answer of the search that has no shortcuts.
bool wins_by_exact_search(const board<>& position, mark mover, mark attacker) {
  detail::meter budget({});
  detail::exact_search<detail::refereed_position> search(position, mover, budget);
  return final_answer(search, attacker, detail::any_plies).value == detail::verdict::wins;
}

/// Whether x, to move, is held off with no search.
detail::shortcuts::hold hold_against_x(const board<>& position, bool thorough) {
  detail::meter budget({});
  detail::windows tallies(position.rules(), budget);
  for (const mark who : {mark::x, mark::o}) {
    for (const cell where : position.cells(who)) tallies.play(who, position.rules().index(where));
  }
  detail::metered_array<int> used(budget);
  return detail::shortcuts(tallies, used, budget)
      .try_to_hold({mark::x, detail::any_plies}, thorough);
}

/// The free cells of each window that o has not spoilt, on a board of at most 64 cells.
std::vector<detail::zone> windows_of_x(const reference::board& plain) {
  std::vector<detail::zone> found;
  for (int at = 0; at < 4 * plain.rules.rows * plain.rules.cols; ++at) {
    const cell way = reference::ways[static_cast<std::size_t>(at % 4)];
    detail::zone holes = 0;
    int length = 0;
    for (cell c = plain.rules.cell_at(at / 4); length < plain.rules.k;
         c = {c.row + way.row, c.col + way.col}, ++length) {
      if (plain.at(c.row, c.col) == '.') holes |= detail::zone_of(plain.rules.index(c));
      if (plain.at(c.row, c.col) == 'O' || plain.at(c.row, c.col) == ' ') break;
    }
    if (length == plain.rules.k) found.push_back(holes);
  }
  return found;
}

/// Whether some pairs of these cells put one in each window, by trying them all.
bool can_be_paired(const std::vector<detail::zone>& windows, detail::zone cells) {
  if (windows.empty()) return true;
  const auto choice = [&](detail::zone holes) { return std::popcount(holes & cells); };
  const detail::zone tightest = *std::ranges::min_element(windows, {}, choice) & cells;
  for (detail::zone first = tightest; first != 0; first &= first - 1) {
    for (detail::zone second = first & (first - 1); second != 0; second &= second - 1) {
      const detail::zone pair = (first & (0 - first)) | (second & (0 - second));
      std::vector<detail::zone> rest = windows;
      std::erase_if(rest, [&](detail::zone holes) { return (holes & pair) == pair; });
      if (can_be_paired(rest, cells & ~pair)) return true;
    }
  }
  return false;
}

}  // namespace

TEST_CASE("the prover agrees with minimax within every horizon, as moves are played and undone") {
  dice roll(11);
  int wins = 0;
  for (int root = 0; root < 80;) {
    const rules shape = roll.any_rules(root % 4 == 0 ? 8 : 5, 4);
    const board<> start = crowded_board(shape, 8, root % 3 != 0, roll);
    const auto free = start.empty_cells().size();
    if (shape.k > std::max(shape.rows, shape.cols)) continue;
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
  CHECK(wins > 500);
}

TEST_CASE("a pairing lies within its zone, whether or not it splits groups") {
  dice roll(12);
  int by_splitting = 0;
  for (int i = 0; i < 400; ++i) {
    const rules shape = rules::rectangle(roll.between(5, 7), roll.between(7, 8), 5);
    const board<> position = roll.quiet_game(shape, roll.between(6, 12)).position();
    const detail::shortcuts::hold held = hold_against_x(position, true);
    if (!held.is_proved) continue;
    CAPTURE(to_string(position));
    REQUIRE(can_be_paired(windows_of_x(reference::copy_of(position)), held.needs));
    by_splitting += hold_against_x(position, false).is_proved ? 0 : 1;
  }
  CHECK(by_splitting > 5);
}

TEST_CASE("where zones cut moves, the prover agrees with the exact search, whoever is ahead") {
  dice roll(13);
  int wins = 0;
  for (int i = 0; i < 120; ++i) {
    const rules shape =
        rules::rectangle(roll.between(4, 9), roll.between(5, 9), roll.between(4, 5));
    const board<> position = crowded_board(shape, 12, true, roll);
    if (position.empty_cells().size() > 12) continue;
    CAPTURE(to_string(position));
    const mark mover = roll.any_mark();
    detail::meter budget({});
    detail::prover search(position, mover, budget);
    for (const mark attacker : {mark::x, mark::o}) {
      const bool won = wins_by_exact_search(position, mover, attacker);
      REQUIRE((search.ask({attacker, detail::any_plies, 9}).value == detail::verdict::wins) == won);
      wins += won ? 1 : 0;
    }
  }
  CHECK(wins > 20);
}

TEST_CASE("a win that stands after a pass stands only if it does after every move") {
  dice roll(14);
  std::array<int, 2> seen{};
  for (int i = 0; i < 4; ++i) {
    const rules shape = i % 3 == 0 ? rules(17, 4).exactly() : rules(17, 4);
    board<> position(shape);
    position.place({3, 3}, mark::x);
    position.place({4, 5}, mark::x);
    if (i % 4 != 0) position.place({roll.between(6, 16), roll.between(0, 16)}, mark::o);
    CAPTURE(to_string(position));
    detail::meter budget({});
    detail::prover whole(position, mark::o, budget);
    detail::prover each(position, mark::o, budget);
    const bool won = std::ranges::all_of(position.empty_cells(), [&](cell where) {
      each.play(shape.index(where));
      const detail::answer found = final_answer(each, mark::x, 7);
      each.undo();
      return found.value == detail::verdict::wins;
    });
    REQUIRE((final_answer(whole, mark::x, 8).value == detail::verdict::wins) == won);
    ++seen[won ? 1 : 0];
  }
  CHECK(seen[0] > 0);
  CHECK(seen[1] > 0);
}
