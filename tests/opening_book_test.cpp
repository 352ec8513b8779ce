#include "support/helpers.hpp"

namespace {

namespace book = detail::opening_book;

std::optional<cell> book_move(const game<>& played) {
  return book::winning_move(played.position(), played.to_move());
}

/// Calls `visit(game)` for the position of each entry, with the column that the entry gives.
template <class Visit>
void for_each_entry(mark first, Visit visit) {
  game played(connect_four, first);
  for (std::size_t i = 0; i < book::text.size(); i += book::entry_size) {
    const auto turn = static_cast<std::size_t>(book::text[i] - book::first_depth);
    while (turn > 0 && played.history().size() > 2 * turn - 1) played.undo();
    if (turn > 0) played.drop(book::text[i + 1] - book::first_column);
    const int col = book::text[i + 2] - book::first_column;
    visit(played, col);
    played.drop(col);
  }
}

}  // namespace

TEST_CASE("the book finds its positions and their mirror images, whoever began") {
  for (const mark first : {mark::x, mark::o}) {
    int entries = 0;
    for_each_entry(first, [&](const game<>& played, int col) {
      if (entries++ % 7 != 0) return;
      REQUIRE(book_move(played) == played.position().landing(col));
      const board image = transformed(played.position(), symmetry::flip_horizontal);
      if (image == played.position()) return;
      REQUIRE(book_move(game(image, first)) == image.landing(6 - col));
    });
    CHECK(entries > 100);
  }
}

TEST_CASE("a sample of the book's moves is proved to win") {
  int entries = 0;
  int proved = 0;
  for_each_entry(mark::x, [&](game<> played, int col) {
    const bool is_quick_to_prove = played.history().size() >= 14;
    if (!is_quick_to_prove || proved == 4 || entries++ % 3 != 0) return;
    played.drop(col);
    CHECK(solve(played).value == outcome::x_wins);
    ++proved;
  });
  CHECK(proved == 4);
}

TEST_CASE("the best level plays from the book, and only at Connect Four") {
  const game played = game_of("6x7 k4 gravity: d6 c6");
  const cell move = book_move(played).value();
  CHECK(best_move(played, {.limits = {.nodes = 0}}) == move);
  const assessed_move best = assess_moves(played, 2, {.nodes = 0}).front();
  CHECK(best.move == move);
  CHECK(best.value == outcome::x_wins);

  CHECK_FALSE(solve(played, {.nodes = 1000}).value);
  CHECK_FALSE(book_move(game_of("6x7 k4 gravity: d6")));
  CHECK_FALSE(book_move(game_of("6x7 k4 gravity: a6 d6")));
  CHECK_FALSE(book_move(game(connect_four.as_misere())));
  CHECK_FALSE(book_move(game(connect_four.exactly())));
}

TEST_CASE("the line of a book move follows the book for as long as any reply is in it") {
  for (const mark first : {mark::x, mark::o}) {
    CHECK(assess_moves(game(connect_four, first), 1, {.nodes = 0})[0].line.size() >= 9);
    for_each_entry(first, [&](game<> played, int) {
      CAPTURE(to_string(played));
      const std::vector<cell> line = assess_moves(played, 1, {.nodes = 0})[0].line;
      REQUIRE(line.size() % 2 == 1);
      for (const cell move : line) {
        if (played.to_move() == first) REQUIRE(book_move(played) == move);
        REQUIRE(played.try_play(move) == move_status::ok);
      }
      for (const cell reply : played.legal_cells()) {
        played.play(reply);
        REQUIRE_FALSE(book_move(played));
        played.undo();
      }
    });
  }
}
