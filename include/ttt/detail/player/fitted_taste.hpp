// The weights that bench/fit/taste.cpp fitted to tournament games. It writes this file.
//
// A row has `weights` (weights.hpp) for each role: own, opposing, making and spoiling. Several rows
// apply to one cell, and only their sum has a meaning. The search takes a win before it weighs
// anything, so what wins at once may have no weight.
#pragma once

#include <array>

#include "weights.hpp"

namespace ttt::detail::taste {

// clang-format off

/// For the pattern on each track of a free cell.
inline constexpr std::array<by_role, pattern_count> of_pattern{{
  //           plain                 renju_x                 renju_o
  //   own   opp make spoil    own   opp make spoil    own   opp make spoil
  {{{    4,   -4,  -4,  -1},{    4,   -4,  -5,  -3},{    4,   -4,  -3,  -1}}},  // dead
  {{{    1,   -1,  -2,   0},{    1,   -1,  -1,  -2},{    1,   -1,  -2,  -1}}},  // one
  {{{    0,    0,   0,   0},{    0,    0,   0,   0},{    0,    0,   0,   0}}},  // open_one
  {{{    7,   -5,  -2,  -1},{    7,   -7,  -3,  -2},{    6,   -4,  -3,  -3}}},  // two
  {{{   20,  -18,   1,  -1},{   11,   -5,   2,   0},{   11,   -4,   2,   1}}},  // open_two
  {{{    8,   -9,   6,   3},{   10,   -8,  11,   4},{    2,   -4,   9,   3}}},  // wide_two
  {{{   23,  -21,   7,   6},{   20,  -15,  10,   5},{   26,  -22,   8,   6}}},  // three
  {{{   91, -106,  13,  10},{   28,  -19,  12,   7},{  111,  -84,  13,   8}}},  // open_three
  {{{   48,  -69,  25,  23},{    5,    4,  24,  22},{   48,  -61,  26,  21}}},  // wide_three
  {{{  109, -199,  22,  16},{  102, -137,  24,  18},{  117, -197,  25,  17}}},  // four
  {{{    0,    0,   0,  31},{   83,   -2,  -4,  30},{    0,    0,   0,  29}}},  // open_four
  {{{    0,    0,   0,   0},{    0,    0,   0,   0},{    0,    0,   0,   0}}},  // five
  {{{    0,    0,   0,   0},{ -165,   99,  -2,  -4},{    0,    0,   0,   0}}},  // overline
}};

/// For each two of those patterns.
inline constexpr std::array<by_role, pair_count> of_pair{{
  //           plain                 renju_x                 renju_o
  //   own   opp make spoil    own   opp make spoil    own   opp make spoil
  {{{   -3,   -1,   1,  -2},{  -15,   19,   1,   0},{   -2,   -3,   1,   0}}},  // two two
  {{{   -1,   -2,   1,   0},{   -1,    0,   1,   2},{    4,  -10,   2,  -1}}},  // open_two two
  {{{   -3,   11,  -2,  -1},{   16,    1,   2,  -2},{  -26,   23,   3,   0}}},  // open_two open_two
  {{{   12,  -13,   1,  -1},{    2,   -3,   0,  -1},{   13,  -18,   1,  -1}}},  // wide_two two
  {{{   11,   -2,   2,   3},{   30,  -18,   1,   4},{    6,   -4,   1,   0}}},  // wide_two open_two
  {{{   10,   13,   3,   3},{   31,  -20,   1,   3},{    5,   17,   0,   1}}},  // wide_two wide_two
  {{{   15,  -18,   1,  -1},{   -2,  -10,   0,   0},{   12,  -25,   2,   0}}},  // three two
  {{{   12,   -6,   4,   4},{   53,  -22,   4,   3},{   31,  -25,   4,   2}}},  // three open_two
  {{{   55,  -32,   4,   3},{   85,  -36,   2,   2},{   29,   -6,   2,   2}}},  // three wide_two
  {{{   33,  -23,   3,   1},{   74,  -41,   1,   3},{   67,  -25,   2,   2}}},  // three three
  {{{    5,  -17,   1,   0},{   24,  -23,   2,   1},{    9,  -33,   4,   2}}},  // open_three two
  {{{   43,    0,   3,   0},{   56,  -23,   5,   1},{    2,    3,   4,   2}}},  // open_three open_two
  {{{   73,   -1,   6,   0},{   43,   27,   4,   3},{   18,    9,   3,   6}}},  // open_three wide_two
  {{{   61,  -30,   1,   0},{   89,  -30,   1,   2},{    6,  -25,   1,   2}}},  // open_three three
  {{{   67,  -34,  10,   7},{   23,    6, -12,   9},{   62,   13,  16,  10}}},  // open_three open_three
  {{{   23,  -45,   0,  -1},{   52,  -48,   3,  -1},{   43,  -58,   3,   2}}},  // wide_three two
  {{{   74,   -7,   3,   2},{   82,    1,   4,   1},{   35,  -20,   1,   3}}},  // wide_three open_two
  {{{  147,  -23,   1,  -1},{  169,    3,   2,   4},{   71,    4,  -2,   1}}},  // wide_three wide_two
  {{{   98,  -64,  -3,  -3},{  176,  -69,  -2,   0},{   34,    1,   0,   0}}},  // wide_three three
  {{{   -3,   10,   6,   6},{   24,   35, -22,  -3},{   46,   20,   4,   8}}},  // wide_three open_three
  {{{ -103,   97,  -5,  -6},{ -113,  101, -17, -12},{  -31,   -7,  -5,  -9}}},  // wide_three wide_three
  {{{   64,  -70,   2,   3},{   46,  -64,   3,   3},{   44,  -63,   5,   4}}},  // four two
  {{{  119,  -72,   4,   6},{  165,  -77,   3,   2},{   43,  -46,   6,   3}}},  // four open_two
  {{{  217, -131,   4,   5},{  211, -117,   0,   4},{  129,  -73,   3,   5}}},  // four wide_two
  {{{   86,  -94,   6,   2},{   29,  -92,   6,   1},{   31, -103,   8,   3}}},  // four three
  {{{   30, -117,  23,  13},{   17,  -96,  26,  13},{   -7, -152,  23,  14}}},  // four open_three
  {{{   27, -150,  11,   3},{   31,  -50,  15,   4},{   15,  -19,  13,   5}}},  // four wide_three
  {{{    0,    0,   0,  -8},{  -58,   12, -22,   6},{    0,    0,   0,  -6}}},  // four four
}};

/// For all four together.
inline constexpr std::array<by_role, combination_count> of_combination{{
  //           plain                 renju_x                 renju_o
  //   own   opp make spoil    own   opp make spoil    own   opp make spoil
  {{{    0,    0,   0,   0},{    0,    0,   0,   0},{    0,    0,   0,   0}}},  // none
  {{{    0,    0,   0,   0},{  -70,  114, -32,   2},{    0,    0,   0,   0}}},  // foul_threes
  {{{   18,  -24,   4,   0},{    0,   -7,   3,  -2},{   19,  -29,   4,  -2}}},  // two_twos
  {{{   12,   33,   7,   7},{   54,  -36,  14,  10},{  -12,   35,   8,   9}}},  // three
  {{{   12,    4,  13,  14},{   76,  -79,  16,  11},{   13,    2,  15,  10}}},  // three_and_two
  {{{   51,   15,  14,  13},{    0,    0,   0,   0},{   73,  -11,  14,  11}}},  // two_threes
  {{{    0,    0,   0,   0},{ -139,  205, -27,  -7},{    0,    0,   0,   0}}},  // foul_four
  {{{   16,   86,   6,   8},{   41,   28,   6,   6},{   33,   48,   7,   9}}},  // four
  {{{   37,  -11,  11,  10},{   51,  -67,  11,  10},{   75,  -59,  12,   9}}},  // four_and_two
  {{{   57, -275,  28,  15},{   40, -240,  34,  17},{    8, -186,  28,  17}}},  // four_and_three
  {{{    0,    0,   0,  29},{   -6,   12,  -2,  32},{    0,    0,   0,  28}}},  // two_fours
  {{{    0,    0,   0,   0},{    0,    0,   0,   0},{    0,    0,   0,   0}}},  // five
}};

/// To the worth, once, if any free cell has the combination.
inline constexpr std::array<by_role, combination_count> of_having{{
  //           plain                 renju_x                 renju_o
  //   own   opp make spoil    own   opp make spoil    own   opp make spoil
  {{{  107,  107,   0,   0},{  -30,  136,   0,   0},{  136,  -30,   0,   0}}},  // none
  {{{    0,    0,   0,   0},{   65,  -53,   0,   0},{    0,    0,   0,   0}}},  // foul_threes
  {{{  101,  -39,   0,   0},{   56,  -20,   0,   0},{  163, -100,   0,   0}}},  // two_twos
  {{{  -39,   21,   0,   0},{  -11,   -8,   0,   0},{   -8,   27,   0,   0}}},  // three
  {{{   97,  -89,   0,   0},{   76,  -62,   0,   0},{  158, -118,   0,   0}}},  // three_and_two
  {{{  438,  -66,   0,   0},{    0,    0,   0,   0},{  122,   57,   0,   0}}},  // two_threes
  {{{    0,    0,   0,   0},{  -94,  178,   0,   0},{    0,    0,   0,   0}}},  // foul_four
  {{{    1,   37,   0,   0},{   35,  -33,   0,   0},{    5,   19,   0,   0}}},  // four
  {{{   30,   79,   0,   0},{   78,   60,   0,   0},{  110,   92,   0,   0}}},  // four_and_two
  {{{   54,  -26,   0,   0},{   32, -136,   0,   0},{    8, -106,   0,   0}}},  // four_and_three
  {{{    0,    0,   0,   0},{   -6,   12,   0,   0},{    0,    0,   0,   0}}},  // two_fours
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
