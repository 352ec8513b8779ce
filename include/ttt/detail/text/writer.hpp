// Writing boards and games, and which types can be written.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "../../game.hpp"
#include "../../parsed.hpp"
#include "../../symmetry.hpp"

namespace ttt::detail {

inline constexpr std::array<std::string_view, 4> level_names{"random", "easy", "medium", "best"};
inline constexpr std::array<std::string_view, 8> symmetry_names{
    "identity",      "rotate_90",       "rotate_180", "rotate_270",
    "flip_vertical", "flip_horizontal", "transpose",  "anti_transpose"};

/// Empty for a value that is no enumerator.
template <class Names, class Enum>
constexpr std::string_view name_in(const Names& names, Enum value) noexcept {
  const auto index = static_cast<std::size_t>(value);
  return index < names.size() ? names[index] : "";
}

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

  std::string text = detail::name_of(played.rules()).c_str();
  const bool is_empty = start.count(mark::x) + start.count(mark::o) == 0;
  if (!is_empty) text.append(" from ").append(detail::rows_of(start, '/'));
  if (first != detail::mover_by_counts(start) ||
      (!is_empty && detail::fault_in_start(start) != nullptr)) {
    text += first == mark::x ? " x first" : " o first";
  }
  text += ':';
  for (const cell move : moves) text.append(" ").append(detail::name_of(move).c_str());
  return text;
}

/// Whether a type is one of ours that has a `to_string`.
template <class T>
inline constexpr bool has_text =
    std::is_same_v<T, mark> || std::is_same_v<T, outcome> || std::is_same_v<T, move_status> ||
    std::is_same_v<T, level> || std::is_same_v<T, symmetry> || std::is_same_v<T, cell> ||
    std::is_same_v<T, rules> || std::is_same_v<T, parse_error>;
template <rules R>
inline constexpr bool has_text<board<R>> = true;
template <rules R>
inline constexpr bool has_text<game<R>> = true;

/// What our `operator<<` takes. It needs a conversion, so any operator of a user's is a better
/// match.
struct printed {
  template <class T>
  requires has_text<T> printed(const T& value) : text(to_string(value)) {}  // NOLINT(*-explicit-*)
  std::string text;
};

}  // namespace ttt::detail
