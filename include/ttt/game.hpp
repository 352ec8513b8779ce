// Turns, history and the result, on top of a board.
#pragma once

#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include "board.hpp"
#include "detail/play/game_state.hpp"

namespace ttt {

/// A game in which the players take turns. A refused call changes nothing.
template <rules R = dynamic>
class game {
 public:
  // Making one

  /// A new game of the fixed size, with x to move.
  constexpr game() noexcept requires(detail::is_fixed<R>) {}  // NOLINT(*-use-equals-default)

  /// A new game. Throws `std::invalid_argument` on bad rules, or on any but a fixed size's own.
  constexpr explicit game(ttt::rules given) : state_(given) {}
  constexpr game(ttt::rules given, mark first) : state_(given, first) {}

  /// A game that starts from a position. Throws `std::invalid_argument` unless x has as many marks
  /// as o or one more, only the last mover has a line, one move could have made all its lines, and
  /// no mark floats under gravity.
  constexpr explicit game(const board<R>& from) : state_(std::nullopt, from) {}
  constexpr explicit game(board<R>&& from) : state_(std::nullopt, std::move(from)) {}

  /// A handicap or a puzzle, with any numbers of marks. Throws `std::invalid_argument` if `first`
  /// has a line, or a mark floats under gravity.
  constexpr game(const board<R>& from, mark first) : state_(std::optional(first), from) {}

  /// The same game, from a fixed size to a run-time one or back. Throws if the rules differ.
  template <ttt::rules S>
  constexpr explicit game(const game<S>& other) : state_(other.state_) {}

  // Playing

  /// Marks a cell for the player to move. Throws `illegal_move` with the first reason that applies.
  constexpr void play(cell where) {
    const move_status status = try_play(where);
    if (status != move_status::ok) detail::refuse_play(status, where, state_.grid());
  }

  /// As `play`, but it returns the reason instead of throwing.
  [[nodiscard]] constexpr move_status try_play(cell where) {
    if (is_over()) [[unlikely]]
      return move_status::game_over;
    return state_.try_play(where);
  }

  /// Plays the lowest free cell of a column, counted from 0. Throws `illegal_move`; a full column
  /// is `occupied`.
  constexpr void drop(int col) { state_.drop(col); }

  /// Takes back the last move; false if there is none.
  constexpr bool undo() noexcept {
    if (state_.moves.size() == 0) return false;
    state_.undo();
    return true;
  }

  /// The moves that `play` would take, row by row: a sized view that follows this game.
  [[nodiscard]] constexpr auto legal_moves() const& noexcept TTT_DETAIL_LIFETIMEBOUND {
    return detail::legal_move_range<R>(state_);
  }
  void legal_moves() const&& = delete;  // A range-for over a temporary would dangle.

  /// The cells of `legal_moves`, as they are now.
  [[nodiscard]] constexpr cell_set<R> legal_cells() const { return state_.legal_cells(); }

  /// A uniformly chosen legal move. Throws `illegal_move` once the game is over.
  template <class Rng>
  [[nodiscard]] constexpr cell random_move(Rng& rng) const {
    if (is_over()) detail::refuse_random_move();
    return detail::random_legal(state_.grid(), rng);
  }

  // How it stands

  /// Whose turn it is. It passes with every move, the last one too.
  [[nodiscard]] constexpr mark to_move() const noexcept { return state_.turn; }

  [[nodiscard]] constexpr bool is_over() const noexcept { return state_.is_over(); }

  /// How the game ended; empty while it goes on.
  [[nodiscard]] constexpr std::optional<outcome> result() const noexcept {
    if (!is_over()) return std::nullopt;
    return static_cast<outcome>(state_.end);
  }

  /// Who won; empty while the game goes on, and after a draw.
  [[nodiscard]] constexpr std::optional<mark> winner() const noexcept {
    if (state_.end >= detail::ending::draw) return std::nullopt;
    return static_cast<mark>(state_.end);
  }

  /// The board, which lives as long as the game does.
  [[nodiscard]] constexpr const board<R>& position() const noexcept TTT_DETAIL_LIFETIMEBOUND {
    return state_.position;
  }
  [[nodiscard]] constexpr ttt::rules rules() const noexcept { return position().rules(); }

  // How it got there

  /// The moves since the start position, in order.
  [[nodiscard]] constexpr std::vector<cell> history() const {
    std::vector<cell> moves(state_.moves.size());
    for (std::size_t i = 0; i < moves.size(); ++i) moves[i] = state_.moves[i];
    return moves;
  }

  [[nodiscard]] constexpr std::optional<cell> last_move() const noexcept {
    if (state_.moves.size() == 0) return std::nullopt;
    return state_.moves[state_.moves.size() - 1];
  }

  /// The position before the first move.
  [[nodiscard]] constexpr board<R> start() const {
    board<R> first = position();
    for (std::size_t i = 0; i < state_.moves.size(); ++i) first.remove(state_.moves[i]);
    return first;
  }

  /// The same rules, start position, first player and moves.
  friend constexpr bool operator==(const game& a, const game& b) noexcept {
    return a.position() == b.position() && a.state_.moves == b.state_.moves &&
           a.to_move() == b.to_move();
  }

 private:
  template <ttt::rules S>
  friend class game;

  detail::value_of<R, detail::game_state<R>> state_;
};

game(rules)->game<dynamic>;
game(rules, mark)->game<dynamic>;

}  // namespace ttt
