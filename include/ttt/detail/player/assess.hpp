// How the player says what it thinks of several moves. It uses the same parts as choose.hpp, but
// each step leaves all that it learns on a shortlist.
#pragma once

#include <climits>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "../search/urgent.hpp"
#include "../solver/choice.hpp"
#include "guess.hpp"
#include "imagined.hpp"
#include "opening_book.hpp"
#include "shortlist.hpp"
#include "situation.hpp"
#include "vetting.hpp"

namespace ttt::detail {

/// Points to `examine<R>` (examine.hpp), the only step that depends on the game's type.
using examination = void (*)(const search_start& start, shortlist& list);

class assessor {
 public:
  /// `count` is from 1.
  assessor(const situation& given, int count)
      : given_(given), looks_(given.meter_until()), list_(make_list(given_, count)) {}

  /// The best moves, best first. They last as long as the assessor.
  std::span<candidate> assess(examination ask_solver) {
    // 1. The lookahead scores the moves near the marks.
    const urgent_cells urgent = find_urgent_cells(given_.position, given_.mover, looks_);
    guesser guesses(given_, looks_, seed);
    const cell guessed = guesses.guess_and_list(list_);

    // 2. Other moves fill the list, and the one that `chooser` would start from wins ties.
    vetter blunder_check(given_.position, given_.mover, looks_, urgent.block, false);
    const cell favourite = favourite_move(urgent, guessed, blunder_check);
    prefer(favourite);
    if (urgent.win) add_wins(*urgent.win);
    add_book_move();
    if (given_.is_board_empty()) add_opening_replies(guesses, favourite);
    fill_from(favourite);

    // 3. The referee sees which moves end the game, or let the opponent end it.
    const bool all_are_judged = prove_endings();
    list_.sort();
    if (all_are_judged) prove_blunders(blunder_check);
    list_.sort();
    for (candidate& each : list_.all()) keep_legal_replies(each);

    // 4. The solver proves what it can.
    meter budget = given_.meter_for_solver();
    if (all_are_judged && !budget.spent()) {
      ask_solver({given_.position, given_.mover, budget}, list_);
    }
    return list_.shown();
  }

 private:
  /// The same question should get the same answer.
  static constexpr std::uint64_t seed = 0;
  /// Enough for every move on 20x20.
  static constexpr std::size_t most_in_reserve = 400;
  /// However many moves are asked for, no more are sought or ranked by looks at the board.
  static constexpr int most_to_look_at = 400;
  /// The reserve may have one part in so many of the memory.
  static constexpr std::size_t parts_of_memory = 8;

  static shortlist make_list(situation& given, int count) {
    const int legal = legal_count(given.grid());
    const int shown = least(count, legal);
    const std::size_t affordable = given.memory_bytes() / parts_of_memory / sizeof(candidate);
    const std::size_t reserve = least(to_size(legal - shown), least(most_in_reserve, affordable));
    given.set_aside(reserve * sizeof(candidate));
    return {given.mover, shown, static_cast<int>(reserve)};
  }

  [[nodiscard]] metered_board look() noexcept { return {given_.grid(), looks_, full_grace}; }

  // Listing the moves

  cell favourite_move(const urgent_cells& urgent, cell guessed, vetter& blunder_check) {
    if (urgent.win) return *urgent.win;
    const bool blocks = urgent.block && !look().loses(*urgent.block, given_.mover);
    if (blocks && threats_have_one_answer(given_.shape())) return *urgent.block;
    return blunder_check.least_harmful(guessed);
  }

  /// If the lookahead has not scored the favourite, it is taken to be as good as the best.
  void prefer(cell favourite) {
    const double best_chance = list_.all().empty() ? chance::even : list_.all().front().chance;
    candidate& found = list_.find_or_add(favourite);
    found.preference = shortlist::first_choice;
    if (!found.score) found.chance = best_chance;
  }

  /// Wins at once may be anywhere on the board. Each is proved as it is listed, so that it keeps
  /// its place in a full list.
  void add_wins(cell first) {
    const metered_board grid = look();
    int wanted = least(list_.shown_count(), most_to_look_at);
    const auto add = [&](cell move) {
      list_.prove_ending(list_.find_or_add(move), won_by(given_.mover));
      list_.sort();
      --wanted;
    };
    list_.sort();
    add(first);
    for_each_possible_win(grid, [&](cell move, mark who) {
      const bool is_another = wanted > 0 && who == given_.mover && move != first;
      if (is_another && is_legal(grid, move) && grid.wins(move, who)) add(move);
      return wanted > 0;
    });
  }

  /// The book does not say how long its win is.
  void add_book_move() {
    const std::optional<cell> known = opening_book::winning_move(given_.position, given_.mover);
    if (!known) return;
    candidate& found = list_.find_or_add(*known);
    list_.prove(found, win_for(given_.mover), given_.grid().free_count(), false);
    found.replies = opening_book::expected_replies(given_.position, given_.mover, *known);
  }

  /// The first move of a game is chosen with no search, so its replies need one of their own.
  void add_opening_replies(guesser& guesses, cell opening) {
    candidate& found = list_.find_or_add(opening);
    if (!found.value) found.replies = guesses.replies_to_opening(opening);
  }

  /// A move that the lookahead passed over is taken to be no better than the worst that it scored.
  void fill_from(cell favourite) {
    const std::span<const candidate> listed = list_.all();
    // A proved move says nothing of the others, so after one the worst starts from even.
    double worst_chance = listed.front().value ? chance::even : listed.front().chance;
    for (const candidate& each : listed) worst_chance = least(worst_chance, each.chance);

    const metered_board grid = look();
    int looks_left = most_to_look_at;
    const auto add_if_new = [&](cell move) {
      if (list_.is_full()) return false;
      for (const candidate& each : listed) {
        if (each.move == move) return true;
      }
      candidate& added = list_.add(move);
      added.chance = worst_chance;
      added.preference = INT_MIN;
      if (looks_left > 0 && !grid.spent()) {
        added.preference = preference_of(grid, move, favourite);
        --looks_left;
      }
      return true;
    };
    // It goes on from the favourite, as that is where the play is, and then round from the start.
    for_each_legal(given_.grid(), add_if_new, favourite);
    for_each_legal(given_.grid(), [&](cell move) { return move < favourite && add_if_new(move); });
  }

  /// By what the move makes, where under misère less is better. Of moves that are alike, as on an
  /// empty board, the one that is nearer to the favourite comes first.
  static int preference_of(const metered_board& grid, cell move, cell favourite) {
    const int promise = promise_for_both(grid, move);
    const auto steps = static_cast<int>(taste::distance(move.row, favourite.row) +
                                        taste::distance(move.col, favourite.col));
    constexpr int more_than_any_steps = 2 * taste::furthest + 1;
    return more_than_any_steps * (grid.shape().misere ? -promise : promise) - steps;
  }

  // What the referee sees

  /// False if a limit left some moves unjudged.
  bool prove_endings() {
    const metered_board grid = look();
    for (candidate& each : list_.all()) {
      const ending end = ending_after(grid, given_.mover, each.move);
      if (grid.spent()) return false;
      if (end != ending::none) list_.prove_ending(each, end);
    }
    return true;
  }

  /// Each may cost a scan of the board, so it stops when there are enough sound moves to show.
  void prove_blunders(vetter& blunder_check) {
    int sound = 0;
    for (candidate& each : list_.all()) {
      if (sound == list_.shown_count()) return;
      const std::optional<cell> reply =
          each.value ? std::nullopt : blunder_check.winning_reply(each.move);
      if (reply) {
        list_.prove(each, win_for(opponent(given_.mover)), 2, true);
        each.replies = {*reply};
        each.needs_replies = false;
      } else {
        ++sound;
      }
    }
  }

  /// The lookahead sees only the field, so the referee has the last word on what it expects.
  void keep_legal_replies(candidate& each) {
    if (each.value || each.replies.empty()) return;
    std::vector<cell> moves;
    std::optional<ending> end = ending::none;
    for (std::size_t i = 0; i <= each.replies.size() && end == ending::none; ++i) {
      const cell next = i == 0 ? each.move : each.replies[i - 1];
      end = imagined_grid{given_.grid(), given_.mover, moves}.ending_with(next, looks_);
      if (end) moves.push_back(next);
    }
    each.replies.resize(moves.empty() ? 0 : moves.size() - 1);
  }

  situation given_;
  meter looks_;  ///< For the looks at the board.
  shortlist list_;
};

}  // namespace ttt::detail
