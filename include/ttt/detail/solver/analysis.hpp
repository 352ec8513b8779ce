// The solver's jobs, each written once over whichever search is sound for the rules.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "../../board.hpp"
#include "../play/referee.hpp"
#include "../search/meter.hpp"
#include "../search/metered_array.hpp"
#include "choice.hpp"
#include "verdicts.hpp"

namespace ttt::detail {

/// Works on one position, whose game is not over.
class analysis {
 public:
  analysis(const board<>& position, mark mover, meter& budget, any_search& search)
      : position_(position),
        shape_(position.rules()),
        mover_(mover),
        meter_(budget),
        search_(search),
        root_(shape_, mover, grid().free_count()) {}

  /// Empty if the meter runs out.
  std::optional<outcome> value() {
    for (int round = 0; !root_.seek_value(search_, meter_, round) && !meter_.spent();) ++round;
    return root_.value();
  }

  /// A move that keeps the value, once that is known.
  [[nodiscard]] cell best() const noexcept {
    return root_.move() == no_cell ? next_legal(grid(), {}) : shape_.cell_at(root_.move());
  }

  /// Fills in the mover's shortest win, if it takes at most so many plies. False if unsettled.
  bool shortest_win(int most_plies, std::vector<cell>& line) {
    for (int round = 0; !root_.seek_plies(search_, meter_, {mover_, most_plies, round}); ++round) {
      if (meter_.spent()) return false;
    }
    const int plies = root_.plies().value_or(0);
    for (int ply = 0; ply < plies; ++ply) {
      // The winner's move wins in the plies that are left, and the loser's does not lose in fewer.
      answer found;
      for (int round = 0; found.value == verdict::unknown && !meter_.spent(); ++round) {
        found = search_.ask({mover_, plies - ply - ply % 2, round});
      }
      if (meter_.spent() || (ply + 1 < plies && !search_.play(found.move))) {
        line.clear();
        return false;
      }
      line.push_back(shape_.cell_at(found.move));
    }
    return true;
  }

  /// Proves what it can of a list of legal moves, and reports each once that is all it will learn.
  template <class Rated, class Report>
  void rate(std::vector<Rated>& moves, Report& report) {
    metered_array<open_move> open(meter_);
    for (std::size_t i = 0; i < moves.size() && meter_.work(50 + shape_.k); ++i) {
      const ending end = ending_after(grid(), mover_, moves[i].move);
      if (end == ending::none) {
        open.push({i, after_a_move()});
        continue;
      }
      moves[i].value = static_cast<outcome>(end);
      if (end != ending::draw) moves[i].plies = 1;
      report(Rated(moves[i]));
    }
    // Values come first. But on a large board some may never come, so there lengths do not wait.
    for (int round = 0, length_round = 0; open.size() > 0 && !meter_.spent(); ++round) {
      const bool all_valued = go_round(
          open, moves, report, [&](verdicts& known) { known.seek_value(search_, meter_, round); });
      if (!all_valued && grid().free_count() <= 64) continue;
      go_round(open, moves, report, [&](verdicts& known) {
        if (const auto who = known.winner())
          known.seek_plies(search_, meter_, {*who, any_plies, length_round});
      });
      ++length_round;
    }
    for (const open_move& each : open) {
      if (each.known.value()) report(Rated(moves[each.index]));
    }
  }

  /// The quickest win that can be proved, or a move that holds a proved draw. Otherwise it is the
  /// favourite, unless that is proved to lose sooner than another move can.
  cell improve(cell favourite) {
    const ending end = ending_after(grid(), mover_, favourite);
    if (end == ending::draw || end == won_by(mover_)) return favourite;
    const int first = end == ending::none ? shape_.index(favourite) : no_cell;
    const mark other = opponent(mover_);
    verdicts reply = after_a_move();
    for (int round = 0; !meter_.spent(); ++round) {
      root_.seek_value(search_, meter_, round, first);
      if (root_.value() == outcome::draw) return root_.move() == no_cell ? favourite : best();
      if (root_.winner() == mover_) return hastened(first);
      if (first != no_cell && search_.play(first)) {
        reply.seek_plies(search_, meter_, {other, any_plies, round});
        search_.undo();
      }
      if (first != no_cell && !reply.winner()) continue;
      root_.seek_plies(search_, meter_, {other, any_plies, round, first});
      if (root_.plies()) break;
    }
    // Once the longest defence is known, the favourite must be proved to match it.
    const int after = root_.plies() ? reply.fewest_for(other) : reply.enough_for(other);
    const int loses_in = first == no_cell ? 1 : 1 + after;
    return root_.fewest_for(other) > loses_in && root_.move() != no_cell ? best() : favourite;
  }

 private:
  struct open_move {
    std::size_t index;
    verdicts known;
  };

  [[nodiscard]] const grid_for<dynamic>& grid() const noexcept { return access::grid(position_); }
  [[nodiscard]] verdicts after_a_move() const noexcept {
    return {shape_, opponent(mover_), grid().free_count() - 1};
  }

  /// Gives each open move one turn of `seek`, and drops those that are done. True if all have
  /// values.
  template <class Rated, class Report, class Seek>
  bool go_round(metered_array<open_move>& open, std::vector<Rated>& moves, Report& report,
                Seek seek) {
    bool all_valued = true;
    int kept = 0;
    for (open_move& each : open) {
      Rated& rated = moves[each.index];
      if (meter_.work(50) && search_.play(shape_.index(rated.move))) {
        seek(each.known);
        search_.undo();
      }
      rated.value = each.known.value();
      if (const auto plies = each.known.plies()) rated.plies = 1 + *plies;
      all_valued = all_valued && rated.value;
      if (rated.plies || rated.value == outcome::draw) {
        report(Rated(rated));
      } else {
        open[kept++] = each;
      }
    }
    open.truncate(kept);
    return all_valued;
  }

  cell hastened(int favourite) {
    for (int round = 0; !root_.plies() && !meter_.spent(); ++round) {
      root_.seek_plies(search_, meter_, {mover_, any_plies, round, favourite});
      root_.hasten(search_, meter_, {mover_, any_plies, round, favourite});
    }
    return best();
  }

  const board<>& position_;
  rules shape_;
  mark mover_;
  meter& meter_;
  any_search& search_;
  verdicts root_;
};

/// Calls `job(analysis)` with the fastest search that is sound.
template <rules R, class Job>
auto analyse(const board<>& position, mark mover, meter& budget, Job job) {
  return with_search<R>({position, mover, budget}, [&](any_search& search) {
    return job(analysis(position, mover, budget, search));
  });
}

/// See `analysis::improve`. `R` is the rules of the game that the position came from.
template <rules R = dynamic>
cell improve(const board<>& position, mark mover, cell favourite, meter& budget) {
  return analyse<R>(position, mover, budget,
                    [&](auto&& solver) { return solver.improve(favourite); });
}

}  // namespace ttt::detail
