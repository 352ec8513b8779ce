// The exact search under gravity, on positions whose values John Tromp has published, and what a
// kept solver gains there.
#include <algorithm>
#include <future>
#include <ttt/ttt.hpp>

#include "suite.hpp"

namespace suite {
namespace {

void add_fhourstones(const std::string& columns, ttt::outcome value) {
  add_value("gravity/" + columns, ttt::parse_moves(columns, ttt::connect_four).value(), value);
}

using kept_solver = ttt::solver<>;

/// What `shortest_win` gives for the empty board: x hurries, and o holds out.
constexpr std::string_view perfect_game = "44444432655551323332267673255766261177711";
constexpr std::size_t opening_plies = 8;

ttt::game<> after(std::string_view columns) {
  return ttt::parse_moves(columns, ttt::connect_four).value();
}

void count_nodes(benchmark::State& state, std::uint64_t nodes) {
  state.counters["nodes"] = static_cast<double>(nodes);
  state.SetLabel(std::to_string(nodes) + " nodes");
}

/// The value of the empty board, asked of one solver by so many threads at once.
std::string add_shared_proof(std::size_t threads) {
  std::string name = "frontier/shared-solver/" + std::to_string(threads) + "-threads";
  add_threaded(name, 1, [=](benchmark::State& state) {
    for ([[maybe_unused]] const auto pass : state) {
      kept_solver shared(ttt::connect_four);
      std::vector<std::future<ttt::solution>> proofs(threads);
      for (auto& proof : proofs) {
        proof = std::async(std::launch::async, [&] { return shared.solve(after("")); });
      }
      std::uint64_t nodes = 0;
      for (auto& proof : proofs) {
        const ttt::solution found = proof.get();
        require(found.value == ttt::outcome::x_wins, "a thread got a published value wrong");
        nodes += found.nodes;
      }
      count_nodes(state, nodes);
    }
  });
  return name;
}

/// The value of each position of the perfect game after its opening.
std::string add_values_along_game(bool keeps_table) {
  std::string name = keeps_table ? "gravity/along-a-game/solver" : "gravity/along-a-game/solve";
  add_single(name, 3, [=](benchmark::State& state) {
    for ([[maybe_unused]] const auto pass : state) {
      kept_solver kept(ttt::connect_four);
      std::uint64_t nodes = 0;
      for (std::size_t plies = opening_plies; plies < perfect_game.size(); ++plies) {
        const ttt::game<> game = after(perfect_game.substr(0, plies));
        const ttt::solution found = keeps_table ? kept.solve(game) : ttt::solve(game);
        require(found.value == ttt::outcome::x_wins, "a perfect game changed its value");
        nodes += found.nodes;
      }
      count_nodes(state, nodes);
    }
  });
  return name;
}

std::vector<ttt::rated_move> values_by_solving_each(const ttt::game<>& game) {
  std::vector<ttt::rated_move> moves;
  for (const ttt::cell move : game.legal_moves()) {
    ttt::game<> child = game;
    child.play(move);
    moves.push_back({move, ttt::solve(child).value, {}});
  }
  return moves;
}

std::vector<ttt::rated_move> values_by_rating(const ttt::game<>& game) {
  return kept_solver(ttt::connect_four).rate_moves(game, {.distances = false}).moves;
}

/// The value of every move of a position, of which so many win for x.
template <class Values>
std::string add_move_values(const std::string& way, Values values, const std::string& columns,
                            std::ptrdiff_t wins) {
  std::string name = "gravity/move-values/" + columns + '/' + way;
  add_single(name, 3, [=](benchmark::State& state) {
    for ([[maybe_unused]] const auto pass : state) {
      const auto is_win = [](const ttt::rated_move& each) {
        return each.value == ttt::outcome::x_wins;
      };
      require(std::ranges::count_if(values(after(columns)), is_win) == wins,
              "the values of the moves are wrong");
    }
  });
  return name;
}

}  // namespace

void add_connect_four(std::vector<ratio>& table) {
  using ttt::outcome;
  add_fhourstones("45461667", outcome::x_wins);
  add_fhourstones("35333571", outcome::o_wins);
  add_fhourstones("13333111", outcome::draw);
  add_value("gravity/5x7", ttt::game(ttt::rules::rectangle(5, 7, 4).with_gravity()), outcome::draw);
  add_value("gravity/6x6", ttt::game(ttt::rules(6, 4).with_gravity()), outcome::o_wins);
  add_value("frontier/connect-four", ttt::game(ttt::connect_four), outcome::x_wins, 1);

  table.push_back(
      {"empty 6x7, wall clock: one thread / two", {add_shared_proof(1)}, {add_shared_proof(2)}});
  table.push_back({"nodes along a game: solve / one solver",
                   {add_values_along_game(false)},
                   {add_values_along_game(true)},
                   true});
  ratio move_values{"values of moves: solve each / rate_moves", {}, {}};
  for (const auto& [columns, wins] : {std::pair("44444432", 1), {"35333571", 0}}) {
    move_values.over.push_back(add_move_values("solve", values_by_solving_each, columns, wins));
    move_values.under.push_back(add_move_values("rate_moves", values_by_rating, columns, wins));
  }
  table.push_back(move_values);
}

}  // namespace suite
