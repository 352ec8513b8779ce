// What a game holds, and how a move that the referee allows changes it.
//
// There are three ways to see whether a move has ended the game:
//
//   game           size      after each move
//   -------------  --------  ----------------------------------------------------------------------
//   one-word game  fixed     The grid checks all of the mover's marks (grid/word_grid.hpp).
//   small game     run-time  `small_shape::has_run` does the same (small_game.hpp).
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

template <class Grid>
[[noreturn]] TTT_DETAIL_NOINLINE void refuse_play(move_status status, cell where,
                                                  const Grid& grid) {
  refuse_move(status, where, refusal(status, where, grid));
}

/// Stands in for a part that a game does without.
struct not_kept {
  constexpr explicit not_kept(const auto& /*source*/) noexcept {}
};

template <rules R>
struct game_state {
  static_assert(cell_stack<dynamic>::cells_in_place >= word_bits,
                "a small game's moves must have room");

  constexpr explicit game_state(const rules& given = default_shape<R>, mark first = mark::x)
      : position(given), turn(first) {}

  /// From a start position, which is checked.
  template <class Board>
  constexpr game_state(std::optional<mark> first, Board&& start)
      : position(std::forward<Board>(start)), turn(first.value_or(mover_by_counts(position))) {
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
      : position(other.position), turn(other.turn), end(other.end) {
    for (std::size_t i = 0; i < other.moves.size(); ++i) moves.push(other.moves[i]);
    fill_index();
  }

  /// Becomes a copy of another run-time game, in the memory that it already has. False, and nothing
  /// changes, if the rules differ or there is no room for the moves.
  bool try_copy_without_allocating(const game_state& other) noexcept requires(!is_fixed<R>) {
    if (shape() != other.shape() || !moves.try_copy_without_allocating(other.moves)) return false;
    copy_marks(other.grid(), access::grid(position));
    if (!is_small()) index.copy_marks(other.index);
    turn = other.turn;
    end = other.end;
    return true;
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
      return is_small() ? try_in_small_game(where) : try_out_of_line(where);
    }
  }

  /// Plays the lowest free cell of a column, or throws `illegal_move`.
  TTT_DETAIL_INLINE constexpr void drop(int col) {
    if constexpr (is_fixed<R>) {
      drop_in_other_game(col);
    } else if (!try_drop_in_small_game(col)) {
      drop_out_of_line(col);
    }
  }

  /// There must be a move to take back. A small game's index is empty, and ignores `flip`.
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

  // In this order, what a small game's move needs takes the fewest cache lines.
  board<R> position;
  mark turn;
  ending end = ending::none;
  std::conditional_t<is_fixed<R>, not_kept, small_shape> if_small{grid()};
  cell_stack<R> moves{shape()};
  std::conditional_t<is_one_word_game<R>, not_kept, line_index<R>> index{shape()};

 private:
  /// As unsigned, a negative number is too large.
  [[nodiscard]] constexpr bool has_column(int col) const noexcept {
    return static_cast<unsigned>(col) < static_cast<unsigned>(position.cols());
  }

  // A move of a small run-time game

  [[nodiscard]] bool is_small() const noexcept { return if_small.is_small(); }

  TTT_DETAIL_INLINE move_status try_in_small_game(cell where) noexcept {
    const move_status status = status_of(small_grid(grid()), where);
    if (status == move_status::ok) [[likely]]
      play_in_small_game(where, bit_in_small_game(shape(), where));
    return status;
  }

  /// False, and nothing changes, if the game is not small or the drop is to be refused.
  TTT_DETAIL_INLINE bool try_drop_in_small_game(int col) noexcept {
    if (is_over() || !has_column(col)) [[unlikely]]
      return false;
    const std::uint64_t free = if_small.column(col) & ~grid().taken(0);
    if (free == 0) [[unlikely]]
      return false;
    const int lowest_cell = highest_bit(free);
    play_in_small_game({grid().bit_layout().rows_before(lowest_cell), col}, lowest_cell);
    return true;
  }

  TTT_DETAIL_INLINE void play_in_small_game(cell where, int its_bit) noexcept {
    grid_for<R>& marks = access::grid(position);
    const mark who = turn;
    marks.set(plane_of(who), {0, its_bit});
    const bool has_line = if_small.has_run(marks.word(0)[plane_of(who)]);
    if (has_line || marks.is_full()) [[unlikely]]
      end = ending_of(marks.shape(), who, has_line, marks.is_full());
    moves.push_in_place(where);
    turn = opponent(who);
  }

  // A move of a game that is not small. One-word games come this way too.

  // Each is a call of its own, so that a small game's move does not save the registers they need.
  TTT_DETAIL_NOINLINE move_status try_out_of_line(cell where) { return try_in_other_game(where); }
  TTT_DETAIL_NOINLINE void drop_out_of_line(int col) { drop_in_other_game(col); }

  TTT_DETAIL_INLINE constexpr void drop_in_other_game(int col) {
    const cell where{has_column(col) ? lowest_free_row(grid(), col) : -1, col};
    if (is_over() || where.row < 0) refuse_drop(is_over(), col, shape());
    if (!only_gravity_forbids(shape())) {
      const move_status status = status_of(grid(), where);
      if (status != move_status::ok) refuse_play(status, where, grid());
    }
    play_in_other_game(where);
  }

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

  /// A deeply nested foul takes memory to judge. If that runs out, the move is taken back.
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

}  // namespace ttt::detail
