// Playing the game, and saying how it stands.
#include <algorithm>
#include <ttt/notation.hpp>

#include "bridge.hpp"

using bridge::game;
using bridge::reply;
namespace json = bridge::json;

namespace {

/// A `Foul` of engine.js. The cell must be a foul in that position.
std::string foul_json(const ttt::board<>& position, ttt::cell where) {
  return json::object(
      {{"cell", json::cell(where)}, {"kind", json::text(to_string(*position.foul_at(where)))}});
}

/// Where the player to move would foul.
std::string fouls_ahead() {
  std::vector<std::string> fouls;
  if (!game().is_over() && game().to_move() == ttt::mark::x) {
    for (const ttt::cell where : game().position().fouls()) {
      fouls.push_back(foul_json(game().position(), where));
    }
  }
  return json::list(fouls);
}

/// The foul that ended the game, if one did. The board alone then shows no winner.
std::string foul_played() {
  const std::optional<ttt::cell> last = game().last_move();
  if (!last || !game().winner() || game().position().winner()) return "null";
  ttt::board<> before = game().position();
  before.remove(*last);
  return foul_json(before, *last);
}

std::string line_cells() {
  std::vector<std::string> cells;
  for (const ttt::cell where : game().position().winning_cells()) {
    cells.push_back(json::cell(where));
  }
  return json::list(cells);
}

/// Who started. If the start position has one extra x, then x counts as having moved first.
ttt::mark first_player() {
  const ttt::board<> start = game().start();
  if (start.count(ttt::mark::x) == start.count(ttt::mark::o) + 1) return ttt::mark::x;
  return game().history().size() % 2 == 0 ? game().to_move() : opponent(game().to_move());
}

/// Whether x can fill k cells from the bottom left corner, by that step, if o keeps out of the way.
bool can_fill_edge(const ttt::rules& rules, ttt::cell step) {
  std::vector<ttt::cell> edge(static_cast<std::size_t>(rules.k));
  ttt::cell next{rules.rows - 1, 0};
  for (ttt::cell& where : edge) {
    where = next;
    next = {next.row + step.row, next.col + step.col};
  }
  const auto is_elsewhere = [&](ttt::cell where) {
    return std::find(edge.begin(), edge.end(), where) == edge.end();
  };

  ttt::game trial(rules);
  for (const ttt::cell where : edge) {
    if (trial.try_play(where) != ttt::move_status::ok) return false;
    if (trial.is_over()) break;
    const auto moves = trial.legal_moves();
    const auto aside = std::find_if(moves.begin(), moves.end(), is_elsewhere);
    if (aside == moves.end()) return false;
    trial.play(*aside);
  }
  return trial.winner().has_value();
}

/// Whether the board began empty, and nobody can win however badly the other plays. The bottom row
/// and the left column hold the easiest lines to make, so it tries those.
bool is_unwinnable() {
  const ttt::board<> start = game().start();
  if (start.count(ttt::mark::x) + start.count(ttt::mark::o) > 0) return false;
  constexpr ttt::cell rightwards{0, 1};
  constexpr ttt::cell upwards{-1, 0};
  return !can_fill_edge(game().rules(), rightwards) && !can_fill_edge(game().rules(), upwards);
}

}  // namespace

/// The legal move that choosing a cell means, or -1. Under gravity a cell stands for its column.
EXPORT(move_at)(int index)->int {
  std::optional<ttt::cell> move = game().rules().cell_at(index);
  if (game().rules().gravity) move = game().position().landing(move->col);
  if (!move || game().try_play(*move) != ttt::move_status::ok) return -1;
  game().undo();
  return game().rules().index(*move);
}

EXPORT(play)(int index)->bool {
  return game().try_play(game().rules().cell_at(index)) == ttt::move_status::ok;
}

EXPORT(undo)()->bool { return game().undo(); }

EXPORT(cell_name)(int index)->const char* {
  return reply(to_string(game().rules().cell_at(index)));
}

/// The `State` of engine.js.
EXPORT(state)()->const char* {
  const ttt::game<>& now = game();
  const ttt::rules rules = now.rules();
  std::string cells = to_string(now.position());
  std::erase(cells, '/');
  const auto last = now.last_move();
  const auto winner = now.winner();
  return reply(json::object({
      {"saved", json::text(to_string(now))},
      {"rules", json::object({
                    {"rows", json::number(rules.rows)},
                    {"cols", json::number(rules.cols)},
                    {"k", json::number(rules.k)},
                    {"exact", json::boolean(rules.exact)},
                    {"gravity", json::boolean(rules.gravity)},
                    {"misere", json::boolean(rules.misere)},
                    {"renju", json::boolean(rules.renju)},
                    {"caro", json::boolean(rules.caro)},
                    {"first", json::text(to_string(first_player()))},
                })},
      {"cells", json::text(cells)},
      {"moves", json::number(static_cast<int>(now.history().size()))},
      {"toMove", json::text(to_string(now.to_move()))},
      {"over", json::boolean(now.is_over())},
      {"winner", winner ? json::text(to_string(*winner)) : "null"},
      {"last", last ? json::cell(*last) : "null"},
      {"line", line_cells()},
      {"foul", foul_played()},
      {"fouls", fouls_ahead()},
      {"unwinnable", json::boolean(is_unwinnable())},
  }));
}
