// The published counts: OEIS A061526 to A061529 for 3x3, and OpenSpiel's rules for 4x4.
#include "support/helpers.hpp"

static_assert(perft(game<3>(), 2) == perft_counts{72, 0, 0, 0});

TEST_CASE_TEMPLATE("3x3 has 255,168 games", Game, game<3>, game<>) {
  const std::vector<perft_counts> by_depth{{1, 0, 0, 0},
                                           {9, 0, 0, 0},
                                           {72, 0, 0, 0},
                                           {504, 0, 0, 0},
                                           {3024, 0, 0, 0},
                                           {15120, 1440, 0, 0},
                                           {54720, 0, 5328, 0},
                                           {148176, 47952, 0, 0},
                                           {200448, 0, 72576, 0},
                                           {127872, 81792, 0, 46080},
                                           {}};
  std::uint64_t games = 0;
  int depth = 0;
  for (const perft_counts& expected : by_depth) {
    const perft_counts counts = perft(Game(3), depth++);
    CHECK(counts == expected);
    games += counts.x_wins + counts.o_wins + counts.draws;
  }
  CHECK(games == 255168);
}

TEST_CASE("4x4 with three in a row has the published counts") {
  CHECK(perft(game(4), 4) == perft_counts{43680, 0, 0, 0});
  CHECK(perft(game(4), 5) == perft_counts{524160, 22464, 0, 0});
  CHECK(perft(game<4>(), 6) == perft_counts{5518656, 0, 236880, 0});
  CHECK(perft(game<4>(), 7) == perft_counts{52817760, 6803424, 0, 0});
}

TEST_CASE("a finished game counts only itself, and a depth cannot be negative") {
  const game won = game_of("3x3 k3: a1 a2 b1 b2 c1");
  CHECK(perft(won, 0) == perft_counts{1, 1, 0, 0});
  CHECK(perft(won, 1) == perft_counts{});
  CHECK_THROWS_AS((void)perft(won, -1), std::invalid_argument);
}
