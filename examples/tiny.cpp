// A whole game of tic-tac-toe against the computer. For another game, change one line: try
// ttt::rules{7, 4} or ttt::gomoku.
#include <exception>
#include <iostream>
#include <string>
#include <ttt/ttt.hpp>

int main() try {
  ttt::game game(ttt::tic_tac_toe);
  std::cout << "You are X. Type a column's letter and a row's number: a1 is the top left.\n";

  while (!game.is_over()) {
    if (game.to_move() == ttt::mark::o) {
      const ttt::cell reply = *ttt::best_move(game);
      game.play(reply);
      std::cout << "The computer plays " << reply << ".\n";
      continue;
    }

    std::cout << '\n' << game.position() << "Your move: " << std::flush;
    std::string line;
    if (!std::getline(std::cin, line)) {
      std::cout << '\n';
      return 0;
    }

    const auto move = ttt::parse_cell(line, game.rules());
    if (!move) {
      std::cout << "Try again: " << move.error().message << ".\n";
    } else if (const auto status = game.try_play(*move); status != ttt::move_status::ok) {
      std::cout << "Try again: " << *move << " is " << status << ".\n";
    }
  }

  std::cout << '\n' << game.position() << "Result: " << *game.result() << ".\n";
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
