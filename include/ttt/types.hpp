// Marks, cells and the ways in which a move or a game can turn out.
#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>  // the lightest header that declares std::hash

namespace ttt {

/// A player, and what that player puts on a cell. x moves first.
enum class mark : std::uint8_t { x, o };

/// The other player.
[[nodiscard]] constexpr mark opponent(mark who) noexcept {
  return static_cast<mark>(static_cast<unsigned>(who) ^ 1U);
}

/// A place on a board, counted from 0; row 0 is the top. Cells sort row by row.
struct cell {
  int row = 0;
  int col = 0;

  // NOLINTNEXTLINE(*-use-nullptr): clang-tidy 14 misreads the 0 that a defaulted <=> compares with
  friend constexpr auto operator<=>(const cell&, const cell&) = default;
};

/// How a game ends.
enum class outcome { x_wins, o_wins, draw };

/// `ok`, or the first reason that a move is refused.
enum class move_status { ok, game_over, off_board, occupied };

namespace detail {

constexpr outcome win_for(mark who) noexcept {
  return who == mark::x ? outcome::x_wins : outcome::o_wins;
}

/// A one-to-one scramble in which every input bit reaches every output bit (SplitMix64's).
constexpr std::uint64_t mix(std::uint64_t bits) noexcept {
  bits += 0x9e3779b97f4a7c15U;
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
  return bits ^ (bits >> 31);
}

/// `std::min` and `std::max`. Leaving out <algorithm> takes a tenth off a user's compile time.
template <class T>
constexpr T least(T a, T b) noexcept {
  return b < a ? b : a;
}
template <class T>
constexpr T greatest(T a, T b) noexcept {
  return a < b ? b : a;
}

/// An `int` that is known not to be negative, as a subscript.
constexpr std::size_t to_size(int n) noexcept { return static_cast<std::size_t>(n); }

}  // namespace detail
}  // namespace ttt

template <>
struct std::hash<ttt::cell> {
  constexpr std::size_t operator()(ttt::cell where) const noexcept {
    const std::uint64_t row = static_cast<std::uint32_t>(where.row);
    return static_cast<std::size_t>(
        ttt::detail::mix(row << 32 | static_cast<std::uint32_t>(where.col)));
  }
};
