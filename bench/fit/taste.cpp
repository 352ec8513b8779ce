// ttt-fit-taste FOLDER [NODES]: fits the player's taste to the Gomocup records under a folder, and
// prints detail/player/fitted_taste.hpp. See weights.hpp there for what is weighed.
//
// Promise is fitted to the moves that were played. Worth is fitted to the games' results. With
// NODES, it also learns from searches of that size, which use the library's present weights.
#include <cstdint>
#include <cstdio>
#include <exception>
#include <stdexcept>
#include <string>
#include <vector>

#include "games.hpp"
#include "taste/printing.hpp"
#include "taste/promise.hpp"
#include "taste/worth.hpp"

int main(int argc, char** argv) {
  const std::vector<std::string> words(argv + 1, argv + argc);
  try {
    if (words.empty() || words.size() > 2) {
      throw std::invalid_argument("usage: ttt-fit-taste FOLDER [NODES]");
    }
    const std::uint64_t nodes = words.size() > 1 ? fit::count_in(words[1]) : 0;
    const std::vector<fit::finished_game> games = fit::games_under(words[0]);
    fit::fitted_taste{fit::fit_worth(games, nodes), fit::fit_promise(games)}.print();
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
