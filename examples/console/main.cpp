// ttt-play: k in a row at the console. Every rule comes from the library.
#include <array>
#include <cstdlib>
#include <exception>
#include <iostream>
#include <stdexcept>
#include <string>
#include <ttt/ttt.hpp>
#include <utility>

#include "files.hpp"
#include "options.hpp"
#include "screen.hpp"
#include "words.hpp"

namespace console {
namespace {

constexpr const char* help = R"(  5 or b2    mark a cell, by its number or by column letter and row
  undo       take back a move
  hint       suggest a move
  look CELL  show the board round that cell
  save FILE  save the game; go on later with --load FILE
  quit       leave
)";

struct player {
  std::string name;
  bool is_computer = false;
  int wins = 0;
};

player meet(ttt::mark side, const options& given) {
  const auto i = static_cast<std::size_t>(side);
  const std::string letter(to_string(side));
  std::string name =
      given.names[i] ? *given.names[i]
      : given.computer[i]
          ? "computer"
          : ask(letter + "'s name, or \"computer\" for a computer opponent [" + letter + "]: ");
  if (lower(name) == "computer") return {"Computer", true};
  return {name.empty() ? letter : name, given.computer[i]};
}

ttt::game<> new_game(const options& given) {
  auto size = given.size;
  while (!size) {
    const std::string answer = ask("Board size [3]: ");
    if (lower(answer) == "quit") std::exit(0);
    size = number_up_to(ttt::max_side, answer.empty() ? "3" : answer);
    if (!size) std::cout << "The size must be a number from 1 to " << ttt::max_side << ".\n";
  }
  const ttt::rules rules(*size, given.k.value_or(3));
  return ttt::game(given.exact ? rules.exactly() : rules);
}

class match {
 public:
  match(std::array<player, 2> players, ttt::game<> game, ttt::level level)
      : players_(std::move(players)), game_(std::move(game)), level_(level) {}

  void run() {
    std::cout << game_.rules().k << " in a row wins. Type a cell's number, or help.\n";
    show();
    for (bool going = true; going;) {
      try {
        going = take_turn();
      } catch (const std::exception& refusal) {
        std::cout << clean(refusal.what()) << ".\n";
      }
    }
  }

 private:
  player& of(ttt::mark side) { return players_[static_cast<std::size_t>(side)]; }

  /// A name, with its mark unless that is plain already.
  std::string title(ttt::mark side) {
    const std::string letter(to_string(side));
    return this_terminal().painted(
        of(side).name == letter ? letter : of(side).name + " (" + letter + ")", side);
  }

  [[nodiscard]] std::string label(ttt::cell where) const {
    return std::to_string(game_.rules().index(where) + 1) + " (" + to_string(where) + ")";
  }

  void show() {
    const ttt::rules rules = game_.rules();
    draw(game_.position(), game_.last_move().value_or(ttt::cell{rules.rows / 2, rules.cols / 2}));
    if (!game_.is_over()) return;
    const auto winner = game_.winner();
    const auto score = [&](ttt::mark side) {
      return of(side).name + ' ' + std::to_string(of(side).wins + (winner == side ? 1 : 0));
    };
    std::cout << (winner ? this_terminal().painted(of(*winner).name + " wins!", *winner)
                         : "It's a draw.")
              << "\nScore: " << score(ttt::mark::x) << ", " << score(ttt::mark::o) << ", drawn "
              << draws_ + (winner ? 0 : 1) << '\n';
  }

  /// False when it is time to leave. Anything refused throws, and costs no turn.
  bool take_turn() {
    if (!game_.is_over() && of(game_.to_move()).is_computer) {
      const ttt::cell move = *ttt::best_move(game_, {.level = level_});
      std::cout << title(game_.to_move()) << " plays " << label(move) << ".\n";
      play(move);
      return true;
    }
    const std::string line =
        ask(game_.is_over() ? "Play again? [y/N] " : title(game_.to_move()) + " to move: ");
    const std::string word = lower(line.substr(0, line.find(' ')));
    const std::string rest = clean(line.substr(word.size()));
    const std::string all = lower(line);
    if (all == "quit" || (game_.is_over() && (all.empty() || all == "n" || all == "no"))) {
      return false;
    }
    if (all == "help") {
      std::cout << help;
    } else if (all == "undo") {
      undo();
    } else if (word == "look") {
      draw(game_.position(), cell_in(rest));
    } else if (word == "save") {
      if (rest.empty()) throw std::runtime_error("Say where, as in: save game.txt");
      save(rest, game_);
      std::cout << "Saved to " << rest << ".\n";
    } else if (game_.is_over()) {
      if (all != "y" && all != "yes") throw std::runtime_error("The game is over: type y or n");
      ++(game_.winner() ? of(*game_.winner()).wins : draws_);
      game_ = ttt::game(game_.rules());
      show();
    } else if (all == "hint") {
      std::cout << "Hint: try " << label(*ttt::best_move(game_)) << ".\n";
    } else {
      play(cell_in(line));
    }
    return true;
  }

  [[nodiscard]] ttt::cell cell_in(const std::string& text) const {
    const ttt::rules rules = game_.rules();
    if (const auto number = number_up_to(rules.rows * rules.cols, text)) {
      return rules.cell_at(*number - 1);
    }
    if (const auto named = ttt::parse_cell(text, rules)) return *named;
    throw std::runtime_error("That is not a cell: type a number from 1 to " +
                             std::to_string(rules.rows * rules.cols) + ", a name from a1 to " +
                             to_string(ttt::cell{rules.rows - 1, rules.cols - 1}) + ", or help");
  }

  void play(ttt::cell where) {
    if (game_.try_play(where) != ttt::move_status::ok) {
      throw std::runtime_error("Cell " + label(where) + " is already taken");
    }
    show();
  }

  /// Back to the last time that a person was to move.
  void undo() {
    ttt::game earlier = game_;
    do {
      if (!earlier.undo()) throw std::runtime_error("There is nothing to undo");
    } while (of(earlier.to_move()).is_computer);
    game_ = std::move(earlier);
    show();
  }

  std::array<player, 2> players_;
  ttt::game<> game_;
  ttt::level level_;
  int draws_ = 0;
};

}  // namespace
}  // namespace console

int main(int argc, char** argv) try {
  using namespace console;
  const options given = read_options({argv + 1, argv + argc});
  if (given.help) {
    std::cout << usage << "\nIn the game:\n" << help;
    return 0;
  }
  const auto loaded = given.load ? std::optional(load(*given.load, given.exact)) : std::nullopt;
  std::array players{meet(ttt::mark::x, given), meet(ttt::mark::o, given)};
  if (players[0].name == players[1].name) players[1].name += " 2";
  match(players, loaded ? *loaded : new_game(given), given.level).run();
} catch (const std::exception& error) {
  std::cerr << "ttt-play: " << console::clean(error.what()) << '\n';
  return 2;
}
