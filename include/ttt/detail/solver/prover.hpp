// The search that knows about lines, and so has shortcuts. See question.hpp for its interface.
#pragma once

#include <cstddef>
#include <optional>

#include "../../board.hpp"
#include "../base/shape.hpp"
#include "../search/meter.hpp"
#include "../search/metered_array.hpp"
#include "../search/question.hpp"
#include "proof_search.hpp"

namespace ttt::detail {

class prover {
 public:
  /// Windows, and so every shortcut, need any free cell to be a legal move, and only a line to end
  /// the game, in its owner's win. Domination asks for more: see `candidates::is_sound_for`.
  static constexpr bool is_sound_for(const rules& shape) noexcept {
    return !shape.gravity && !shape.misere && !shape.renju;
  }

  /// The position must outlive the prover.
  prover(const board<>& position, mark mover, meter& budget) noexcept
      : start_(position), mover_(mover), meter_(budget), played_(budget) {
    const rules shape = position.rules();
    if (shape.k > greatest(shape.rows, shape.cols)) return;
    search_.emplace(shape, budget);
    access::grid(position).for_each_set([&](std::size_t plane, cell where) {
      if (!budget.work(50)) return false;
      search_->set_up(static_cast<mark>(plane), shape.index(where));
      return true;
    });
  }

  bool play(int at) noexcept {
    if (meter_.spent() || !played_.push(at)) return false;
    if (search_ && !search_->play(mover_, at)) {
      played_.pop();
      return false;
    }
    mover_ = opponent(mover_);
    return true;
  }

  void undo() noexcept {
    mover_ = opponent(mover_);
    if (search_) search_->undo(mover_, played_.back());
    played_.pop();
  }

  answer ask(const question& asked) noexcept {
    if (!meter_.visit()) return {};
    answer found = search_ ? search_->ask(asked, mover_) : answer{verdict::fails, no_cell};
    if (found.value == verdict::unknown || found.move != no_cell) return found;
    found.move = asked.favourite != no_cell ? asked.favourite : any_move();
    return found;
  }

 private:
  [[nodiscard]] int any_move() const noexcept {
    for (const cell where : start_.empty_cells()) {
      const int at = start_.rules().index(where);
      int times_played = 0;
      for (const int move : played_) times_played += move == at ? 1 : 0;
      if (times_played == 0 || !meter_.work(played_.size())) return at;
    }
    return no_cell;
  }

  const board<>& start_;
  mark mover_;
  meter& meter_;
  metered_array<int> played_;
  std::optional<proof_search> search_;  ///< Empty if no line fits, which needs no memory.
};

}  // namespace ttt::detail
