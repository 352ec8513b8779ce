// What the page's JavaScript can call: one game, with text in and JSON out.
#include <chrono>
#include <cstdint>
#include <string>
#include <ttt/ttt.hpp>

#ifdef __wasm__
#define EXPORT(name) extern "C" __attribute__((export_name(#name))) auto name
#else
#define EXPORT(name) extern "C" auto name
#endif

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

/// The `State` of engine.js.
EXPORT(state)()->const char* {
  const ttt::game<>& now = game();
  std::string line;
  for (const ttt::cell where : now.position().winning_cells()) {
    line += (line.empty() ? "" : ",") + number_of(where);
  }
  std::string cells = to_string(now.position());
  std::erase(cells, '/');
  const auto last = now.last_move();
  const auto winner = now.winner();
  std::string json;
  const auto field = [&](const char* name, const std::string& value) {
    json += (json.empty() ? '{' : ',') + in_quotes(name) + ':' + value;
  };
  field("saved", in_quotes(to_string(now)));
  field("rules", in_quotes(to_string(now.rules())));
  field("rows", std::to_string(now.rules().rows));
  field("cols", std::to_string(now.rules().cols));
  field("k", std::to_string(now.rules().k));
  field("exact", now.rules().exact ? "true" : "false");
  field("cells", in_quotes(cells));
  field("moves", std::to_string(now.history().size()));
  field("toMove", in_quotes(to_string(now.to_move())));
  field("over", now.is_over() ? "true" : "false");
  field("winner", winner ? in_quotes(to_string(*winner)) : "null");
  field("last", last ? number_of(*last) : "null");
  field("line", '[' + line + ']');
  return reply(json + '}');
}
