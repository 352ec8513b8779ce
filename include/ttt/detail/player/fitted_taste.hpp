// The weights that bench/fit/taste.cpp fitted to tournament games. It writes this file.
//
// Each four numbers are `weights` (weights.hpp): own, opposing, making and spoiling. They
// overlap, so only their sum for a cell has a meaning. The search takes a win before it
// weighs anything, so what wins at once may have no weight.
#pragma once

#include <array>

#include "weights.hpp"

namespace ttt::detail::taste {

// clang-format off

/// For the pattern on each track of a free cell.
inline constexpr std::array<by_role, pattern_count> of_pattern{{
  //           plain                 renju_x                 renju_o
  {{{    4,   -4,  -4,  -1},{    4,   -4,  -5,  -3},{    4,   -4,  -3,  -1}}},  // dead
  {{{    1,   -1,  -2,   0},{    1,   -1,  -1,  -2},{    1,   -1,  -2,  -1}}},  // one
  {{{    0,    0,   0,   0},{    0,    0,   0,   0},{    0,    0,   0,   0}}},  // open_one
  {{{    6,   -4,  -2,  -1},{    6,   -6,  -3,  -2},{    5,   -3,  -3,  -3}}},  // two
  {{{   20,  -21,   1,  -1},{   10,   -5,   2,   0},{    6,   -3,   2,   1}}},  // open_two
  {{{    7,   -8,   6,   3},{    7,   -6,  11,   4},{    2,   -1,   9,   3}}},  // wide_two
  {{{   19,  -18,   7,   6},{   16,  -12,  10,   5},{   21,  -17,   8,   6}}},  // three
  {{{   88, -103,  13,  10},{   19,  -16,  12,   7},{  100,  -77,  13,   8}}},  // open_three
  {{{   57,  -64,  25,  23},{    5,    3,  24,  22},{   53,  -50,  26,  21}}},  // wide_three
  {{{  101, -189,  22,  16},{   88, -133,  24,  18},{  110, -185,  25,  17}}},  // four
  {{{    0,    0,   0,  31},{   84,  -12,  -4,  30},{    0,    0,   0,  29}}},  // open_four
  {{{    0,    0,   0,   0},{    0,    0,   0,   0},{    0,    0,   0,   0}}},  // five
  {{{    0,    0,   0,   0},{ -152,   94,  -2,  -4},{    0,    0,   0,   0}}},  // overline
}};

/// For each two of those patterns.
inline constexpr std::array<by_role, pair_count> of_pair{{
  //           plain                 renju_x                 renju_o
  {{{   -3,   -1,   1,  -2},{  -16,   17,   1,   0},{   -1,   -4,   1,   0}}},  // two two
  {{{   -1,   -1,   1,   0},{    1,   -1,   1,   2},{    8,   -8,   2,  -1}}},  // open_two two
  {{{   -2,   10,  -2,  -1},{   11,    1,   2,  -2},{  -18,   18,   3,   0}}},  // open_two open_two
  {{{   11,  -13,   1,  -1},{    2,   -3,   0,  -1},{   14,  -20,   1,  -1}}},  // wide_two two
  {{{    9,    1,   2,   3},{   27,  -15,   1,   4},{    9,   -6,   1,   0}}},  // wide_two open_two
  {{{    4,   11,   3,   3},{   30,  -15,   1,   3},{    0,   12,   0,   1}}},  // wide_two wide_two
  {{{   17,  -19,   1,  -1},{   -2,   -8,   0,   0},{   13,  -23,   2,   0}}},  // three two
  {{{   11,   -1,   4,   4},{   43,  -19,   4,   3},{   40,  -32,   4,   2}}},  // three open_two
  {{{   56,  -35,   4,   3},{   84,  -39,   2,   2},{   32,  -14,   2,   2}}},  // three wide_two
  {{{   35,  -25,   3,   1},{   71,  -42,   1,   3},{   76,  -31,   2,   2}}},  // three three
  {{{    9,  -16,   1,   0},{   27,  -21,   2,   1},{   18,  -32,   4,   2}}},  // open_three two
  {{{   29,   16,   3,   0},{   42,  -22,   5,   1},{   -3,    3,   4,   2}}},  // open_three open_two
  {{{   55,    7,   6,   0},{   26,   30,   4,   3},{    4,   14,   3,   6}}},  // open_three wide_two
  {{{   54,  -24,   1,   0},{   73,  -27,   1,   2},{   13,  -18,   1,   2}}},  // open_three three
  {{{   62,  -16,  10,   7},{   16,   13, -12,   9},{   74,    1,  16,  10}}},  // open_three open_three
  {{{   20,  -42,   0,  -1},{   45,  -48,   3,  -1},{   34,  -55,   3,   2}}},  // wide_three two
  {{{   45,    4,   3,   2},{   59,   -3,   4,   1},{   14,   -4,   1,   3}}},  // wide_three open_two
  {{{  126,  -19,   1,  -1},{  142,   -6,   2,   4},{   53,   -2,  -2,   1}}},  // wide_three wide_two
  {{{  102,  -64,  -3,  -3},{  154,  -75,  -2,   0},{   34,   -6,   0,   0}}},  // wide_three three
  {{{  -15,    0,   6,   6},{   29,   50, -22,  -3},{   29,   33,   4,   8}}},  // wide_three open_three
  {{{  -76,   86,  -5,  -6},{ -107,   82, -17, -12},{  -25,  -12,  -5,  -9}}},  // wide_three wide_three
  {{{   68,  -70,   2,   3},{   45,  -57,   3,   3},{   48,  -64,   5,   4}}},  // four two
  {{{  131,  -64,   4,   6},{  157,  -89,   3,   2},{   49,  -32,   6,   3}}},  // four open_two
  {{{  228, -130,   4,   5},{  212, -129,   0,   4},{  133,  -51,   3,   5}}},  // four wide_two
  {{{  103,  -95,   6,   2},{   29,  -98,   6,   1},{   43, -104,   8,   3}}},  // four three
  {{{   17, -108,  23,  13},{    9,  -92,  26,  13},{   -7, -145,  23,  14}}},  // four open_three
  {{{   34, -141,  11,   3},{   19,  -45,  15,   4},{   14,  -17,  13,   5}}},  // four wide_three
  {{{    0,    0,   0,  -8},{  -56,   10, -22,   6},{    0,    0,   0,  -6}}},  // four four
}};

/// For all four together.
inline constexpr std::array<by_role, combination_count> of_combination{{
  //           plain                 renju_x                 renju_o
  {{{    0,    0,   0,   0},{    0,    0,   0,   0},{    0,    0,   0,   0}}},  // none
  {{{    0,    0,   0,   0},{  -63,  104, -32,   2},{    0,    0,   0,   0}}},  // foul_threes
  {{{   18,  -22,   4,   0},{    2,   -9,   3,  -2},{   15,  -24,   4,  -2}}},  // two_twos
  {{{    2,   33,   7,   7},{   53,  -33,  14,  10},{  -13,   35,   8,   9}}},  // three
  {{{   19,   -1,  13,  14},{   78,  -72,  16,  11},{   11,    8,  15,  10}}},  // three_and_two
  {{{   57,   15,  14,  13},{    0,    0,   0,   0},{   73,   -8,  14,  11}}},  // two_threes
  {{{    0,    0,   0,   0},{ -127,  186, -27,  -7},{    0,    0,   0,   0}}},  // foul_four
  {{{   16,   86,   6,   8},{   46,   29,   6,   6},{   30,   52,   7,   9}}},  // four
  {{{   34,   -9,  11,  10},{   54,  -51,  11,  10},{   73,  -61,  12,   9}}},  // four_and_two
  {{{   52, -265,  28,  15},{   17, -239,  34,  17},{    7, -176,  28,  17}}},  // four_and_three
  {{{    0,    0,   0,  29},{    1,    9,  -2,  32},{    0,    0,   0,  28}}},  // two_fours
  {{{    0,    0,   0,   0},{    0,    0,   0,   0},{    0,    0,   0,   0}}},  // five
}};

/// To the worth, once, if any free cell has the combination.
inline constexpr std::array<by_role, combination_count> of_having{{
  //           plain                 renju_x                 renju_o
  {{{   94,   94,   0,   0},{  -54,  141,   0,   0},{  141,  -54,   0,   0}}},  // none
  {{{    0,    0,   0,   0},{   64,  -55,   0,   0},{    0,    0,   0,   0}}},  // foul_threes
  {{{   83,  -22,   0,   0},{   51,  -10,   0,   0},{  163,  -93,   0,   0}}},  // two_twos
  {{{  -17,   28,   0,   0},{  -13,   -6,   0,   0},{  -16,   13,   0,   0}}},  // three
  {{{   90,  -94,   0,   0},{   95,  -73,   0,   0},{  164, -129,   0,   0}}},  // three_and_two
  {{{  443,  -64,   0,   0},{    0,    0,   0,   0},{  138,   50,   0,   0}}},  // two_threes
  {{{    0,    0,   0,   0},{  -87,  172,   0,   0},{    0,    0,   0,   0}}},  // foul_four
  {{{  -13,   36,   0,   0},{   21,  -10,   0,   0},{    2,   22,   0,   0}}},  // four
  {{{   12,   73,   0,   0},{   84,   59,   0,   0},{  100,   78,   0,   0}}},  // four_and_two
  {{{   51,  -35,   0,   0},{   23, -119,   0,   0},{    7,  -91,   0,   0}}},  // four_and_three
  {{{    0,    0,   0,   0},{    1,    9,   0,   0},{    0,    0,   0,   0}}},  // two_fours
  {{{    0,    0,   0,   0},{    0,    0,   0,   0},{    0,    0,   0,   0}}},  // five
}};

/// From the opponent's last move.
inline constexpr by_distance from_last_move{{
  {   0,   8,   2,   2,  -1,  -7},
  {   8,   7,   3,   1,  -2,  -8},
  {   2,   3,   0,   0,  -2,  -8},
  {   2,   1,   0,  -1,  -3,  -8},
  {  -1,  -2,  -2,  -3,  -2, -10},
  {  -7,  -8,  -8,  -8, -10, -11},
}};

/// From the mover's own last move.
inline constexpr by_distance from_own_move{{
  {   0,   2,   4,  -1,  -1,  -4},
  {   2,   3,   3,   1,  -3,  -4},
  {   4,   3,  -1,  -1,  -1,  -4},
  {  -1,   1,  -1,  -2,  -2,  -3},
  {  -1,  -3,  -1,  -2,  -1,  -5},
  {  -4,  -4,  -4,  -3,  -5,  -5},
}};

// clang-format on

}  // namespace ttt::detail::taste
