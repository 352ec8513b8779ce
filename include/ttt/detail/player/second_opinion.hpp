// The solver's part in choosing a move.
#pragma once

#include "../solver/improve.hpp"
#include "opening_book.hpp"

namespace ttt::detail {

/// See `improver::best_move`. But where the opening book may just have ended, it first seeks the
/// win in the way that the book counts on. `R` is the rules of the game that the position came
/// from.
template <rules R>
cell second_opinion(const search_start& start, cell favourite) {
  return with_search<R>(start, [&](any_search& search) {
    if (opening_book::is_for(start.position)) {
      const int win = opening_book::soon_proved_win({search, start.budget}, start.mover,
                                                    opening_book::rounds_in_play);
      if (win != no_cell) favourite = connect_four.cell_at(win);
    }
    return improver(start, search, favourite).best_move();
  });
}

}  // namespace ttt::detail
