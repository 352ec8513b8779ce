// Writing boards and games, and which types can be written.
#pragma once

#include "../../game.hpp"
#include "../../parsed.hpp"
#include "../../symmetry.hpp"

namespace ttt::detail {

template <rules R>
std::string rows_of(const board<R>& position, char between) {
  std::string text;
  for (cell where; where.row < position.rows(); ++where.row) {
    if (where.row > 0) text += between;
    for (where.col = 0; where.col < position.cols(); ++where.col) {
      const auto who = position.at(where);
      text += !who ? '.' : *who == mark::x ? 'X' : 'O';
    }
  }
  return text;
}

/// The start is rebuilt on the heap, as a fixed-size board may be too large for the stack.
template <rules R>
std::string saved_text(const game<R>& played) {
  const std::vector<cell> moves = played.history();
  const mark first = moves.size() % 2 == 0 ? played.to_move() : ttt::opponent(played.to_move());
  board<> start(played.position());
  for (const cell move : moves) start.remove(move);

  std::string text = detail::name_of(played.rules());
  const bool is_empty = start.count(mark::x) + start.count(mark::o) == 0;
  if (!is_empty) text.append(" from ").append(detail::rows_of(start, '/'));
  if (first != detail::mover_by_counts(start) ||
      (!is_empty && detail::fault_in_start(start) != nullptr)) {
    text += first == mark::x ? " x first" : " o first";
  }
  text += ':';
  for (const cell move : moves) text.append(" ").append(detail::name_of(move));
  return text;
}

template <class T, class... Types>
inline constexpr bool is_any = (std::is_same_v<T, Types> || ...);
/// Whether a type is one of ours that has a `to_string`.
template <class T>
inline constexpr bool has_text =
    is_any<T, mark, outcome, move_status, foul_kind, level, symmetry, cell, rules, parse_error>;
template <rules R>
inline constexpr bool has_text<board<R>> = true;
template <rules R>
inline constexpr bool has_text<game<R>> = true;

/// What our `operator<<` takes. It needs a conversion, so a user's operator is a better match.
struct printed {
  template <class T>
  requires has_text<T> printed(const T& value) : text(to_string(value)) {}  // NOLINT(*-explicit-*)
  std::string text;
};

}  // namespace ttt::detail
