// pbrain-ttt: ttt's player as an engine for Gomocup managers and gomoku GUIs.
#include <exception>
#include <iostream>
#include <string>
#include <vector>

#include "pbrain/engine.hpp"
#include "pbrain/protocol.hpp"

namespace pbrain {
namespace {

std::string about() {
  return R"(name="ttt", version=")" + std::to_string(TTT_VERSION_MAJOR) + '.' +
         std::to_string(TTT_VERSION_MINOR) + '.' + std::to_string(TTT_VERSION_PATCH) + '"';
}

void expect_nothing(const std::string& argument) {
  if (!argument.empty()) throw std::invalid_argument("this command takes no argument");
}

/// The reply to any command but INFO, which has none.
std::string obey(engine& brain, const std::string& command, const std::string& argument) {
  if (command == "ABOUT") {
    expect_nothing(argument);
    return about();
  }
  if (command == "START") {
    const int side = numbers_in(argument, 1)[0];
    return brain.start(side, side);
  }
  if (command == "RECTSTART") {
    const std::vector<int> cols_and_rows = numbers_in(argument, 2);
    return brain.start(cols_and_rows[1], cols_and_rows[0]);
  }
  if (command == "RESTART") {
    expect_nothing(argument);
    return brain.restart();
  }
  if (command == "BEGIN") {
    expect_nothing(argument);
    return brain.move();
  }
  if (command == "TURN") return brain.answer(cell_in(argument));
  if (command == "TAKEBACK") return brain.take_back(cell_in(argument));
  if (command == "BOARD" || command == "SWAP2BOARD") {
    // All of the block is read before any refusal, or its lines would be taken for commands.
    const std::vector<std::string> lines = read_block();
    expect_nothing(argument);
    if (command == "BOARD") return brain.move_after(stones_in(lines));
    return lines.empty() ? brain.offer_opening() : brain.choose_side(lines);
  }
  return "UNKNOWN command";
}

}  // namespace
}  // namespace pbrain

int main() {
  pbrain::engine brain;
  while (const auto line = pbrain::read_line()) {
    const auto [command, argument] = pbrain::split(*line);
    try {
      if (command == "INFO") {
        brain.note_info(argument);
      } else {
        std::cout << pbrain::obey(brain, command, argument) << std::endl;
      }
    } catch (const std::exception& error) {
      std::cout << "ERROR " << error.what() << std::endl;
    }
  }
}
