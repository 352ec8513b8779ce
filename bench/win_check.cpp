// winner() on large boards, beside the four whole-board baselines.
#include <algorithm>
#include <memory>
#include <ttt/ttt.hpp>

#include "baselines/baselines.hpp"
#include "suite.hpp"

namespace suite {
namespace {

/// The board with a line of o's that ends in the bottom right corner.
ttt::board<> with_last_corner(ttt::board<> board) {
  const ttt::rules rules = board.rules();
  for (int back = 0; back <= std::min(rules.k, rules.cols - 1); ++back) {
    const ttt::cell where{rules.rows - 1, rules.cols - 1 - back};
    board.remove(where);
    if (back < rules.k) board.place(where, ttt::mark::o);
  }
  return board;
}

void add_baselines(const std::string& prefix, const ttt::board<>& position, bool has_line) {
  const std::string cells = letters_of(position);
  const auto board = std::make_shared<baseline::position>(baseline::make_position(cells));
  const int k = position.rules().k;
  const auto add = [&](const std::string& name, auto check) {
    add_rounds(prefix + name, [=](benchmark::State& state) { time_calls(state, check, has_line); });
  };
  const std::shared_ptr bits = baseline::make_bitset({99, k, position.rules().exact}, cells);
  add("bitset", [=] { return bits->has_line(); });
  if (position.rules().exact) return;
  add("regex",
      [=, pattern = baseline::make_pattern(k)] { return regex_has_line(*board, pattern); });
  add("scan", [=] { return scan_has_line(*board, k); });
  if (k == 3 && !has_line && position.count(ttt::mark::x) > 0) {
    add_rounds("win/read", [=](benchmark::State& state) {
      time_calls(
          state, [&] { return read_all(*board) != 0; }, true);
    });
  }
}

template <ttt::rules R>
void add_positions(const std::string& name) {
  const auto add = [&](const std::string& kind, const ttt::board<>& position, bool has_line) {
    const std::string prefix = "win/" + name + "/" + kind + "/";
    add_winner<R>(prefix + "fixed", position, has_line);
    add_winner<ttt::dynamic>(prefix + "run-time", position, has_line);
    add_baselines(prefix, position, has_line);
  };
  add("no-line", half_full(R), false);
  add("corner", with_last_corner(half_full(R)), true);
  add("empty", ttt::board<>(R), false);
}

/// Caro beside gomoku, on the same marks, which hold no run of five.
template <ttt::rules Gomoku>
void add_caro(std::vector<ratio>& table) {
  constexpr ttt::rules caro = Gomoku.exactly().as_caro();
  const ttt::board<> plain = half_full(Gomoku);
  const ttt::board<> same = ttt::parse_board(to_string(plain), caro).value();
  const std::string side = std::to_string(Gomoku.rows);
  const std::string prefix = "win/caro/" + side + "/";
  add_winner<Gomoku>(prefix + "fixed/gomoku", plain, false);
  add_winner<caro>(prefix + "fixed/caro", same, false);
  add_winner<ttt::dynamic>(prefix + "run-time/gomoku", plain, false);
  add_winner<ttt::dynamic>(prefix + "run-time/caro", same, false);
  for (const std::string kind : {"fixed", "run-time"}) {
    const std::string label = std::string("win check, ").append(side).append(" ").append(kind);
    table.push_back(
        {label + ": caro / gomoku", {prefix + kind + "/caro"}, {prefix + kind + "/gomoku"}});
  }
}

}  // namespace

void add_win_checks(std::vector<ratio>& table) {
  add_positions<ttt::rules{99, 3}>("k3");
  add_positions<ttt::rules{99, 5}>("k5");
  add_positions<ttt::rules{99, 99}>("k99");
  add_positions<ttt::rules{99, 5}.exactly()>("exact5");
  add_caro<ttt::gomoku>(table);
  add_caro<ttt::rules{99, 5}>(table);

  add_winner<ttt::dynamic>("win/k200/999/run-time", half_full({999, 200}), false);

  for (const int k : {3, 5}) {
    const std::string name = "k" + std::to_string(k);
    const std::string worst = "win/" + name + "/no-line/";
    const std::string per_cell = "win/" + name + "/per-cell/";
    add_winner<ttt::dynamic>(per_cell + "99", half_full({99, k}), false, 60, 99 * 99);
    add_winner<ttt::dynamic>(per_cell + "999", half_full({999, k}), false, 60, 999 * 999);
    const std::string label = "win check, " + name + ": ";
    table.insert(table.end(),
                 {{label + "bitset / board<99>", {worst + "bitset"}, {worst + "fixed"}},
                  {label + "scan / board<99>", {worst + "scan"}, {worst + "fixed"}},
                  {label + "regex / board<99>", {worst + "regex"}, {worst + "fixed"}},
                  {label + "board<99> / read", {worst + "fixed"}, {"win/read"}},
                  {label + "run-time / fixed", {worst + "run-time"}, {worst + "fixed"}},
                  {label + "999x999 / 99x99, per cell", {per_cell + "999"}, {per_cell + "99"}}});
  }
}

}  // namespace suite
