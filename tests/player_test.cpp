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

TEST_CASE("best is perfect on small boards, and wins in the fewest moves") {
  dice roll(1);
  int wins = 0;
  for (int i = 0; i < 300; ++i) {
    const rules shape = roll.any_rules(5, 4);
    const game played = roll.quiet_game(shape, shape.rows * shape.cols - 8);
    if (played.legal_moves().size() > 8) continue;
    CAPTURE(to_string(played));
    reference::minimax oracle;
    const auto plain = reference::copy_of(played.position());
    const auto after = plain.after(*best_move(played, within(100'000)));
    REQUIRE(oracle.value(after) == oracle.value(plain));
    if (oracle.value(plain) != detail::win_for(played.to_move())) continue;
    REQUIRE(oracle.score(after) == oracle.score(plain));
    ++wins;
  }
  CHECK(wins > 50);
  CHECK(std::set<cell>{{1, 1}, {1, 3}, {3, 1}, {3, 3}}.contains(
      *best_move(game_of("5x5 k4: c3"), within(200'000))));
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
    const rules shape = i % 20 == 0 ? rules::rectangle(2, 140, 3 + i / 4) : roll.any_rules(8, 7);
    game played(shape);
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

TEST_CASE("the player's threats match the board after any moves and take-backs") {
  dice roll(3);
  for (int i = 0; i < 60; ++i) {
    rules shape = rules::rectangle(roll.between(4, 9), roll.between(4, 9), roll.between(2, 6));
    shape.exact = i % 2 == 0;
    board position = roll.quiet_game(shape, roll.between(2, 40)).position();
    detail::meter budget({});
    const detail::focus area(position, std::nullopt, budget);
    detail::field view(position, area, budget);
    for (int n = 0; n < view.nearby_count(); n += 3) {
      const int at = view.nearby(n);
      if (!view.is_free(at)) continue;
      view.undo(0, at, view.play(0, at));
      const auto player = static_cast<std::size_t>(roll.below(2));
      view.play(player, at);
      position.place(view.cell_of(at), static_cast<mark>(player));
    }
    for (const mark who : {mark::x, mark::o}) {
      const auto plain = reference::copy_of(position);
      REQUIRE(view.count(detail::plane_of(who), detail::threat::five) ==
              std::ranges::count_if(plain.all('.'),
                                    [&](cell where) { return plain.would_win(where, who); }));
    }
  }
}
