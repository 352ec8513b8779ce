#include <map>
#include <ranges>
#include <type_traits>

#include "support/helpers.hpp"

namespace {

template <rules R>
constexpr std::optional<outcome> result_of(std::initializer_list<cell> moves) {
  game<R> played;
  for (const cell move : moves) played.play(move);
  return played.result();
}

template <rules R>
void check_legal_moves(game<R>& played, const reference::board& plain, dice& roll) {
  const std::vector<cell> legal = plain.legal_moves();
  const auto moves = played.legal_moves();
  REQUIRE(std::vector(moves.begin(), moves.end()) == legal);
  REQUIRE(moves.size() == legal.size());
  REQUIRE(played.result() == plain.result());
  const cell guess = roll.any_cell(played.rules());
  const bool taken = played.try_play(guess) == move_status::ok && played.undo();
  REQUIRE(taken == (std::ranges::count(legal, guess) == 1));
}

/// Plays at random with take-backs, and checks each position against the reference.
template <rules R>
void check_random_game(rules shape, dice& roll) {
  const mark first = roll.any_mark();
  game<R> played(shape, first);
  std::vector<cell> moves;
  while (!played.is_over()) {
    moves.push_back(played.random_move(roll.engine));
    const bool foul = played.to_move() == mark::x && played.position().is_foul(moves.back());
    played.play(moves.back());
    // The reference is slow, and winner() and is_foul() have been checked against it.
    REQUIRE(played.winner() == (foul ? mark::o : played.position().winner()));
    if (shape.rows * shape.cols < 50) check_legal_moves(played, reference::state_of(played), roll);
    if (roll.below(5) == 0) {
      REQUIRE(played.undo());
      moves.pop_back();
    }
  }
  const auto plain = reference::state_of(played);
  REQUIRE(played.result() == plain.result());
  REQUIRE(played.to_move() == plain.to_move());
  REQUIRE(played.history() == moves);
  REQUIRE(played.legal_moves().empty());
  REQUIRE(game<R>(game<>(played)) == played);
  if (!plain.fouled) REQUIRE(game(played.position(), played.to_move()).result() == played.result());
  while (played.undo()) REQUIRE_FALSE(played.is_over());
  REQUIRE(played == game<R>(shape, first));
}

/// Drops in random columns, on the board and just off it, and checks each against the reference.
void check_random_drops(rules shape, dice& roll) {
  game played(shape);
  for (bool was_over = false; !was_over;) {
    was_over = played.is_over();
    const int col = roll.below(shape.cols + 2) - 1;
    const std::vector<cell> legal = reference::state_of(played).legal_moves();
    const auto is_in_column = [col](cell move) { return move.col == col; };
    const auto lowest = std::find_if(legal.rbegin(), legal.rend(), is_in_column);
    game expected = played;
    if (lowest == legal.rend()) {
      REQUIRE_THROWS_AS(played.drop(col), illegal_move);
    } else {
      played.drop(col);
      expected.play(*lowest);
    }
    REQUIRE(played == expected);
    REQUIRE(played.result() == reference::state_of(played).result());
  }
}

/// For each width up to a little over a word's 64 bits: the tallest board whose rows fit one word
/// with a spare bit after each, if there is one, and the board with one more row.
std::vector<rules> boards_about_one_word(int k) {
  std::vector<rules> shapes;
  for (int cols = 1; cols <= 66; ++cols) {
    const int most_rows = 64 / (cols + 1);
    if (most_rows > 0) shapes.push_back(rules::rectangle(most_rows, cols, k));
    shapes.push_back(rules::rectangle(most_rows + 1, cols, k));
  }
  return shapes;
}

/// Whether turns, and a last move into a game not yet won, could give this position.
bool could_start(const reference::board& plain) {
  const auto lead = std::ssize(plain.all('X')) - std::ssize(plain.all('O'));
  const mark last = lead == 1 ? mark::x : mark::o;
  if (lead < 0 || lead > 1 || plain.has_line(opponent(last))) return false;
  bool possible = !plain.has_line(last);
  for (const cell where : plain.all(reference::board::letter(last))) {
    auto before = plain;
    before.set(where, '.');
    possible = possible || !before.has_line(last);
  }
  return possible;
}

}  // namespace

static_assert(result_of<3>({{0, 0}, {1, 0}, {0, 1}, {1, 1}, {0, 2}}) == outcome::x_wins);
static_assert(
    result_of<3>({{1, 1}, {0, 0}, {0, 1}, {2, 1}, {1, 0}, {1, 2}, {0, 2}, {2, 0}, {2, 2}}) ==
    outcome::draw);
static_assert(result_of<99>({{0, 0}, {98, 96}, {0, 2}, {97, 97}, {0, 4}, {96, 98}}) ==
              outcome::o_wins);
static_assert(!result_of<gomoku>({{7, 7}, {8, 8}}));
static_assert(std::is_trivially_copyable_v<game<3>> && std::is_trivially_copyable_v<game<gomoku>>);
static_assert(std::is_same_v<decltype(game(9)), game<>> &&
              std::is_same_v<decltype(game(board<3>())), game<3>>);

using move_range = decltype(std::declval<game<3>&>().legal_moves());
static_assert(std::ranges::view<move_range> && std::ranges::borrowed_range<move_range>);

TEST_CASE("faults that other implementations have shipped") {
  const std::map<std::string, std::optional<outcome>> cases{
      {"3x3 k3: a1 b1 c1 a2 b2 c2 b3 a3 c3", outcome::x_wins},        // a win on the last cell
      {"15x15 k5: e1 a15 d2 c15 c3 e15 b4 g15 a5", outcome::x_wins},  // a diagonal to the edge
      {"6x7 k4: d3 a1 e4 a2 f5 a3 g6", outcome::x_wins},              // rows are not columns
      {"4x4 k3: c1 a4 d1 c4 a2", std::nullopt},                       // no wrapping round an edge
      {"15x15 k5: a1 a15 b1 c15 c1 e15 e1 g15 f1 i15 d1", outcome::x_wins},  // two runs make six
      {"15x15 k5 exact: a1 a15 b1 c15 c1 e15 e1 g15 f1 i15 d1", std::nullopt},
      {"5x5 k4: a1 a5 b2 c5 d4 e1 e5", std::nullopt},  // a gap does not count
      {"2x2 k3: a1 a2 b1 b2", outcome::draw}};         // no line can reach k
  for (const auto& [text, result] : cases) {
    CHECK(game_of(text).result() == result);
    CHECK(game_of(text).position().winner().has_value() == (result == outcome::x_wins));
  }
}

TEST_CASE_TEMPLATE("a refused move gives the first reason, and costs no turn", Game, game<3>,
                   game<>) {
  Game played(game_of("3x3 k3: a1 a2 b1 b2"));
  CHECK(played.try_play({0, 0}) == move_status::occupied);
  CHECK(played.try_play({0, 3}) == move_status::off_board);
  CHECK(played == Game(game_of("3x3 k3: a1 a2 b1 b2")));
  played.play({0, 2});
  const Game won = played;
  for (const cell move : {cell{1, 2}, cell{0, 0}, cell{9, 9}}) {
    CHECK(played.try_play(move) == move_status::game_over);
  }
  std::optional<move_status> status;
  try {
    played.play({1, 2});
  } catch (const illegal_move& refusal) {
    status = refusal.status();
  }
  CHECK(status == move_status::game_over);
  std::mt19937 engine;
  CHECK_THROWS_AS((void)played.random_move(engine), illegal_move);
  CHECK(played == won);
  CHECK(played.to_move() == mark::o);
}

TEST_CASE_TEMPLATE("an undone mark no longer counts, and a new game has none to undo", Game,
                   game<3>, game<>) {
  Game played(3);
  CHECK_FALSE(played.undo());
  CHECK_FALSE(played.last_move());
  CHECK(played == Game(3));
  played = Game(game_of("3x3 k3: a1 a2 b1"));
  played.undo();
  for (const cell move : {cell{2, 2}, cell{1, 1}, cell{0, 2}}) played.play(move);
  CHECK_FALSE(played.is_over());
  CHECK(played.last_move() == cell{0, 2});
}

TEST_CASE("random games agree with the reference") {
  dice roll(1);
  for (int i = 0; i < 600; ++i) {
    check_random_game<dynamic>(roll.any_variant(i % 10 == 0 ? 34 : i % 2 == 0 ? 18 : 7, 7), roll);
  }
  for (const int side : {63, 65, 129, 256, 257}) {
    for (int k = 2; k <= 6; ++k) {
      check_random_game<dynamic>(rules::rectangle(side, 6, k), roll);
      check_random_game<dynamic>(rules::rectangle(6, side, k).exactly(), roll);
    }
  }
  for (int i = 0; i < 40; ++i) {
    check_random_game<3>(3, roll);
    check_random_game<rules{7, 4}.exactly()>(rules{7, 4}.exactly(), roll);
    check_random_game<gomoku>(gomoku, roll);
    check_random_game<connect_four.as_misere()>(connect_four.as_misere(), roll);
    check_random_game<renju>(renju, roll);
    check_random_game<rules{5, 3}.as_caro()>(rules{5, 3}.as_caro(), roll);
    check_random_game<caro>(caro, roll);
  }
  check_random_game<rules{99, 5}>({99, 5}, roll);
  check_random_game<dynamic>({256, 4}, roll);  // The largest that has an index.
}

TEST_CASE("games agree with the reference on every board that just fits one word, or just fails") {
  dice roll(5);
  for (const int k : {3, 4}) {
    for (const rules shape : boards_about_one_word(k)) {
      check_random_game<dynamic>(shape, roll);
      check_random_game<dynamic>(shape.with_gravity(), roll);
      check_random_game<dynamic>(shape.as_misere(), roll);
    }
  }
}

TEST_CASE("drops agree with the reference on every board that just fits one word, or just fails") {
  dice roll(7);
  for (const int k : {3, 4}) {
    for (const rules shape : boards_about_one_word(k)) {
      check_random_drops(shape, roll);
      check_random_drops(shape.with_gravity(), roll);
      check_random_drops(shape.with_gravity().as_misere(), roll);
    }
  }
}

TEST_CASE("a long line counts when its last gap is filled, and not before") {
  dice roll(4);
  for (int i = 0; i < 300; ++i) {
    rules shape = rules::rectangle(1, 70, roll.between(17, 40));
    shape.exact = i % 2 == 0;
    board position(shape);
    for (int col = 0; col < 70; ++col) {
      if (roll.below(25) != 0) position.place(0, col, mark::x);
    }
    const auto plain = reference::copy_of(position);
    for (const cell gap : position.empty_cells()) {
      REQUIRE(position.would_win(gap, mark::x) == plain.would_win(gap, mark::x));
    }
  }
}

TEST_CASE("a start position must be one that a game could have reached") {
  dice roll(2);
  int accepted_wins = 0;
  for (int i = 0; i < 6000; ++i) {
    board position(roll.any_line_rules(5, 4));
    for (int n = roll.below(30); n > 0; --n) {
      const bool x = position.count(mark::x) == position.count(mark::o) || roll.below(30) == 0;
      (void)position.try_place(roll.any_cell(position.rules()), x ? mark::x : mark::o);
    }
    if (!could_start(reference::copy_of(position))) {
      REQUIRE_THROWS_AS(game<>{position}, std::invalid_argument);
      continue;
    }
    game played(position);
    REQUIRE(played.result() == reference::copy_of(position).result());
    REQUIRE_FALSE(played.undo());
    accepted_wins += played.winner() ? 1 : 0;
    while (!played.is_over()) played.play(played.random_move(roll.engine));
    REQUIRE(played.result() == reference::copy_of(played.position()).result());
    REQUIRE(played.start() == position);
  }
  CHECK(accepted_wins > 200);
}

TEST_CASE("play and undo inside a loop over the legal moves is safe") {
  game played = game_of("3x3 k3: a1 a2 b1 b2");
  std::vector<cell> visited;
  for (const cell move : played.legal_moves()) {
    played.play(move);
    visited.push_back(move);
    played.undo();
  }
  CHECK(visited == std::vector<cell>{{0, 2}, {1, 2}, {2, 0}, {2, 1}, {2, 2}});
}

TEST_CASE_TEMPLATE("a kept list of legal moves follows its game", Game, game<3>, game<>) {
  Game played(game_of("3x3 k3: a1 a2 b1 b2"));
  const auto moves = played.legal_moves();
  played.play({0, 2});
  CHECK(moves.empty());
  CHECK(moves.begin() == moves.end());
  const auto none = played.legal_moves();
  played.undo();
  CHECK(none.size() == 5);
  CHECK(*none.begin() == cell{0, 2});
}

TEST_CASE("the legal moves and the free cells can be searched and piped") {
  const game<3> played(game_of("3x3 k3: a1 a2 b1 b2"));
  CHECK(*std::ranges::find(played.legal_moves(), cell{2, 1}) == cell{2, 1});
  // Before version 16, clang cannot compile libstdc++'s views.
#if !defined(__clang__) || __clang_major__ >= 16
  const auto low = std::views::filter([](cell where) { return where.row == 2; });
  CHECK(std::ranges::distance(played.legal_moves() | low) == 3);
  CHECK(std::ranges::distance(played.position().empty_cells() | low) == 3);
#endif
}

TEST_CASE("games with the same marks in another order differ") {
  CHECK(game_of("3x3 k3: a1 b1 c1") != game_of("3x3 k3: c1 b1 a1"));
  CHECK(game<3>(game_of("3x3 k3: a1")) != game<3>(game_of("3x3 k3 from X../.../...:")));
}

TEST_CASE("the legal moves serve the standard algorithms that ask for forward iterators") {
  const game played = game_of("3x3 k3: a1 a2 b1 b2");
  const auto moves = played.legal_moves();
  static_assert(std::forward_iterator<decltype(moves.begin())>);
  std::vector<cell> chosen;
  std::sample(moves.begin(), moves.end(), std::back_inserter(chosen), 2, dice(1).engine);
  CHECK(chosen.size() == 2);
  CHECK(std::includes(moves.begin(), moves.end(), chosen.begin(), chosen.end()));
  CHECK(*std::max_element(moves.begin(), moves.end()) == cell{2, 2});
}
