// Values that are too large for a small stack, held on the heap.
#include <memory>

#include "support/helpers.hpp"
#include "support/small_stack.hpp"

namespace {

/// What a call returns, built straight on the heap.
template <class Make>
auto made_on_heap(Make make) {
  return std::unique_ptr<decltype(make())>(new auto(make()));  // NOLINT(*-make-unique): it copies
}

bool works_on_large_boards() {
  using large_board = board<rules{1000, 5}>;
  static_assert(sizeof(large_board) > small_stack_bytes);
  const auto position = std::make_unique<large_board>();
  for (int i = 1; i < 5; ++i) position->place(i, i + 1, mark::x);
  const auto wins = made_on_heap([&] { return position->winning_moves(mark::x); });
  const auto own = made_on_heap([&] { return position->cells(mark::x); });
  const auto near = made_on_heap([&] { return own->grown(); });
  const auto far = made_on_heap([&] { return ~*near; });
  const auto moved = made_on_heap([&] { return own->shifted(1, 1); });
  const auto both = made_on_heap([&] { return *moved & *wins; });
  *far &= *wins;
  position->place(*both->begin(), mark::x);
  const auto turned = made_on_heap([&] { return transformed(*position, symmetry::rotate_90); });
  const auto least = made_on_heap([&] { return canonical(*turned); });
  const auto copy = std::make_unique<large_board>(board<>(*position));
  position->clear();
  return wins->size() == 2 && far->empty() && turned->winner() == mark::x &&
         least->winning_cells().size() == 5 && *least < *copy && *position != *copy &&
         std::hash<large_board>()(*copy) != std::hash<large_board>()(*position);
}

}  // namespace

TEST_CASE("large fixed-size boards and sets on the heap need only a small stack") {
  bool worked = false;
  run_on_small_stack([&] { worked = works_on_large_boards(); });
  CHECK(worked);
}

TEST_CASE(
    "a large fixed-size game on the heap is counted, converted and searched on a small stack") {
  using large_game = game<rules{1000, 5}>;
  const auto played = std::make_unique<large_game>();
  played->play({500, 500});
  perft_counts counts;
  bool converts = false;
  bool restarts = false;
  forced_win found;
  run_on_small_stack([&] {
    counts = perft(*played, 1);
    converts = *std::make_unique<large_game>(game<>(*played)) == *played;
    restarts = std::make_unique<large_game>(played->position())->to_move() == mark::o;
    found = shortest_win(*played, 3);
  });
  CHECK(counts == perft_counts{999'999, 0, 0, 0});
  CHECK(converts);
  CHECK(restarts);
  CHECK(found.settled);
  CHECK(found.line.empty());
}
