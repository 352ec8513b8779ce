// A Monte Carlo player, on the public API alone: it tries each move, finishes the game at random
// many times, and keeps the move that did best. Here it plays a random opponent.
#include <iostream>
#include <random>
#include <ttt/ttt.hpp>

namespace {

/// 1, 0 or -1, as `player` wins, draws or loses one random continuation.
template <ttt::rules R>
int playout(ttt::game<R> game, ttt::mark player, std::mt19937_64& rng) {
  while (!game.is_over()) game.play(game.random_move(rng));
  if (!game.winner()) return 0;
  return game.winner() == player ? 1 : -1;
}

template <ttt::rules R>
ttt::cell monte_carlo_move(ttt::game<R> game, int playouts, std::mt19937_64& rng) {
  const ttt::mark player = game.to_move();
  ttt::cell best;
  int best_score = -playouts - 1;
  for (const ttt::cell move : game.legal_moves()) {
    game.play(move);
    int score = 0;
    for (int i = 0; i < playouts; ++i) score += playout(game, player, rng);
    game.undo();
    if (score > best_score) {
      best = move;
      best_score = score;
    }
  }
  return best;
}

}  // namespace

int main() try {
  constexpr int playouts = 2000;  // For each move that is tried.
  std::mt19937_64 rng(1);
  ttt::game<ttt::rules{7, 4}> game;  // A fixed size: copying and playing never allocate.
  while (!game.is_over()) {
    const bool ours = game.to_move() == ttt::mark::o;
    game.play(ours ? monte_carlo_move(game, playouts, rng) : game.random_move(rng));
  }
  std::cout << game.position() << to_string(game) << '\n'
            << "Random is X, Monte Carlo is O: " << to_string(*game.result()) << '\n';
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
