#include "support/program.hpp"

namespace {
const std::string play = "ttt-play --x Blue --o Red ";
}

TEST_CASE("it asks for two names and a size, names the winner and keeps the score") {
  const auto out =
      run("ttt-play", "Blue\r\n\r\n\r\n 1 \r\n4\r\nB1\r\n5\r\n3\r\ny\n1\n4\n2\n5\n9\n6\nn\n");
  CHECK(out.status == 0);
  CHECK(out.text.find("X's name") < out.text.find("O's name"));
  CHECK(out.text.find("O's name") < out.text.find("Board size"));
  CHECK(out.count("Blue wins!\nScore: Blue 1, O 0, drawn 0") == 1);
  CHECK(out.count("O wins!\nScore: Blue 1, O 1, drawn 0") == 1);
  CHECK(out.count("\033") == 0);
  CHECK(run(play + "--size 2", "1\n2\n3\n4\n").count("draw.\nScore: Blue 0, Red 0, drawn 1") == 1);
}

TEST_CASE("a typo, a taken cell or a bad size gets one line, and costs no turn") {
  const auto out = run(play, "0\n3x\n3\nb2\nb2\nzz\n10\n99999999999\n");
  CHECK(out.status == 0);
  CHECK(out.count("The size must be") == 2);
  CHECK(out.count("Cell 5 (b2) is already taken") == 1);
  CHECK(out.count("not a cell") == 3);
  CHECK(out.count("Blue (X) to move") == 1);
  CHECK(out.count("Red (O) to move") == 5);
}

TEST_CASE("a bad flag exits with 2, and help with 0") {
  for (const std::string flags : {"--what", "--size", "--size 0", "--k 4097", "--level hard",
                                  "--computer z", "--load a --size 3"}) {
    const auto out = run("ttt-play " + flags, "");
    CHECK(out.status == 2);
    CHECK(out.count("\n") == 1);
  }
  CHECK(run("ttt-play --help", "").status == 0);
  CHECK(run(play + "--size 3", "help\nquit\n5\n").count("undo") == 1);
}

TEST_CASE("rows align and every label parses back, at any size") {
  for (const int size : {3, 9, 10, 27, 99, 100}) {
    std::istringstream out(run(play + "--size " + std::to_string(size), "").text);
    std::string grid;
    std::set<std::size_t> widths;
    for (std::string line; std::getline(out, line);) {
      if (line.find('|') == std::string::npos) continue;
      widths.insert(line.size());
      grid += line + '\n';
    }
    CHECK(widths.size() == 1);
    CHECK(*parse_board(grid) == board(size));
  }
}

TEST_CASE("a terminal gets colours, and as much of the board as fits") {
  const auto won = run(play + "--size 3", "1\n4\n2\n5\n3\n", 80);
  CHECK(won.count("\033[1;7m\033[34m X ") == 3);
  CHECK(won.count("\033[31m O ") > 0);
  CHECK(run("NO_COLOR=1 " + play + "--size 3", "1\n", 80).count("\033") == 0);
  const auto wide = run(play + "--size 99", "9801\nlook a1\n", 80);
  CHECK(wide.count("ck82 to cu99") == 1);
  CHECK(wide.count("a1 to k18") == 1);
}

TEST_CASE("control characters in a name never reach the terminal") {
  const auto out = run("ttt-play --size 1 --k 1", "a\033[2J\a\xc2\x9b\x9b\xc3\xa9\n\n1\n");
  CHECK(out.count("\na[2J\xc3\xa9 wins") == 1);
}

TEST_CASE("against the computer, undo takes back both moves") {
  const scratch_folder folder;
  const auto out = run("ttt-play", "\ncomputer\n\n1\nundo\nundo\nsave g\n");
  CHECK(out.count("Computer (O) plays 5 (b2)") == 1);
  CHECK(out.count("nothing to undo") == 1);
  CHECK(contents_of("g") == "3x3 k3:\n");
  CHECK(run("ttt-play --computer both --size 3", "").count("It's a draw") == 1);
  CHECK(run(play + "--size 3", "1\n4\n5\n2\nhint\n").count("try 9 (c3)") == 1);
}

TEST_CASE("a saved game or a record loads, and a bad one is reported by place") {
  const scratch_folder folder;
  run(play + "--size 4", "a1\na2\nb1\nb2\nsave My Game\n");
  CHECK(run(play + "--load 'My Game'", "c1\n").count("Blue wins") == 1);
  std::ofstream("good.psq") << "Piskvorky 15x15, 11:11, 0\n8,8,0\n";
  CHECK(run(play + "--load good.psq", "").count("Red (O) to move") == 1);
  std::ofstream("bad") << "3x3 k3:\na1 a1";
  CHECK(run(play + "--load bad", "").text == "ttt-play: bad:2:4: move 2: a1 is occupied\n");
  CHECK(run(play + "--load missing", "").status == 2);
}

TEST_CASE("a failed save leaves the old file whole, and the game going") {
  const scratch_folder folder;
  std::ofstream("kept") << "old";
  const auto out = run("trap '' XFSZ; ulimit -f 0; " + play + "--size 3",
                       "save kept\nsave .\nsave no/where\n5\n");
  CHECK(out.count("Cannot save") == 3);
  CHECK(out.count("Red (O) to move") == 1);
  CHECK(contents_of("kept") == "old");
  CHECK(std::distance(std::filesystem::directory_iterator("."), {}) == 1);
}

TEST_CASE("the Monte Carlo example beats a random player") {
  CHECK(run("ttt-monte-carlo", "").count("O wins") == 1);
}
