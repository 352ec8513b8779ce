#include "mixed_flags.hpp"

int main() try {
  ttt::board<99> fixed;
  fixed.place(96, 96, ttt::mark::o);
  fixed.place(97, 97, ttt::mark::o);
  ttt::board<> sized(fixed);
  const bool shared = other_layout() == this_layout && !fixed.winner() && !sized.winner() &&
                      complete_in_other_file(fixed, sized) && fixed.winner() && sized.winner();
  return shared ? 0 : 1;
} catch (...) {
  return 2;
}
