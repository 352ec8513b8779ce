// A program of its own, as it replaces `operator new`.
#include "support/allocations.hpp"
#include "support/helpers.hpp"

namespace {

/// Makes a call in which only so many allocations succeed, and says whether it needed more.
template <class Call>
bool runs_out_of_memory(long allowed, Call call) {
  bool failed = false;
  allocations_allowed = allowed;
  try {
    call();
  } catch (const std::bad_alloc&) {
    failed = true;
  }
  allocations_allowed = -1;
  return failed;
}

}  // namespace

TEST_CASE("the win check allocates nothing, for any k") {
  dice roll(1);
  for (int k = 1; k <= 100; ++k) {
    board position(k % 2 == 0 ? rules(99, k) : rules(99, k).exactly());
    for (int i = 0; i < 5000; ++i) (void)position.try_place(roll.any_cell(99), mark::o);
    const bool expected = reference::copy_of(position).has_line(mark::o);
    const long before = allocations;
    const bool found = position.winner().has_value();
    const long after = allocations;
    CHECK(found == expected);
    CHECK(after == before);
  }
}

TEST_CASE("a fixed-size game plays, copies and lists its moves without allocating") {
  dice roll(2);
  const long before = allocations;
  game<gomoku> played;
  while (!played.is_over()) played.play(played.random_move(roll.engine));
  game<gomoku> copy = played;
  copy.undo();
  const auto moves = std::distance(copy.legal_moves().begin(), copy.legal_moves().end());
  const long after = allocations;
  CHECK(after == before);
  CHECK(moves == 226 - std::ssize(played.history()));
  CHECK(allocations > after);  // `history` does allocate, so the count works.
}

TEST_CASE("a small run-time game plays, gives its planes and starts again without allocating") {
  dice roll(4);
  for (const rules shape : {connect_four, tic_tac_toe}) {
    std::array<bool, 42> plane{};
    const long before = allocations;
    const game fresh(shape);
    game played = fresh;
    while (!played.is_over()) {
      played.legal_cells().copy_to(plane.data());
      played.play(played.random_move(roll.engine));
    }
    played.position().cells(mark::x).copy_to(plane.data());
    const int marks_of_x = played.position().count(mark::x);
    played = fresh;
    const long after = allocations;
    CHECK(after == before);
    CHECK(std::count(plane.begin(), plane.end(), true) == marks_of_x);
    CHECK(played == fresh);
  }
}

TEST_CASE("a run-time game of any size is assigned a new one like it without allocating") {
  for (const rules shape : {gomoku, rules{99, 6}, rules{300, 6}}) {
    const game fresh(shape);
    game played = dice(5).quiet_game(shape, 20);
    CHECK_FALSE(runs_out_of_memory(0, [&] { played = fresh; }));
    CHECK(played == fresh);
  }
}

TEST_CASE("running out of memory leaves a game as it was") {
  const game large = dice(3).quiet_game({40, 6}, 200);
  int failures = 0;
  for (long allowed = 0; allowed < 5; ++allowed) {
    game target = game_of("5x5 k4: a1 b2");
    const bool failed = runs_out_of_memory(allowed, [&] { target = large; });
    failures += failed ? 1 : 0;
    CHECK(target == (failed ? game_of("5x5 k4: a1 b2") : large));
  }
  CHECK(failures > 1);

  game fresh(9);
  CHECK(runs_out_of_memory(0, [&] { fresh.play({0, 0}); }));
  CHECK(fresh == game(9));
}
