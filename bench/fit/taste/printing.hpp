// Prints the fitted weights as the header detail/player/fitted_taste.hpp.
#pragma once

#include <array>
#include <cmath>
#include <cstddef>
#include <cstdio>
#include <numbers>
#include <string>
#include <vector>

#include "unknowns.hpp"

namespace fit {

inline constexpr std::array<const char*, detail::pattern_count> pattern_names{
    "dead",       "one",        "open_one", "two",       "open_two", "wide_two", "three",
    "open_three", "wide_three", "four",     "open_four", "five",     "overline"};
inline constexpr std::array<const char*, detail::combination_count> combination_names{
    "none",      "foul_threes", "two_twos",     "three",          "three_and_two", "two_threes",
    "foul_four", "four",        "four_and_two", "four_and_three", "two_fours",     "five"};

inline std::vector<std::string> pair_names() {
  std::vector<std::string> names(taste::pair_count);
  for (std::size_t a = 0; a < pattern_names.size(); ++a) {
    for (std::size_t b = 0; b <= a; ++b) {
      const detail::crossing both{static_cast<pattern>(a), static_cast<pattern>(b)};
      taste::for_each_pair(both, [&](std::size_t pair) {
        names[pair] = std::string(pattern_names[a]) + " " + pattern_names[b];
      });
    }
  }
  return names;
}

inline constexpr const char* preamble =
    R"(// The weights that bench/fit/taste.cpp fitted to tournament games. It writes this file.
//
// A row has `weights` (weights.hpp) for each role: own, opposing, making and spoiling. Several rows
// apply to one cell, and only their sum has a meaning. The search takes a win before it weighs
// anything, so what wins at once may have no weight.
#pragma once

#include <array>

#include "weights.hpp"

namespace ttt::detail::taste {

// clang-format off
)";

/// Both fits give natural logarithms of odds.
struct fitted_taste {
  std::vector<double> worth;
  std::vector<double> promise;

  [[nodiscard]] long worth_of(std::size_t row, taste::role whose, bool is_mover) const {
    const double sign = is_mover ? 1 : -1;
    const double weight = is_of_edges(row) ? sign * worth[unknown_of_edges(row)]
                                           : worth[unknown_of(row, whose, is_mover)];
    return std::lround(weight / std::numbers::ln2 * taste::worth_to_double);
  }
  [[nodiscard]] long promise_of(std::size_t unknown) const {
    return std::lround(promise[unknown] / std::numbers::ln2 * taste::promise_to_double);
  }

  template <class Names>
  void print_rows(const char* comment, const char* name, const char* size, std::size_t row,
                  const Names& labels) const {
    std::printf("\n/// %s\ninline constexpr std::array<by_role, %s> %s{{\n", comment, size, name);
    std::printf("  //%16s%24s%24s\n", "plain", "renju_x", "renju_o");
    const char* const fields = "own   opp make spoil";
    std::printf("  //%23s%24s%24s\n", fields, fields, fields);
    for (const auto& label : labels) {
      std::printf("  {{");
      for (const taste::role whose : {taste::plain, taste::renju_x, taste::renju_o}) {
        std::printf("{%5ld,%5ld,%4ld,%4ld}%s", worth_of(row, whose, true),
                    worth_of(row, whose, false), promise_of(unknown_of(row, whose, true)),
                    promise_of(unknown_of(row, whose, false)), whose == taste::renju_o ? "" : ",");
      }
      std::printf("}},  // %s\n", std::string(label).c_str());
      ++row;
    }
    std::printf("}};\n");
  }

  void print_distances(const char* comment, const char* name, std::size_t table) const {
    std::printf("\n/// %s\ninline constexpr by_distance %s{{\n", comment, name);
    for (std::size_t rows = 0; rows < distances; ++rows) {
      for (std::size_t cols = 0; cols < distances; ++cols) {
        std::printf("%s%4ld", cols == 0 ? "  {" : ",",
                    promise_of(unknown_of_distance(table, rows, cols)));
      }
      std::printf("},\n");
    }
    std::printf("}};\n");
  }

  void print() const {
    std::fputs(preamble, stdout);
    print_rows("For the pattern on each track of a free cell.", "of_pattern", "pattern_count", 0,
               pattern_names);
    print_rows("For each two of those patterns.", "of_pair", "pair_count", first_pair_row,
               pair_names());
    print_rows("For all four together.", "of_combination", "combination_count",
               first_combination_row, combination_names);
    print_rows("To the worth, once, if any free cell has the combination.", "of_having",
               "combination_count", first_having_row, combination_names);
    print_distances("From the opponent's last move.", "from_last_move", 0);
    print_distances("From the mover's own last move.", "from_own_move", 1);
    std::printf("\n// clang-format on\n\n}  // namespace ttt::detail::taste\n");
  }
};

}  // namespace fit
