// What the test files share.
#pragma once

#include <doctest/doctest.h>

#include <filesystem>
#include <fstream>
#include <ostream>
#include <random>
#include <sstream>
#include <string>
#include <ttt/ttt.hpp>

#include "reference.hpp"

using namespace ttt;  // NOLINT(*-using-namespace)

/// Seeded, and the same with every standard library.
struct dice {
  std::mt19937 engine;

  explicit dice(unsigned seed) : engine(seed) {}
  int below(int n) { return static_cast<int>(engine() % static_cast<unsigned>(n)); }
  int between(int low, int high) { return low + below(high - low + 1); }
  cell any_cell(rules shape) { return shape.cell_at(below(shape.rows * shape.cols)); }

  /// Any rectangle and k, with exact k half the time.
  rules any_rules(int longest_side, int longest_k) {
    const int rows = between(1, longest_side);
    const int cols = between(1, longest_side);
    const rules shape = rules::rectangle(rows, cols, between(1, longest_k));
    return below(2) == 0 ? shape : shape.exactly();
  }

  /// The same, or else caro.
  rules any_line_rules(int longest_side, int longest_k) {
    const rules shape = any_rules(longest_side, longest_k);
    return below(3) == 0 ? shape.as_caro() : shape;
  }

  /// Any combination of exact k, gravity and misère, or else renju, or else caro.
  rules any_variant(int longest_side, int longest_k) {
    rules shape = any_rules(longest_side, longest_k);
    if (below(5) == 0) {
      return rules::rectangle(between(4, std::max(longest_side, 6)),
                              between(5, std::max(longest_side, 6)), 5)
          .as_renju();
    }
    if (below(4) == 0) return shape.as_caro();
    shape.gravity = below(2) == 0;
    shape.misere = below(2) == 0;
    return shape;
  }
  mark any_mark() { return below(2) == 0 ? mark::x : mark::o; }

  /// A game that goes on, with up to `moves` random moves. It stops early if it is hard to go on.
  game<> quiet_game(rules shape, int moves, mark first = mark::x) {
    game played(shape, first);
    for (int misses = 0; moves > 0 && misses < 50 + moves;) {
      played.play(played.random_move(engine));
      if (played.is_over()) {
        played.undo();
        ++misses;
      } else {
        --moves;
      }
    }
    return played;
  }
};

inline game<> game_of(std::string_view text) { return parse_game(text).value(); }

/// A position, from a list of cells for each player.
inline board<> board_of(rules shape, std::string_view crosses, std::string_view noughts) {
  board position(shape);
  for (const mark who : {mark::x, mark::o}) {
    std::istringstream names(std::string(who == mark::x ? crosses : noughts));
    for (std::string name; names >> name;) position.place(parse_cell(name, shape).value(), who);
  }
  return position;
}

inline std::string contents_of(const std::filesystem::path& path) {
  const std::ifstream file(path, std::ios::binary);
  REQUIRE_MESSAGE(file.is_open(), path.string());
  std::ostringstream text;
  text << file.rdbuf();
  return text.str();
}

/// "line:column: message", or "accepted".
template <class T>
std::string complaint(const parsed<T>& result) {
  if (result) return "accepted";
  return std::to_string(result.error().line) + ':' + std::to_string(result.error().column) + ": " +
         result.error().message;
}
