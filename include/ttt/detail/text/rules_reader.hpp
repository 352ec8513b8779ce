// Reading rules: as `to_string` writes them, or by a preset's name.
#pragma once

#include <array>

#include "scanner.hpp"

namespace ttt::detail {

/// "15x15", as its two numbers in order.
inline void read_size(scanner& in, int& first, int& second) {
  first = in.number("a size such as 15x15");
  in.skip().expect("x", "x between the two sides");
  second = in.skip().number("the second side");
}

/// Whether the text goes on as "15x" does.
inline bool starts_with_size(scanner in) noexcept {
  return in.take_any(digits) && in.skip().take("x");
}

/// Whether the text goes on as "15x15 k" does.
inline bool starts_with_rules(scanner in) noexcept {
  if (!in.take_any(digits) || !in.skip().take("x")) return false;
  return in.skip().take_any(digits) && in.skip_blank().take("k");
}

/// Steps over the word of a flag that is still off, if one comes next, and turns that flag on.
inline bool take_flag(scanner& in, rules& said) {
  for (const flag& each : flags) {
    if (said.*each.field) continue;
    const bool may_be_french = each.field == &rules::misere;
    if (in.take(each.word) || (may_be_french && in.take("mis\xc3\xa8re"))) {
      said.*each.field = true;
      return true;
    }
  }
  return false;
}

/// The words after k may come in any order. What it gives may not be valid.
inline rules read_rules(scanner& in) {
  rules said = dynamic;
  read_size(in, said.rows, said.cols);
  in.skip_blank().expect("k", "k and the length of a line, as in k5");
  said.k = in.skip().number("the length of a line");
  while (take_flag(in.skip_blank(), said)) continue;
  return said;
}

struct preset {
  piece name;  ///< With nothing between its words.
  rules value;
};

inline constexpr std::array presets{preset{"tictactoe", tic_tac_toe},
                                    preset{"gomoku", gomoku},
                                    preset{"standardgomoku", standard_gomoku},
                                    preset{"connectfour", connect_four},
                                    preset{"connect4", connect_four},
                                    preset{"renju", renju},
                                    preset{"caro", caro}};

/// Whether the rest of the text is this name, whatever hyphens, underscores and spaces it has.
inline bool spells(scanner in, piece name) {
  for (const char letter : name) {
    if (in.skip("\t-_").next() != letter) return false;
  }
  return in.skip("-_").skip_blank().done();
}

/// Rules as they are written, or a preset's name.
inline rules read_lone_rules(scanner& in, const rules& /*given*/) {
  const scanner start = in.skip_blank();
  for (const preset& each : presets) {
    if (spells(in, each.name)) return each.value;
  }
  if (!is_digit(in.peek())) {
    in.fail(
        "expected rules such as 6x7 k4 gravity, or one of tic-tac-toe, gomoku, standard-gomoku, "
        "connect-four, renju and caro");
  }
  const rules said = rules_at(start, read_rules(in));
  in.expect_end();
  return said;
}

}  // namespace ttt::detail
