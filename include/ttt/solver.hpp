// Who wins under perfect play, by which moves, and how soon. Nothing here ever guesses.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "detail/search/kept_memory.hpp"
#include "detail/search/meter.hpp"
#include "detail/search/urgent.hpp"
#include "detail/solver/analysis.hpp"
#include "detail/solver/rater.hpp"
#include "game.hpp"
#include "limits.hpp"

namespace ttt {

// What is asked, and what comes back

struct solution {
  std::optional<outcome> value;  ///< The result under perfect play; empty if a limit came first.
  std::optional<cell> best;      ///< A move that keeps it; also empty if the game is over.
  std::uint64_t nodes = 0;       ///< The positions visited.
};

/// What a limit left unproved is empty.
struct rated_move {
  cell move;
  std::optional<outcome> value;  ///< The result under perfect play after this move.
  std::optional<int> plies;      ///< To the end of the game, this move included; empty for a draw.
};

struct rating_options {
  ttt::limits limits{};
  bool distances = true;  ///< False asks for values alone, which is quicker.
  /// Look only for results that are forced within so many plies, the move included.
  std::optional<int> most_plies{};
};

struct ratings {
  bool settled = false;           ///< False if a limit cut it short.
  std::vector<rated_move> moves;  ///< One for each legal move, row by row.
};

struct forced_win {
  bool settled = false;    ///< False if a limit came first.
  std::vector<cell> line;  ///< The moves to the end of the game; empty if there is no such win.
};

struct solver_options {
  std::size_t table_bytes = std::size_t{64} << 20;  ///< Pages that are never used cost nothing.
};

namespace detail {

/// Refuses a bound on plies that is negative.
inline void check_bound(int most_plies) {
  if (most_plies < 0) refuse_argument("most_plies must be 0 or more, not ", most_plies);
}

/// A list of rated moves as the rater's sheet. It reports each move that is recorded.
template <class Report>
class reporting_sheet final : public move_sheet {
 public:
  reporting_sheet(std::vector<rated_move>& moves, Report& report) noexcept
      : moves_(moves), report_(report) {}

  [[nodiscard]] std::size_t size() const override { return moves_.size(); }
  [[nodiscard]] cell move(std::size_t index) const override { return moves_[index].move; }
  void record(std::size_t index, outcome value, std::optional<int> plies) override {
    moves_[index].value = value;
    moves_[index].plies = plies;
    report_(rated_move(moves_[index]));
  }

 private:
  std::vector<rated_move>& moves_;
  Report& report_;
};

inline void report_nothing(const rated_move& /*proved*/) noexcept {}

// The questions, as the free functions and `solver` share them. The first have an own table, and
// the second lends its space. Where the rules `R` are fixed, only their search is compiled.

template <rules R, rules S>
solution solve_in(const table_space& space, const game<S>& played, const limits& allowed) {
  if (played.is_over()) return {played.result(), std::nullopt, 0};
  meter budget(allowed);
  if (!budget.visit()) return {};
  const board<>& position = detail::as_dynamic(played.position());
  const search_start start{position, played.to_move(), budget, space};
  if (const auto win = find_urgent_cells(position, start.mover, budget).win) {
    return {win_for(start.mover), win, budget.nodes()};
  }
  const auto found = detail::with_analysis<R>(start, [](analysis of) { return of.value(); });
  if (!found) return {std::nullopt, std::nullopt, budget.nodes()};
  return {found->value, found->move, budget.nodes()};
}

template <rules R, rules S, class Report>
ratings rate_moves_in(const table_space& space, const game<S>& played,
                      const rating_options& options, Report& report) {
  const rating_scope scope{options.distances, options.most_plies.value_or(any_plies)};
  check_bound(scope.most_plies);
  meter budget(options.limits);
  ratings found{played.is_over() || scope.most_plies == 0, {}};
  found.moves.reserve(played.legal_moves().size());
  for (const cell move : played.legal_moves()) found.moves.push_back({move, {}, {}});
  if (found.settled) return found;

  const board<>& position = detail::as_dynamic(played.position());
  const search_start start{position, played.to_move(), budget, space};
  reporting_sheet<Report> sheet(found.moves, report);
  found.settled = detail::rate<R>(start, sheet, scope);
  return found;
}

/// The win that `find(analysis)` gives.
template <rules R, rules S, class Find>
forced_win find_win_in(const table_space& space, const game<S>& played, const limits& allowed,
                       Find find) {
  if (played.is_over()) return {true, {}};
  meter budget(allowed);
  const board<>& position = detail::as_dynamic(played.position());
  auto line = detail::with_analysis<R>({position, played.to_move(), budget, space}, find);
  if (!line) return {};
  return {true, std::move(*line)};
}

template <rules R, rules S>
forced_win shortest_win_in(const table_space& space, const game<S>& played, int most_plies,
                           const limits& allowed) {
  check_bound(most_plies);
  if (most_plies == 0) return {true, {}};
  return detail::find_win_in<R>(space, played, allowed,
                                [=](analysis of) { return of.shortest_win(most_plies); });
}

template <rules R, rules S>
forced_win winning_line_in(const table_space& space, const game<S>& played, const limits& allowed) {
  return detail::find_win_in<R>(space, played, allowed,
                                [](analysis of) { return of.winning_line(); });
}

}  // namespace detail

// One question at a time. Each call has a table of its own, which grows as it needs.

/// Proves the value of a game. It runs until it knows, or meets a limit; memory always has one.
template <rules R>
[[nodiscard]] solution solve(const game<R>& played, limits allowed = {}) {
  return detail::solve_in<R>({}, played, allowed);
}

/// One for each legal move, row by row. It calls `report(rated_move)` once for each move that gets
/// a value, as soon as there is no more to learn about it.
template <rules R, class Report>
std::vector<rated_move> rate_moves(const game<R>& played, limits allowed, Report report) {
  return detail::rate_moves_in<R>({}, played, {allowed}, report).moves;
}

template <rules R>
[[nodiscard]] std::vector<rated_move> rate_moves(const game<R>& played, limits allowed = {}) {
  return ttt::rate_moves(played, allowed, detail::report_nothing);
}

/// The quickest win that the player to move can force in at most so many moves by both players,
/// with perfect play by both. Throws `std::invalid_argument` if that number is negative.
template <rules R>
[[nodiscard]] forced_win shortest_win(const game<R>& played, int most_plies, limits allowed = {}) {
  return detail::shortest_win_in<R>({}, played, most_plies, allowed);
}

// Many questions under the same rules

/// Keeps its table from call to call, so that what one proves serves the next, from any position.
/// Any number of threads may ask at once, and those that ask the same share the work. A call's
/// `memory_bytes` covers only what it needs besides the table. Each question throws
/// `std::invalid_argument` on a game with other rules, or on a negative bound.
template <rules R = dynamic>
class solver {
 public:
  /// A solver for the fixed rules. Throws `std::bad_alloc` if the system refuses the table.
  explicit solver(solver_options options = {}) requires(detail::is_fixed<R>) : solver(R, options) {}

  /// Also throws `std::invalid_argument` on bad rules, or on any but a fixed size's own.
  explicit solver(ttt::rules given, solver_options options = {})
      : rules_(detail::checked_for<R>(given)), memory_(options.table_bytes) {}

  /// As the free `solve`.
  template <ttt::rules S>
  solution solve(const game<S>& played, limits allowed = {}) {
    return detail::solve_in<known_rules<S>>(space_for(played.rules()), played, allowed);
  }

  /// As the free `rate_moves`. Under a bound, a move that is settled may have no value: neither
  /// player can force a win so soon, and the board need not be full by then.
  template <ttt::rules S, class Report>
  ratings rate_moves(const game<S>& played, rating_options options, Report report) {
    return detail::rate_moves_in<known_rules<S>>(space_for(played.rules()), played, options,
                                                 report);
  }

  template <ttt::rules S>
  ratings rate_moves(const game<S>& played, rating_options options = {}) {
    return rate_moves(played, options, detail::report_nothing);
  }

  /// As the free `shortest_win`.
  template <ttt::rules S>
  forced_win shortest_win(const game<S>& played, int most_plies, limits allowed = {}) {
    return detail::shortest_win_in<known_rules<S>>(space_for(played.rules()), played, most_plies,
                                                   allowed);
  }

  /// A won game to its end, for the player to move, as soon as any win is proved. It need not be
  /// the shortest. The loser blocks a win at once, and otherwise plays the defence that was hardest
  /// to refute.
  template <ttt::rules S>
  forced_win winning_line(const game<S>& played, limits allowed = {}) {
    return detail::winning_line_in<known_rules<S>>(space_for(played.rules()), played, allowed);
  }

  /// Forgets everything. No other call may be under way.
  void clear() noexcept { memory_.clear(); }

 private:
  /// What the compiler knows of the rules, from the solver's type or from the game's.
  template <ttt::rules S>
  static constexpr ttt::rules known_rules = detail::is_fixed<R> ? R : S;

  detail::table_space space_for(const ttt::rules& of_game) {
    if (of_game != rules_) {
      detail::refuse_argument("the solver is for ", detail::name_of(rules_), ", and the game is ",
                              detail::name_of(of_game));
    }
    return memory_.space();
  }

  ttt::rules rules_;
  detail::kept_memory memory_;
};

}  // namespace ttt
