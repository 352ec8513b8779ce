// Writing boards and games, and which types can be written.
#pragma once

#include "../../game.hpp"
#include "../../parsed.hpp"
#include "../../symmetry.hpp"

namespace ttt::detail {

constexpr char sign_of(std::optional<mark> who) noexcept {
  if (!who) return '.';
  return *who == mark::x ? 'X' : 'O';
}

template <rules R>
std::string rows_of(const board<R>& position, char between) {
  std::string text;
  for (int row = 0; row < position.rows(); ++row) {
    if (row > 0) text += between;
    for (int col = 0; col < position.cols(); ++col) text += sign_of(position.at({row, col}));
  }
  return text;
}

/// A game, taken apart as it is written. The start is on the heap, as a fixed-size board may be too
/// large for the stack.
struct game_parts {
  template <rules R>
  explicit game_parts(const game<R>& played)
      : start(played.position()), first(played.to_move()), moves(played.history()) {
    for (const cell move : moves) start.remove(move);
    if (moves.size() % 2 == 1) first = ttt::opponent(first);
  }

  [[nodiscard]] bool starts_empty() const noexcept {
    return start.count(mark::x) + start.count(mark::o) == 0;
  }

  board<> start;
  mark first;
  std::vector<cell> moves;
};

/// Whether the saved text would be refused without "first", or give the other player the move.
inline bool must_say_who_is_first(const game_parts& parts) {
  if (parts.first != mover_by_counts(parts.start)) return true;
  return !parts.starts_empty() && fault_in_start(parts.start) != nullptr;
}

template <rules R>
std::string saved_text(const game<R>& played) {
  const game_parts parts(played);
  std::string text = detail::name_of(played.rules());
  if (!parts.starts_empty()) text.append(" from ").append(detail::rows_of(parts.start, '/'));
  if (must_say_who_is_first(parts)) text += parts.first == mark::x ? " x first" : " o first";
  text += ':';
  for (const cell move : parts.moves) text.append(" ").append(detail::name_of(move));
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
