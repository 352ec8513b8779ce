// The exact search's position under any rules: a plain array of cells, about which it asks the
// referee.
#pragma once

#include <cstddef>
#include <cstdint>

#include "../../board.hpp"
#include "../play/referee.hpp"
#include "move_list.hpp"
#include "score_table.hpp"
#include "symmetric_key.hpp"

namespace ttt::detail {

class refereed_position {
 public:
  static constexpr bool is_sound_for(const rules& /*any*/) noexcept { return true; }

  using move = listed_move;

  /// How many times the effort for a quick win goes into a plunge to the end.
  static constexpr unsigned plunge_share = 1;

  refereed_position(const board<>& position, mark mover, meter& budget)
      : shape_(position.rules()),
        mover_(mover),
        free_count_(cell_count(shape_)),
        meter_(budget),
        key_(shape_),
        cells_(budget, free_count_) {
    if (budget.spent()) return;
    access::grid(position).for_each_set([&](std::size_t plane, cell where) {
      flip(static_cast<mark>(plane), shape_.index(where));
      return budget.work(50);
    });
  }

  // For the referee

  [[nodiscard]] const rules& shape() const noexcept { return shape_; }
  [[nodiscard]] int free_count() const noexcept { return free_count_; }
  [[nodiscard]] bool is_free(cell where) const noexcept { return marks_on(where) == 0; }
  /// Under a spent meter it shows no marks, which ends any walk or ruling on a foul.
  [[nodiscard]] bool test(std::size_t plane, cell where) const noexcept {
    return marks_on(where) == plane + 1 && meter_.work(2);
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

  /// A move that met its goal is tried sooner from now on.
  void reward(const move& good) noexcept {
    if (++cells_[good.at].merit < 0xffff) return;
    for (int at = 0; at < cells_.size() && meter_.work(1); ++at) cells_[at].merit /= 2;
  }

  survey_result survey(int goal, metered_array<move>& moves, const score_table& /*known*/) {
    survey_result best{{-free_count_ - 1, -free_count_}, no_cell};
    for (cell where; where.col < shape_.cols && !meter_.spent(); ++where.col) {
      for (where.row = shape_.rows - 1; meter_.work(10); --where.row) {
        const move_status status = status_of(*this, where);
        if (status == move_status::off_board) break;  // So are all the cells above it.
        if (status != move_status::ok) continue;
        const score_bounds score = glance(where);
        if (score.lower > best.score.lower) best.move = shape_.index(where);
        best.score = {greatest(best.score.lower, score.lower),
                      greatest(best.score.upper, score.upper)};
        if (score.lower >= goal) return {{score.lower, free_count_}, best.move};
        if (score.upper >= goal) moves.push({shape_.index(where), promise(where)});
      }
    }
    return best;
  }

 private:
  struct spot {
    std::uint16_t marks;  ///< 0, or one more than the plane.
    std::uint16_t merit;
  };

  [[nodiscard]] std::size_t marks_on(cell where) const noexcept {
    return cells_[shape_.index(where)].marks;
  }

  void flip(mark who, int at) noexcept {
    free_count_ += cells_[at].marks == 0 ? -1 : 1;
    cells_[at].marks ^= static_cast<std::uint16_t>(plane_of(who) + 1);
    key_.flip(who, at);
  }

  /// The score of a move that ends the game. After any other, the end is a move further off.
  [[nodiscard]] score_bounds glance(cell where) const {
    const ending end = ending_after(*this, mover_, where);
    if (end == ending::none) return {1 - free_count_, free_count_ - 1};
    const int score = end == ending::draw ? 0 : end == won_by(mover_) ? free_count_ : -free_count_;
    return {score, score};
  }

  /// First the cells on which the opponent would win, and last those on which they would lose.
  /// Where lines are wanted, cells that touch a mark come before the rest.
  [[nodiscard]] int promise(cell where) const {
    const ending theirs = ending_after(*this, opponent(mover_), where);
    const int urgency = theirs == won_by(opponent(mover_)) ? 2 : theirs == won_by(mover_) ? 0 : 1;
    const auto is_taken = [&](cell other) { return contains(shape_, other) && !is_free(other); };
    bool touches = shape_.misere;
    for (const cell way : directions) {
      touches = touches || is_taken(stepped(where, way, 1)) || is_taken(stepped(where, way, -1));
    }
    return urgency << 17 | (touches ? 1 << 16 : 0) | cells_[shape_.index(where)].merit;
  }

  rules shape_;
  mark mover_;
  int free_count_;
  meter& meter_;
  symmetric_key key_;
  metered_array<spot> cells_;
};

}  // namespace ttt::detail
