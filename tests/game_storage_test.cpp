// How a game keeps its marks and its moves, and how they survive a copy or a move of the object.
#include "support/helpers.hpp"

namespace {

/// A game in which no line fits, beside a plain record of it.
struct recorded_game {
  game<> played;
  std::vector<cell> moves{};
  reference::board plain{played.rules()};

  /// Plays so many random moves, or until the board is full.
  void play(int count, dice& roll) {
    for (; count > 0 && !played.is_over(); --count) {
      moves.push_back(played.random_move(roll.engine));
      plain.set(moves.back(), reference::board::letter(played.to_move()));
      played.play(moves.back());
    }
  }

  void undo(int count) {
    for (; count > 0 && played.undo(); --count) {
      plain.set(moves.back(), '.');
      moves.pop_back();
    }
  }

  void check() const {
    REQUIRE(played.rules() == plain.rules);
    REQUIRE(played.history() == moves);
    REQUIRE(reference::copy_of(played.position()).cells == plain.cells);
    REQUIRE(played.is_over() == plain.all('.').empty());
  }
};

/// Fills a history with random cells, the last of the board among them.
template <rules R>
void check_full_history(dice& roll, rules shape = R) {
  std::vector<cell> moves{{shape.rows - 1, shape.cols - 1}};
  while (std::ssize(moves) < detail::cell_count(shape)) moves.push_back(roll.any_cell(shape));
  detail::cell_stack<R> stack(shape);
  for (const cell move : moves) stack.push(move);
  std::vector<cell> kept;
  for (std::size_t i = 0; i < stack.size(); ++i) kept.push_back(stack[i]);  // NOLINT(*-vector-*)
  CHECK(kept == moves);
}

}  // namespace

TEST_CASE("a moved-from game is a new 3x3 one") {
  game first = game_of("20x20 k3: a1 a2 b1 b2 c1");
  const game second = std::move(first);
  CHECK(second.winner() == mark::x);
  CHECK(first == game(3));  // NOLINT(*-use-after-move)
  CHECK(perft(first, 5).x_wins == 1440);
}

TEST_CASE(
    "a game keeps its marks and moves through any copies and moves, in place or on the heap") {
  // A history stays in place up to 64 cells, and a board's marks up to 8 words.
  const std::vector<rules> shapes{{3, 4},   {8, 9},   rules::rectangle(5, 13, 14),
                                  {20, 21}, {21, 22}, rules::rectangle(2, 300, 301)};
  dice roll(6);
  const auto new_game = [&] { return recorded_game{game(shapes[detail::to_size(roll.below(6))])}; };
  std::array games{new_game(), new_game(), new_game()};
  for (int step = 0; step < 400; ++step) {
    recorded_game& target = games.at(detail::to_size(roll.below(3)));
    recorded_game& source = games.at(detail::to_size(roll.below(3)));  // It may be the target.
    switch (roll.below(5)) {
      case 0: target = new_game(); break;
      case 1: target = source; break;
      case 2: std::swap(target, source); break;
      case 3: target.undo(roll.below(100)); break;
      default: target.play(roll.below(500), roll); break;
    }
    target.check();
    source.check();
  }
}

TEST_CASE("a game that is assigned another with the same rules goes on as that one does") {
  dice roll(8);
  for (const rules shape : {connect_four, rules{6, 5}, rules{9, 4}, rules{21, 4}, renju}) {
    game target(shape);
    for (int round = 0; round < 20; ++round) {
      game source(shape, roll.any_mark());
      for (int left = roll.below(60); left > 0 && !source.is_over(); --left) {
        source.play(source.random_move(roll.engine));
      }
      target = source;
      while (!source.is_over()) {
        const cell move = source.random_move(roll.engine);
        source.play(move);
        target.play(move);
      }
      REQUIRE(target == source);
      REQUIRE(target.result() == source.result());
      REQUIRE(target.position().count(mark::x) == source.position().count(mark::x));
    }
  }
}

TEST_CASE("a run-time size keeps every move, whether the history just fits in place or not") {
  dice roll(9);
  for (int cols = 1; cols <= 65; ++cols) {
    for (int rows = std::max(64 / cols, 1); rows <= 64 / cols + 1; ++rows) {
      check_full_history<dynamic>(roll, rules::rectangle(rows, cols, 3));
    }
  }
}

TEST_CASE("a fixed size keeps every move, whether a cell just fits a byte or just fails to") {
  dice roll(7);
  check_full_history<rules{1, 1}>(roll);
  check_full_history<rules::rectangle(16, 16, 5)>(roll);
  check_full_history<rules::rectangle(17, 15, 5)>(roll);
  check_full_history<rules::rectangle(1, 257, 5)>(roll);
}
