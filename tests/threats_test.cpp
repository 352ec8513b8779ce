// The search by threats. Whatever it claims is checked by minimax, or by moves on a `game`.
#include "support/small_stack.hpp"
#include "support/threat_checks.hpp"

namespace {

using detail::any_plies;
using detail::verdict;

/// The rules that the search knows, for a board and a k.
std::vector<rules> every_rule(rules plain) {
  std::vector<rules> all{plain, plain.exactly(), plain.as_caro(), plain.exactly().as_caro()};
  if (plain.k == 5) all.push_back(plain.as_renju());
  return all;
}

/// A position with its two searches.
struct searches {
  explicit searches(const game<>& played, const limits& allowed = {},
                    const detail::table_space& space = {})
      : budget(allowed),
        position(played.position(), played.to_move(), budget),
        by_threats(position, budget, space.part(0, 50)),
        by_every_move(position, budget, space.part(50, 100)) {}

  detail::meter budget;
  detail::threat_position position;
  detail::threat_search by_threats;
  detail::short_search by_every_move;
};

constexpr std::uint64_t ample_effort = 1'000'000;

game<> position_of(rules shape, std::string_view xs, std::string_view os, mark mover) {
  return {board_of(shape, xs, os), mover};
}

/// A game that goes on, in which nobody can win at once. `x_percent` of its marks are x's: a
/// lopsided one has more threats and fouls.
game<> calm_position(dice& roll, rules shape, int marks, int x_percent = 50) {
  board<> position(shape);
  for (int tries = 0; marks > 0 && tries < 4 * shape.rows * shape.cols; ++tries) {
    const cell where = roll.any_cell(shape);
    const mark who = roll.below(100) < x_percent ? mark::x : mark::o;
    if (position.at(where)) continue;
    board<> next = position;
    next.place(where, who);
    if (next.winner() || !next.winning_moves(who).empty()) continue;
    position = next;
    --marks;
  }
  return {position, roll.any_mark()};
}

/// The win by fours that the player to move is threatened with, and its defences.
struct threatened_win {
  int attacks = 0;
  std::set<cell> defences;
};

threatened_win threat_against(const game<>& played) {
  searches all(played);
  detail::move_list listed(all.budget);
  threatened_win found;
  found.attacks = all.position.list_defences({.attacks = 4, .effort = 1000}, listed).attacks;
  for (const detail::listed_move& move : listed) {
    found.defences.insert(played.rules().cell_at(move.at));
  }
  return found;
}

/// False if there is no threatened win to check.
bool check_dismissed_moves(game<> played) {
  const threatened_win threatened = threat_against(played);
  if (threatened.attacks == 0) return false;
  for (const cell move : played.legal_cells()) {
    if (threatened.defences.contains(move)) continue;
    REQUIRE_MESSAGE(move_loses_to_fours(played, move, threatened.attacks),
                    (to_string(played) + " " + to_string(move)));
  }
  return true;
}

/// Checks every answer of both searches about one position, and counts the wins by threats.
int check_with_minimax(const game<>& played) {
  reference::minimax oracle;
  int threat_wins = 0;
  CAPTURE(to_string(played));
  const reference::board start = reference::state_of(played);
  const auto wins_within = [&](const reference::board& position, mark who, int plies) {
    return oracle.value(position) == detail::win_for(who) && oracle.plies(position) <= plies;
  };
  const auto check = [&](const detail::answer& found, mark who, int plies) {
    CAPTURE(plies);
    const bool wins = found.value == verdict::wins;
    REQUIRE(wins == wins_within(start, who, plies));
    const cell move = played.rules().cell_at(found.move);
    REQUIRE(played.legal_cells().contains(move));
    if (plies > 0 && wins == (who == played.to_move())) {
      REQUIRE(wins == wins_within(start.after(move), who, plies - 1));
    }
  };
  searches all(played);
  for (const mark who : {mark::x, mark::o}) {
    // Out of order, so that a verdict for one bound would be wrong for the next.
    for (const int plies : {7, 0, any_plies, 3, 6, 1, 5, 2, 4}) {
      if (plies != any_plies) check(all.by_every_move.ask(who, plies, ample_effort), who, plies);
      const detail::answer found = all.by_threats.ask(who, plies, ample_effort);
      if (found.value == verdict::unknown) continue;
      check(found, who, plies);
      ++threat_wins;
    }
  }
  return threat_wins;
}

/// x wins by j8 and two more fours.
constexpr std::string_view renju_problem =
    "15x15 k5 renju from .............../.............../..........X..../..........O..../"
    "..........O.X../........X.OX.../........OX...../......OXX....../........X.O..../"
    "..........O..../..........O..../..........X..../.............../.............../"
    "............... x first:";

/// x wins in seven plies by e4, which makes two threes, and by no other move.
constexpr std::string_view win_by_threes = "8x8 k5: b4 d5 c4 d6 e6 a8 e7 h1";

}  // namespace

TEST_CASE("the answers to a threat are the moves that leave no win at once") {
  dice roll(1);
  int with_two_answers = 0;
  for (int i = 0; i < 1000; ++i) {
    const int k = roll.between(2, 5);
    for (const rules shape : every_rule(rules::rectangle(roll.between(1, 7), k + 3, k))) {
      const game played = roll.quiet_game(shape, roll.below(shape.rows * shape.cols));
      CAPTURE(to_string(played));
      const mark attacker = opponent(played.to_move());
      const detail::threat_set found = searches(played).position.threats_of(attacker);
      REQUIRE(found.exists() == !wins_at_once(played, attacker).empty());
      if (!found.exists()) continue;
      REQUIRE(wins_at_once(played, attacker).contains(shape.cell_at(found.hole)));
      int answers = 0;
      for (const cell move : played.legal_cells()) {
        board after = played.position();
        after.place(move, played.to_move());
        REQUIRE(found.is_answered_by(shape.index(move)) == after.winning_moves(attacker).empty());
        answers += found.is_answered_by(shape.index(move)) ? 1 : 0;
      }
      with_two_answers += answers == 2 ? 1 : 0;
    }
  }
  CHECK(with_two_answers > 5);
}

TEST_CASE("wins by threats, and short wins, agree with minimax under every rule") {
  dice roll(2);
  int threat_wins = 0;
  for (int i = 0; i < 90; ++i) {
    const int k = i % 2 == 0 ? 5 : roll.between(2, 4);
    for (const rules shape : every_rule(rules::rectangle(roll.between(2, k + 1), k + 2, k))) {
      const int marks = shape.rows * shape.cols - roll.between(2, 7);
      const game played =
          i % 3 == 0 ? roll.quiet_game(shape, marks) : calm_position(roll, shape, marks, 60);
      if (played.legal_moves().size() <= 7) threat_wins += check_with_minimax(played);
    }
  }
  CHECK(threat_wins > 200);
}

TEST_CASE("fouls, and a full board, decide crowded renju positions as minimax says") {
  for (const char* const text :
       {// x would win if fouls were allowed.
        "5x6 k5 renju from XXO.X./OX.XXO/XXOXXO/X.XXXX/X.X.O. x first:",
        "5x6 k5 renju from .XOXXX/XX.O.O/OXX..X/.XX.XO/XOXOXX x first:",
        // o wins with no four, as x runs out of moves that are no fouls.
        "6x6 k5 renju from .O.XXO/OXXOXO/.X.X.X/XXOOXO/XOOXXX/XXOXX. o first:",
        // x may not block o's four, but lasts one more ply by playing elsewhere.
        "5x7 k5 renju from X.XOXOX/.O.O..X/OXXXOXO/XX.XXXO/.XXXOXX o first:",
        // The defender has no move because the board is full, which is no loss.
        "5x6 k5 renju from XOXO.O/OOOXXO/XXXOXX/OXXXOO/.OO.OX x first:"}) {
    check_with_minimax(game_of(text));
  }
}

TEST_CASE("every move that is dismissed as no defence loses to fours") {
  dice roll(3);
  int checked = 0;
  for (int i = 0; i < 60; ++i) {
    const int k = i % 3 == 0 ? roll.between(2, 6) : 5;
    for (const rules shape : every_rule(rules(k + 3, k))) {
      const int marks = shape.rows * shape.cols * roll.between(20, 45) / 100;
      checked += check_dismissed_moves(calm_position(roll, shape, marks)) ? 1 : 0;
    }
  }
  CHECK(checked > 50);
}

TEST_CASE("each way to spoil a win by fours is among its defences") {
  struct example {
    const char* way;
    game<> played;
    const char* defence;
  };
  const rules plain(9, 5);
  for (const example& each : std::vector<example>{
           {"taking a four's cell", position_of(plain, "", "h2 g3 f6 h8 i9", mark::x), "f4"},
           {"taking a threat's hole", position_of(plain, "", "a3 a4 a5", mark::x), "a2"},
           {"blocking an end under caro",
            position_of(plain.as_caro(), "", "c4 d4 g4 f5 g6", mark::x), "c2"},
           {"making a four", position_of(plain, "f4 f6 f8", "e6 e7 a8 c8 d8", mark::x), "f5"},
           {"turning an answer into a four",
            position_of(plain, "e1 b2 e2 e3 c5 a7", "b4 b8", mark::o), "b5"},
           {"lifting the foul on a block",
            position_of(plain.as_renju(), "b5 b7 a8 c8 d8 b9", "e5 c7 a9", mark::x), "b4"},
           {"making a false three real, and so the four a foul",
            position_of(rules(12, 5).as_renju(), "e8 g8 h6 h7 f9 f10 f11 i9 j10 k11", "i6 f12",
                        mark::o),
            "f7"},
           {"any threat, when k is 2", game(rules(4, 2).as_caro()), "a1"}}) {
    INFO(std::string(each.way));
    game played = each.played;
    const cell defence = parse_cell(each.defence, played.rules()).value();
    const threatened_win threatened = threat_against(played);
    REQUIRE(threatened.attacks > 0);
    CHECK(threatened.defences.contains(defence));
    CHECK_FALSE(move_loses_to_fours(played, defence, threatened.attacks));
    check_dismissed_moves(played);
  }
}

TEST_CASE("fours do not win if one is a foul, ignores a threat, or has a second answer") {
  const rules plain(9, 5);
  for (game played : {position_of(plain.as_renju(), "c3 f3 g3 i3", "", mark::x),
                      position_of(plain, "i4 e5 f6 h6 f8 e9", "i6 i7 i8", mark::x),
                      position_of(plain.as_caro(), "e3 f4 g7 f8 f9 g9 i9", "c1", mark::x)}) {
    CAPTURE(to_string(played));
    CHECK_FALSE(wins_by_fours(played, 5));
    CHECK_FALSE(searches(played).position.find_fours(mark::x, {.attacks = 5, .effort = 1000}));
  }
}

TEST_CASE("a position that is won is no reason to reach it by a foul") {
  solver kept(renju, {.table_bytes = 1 << 20});
  const game after = position_of(renju, "f8 g8 h6 h7 h8", "a1 o1", mark::o);
  REQUIRE(kept.solve(after, {.nodes = 100'000}).value == outcome::x_wins);
  const game before = position_of(renju, "f8 g8 h6 h7", "a1 o1", mark::x);
  const solution found = kept.solve(before, {.nodes = 100'000});
  REQUIRE(found.value == outcome::x_wins);
  CHECK_FALSE(before.position().is_foul(found.best.value()));
}

TEST_CASE("a kept table tells apart who is to move") {
  const rules row = rules::rectangle(1, 7, 5).as_caro();
  std::vector<detail::table_word> words(1 << 10);
  const auto verdict_on = [&](std::string_view xs) {
    searches all(position_of(row, xs, "", mark::x), {}, {words.data(), words.size()});
    return all.by_threats.ask(mark::x, any_plies, ample_effort).value;
  };
  REQUIRE(verdict_on("c1 d1 e1") == verdict::wins);
  CHECK(verdict_on("c1 d1") == verdict::unknown);  // After e1 it is o who moves.
}

TEST_CASE("a search that runs out of nodes or memory leaves nothing false in a kept table") {
  const game won = game_of(win_by_threes);
  const auto check_after = [&](const limits& allowed) {
    std::vector<detail::table_word> words(1 << 13);
    const detail::table_space space{words.data(), words.size()};
    if (searches cut(won, allowed, space); !cut.budget.spent()) {
      cut.by_threats.ask(mark::x, 7, ample_effort);
    }
    if (searches cut(won, allowed, space); !cut.budget.spent()) {
      cut.by_every_move.ask(mark::x, 7, ample_effort);
    }
    searches whole(won, {}, space);
    REQUIRE(whole.by_threats.ask(mark::x, 7, ample_effort).value == verdict::wins);
    REQUIRE(whole.by_every_move.ask(mark::x, 7, ample_effort).value == verdict::wins);
  };
  for (std::uint64_t nodes = 1; nodes < 200; nodes += 7) check_after({.nodes = nodes});
  for (std::size_t bytes = 2000; bytes < 10'000; bytes += 250) check_after({.memory_bytes = bytes});
}

TEST_CASE("wins too deep for minimax stand against every defence, under every rule") {
  dice roll(5);
  for (const rules shape : every_rule(rules(9, 5))) {
    for (int replayed = 0; replayed < 2;) {
      const game played = calm_position(roll, shape, 26);
      searches all(played);
      const mark mover = played.to_move();
      const bool needs_threes = !all.position.find_fours(mover, {.attacks = 20, .effort = 1000}) &&
                                all.by_threats.ask(mover, any_plies, 500).value == verdict::wins;
      if (!needs_threes) continue;
      CAPTURE(to_string(played));
      CHECK(replayed_proof(played).attack() >= 5);
      ++replayed;
    }
  }
}

TEST_CASE("a renju problem is solved at once, by the shortest line") {
  const game problem = game_of(renju_problem);
  const solution found = solve(problem, {.nodes = 1000});
  CHECK(found.value == outcome::x_wins);
  CHECK(found.best == parse_cell("j8", renju).value());
  CHECK(solve(game<renju>(problem), {.nodes = 1000}).value == outcome::x_wins);
  CHECK(shortest_win(problem, 7, {.nodes = 200'000}).line.size() == 7);
  CHECK(replayed_proof(problem).attack() == 7);
}

TEST_CASE("threats take few nodes on a huge board too") {
  for (const rules shape : every_rule(rules(400, 5))) {
    const game played = position_of(shape, "a1 c1 p1", "f8 g8 h6 h7 i9 g10", mark::o);
    CHECK(solve(played, {.nodes = 20'000}).value == outcome::o_wins);
    const game waiting = position_of(shape, "a1 c1 p1", "f8 g8 a30", mark::x);
    searches all(waiting);
    CHECK(all.by_threats.ask(mark::o, any_plies, 100).value == verdict::unknown);
    CHECK(all.budget.nodes() < 1000);
  }
}

TEST_CASE("a search by threats needs little stack, and is repeatable under a node limit") {
  dice roll(6);
  for (const rules shape : every_rule(rules(19, 5))) {
    const game played = calm_position(roll, shape, 60);
    solution first;
    run_on_small_stack([&] { first = solve(played, {.nodes = 5000}); });
    const solution again = solve(played, {.nodes = 5000});
    CHECK(first.nodes <= 5000);
    CHECK(std::tie(first.value, first.best, first.nodes) ==
          std::tie(again.value, again.best, again.nodes));
  }
}
