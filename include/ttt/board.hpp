// A position: which mark is where, and who has a line.
#pragma once

#include <compare>
#include <optional>
#include <vector>

#include "cell_set.hpp"
#include "detail/grid/completions.hpp"
#include "detail/grid/fouls.hpp"
#include "detail/grid/order.hpp"
#include "detail/grid/win_check.hpp"
#include "error.hpp"
#include "rules.hpp"
#include "types.hpp"

namespace ttt {

/// A position, with no turn order: it takes any mark on any free cell, even after a win.
/// `board<3>` fixes its rules at compile time; `board<>` takes them at run time.
/// A refused call changes nothing.
template <rules R = dynamic>
class board {
  using grid_type = detail::grid_for<R>;

 public:
  // Making one

  /// An empty board of the fixed size.
  constexpr board() noexcept requires(detail::is_fixed<R>) {}  // NOLINT(*-use-equals-default)

  /// An empty board. Throws `std::invalid_argument` on bad rules, or on any but a fixed size's own.
  constexpr explicit board(ttt::rules given) : grid_(detail::checked_for<R>(given)) {}

  /// The same position, from a fixed size to a run-time one or back. Throws likewise.
  template <ttt::rules S>
  constexpr explicit board(const board<S>& other) : board(other.rules()) {
    detail::copy_marks(detail::access::grid(other), grid_);
  }

  // Its shape

  [[nodiscard]] constexpr ttt::rules rules() const noexcept { return grid_.shape(); }
  [[nodiscard]] constexpr int rows() const noexcept { return grid_.shape().rows; }
  [[nodiscard]] constexpr int cols() const noexcept { return grid_.shape().cols; }

  /// Whether the cell is on the board.
  [[nodiscard]] constexpr bool contains(cell where) const noexcept {
    return detail::contains(grid_.shape(), where);
  }

  // Changing it

  /// Marks a free cell. Throws `illegal_move` if it is off the board or occupied.
  constexpr void place(cell where, mark who) {
    const move_status status = try_place(where, who);
    if (status != move_status::ok) detail::refuse_place(status, where, rules());
  }
  constexpr void place(int row, int col, mark who) { place({row, col}, who); }

  /// As `place`, but it returns the reason instead of throwing.
  [[nodiscard]] constexpr move_status try_place(cell where, mark who) noexcept {
    if (!contains(where)) return move_status::off_board;
    if (!grid_.is_free(where)) return move_status::occupied;
    grid_.set(detail::plane_of(who), grid_.bit_layout().place_of(where));
    return move_status::ok;
  }

  /// Frees a cell, if it is not free already. Throws `std::out_of_range` off the board.
  constexpr void remove(cell where) {
    if (const auto who = at(where)) grid_.reset(detail::plane_of(*who), where);
  }

  /// Frees every cell.
  constexpr void clear() noexcept { grid_.clear(); }

  // Its cells

  /// The mark on a cell, if any. Throws `std::out_of_range` off the board.
  [[nodiscard]] constexpr std::optional<mark> at(cell where) const {
    if (!contains(where)) detail::refuse_cell(where, rules());
    if (grid_.is_free(where)) return std::nullopt;
    return grid_.test(detail::plane_of(mark::x), where) ? mark::x : mark::o;
  }

  /// How many cells hold this mark.
  [[nodiscard]] constexpr int count(mark who) const noexcept {
    return grid_.count(detail::plane_of(who));
  }

  [[nodiscard]] constexpr bool is_full() const noexcept { return grid_.is_full(); }

  /// The cells that hold this mark.
  [[nodiscard]] constexpr cell_set<R> cells(mark who) const {
    cell_set<R> found(grid_);
    found.words_.fill_by_index([&](std::size_t i) { return grid_.word(i)[detail::plane_of(who)]; });
    return found;
  }

  /// The free cells, row by row: a sized view that follows this board.
  [[nodiscard]] constexpr auto empty_cells() const& noexcept TTT_DETAIL_LIFETIMEBOUND {
    return detail::cell_range<grid_type, &grid_type::next_free, &grid_type::free_count>(grid_);
  }
  void empty_cells() const&& = delete;  // A range-for over a temporary would dangle.

  /// The lowest free cell of a column; empty if the column is full or off the board.
  [[nodiscard]] constexpr std::optional<cell> landing(int col) const noexcept {
    const int row = contains({0, col}) ? detail::lowest_free_row(plain_grid(), col) : -1;
    if (row < 0) return std::nullopt;
    return cell{row, col};
  }

  // Its lines

  /// Who has a line, by shift-and-mask over the whole board; `x` if both do. Under misère, the
  /// opponent of that player.
  [[nodiscard]] constexpr std::optional<mark> winner() const noexcept {
    const detail::plane_set planes = detail::planes_with_line<R>(plain_grid());
    if (planes == 0) return std::nullopt;
    const bool x_has_line = (planes & detail::only_plane_of(mark::x)) != 0;
    return detail::winner_by_line(rules(), x_has_line ? mark::x : mark::o);
  }

  /// Whether this player has a line, whatever the other has.
  [[nodiscard]] constexpr bool has_line(mark who) const noexcept {
    return (detail::planes_with_line<R>(plain_grid()) & detail::only_plane_of(who)) != 0;
  }

  /// Every cell of every line that decides `winner`, sorted; none if there is no winner.
  [[nodiscard]] constexpr std::vector<cell> winning_cells() const {
    const auto who = winner();
    if (!who) return {};
    const mark owner = detail::winner_by_line(rules(), *who);
    return detail::cells_of_lines<cell_set<R>>(plain_grid(), owner);
  }

  /// Whether this mark on this cell would win by a line; false unless the cell is free.
  [[nodiscard]] constexpr bool would_win(cell where, mark who) const noexcept {
    return has_free_cell_at(where) && own_line_wins(who) &&
           detail::completes_line(plain_grid(), who, where);
  }

  /// The cells for which `would_win` holds, by shift-and-mask.
  [[nodiscard]] constexpr cell_set<R> winning_moves(mark who) const {
    cell_set<R> found(grid_);
    if (own_line_wins(who)) detail::find_line_makers<R>(found.words_, plain_grid(), who);
    return found;
  }

  // Renju's fouls. Under any other rules there are none.

  /// Whether an x on this cell would lose; false unless the cell is free.
  [[nodiscard]] constexpr bool is_foul(cell where) const { return foul_at(where).has_value(); }

  /// The first kind of foul that applies; empty unless `is_foul`.
  [[nodiscard]] constexpr std::optional<foul_kind> foul_at(cell where) const {
    if (!rules().renju || !has_free_cell_at(where)) return std::nullopt;
    return detail::foul_on(plain_grid(), where);
  }

  /// The cells for which `is_foul` holds.
  [[nodiscard]] constexpr cell_set<R> fouls() const {
    cell_set<R> found(grid_);
    if (rules().renju) {
      found.words_.fill_by_origin(
          [&](cell origin) { return detail::fouls_in(plain_grid(), origin); });
    }
    return found;
  }

  // Comparing two

  /// The same rules, and the same marks.
  friend constexpr bool operator==(const board& a, const board& b) noexcept {
    return a.grid_ == b.grid_;
  }

  /// By their rules, and then in the order of `canonical`. A template, so that a user's own
  /// `operator<` is preferred.
  template <class Board>
  requires std::is_same_v<Board, board>
  friend constexpr std::strong_ordering operator<=>(const Board& a, const Board& b) noexcept {
    if (a.rules() != b.rules()) return a.rules() <=> b.rules();
    return detail::compare_marks(a.plain_grid(), b.plain_grid());
  }

 private:
  friend detail::access;

  /// For `detail::as_dynamic`.
  template <class Grid>
  board(detail::borrowing tag, const Grid& lender) noexcept : grid_(tag, lender) {}

  /// `grid_` without the wrapper that `value_of` may add, so that a template over grids is compiled
  /// for one type and not two.
  [[nodiscard]] constexpr const grid_type& plain_grid() const noexcept { return grid_; }
  [[nodiscard]] constexpr bool has_free_cell_at(cell where) const noexcept {
    return contains(where) && grid_.is_free(where);
  }
  [[nodiscard]] constexpr bool own_line_wins(mark who) const noexcept {
    return detail::winner_by_line(rules(), who) == who;
  }

  detail::value_of<R, grid_type> grid_;
};

board(rules)->board<dynamic>;

}  // namespace ttt

template <ttt::rules R>
struct std::hash<ttt::board<R>> {
  constexpr std::size_t operator()(const ttt::board<R>& position) const noexcept {
    return static_cast<std::size_t>(ttt::detail::access::grid(position).hash());
  }
};
