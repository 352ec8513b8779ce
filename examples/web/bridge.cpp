// What the page's JavaScript can call: one game, with text in and JSON out.
#include <chrono>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <ttt/ttt.hpp>
#include <utility>
#include <vector>

#ifdef __wasm__
#define EXPORT(name) extern "C" __attribute__((export_name(#name))) auto name
#define IMPORT(name) extern "C" __attribute__((import_module("page"), import_name(#name))) auto name
#else
#define EXPORT(name) extern "C" auto name
#define IMPORT(name) extern "C" auto name
#endif

/// Gives the page a `Rating` of engine.js.
IMPORT(report)(const char* json)->void;

namespace {

constexpr int largest_side = 99;

ttt::game<>& game() {
  static ttt::game current(ttt::tic_tac_toe);
  return current;
}

/// Text on its way in or out. It lasts until the next call.
std::string& text() {
  static std::string buffer;
  return buffer;
}

const char* reply(const std::string& answer) { return (text() = answer).c_str(); }
std::string number_of(ttt::cell where) { return std::to_string(game().rules().index(where)); }
std::string in_quotes(std::string_view word) { return '"' + std::string(word) + '"'; }

std::string list_of(const std::vector<ttt::cell>& cells) {
  std::string items;
  for (const ttt::cell where : cells) items += (items.empty() ? "" : ",") + number_of(where);
  return '[' + items + ']';
}

std::string object_of(std::initializer_list<std::pair<const char*, std::string>> fields) {
  std::string items;
  for (const auto& [name, value] : fields) {
    items += (items.empty() ? "" : ",") + in_quotes(name) + ':' + value;
  }
  return '{' + items + '}';
}

/// Where the player to move would foul.
std::vector<ttt::cell> fouls() {
  std::vector<ttt::cell> found;
  if (game().to_move() != ttt::mark::x) return found;
  for (const ttt::cell where : game().legal_moves()) {
    if (game().position().is_foul(where)) found.push_back(where);
  }
  return found;
}

/// What the loser did to end the game, in JSON. After a foul the board alone shows no winner.
std::string lost_by() {
  const auto winner = game().winner();
  if (!winner || game().position().has_line(*winner)) return "null";
  return in_quotes(game().position().winner() ? "line" : "foul");
}

/// Who would start a rematch.
ttt::mark first_player() {
  const auto moves = game().history();
  const int marks = game().position().count(ttt::mark::x) + game().position().count(ttt::mark::o);
  if (std::cmp_not_equal(marks, moves.size())) return ttt::mark::x;
  return moves.size() % 2 == 0 ? game().to_move() : opponent(game().to_move());
}

void report_rating(const ttt::rated_move& rated) {
  if (!rated.value) return;
  const bool draw = rated.value == ttt::outcome::draw;
  const bool win = (rated.value == ttt::outcome::x_wins) == (game().to_move() == ttt::mark::x);
  // The mover has the odd plies, and people count only the winner's.
  const std::string moves =
      rated.plies ? std::to_string((*rated.plies + (win ? 1 : 0)) / 2) : "null";
  const char* const decisive = win ? "win" : "loss";
  report(object_of({{"cell", number_of(rated.move)},
                    {"value", in_quotes(draw ? "draw" : decisive)},
                    {"moves", moves}})
             .c_str());
}

}  // namespace

/// Room for the text that `load` reads.
EXPORT(reserve)(std::size_t size)->char* {
  text().assign(size, ' ');
  return text().data();
}

/// Opens a saved game. The reply is empty, or says why the game is unchanged.
EXPORT(load)()->const char* {
  const auto loaded = ttt::parse_game(text());
  if (!loaded) return reply(loaded.error().message);
  if (loaded->rules().rows > largest_side || loaded->rules().cols > largest_side) {
    return reply("this page shows boards up to 99x99");
  }
  game() = *loaded;
  return reply("");
}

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

/// The number of the cell that the computer chooses, or -1 once the game is over.
EXPORT(best_move)(int level, int milliseconds, std::uint32_t seed)->int {
  const auto move =
      ttt::best_move(game(), {.level = static_cast<ttt::level>(level),
                              .limits = {.time = std::chrono::milliseconds(milliseconds)},
                              .seed = seed});
  return move ? game().rules().index(*move) : -1;
}

/// Calls `report` for each move as it is proved.
EXPORT(rate_moves)(int milliseconds)->void {
  const ttt::limits allowed{.time = std::chrono::milliseconds(milliseconds)};
  static_cast<void>(ttt::rate_moves(game(), allowed, report_rating));
}

/// The `State` of engine.js.
EXPORT(state)()->const char* {
  const ttt::game<>& now = game();
  std::string cells = to_string(now.position());
  std::erase(cells, '/');
  const auto last = now.last_move();
  const auto winner = now.winner();
  return reply(object_of({
      {"saved", in_quotes(to_string(now))},
      {"rules", in_quotes(to_string(now.rules()))},
      {"rows", std::to_string(now.rules().rows)},
      {"cols", std::to_string(now.rules().cols)},
      {"k", std::to_string(now.rules().k)},
      {"first", in_quotes(to_string(first_player()))},
      {"cells", in_quotes(cells)},
      {"moves", std::to_string(now.history().size())},
      {"toMove", in_quotes(to_string(now.to_move()))},
      {"over", now.is_over() ? "true" : "false"},
      {"winner", winner ? in_quotes(to_string(*winner)) : "null"},
      {"lostBy", lost_by()},
      {"last", last ? number_of(*last) : "null"},
      {"line", list_of(now.position().winning_cells())},
      {"fouls", list_of(fouls())},
  }));
}
