#include "mixed_flags.hpp"

layout other_layout() { return this_layout; }

bool complete_in_other_file(ttt::board<99>& fixed, ttt::board<>& sized) {
  fixed.place(98, 98, ttt::mark::o);
  sized = ttt::board<>(fixed);
  return fixed.winner() == ttt::mark::o && sized.winner() == ttt::mark::o;
}
