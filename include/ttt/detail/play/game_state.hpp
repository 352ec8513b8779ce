// What a game holds, and how a move that the referee allows changes it.
#pragma once

#include <optional>
#include <type_traits>
#include <utility>

#include "../../board.hpp"
#include "cell_stack.hpp"
#include "line_index.hpp"
#include "referee.hpp"
#include "start.hpp"

namespace ttt::detail {

/// Whether a game checks its whole board after each move, with neither the index nor the referee.
/// In one word that is as quick as the index, and it assumes that length alone makes a run a line,
/// and that only a line or a full board ends the game.
template <rules R>
inline constexpr bool is_one_word_game = fits_one_word<R>&& has_only(R, &rules::exact,
                                                                     &rules::gravity,
                                                                     &rules::misere);

struct no_index {
  constexpr explicit no_index(const rules& /*given*/) noexcept {}
};

template <rules R>
struct game_state {
  constexpr explicit game_state(const rules& given = default_shape<R>, mark first = mark::x)
      : position(given), index(given), turn(first) {}

  /// From a start position, which is checked.
  template <class Board>
  constexpr game_state(std::optional<mark> first, Board&& start)
      : position(std::forward<Board>(start)),
        index(position.rules()),
        turn(first.value_or(mover_by_counts(position))) {
    if (const char* fault = fault_in_start(position, first)) {
      refuse_argument("not a start position: ", fault);
    }
    const mark last = opponent(turn);
    end = ending_of(position.rules(), last, position.has_line(last), position.is_full());
    fill_index();
  }

  /// From a fixed size to a run-time one, or back.
  template <rules S>
  constexpr explicit game_state(const game_state<S>& other)
      : position(other.position), index(position.rules()), turn(other.turn), end(other.end) {
    for (std::size_t i = 0; i < other.moves.size(); ++i) moves.push(other.moves[i]);
    fill_index();
  }

  [[nodiscard]] constexpr const grid_for<R>& grid() const noexcept {
    return access::grid(position);
  }
  [[nodiscard]] constexpr rules shape() const noexcept { return position.rules(); }
  [[nodiscard]] constexpr bool is_over() const noexcept { return end != ending::none; }

  /// The move must be legal. If memory runs out, nothing changes.
  TTT_DETAIL_INLINE constexpr void play(cell where) {
    grid_for<R>& marks = access::grid(position);
    const mark who = turn;
    const place spot = marks.bit_layout().place_of(where);  // Now, or `push` would force a reload.
    moves.push(where);
    turn = opponent(who);
    marks.set(plane_of(who), spot);
    if constexpr (is_one_word_game<R>) {
      end = ending_of(R, who, marks.has_run_of_line_length(who), marks.is_full());
    } else {
      const slices round_move = index.flip(who, where);
      if (may_end_game(who, where, round_move)) [[unlikely]]
        ask_referee(who, where);
    }
  }

  /// There must be a move to take back.
  constexpr void undo() noexcept {
    const cell where = moves[moves.size() - 1];
    moves.pop();
    turn = opponent(turn);
    access::grid(position).reset(plane_of(turn), where);
    if constexpr (!is_one_word_game<R>) index.flip(turn, where);
    end = ending::none;
  }

  // The referee's legal moves, or none once the game is over.

  [[nodiscard]] TTT_DETAIL_INLINE constexpr cell next_move(cell from) const noexcept {
    return is_over() ? cell{position.rows(), 0} : next_legal(grid(), from);
  }
  [[nodiscard]] constexpr int move_count() const noexcept {
    return is_over() ? 0 : legal_count(grid());
  }
  [[nodiscard]] constexpr cell_set<R> legal_cells() const {
    cell_set<R> found(shape());
    if (!is_over()) {
      access::words(found).fill_by_origin([&](cell origin) { return legal_in(grid(), origin); });
    }
    return found;
  }

  cell_stack<R> moves;  ///< First, so that zeroing it in a new game leaves the rest in the cache.
  board<R> position;
  std::conditional_t<is_one_word_game<R>, no_index, line_index<R>> index;
  mark turn;
  ending end = ending::none;

 private:
  /// Screens the move that has just been made. Most moves get a no.
  [[nodiscard]] TTT_DETAIL_INLINE constexpr bool may_end_game(mark who, cell where,
                                                              slices own) const noexcept {
    if (own.may_hold_run(grid().shape().k) || grid().is_full()) return true;
    return can_foul(grid().shape(), who) && own.may_hold_foul(index.look(mark::o, where));
  }

  /// A deeply nested foul takes memory to judge. If there is none, the move is taken back.
  TTT_DETAIL_NOINLINE constexpr void ask_referee(mark who, cell where) {
    struct undo_on_failure {
      game_state* state;
      constexpr ~undo_on_failure() {
        if (state != nullptr) state->undo();
      }
    } guard{this};
    end = ending_after(grid(), who, where);
    guard.state = nullptr;
  }

  constexpr void fill_index() {
    if constexpr (!is_one_word_game<R>) {
      if (!index.exists()) return;
      for (int row = 0; row < position.rows(); ++row) {
        for (int col = 0; col < position.cols(); ++col) {
          if (const auto who = position.at({row, col})) index.flip(*who, {row, col});
        }
      }
    }
  }
};

template <rules R>
using legal_move_range =
    cell_range<game_state<R>, &game_state<R>::next_move, &game_state<R>::move_count>;

template <class Grid>
[[noreturn]] TTT_DETAIL_NOINLINE void refuse_play(move_status status, cell where,
                                                  const Grid& grid) {
  refuse_move(status, where, refusal(status, where, grid));
}

}  // namespace ttt::detail
