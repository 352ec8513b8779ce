// The questions that ttt-solve asks about a position, and how they share the time.
#pragma once

#include <chrono>
#include <climits>
#include <map>
#include <mutex>
#include <optional>
#include <ttt/ttt.hpp>
#include <vector>

#include "crew.hpp"

namespace solving {

using seconds = std::chrono::duration<double>;

/// All that the limits allowed to be proved about a position whose game is not over.
struct findings {
  std::map<ttt::cell, ttt::rated_move> proved;  ///< The moves that have a value.
  ttt::rated_move best;                         ///< Its value is the position's.
  std::vector<ttt::cell> line;                  ///< To the end of a game that is won or lost.
  bool is_line_perfect = false;
};

inline bool is_win_for_mover(std::optional<ttt::outcome> value, const ttt::game<>& game) {
  return value == (game.to_move() == ttt::mark::x ? ttt::outcome::x_wins : ttt::outcome::o_wins);
}

/// Asks the questions about one position in turn.
class investigation {
 public:
  investigation(const ttt::game<>& game, crew& workers, std::optional<seconds> time,
                const std::atomic<bool>& interrupted)
      : game_(game), crew_(workers), time_(time), interrupted_(interrupted) {}

  findings run() {
    rate_moves(until(end_of_rating));
    // The position's value is less work than every move's, so it may still be within reach.
    if (!found_.best.value) solve(until(end_of_solving));
    if (found_.best.value && found_.best.value != ttt::outcome::draw) find_line();
    return found_;
  }

  /// Any thread may ask.
  std::size_t moves_proved() {
    const std::lock_guard lock(mutex_);
    return found_.proved.size();
  }

 private:
  // When each question must end, as a share of the time. The last, for any line, has the rest.
  static constexpr double end_of_rating = 0.6;
  static constexpr double end_of_solving = 0.85;
  static constexpr double end_of_perfect_line = 0.92;

  /// Limits that end at this share of the time, so that what one question leaves goes to the next.
  /// After Ctrl-C, each gets a moment to make something of what is already proved.
  [[nodiscard]] ttt::limits until(double share) const {
    using std::chrono::milliseconds;
    constexpr milliseconds moment(300);
    if (interrupted_) return {.time = moment};
    if (!time_) return {.stop = &interrupted_};
    const seconds left = *time_ * share - (std::chrono::steady_clock::now() - start_);
    return {.time = std::max(std::chrono::ceil<milliseconds>(left), milliseconds(1)),
            .stop = &interrupted_};
  }

  /// Each thread reports what it has proved, and one may know a distance that another does not.
  void note(const ttt::rated_move& rated) {
    const std::lock_guard lock(mutex_);
    if (!found_.proved[rated.move].plies) found_.proved[rated.move] = rated;
  }

  /// The quickest win; then an unproved move, as it may be one; then a draw; then the slowest loss.
  [[nodiscard]] std::pair<int, int> merit(const ttt::rated_move& each) const {
    if (is_win_for_mover(each.value, game_)) return {3, -each.plies.value_or(INT_MAX)};
    if (!each.value) return {2, 0};
    return {each.value == ttt::outcome::draw ? 1 : 0, each.plies.value_or(INT_MAX)};
  }

  void rate_moves(const ttt::limits& allowed) {
    crew_.ask(allowed, [&](ttt::solver<>& solver, const ttt::limits& own) {
      const auto report = [&](const ttt::rated_move& rated) { note(rated); };
      ttt::ratings all = solver.rate_moves(game_, {own}, report);
      return all.settled ? std::optional(std::move(all)) : std::nullopt;
    });
    std::optional<ttt::rated_move> best;
    for (const ttt::cell move : game_.legal_moves()) {
      const bool is_proved = found_.proved.contains(move);
      const ttt::rated_move each =
          is_proved ? found_.proved.at(move) : ttt::rated_move{move, {}, {}};
      if (!best || merit(each) > merit(*best)) best = each;
    }
    found_.best = *best;
  }

  void solve(const ttt::limits& allowed) {
    const auto solved = crew_.ask(allowed, [&](ttt::solver<>& solver, const ttt::limits& own) {
      const ttt::solution proof = solver.solve(game_, own);
      return proof.value ? std::optional(proof) : std::nullopt;
    });
    if (!solved) return;
    found_.best = {*solved->best, solved->value, {}};
    note(found_.best);
  }

  /// Perfect play if that can be had, and otherwise any line that the winner can force.
  void find_line() {
    const auto line_of = [](ttt::forced_win win) {
      return win.settled ? std::optional(std::move(win.line)) : std::nullopt;
    };
    const bool wins = is_win_for_mover(found_.best.value, game_);
    ttt::game<> won = game_;  // With the winner to move.
    if (!wins) won.play(found_.best.move);

    std::optional<std::vector<ttt::cell>> line;
    // A loser's move is the slowest loss only if its length is known.
    const bool is_start_perfect = wins || found_.best.plies;
    if (is_start_perfect) {
      line =
          crew_.ask(until(end_of_perfect_line), [&](ttt::solver<>& solver, const ttt::limits& own) {
            return line_of(solver.shortest_win(won, found_.best.plies.value_or(INT_MAX), own));
          });
    }
    found_.is_line_perfect = line.has_value();
    if (!line) {
      line = crew_.ask(until(1), [&](ttt::solver<>& solver, const ttt::limits& own) {
        return line_of(solver.winning_line(won, own));
      });
    }
    if (!line) return;
    if (!wins) line->insert(line->begin(), found_.best.move);
    found_.line = *line;
  }

  const ttt::game<>& game_;
  crew& crew_;
  std::optional<seconds> time_;
  const std::atomic<bool>& interrupted_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::mutex mutex_;  ///< For `found_.proved`.
  findings found_;
};

}  // namespace solving
