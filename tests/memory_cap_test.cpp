// A program of its own, as it caps its address space. Linux only, and not under a sanitizer.
#include <sys/resource.h>
#include <unistd.h>

#include "support/allocations.hpp"
#include "support/helpers.hpp"
#include "support/small_stack.hpp"

namespace {

/// While it lives, the process may grow by only so many bytes.
class memory_cap {
 public:
  explicit memory_cap(std::size_t room) {
    getrlimit(RLIMIT_AS, &before_);
    const rlimit cap{std::stoul(contents_of("/proc/self/statm")) * page_size() + room,
                     before_.rlim_max};
    REQUIRE(setrlimit(RLIMIT_AS, &cap) == 0);
  }
  memory_cap(const memory_cap&) = delete;
  memory_cap& operator=(const memory_cap&) = delete;
  ~memory_cap() { setrlimit(RLIMIT_AS, &before_); }

 private:
  static std::size_t page_size() { return static_cast<std::size_t>(sysconf(_SC_PAGESIZE)); }
  rlimit before_{};
};

/// While it lives, no allocation succeeds.
class exhausted_heap {
 public:
  exhausted_heap() {
    for (std::size_t size = 1 << 20; size >= sizeof(void*); size -= size > 1024 ? size / 2 : 8) {
      while (void* const block = std::malloc(size)) {
        *static_cast<void**>(block) = std::exchange(hoard_, block);
      }
    }
  }
  exhausted_heap(const exhausted_heap&) = delete;
  exhausted_heap& operator=(const exhausted_heap&) = delete;
  ~exhausted_heap() {
    while (hoard_ != nullptr) std::free(std::exchange(hoard_, *static_cast<void**>(hoard_)));
  }

 private:
  memory_cap cap_{1 << 20};
  void* hoard_ = nullptr;
};

template <rules R>
void check_moves_with_no_heap(const game<R>& played) {
  for (const level strength : {level::random, level::easy, level::medium, level::best}) {
    std::optional<cell> move;
    bool was_exhausted = false;
    {
      const exhausted_heap none;
      move = best_move(played, {.level = strength, .limits = {.nodes = 1000}});
      void* volatile const more = std::calloc(1, 1);
      was_exhausted = more == nullptr;
      std::free(more);
    }
    CHECK(was_exhausted);
    CHECK(played.legal_cells().contains(move.value()));
  }
}

}  // namespace

TEST_CASE("text past the limits is refused before anything is stored") {
  const std::string huge((std::size_t{256} << 20) + 1, '.');
  const std::string_view long_row = std::string_view(huge).substr(0, 20 << 20);
  const memory_cap cap(1 << 20);
  CHECK(complaint(parse_board(huge)) == "1:1: the text is over 256 MiB");
  CHECK(complaint(parse_game(huge)) == "1:1: the text is over 256 MiB");
  CHECK(complaint(parse_psq(huge)) == "1:1: the text is over 256 MiB");
  CHECK(complaint(parse_board(long_row)) == "1:4097: a row has more than 4096 cells");
  CHECK_FALSE(parse_game("99999x99999 k5:"));
  CHECK_FALSE(parse_game("4096x4096 k5 from X:"));
  static std::optional<board<>> kept;  // or a compiler may leave out the allocation
  CHECK_THROWS_AS(kept.emplace(4096), std::bad_alloc);  // The cap is real.
}

TEST_CASE("the largest game opens in 8 MiB") {
  const memory_cap cap(8 << 20);
  CHECK(parse_game("4096x4096 k5: fan4096")->last_move() == cell{4095, 4095});
}

TEST_CASE("a search stays within memory_bytes, and survives a system that gives less") {
  const auto peak = [] {
    const std::string status = contents_of("/proc/self/status");
    return std::stoul(status.substr(status.find("VmHWM:") + 6)) << 10;
  };
  std::ofstream("/proc/self/clear_refs") << "5";  // Resets the peak.
  const std::size_t before = peak();
  CHECK(solve(game(rules::rectangle(4, 7, 4)), {.memory_bytes = 256 << 10}).value == outcome::draw);
  CHECK(peak() - before < 1 << 20);

  const game opened = game_of("15x15 k5: h8 i9");
  CHECK(best_move(opened, {.limits = {.nodes = 50'000, .memory_bytes = 256 << 10}}));
  CHECK(peak() - before < 1 << 20);

  const memory_cap cap(2 << 20);
  CHECK_FALSE(solve(game({999, 5})).value);
  CHECK(best_move(game_of("15x15 k5: h8"), {.limits = {.nodes = 200'000}}));
  CHECK(best_move(game_of("99x99 k5: h8"), {.limits = {.nodes = 10'000}}));
}

TEST_CASE("every level moves with the heap exhausted, at fixed and run-time sizes") {
  check_moves_with_no_heap(game<gomoku>(game_of("15x15 k5: h8 i9 h9")));
  for (const char* const text : {"3x3 k3: b2", "200x200 k5: h8", "6x7 k4 gravity: d6",
                                 "9x9 k4 misere: e5", "15x15 k5 renju: f8 a1 g8 a3 h6 a5 h7 a7"}) {
    check_moves_with_no_heap(game_of(text));
  }
  // Each of these threes leans on the next, so a ruling on a foul goes deep enough to allocate.
  board lattice(rules(40, 5).as_renju());
  for (int i = 0; i < 40 * 40; ++i) {
    const int phase = (i / 40 * 5 + i % 40) % 7;
    if (phase == 1 || phase == 4) lattice.place(lattice.rules().cell_at(i), mark::x);
  }
  const game deep(lattice, mark::x);
  const long before = allocations;
  const bool moved = best_move(deep, {.level = level::easy}).has_value();
  const long after = allocations;
  CHECK(moved);
  CHECK(after > before);
  check_moves_with_no_heap(deep);
}

TEST_CASE("the player copies no fixed-size board, to the heap or to the stack") {
  using large_game = game<rules{1000, 5}>;
  static large_game played;
  played.play({500, 500});
  bool moved = false;
  bool allocated = true;
  run_on_small_stack([&] {
    moved = best_move(played, {.limits = {.nodes = 1000}}).has_value();
    allocated = allocations != 0;
  });
  CHECK(moved);
  CHECK_FALSE(allocated);
}

TEST_CASE("a solver whose table cannot be had says so") {
  const memory_cap cap(8 << 20);
  CHECK_THROWS_AS(solver<>(tic_tac_toe, {.table_bytes = 1 << 30}).clear(), std::bad_alloc);
}
