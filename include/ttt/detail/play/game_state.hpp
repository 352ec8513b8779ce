// What a game holds, and how a move that the referee allows changes it.
//
// There are three ways to see whether a move has ended the game:
//
//   game           size      after each move
//   -------------  --------  ----------------------------------------------------------------------
//   one-word game  fixed     The grid checks all of the mover's marks (grid/word_grid.hpp).
//   small game     run-time  `has_short_run` does the same (small_game.hpp).
//   any other      either    The index screens the move (line_index.hpp). If it may end the game,
//                            or the rules get no index, the referee is asked.
#pragma once

#include <optional>
#include <type_traits>
#include <utility>

#include "../../board.hpp"
#include "cell_stack.hpp"
#include "line_index.hpp"
#include "referee.hpp"
#include "small_game.hpp"
#include "start.hpp"

namespace ttt::detail {

/// Whether a fixed-size game checks its whole board after each move, which in one word is as quick
/// as the index. That assumes that length alone makes a run a line, and that only a line or a full
/// board ends the game.
template <rules R>
inline constexpr bool is_one_word_game =
    has_only(R, &rules::exact, &rules::gravity, &rules::misere) && fits_one_word<R>;

struct no_index {
  constexpr explicit no_index(const rules& /*given*/) noexcept {}
};

template <rules R>
struct game_state {
  static_assert(cell_stack<R>::cells_in_place >= word_bits, "a small game's moves must have room");

  constexpr explicit game_state(const rules& given = default_shape<R>, mark first = mark::x)
      : moves(given), position(given), index(given), turn(first) {}

  /// From a start position, which is checked.
  template <class Board>
  constexpr game_state(std::optional<mark> first, Board&& start)
      : moves(start.rules()),
        position(std::forward<Board>(start)),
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
      : moves(other.shape()),
        position(other.position),
        index(position.rules()),
        turn(other.turn),
        end(other.end) {
    for (std::size_t i = 0; i < other.moves.size(); ++i) moves.push(other.moves[i]);
    fill_index();
  }

  [[nodiscard]] constexpr const grid_for<R>& grid() const noexcept {
    return access::grid(position);
  }
  [[nodiscard]] constexpr rules shape() const noexcept { return position.rules(); }
  [[nodiscard]] constexpr bool is_over() const noexcept { return end != ending::none; }

  /// Plays the move if the referee allows it. The game must not be over. If memory runs out,
  /// nothing changes.
  TTT_DETAIL_INLINE constexpr move_status try_play(cell where) {
    if constexpr (is_fixed<R>) {
      return try_in_other_game(where);
    } else {
      return is_small ? try_in_small_game(where) : try_out_of_line(where);
    }
  }

  /// The same for a move that is known to be legal.
  TTT_DETAIL_INLINE constexpr void play(cell where) {
    if constexpr (is_fixed<R>) {
      play_in_other_game(where);
    } else if (is_small) {
      play_in_small_game(where);
    } else {
      try_out_of_line(where);  // Its check costs less than a second copy of its code would.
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
    auto found = access::empty_set<cell_set<R>>(grid());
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
  bool is_small = !is_fixed<R> && is_small_game(shape());

 private:
  // A move of a small run-time game

  TTT_DETAIL_INLINE move_status try_in_small_game(cell where) noexcept {
    const move_status status = status_of(small_grid(grid()), where);
    if (status == move_status::ok) [[likely]]
      play_in_small_game(where);
    return status;
  }

  TTT_DETAIL_INLINE void play_in_small_game(cell where) noexcept {
    grid_for<R>& marks = access::grid(position);
    const rules& given = marks.shape();
    const mark who = turn;
    marks.set(plane_of(who), {0, bit_in_small_game(given, where)});
    const bool has_line = has_short_run(marks.word(0)[plane_of(who)], given);
    if (has_line || marks.is_full()) [[unlikely]]
      end = ending_of(given, who, has_line, marks.is_full());
    moves.push_with_room(where);
    turn = opponent(who);
  }

  // A move of any other game

  /// A call of its own, so that a small game's move does not save the registers that this needs.
  TTT_DETAIL_NOINLINE move_status try_out_of_line(cell where) { return try_in_other_game(where); }

  TTT_DETAIL_INLINE constexpr move_status try_in_other_game(cell where) {
    const move_status status = status_of(grid(), where);
    if (status == move_status::ok) [[likely]]
      play_in_other_game(where);
    return status;
  }

  TTT_DETAIL_INLINE constexpr void play_in_other_game(cell where) {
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

  /// Puts the marks of the position in an empty index.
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
