// The numbering of the weights that are to be found, which are a regression's *unknowns*.
//
// A *row* is one thing that is weighed, and one line of fitted_taste.hpp. The rows of its four
// tables are numbered straight through: patterns, pairs, combinations, and having a combination.
#pragma once

#include <algorithm>
#include <cstddef>
#include <ttt/ttt.hpp>

namespace fit {

namespace detail = ttt::detail;
namespace taste = ttt::detail::taste;
using detail::combination;
using detail::field;
using detail::pattern;
using ttt::mark;

inline constexpr std::size_t first_pair_row = detail::pattern_count;
inline constexpr std::size_t first_combination_row = first_pair_row + taste::pair_count;
inline constexpr std::size_t first_having_row = first_combination_row + detail::combination_count;
inline constexpr std::size_t row_count = first_having_row + detail::combination_count;

/// In each of the two fits, a row has an unknown for each role, as the mover and as the other.
constexpr std::size_t unknown_of(std::size_t row, taste::role whose, bool is_mover) {
  return 2 * (row * taste::role_count + whose) + (is_mover ? 0 : 1);
}
inline constexpr std::size_t row_unknowns = 2 * row_count * taste::role_count;

/// Promise also has two tables of distances: from the last move, and from the one before.
inline constexpr std::size_t distances = taste::furthest + 1;
constexpr std::size_t unknown_of_distance(std::size_t table, std::size_t rows, std::size_t cols) {
  return row_unknowns + (table * distances + std::max(rows, cols)) * distances +
         std::min(rows, cols);
}
inline constexpr std::size_t promise_unknowns = row_unknowns + 2 * distances * distances;

/// Calls `take` with each row that counts for a player on a free cell. What a cell has in the midst
/// of an empty board counts for nothing, so that the size of the board does not matter.
template <class Take>
void for_each_row(const field& view, mark who, int at, Take take) {
  const detail::crossing made = view.patterns_at(who, at);
  for (const pattern each : made) {
    if (each != pattern::open_one) take(static_cast<std::size_t>(each));
  }
  taste::for_each_pair(made, [&](std::size_t pair) { take(first_pair_row + pair); });
  const combination together = view.combination_at(who, at);
  if (together != combination::none)
    take(first_combination_row + static_cast<std::size_t>(together));
}

/// The edges of a large board have many cells with these patterns. So that those cancel out in the
/// worth, each has one unknown, which counts for the mover and against the other.
constexpr bool is_of_edges(std::size_t row) {
  return row < static_cast<std::size_t>(pattern::open_one);
}
constexpr std::size_t unknown_of_edges(std::size_t row) {
  return unknown_of(row, taste::plain, true);
}

}  // namespace fit
