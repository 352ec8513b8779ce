// Turns, history and the result, on top of a board.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

#include "board.hpp"
#include "detail/base/config.hpp"
#include "detail/play/cell_stack.hpp"
#include "detail/play/line_index.hpp"

namespace ttt {
namespace detail {

/// Whether some mark lies on all of a player's winning runs, and leaves none behind when it goes.
template <class Grid>
constexpr bool one_move_made_all_runs(const Grid& grid, std::size_t plane) {
  int runs = 0;
  run any;
  for_each_winning_run(grid, plane, [&](const run& line) {
    ++runs;
    any = line;
  });
  for (int step = 0; step < any.length; ++step) {
    const cell last = stepped(any.first, any.direction, step);
    int through = 0;
    bool won_before = false;
    for (const cell direction : directions) {
      const int behind = reach(grid, plane, last, direction, -1);
      const int ahead = reach(grid, plane, last, direction, 1);
      through +=
          line_for(grid.shape(), static_cast<mark>(plane)).counts(behind + 1 + ahead) ? 1 : 0;
      won_before = won_before || line_for(grid.shape(), static_cast<mark>(plane)).counts(behind) ||
                   line_for(grid.shape(), static_cast<mark>(plane)).counts(ahead);
    }
    if (through == runs && !won_before) return true;
  }
  return false;
}

/// Why no game can start from this position; null if one can.
template <rules R>
constexpr const char* fault_in_start(const board<R>& start) {
  const int lead = start.count(mark::x) - start.count(mark::o);
  if (lead != 0 && lead != 1) return "x must have as many marks as o, or one more";
  const mark last = lead == 1 ? mark::x : mark::o;
  if (start.has_line(opponent(last))) return "only the player who moved last may have a line";
  if (start.has_line(last) && !one_move_made_all_runs(access::grid(start), plane_of(last))) {
    return "no one move could have completed all of the winner's lines";
  }
  return nullptr;
}

/// A board in one word needs no index: its whole win check is as quick.
struct no_index {
  constexpr explicit no_index(const rules& /*shape*/) noexcept {}
};

enum class ending : std::uint8_t { x_wins, o_wins, draw, none };

template <rules R>
struct game_state {
  constexpr explicit game_state(const rules& given = default_shape<R>)
      : position(given), lines(given) {}
  constexpr explicit game_state(board<R>&& start)
      : position(std::move(start)), lines(position.rules()) {}

  cell_stack<R> moves;  ///< First, so that clearing it does not push the rest out of the cache.
  board<R> position;
  std::conditional_t<fits_one_word<R>, no_index, line_index<R>> lines;
  mark turn = mark::x;
  ending end = ending::none;
};

}  // namespace detail

/// A game in which x moves first and the players take turns. A refused call changes nothing.
template <rules R = dynamic>
class game {
 public:
  // Making one

  /// A new game of the fixed size.
  constexpr game() noexcept requires(detail::is_fixed<R>) {}  // NOLINT(*-use-equals-default)

  /// A new game. Throws `std::invalid_argument` on bad rules, or on any but a fixed size's own.
  constexpr explicit game(ttt::rules given) : state_(given) {}

  /// A game that starts from a position. Throws `std::invalid_argument` unless x has as many marks
  /// as o or one more, only the last mover has a line, and one move could have made all its lines.
  constexpr explicit game(board<R> from) : state_(std::move(from)) {
    if (const char* fault = detail::fault_in_start(position())) {
      detail::refuse_argument("not a start position: %s", fault);
    }
    if constexpr (!detail::fits_one_word<R>) {
      detail::access::grid(position()).for_each_set([&](std::size_t plane, cell where) {
        state_.lines.flip(plane, where, rules().k);
        return true;
      });
    }
    if (position().count(mark::x) > position().count(mark::o)) state_.turn = mark::o;
    const auto who = position().winner();
    settle(who.has_value(), who.value_or(mark::x));
  }

  /// The same game, from a fixed size to a run-time one or back. Throws if the rules differ.
  template <ttt::rules S>
  constexpr explicit game(const game<S>& other) : game(board<R>(other.start())) {
    for (std::size_t i = 0; i < other.state_.moves.size(); ++i) play(other.state_.moves[i]);
  }

  // Playing

  /// Marks a cell for the player to move. Throws `illegal_move` with the first reason that applies.
  TTT_DETAIL_INLINE constexpr void play(cell where) {
    const move_status status = try_play(where);
    if (status != move_status::ok) detail::refuse_move(status, where, rules().rows, rules().cols);
  }

  /// As `play`, but it returns the reason instead of throwing.
  [[nodiscard]] TTT_DETAIL_INLINE constexpr move_status try_play(cell where) {
    auto& grid = detail::access::grid(state_.position);
    if (is_over()) [[unlikely]]
      return move_status::game_over;
    if (!position().contains(where)) [[unlikely]]
      return move_status::off_board;
    if (!grid.is_free(where)) [[unlikely]]
      return move_status::occupied;
    const mark who = to_move();
    const std::size_t plane = detail::plane_of(who);
    state_.moves.push(where);
    state_.turn = opponent(who);
    grid.set(plane, where);
    if constexpr (detail::fits_one_word<R>) {
      settle(grid.has_run(plane), who);
    } else if (state_.lines.flip(plane, where, rules().k) || grid.is_full()) [[unlikely]] {
      settle(detail::completes_run(grid, plane, where), who);
    }
    return move_status::ok;
  }

  /// Takes back the last move; false if there is none.
  constexpr bool undo() noexcept {
    const auto where = last_move();
    if (!where) return false;
    state_.turn = opponent(state_.turn);
    const std::size_t plane = detail::plane_of(state_.turn);
    detail::access::grid(state_.position).reset(plane, *where);
    if constexpr (!detail::fits_one_word<R>) state_.lines.flip(plane, *where, rules().k);
    state_.moves.pop();
    state_.end = detail::ending::none;
    return true;
  }

  /// The moves that `play` would take, row by row: a sized forward range that refers to this game.
  [[nodiscard]] constexpr auto legal_moves() const& noexcept {
    return detail::free_cells(detail::access::grid(position()), is_over());
  }
  void legal_moves() const&& = delete;  // A range-for over a temporary would dangle.

  /// A uniformly chosen legal move. Throws `illegal_move` once the game is over.
  template <class Rng>
  [[nodiscard]] TTT_DETAIL_INLINE constexpr cell random_move(Rng& rng) const {
    if (is_over()) detail::refuse_random_move();
    return detail::access::grid(position()).random_free(rng);
  }

  // How it stands

  /// Whose turn it is. It follows the counts of marks, also once the game is over.
  [[nodiscard]] constexpr mark to_move() const noexcept { return state_.turn; }

  [[nodiscard]] constexpr bool is_over() const noexcept {
    return state_.end != detail::ending::none;
  }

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

  [[nodiscard]] constexpr const board<R>& position() const noexcept { return state_.position; }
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

  /// The same rules, start position and moves.
  friend constexpr bool operator==(const game& a, const game& b) noexcept {
    return a.position() == b.position() && a.state_.moves == b.state_.moves;
  }

 private:
  template <ttt::rules S>
  friend class game;

  /// With no branch: on a small board the end of a game is too frequent to mispredict.
  constexpr void settle(bool won, mark who) noexcept {
    const auto unwon =
        static_cast<unsigned>(detail::ending::none) - (position().is_full() ? 1U : 0U);
    state_.end = static_cast<detail::ending>(won ? static_cast<unsigned>(who) : unwon);
  }

  detail::value_of<R, detail::game_state<R>> state_;
};

game(rules)->game<dynamic>;

}  // namespace ttt
