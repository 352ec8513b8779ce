// The obvious ways to do each job, for the library to be measured against. None uses the library.
#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <regex>
#include <string>
#include <vector>

namespace baseline {

/// A 99x99 position in the form that each win check reads.
struct position {
  static constexpr int side = 99;
  std::string cells;                       ///< 'x', 'o' or '.', row by row
  std::array<std::bitset<9900>, 2> bits;   ///< with a guard column
  std::array<std::uint8_t, 2450> bytes{};  ///< the least that two bitboards can take
};

position make_position(const std::string& cells);
std::regex make_pattern(int k);

bool regex_has_line(const position& board, const std::regex& pattern);
bool scan_has_line(const position& board, int k);
bool bitset_has_line(const position& board, int k);
std::uint64_t read_all(const position& board);

struct move {
  int row;
  int col;
};

/// Replays each game on a cleared byte array, and returns how many of them had a winner.
int array_walk_replay(const std::vector<std::vector<move>>& games, int rows, int cols, int k);

/// The value of the empty board, of at most 64 cells: whether x wins.
bool plain_prover_wins(int rows, int cols, int k);

}  // namespace baseline
