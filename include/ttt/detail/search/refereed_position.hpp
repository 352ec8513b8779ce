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

  refereed_position(const board<>& position, mark mover, meter& budget) noexcept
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
  [[nodiscard]] bool test(std::size_t plane, cell where) const noexcept {
    return marks_on(where) == plane + 1;
  }

  // For the search

  [[nodiscard]] std::uint64_t key() const noexcept { return mix(key_.value()); }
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
    for (cell where; where.row < shape_.rows && meter_.work(shape_.cols); ++where.row) {
      for (where.col = 0; where.col < shape_.cols; ++where.col) {
        if (status_of(*this, where) != move_status::ok || !meter_.work(10 + shape_.k)) continue;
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
  [[nodiscard]] int promise(cell where) const {
    const ending theirs = ending_after(*this, opponent(mover_), where);
    const int urgency = theirs == won_by(opponent(mover_)) ? 2 : theirs == won_by(mover_) ? 0 : 1;
    return urgency << 16 | cells_[shape_.index(where)].merit;
  }

  rules shape_;
  mark mover_;
  int free_count_;
  meter& meter_;
  symmetric_key key_;
  metered_array<spot> cells_;
};

}  // namespace ttt::detail
