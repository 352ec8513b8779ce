// winner() across sizes and k, fixed and at run time, beside a bitset. `chart` draws the results.
#include <memory>
#include <ttt/ttt.hpp>
#include <utility>

#include "baselines/baselines.hpp"
#include "suite.hpp"

namespace suite {
namespace {

constexpr int rounds = 20;

constexpr ttt::rules rules_of(baseline::shape game) {
  const ttt::rules rules(game.side, game.k);
  return game.exact ? rules.exactly() : rules;
}

/// Registers the run-time size and the bitset, and the ratios of the bitset to both sizes.
void add_others(std::vector<ratio>& table, const std::string& name, baseline::shape game,
                const ttt::board<>& position) {
  add_winner<ttt::dynamic>(name + "/run-time", position, false, rounds);
  const std::shared_ptr bits = baseline::make_bitset(game, letters_of(position));
  const auto time_bitset = [=](benchmark::State& state) {
    time_calls(
        state, [&] { return bits->has_line(); }, false);
  };
  add_rounds(name + "/bitset", time_bitset, rounds);
  table.push_back({name + ": bitset / fixed", {name + "/bitset"}, {name + "/fixed"}});
  table.push_back({name + ": bitset / run-time", {name + "/bitset"}, {name + "/run-time"}});
}

template <baseline::shape Game>
void add_shape(std::vector<ratio>& table) {
  const std::string name = "sweep/" + std::to_string(Game.side) + (Game.exact ? "/exact" : "/k") +
                           std::to_string(Game.k);
  const ttt::board<> position = half_full(rules_of(Game));
  add_winner<rules_of(Game)>(name + "/fixed", position, false, rounds);
  add_others(table, name, Game, position);
}

}  // namespace

void add_sweep(std::vector<ratio>& table) {
  [&]<std::size_t... I>(std::index_sequence<I...> /*each*/) {
    (add_shape<baseline::shapes[I]>(table), ...);
  }
  (std::make_index_sequence<baseline::shapes.size()>());
}

}  // namespace suite
