// The search by threats. Whatever it claims is checked by minimax, or by moves on a `game`.
#include "support/helpers.hpp"
#include "support/small_stack.hpp"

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
  explicit searches(const game<>& played) : position(played.position(), played.to_move(), budget) {}

  detail::meter budget{limits{}};
  detail::threat_position position;
  detail::threat_search by_threats{position, budget, {}};
  detail::short_search by_every_move{position, budget, {}};
};

cell_set<> wins_at_once(const game<>& played, mark who) {
  return played.position().winning_moves(who);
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
  return game(position, roll.any_mark());
}

bool loses_to_fours(game<>& played, int attacks);

/// Whether the player to move wins within so many of their moves, each of which makes a threat.
bool wins_by_fours(game<>& played, int attacks) {
  const mark attacker = played.to_move();
  if (!wins_at_once(played, attacker).empty()) return true;
  if (attacks < 2) return false;
  for (const cell four : played.legal_cells()) {
    played.play(four);
    const bool wins = !played.is_over() && !wins_at_once(played, attacker).empty() &&
                      loses_to_fours(played, attacks - 1);
    played.undo();
    if (wins) return true;
  }
  return false;
}

bool move_loses_to_fours(game<>& played, cell move, int attacks) {
  const mark attacker = opponent(played.to_move());
  played.play(move);
  const bool loses =
      played.is_over() ? played.winner() == attacker : wins_by_fours(played, attacks);
  played.undo();
  return loses;
}

/// Whether every move of the player to move does.
bool loses_to_fours(game<>& played, int attacks) {
  const cell_set<> moves = played.legal_cells();
  return std::all_of(moves.begin(), moves.end(),
                     [&](cell move) { return move_loses_to_fours(played, move, attacks); });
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

/// Checks every answer of both searches about one position.
void check_with_minimax(const game<>& played, reference::minimax& oracle, int& threat_wins) {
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
  constexpr std::uint64_t ample = 1'000'000;
  for (const mark who : {mark::x, mark::o}) {
    for (const int plies : {0, 1, 2, 3, 4, 5, 6, 7, any_plies}) {
      if (plies != any_plies) check(all.by_every_move.ask(who, plies, ample), who, plies);
      const detail::answer found = all.by_threats.ask(who, plies, ample);
      if (found.value == verdict::unknown) continue;
      check(found, who, plies);
      ++threat_wins;
    }
  }
}

/// Follows a solver's advice against every defence. Only the game says who has won.
class replayed_proof {
 public:
  explicit replayed_proof(const game<>& start) : played_(start), advisor_(start.rules()) {}

  /// The plies of the longest variation, or 0 if some defence is not beaten.
  int attack() {
    if (!wins_at_once(played_, attacker_).empty()) return 1;
    const std::string name = to_string(played_.position());
    if (const auto known = lengths_.find(name); known != lengths_.end()) return known->second;
    const solution advice = advisor_.solve(played_, {.nodes = 1'000'000});
    if (!advice.best) return 0;
    played_.play(*advice.best);
    const int length = played_.is_over() ? 0 : defend();
    played_.undo();
    return lengths_[name] = length == 0 ? 0 : 1 + length;
  }

 private:
  int defend() {
    int longest = 0;
    for (const cell defence : played_.legal_cells()) {
      played_.play(defence);
      const int rest = played_.is_over() ? 0 : attack();
      const bool is_beaten = rest > 0 || played_.winner() == attacker_;
      played_.undo();
      if (!is_beaten) return 0;
      longest = std::max(longest, 1 + rest);
    }
    return longest;
  }

  game<> played_;
  mark attacker_ = played_.to_move();
  solver<> advisor_;
  std::map<std::string, int> lengths_;
};

/// x wins by j8 and two more fours.
constexpr std::string_view renju_problem =
    "15x15 k5 renju from .............../.............../..........X..../..........O..../"
    "..........O.X../........X.OX.../........OX...../......OXX....../........X.O..../"
    "..........O..../..........O..../..........X..../.............../.............../"
    "............... x first:";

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
  for (int i = 0; i < 18; ++i) {
    const int k = i % 2 == 0 ? 5 : roll.between(2, 4);
    for (const rules shape : every_rule(rules::rectangle(roll.between(2, k + 1), k + 2, k))) {
      const int marks = shape.rows * shape.cols - roll.between(2, 7);
      const game played = calm_position(roll, shape, marks, 60);
      if (played.legal_moves().size() > 7) continue;
      reference::minimax oracle;
      check_with_minimax(played, oracle, threat_wins);
    }
  }
  CHECK(threat_wins > 20);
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

TEST_CASE("a renju problem is solved at once, by the shortest line") {
  const game problem = game_of(renju_problem);
  const solution found = solve(problem, {.nodes = 1000});
  CHECK(found.value == outcome::x_wins);
  CHECK(found.best == parse_cell("j8", renju).value());
  CHECK(solve(game<renju>(problem), {.nodes = 1000}).value == outcome::x_wins);
  CHECK(shortest_win(problem, 7, {.nodes = 200'000}).line.size() == 7);
  CHECK(replayed_proof(problem).attack() == 7);
}
