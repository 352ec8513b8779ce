#include "program.hpp"

TEST_CASE("ttt-solve writes each move's value and distance in its cell") {
  const auto won = run("ttt-solve '3x3 k3: b2 a2'", "");
  CHECK(won.status == 0);
  CHECK(won.count("   a  b  c\n1 W3 W3 W3\n2 [O] X  D\n3 W3 W3 W3\n") == 1);
  CHECK(run("ttt-solve 3x3 k3: b2 a2", "").text == won.text);
  CHECK(run("ttt-solve '3x3 k3: b2 a2 a1'", "").count("1 [X]L1 L1\n2  O  X L1\n3 L1 L1 L2\n") == 1);
  CHECK(run("ttt-solve tic-tac-toe", "").text.ends_with("3 D D D\n\nX to move: draw\n"));
  CHECK(run("ttt-solve '1x1 k1: a1'", "").after("The game is over: ") == "X wins");
}

TEST_CASE("the best line of a win or a loss ends the game in as many moves as is said") {
  for (const auto& [start, value, plies] : {std::tuple("3x3 k3: b2 a2", "X wins in 3", 5),
                                            {"3x3 k3: b2 a2 a1", "X wins in 2", 4},
                                            {"3x3 k3 o first: b2 a2", "O wins in 3", 5},
                                            {"1x4 k2 misere: a1 c1", "X wins in 1", 2},
                                            {"1x1 k1 misere:", "O wins in 0", 1},
                                            {"2x5 k3 gravity: 2 2", "X wins in 2", 3}}) {
    const auto out = run("ttt-solve", start);
    CAPTURE(out.text);
    CHECK(out.after("to move: ") == value);
    const game ended = game_of(start + out.after("Best line:"));
    CHECK(std::ssize(ended.history()) == std::ssize(game_of(start).history()) + plies);
    CHECK(std::string(value).starts_with(to_string(ended.result().value())));
  }
}

TEST_CASE("a bad line gets a message with its number, and the rest go on") {
  const auto out = run("ttt-solve", "2x2 k2\r\n\n3x3 k3: a1 a1\nchess\n\033[2J\n2x2 k3:\n");
  CHECK(out.status == 2);
  CHECK(out.after("line 3, ") == "column 12: move 2: a1 is occupied");
  CHECK(out.count("ttt-solve: line ") == 3);
  CHECK(out.count("X to move: X wins in 2") == 1);
  CHECK(out.count("X to move: draw") == 1);
  CHECK(out.count("\033") == 0);
}

TEST_CASE("ttt-solve loads a record, and takes a move list with rules") {
  const scratch_folder folder;
  std::ofstream("game.sgf") << "(;GM[4]SZ[5:1]AB[aa][ba][ca][da]PL[B])";
  CHECK(run("ttt-solve --load game.sgf", "").after("Best line: ") == "e1");
  CHECK(run("ttt-solve --rules '2x5 k3 gravity'", "22\n").after("Best line: ").starts_with("3 "));
  for (const std::string bad : {"--load missing", "--load", "--time", "--time 1m", "--memory -1",
                                "--time nan", "--threads 0", "--threads 1.5", "--threads",
                                "--rules chess", "--what", "'--\033[2J'", "3x3"}) {
    CAPTURE(bad);
    const auto out = run("ttt-solve " + bad, "");
    CHECK(out.status == 2);
    CHECK(out.count("\n") == 1);
    CHECK(out.count("\033") == 0);
  }
  CHECK(run("ttt-solve --help", "").status == 0);
}

TEST_CASE("ttt-solve takes the first of several games, and says so") {
  const scratch_folder folder;
  const std::string games = "(;RU[3x3 k3]PB[\033[2J];B[bb])(;B[aa])";
  std::ofstream("games.sgf") << games;
  const auto loaded = run("ttt-solve --load games.sgf", "");
  CHECK(loaded.status == 0);
  CHECK(loaded.text.starts_with(
      "ttt-solve: games.sgf: it holds 2 games, and this is the first\n3x3 k3: b2\n"));
  CHECK(loaded.count("\033") == 0);
  CHECK(run("ttt-solve", games).count("ttt-solve: line 1: it holds 2 games") == 1);
}

TEST_CASE("a record that would take too long to read is refused, with the limit") {
  const scratch_folder folder;
  std::string stripes;  // Two rows of x in every seven, whose threes nest across the board.
  for (int row = 0; row < 21; ++row) {
    stripes += (row > 0 ? "/" : "") + std::string(400, row % 7 == 2 || row % 7 == 3 ? 'X' : '.');
  }
  std::ofstream("nested") << "21x400 k5 renju from " << stripes << " x first: h12\n";
  for (const char* command : {"ttt-solve --load nested", "ttt-solve <nested",
                              "ttt-play --load nested", "ttt-play --load nested --exact"}) {
    const auto out = run(command, "");
    CHECK(out.status == 2);
    CHECK_MESSAGE(out.count("the threes nest too deeply") == 1, command);
  }
}

TEST_CASE("what a limit leaves unproved is not guessed") {
  const auto out = run("ttt-solve --time 0.05 --memory 1 gomoku", "");
  CHECK(out.status == 0);
  CHECK(out.count("\n0 of 225 moves proved") == 1);
  CHECK(out.after("to move: ") == "not proved");
}

TEST_CASE("only a terminal sees a long proof's progress") {
  const std::string command = "ttt-solve --time 2.5 gomoku";
  CHECK(run(command, "", 80).count("\r1 s, 0 of 225 moves proved") == 1);
  CHECK(run(command, "").count("\r") == 0);
}

TEST_CASE("Ctrl-C prints what is proved so far, and leaves the other lines") {
  const auto out = run("exec ttt-solve", "15x15 k5: h8 a1 i8 a3 j8 a5\n3x3 k3\n", 80, "Ctrl-C");
  CHECK(out.status == 130);
  CHECK(out.count("X to move: X wins in 2") == 1);
  CHECK(out.count("3x3") == 0);
}

TEST_CASE("ttt-solve gives the same values with any number of threads, and any memory") {
  const auto values = [](const std::string& flags) {
    const std::string text = run("ttt-solve " + flags + " '4x6 k4 gravity:'", "").text;
    return text.substr(0, text.find("Best line:"));
  };
  const std::string alone = values("--threads 1");
  CHECK(alone.ends_with("X to move: O wins in 12\n"));
  for (const char* flags :
       {"", "--threads 3", "--threads 999 --memory 8", "--threads 2 --memory 0.5"}) {
    CHECK_MESSAGE(values(flags) == alone, flags);
  }
}

TEST_CASE("each line is solved under its own rules") {
  const auto out =
      run("ttt-solve", "3x3 k3: b2\n3x3 k3 o first: b2 a2\n3x3 k3 misere: a1\n3x3 k3: a1\n");
  CHECK(out.count("O to move: draw") == 2);
  CHECK(out.count("O to move: O wins") == 2);
}

TEST_CASE("where the shortest win is out of reach, ttt-solve prints another") {
  const std::string start = "6x16 k4 gravity: 14 15 11 2 16 16 3 13 2 13 2 9 1 11 5 9";
  const auto out = run("ttt-solve --time 2", start);
  CHECK(out.after("to move: ") == "X wins");
  CHECK(game_of(start + out.after("A winning line:")).result() == outcome::x_wins);
}

TEST_CASE("even a millisecond is used") {
  std::string lines;  // So many that a busy machine cannot spoil them all.
  for (int i = 0; i < 50; ++i) lines += "tic-tac-toe\n";
  CHECK(run("ttt-solve --time 0.001", lines).count("X to move: draw") > 0);
}

TEST_CASE("output that is lost and input that cannot be read end ttt-solve with a message") {
  for (const std::string command :
       {"ttt-solve gomoku >&-", "ttt-solve --help >&-", "ttt-solve <.", "ttt-solve <&-"}) {
    CAPTURE(command);
    const auto out = run(command, "");
    CHECK(out.status == 2);
    CHECK(out.count("ttt-solve: cannot ") == 1);
  }
  if (std::filesystem::exists("/dev/full")) {
    CHECK(run("ttt-solve '3x3 k3: b2' >/dev/full", "").status == 2);
  }
  const auto piped = run("trap '' PIPE; yes '3x3 k3: b2' 2>&- | ttt-solve | head -n 1", "");
  CHECK(piped.count("ttt-solve: cannot write") == 1);
}
