// A move and its win check on a byte array with a border.
#include <algorithm>
#include <cstddef>

#include "baselines.hpp"

namespace baseline {
namespace {

bool place_and_check(std::uint8_t* at, std::uint8_t who, std::ptrdiff_t pitch, int k) {
  *at = who;
  for (const std::ptrdiff_t step : {std::ptrdiff_t{1}, pitch - 1, pitch, pitch + 1}) {
    int run = 1;
    for (const std::uint8_t* next = at + step; *next == who; next += step) ++run;
    for (const std::uint8_t* next = at - step; *next == who; next -= step) ++run;
    if (run >= k) return true;
  }
  return false;
}

}  // namespace

int array_walk_replay(const std::vector<std::vector<move>>& games, int rows, int cols, int k) {
  const std::ptrdiff_t pitch = cols + 2;
  std::vector<std::uint8_t> cells(static_cast<std::size_t>((rows + 2) * pitch));
  int won = 0;
  for (const auto& moves : games) {
    std::fill(cells.begin(), cells.end(), 0);
    std::uint8_t who = 1;
    for (const auto [row, col] : moves) {
      if (place_and_check(cells.data() + (row + 1) * pitch + col + 1, who, pitch, k)) {
        ++won;
        break;
      }
      who ^= 3;
    }
  }
  return won;
}

}  // namespace baseline
