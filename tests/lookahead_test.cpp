// The parts of the player's search, each against a plain statement of what it should give.
#include "support/helpers.hpp"

namespace {

/// A field, and a board with the same marks.
struct mirrored_field {
  board<> position;
  detail::meter budget{{}};
  detail::field view{position, {}, {}, budget};

  explicit mirrored_field(board<> start) : position(std::move(start)) {}

  [[nodiscard]] std::vector<cell> free_cells() const {
    return reference::copy_of(position).all('.');
  }

  /// Plays at random, and takes back some of the moves. It calls `check` after each step.
  template <class Check>
  void wander(dice& roll, int moves_left, Check check) {
    const std::vector<cell> cells = free_cells();
    for (int tries = roll.between(1, 2); tries > 0 && moves_left > 0 && !cells.empty(); --tries) {
      const cell move = cells[detail::to_size(roll.below(static_cast<int>(cells.size())))];
      const mark who = roll.any_mark();
      const board<> start = position;
      const std::uint64_t key = view.key();

      const auto before = view.play(who, view.index_of(move));
      position.place(move, who);
      REQUIRE(view.key() != key);
      check();
      wander(roll, moves_left - 1, check);

      view.undo(who, view.index_of(move), before);
      position = start;
      REQUIRE(view.key() == key);
      check();
    }
  }
};

/// Any rules that a field knows, but for gravity.
rules any_field_rules(dice& roll) {
  if (roll.below(3) == 0) return rules(roll.between(6, 9), 5).as_renju();
  const int k = roll.below(8) == 0 ? detail::pattern_book::longest_k : roll.between(2, 7);
  rules shape = rules::rectangle(roll.between(1, 8), roll.between(k, k + 4), k);
  shape.exact = roll.below(2) == 0;
  shape.caro = roll.below(3) == 0;
  return shape;
}

/// By sliding windows over the board itself, with no cache.
detail::crossing patterns_on(const board<>& position, cell where, mark who) {
  const std::array<cell, 4> ways{{{0, 1}, {1, -1}, {1, 0}, {1, 1}}};
  detail::crossing made{};
  for (std::size_t track = 0; track < ways.size(); ++track) {
    const auto held = [&](int steps) {
      return detail::held_on(detail::access::grid(position),
                             detail::stepped(where, ways[track], steps));
    };
    made[track] = detail::best_windows(position.rules(), who, held).made(position.rules().k);
  }
  return made;
}

/// Works out afresh all that the field keeps about one player. Returns that player's part of the
/// worth when x is to move.
int check_side_of_field(const mirrored_field& both, mark who) {
  namespace taste = detail::taste;
  const rules shape = both.position.rules();
  const taste::role whose = taste::role_of(shape, who);
  const auto for_x = [&](const taste::weights& row) {
    return who == mark::x ? row.own : row.opposing;
  };
  int worth = 0;
  std::array<int, detail::combination_count> counts{};
  for (const cell where : both.free_cells()) {
    const detail::crossing made = patterns_on(both.position, where, who);
    const detail::combination together = combination_of(made, detail::can_foul(shape, who));
    REQUIRE(both.view.patterns_at(who, both.view.index_of(where)) == made);
    REQUIRE(both.view.combination_at(who, both.view.index_of(where)) == together);
    worth += for_x(taste::fitted_weights(made, whose));
    ++counts[static_cast<std::size_t>(together)];
  }
  for (std::size_t kind = 0; kind < counts.size(); ++kind) {
    REQUIRE(both.view.count(who, static_cast<detail::combination>(kind)) == counts[kind]);
    if (counts[kind] > 0) worth += for_x(taste::of_having[kind][whose]);
  }
  return worth;
}

bool is_within_two_steps_of_a_mark(const reference::board& plain, cell where) {
  for (const cell way : reference::ways) {
    for (const int steps : {-2, -1, 1, 2}) {
      const char held = plain.at(where.row + steps * way.row, where.col + steps * way.col);
      if (held == 'X' || held == 'O') return true;
    }
  }
  return false;
}

/// A game of the medium level's, which sees too little to avoid a long loss.
game<> careless_game(rules shape, int moves, int seed) {
  game played(shape);
  for (int i = 0; i < moves && !played.is_over(); ++i) {
    played.play(*best_move(played, {level::medium, {.nodes = 30}, seed}));
  }
  if (played.is_over()) played.undo();
  return played;
}

bool has_a_five_to_make(const detail::field& view) {
  return view.count(mark::x, detail::combination::five) > 0 ||
         view.count(mark::o, detail::combination::five) > 0;
}

const std::array<rules, 3> tournament_rules{rules(11, 5), rules(11, 5).exactly(),
                                            rules(11, 5).as_renju()};

}  // namespace

TEST_CASE("the field's patterns, counts and worth match the board after any moves and take-backs") {
  dice roll(5);
  for (int i = 0; i < 40; ++i) {
    mirrored_field both(roll.quiet_game(any_field_rules(roll), roll.below(25)).position());
    both.wander(roll, 4, [&] {
      const int worth = check_side_of_field(both, mark::x) + check_side_of_field(both, mark::o);
      REQUIRE(detail::worth_of(both.view, mark::x) == worth);
      REQUIRE(both.view.free_count() == static_cast<int>(both.free_cells().size()));
    });
  }
}

TEST_CASE("the field lists each free cell within two steps of a mark once, and no other") {
  dice roll(6);
  for (int i = 0; i < 40; ++i) {
    mirrored_field both(roll.quiet_game(any_field_rules(roll), roll.below(4)).position());
    both.wander(roll, 4, [&] {
      std::vector<cell> listed;
      for (int n = 0; n < both.view.nearby_count(); ++n) {
        const int at = both.view.nearby(n);
        if (both.view.is_free(at)) listed.push_back(both.view.cell_of(at));
      }
      std::sort(listed.begin(), listed.end());
      const reference::board plain = reference::copy_of(both.position);
      std::vector<cell> near = plain.all('.');
      std::erase_if(near, [&](cell where) { return !is_within_two_steps_of_a_mark(plain, where); });
      REQUIRE(listed == near);
    });
  }
}

TEST_CASE("in danger, no move that the search leaves out would stop the two fours") {
  int dangers = 0;
  for (int seed = 0; seed < 150; ++seed) {
    const game played =
        careless_game(tournament_rules[detail::to_size(seed % 3)], 6 + seed % 20, seed);
    const mark mover = played.to_move();
    mirrored_field both(played.position());
    if (has_a_five_to_make(both.view) || !both.view.can_make_two_fours(opponent(mover))) continue;
    ++dangers;

    detail::move_list moves(both.budget);
    detail::move_lister(both.view, both.budget).list({mover, true, 0}, moves);
    std::set<int> listed;
    for (const detail::listed_move& each : moves) listed.insert(each.at);
    for (const cell move : both.free_cells()) {
      const int at = both.view.index_of(move);
      if (listed.contains(at) || !both.view.can_play(mover, at)) continue;
      const auto before = both.view.play(mover, at);
      REQUIRE(both.view.can_make_two_fours(opponent(mover)));
      REQUIRE(both.view.count(mover, detail::combination::five) == 0);
      both.view.undo(mover, at, before);
    }
  }
  CHECK(dangers > 20);
}

TEST_CASE("the solver proves each win by fours that the player's search counts on") {
  int long_wins = 0;
  for (int seed = 0; seed < 45; ++seed) {
    game played = careless_game(tournament_rules[detail::to_size(seed % 3)], 40, seed);
    for (; played.last_move(); played.undo()) {
      mirrored_field both(played.position());
      if (has_a_five_to_make(both.view)) continue;
      const mark mover = played.to_move();
      if (both.view.can_make_two_fours(mover)) continue;
      detail::four_chaser chaser(both.view, both.budget, mover);
      if (chaser.plies_to_win() == detail::four_chaser::no_win) continue;
      ++long_wins;
      REQUIRE(solve(played, {.nodes = 100'000}).value == detail::win_for(mover));
    }
  }
  CHECK(long_wins > 10);
}
