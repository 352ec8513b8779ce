// The bodies of the parsers in notation.hpp. See `detail::on_demand`.
#pragma once

#include "game_reader.hpp"

namespace ttt {

template <int N>
class parsed<detail::on_demand<cell, N>> {
  friend parsed<cell> parse_cell(std::string_view text, rules given) {
    return detail::scan(text, given, detail::read_lone_cell<>);
  }
  friend parsed<rules> parse_rules(std::string_view text) {
    return detail::scan(text, std::nullopt, detail::read_lone_rules<>);
  }
  friend parsed<board<>> parse_board(std::string_view text) {
    return detail::scan(text, std::nullopt, detail::read_board<>);
  }
  friend parsed<board<>> parse_board(std::string_view text, rules given) {
    return detail::scan(text, given, detail::read_board<>);
  }
  friend parsed<game<>> parse_game(std::string_view text) {
    return detail::scan(text, std::nullopt, detail::read_game<>);
  }
  friend parsed<game<>> parse_moves(std::string_view text, rules given) {
    return detail::scan(text, given, detail::read_moves<>);
  }
};
static_assert(sizeof(parsed<detail::on_demand<cell>>) > 0);  // NOLINT(*-sizeof-*)

}  // namespace ttt
