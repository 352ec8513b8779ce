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

template <rules R>
struct game_state {
  /// A board in one word needs no index: its whole win check is as quick.
  static constexpr bool indexed = !fits_one_word<R> || R.renju;
  struct no_index {
    constexpr explicit no_index(const rules& /*shape*/) noexcept {}
  };

  constexpr explicit game_state(const rules& given = default_shape<R>, mark first = mark::x)
      : position(given), lines(given), turn(first) {}

  /// From a start position, which is checked.
  template <class Board>
  constexpr game_state(std::optional<mark> first, Board&& start)
      : position(std::forward<Board>(start)),
        lines(position.rules()),
        turn(first.value_or(mover_by_counts(position))) {
    if (const char* fault = fault_in_start(position, first)) {
      refuse_argument("not a start position: ", fault);
    }
    const mark last = opponent(turn);
    end = ending_of(position.rules(), last, position.has_line(last), position.is_full());
    index_marks();
  }

  template <rules S>
  constexpr explicit game_state(const game_state<S>& other)
      : position(other.position), lines(position.rules()), turn(other.turn), end(other.end) {
    for (std::size_t i = 0; i < other.moves.size(); ++i) moves.push(other.moves[i]);
    index_marks();
  }

  [[nodiscard]] constexpr const auto& grid() const noexcept { return access::grid(position); }
  [[nodiscard]] constexpr bool is_over() const noexcept { return end != ending::none; }

  TTT_DETAIL_INLINE constexpr void play(cell where) {
    auto& marks = access::grid(position);
    const mark who = turn;
    const place spot = marks.bit_layout().place_of(where);  // before `push` makes it reload
    moves.push(where);
    turn = opponent(who);
    marks.set(plane_of(who), spot);
    if constexpr (indexed) {
      const lines_through through = lines.flip(who, where);
      if (through.may_hold_run(marks.shape().k) || marks.is_full() ||
          (can_foul(marks.shape(), who) && through.may_hold_foul(lines.flip(mark::o, where, 0))))
          [[unlikely]] {
        settle(who, where);
      }
    } else {
      end = ending_of(R, who, marks.has_run(plane_of(who)), marks.is_full());
    }
  }

  /// There must be a move to take back.
  constexpr void undo() noexcept {
    const cell where = moves[moves.size() - 1];
    moves.pop();
    turn = opponent(turn);
    access::grid(position).reset(plane_of(turn), where);
    if constexpr (indexed) lines.flip(turn, where);
    end = ending::none;
  }

  // The legal moves, as a range reads them.
  [[nodiscard]] constexpr rules shape() const noexcept { return position.rules(); }
  [[nodiscard]] TTT_DETAIL_INLINE constexpr cell next_free(cell from) const noexcept {
    return is_over() ? cell{position.rows(), 0} : next_legal(grid(), from);
  }
  [[nodiscard]] constexpr int free_count() const noexcept {
    return is_over() ? 0 : legal_count(grid());
  }

  [[nodiscard]] constexpr cell_set<R> legal_cells() const {
    cell_set<R> found(shape());
    if (is_over()) return found;
    if (any_free_cell_is_legal(shape())) {
      access::words(found).fill_cells([&](cell first) { return free_in(grid(), first); });
      return found;
    }
    for (int col = 0; col < position.cols(); ++col) {
      if (const auto where = position.landing(col)) found.insert(*where);
    }
    return found;
  }

  cell_stack<R> moves;  ///< First, so that clearing it does not push the rest out of the cache.
  board<R> position;
  std::conditional_t<indexed, line_index<R>, no_index> lines;
  mark turn;
  ending end = ending::none;

 private:
  constexpr void index_marks() {
    if constexpr (indexed) {
      for (cell where; lines.exists() && where.row < position.rows(); ++where.row) {
        for (where.col = 0; where.col < position.cols(); ++where.col) {
          if (const auto who = position.at(where)) lines.flip(*who, where);
        }
      }
    }
  }

  /// A deeply nested foul takes memory to judge. If there is none, the move is taken back.
  TTT_DETAIL_NOINLINE constexpr void settle(mark who, cell where) {
    struct undo_on_failure {
      game_state* state;
      constexpr ~undo_on_failure() {
        if (state != nullptr) state->undo();
      }
    } guard{this};
    end = ending_after(grid(), who, where);
    guard.state = nullptr;
  }
};

template <class Board>
[[noreturn]] TTT_DETAIL_NOINLINE void refuse_play(move_status status, cell where,
                                                  const Board& position) {
  refuse_move(status, where, refusal(status, where, position));
}

}  // namespace ttt::detail
