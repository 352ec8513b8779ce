// A user's program. It ends with 0 if the library works.
#include <ttt/ttt.hpp>

int main() try {
  ttt::board big(99);
  for (int i = 0; i < 3; ++i) big.place(96 + i, 96 + i, ttt::mark::o);
  return big.winner() == ttt::mark::o ? 0 : 1;
} catch (...) {
  return 2;
}
