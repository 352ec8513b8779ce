// The whole API, with no exceptions, no RTTI, and the macros of <windows.h>.
// With an argument, it makes a call that would have thrown.
#include <csignal>
#include <cstdio>
#include <cstdlib>

// After a standard header, as libstdc++'s first one removes min and max.
#define min(a, b) macro_was_expanded
#define max(a, b) macro_was_expanded
#define near macro was expanded
#define far macro was expanded
#define small macro was expanded
#define ERROR macro was expanded

#include <ttt/ttt.hpp>

#if !defined(min) || !defined(max)
#error The library must leave these macros defined.
#endif

extern "C" void report_abort(int /*signal*/) {
  std::fputs("aborted\n", stderr);  // NOLINT(*-signal-handler): abort calls it on this thread
  std::_Exit(1);
}

template <ttt::rules R>
bool works(ttt::rules rules) {
  ttt::game<R> game(rules);
  ttt::detail::split_mix rng(1);
  game.play(game.random_move(rng));
  game.play(*ttt::best_move(game, {.limits = {.nodes = 100}}));
  return game.try_play(*game.last_move()) == ttt::move_status::occupied &&
         ttt::game<R>(*ttt::parse_game(to_string(game))) == game && !ttt::parse_psq("") &&
         !ttt::parse_board("?") && canonical(game.position()).winning_cells().empty() &&
         perft(game, 1).nodes == game.legal_moves().size() && solve(game, {.nodes = 9}).nodes <= 9;
}

int main(int argc, char** /*argv*/) {
  if (argc > 1) {
    std::signal(SIGABRT, report_abort);
    ttt::board<3> board;
    for (int i = 0; i < 2; ++i) board.place(0, 0, ttt::mark::x);
  }
  return works<3>(3) && works<ttt::gomoku>(ttt::gomoku) && works<ttt::dynamic>(99) ? 0 : 1;
}
