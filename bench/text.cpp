// Parsing takes time linear in the text: the cost of a cell or a move must not grow with the size.
#include <ttt/ttt.hpp>

#include "suite.hpp"

namespace suite {
namespace {

/// All but the last row of 4096x128 k4096, filled row by row so that each column is one run. With
/// `short_runs` the columns change hands every two rows.
std::string filled_game(bool short_runs) {
  ttt::game game(ttt::rules::rectangle(4096, 128, 4096));
  for (int row = 0; row < 4095; ++row) {
    for (int col = 0; col < 128; ++col)
      game.play({row, short_runs && row / 2 % 2 == 1 ? col ^ 1 : col});
  }
  return to_string(game);
}

}  // namespace

void add_text(std::vector<ratio>& table) {
  for (const int side : {99, 999}) {
    const ttt::game game = quiet_game({side, 9}, side * side / 10);
    add_rounds(
        "parse/board/" + std::to_string(side),
        [=, text = to_string(game.position())](benchmark::State& state) {
          time_calls(
              state, [&] { return ttt::parse_board(text)->rows(); }, side, side * side);
        },
        10);
  }
  for (const std::size_t moves : {10'000U, 100'000U}) {
    const ttt::game game = quiet_game({999, 9}, static_cast<int>(moves));
    add_rounds(
        "parse/game/" + std::to_string(moves),
        [=, text = to_string(game)](benchmark::State& state) {
          time_calls(
              state, [&] { return ttt::parse_game(text)->history().size(); }, moves,
              static_cast<double>(moves));
        },
        10);
  }
  for (const bool short_runs : {false, true}) {
    constexpr std::size_t moves = std::size_t{4095} * 128;
    add_rounds(
        short_runs ? "parse/short_runs" : "parse/long_runs",
        [=, text = filled_game(short_runs)](benchmark::State& state) {
          time_calls(
              state, [&] { return ttt::parse_game(text)->history().size(); }, moves, moves);
        },
        10);
  }
  table.push_back({"parse: runs of 4,095 / runs of 2", {"parse/long_runs"}, {"parse/short_runs"}});
  table.push_back({"parse: 999x999 / 99x99, per cell", {"parse/board/999"}, {"parse/board/99"}});
  table.push_back(
      {"parse: 100,000 / 10,000 moves, per move", {"parse/game/100000"}, {"parse/game/10000"}});
}

}  // namespace suite
