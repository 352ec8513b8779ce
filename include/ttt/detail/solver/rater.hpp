// The value of every move of a position, and the length of each win and loss.
//
// The moves that are not done yet are *open*. Each gets a turn in every round, so that an easy move
// never waits for a hard one.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "../search/metered_array.hpp"
#include "../search/team.hpp"
#include "analysis.hpp"

namespace ttt::detail {

/// The legal moves that a `rater` works on, and where its results go.
class move_sheet {
 public:
  [[nodiscard]] virtual std::size_t size() const = 0;
  [[nodiscard]] virtual cell move(std::size_t index) const = 0;

  /// Called at most once for a move, when no more will be learnt of it. `plies` includes the move.
  virtual void record(std::size_t index, outcome value, std::optional<int> plies) = 0;

 protected:
  ~move_sheet() = default;
};

/// How much a `rater` is to find out.
struct rating_scope {
  bool wants_distances = true;
  int most_plies = any_plies;  ///< From 1. The move counts.
};

class rater {
 public:
  rater(const search_start& start, any_search& search, move_sheet& sheet,
        rating_scope scope) noexcept
      : position_(start.position),
        mover_(start.mover),
        by_{search, start.budget},
        team_(start.space.sharers),
        sheet_(sheet),
        scope_(scope),
        open_(start.budget) {}

  /// Records all that it can prove. False if a limit cut it short.
  TTT_DETAIL_NOINLINE bool run() {
    if (!open_the_moves()) return false;
    int distance_round = 0;
    for (int round = 0; open_.size() > 0 && !by_.budget.spent(); ++round) {
      go_round(aim::value, round);
      if (is_time_for_distances()) go_round(aim::distance, distance_round++);
    }
    for (const open_move& each : open_) record(each);
    return open_.size() == 0;
  }

 private:
  enum class aim { value, distance };

  struct open_move {
    std::size_t index;  ///< In the sheet.
    verdicts known;     ///< Of the position after it.
    bool is_put_off = false;
  };

  /// With more free cells than this some values may never come, so distances do not wait for them.
  static constexpr int most_cells_to_finish = 64;
  static constexpr int steps_per_move = 50;

  [[nodiscard]] int free_count() const noexcept { return access::grid(position_).free_count(); }

  /// Records the moves that end the game, and opens the others. False if the meter runs out.
  bool open_the_moves() {
    const verdicts unsearched(position_.rules(), opponent(mover_), free_count() - 1,
                              scope_.most_plies - 1);
    for (std::size_t index = 0; index < sheet_.size(); ++index) {
      if (!by_.budget.work(steps_per_move)) return false;
      const std::optional<ending> end =
          metered_ending(position_, mover_, sheet_.move(index), by_.budget);
      if (!end) return false;
      if (*end == ending::none) {
        if (!open_.push({index, unsearched})) return false;
      } else {
        const bool has_distance = scope_.wants_distances && *end != ending::draw;
        sheet_.record(index, static_cast<outcome>(*end),
                      has_distance ? std::optional(1) : std::nullopt);
      }
    }
    return true;
  }

  [[nodiscard]] bool is_time_for_distances() const noexcept {
    if (free_count() > most_cells_to_finish) return true;
    bool all_have_values = true;
    for (const open_move& each : open_)
      all_have_values = all_have_values && each.known.is_settled();
    return all_have_values;
  }

  [[nodiscard]] bool is_done(const open_move& each) const noexcept {
    const bool lacks_distance =
        scope_.wants_distances && each.known.winner() && !each.known.plies();
    return each.known.is_settled() && !lacks_distance;
  }

  /// Gives each open move a turn, and closes those that are done. A move that another thread has
  /// claimed comes last, as team.hpp describes.
  TTT_DETAIL_NOINLINE void go_round(aim wanted, int round) {
    for (open_move& each : open_) {
      each.is_put_off = team_.is_claimed(task_of(each));
      if (!each.is_put_off) take_turn(each, wanted, round);
    }
    int still_open = 0;
    for (open_move& each : open_) {
      if (each.is_put_off) take_turn(each, wanted, round);
      if (!is_done(each)) open_[still_open++] = each;
    }
    open_.truncate(still_open);
  }

  TTT_DETAIL_NOINLINE void take_turn(open_move& each, aim wanted, int round) {
    const bool is_due =
        wanted == aim::value ? !each.known.is_settled() : each.known.winner().has_value();
    if (is_due && by_.budget.work(steps_per_move)) seek(each, wanted, round);
    if (is_done(each)) record(each);
  }

  void seek(open_move& each, aim wanted, int round) {
    if (!by_.search.play(position_.rules().index(sheet_.move(each.index)))) return;
    team_.claim(task_of(each));
    if (wanted == aim::value) {
      each.known.seek_value(by_, round);
    } else {
      each.known.seek_plies(by_, *each.known.winner(), round);
    }
    team_.release(task_of(each));
    by_.search.undo();
  }

  /// Threads that rate other positions may have the same, which only changes the order of turns.
  [[nodiscard]] std::uint64_t task_of(const open_move& each) const noexcept {
    return mix(mix(to_size(free_count())) + each.index);
  }

  void record(const open_move& each) {
    const std::optional<outcome> value = each.known.value();
    if (!value) return;
    const std::optional<int> after = scope_.wants_distances ? each.known.plies() : std::nullopt;
    sheet_.record(each.index, *value, after ? std::optional(1 + *after) : std::nullopt);
  }

  const board<>& position_;
  mark mover_;
  inquiry by_;
  team team_;
  move_sheet& sheet_;
  rating_scope scope_;
  metered_array<open_move> open_;
};

/// See `rater::run`.
template <rules R>
bool rate(const search_start& start, move_sheet& sheet, rating_scope scope) {
  return with_search<R>(
      start, [&](any_search& search) { return rater(start, search, sheet, scope).run(); });
}

}  // namespace ttt::detail
