// Whole-board win checks on 99x99.
#include <cstddef>
#include <cstring>

#include "baselines.hpp"

namespace baseline {
namespace {

constexpr int side = position::side;
constexpr std::array<move, 4> steps{{{0, 1}, {1, 0}, {1, 1}, {1, -1}}};

bool inside(int row, int col) { return row >= 0 && row < side && col >= 0 && col < side; }

char at(const position& board, int row, int col) {
  const int index = row * side + col;
  return board.cells[static_cast<std::size_t>(index)];
}

}  // namespace

position make_position(const std::string& cells) {
  position board{cells, {}};
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (cells[i] == '.') continue;
    const std::size_t player = cells[i] == 'x' ? 0 : 1;
    board.bytes[(2 * i + player) / 8 % board.bytes.size()] |= 1;
  }
  return board;
}

std::regex make_pattern(int k) {
  const auto length = static_cast<std::size_t>(k);
  return std::regex(std::string(length, 'x') + '|' + std::string(length, 'o'),
                    std::regex::optimize);
}

bool regex_has_line(const position& board, const std::regex& pattern) {
  std::string lines;
  for (const move step : steps) {
    for (int first = 0; first < side * side; ++first) {
      int row = first / side;
      int col = first % side;
      if (inside(row - step.row, col - step.col)) continue;
      for (; inside(row, col); row += step.row, col += step.col) lines += at(board, row, col);
      lines += ' ';
    }
  }
  return std::regex_search(lines, pattern);
}

bool scan_has_line(const position& board, int k) {
  for (int row = 0; row < side; ++row) {
    for (int col = 0; col < side; ++col) {
      const char who = at(board, row, col);
      if (who == '.') continue;
      for (const move step : steps) {
        if (!inside(row + (k - 1) * step.row, col + (k - 1) * step.col)) continue;
        int run = 1;
        while (run < k && at(board, row + run * step.row, col + run * step.col) == who) ++run;
        if (run == k) return true;
      }
    }
  }
  return false;
}

std::uint64_t read_all(const position& board) {
  constexpr std::size_t block = 64;  // Several sums at once, so that the loads set the pace.
  std::array<std::uint64_t, block / 8> sums{};
  std::size_t i = 0;
  for (; i + block <= board.bytes.size(); i += block) {
    for (std::size_t lane = 0; lane < sums.size(); ++lane) {
      std::uint64_t word = 0;
      std::memcpy(&word, &board.bytes[i + 8 * lane], 8);
      sums[lane] |= word;
    }
  }
  std::uint64_t sum = 0;
  for (; i < board.bytes.size(); ++i) sum |= board.bytes[i];
  for (const std::uint64_t part : sums) sum |= part;
  return sum;
}

}  // namespace baseline
