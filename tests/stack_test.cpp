// Values that are too large for a small stack, held on the heap.
#include <pthread.h>
#include <sys/resource.h>

#include <memory>

#include "support/helpers.hpp"

namespace {

/// What a call returns, built straight on the heap.
template <class Make>
auto made_on_heap(Make make) {
  return std::unique_ptr<decltype(make())>(new auto(make()));  // NOLINT(*-make-unique): it copies
}

bool works_on_large_boards() {
  using large_board = board<rules{1000, 5}>;
  static_assert(sizeof(large_board) > 128 << 10);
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
  const auto work = [](void* result) -> void* {
    *static_cast<bool*>(result) = works_on_large_boards();
    return nullptr;
  };
  pthread_attr_t small_stack;
  pthread_attr_init(&small_stack);
  REQUIRE(pthread_attr_setstacksize(&small_stack, 128 << 10) == 0);
  pthread_t thread{};
  REQUIRE(pthread_create(&thread, &small_stack, work, &worked) == 0);
  pthread_join(thread, nullptr);
  pthread_attr_destroy(&small_stack);
  CHECK(worked);
}
