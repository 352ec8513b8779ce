#include "support/helpers.hpp"

namespace {

player_options within(std::uint64_t nodes, std::uint64_t seed = 1, level strength = level::best) {
  return {.level = strength, .limits = {.nodes = nodes}, .seed = seed};
}

/// How many games `computer` loses, against every line of play.
int losses(game<3>& played, mark computer, level strength) {
  if (played.is_over()) return played.winner() == opponent(computer) ? 1 : 0;
  const bool free_choice = played.to_move() != computer;
  const auto chosen =
      free_choice ? std::nullopt : best_move(played, {.level = strength, .seed = 7});
  int lost = 0;
  for (const cell move : played.legal_moves()) {
    if (!free_choice && move != chosen) continue;
    played.play(move);
    lost += losses(played, computer, strength);
    played.undo();
  }
  return lost;
}

/// The same moves on a larger board, shifted by `by`.
game<> shifted(const game<>& from, int side, int by) {
  game moved(rules{side, from.rules().k});
  for (const cell move : from.history()) moved.play({move.row + by, move.col + by});
  return moved;
}

/// The legal moves that do not lose at once, nor let the opponent win at once.
std::vector<cell> safe_moves(const reference::board& plain, bool look_at_replies) {
  const outcome loss = detail::win_for(opponent(plain.to_move()));
  std::vector<cell> moves = plain.legal_moves();
  std::erase_if(moves, [&](cell move) {
    const reference::board next = plain.after(move);
    if (next.result() || !look_at_replies) return next.result() == loss;
    return std::ranges::any_of(next.legal_moves(),
                               [&](cell reply) { return next.after(reply).result() == loss; });
  });
  return moves;
}

/// A puzzle: each side's marks are a list of cells.
game<> composed(rules shape, std::string_view xs, std::string_view os, mark first) {
  return {board_of(shape, xs, os), first};
}

}  // namespace

TEST_CASE("best never loses 3x3, from either side, and easy can be beaten") {
  game<3> played;
  CHECK(losses(played, mark::x, level::best) == 0);
  CHECK(losses(played, mark::o, level::best) == 0);
  CHECK(losses(played, mark::o, level::easy) > 10);
}

TEST_CASE("best and medium take a win at once, and block one even when lost") {
  const std::atomic<bool> stopped = true;
  for (const level strength : {level::medium, level::best}) {
    const auto move = [&](const std::string& text) {
      return to_string(
          *best_move(game_of(text), {.level = strength, .limits = {.stop = &stopped}}));
    };
    CHECK(move("3x3 k3: a1 a2 b2 b1") == "c3");
    CHECK(move("15x15 k5: a1 b1 a15 c1 c15 d1 e15 e1") == "f1");
    CHECK(move("3x3 k3: a1 a2 b1 b2") == "c1");
    CHECK(std::set<std::string>{"b1", "a2"}.contains(move("3x3 k3: a1 b2 c1 c3 a3")));
    CHECK(move("999x999 k5: a1 ss500 a2 a999 a3 c999 a4 e999 zz700") == "a5");
  }
}

TEST_CASE("best is perfect under every rule: it wins soonest, and loses latest") {
  dice roll(1);
  std::map<int, int> seen;
  for (int i = 0; i < 400; ++i) {
    const rules shape = roll.any_variant(5, 4);
    const game played = roll.quiet_game(shape, shape.rows * shape.cols - 7, roll.any_mark());
    if (played.position().empty_cells().size() > 7) continue;
    CAPTURE(to_string(played));
    reference::minimax oracle;
    const auto plain = reference::state_of(played);
    const int score = oracle.score(plain);
    REQUIRE(oracle.score(plain.after(*best_move(played, within(100'000)))) == score);
    ++seen[std::clamp(played.to_move() == mark::x ? score : -score, -1, 1)];
  }
  for (const int result : {-1, 0, 1}) CHECK(seen[result] > 30);
  CHECK(std::set<cell>{{1, 1}, {1, 3}, {3, 1}, {3, 3}}.contains(
      *best_move(game_of("5x5 k4: c3"), within(200'000))));
}

TEST_CASE("best does not dawdle over a win, nor help the opponent to one") {
  const game start = game_of("15x15 k5: f11 g10 g6 k8 j11 g8 f9 f10 h11 j7 h7 f7 i9 f8");
  const std::size_t shortest = shortest_win(start, 15).line.size();
  game played = start;
  while (!played.is_over()) played.play(*best_move(played, within(20'000)));
  CHECK(shortest > 5);
  CHECK(played.winner() == mark::x);
  CHECK(played.history().size() - start.history().size() == shortest);
}

TEST_CASE("under every rule, even with nothing to spend, a win is taken and a loss put off") {
  dice roll(4);
  int narrow = 0;
  for (int i = 0; i < 250; ++i) {
    const rules shape = roll.any_variant(6, 5);
    const game played =
        roll.quiet_game(shape, roll.below(shape.rows * shape.cols), roll.any_mark());
    CAPTURE(to_string(played));
    const auto plain = reference::state_of(played);
    const auto wins = [&](cell move) {
      return plain.after(move).result() == detail::win_for(played.to_move());
    };
    for (const level strength : {level::easy, level::medium, level::best}) {
      const cell move = *best_move(played, within(i % 2 == 0 ? 0 : 50, roll.engine(), strength));
      REQUIRE(wins(move) == std::ranges::any_of(plain.legal_moves(), wins));
      const std::vector<cell> safe = safe_moves(plain, strength != level::easy);
      REQUIRE((safe.empty() || std::ranges::count(safe, move) == 1));
      narrow += !safe.empty() && safe.size() < plain.legal_moves().size() ? 1 : 0;
    }
  }
  CHECK(narrow > 50);
}

TEST_CASE("easy makes two blocks in three, on any board") {
  std::string long_line = "31x31 k15 o first:";
  for (int i = 1; i < 15; ++i) long_line += " a" + std::to_string(i) + " z" + std::to_string(2 * i);
  game long_k = game_of(long_line);
  long_k.undo();
  for (const game<>& played :
       {game_of("3x3 k3: a1 b2 a2"), game_of("6x7 k4 gravity: a6 b6 a5 b5 a4"),
        game_of("9x9 k5: a1 b1 a9 c1 c9 d1 e9 e1"), long_k}) {
    int blocks = 0;
    for (std::uint64_t seed = 0; seed < 600; ++seed) {
      const cell move = *best_move(played, within(0, seed, level::easy));
      blocks += played.position().would_win(move, opponent(played.to_move())) ? 1 : 0;
    }
    CHECK(blocks > 360);
    CHECK(blocks < 440);
  }
}

TEST_CASE("under renju a five, an overline and a foul count as the rules count them") {
  for (const level strength : {level::medium, level::best}) {
    const auto move = [&](std::string_view xs, std::string_view os, mark first) {
      return to_string(*best_move(composed(renju, xs, os, first), within(3000, 1, strength)));
    };
    CHECK(move("a1", "e8 f8 g8 i8 j8", mark::o) == "h8");
    CHECK(move("e8 f8 g8 i8 j8", "a1 a2 a3 a4", mark::x) == "a5");
    CHECK(move("e8 f8 g8 i8 j8 h4 h5 h6 h7", "h3 a1 a2 a3 a4", mark::x) == "h8");
    CHECK(move("f8 g8 h6 h7", "", mark::x) != "h8");
    CHECK(move("f8 g8 h6 h7 m13", "i9 j10 k11 l12", mark::x) != "h8");  // The only block.
    // One of o's two fours leaves h8 as the only block, and x may not play there.
    CHECK(move("f8 g8 h6 h7 m13", "j10 k11 l12", mark::o) == "i9");
  }
}

TEST_CASE("best beats easy under each variant, on either side and whoever begins") {
  for (const rules shape : {connect_four, rules(10, 4).with_gravity(), rules(7, 3).as_misere(),
                            rules(11, 5).as_renju(), rules(11, 5).as_caro()}) {
    int wins = 0;
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
      const mark ours = seed < 2 ? mark::x : mark::o;
      game played(shape, seed % 2 == 0 ? mark::x : mark::o);
      while (!played.is_over()) {
        const level strength = played.to_move() == ours ? level::best : level::easy;
        played.play(*best_move(played, within(400, seed, strength)));
      }
      wins += played.winner() == ours ? 1 : 0;
    }
    CHECK(wins >= 3);
  }
}

TEST_CASE("under gravity a row that would be open at both ends is stopped") {
  for (const rules shape : {connect_four, rules(200, 4).with_gravity()}) {
    game played(shape);
    for (const int col : {3, 3, 4}) played.drop(col);
    CHECK(std::set{2, 5}.contains(best_move(played, within(2000))->col));
  }
}

TEST_CASE("a board with only o's marks is no empty board") {
  const game played = composed(gomoku, "", "b12 b13 b11", mark::x);
  CHECK(std::set<cell>{{9, 1}, {13, 1}}.contains(*best_move(played, within(2000))));
}

TEST_CASE("best wins by fours and open threes, on a large board as on a small one") {
  const game threes = game_of("15x15 k5: h8 a1 i8 a15 j9 o1 j10 o15");
  const game fours = game_of("15x15 k5: e8 d8 f8 a1 g8 o1 h9 h12 h10 a15 h11 o15");
  for (const int side : {15, 99, 999}) {
    for (const game<>& start : {threes, fours}) {
      game played = shifted(start, side, (side - 15) / 2);
      for (int i = 0; i < 5 && !played.is_over(); ++i) {
        played.play(*best_move(played, within(5000)));
      }
      CHECK(played.winner() == mark::x);
    }
  }
}

TEST_CASE("best stops an open three far from the last move") {
  for (const std::string size : {"99x99", "999x999"}) {
    const game played = game_of(size + " k5: h8 a99 i8 c97 j8 cu1 cu99");
    CHECK(std::set<cell>{{7, 6}, {7, 10}}.contains(*best_move(played, within(5000))));
  }
}

TEST_CASE("an open three is seen among many closed ones on a huge board") {
  game played({999, 5});
  for (int r = 2; r < 900; r += 30) {
    for (const cell move :
         {cell{r, r}, {r, r + 1}, {r + 3, r + 6}, {r, r + 2}, {r + 5, r + 1}, {r, r + 3}}) {
      played.play(move);
    }
  }
  for (int i = 0; i < 3; ++i) {
    played.play({930, 5 + 10 * i});
    played.play({950, 950 + i});
  }
  game unordered(played.position());  // with no last move to go by
  CHECK(best_move(unordered, within(5000))->row == 950);
}

TEST_CASE("no number of weaker threats crowds out a far one") {
  // Rows and columns from the cell where o would make two fours, an open four or two threes.
  const std::vector<std::vector<cell>> threats{
      {{0, -1}, {0, -2}, {0, -3}, {-1, 0}, {-2, 0}, {-3, 0}},
      {{0, -2}, {0, -3}, {0, -4}, {-2, 0}, {-3, 0}, {-4, 0}},
      {{0, -1}, {0, 1}, {0, 2}},
      {{0, -1}, {0, -2}, {-1, 0}, {-2, 0}}};
  const cell corner{190, 190};
  for (const int decoys : {8, 60}) {
    for (const std::vector<cell>& threat : threats) {
      board position(rules(200, 5));
      for (int i = 0; i < decoys; ++i) {
        const cell first{5 + 21 * (i % 8), 5 + 21 * ((i + i / 8) % 8)};
        position.place(first, mark::x);
        for (int j = 1; j <= 3; ++j) position.place({first.row, first.col + j}, mark::o);
      }
      for (const auto [down, across] : threat) {
        position.place({corner.row + down, corner.col + across}, mark::o);
      }
      if (threat.size() == 6) {
        const int back = threat[2].col - 1;
        position.place({corner.row, corner.col + back}, mark::x);
        position.place({corner.row + back, corner.col}, mark::x);
      }
      const cell move = *best_move(game(position, mark::x), within(3000));
      CHECK(std::max(std::abs(move.row - corner.row), std::abs(move.col - corner.col)) <= 3);
      board after = position;
      after.place(move, mark::x);
      if (after.try_place(corner, mark::o) == move_status::ok) {
        CHECK(after.winning_moves(mark::o).size() < 2);
      }
      CHECK(*best_move(game(position, mark::x), {.limits = {.memory_bytes = 0}}) == corner);
    }
  }
}

TEST_CASE("the look for wins ends with its grace, once a limit has come") {
  board position(rules(160, 5).exactly());
  for (int i = 0; i < 150 * 160; ++i) {
    const cell where = position.rules().cell_at(i);
    if (where.row % 8 != 7) position.place(where, where.col % 2 == 0 ? mark::x : mark::o);
  }
  const auto cells_seen = [&](bool stopped) {
    const std::atomic<bool> stop = stopped;
    detail::meter budget({.stop = &stop});
    const detail::metered_board grid(detail::access::grid(position), budget, 2000);
    int seen = 0;
    for_each_reaching(grid, 4, [&](cell /*where*/, mark /*who*/) { return ++seen > 0; });
    for_each_legal_round(grid, {}, [&](cell /*where*/) { return ++seen > 0; });
    return seen;
  };
  CHECK(cells_seen(false) > 7000);
  CHECK(cells_seen(true) <= 200);
}

TEST_CASE("a split open line is stopped for any k, even with nothing to spend") {
  for (const int k : {5, 14, 20}) {
    game played({99, k});
    for (int i = 0; i < k - 2; ++i) {
      played.play({60 + 3 * (i / 9), 10 * (i % 9)});
      played.play({i + 3 < k ? 7 + i : 5, 3});
    }
    CHECK(best_move(played, within(0)) == cell{6, 3});
  }
}

TEST_CASE("under exact k, a move that would make too long a run is no win") {
  const game played = game_of("15x15 k5 exact: a1 a15 b1 b15 c1 c15 e1 d15 f1 o8");
  CHECK(to_string(*best_move(played)) == "e15");
}

TEST_CASE("every level plays legal moves to the end, under any rules and limits") {
  dice roll(2);
  for (int i = 0; i < 80; ++i) {
    rules shape = roll.any_variant(8, 7);
    if (i % 20 == 0) shape = rules::rectangle(2, 140, 3 + i / 4);
    if (i % 20 == 1) shape = rules::rectangle(140, 2, 3 + i / 4).with_gravity();
    game played(shape, roll.any_mark());
    while (!played.is_over()) {
      player_options options =
          within(roll.engine() % 200, roll.engine(), static_cast<level>(roll.below(4)));
      if (roll.below(3) == 0) options.limits.memory_bytes = roll.engine() % 150'000;
      REQUIRE(played.try_play(best_move(played, options).value()) == move_status::ok);
    }
    CHECK_FALSE(best_move(played));
  }
}

TEST_CASE("a seed and a node limit fix the move, and no seed varies it") {
  const game played = game_of("15x15 k5: h8 i9 h9");
  for (const level strength : {level::random, level::easy, level::medium, level::best}) {
    CHECK(best_move(played, within(3000, 5, strength)) ==
          best_move(game<gomoku>(played), within(3000, 5, strength)));
    std::set<cell> replies;
    for (int i = 0; i < 40; ++i) {
      replies.insert(*best_move(game_of("3x3 k3: b2"), {.level = strength}));
    }
    CHECK(replies.size() > 1);
  }
}

TEST_CASE("the player's fives and fouls match the board after any moves and take-backs") {
  dice roll(3);
  int fouls = 0;
  for (int i = 0; i < 90; ++i) {
    rules shape = rules::rectangle(roll.between(4, 9), roll.between(4, 9), roll.between(2, 6));
    shape.exact = i % 3 == 0;
    shape.caro = i % 2 == 0;
    if (i % 3 == 1) shape = rules(9, 5).as_renju();
    board position = roll.quiet_game(shape, roll.between(2, shape.renju ? 12 : 40)).position();
    detail::meter budget({});
    detail::field view(position, {}, {}, budget);
    for (int n = 0; n < view.nearby_count(); n += 3) {
      const int at = view.nearby(n);
      if (!view.is_free(at)) continue;
      view.undo(mark::x, at, view.play(mark::x, at));
      const mark who = shape.renju ? mark::x : roll.any_mark();
      view.play(who, at);
      position.place(view.cell_of(at), who);
    }
    const auto plain = reference::copy_of(position);
    for (const mark who : {mark::x, mark::o}) {
      REQUIRE(view.count(who, detail::combination::five) ==
              std::ranges::count_if(plain.all('.'),
                                    [&](cell where) { return plain.would_win(where, who); }));
    }
    for (int n = 0; n < view.nearby_count(); ++n) {
      const bool is_foul = plain.is_foul(view.cell_of(view.nearby(n)));
      if (view.is_free(view.nearby(n))) REQUIRE(view.can_play(mark::x, view.nearby(n)) != is_foul);
      fouls += is_foul ? 1 : 0;
    }
  }
  CHECK(fouls > 100);
}
