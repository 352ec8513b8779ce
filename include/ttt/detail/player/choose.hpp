// How the player chooses a move. Start here; the parts are in:
//
//     situation.hpp         what it is given, and how its searches share the limits
//     guess.hpp             a good move by the best means at hand, which are these two:
//       lookahead.hpp       iterative deepening, with scores.hpp and lookahead_tuning.hpp
//         tree_search.hpp   alpha-beta, with worth.hpp and four_chaser.hpp at its leaves
//         gravity_score.hpp its leaves under gravity, with gravity_features.hpp, zugzwang.hpp
//                           and follow_up.hpp
//         move_lister.hpp   which moves it considers, with experience.hpp
//       survey.hpp          the most promising cells, with no search and no allocation
//     vetting.hpp           the referee's check on a guess, with imagined.hpp
//     second_opinion.hpp    the solver's check on it
//     opening_book.hpp      the first player's win at Connect Four
//     field.hpp             the lookahead's position, with kept_tracks.hpp, pattern_book.hpp,
//                           appraisal_book.hpp, tally.hpp and nearby_list.hpp
//     patterns.hpp          what a mark would make along one track
//     combinations.hpp      and along all four
//     taste.hpp             what each of those counts for, with weights.hpp and fitted_taste.hpp
//
// assess.hpp says what the player thinks, with the same parts, and with shortlist.hpp, examine.hpp
// and chance.hpp.
//
// A *look* is a scan of the board outside any search. Its *grace* is the work that it may still do
// after the limits are reached.
#pragma once

#include <cstdint>
#include <new>
#include <optional>

#include "../search/urgent.hpp"
#include "../solver/choice.hpp"
#include "guess.hpp"
#include "opening_book.hpp"
#include "situation.hpp"
#include "vetting.hpp"

namespace ttt::detail {

/// Points to `second_opinion<R>`, the only step that depends on the game's type.
using opinion_giver = cell (*)(const search_start& start, cell favourite);

class chooser {
 public:
  chooser(const situation& given, std::optional<std::uint64_t> seed, opinion_giver ask_solver)
      : given_(given),
        looks_(given.meter_until()),
        guesser_(given, looks_, seed),
        ask_solver_(ask_solver) {}

  cell move(level strength) {
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
    try {
      return choose(strength);
    } catch (const std::bad_alloc&) {  // Only a deep ruling on a foul can throw it.
      return guesser_.any_move();
    }
#else
    return choose(strength);
#endif
  }

 private:
  static constexpr int easy_overlooks_one_block_in = 3;

  cell choose(level strength) {
    if (strength == level::random) return guesser_.any_move();
    const bool overlooks =
        strength == level::easy && guesser_.one_time_in(easy_overlooks_one_block_in);

    // 1. A win is taken, and a threat with only one answer is blocked.
    const urgent_cells urgent = find_urgent_cells(given_.position, given_.mover, looks_);
    if (urgent.win) return *urgent.win;
    const bool blocks = urgent.block && !overlooks && !loses_at_once(*urgent.block);
    if (blocks && threats_have_one_answer(given_.shape())) return *urgent.block;

    // 2. The opening book may know a win.
    if (strength == level::best) {
      if (const auto known = opening_book::winning_move(given_.position, given_.mover))
        return *known;
    }

    // 3. It guesses, and the referee looks for a better move if the guess is a blunder.
    const cell guessed = blocks && strength == level::easy ? *urgent.block : guess(strength);
    const cell favourite = vetter(given_.position, given_.mover, looks_, urgent.block, overlooks)
                               .least_harmful(guessed);
    if (strength == level::easy || strength == level::medium) return favourite;

    // 4. The solver may prove another move better.
    meter budget = given_.meter_for_solver();
    if (budget.spent()) return favourite;
    return ask_solver_({given_.position, given_.mover, budget}, favourite);
  }

  cell guess(level strength) {
    if (strength == level::easy) return guesser_.guess(guesser::no_search);
    if (strength == level::medium) return guesser_.guess(guesser::move_and_reply);
    return guesser_.guess(guesser::deepest, given_.percent_for_guess());
  }

  bool loses_at_once(cell move) {
    return metered_board(given_.grid(), looks_, full_grace).loses(move, given_.mover);
  }

  const situation& given_;
  meter looks_;  ///< For the looks at the board.
  guesser guesser_;
  opinion_giver ask_solver_;
};

}  // namespace ttt::detail
