#include "program.hpp"

TEST_CASE("the tiny game is played to its end, and the computer does not lose") {
  const auto out = run("ttt-tiny", "a1\nb1\nc1\na2\nb2\nc2\na3\nb3\nc3\n");
  CHECK(out.status == 0);
  CHECK(out.count("The computer plays b2.") == 1);
  CHECK(out.text.ends_with("\nXXO\nXO.\nO..\nResult: O wins.\n"));
}

TEST_CASE("the tiny game survives bad input, and the end of input") {
  const auto out = run("ttt-tiny", "\n5\nz9\n\033[2J\n A1 \r\nb2\n");
  CHECK(out.status == 0);
  CHECK(out.count("Try again") == 5);
  CHECK(out.count("z9 is off the 3x3 board") == 1);
  CHECK(out.count("b2 is occupied") == 1);
  CHECK(out.count("\033") == 0);
}

TEST_CASE("the Monte Carlo example beats a random player") {
  CHECK(run("ttt-monte-carlo", "").count("O wins") == 1);
}
