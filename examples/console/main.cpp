// ttt-play: k in a row at the console. Every rule comes from the library.
#include "computer.hpp"
#include "files.hpp"
#include "options.hpp"
#include "refusals.hpp"
#include "screen.hpp"
#include "sentences.hpp"
#include "setup.hpp"

namespace console {
namespace {

/// One game after another between the same two players.
struct match {
  std::array<player, 2> players;  ///< X, and then O.
  ttt::game<> game;
  ttt::level level;
  ttt::mark first;  ///< Who starts each new game.
  int draws = 0;    ///< Like a player's wins, it leaves out the present game, which may be undone.
  ttt::rules rules = game.rules();

  void run() {
    std::cout << aim_of(rules) << ".\nType " << what_to_type() << ", or help.\n";
    show();
    for (bool going = true; going;) {
      let_computers_move();
      try {
        const std::string turn = of(game.to_move()).title + " to move: ";
        going = obey(ask(game.is_over() ? "Play again? [y/N] " : turn));
      } catch (const ttt::illegal_move& refusal) {
        std::cout << "Not there: " << reason_in(refusal) << ".\n";
      } catch (const std::exception& refusal) {
        std::cout << clean(refusal.what()) << ".\n";
      }
    }
  }

  void let_computers_move() {
    while (!game.is_over() && of(game.to_move()).is_computer) {
      const ttt::cell move = computer_move(game, level);
      std::cout << of(game.to_move()).title << " plays " << label(move) << ".\n";
      game.play(move);
      show();
    }
  }

  /// False when it is time to leave. Anything refused throws, and costs no turn.
  bool obey(const std::string& line) {
    const std::string all = lower(line);
    const std::string word = all.substr(0, all.find(' '));
    const std::string rest = clean(line.substr(word.size()));
    const bool is_no = all.empty() || all == "n" || all == "no";
    if (all == "quit" || (game.is_over() && is_no)) return false;
    if (all == "help") {
      std::cout << commands;
    } else if (all == "undo") {
      undo();
    } else if (word == "look") {
      draw(cell_in(rest));
    } else if (word == "save") {
      if (rest.empty()) throw std::runtime_error("Say where, as in: save game.txt");
      save(rest, {game, name_to_save(ttt::mark::x), name_to_save(ttt::mark::o)});
      std::cout << "Saved to " << rest << ".\n";
    } else if (game.is_over()) {
      if (all != "y" && all != "yes") throw std::runtime_error("The game is over: type y or n");
      play_again();
    } else if (all == "hint") {
      hint();
    } else {
      play(line);
    }
    return true;
  }

  void play(const std::string& move) {
    const std::optional<int> column = number_up_to(ttt::max_side, move);
    if (rules.gravity && column) {
      game.drop(*column - 1);
    } else {
      game.play(cell_in(move));
    }
    show();
  }

  /// Adds the finished game to the score, and starts another.
  void play_again() {
    if (const auto winner = game.winner()) {
      ++of(*winner).wins;
    } else {
      ++draws;
    }
    game = ttt::game(rules, first);
    show();
  }

  /// Back to the last time that a person was to move.
  void undo() {
    ttt::game earlier = game;
    do {
      if (!earlier.undo()) throw std::runtime_error("There is nothing to undo");
    } while (of(earlier.to_move()).is_computer);
    game = earlier;
    show();
  }

  void hint() const {
    const advice best = advice_for(game);
    std::cout << "Hint: try " << label(best.line.front());
    if (best.wins_in) std::cout << ", which wins in " << *best.wins_in;
    std::cout << ".\n" << worth_of(best, game.to_move()) << ".\n";
    if (best.line.size() > 1) show_line(best.line);
  }

  void show_line(const std::vector<ttt::cell>& line) const {
    constexpr std::size_t most_moves_shown = 12;  // They fit on one line.
    std::cout << "Play may go:";
    for (std::size_t i = 0; i < std::min(line.size(), most_moves_shown); ++i) {
      std::cout << ' ' << as_typed(line[i]);
    }
    std::cout << (line.size() > most_moves_shown ? " ...\n" : "\n");
  }

  /// The board round the last move, and after a game its result and the score.
  void show() {
    const int start_row = rules.gravity ? rules.rows - 1 : rules.rows / 2;
    draw(game.last_move().value_or(ttt::cell{start_row, rules.cols / 2}));
    if (!game.is_over()) return;
    show_result();
    show_score();
  }

  void show_result() {
    const auto winner = game.winner();
    if (!winner) {
      std::cout << "It's a draw.\n";
      return;
    }
    std::cout << terminal().paint(of(*winner).name + " wins!", *winner);
    if (!game.position().has_line(*winner)) {
      std::cout << ' ' << of(opponent(*winner)).title
                << (rules.misere ? " completed a line." : " played a foul.");
      if (rules.renju) std::cout << '\n' << explain_foul(game) << '.';
    }
    std::cout << '\n';
  }

  /// With the game that has just ended.
  void show_score() {
    const auto winner = game.winner();
    std::cout << "Score: ";
    for (const ttt::mark side : {ttt::mark::x, ttt::mark::o}) {
      std::cout << of(side).name << ' ' << of(side).wins + (winner == side ? 1 : 0) << ", ";
    }
    std::cout << "drawn " << draws + (winner ? 0 : 1) << '\n';
  }

  void draw(ttt::cell centre) const {
    const picture board{game};
    if (board.suits_numbers()) return board.draw_with_numbers();
    board.draw_with_axes(centre, "Type look CELL to look elsewhere.");
  }

  player& of(ttt::mark side) { return players[static_cast<std::size_t>(side)]; }

  /// Empty for a player who gave no name.
  std::string name_to_save(ttt::mark side) {
    return of(side).name == to_string(side) ? "" : of(side).name;
  }

  /// A move as the board shows it: a column's number, a cell's number or a cell's name.
  [[nodiscard]] std::string as_typed(ttt::cell where) const {
    if (rules.gravity) return heading(rules, where.col);
    if (picture{game}.suits_numbers()) return std::to_string(rules.index(where) + 1);
    return to_string(where);
  }

  /// A move, for a sentence: "column 4", "5 (b2)" or "h8".
  [[nodiscard]] std::string label(ttt::cell where) const {
    if (rules.gravity) return "column " + as_typed(where);
    if (picture{game}.suits_numbers()) return as_typed(where) + " (" + to_string(where) + ")";
    return as_typed(where);
  }

  [[nodiscard]] std::string what_to_type() const {
    if (rules.gravity) return "a column from 1 to " + std::to_string(rules.cols);
    return "a cell from " + label({}) + " to " + label({rules.rows - 1, rules.cols - 1});
  }

  /// A cell's number or name. Under gravity a number is a column, and gives its lowest cell. A name
  /// may be off the board: the game says so.
  [[nodiscard]] ttt::cell cell_in(const std::string& text) const {
    if (const auto n = number_up_to(rules.rows * rules.cols, text)) {
      return rules.gravity ? ttt::cell{rules.rows - 1, *n - 1} : rules.cell_at(*n - 1);
    }
    if (const auto named = ttt::parse_cell(text, ttt::max_side)) return *named;
    throw std::runtime_error("That is not a cell: type " + what_to_type() + ", or help");
  }
};

}  // namespace
}  // namespace console

int main(int argc, char** argv) try {
  using namespace console;
  const options given({argv + 1, argv + argc});
  std::optional<ttt::game_record> loaded;
  if (given.load) {
    const opened_game file = load(*given.load, given.rules, given.exact);
    for (const std::string& remark : file.remarks) {
      std::cout << clean(*given.load) << ": " << remark << ".\n";
    }
    loaded = file.record;
  }
  const player x = meet(ttt::mark::x, given, loaded ? loaded->x_name : "", "");
  const player o = meet(ttt::mark::o, given, loaded ? loaded->o_name : "", x.name);
  const ttt::mark first = given.first.value_or(ttt::mark::x);
  const ttt::game<> start = loaded ? loaded->played : ttt::game(rules_for(given), first);
  match{{x, o}, start, given.level, first}.run();
} catch (const std::exception& error) {
  std::cerr << "ttt-play: " << console::clean(error.what()) << '\n';
  return 2;
}
