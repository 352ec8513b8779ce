// The obvious ways to do each job, for the library to be measured against. None uses the library.
#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <memory>
#include <regex>
#include <string>
#include <vector>

namespace baseline {

/// A 99x99 position in the form that each win check reads.
struct position {
  static constexpr int side = 99;
  std::string cells;                       ///< 'x', 'o' or '.', row by row
  std::array<std::uint8_t, 2450> bytes{};  ///< the least that two bitboards can take
};

position make_position(const std::string& cells);
std::regex make_pattern(int k);

bool regex_has_line(const position& board, const std::regex& pattern);
bool scan_has_line(const position& board, int k);
std::uint64_t read_all(const position& board);

struct shape {
  int side;
  int k;
  bool exact = false;

  friend bool operator==(const shape&, const shape&) = default;
};

/// The games that a bitset is compiled for, by size.
inline constexpr auto shapes = std::to_array<shape>({
    // clang-format off
    {3, 3},
    {4, 3},   {4, 4},
    {7, 3},   {7, 4},   {7, 5},
    {9, 3},   {9, 4},   {9, 5},   {9, 6},
    {15, 3},  {15, 4},  {15, 5},  {15, 6},  {15, 12},  {15, 5, true},
    {19, 3},  {19, 4},  {19, 5},  {19, 6},  {19, 12},
    {32, 3},  {32, 4},  {32, 5},  {32, 6},  {32, 12},  {32, 5, true},
    {64, 3},  {64, 4},  {64, 5},  {64, 6},  {64, 12},
    {99, 3},  {99, 4},  {99, 5},  {99, 6},  {99, 12},  {99, 5, true},  {99, 7},  {99, 99},
    {129, 3}, {129, 4}, {129, 5}, {129, 6}, {129, 12},
    {250, 3}, {250, 4}, {250, 5}, {250, 6}, {250, 12},
    // clang-format on
});

struct win_check {
  virtual ~win_check() = default;
  [[nodiscard]] virtual bool has_line() const = 0;
};

/// For one of `shapes`, with 'x', 'o' or '.' for each cell.
std::unique_ptr<win_check> make_bitset(shape game, const std::string& cells);

/// The cell in row r and column c is bit 16r + c.
using gomoku_set = std::bitset<256>;
struct gomoku_bits {
  gomoku_set x, o, on_board;
};

gomoku_bits make_gomoku_bits(const std::string& cells);
gomoku_set winning_moves_of_x(const gomoku_bits& board);
gomoku_set free_neighbours(const gomoku_bits& board);
std::size_t hash_of(const gomoku_bits& board);

struct move {
  int row;
  int col;
};

/// Replays each game on a cleared byte array, and returns how many of them had a winner.
int array_walk_replay(const std::vector<std::vector<move>>& games, int rows, int cols, int k);

/// The value of the empty board, of at most 64 cells: whether x wins.
bool plain_prover_wins(int rows, int cols, int k);

}  // namespace baseline
