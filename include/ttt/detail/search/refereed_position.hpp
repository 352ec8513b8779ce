// The exact search's position under any rules. It is a plain array of cells, and asks the referee
// about every move. This is the path that every rule takes which no faster search knows.
#pragma once

#include <cstddef>
#include <cstdint>

#include "../../board.hpp"
#include "metered_grid.hpp"
#include "move_list.hpp"
#include "score_table.hpp"
#include "symmetric_key.hpp"

namespace ttt::detail {

/// A `Position` of alpha_beta.hpp. Cells are `rules::index`, and score.hpp explains scores and
/// goals.
class refereed_position {
 public:
  static constexpr bool is_sound_for(const rules& /*any*/) noexcept { return true; }

  using move = listed_move;

  /// The look for a quick win gets the nodes of a plunge to the end, divided by this. With so many
  /// moves to a position, the two are equally likely to pay.
  static constexpr unsigned quick_win_divisor = 1;

  refereed_position(const board<>& position, mark mover, meter& budget)
      : shape_(position.rules()),
        mover_(mover),
        free_count_(cell_count(shape_)),
        meter_(budget),
        key_(shape_),
        cells_(budget, free_count_) {
    if (budget.spent()) return;
    access::grid(position).for_each_set([&](std::size_t plane, cell where) {
      flip(owner_of(plane), shape_.index(where));
      return budget.work(steps_per_mark);
    });
  }

  // As a grid for the referee

  [[nodiscard]] const rules& shape() const noexcept { return shape_; }
  [[nodiscard]] int free_count() const noexcept { return free_count_; }
  [[nodiscard]] bool is_free(cell where) const noexcept { return spot_at(where).planes == 0; }
  [[nodiscard]] bool test(std::size_t plane, cell where) const noexcept {
    return spot_at(where).planes == only_plane_of(owner_of(plane));
  }
  [[nodiscard]] cell next_free(cell from) const noexcept {
    for (; from.row < shape_.rows; from = {from.row + 1, 0}) {
      for (; from.col < shape_.cols; ++from.col) {
        if (is_free(from)) return from;
      }
    }
    return from;
  }

  // For the search

  [[nodiscard]] std::uint64_t key() const noexcept { return mix(key_.value() + plane_of(mover_)); }
  [[nodiscard]] static move move_to(int at) noexcept { return {at, 0}; }
  [[nodiscard]] static int index_of(int at) noexcept { return at; }

  void play(const move& next) noexcept {
    flip(mover_, next.at);
    mover_ = opponent(mover_);
  }
  void undo(const move& last) noexcept {
    mover_ = opponent(mover_);
    flip(mover_, last.at);
  }

  /// A move that met its goal is tried sooner from now on. Before a merit can overflow, all are
  /// halved.
  void reward(const move& good) noexcept {
    if (++cells_[good.at].merit < highest_merit) return;
    for (int at = 0; at < cells_.size() && meter_.work(1); ++at) cells_[at].merit /= 2;
  }

  /// Bounds the score by what each legal move does at once, and lists the moves that could still
  /// meet the goal. It stops at a move that meets it.
  survey_result survey(int goal, metered_array<move>& moves, const score_table& /*known*/) {
    const grid referee_sees(*this, meter_);
    const int worst_score = -free_count_;
    survey_result best{{worst_score - 1, worst_score}, no_cell};  // Any move is better.
    for_each_legal(referee_sees, [&](cell where) {
      const score_bounds score = bounds_after(referee_sees, where);
      if (score.lower > best.score.lower) {
        best.score.lower = score.lower;
        best.move = shape_.index(where);
      }
      best.score.upper = greatest(best.score.upper, score.upper);
      if (score.lower >= goal) {
        best.score.upper = free_count_;  // A move that it has not seen may win at once.
        return false;
      }
      if (score.upper >= goal) moves.push({shape_.index(where), promise(referee_sees, where)});
      return true;
    });
    return best;
  }

 private:
  using grid = metered_grid<refereed_position>;

  static constexpr int steps_per_mark = 50;  ///< Most go on the keys of up to eight images.
  static constexpr int highest_merit = 0xffff;

  struct spot {
    std::uint16_t planes;  ///< A `plane_set`: that of its mark, if it has one.
    std::uint16_t merit;   ///< How often a move here has met its goal.
  };

  [[nodiscard]] const spot& spot_at(cell where) const noexcept {
    return cells_[shape_.index(where)];
  }

  /// Adds a mark, or takes it away again.
  void flip(mark who, int at) noexcept {
    free_count_ += cells_[at].planes == 0 ? -1 : 1;
    cells_[at].planes ^= static_cast<std::uint16_t>(only_plane_of(who));
    key_.flip(who, at);
  }

  /// The score of a move that ends the game. After any other, the end is a move further off.
  [[nodiscard]] score_bounds bounds_after(const grid& referee_sees, cell where) const {
    const int win_now = score_of_win(free_count_, 1);
    const int win_next = score_of_win(free_count_, 2);
    const ending end = ending_after(referee_sees, mover_, where);
    if (end == ending::none) return {-win_next, win_next};
    if (end == ending::draw) return {0, 0};
    const int score = end == won_by(mover_) ? win_now : -win_now;
    return {score, score};
  }

  /// How early to try a move. First come the cells on which the opponent would win, and last those
  /// on which they would lose. Next, unless lines are to be shunned, a cell that touches a mark
  /// comes before one that does not. Merit decides the rest.
  [[nodiscard]] int promise(const grid& referee_sees, cell where) const {
    constexpr int for_touching = highest_merit + 1;
    constexpr int for_urgency = 2 * for_touching;
    const ending theirs = ending_after(referee_sees, opponent(mover_), where);
    int urgency = 1;
    if (theirs == won_by(opponent(mover_))) urgency = 2;
    if (theirs == won_by(mover_)) urgency = 0;
    const bool is_close = shape_.misere || touches_a_mark(where);
    return urgency * for_urgency + (is_close ? for_touching : 0) + spot_at(where).merit;
  }

  [[nodiscard]] bool touches_a_mark(cell where) const noexcept {
    const auto is_taken = [&](cell other) { return contains(shape_, other) && !is_free(other); };
    for (const cell way : directions) {  // NOLINT(*-use-anyofallof)
      if (is_taken(stepped(where, way, 1)) || is_taken(stepped(where, way, -1))) return true;
    }
    return false;
  }

  rules shape_;
  mark mover_;
  int free_count_;
  meter& meter_;
  symmetric_key key_;
  metered_array<spot> cells_;
};

}  // namespace ttt::detail
