#include <cmath>
#include <map>

#include "support/helpers.hpp"

/// A user's engine, beside functions that have the names of ours and would match better.
namespace capturing {

struct engine : std::mt19937 {};

std::uint32_t random_32_bits(engine& rng) = delete;
int random_below(engine& rng, int n) = delete;
template <int Width>
int random_bit(std::uint64_t word, engine& rng) = delete;
template <class Grid>
cell random_free(const Grid& grid, engine& rng) = delete;
template <class Grid>
cell random_legal(const Grid& grid, engine& rng) = delete;

}  // namespace capturing

namespace {

template <class Word, Word Times, Word Plus, Word Modulus>
using congruential = std::linear_congruential_engine<Word, Times, Plus, Modulus>;

template <class Engine, rules R>
void check_uniform(const game<R>& played) {
  Engine engine;
  std::map<cell, double> seen;
  const auto moves = static_cast<double>(played.legal_moves().size());
  for (int i = 0; i < 100 * moves; ++i) ++seen[played.random_move(engine)];
  REQUIRE(seen.size() == played.legal_moves().size());
  double chi_squared = 0;
  for (const cell move : played.legal_moves()) {
    chi_squared += (seen[move] - 100) * (seen[move] - 100) / 100;
  }
  CHECK(chi_squared < moves + 5 * std::sqrt(2 * moves) + 5);
}

/// An engine whose range is neither wide nor a power of two.
struct die {
  using result_type = unsigned char;
  static constexpr result_type min() { return 1; }
  static constexpr result_type max() { return 6; }
  result_type operator()() { return static_cast<result_type>(roll.between(1, 6)); }
  dice roll{1};
};

}  // namespace

TEST_CASE_TEMPLATE("random moves are uniform, however full the board", Engine, std::mt19937,
                   std::mt19937_64, std::minstd_rand, std::ranlux24_base, die, capturing::engine,
                   congruential<std::uint16_t, 25173, 13849, 0>,
                   congruential<std::uint32_t, 1103515245, 12345, 1U << 31>,
                   congruential<std::uint32_t, 69069, 0, 1U << 31>,
                   congruential<std::uint64_t, 0x5deece66d, 11, 1ULL << 48>,
                   congruential<std::uint64_t, 0x5851f42d00000001, 1, 0>) {
  dice roll(3);
  check_uniform<Engine>(game<3>(game_of("3x3 k3: b2 a3")));
  check_uniform<Engine>(game<3>(game_of("3x3 k3 from XO./.X./...: c3")));
  check_uniform<Engine>(game<3>());
  check_uniform<Engine>(roll.quiet_game(rules::rectangle(2, 9, 9).with_gravity(), 9));
  check_uniform<Engine>(game<6>(game_of("6x6 k3: b2 a3")));
  for (const int moves : {0, 100, 190, 222}) {
    check_uniform<Engine>(roll.quiet_game({15, 15}, moves));
  }
  for (const int left : {3, 140}) {
    check_uniform<Engine>(roll.quiet_game(rules::rectangle(9, 130, 99), 9 * 130 - left));
  }
  static const game crowded = dice(4).quiet_game({130, 99}, 130 * 130 - 150);
  check_uniform<Engine>(crowded);
}
