// ttt-solve: the proved value of a position, its best line, and the value of each move.
#include <atomic>
#include <csignal>
#include <cstdio>
#include <future>
#include <thread>
#include <ttt/ttt.hpp>

#include "console/files.hpp"
#include "console/screen.hpp"
#include "solve/investigation.hpp"

namespace {

constexpr auto usage = R"(Usage: ttt-solve [options] [POSITION]
A position is a saved game, such as "3x3 k3: b2 a2", or rules: "4x4 k3",
tic-tac-toe, gomoku, standard-gomoku, connect-four, renju or caro. With none,
it reads one a line from standard input.
  --load FILE     solve a saved game, or a .psq, SGF or PlayOK record
  --rules RULES   with these, a position may be a list of moves, such as 4453
  --time SECONDS  the most for each position (default: until Ctrl-C)
  --memory MIB    the most for all the threads together (default 64)
  --threads N     how many search at once (default: one for each core)
)";

using solving::findings;
using solving::is_win_for_mover;
using solving::seconds;

struct settings {
  std::optional<seconds> time;
  std::size_t memory_bytes = ttt::limits{}.memory_bytes;
  std::size_t threads = std::max(std::thread::hardware_concurrency(), 1U);
  std::optional<ttt::rules> rules;
  std::optional<std::string> file;
  std::string position;
  bool wants_help = false;
};

std::atomic<bool> interrupted;

/// Works until Ctrl-C. On a terminal it shows how far it has got.
findings find_in_view(const ttt::game<>& game, solving::crew& crew, std::optional<seconds> time) {
  solving::investigation underway(game, crew, time, interrupted);
  std::signal(SIGINT, [](int /*signal*/) { interrupted = true; });
  auto work = std::async(std::launch::async, [&] { return underway.run(); });
  int elapsed = 0;
  while (work.wait_for(std::chrono::seconds(1)) != std::future_status::ready) {
    if (!console::terminal().shows_errors) continue;
    std::cerr << '\r' << ++elapsed << " s, " << underway.moves_proved() << " of "
              << game.legal_moves().size() << " moves proved. Ctrl-C shows them. ";
  }
  if (elapsed > 0) std::cerr << "\r\033[K";
  std::signal(SIGINT, SIG_DFL);
  return work.get();
}

/// Throws if any of the output was lost.
void flush_output() {
  if (!std::cout.flush()) throw std::runtime_error("cannot write to standard output");
}

/// People count the winner's own moves.
std::string winners_moves(std::ptrdiff_t plies, bool mover_wins) {
  return std::to_string((plies + (mover_wins ? 1 : 0)) / 2);
}

/// Such as "W3".
std::string label_of(const ttt::rated_move& rated, const ttt::game<>& game) {
  if (rated.value == ttt::outcome::draw) return "D";
  const bool wins = is_win_for_mover(rated.value, game);
  return (wins ? "W" : "L") + (rated.plies ? winners_moves(*rated.plies, wins) : "");
}

void print(const findings& found, const ttt::game<>& game) {
  std::map<ttt::cell, std::string> labels;
  for (const auto& [move, rated] : found.proved) labels[move] = label_of(rated, game);
  std::cout << labels.size() << " of " << game.legal_moves().size()
            << " moves proved. W2: wins in 2. L2: loses in 2. D: draws.\n";
  const std::optional<ttt::outcome> value = found.best.value;
  const ttt::cell focus = value ? found.best.move : game.last_move().value_or(found.best.move);
  console::picture{game}.draw_with_axes(focus, "A pipe or a file gets it all.", labels);

  std::cout << game.to_move() << " to move: " << (value ? to_string(*value) : "not proved");
  if (found.is_line_perfect) {
    std::cout << " in " << winners_moves(std::ssize(found.line), is_win_for_mover(value, game))
              << "\nBest line:";
  } else if (!found.line.empty()) {
    std::cout << "\nA winning line:";
  }
  for (const ttt::cell move : found.line) {
    std::cout << ' ' << (game.rules().gravity ? std::to_string(move.col + 1) : to_string(move));
  }
  std::cout << '\n';
}

/// Solves one position after another. It keeps its solver while the rules stay the same.
class analyst {
 public:
  explicit analyst(settings chosen) : settings_(std::move(chosen)) {}

  void analyse(const ttt::game<>& game) {
    std::cout << game << '\n';
    flush_output();
    if (game.is_over()) {
      std::cout << "The game is over: " << *game.result() << '\n';
    } else {
      print(find_in_view(game, crew_for(game.rules()), settings_.time), game);
    }
    flush_output();
  }

  /// The `source` is a file's name, or a line of the input.
  void analyse_opened(const console::opened_game& game, const std::string& source) {
    for (const std::string& remark : game.remarks) {
      std::cerr << "ttt-solve: " << console::clean(source) << ": " << remark << '\n';
    }
    analyse(game.record.played);
  }

  /// False, with a message, if the text of this line is no position.
  bool analyse_line(const std::string& text, int line) {
    const ttt::parsed<console::opened_game> game = position_in(text);
    if (!game) {
      ttt::parse_error error = game.error();
      error.line += line - 1;
      std::cerr << "ttt-solve: " << error << '\n';
      return false;
    }
    if (line > 1) std::cout << '\n';
    analyse_opened(*game, "line " + std::to_string(line));
    return true;
  }

  /// False if any line is no position.
  bool analyse_input() {
    if (console::terminal().gives_input)
      std::cerr << "Type one position a line, or Ctrl-D to end.\n";
    bool is_good = true;
    std::string text;
    for (int line = 1; !interrupted && std::getline(std::cin, text); ++line) {
      if (!console::clean(text).empty() && !analyse_line(text, line)) is_good = false;
    }
    if (std::cin.bad() || std::ferror(stdin) != 0) {
      throw std::runtime_error("cannot read standard input");
    }
    return is_good;
  }

 private:
  /// A game in any form, or else rules alone, which mean the empty board.
  [[nodiscard]] ttt::parsed<console::opened_game> position_in(const std::string& text) const {
    auto game = console::first_game(text, settings_.rules);
    const bool looks_like_record = text.find_first_of(":;[") != std::string::npos;
    if (game || looks_like_record || settings_.rules) return game;
    const auto named = ttt::parse_rules(text);
    if (!named) return named.error();
    return console::opened_game{{ttt::game(*named)}};
  }

  solving::crew& crew_for(ttt::rules rules) {
    if (!crew_ || crew_->rules() != rules) {
      crew_.emplace(rules, settings_.memory_bytes, settings_.threads);
    }
    return *crew_;
  }

  settings settings_;
  std::optional<solving::crew> crew_;
};

double amount_in(const std::string& flag, const char* text) {
  constexpr double most = 1e9;  // So many seconds still fit a clock that counts nanoseconds.
  char* end = nullptr;
  const double amount = std::strtod(text, &end);
  if (*end == '\0' && amount > 0 && amount <= most) return amount;
  throw std::invalid_argument(flag + " needs a number above 0, such as 30 or 0.5");
}

std::size_t count_in(const std::string& flag, const char* text) {
  char* end = nullptr;
  const long count = std::strtol(text, &end, 10);
  if (*end == '\0' && count > 0) return static_cast<std::size_t>(count);
  throw std::invalid_argument(flag + " needs a whole number above 0, such as 4");
}

settings settings_in(int argc, char** argv) {
  constexpr double mib = 1 << 20;
  constexpr double most_bytes = static_cast<double>(SIZE_MAX) / 2;
  settings chosen;
  for (int i = 1; i < argc && !chosen.wants_help; ++i) {
    const std::string word = argv[i];
    const bool is_flag = word.starts_with('-');
    if (is_flag) ++i;  // On to its value.
    const char* const value = is_flag && i < argc ? argv[i] : "";
    if (word == "--help" || word == "-h") {
      chosen.wants_help = true;
    } else if (word == "--time") {
      chosen.time = seconds(amount_in(word, value));
    } else if (word == "--memory") {
      chosen.memory_bytes =
          static_cast<std::size_t>(std::min(amount_in(word, value) * mib, most_bytes));
    } else if (word == "--threads") {
      chosen.threads = count_in(word, value);
    } else if (word == "--rules") {
      chosen.rules = ttt::parse_rules(value).value();
    } else if (word == "--load" && *value != '\0') {
      chosen.file = value;
    } else if (is_flag) {
      throw std::invalid_argument("unknown or unfinished option " + word + "; try --help");
    } else {
      chosen.position += word + ' ';
    }
  }
  return chosen;
}

}  // namespace

int main(int argc, char** argv) try {
  const settings chosen = settings_in(argc, argv);
  if (chosen.wants_help) {
    std::cout << usage;
    flush_output();
    return 0;
  }
  analyst worker(chosen);
  bool is_good = true;
  if (chosen.file) {
    worker.analyse_opened(console::load(*chosen.file, chosen.rules, /*exact=*/false), *chosen.file);
  }
  if (!chosen.position.empty() && !interrupted) is_good = worker.analyse_line(chosen.position, 1);
  if (!chosen.file && chosen.position.empty()) is_good = worker.analyse_input();
  if (interrupted) return 128 + SIGINT;  // As a shell reports a program that Ctrl-C ended.
  return is_good ? 0 : 2;
} catch (const std::exception& error) {
  std::cerr << "ttt-solve: " << console::clean(error.what()) << '\n';
  return 2;
}
