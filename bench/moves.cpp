// Single moves: replays beside the array walk, random playouts, and perft. Times are per move.
#include <memory>
#include <random>
#include <ttt/ttt.hpp>

#include "baselines/baselines.hpp"
#include "suite.hpp"

namespace suite {
namespace {

using game_list = std::vector<std::vector<baseline::move>>;

/// Random games with so many moves between them that no branch predictor can learn them.
struct sample {
  game_list games;
  int moves = 0;
  int won = 0;
};

sample make_sample(ttt::rules rules) {
  sample made;
  std::mt19937_64 rng(1);
  while (made.moves < 100'000) {
    ttt::game game(rules);
    auto& moves = made.games.emplace_back();
    for (; !game.is_over(); ++made.moves) {
      const ttt::cell where = game.random_move(rng);
      game.play(where);
      moves.push_back({where.row, where.col});
    }
    made.won += game.winner() ? 1 : 0;
  }
  return made;
}

template <ttt::rules R, bool ByColumn = false>
int replay(const game_list& games, ttt::rules rules) {
  int won = 0;
  for (const auto& moves : games) {
    ttt::game<R> game(rules);
    for (const auto [row, col] : moves) ByColumn ? game.drop(col) : game.play({row, col});
    won += game.winner() ? 1 : 0;
    benchmark::DoNotOptimize(game);
  }
  return won;
}

template <ttt::rules R>
int play_out(std::size_t games, ttt::rules rules) {
  std::mt19937_64 rng(1);
  int moves = 0;
  for (std::size_t i = 0; i < games; ++i) {
    ttt::game<R> game(rules);
    for (; !game.is_over(); ++moves) game.play(game.random_move(rng));
    benchmark::DoNotOptimize(game);
  }
  return moves;
}

template <ttt::rules R>
void add_game(std::vector<ratio>& table, const std::string& name, ttt::rules rules) {
  const auto data = std::make_shared<sample>(make_sample(rules));
  const std::string prefix = "move/" + name + "/";
  add_rounds(prefix + "replay", [=](benchmark::State& state) {
    time_calls(
        state, [&] { return replay<R>(data->games, rules); }, data->won, data->moves);
  });
  add_rounds(prefix + "array-walk", [=](benchmark::State& state) {
    const auto walk = [&] {
      return array_walk_replay(data->games, rules.rows, rules.cols, rules.k);
    };
    time_calls(state, walk, data->won, data->moves);
  });
  const int moves = play_out<R>(data->games.size(), rules);
  add_rounds(prefix + "playout", [=](benchmark::State& state) {
    time_calls(
        state, [&] { return play_out<R>(data->games.size(), rules); }, moves, moves);
  });
  table.push_back({name + ": array walk / play", {prefix + "array-walk"}, {prefix + "replay"}});
  if constexpr (R.gravity || R == ttt::dynamic) {
    if (!rules.gravity) return;
    add_rounds(prefix + "drop", [=](benchmark::State& state) {
      time_calls(
          state, [&] { return replay<R, true>(data->games, rules); }, data->won, data->moves);
    });
  }
}

/// The same renju games under both rules. Only those that end in a line are won under gomoku.
void add_renju(std::vector<ratio>& table) {
  const auto data = std::make_shared<sample>(make_sample(ttt::renju));
  add_rounds("move/renju/replay", [=](benchmark::State& state) {
    time_calls(
        state, [&] { return replay<ttt::renju>(data->games, ttt::renju); }, data->won, data->moves);
  });
  const int lines = array_walk_replay(data->games, 15, 15, 5);
  add_rounds("move/renju/as-gomoku", [=](benchmark::State& state) {
    time_calls(
        state, [&] { return replay<ttt::gomoku>(data->games, ttt::gomoku); }, lines, data->moves);
  });
  table.push_back({"replay: renju / gomoku", {"move/renju/replay"}, {"move/renju/as-gomoku"}});
}

/// Random caro games. A few go on past a five, so the gomoku beside them has games of its own.
template <ttt::rules R>
void add_caro(std::vector<ratio>& table, const std::string& suffix) {
  const auto data = std::make_shared<sample>(make_sample(ttt::caro));
  const std::string name = "move/caro" + suffix + "/replay";
  add_rounds(name, [=](benchmark::State& state) {
    time_calls(
        state, [&] { return replay<R>(data->games, ttt::caro); }, data->won, data->moves);
  });
  table.push_back(
      {"replay" + suffix + ": caro / gomoku", {name}, {"move/15x15-k5" + suffix + "/replay"}});
}

template <ttt::rules R>
void add_perft(const std::string& name, ttt::rules rules, int depth, std::uint64_t nodes) {
  add_rounds("perft/" + name, [=](benchmark::State& state) {
    const auto count = [&] { return ttt::perft(ttt::game<R>(rules), depth).nodes; };
    time_calls(state, count, nodes, static_cast<double>(nodes));
  });
}

}  // namespace

void add_moves(std::vector<ratio>& table) {
  add_game<3>(table, "3x3", 3);
  add_game<ttt::gomoku>(table, "15x15-k5", ttt::gomoku);
  add_game<ttt::rules{99, 5}>(table, "99x99-k5", {99, 5});
  add_game<ttt::dynamic>(table, "15x15-k5-run-time", ttt::gomoku);
  add_game<ttt::connect_four>(table, "connect-four", ttt::connect_four);
  add_game<ttt::dynamic>(table, "connect-four-run-time", ttt::connect_four);
  add_renju(table);
  add_caro<ttt::caro>(table, "");
  add_caro<ttt::dynamic>(table, "-run-time");
  add_game<ttt::rules{99, 99}>(table, "99x99-k99", {99, 99});   // Every game fills the board.
  add_rounds("move/engine-draw", [](benchmark::State& state) {  // Part of every playout's cost.
    std::mt19937_64 rng(1);
    for ([[maybe_unused]] const auto pass : state) benchmark::DoNotOptimize(rng());
  });
  add_perft<3>("3x3-depth-9", 3, 9, 127'872);
  add_perft<4>("4x4-depth-5", 4, 5, 524'160);
  add_perft<ttt::dynamic>("4x4-depth-5-run-time", 4, 5, 524'160);
}

}  // namespace suite
