// Plants a line in each direction on boards that take every scan, and plays a few games. It is
// built under many compiler settings, and none may change a result.
#ifdef OPTIMISE_BY_PRAGMA
#pragma GCC optimize("O3,inline")
#endif

#include <cstdio>
#include <random>
#include <ttt/game.hpp>

// The functions that call the library can ask for another processor than the rest of the program.
#ifdef TARGET_BY_ATTRIBUTE
#define CALLER __attribute__((target("arch=haswell"), noinline))
#else
#define CALLER
#endif

namespace {

/// Whether a line from this cell is found with its last mark, and no sooner.
template <ttt::rules R>
CALLER bool finds_line(ttt::rules rules, ttt::cell first, ttt::cell step, ttt::mark who) {
  ttt::board<R> board(rules);
  for (int i = 0; i < rules.k; ++i) {
    if (board.winner()) return false;
    board.place(first.row + i * step.row, first.col + i * step.col, who);
  }
  return board.winner() == who && board.has_line(who) && !board.has_line(opponent(who));
}

template <ttt::rules R>
bool finds_lines(ttt::rules rules) {
  const int last_row = rules.rows - 1;
  const int last_col = rules.cols - 1;
  return finds_line<R>(rules, {0, 0}, {1, 1}, ttt::mark::x) &&
         finds_line<R>(rules, {last_row, 0}, {-1, 1}, ttt::mark::o) &&
         finds_line<R>(rules, {last_row, last_col}, {0, -1}, ttt::mark::x) &&
         finds_line<R>(rules, {last_row, last_col}, {-1, 0}, ttt::mark::o);
}

/// Whether the legal moves and the first mark add up to the whole board, and a random game then
/// ends as its board says.
template <ttt::rules R>
CALLER bool plays_a_game(ttt::rules rules) {
  ttt::game<R> game(rules);
  game.drop(0);
  const ttt::cell first = *game.last_move();
  int cells = 0;
  for (const ttt::cell move : game.legal_moves()) cells += move != first ? 1 : 0;
  for (const ttt::cell taken : game.position().cells(ttt::mark::x)) cells += taken == first ? 1 : 0;
  std::mt19937 engine(1);
  while (!game.is_over()) game.play(game.random_move(engine));
  return cells == rules.rows * rules.cols && game.winner() == game.position().winner();
}

template <ttt::rules R>
int failures(ttt::rules rules = R) {
  if (finds_lines<R>(rules) && plays_a_game<R>(rules)) return 0;
  std::printf("wrong on %dx%d k%d\n", rules.rows, rules.cols, rules.k);
  return 1;
}

}  // namespace

int main() try {
#ifdef TARGET_BY_ATTRIBUTE
  if (!__builtin_cpu_supports("avx2")) {
    std::puts("skipped: this processor is older than Haswell");
    return 0;
  }
#endif
  int count = failures<3>() + failures<ttt::gomoku>() + failures<99>();
  for (const ttt::rules rules :
       {ttt::tic_tac_toe, ttt::gomoku, ttt::rules(99), ttt::rules(99, 4), ttt::rules(99, 5),
        ttt::rules(99, 5).exactly(), ttt::rules(40, 7), ttt::rules(140, 130)}) {
    count += failures<ttt::dynamic>(rules);
  }
  return count;
} catch (...) {
  return 100;
}
