// The one file that compiles the library's searches.
#include "questions.hpp"

#include <stdexcept>
#include <string>
#include <ttt/player.hpp>
#include <ttt/solver.hpp>

#include "actions.hpp"

namespace binding {
namespace {

std::optional<int> optional_action(std::optional<ttt::cell> move, const ttt::rules& rules) {
  if (!move) return std::nullopt;
  return action_of(*move, rules);
}

rated_move fields_of(const ttt::rated_move& rated, const ttt::rules& rules) {
  return {action_of(rated.move, rules), word_for(rated.value), rated.plies};
}

forced_win fields_of(const ttt::forced_win& win, const ttt::rules& rules) {
  return {win.settled, actions_of(win.line, rules)};
}

ttt::level level_named(std::string_view word) {
  for (const ttt::level each :
       {ttt::level::random, ttt::level::easy, ttt::level::medium, ttt::level::best}) {
    if (to_string(each) == word) return each;
  }
  throw std::invalid_argument("there is no level named " + std::string(word));
}

}  // namespace

struct shared_solver::kept {
  ttt::solver<> solver;
};

shared_solver::shared_solver(const ttt::rules& rules, std::size_t table_bytes)
    : kept_(std::make_shared<kept>(kept{ttt::solver<>(rules, {table_bytes})})) {}

question shared_solver::solve(const ttt::game<>& game) const {
  return [shared = kept_, game](const ttt::limits& allowed, const reporter& /*report*/) {
    const ttt::solution found = shared->solver.solve(game, allowed);
    return solution{word_for(found.value), optional_action(found.best, game.rules()), found.nodes};
  };
}

question shared_solver::rate_moves(const ttt::game<>& game, bool distances,
                                   std::optional<int> most_plies) const {
  return [=, shared = kept_](const ttt::limits& allowed, const reporter& report) {
    const ttt::ratings found = shared->solver.rate_moves(
        game, {allowed, distances, most_plies},
        [&](const ttt::rated_move& proved) { report(fields_of(proved, game.rules())); });
    std::vector<rated_move> moves;
    for (const ttt::rated_move& each : found.moves) moves.push_back(fields_of(each, game.rules()));
    return ratings{found.settled, std::move(moves)};
  };
}

question shared_solver::shortest_win(const ttt::game<>& game, int most_plies) const {
  return [=, shared = kept_](const ttt::limits& allowed, const reporter& /*report*/) {
    return fields_of(shared->solver.shortest_win(game, most_plies, allowed), game.rules());
  };
}

question shared_solver::winning_line(const ttt::game<>& game) const {
  return [shared = kept_, game](const ttt::limits& allowed, const reporter& /*report*/) {
    return fields_of(shared->solver.winning_line(game, allowed), game.rules());
  };
}

question ask_best_move(const ttt::game<>& game, std::string_view level,
                       std::optional<std::uint64_t> seed) {
  const ttt::level strength = level_named(level);
  return [game, strength, seed](const ttt::limits& allowed, const reporter& /*report*/) {
    return optional_action(ttt::best_move(game, {strength, allowed, seed}), game.rules());
  };
}

question ask_assess_moves(const ttt::game<>& game, int count) {
  return [game, count](const ttt::limits& allowed, const reporter& /*report*/) {
    std::vector<assessed_move> moves;
    for (const ttt::assessed_move& each : ttt::assess_moves(game, count, allowed)) {
      moves.emplace_back(action_of(each.move, game.rules()), each.chance, word_for(each.value),
                         actions_of(each.line, game.rules()));
    }
    return moves;
  };
}

}  // namespace binding
