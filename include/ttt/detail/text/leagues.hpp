// A league is the name that a record gives its rule: Gomocup's leagues in a .psq, and RU in SGF.
// It says what wins, with five in a row, and leaves the size of the board open.
#pragma once

#include <array>
#include <optional>

#include "scanner.hpp"

namespace ttt::detail {

constexpr rules with_size(rules shape, int rows, int cols) noexcept {
  shape.rows = rows;
  shape.cols = cols;
  return shape;
}

struct league {
  piece name;
  rules value;
};

/// The names that we write.
inline constexpr std::array written_leagues{league{"Freestyle", gomoku},
                                            league{"Standard", standard_gomoku},
                                            league{"Renju", renju}, league{"Caro", caro}};

/// Gomocup's numbers for the rules, which its managers write in SGF's RU. 8 is caro in which six
/// also wins, and 9 is exact caro.
inline constexpr std::array league_numbers{league{"0", gomoku}, league{"1", standard_gomoku},
                                           league{"4", renju}, league{"8", gomoku.as_caro()},
                                           league{"9", caro}};

/// How a word that names a league starts. Renju often goes by the name of an opening rule.
inline constexpr std::array league_words{
    league{"freestyle", gomoku},  league{"free-style", gomoku},
    league{"free style", gomoku}, league{"standard", standard_gomoku},
    league{"caro", caro},         league{"renju", renju},
    league{"rif", renju},         league{"sakata", renju},
    league{"soosyrv", renju},     league{"taraguchi", renju},
    league{"tarannikov", renju},  league{"yamaguchi", renju}};

inline scanner take_word(scanner& in) noexcept {
  const scanner start = in;
  while (is_letter(in.peek())) in.next();
  return start.up_to(in);
}

/// Whether a word denies what follows it, as in "no renju fouls".
inline bool is_denial(const scanner& word) noexcept {
  return word.is("no") || word.is("non") || word.is("not") || word.is("without");
}

/// Steps over a word of `league_words`, if one comes next.
inline std::optional<rules> take_league_word(scanner& in) noexcept {
  for (const league& each : league_words) {
    if (in.take(each.name)) return each.value;
  }
  return std::nullopt;
}

/// "Freestyle" and "Standard" mean gomoku, unless the next word is another game, as in
/// "Standard Renju" or "freestyle-caro".
inline rules with_next_word(const rules& first, scanner rest) {
  if (first != gomoku && first != standard_gomoku) return first;
  const std::optional<rules> next = take_league_word(rest.skip("\t-_("));
  if (next == renju) return renju;
  return next == caro ? first.as_caro() : first;
}

/// The rules of a league, at 15x15. They come from its number, or from the first word that we know.
inline std::optional<rules> rules_of_league(scanner name) {
  for (const league& each : league_numbers) {
    if (name.is(each.name)) return each.value;
  }
  while (!name.done()) {
    name.take("basicrule");  // One program glues this to the front.
    if (const std::optional<rules> named = take_league_word(name)) {
      return with_next_word(*named, name);
    }
    if (is_denial(take_word(name))) break;
    name.next();
  }
  return std::nullopt;
}

}  // namespace ttt::detail
