// A program of its own, as it caps its address space. Linux only, and not under a sanitizer.
#include <sys/resource.h>
#include <unistd.h>

#include "support/helpers.hpp"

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

  const memory_cap cap(2 << 20);
  CHECK_FALSE(solve(game({999, 5})).value);
  CHECK(best_move(game_of("99x99 k5: h8"), {.limits = {.nodes = 200'000}}));
}
