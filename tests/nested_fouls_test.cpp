// Renju positions whose threes nest deeply: the rulings stay right, quick and within limits.
#include "support/helpers.hpp"

namespace {

/// Two rows of x in every seven.
board<> stripes(int side) {
  board position(rules(side, 5).as_renju());
  for (int row = 0; row < side; ++row) {
    if (row % 7 != 2 && row % 7 != 3) continue;
    for (int col = 0; col < side; ++col) position.place(row, col, mark::x);
  }
  return position;
}

/// A pattern in which each three's extensions are double threes, all the way to the edge.
board<> tiles(int side) {
  const board tile = *parse_board(
      "X...X...X/.XX...X../...XX...X/.X...XX../...X...XX/XX...X.../..XX...X./X...XX.../..X...XX.");
  board position(rules(side, 5).as_renju());
  for (const cell where : ~cell_set(position.rules())) {
    if (tile.at({where.row % 9, where.col % 9})) position.place(where, mark::x);
  }
  return position;
}

/// Whether a cell is a double three, to a judge that makes so many rulings before it keeps any.
bool is_double_three(const board<>& position, cell move, std::uint64_t unremembered) {
  const detail::judge_view_of grid(detail::access::grid(position));
  detail::suspect threes{move};
  return first_look(grid.tracks(move), threes) == detail::ruling::double_three &&
         detail::three_judge(grid, unremembered).is_double_three(threes);
}

}  // namespace

TEST_CASE("remembering rulings changes none") {
  dice roll(1);
  int fouls = 0;
  for (int round = 0; round < 12; ++round) {
    board position = round % 2 == 0 ? stripes(roll.between(12, 20)) : tiles(roll.between(20, 36));
    for (int changes = roll.below(8); changes > 0; --changes) {
      const cell where = roll.any_cell(position.rules());
      if (position.try_place(where, roll.any_mark()) != move_status::ok) position.remove(where);
    }
    for (const cell move : position.empty_cells()) {
      const bool is_foul = is_double_three(position, move, UINT64_MAX);
      REQUIRE(is_double_three(position, move, 0) == is_foul);
      fouls += is_foul ? 1 : 0;
    }
  }
  CHECK(fouls > 200);
}

TEST_CASE("a ruling that nests across a whole 200x200 board takes few positions") {
  const board position = tiles(200);
  const cell move = *parse_cell("cw100", position.rules());
  detail::meter budget({.nodes = 10'000});
  const detail::metered_board grid(detail::access::grid(position), budget);
  CHECK_FALSE(grid.loses(move, mark::x));
  REQUIRE_FALSE(budget.spent());
  CHECK(budget.nodes() > 200);
  CHECK(budget.bytes_left() == limits().memory_bytes);

  const std::string saved = "200x200 k5 renju from " + to_string(position) + " x first: cw100";
  CHECK(to_string(game_of(saved)) == saved);
}

TEST_CASE("a nested ruling ends with any limit") {
  const board position = stripes(50);
  const std::atomic<bool> stopped = true;
  for (const limits allowed : {limits{.nodes = 100},
                               limits{.memory_bytes = 1000},
                               limits{.time = std::chrono::milliseconds(0)},
                               {.stop = &stopped}}) {
    detail::meter budget(allowed);
    const detail::metered_board grid(detail::access::grid(position), budget);
    (void)grid.loses({11, 7}, mark::x);
    CHECK(grid.spent());
    CHECK(budget.nodes() <= 100);
    CHECK(budget.bytes_left() == allowed.memory_bytes);
  }
  CHECK(position.foul_at({11, 7}) == foul_kind::double_three);
}

TEST_CASE("a search among nested threes keeps its limit on nodes, and says nothing false") {
  const game played(stripes(100), mark::x);
  const limits allowed{.nodes = 2000};
  CHECK(solve(played, allowed).nodes <= 2000);
  CHECK_FALSE(shortest_win(played, 5, allowed).settled);
  int valued = 0;
  for (const rated_move& each : rate_moves(played, allowed)) {
    valued += each.value ? 1 : 0;
    if (each.value) CHECK(played.position().is_foul(each.move));
  }
  CHECK(valued < 1000);
  CHECK(played.legal_cells().contains(*best_move(played, {.limits = allowed})));
}
