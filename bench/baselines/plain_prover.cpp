// A depth-first proof search on 64-bit masks. It takes wins and forced blocks, keeps a hash table,
// orders moves by potential, and stops at the Erdős-Selfridge bound.
#include <algorithm>
#include <bit>
#include <cstddef>

#include "baselines.hpp"

namespace baseline {
namespace {

using mask = std::uint64_t;

class plain_prover {
 public:
  plain_prover(int rows, int cols, int k) : k_(k), table_(std::size_t{1} << 22) {
    for (int first = 0; first < rows * cols; ++first) {
      for (const move step : {move{0, 1}, move{1, 0}, move{1, 1}, move{1, -1}}) {
        const int last_row = first / cols + (k - 1) * step.row;
        const int last_col = first % cols + (k - 1) * step.col;
        if (last_row >= rows || last_col < 0 || last_col >= cols) continue;
        mask line = 0;
        for (int i = 0; i < k; ++i) line |= mask{1} << (first + i * (step.row * cols + step.col));
        lines_.push_back(line);
      }
    }
  }

  bool x_wins(mask x, mask o, bool x_to_move) {
    entry& slot = table_[((x * 0x9e3779b97f4a7c15U) ^ (o * 0xc2b2ae3d27d4eb4fU)) >> 42];
    if (slot.known && slot.x == x && slot.o == o) return slot.x_wins;

    const auto [weights, threats, useful, potential] = survey(x, o);
    if (threats[x_to_move ? 0 : 1] != 0) return x_to_move;
    if (potential < 1 << (x_to_move ? k_ - 1 : k_)) return false;
    const mask blocks = threats[x_to_move ? 1 : 0];
    if ((blocks & (blocks - 1)) != 0) return !x_to_move;

    bool result = !x_to_move;
    for (mask left = blocks != 0 ? blocks : useful; left != 0 && result != x_to_move;) {
      std::size_t best = lowest(left);
      for (mask rest = left; rest != 0; rest &= rest - 1) {
        if (weights[lowest(rest)] > weights[best]) best = lowest(rest);
      }
      const mask bit = mask{1} << best;
      left ^= bit;
      result = x_to_move ? x_wins(x | bit, o, false) : x_wins(x, o | bit, true);
    }
    slot = {x, o, true, result};
    return result;
  }

 private:
  struct entry {
    mask x = 0;
    mask o = 0;
    bool known = false;
    bool x_wins = false;
  };

  struct facts {
    std::array<int, 64> weights{};
    std::array<mask, 2> threats{};
    mask useful = 0;
    int potential = 0;
  };

  [[nodiscard]] facts survey(mask x, mask o) const {
    facts found;
    auto& [weights, threats, useful, potential] = found;
    for (const mask line : lines_) {
      for (const std::size_t player : {0U, 1U}) {
        if ((line & (player == 0 ? o : x)) != 0) continue;
        const mask free = line & ~(x | o);
        int weight = 1 << k_;
        for (mask rest = free; rest != 0; rest &= rest - 1) weight >>= 1;
        if (std::has_single_bit(free)) threats[player] |= free;
        if (player == 0) potential += weight;
        useful |= free;
        for (mask rest = free; rest != 0; rest &= rest - 1) weights[lowest(rest)] += weight;
      }
    }
    return found;
  }

  static std::size_t lowest(mask bits) { return static_cast<std::size_t>(std::countr_zero(bits)); }

  int k_;
  std::vector<mask> lines_;
  std::vector<entry> table_;
};

}  // namespace

bool plain_prover_wins(int rows, int cols, int k) {
  return plain_prover(rows, cols, k).x_wins(0, 0, true);
}

}  // namespace baseline
