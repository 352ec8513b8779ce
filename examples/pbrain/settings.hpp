// What a manager's INFO commands set: the rule, and the time and memory for a move.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <map>
#include <string>

#include "protocol.hpp"

namespace pbrain {

using std::chrono::milliseconds;
using std::chrono::steady_clock;

/// INFO never has a reply, so a value is kept as text, and a bad one is refused when it is needed.
class settings {
 public:
  /// Takes a key and its value. It ignores a key that it does not know.
  void note(const std::string& text) {
    const auto [key, value] = split(text);
    if (values_.contains(key)) values_[key] = value;
  }

  /// The rule in force, on a board of this shape.
  [[nodiscard]] ttt::rules rules_on(ttt::rules shape) const {
    switch (number("RULE")) {
      case 0: return shape;
      case 1: return shape.exactly();
      case 4: return shape.as_renju();
      case 8: return shape.as_caro();
      case 9: return shape.exactly().as_caro();
      default: throw std::invalid_argument("only rules 0, 1, 4, 8 and 9 are supported");
    }
  }

  /// The bytes that the program and the position leave for the search.
  [[nodiscard]] std::size_t memory_for_search(ttt::rules shape, const stone_list& stones) const {
    constexpr std::int64_t program = 5 << 20;
    constexpr std::int64_t small_position = 64 << 10;  // One this small is never refused.
    constexpr std::int64_t cells_per_byte = 3;         // Two bits for each cell, and some to spare.
    constexpr std::int64_t bytes_per_stone = 128;  // Its line of input, and the lists of stones.
    constexpr std::int64_t most_useful_bytes = 64 << 20;

    const std::int64_t allowed = number("MAX_MEMORY");
    if (allowed <= 0) return ttt::limits().memory_bytes;
    const std::int64_t position = std::int64_t{shape.rows} * shape.cols / cells_per_byte +
                                  std::ssize(stones) * bytes_per_stone;
    const std::int64_t left = allowed - program - position;
    if (left < 0 && position > small_position) {
      throw std::invalid_argument("INFO MAX_MEMORY is too little for this board");
    }
    return static_cast<std::size_t>(std::clamp<std::int64_t>(left, 0, most_useful_bytes));
  }

  /// When the reply to a command that comes now must be ready.
  [[nodiscard]] steady_clock::time_point deadline() const {
    const std::int64_t time = milliseconds_for_move();
    // A twentieth, and up to 25 ms more, cover the pipes and the system's other work.
    const std::int64_t margin = time / 20 + std::min<std::int64_t>(time / 3, 25);
    return steady_clock::now() + milliseconds(time - margin);
  }

 private:
  [[nodiscard]] std::int64_t milliseconds_for_move() const {
    constexpr std::int64_t longest = 1'000'000'000;  // 11 days, which cannot overflow the clock.
    constexpr int moves_to_plan_for = 15;
    const std::int64_t match = number("TIMEOUT_MATCH");
    std::int64_t time = number("TIMEOUT_TURN");
    const bool is_match_limit_given = match > 0;
    const bool is_match_unlimited = match == 0;
    if (is_match_limit_given) time = std::min(time, match / moves_to_plan_for);
    if (!is_match_unlimited) time = std::min(time, number("TIME_LEFT") / moves_to_plan_for);
    return std::clamp<std::int64_t>(time, 0, longest);
  }

  [[nodiscard]] std::int64_t number(const std::string& key) const {
    try {
      return numbers_in<std::int64_t>(values_.at(key), 1)[0];
    } catch (const std::invalid_argument&) {
      throw std::invalid_argument("INFO " + key + " needs a whole number");
    }
  }

  std::map<std::string, std::string> values_{{"TIMEOUT_TURN", "1000"},
                                             {"TIMEOUT_MATCH", "-1"},  // Not given.
                                             {"TIME_LEFT", "2147483647"},
                                             {"MAX_MEMORY", "0"},  // No limit.
                                             {"RULE", "0"}};
};

}  // namespace pbrain
