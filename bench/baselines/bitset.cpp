// Bitboards as a user would write them for one game, on `std::bitset`, with every number constant.
#include <algorithm>
#include <bitset>
#include <stdexcept>
#include <utility>

#include "baselines.hpp"

namespace baseline {
namespace {

/// Each row ends in a guard bit, so that no run can wrap.
template <class Set>
Set bits_of(const std::string& cells, std::size_t side, char who) {
  Set bits;
  for (std::size_t i = 0; i < cells.size(); ++i) bits[i + i / side] = cells[i] == who;
  return bits;
}

template <std::size_t Side, std::size_t K, bool Exact>
class bitset_board final : public win_check {
 public:
  explicit bitset_board(const std::string& cells)
      : marks_{bits_of<set>(cells, Side, 'x'), bits_of<set>(cells, Side, 'o')} {}

  [[nodiscard]] bool has_line() const override {
    for (const set& marks : marks_) {
      for (const std::size_t step : {std::size_t{1}, Side, Side + 1, Side + 2}) {
        set starts = marks;
        for (std::size_t run = 1; run < K; run += std::min(run, K - run)) {
          starts &= starts >> step * std::min(run, K - run);
        }
        if (Exact) starts &= ~(marks << step) & ~(marks >> K * step);
        if (starts.any()) return true;
      }
    }
    return false;
  }

 private:
  using set = std::bitset<Side*(Side + 1)>;
  std::array<set, 2> marks_;
};

template <std::size_t I = 0>
std::unique_ptr<win_check> find_bitset(shape wanted, const std::string& cells) {
  if constexpr (I == shapes.size()) {
    throw std::invalid_argument("no bitset is compiled for that shape");
  } else {
    constexpr shape game = shapes[I];
    if (game != wanted) return find_bitset<I + 1>(wanted, cells);
    return std::make_unique<bitset_board<std::size_t{game.side}, std::size_t{game.k}, game.exact>>(
        cells);
  }
}

template <std::size_t Step>
gomoku_set completing(const gomoku_set& own) {
  const gomoku_set behind1 = own << Step;
  const gomoku_set behind2 = behind1 & own << 2 * Step;
  const gomoku_set behind3 = behind2 & own << 3 * Step;
  const gomoku_set ahead1 = own >> Step;
  const gomoku_set ahead2 = ahead1 & own >> 2 * Step;
  const gomoku_set ahead3 = ahead2 & own >> 3 * Step;
  return (behind3 & (own << 4 * Step | ahead1)) | (behind2 & ahead2) |
         (ahead3 & (own >> 4 * Step | behind1));
}

}  // namespace

std::unique_ptr<win_check> make_bitset(shape game, const std::string& cells) {
  return find_bitset(game, cells);
}

gomoku_bits make_gomoku_bits(const std::string& cells) {
  return {bits_of<gomoku_set>(cells, 15, 'x'), bits_of<gomoku_set>(cells, 15, 'o'),
          bits_of<gomoku_set>(std::string(cells.size(), '.'), 15, '.')};
}

gomoku_set winning_moves_of_x(const gomoku_bits& board) {
  const gomoku_set& x = board.x;
  return (completing<1>(x) | completing<15>(x) | completing<16>(x) | completing<17>(x)) &
         board.on_board & ~(x | board.o);
}

gomoku_set free_neighbours(const gomoku_bits& board) {
  const gomoku_set marks = board.x | board.o;
  const gomoku_set wide = marks << 1 | marks | marks >> 1;
  return (wide << 16 | wide | wide >> 16) & board.on_board & ~marks;
}

std::size_t hash_of(const gomoku_bits& board) {
  const std::hash<gomoku_set> hash;
  return hash(board.x) * 31 + hash(board.o);
}

}  // namespace baseline
