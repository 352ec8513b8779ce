// What Python can ask the solver and the player.
//
// A *question* is a function that holds all that it needs: its own copy of the game, and a share in
// the solver. It uses nothing of Python's, so any number of threads may call it, without the GIL.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string_view>
#include <ttt/game.hpp>
#include <ttt/limits.hpp>
#include <tuple>
#include <variant>
#include <vector>

#include "words.hpp"

namespace binding {

// The library's answers, field by field, with actions for cells and words for outcomes.

using solution = std::tuple<optional_word, std::optional<int>, std::uint64_t>;
using rated_move = std::tuple<int, optional_word, std::optional<int>>;
using ratings = std::tuple<bool, std::vector<rated_move>>;
using forced_win = std::tuple<bool, std::vector<int>>;
using chosen_move = std::optional<int>;
using assessed_move = std::tuple<int, double, optional_word, std::vector<int>>;
using answer = std::variant<solution, ratings, forced_win, chosen_move, std::vector<assessed_move>>;

/// Told of each move that `rate_moves` proves. No other question calls it.
using reporter = std::function<void(const rated_move&)>;
using question = std::function<answer(const ttt::limits&, const reporter&)>;

/// A `ttt::solver`, which lives until this object and all its questions are gone.
class shared_solver {
 public:
  shared_solver(const ttt::rules& rules, std::size_t table_bytes);

  [[nodiscard]] question solve(const ttt::game<>& game) const;
  [[nodiscard]] question rate_moves(const ttt::game<>& game, bool distances,
                                    std::optional<int> most_plies) const;
  [[nodiscard]] question shortest_win(const ttt::game<>& game, int most_plies) const;
  [[nodiscard]] question winning_line(const ttt::game<>& game) const;

 private:
  struct kept;  ///< Hides the solver's header, which is slow to compile, from the other files.
  std::shared_ptr<kept> kept_;
};

question ask_best_move(const ttt::game<>& game, std::string_view level,
                       std::optional<std::uint64_t> seed);
question ask_assess_moves(const ttt::game<>& game, int count);

}  // namespace binding
