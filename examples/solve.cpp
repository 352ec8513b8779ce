// ttt-solve: the proved value of a position, its best line, and the value of each move.
#include <atomic>
#include <climits>
#include <csignal>
#include <future>
#include <ttt/ttt.hpp>

#include "console/files.hpp"
#include "console/screen.hpp"

namespace {

constexpr auto usage = R"(Usage: ttt-solve [options] [POSITION]
A position is a saved game, such as "3x3 k3: b2 a2", or rules: "4x4 k3",
tic-tac-toe, gomoku, standard-gomoku, connect-four, renju or caro. With none,
it reads one a line from standard input.
  --load FILE     solve a saved game, or a .psq, SGF or PlayOK record
  --rules RULES   with these, a position may be a list of moves, such as 4453
  --time SECONDS  the most for each position (default: until Ctrl-C)
  --memory MIB    the most for the search (default 64)
)";

std::atomic<bool> interrupted;

/// The quickest win; then an unproved move, as it may be one; then a draw; then the slowest loss.
std::pair<int, int> merit(const ttt::rated_move& each, ttt::outcome win) {
  if (each.value == win) return {3, -each.plies.value_or(INT_MAX)};
  if (!each.value) return {2, 0};
  return {each.value == ttt::outcome::draw ? 1 : 0, each.plies.value_or(INT_MAX)};
}

/// All that the limits allow to be proved about a position whose game is not over.
struct findings {
  std::map<ttt::cell, std::string> notes;  ///< Such as "W3", for each move that has a value.
  ttt::rated_move best;
  bool wins = false;
  std::vector<ttt::cell> line;

  findings(ttt::game<> game, ttt::limits allowed, std::atomic<int>& proved) {
    const auto win = game.to_move() == ttt::mark::x ? ttt::outcome::x_wins : ttt::outcome::o_wins;
    const auto note = [&](const ttt::rated_move& each) {
      const bool ours = each.value == win;
      if (each.value) notes[each.move] = ours ? "W" : each.value == ttt::outcome::draw ? "D" : "L";
      if (each.plies) notes[each.move] += std::to_string((*each.plies + (ours ? 1 : 0)) / 2);
      proved = static_cast<int>(notes.size());
    };
    if (allowed.time) *allowed.time = *allowed.time * 3 / 5;
    const auto moves = rate_moves(game, allowed, note);
    if (allowed.time) *allowed.time /= 3;  // The value and the line get a fifth each.
    if (interrupted) allowed = {std::chrono::milliseconds(300), {}, allowed.memory_bytes};

    best = std::ranges::max(moves, {}, [&](const auto& each) { return merit(each, win); });
    if (!best.value) {  // One value is less work than every move's.
      const ttt::solution found = solve(game, allowed);
      note(best = {found.best.value_or(game.last_move().value_or(best.move)), found.value, {}});
    }
    wins = best.value == win;
    if (!wins && !best.plies) return;
    if (!wins) game.play(best.move);
    const ttt::forced_win rest = shortest_win(game, best.plies.value_or(INT_MAX), allowed);
    line = rest.line;
    if (!wins && rest.settled) line.insert(line.begin(), best.move);
  }
};

/// Works until Ctrl-C. On a terminal it shows how far it has got.
findings find_in_view(const ttt::game<>& game, const ttt::limits& allowed) {
  std::atomic<int> proved = 0;
  std::signal(SIGINT, [](int /*signal*/) { interrupted = true; });
  auto work = std::async(std::launch::async, [&] { return findings(game, allowed, proved); });
  int seconds = 0;
  while (work.wait_for(std::chrono::seconds(1)) != std::future_status::ready) {
    if (!console::terminal().has_errors) continue;
    std::cerr << '\r' << ++seconds << " s, " << proved << " of " << game.legal_moves().size()
              << " moves proved. Ctrl-C shows them. ";
  }
  if (seconds > 0) std::cerr << "\r\033[K";
  std::signal(SIGINT, SIG_DFL);
  return work.get();
}

void analyse(const ttt::game<>& game, const ttt::limits& allowed) {
  std::cout << game << std::endl;
  if (game.is_over()) {
    std::cout << "The game is over: " << *game.result() << '\n';
    return;
  }
  const auto [notes, best, wins, line] = find_in_view(game, allowed);
  std::cout << notes.size() << " of " << game.legal_moves().size()
            << " moves proved. W2: wins in 2. L2: loses in 2. D: draws.\n";
  console::picture{game}.draw_with_axes(best.move, "A pipe or a file gets it all.", notes);
  std::cout << game.to_move()
            << " to move: " << (best.value ? to_string(*best.value) : "not proved");
  if (!line.empty()) std::cout << " in " << (line.size() + (wins ? 1 : 0)) / 2 << "\nBest line:";
  for (const ttt::cell move : line) {
    std::cout << ' ' << (game.rules().gravity ? std::to_string(move.col + 1) : to_string(move));
  }
  std::cout << '\n';
}

/// False, with a message, if the text is no position.
bool analyse(const std::string& text, int line, std::optional<ttt::rules> rules, ttt::limits most) {
  auto game = rules ? ttt::parse_record(text, *rules) : ttt::parse_record(text);
  if (!game && !rules && text.find_first_of(":;[") == std::string::npos) {
    const auto named = ttt::parse_rules(text);
    game = named ? ttt::parsed(ttt::game(*named)) : named.error();
  }
  if (game && line > 1) std::cout << '\n';
  if (game) {
    analyse(*game, most);
    return true;
  }
  ttt::parse_error error = game.error();
  error.line += line - 1;
  std::cerr << "ttt-solve: " << error << '\n';
  return false;
}

/// False if any line is no position.
bool analyse_input(std::optional<ttt::rules> rules, const ttt::limits& most) {
  if (console::terminal().has_input) std::cerr << "Type one position a line, or Ctrl-D to end.\n";
  bool is_good = true;
  std::string text;
  for (int line = 1; !interrupted && std::getline(std::cin, text); ++line) {
    if (!console::clean(text).empty() && !analyse(text, line, rules, most)) is_good = false;
  }
  return is_good;
}

/// A flag's number, times `unit`.
std::int64_t amount_in(const std::string& flag, const char* text, double unit) {
  char* end = nullptr;
  const double amount = std::strtod(text, &end);
  if (*end == '\0' && amount > 0 && amount <= 1e9) return static_cast<std::int64_t>(amount * unit);
  throw std::invalid_argument(flag + " needs a number above 0, such as 30 or 0.5");
}

}  // namespace

int main(int argc, char** argv) try {
  ttt::limits allowed{.stop = &interrupted};
  std::optional<ttt::rules> rules;
  std::optional<std::string> file;
  std::string text;
  for (int i = 1; i < argc; ++i) {
    const std::string word = argv[i];
    if (word == "--help" || word == "-h") {
      std::cout << usage;
      return 0;
    }
    const char* const value = word.starts_with('-') && ++i < argc ? argv[i] : "";
    if (word == "--time") {
      allowed.time.emplace(amount_in(word, value, 1000));
    } else if (word == "--memory") {
      allowed.memory_bytes = static_cast<std::size_t>(amount_in(word, value, 1 << 20));
    } else if (word == "--rules") {
      rules = ttt::parse_rules(value).value();
    } else if (word == "--load" && *value != '\0') {
      file = value;
    } else if (word.starts_with('-')) {
      throw std::invalid_argument("unknown or unfinished option " + word + "; try --help");
    } else {
      text += word + ' ';
    }
  }
  if (file) analyse(console::load(*file, rules, false), allowed);
  bool is_good = text.empty() || interrupted || analyse(text, 1, rules, allowed);
  if (!file && text.empty()) is_good = analyse_input(rules, allowed);
  if (interrupted) return 128 + SIGINT;
  return is_good ? 0 : 2;
} catch (const std::exception& error) {
  std::cerr << "ttt-solve: " << console::clean(error.what()) << '\n';
  return 2;
}
