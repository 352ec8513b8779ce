#include "support/prover_checks.hpp"

namespace {

void place_marks(detail::windows& tallies, const board<>& position) {
  for (const mark who : {mark::x, mark::o}) {
    for (const cell where : position.cells(who)) tallies.play(who, position.rules().index(where));
  }
}

/// Every move that the prover would try, if x is to win.
std::set<int> all_candidates(const board<>& position) {
  detail::meter budget({});
  detail::windows tallies(position.rules(), budget);
  place_marks(tallies, position);
  detail::move_list moves(budget);
  detail::candidates(tallies, moves, budget).list_all({mark::x, detail::any_plies});
  std::set<int> cells;
  for (const detail::listed_move& move : moves) cells.insert(move.at);
  return cells;
}

/// How many nodes a new prover takes to prove that x, to move, wins.
std::uint64_t nodes_to_win(const board<>& position) {
  detail::meter budget({});
  detail::prover search(position, mark::x, budget);
  REQUIRE(final_answer(search, mark::x, detail::any_plies).value == detail::verdict::wins);
  return budget.nodes();
}

/// Whether x, to move, is held off with no search.
detail::shortcuts::hold hold_against_x(const board<>& position, bool thorough) {
  detail::meter budget({});
  detail::windows tallies(position.rules(), budget);
  place_marks(tallies, position);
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

/// Whether the table says that x, to move, wins.
bool is_known_to_win(const board<>& position, const detail::table_space& space) {
  detail::symmetric_key key(position.rules());
  for (const mark who : {mark::x, mark::o}) {
    for (const cell where : position.cells(who)) key.flip(who, position.rules().index(where));
  }
  detail::meter budget({});
  const std::uint64_t entry = detail::findings::key_of(key.value(), mark::x, mark::x, false);
  return detail::findings(budget, space).recall(entry, detail::any_plies).value ==
         detail::verdict::wins;
}

/// Proves that o, to move, loses to x's marks within eight plies. Returns how many of the defences
/// that the table then holds as refuted are too far from those marks to share a window with one.
int far_defences_refuted(const board<>& position, const detail::table_space& space) {
  detail::meter budget({});
  detail::prover search(position, mark::o, budget, space);
  REQUIRE(final_answer(search, mark::x, 8).value == detail::verdict::wins);
  int refuted = 0;
  for (const cell defence : position.empty_cells()) {
    const auto is_close = [&](cell taken) {
      const int steps =
          std::max(std::abs(taken.row - defence.row), std::abs(taken.col - defence.col));
      return steps < position.rules().k;
    };
    if (std::ranges::any_of(position.cells(mark::x), is_close)) continue;
    board<> next = position;
    next.place(defence, mark::o);
    refuted += is_known_to_win(next, space) ? 1 : 0;
  }
  return refuted;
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

TEST_CASE("with the habits of a large board, the prover agrees with minimax") {
  dice roll(15);
  int wins = 0;
  for (int root = 0; root < 60;) {
    rules shape = rules::rectangle(roll.between(1, 5), roll.between(5, 9), 4);
    shape.exact = root % 3 == 0;
    const board<> start = crowded_board(shape, 7, true, roll);
    if (start.empty_cells().size() > 7) continue;
    CAPTURE(to_string(shape));
    reference::board plain = reference::copy_of(start);
    plain.turn = roll.any_mark();
    reference::minimax oracle;
    detail::meter budget({});
    detail::prover search(start, plain.to_move(), budget, {}, as_if_large);
    wins += check_every_horizon(search, plain, oracle, roll);
    ++root;
  }
  CHECK(wins > 20);
}

// ---- Zones ----

TEST_CASE("a defence that forces the attacker to block refutes no other attack") {
  check_with_zones({"5x7 k4", ".X...XX/OO....O/XX...OX/OOXXXOX/XOX...X", mark::o},
                   detail::verdict::fails);
}

TEST_CASE("a defence by the potential refutes no other attack") {
  check_with_zones({"4x7 k4", "OXXXOX./XXXO..X/OOOX.../XXOX.OX", mark::o}, detail::verdict::wins);
}

TEST_CASE("a pairing that holds only up to a horizon refutes no other attack") {
  check_with_zones({"6x6 k4", "OXOXOX/OX.X.O/XO.OXX/OOX.../OXOX../OXOXOX", mark::x, mark::x, 5},
                   detail::verdict::wins);
}

TEST_CASE("under exact k, a pairing refutes no other attack") {
  check_with_zones({"4x7 k4 exact", "O...X.X/XX.OXOX/X.O..XO/OO.XX.O", mark::o},
                   detail::verdict::wins);
}

// ---- Passes ----

TEST_CASE("a defender who loses after a pass may have a move that holds") {
  check_with_passes({"4x5 k4 exact", ".XOOO/XXXOX/XO..O/.X...", mark::o}, detail::verdict::fails);
}

TEST_CASE(
    "defences near the cells that a pass's proof uses are searched, whatever the table holds") {
  board<> position(rules(17, 4));
  position.place({3, 3}, mark::x);
  position.place({4, 5}, mark::x);
  kept_table table;

  SUBCASE("nothing") {}
  SUBCASE("the win with x to move, which is the position after the pass") {
    detail::meter budget({});
    detail::prover search(position, mark::x, budget, table.space());
    REQUIRE(final_answer(search, mark::x, 7).value == detail::verdict::wins);
  }
  SUBCASE("a search that stopped soon after the pass, as the first defence was refuted") {
    const auto is_refuted = [&](cell defence) {
      board<> next = position;
      next.place(defence, mark::o);
      return is_known_to_win(next, table.space());
    };
    for (std::uint64_t nodes = 8; std::ranges::none_of(position.empty_cells(), is_refuted);
         nodes += nodes / 4) {
      REQUIRE(nodes < 10'000);
      detail::meter scant({.nodes = nodes});
      detail::prover search(position, mark::o, scant, table.space());
      search.ask({mark::x, 8, detail::tuning::last_shallow_round});
    }
  }
  CHECK(far_defences_refuted(position, table.space()) > 0);
}

TEST_CASE("a pass that proves nothing is not taken for a loss") {
  check_with_passes({"1x10 k4", "OOOX...O.O", mark::x, mark::o}, detail::verdict::fails);
  check_with_passes({"1x8 k4", "..X..XOO", mark::o}, detail::verdict::fails);
}

TEST_CASE("under exact k, a move can lose where a pass would hold") {
  // A mark in the top left corner would spoil the top row for o, whose defence needs it.
  check_with_passes({"5x5 k4 exact", "...OO/XX..O/X...O/..O.X/OXXOO", mark::o, mark::x, 6},
                    detail::verdict::fails);
}

// ---- Candidates ----

TEST_CASE("idle moves are tried under exact k, and otherwise only if there is no other") {
  // The two cells on the left lie in no live window.
  const rules row = rules::rectangle(1, 8, 4);
  CHECK(all_candidates(*parse_board("..XOX...", row)) == std::set{5, 6, 7});
  CHECK(all_candidates(*parse_board("..XOX...", row.exactly())) == std::set{0, 1, 5, 6, 7});
  CHECK(all_candidates(*parse_board("..XOXOXO", row)).size() == 1);
}

// ---- Kept tables ----

TEST_CASE("a table serves either player to move, however small it is") {
  dice roll(16);
  int wins = 0;
  for (const std::size_t word_count : {8U, 1U << 14}) {
    const rules shape = rules::rectangle(3, 4, 3);
    kept_table table(word_count);
    reference::minimax oracle;
    for (int root = 0; root < 10; ++root) {
      const board<> start = crowded_board(shape, 7, true, roll);
      for (const mark mover : {mark::x, mark::o}) {
        reference::board plain = reference::copy_of(start);
        plain.turn = mover;
        detail::meter budget({});
        detail::prover search(start, mover, budget, table.space());
        wins += check_every_horizon(search, plain, oracle, roll);
      }
    }
  }
  CHECK(wins > 100);
}

TEST_CASE("a search that is cut short at any node leaves nothing false in the table") {
  const problem given{"6x6 k4", "OXOXOX/OX.X.O/XO.OXX/OOX.../OXOX../OXOXOX", mark::x, mark::x, 5};
  bool was_cut_short = true;
  for (std::uint64_t nodes = 1; was_cut_short; ++nodes) {
    CAPTURE(nodes);
    kept_table table(1 << 10);
    detail::meter scant({.nodes = nodes});
    detail::prover first(given.position(), given.mover, scant, table.space());
    first.ask({given.attacker, given.plies, detail::tuning::last_round});
    was_cut_short = scant.spent();

    detail::meter budget({});
    detail::prover second(given.position(), given.mover, budget, table.space());
    REQUIRE(final_answer(second, given.attacker, given.plies).value == detail::verdict::wins);
  }
}

// ---- The loser's move ----

TEST_CASE("a player who loses blocks what can be blocked at once") {
  for (const std::string_view picture :
       {"...../...../.XX../...../OXXX.", "...../...../...../...../.XXX."}) {
    const board<> position = *parse_board(picture, rules(5, 4));
    detail::meter budget({});
    detail::prover search(position, mark::o, budget);
    for (int time = 0; time < 2; ++time) {  // The second time, the table knows the verdict.
      const detail::answer found = final_answer(search, mark::x, detail::any_plies);
      REQUIRE(found.value == detail::verdict::wins);
      CHECK(position.would_win(position.rules().cell_at(found.move), mark::x));
    }
  }
}

TEST_CASE(
    "a player who loses, with nothing to block, plays the defence that is hardest to refute") {
  const board<> position = *parse_board("O.X../XX..O/..XX./...../O.O.O", rules(5, 4));
  const auto work_to_refute = [&](cell defence) {
    board<> next = position;
    next.place(defence, mark::o);
    return nodes_to_win(next);
  };
  const cell hardest = std::ranges::max(position.empty_cells(), {}, work_to_refute);
  detail::meter budget({});
  detail::prover search(position, mark::o, budget);
  for (int time = 0; time < 2; ++time) {  // The second time, the table knows the verdict.
    const detail::answer found = final_answer(search, mark::x, detail::any_plies);
    REQUIRE(found.value == detail::verdict::wins);
    CHECK(position.rules().cell_at(found.move) == hardest);
  }
}
