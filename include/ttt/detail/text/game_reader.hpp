// Reading rules, and the saved format.
#pragma once

#include <optional>
#include <string_view>
#include <utility>

#include "board_reader.hpp"
#include "move_reader.hpp"
#include "replay.hpp"
#include "scanner.hpp"

namespace ttt::detail {

/// "15x15", as its two numbers in order.
inline void read_size(scanner& in, int& first, int& second) {
  first = in.number("a size such as 15x15");
  if (!in.skip().take("x")) in.expected("x between the two sides");
  second = in.skip().number("the second side");
}

/// The words after k may come in any order. The `given` rules must agree, unless `dynamic`.
inline rules read_rules(scanner& in, const rules& given) {
  const scanner start = in.skip_blank();
  rules said = dynamic;
  read_size(in, said.rows, said.cols);
  if (!in.skip_blank().take("k")) in.expected("k and the length of a line, as in k5");
  said.k = in.skip().number("the length of a line");
  const auto take = [&](std::string_view word, bool& flag) {
    return !flag && (flag = in.skip_blank().take(word));
  };
  while (take("exact", said.exact) || take("gravity", said.gravity) || take("renju", said.renju) ||
         take("misere", said.misere) || take("mis\xc3\xa8re", said.misere)) {
  }
  return agreed(start, said, given);
}

/// Splits "x first" or "o first" off the end of a text.
inline std::optional<mark> take_first_player(scanner& text) {
  scanner rest = text;
  if (!rest.trim().take_last("first")) return std::nullopt;
  const bool is_x = rest.trim().take_last("x");
  if (!is_x && !rest.take_last("o")) return std::nullopt;
  text = rest.trim();
  return is_x ? mark::x : mark::o;
}

inline game<> read_game(scanner& in, const rules& given) {
  const rules shape = read_rules(in, given);
  const bool has_start = in.skip_blank().take("from");
  scanner start = in.skip_blank().until(":");
  const std::optional<mark> first = take_first_player(start);
  if (!has_start && !start.done()) start.expected("a colon before the moves");
  game<> played = has_start ? start_at(start, board_reader(start, shape).read(), first)
                            : game<>(shape, first.value_or(mark::x));
  if (!in.take(":")) in.expected("a colon before the moves");
  return read_moves(in, std::move(played));
}

}  // namespace ttt::detail
