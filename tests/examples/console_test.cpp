#include "program.hpp"

namespace {
const std::string play = "ttt-play --x Blue --o Red ";
}

TEST_CASE("it asks for two names and a size, names the winner and keeps the score") {
  const auto out =
      run("ttt-play", "Blue\r\n\r\n\r\n 1 \r\n4\r\nB1\r\n5\r\n3\r\ny\n1\n4\n2\n5\n9\n6\nn\n");
  CHECK(out.status == 0);
  CHECK(out.count("Board size") == 1);
  CHECK(out.text.find("X's name") < out.text.find("O's name"));
  CHECK(out.text.find("O's name") < out.text.find("Board size"));
  CHECK(out.count("Blue wins!\nScore: Blue 1, O 0, drawn 0") == 1);
  CHECK(out.count("O wins!\nScore: Blue 1, O 1, drawn 0") == 1);
  CHECK(out.count("\033") == 0);
  CHECK(run(play + "--size 2", "1\n2\n3\n4\n").count("draw.\nScore: Blue 0, Red 0, drawn 1") == 1);
}

TEST_CASE("a typo, a taken cell or a bad size gets one line, and costs no turn") {
  const auto out = run(play, "0\n3x\n3\nb2\nb2\nd1\nzz\n10\n99999999999\n");
  CHECK(out.status == 0);
  CHECK(out.count("The size must be") == 2);
  CHECK(out.count("Not there: b2 is occupied.") == 1);
  CHECK(out.count("Not there: d1 is off the 3x3 board.") == 1);
  CHECK(out.count("not a cell") == 3);
  CHECK(out.count("Blue (X) to move") == 1);
  CHECK(out.count("Red (O) to move") == 6);
}

TEST_CASE("a bad flag exits with 2, and help with 0") {
  for (const std::string flags :
       {"--what", "--size", "--size 0", "--k 4097", "--level hard", "--computer z",
        "--load a --size 3", "--rules chess", "--rules '3x3 k3 renju'", "--rules renju --exact",
        "--rules gomoku --k 4", "--first both", "--load a --first o"}) {
    const auto out = run("ttt-play " + flags, "");
    CHECK(out.status == 2);
    CHECK(out.count("\n") == 1);
  }
  CHECK(run("ttt-play --help", "").status == 0);
  CHECK(run(play + "--size 3", "help\nquit\n5\n").count("undo") == 1);
}

TEST_CASE("rows align and every number parses back, on a small board") {
  for (const int size : {3, 4, 9}) {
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
  CHECK(wide.count("Showing only bw81 to cu99") == 1);
  CHECK(wide.count("Showing only a1 to y19") == 1);
  CHECK(run(play + "--rules '99x7 k4 gravity'", "", 80).count("Showing only a81 to g99") == 1);
  CHECK(run(play + "--size 9", "", 30).count("  a b c d e f g h i\r\n") == 1);
  CHECK(run(play + "--size 99", "").count("Showing") == 0);
}

TEST_CASE("a large board has axes, and its last move is in brackets") {
  const auto out = run(play + "--rules '2x10 k5'", "a1\n20\nb1\n");
  CHECK(out.count("\n  a b c d e f g h i j\n1[X]. . . . . . . . .\n2 . . . . . . . . . .\n") == 1);
  CHECK(out.count("\n1 X . . . . . . . . .\n2 . . . . . . . . .[O]\n") == 1);
  CHECK(out.count("\n1 X[X]. . . . . . . .\n2 . . . . . . . . . O\n") == 1);
  CHECK(run(play + "--size 27", "aa27\n").count("  y  z aa\n 1  .  .") == 2);
}

TEST_CASE("the board, the result and the prompt fit 80x24, and up to 19x19 the board is whole") {
  for (const int size : {9, 15, 19, 20, 99, 1000}) {
    CAPTURE(size);
    const auto out = run("NO_COLOR=1 " + play + "--k 1 --size " + std::to_string(size), "1\n", 80);
    const std::string first_prompt = "to move: \r\n\r\n";
    REQUIRE(out.count(first_prompt) == 1);
    std::istringstream screen(out.text.substr(out.text.find(first_prompt) + first_prompt.size()));
    int lines = 0;
    for (std::string line; std::getline(screen, line, '\r'); ++lines) CHECK(line.size() <= 81);
    CHECK(lines - 1 <= 24);  // The end of the input adds one.
    CHECK(out.count("Blue wins") == 1);
    CHECK((out.count("Showing only") == 0) == (size <= 19));
  }
}

TEST_CASE("--rules takes each preset, and --first says who starts every game") {
  const scratch_folder folder;
  for (const auto& [name, meant] : {std::pair("tic-tac-toe", tic_tac_toe),
                                    {"Gomoku", gomoku},
                                    {"standard-gomoku", standard_gomoku},
                                    {"'gomoku' --exact", standard_gomoku},
                                    {"connect_four", connect_four},
                                    {"renju", renju},
                                    {"'6x7 k4 gravity'", connect_four}}) {
    std::filesystem::remove("g");  // Or the last rules' file would pass for these.
    run(play + "--rules " + name, "save g\n");
    CHECK(game_of(contents_of("g")) == game(meant));
  }
  const auto out = run(play + "--size 2 --k 1 --first o", "1\ny\n2\nsave g\n");
  CHECK(out.count("Score: Blue 0, Red 2") == 1);
  CHECK(contents_of("g") == "2x2 k1 o first: b1\n");
}

TEST_CASE("under gravity a number is a column, and the board shows no rows") {
  const auto out = run(play + "--rules '2x4 k3 gravity'", "1\n1\n1\n5\nb1\nb2\n2\nhint\n");
  CHECK(out.count("\n 1 2 3 4\n[O]. . .\n X . . .\n") == 1);
  CHECK(out.count("the column is full") == 1);
  CHECK(out.count("the column is off the 2x4 board") == 1);
  CHECK(out.count("b1 is in mid-air") == 1);
  CHECK(out.count("try column 3, which wins in 1.") == 1);
}

TEST_CASE("a foul, or a line under misere, is named as the reason for the loss") {
  CHECK(run(play + "--rules renju", "g8\na1\ni8\na2\nh7\na3\nh9\no15\nh8\n")
            .count("Red wins! Blue (X) played a foul.\n") == 1);
  CHECK(run(play + "--rules '3x3 k3 misere'", "1\n4\n2\n5\n9\n6\n")
            .count("Blue wins! Red (O) completed a line.\n") == 1);
  CHECK(run(play + "--rules renju", "a1\na2\nb1\nb2\nc1\nc2\nd1\nd2\ne1\n").count("Blue wins!\n") ==
        1);
}

TEST_CASE("a hint counts the winner's own moves, and only where the win is proved") {
  CHECK(run(play + "--size 3", "5\n4\nhint\n").count(", which wins in 3.") == 1);
  CHECK(run(play + "--rules '1x4 k2 misere' --first o", "1\n3\nhint\n")
            .count("try 4 (d1), which wins in 1.") == 1);
  CHECK(run(play + "--size 3", "1\nhint\n").count("Hint: try 5 (b2).\n") == 1);
}

TEST_CASE("control characters in a name never reach the terminal") {
  const auto out = run("ttt-play --size 1 --k 1", "a\033[2J\a\xc2\x9b\x9b\xc3\xa9\n\n1\n");
  CHECK(out.count("\na[2J\xc3\xa9 wins") == 1);
  for (const std::string flag : {"", "--load ", "--rules ", "--first "}) {
    CHECK(run("ttt-play " + flag + "'\033[2J'", "").count("\033") == 0);
  }
  CHECK(run(play + "--size 3", "\033[2J\nsave no/\033[2J\n").count("\033") == 0);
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
  CHECK(run(play + "--load bad", "").text ==
        "ttt-play: bad: line 2, column 4: move 2: a1 is occupied\n");
  CHECK(run(play + "--load missing", "").status == 2);
}

TEST_CASE("--load opens every form of record, and --exact says what a record does not") {
  const scratch_folder folder;
  const auto loaded = [](const std::string& text, const std::string& flags = "") {
    std::ofstream("record") << text;
    const auto out = run(play + "--load record " + flags, "save g\n");
    return out.status == 0 ? contents_of("g") : out.text;
  };
  const std::string psq = "Piskvorky 9x9, 11:11, 0\n1,1,0\n";
  CHECK(loaded("(;GM[4]SZ[9];B[aa])") == "9x9 k5: a1\n");
  CHECK(loaded("(;GM[4]SZ[9];B[aa])", "--exact") == "9x9 k5 exact: a1\n");
  CHECK(loaded("[Event \"?\"]\n1. h8 a1 *") == "15x15 k5 exact: h8 a1\n");
  CHECK(loaded("44", "--rules connect-four") == "6x7 k4 gravity: d6 d5\n");
  CHECK(loaded(psq, "--exact") == "9x9 k5 exact: a1\n");
  CHECK(loaded(psq + "1,Freestyle\n", "--exact") == "9x9 k5 exact: a1\n");
  CHECK(loaded(psq + "1,Standard\n") == "9x9 k5 exact: a1\n");
  CHECK(loaded(psq + "1,Renju\n", "--exact") == "9x9 k5 renju: a1\n");
  CHECK(loaded(psq + "1,Caro\n", "--exact") == "9x9 k5 exact caro: a1\n");
  CHECK(loaded("3x3 k3: a1", "--exact").find("the record is 3x3 k3,") != std::string::npos);
  CHECK(loaded("h8 i9").find("needs rules") != std::string::npos);

  const std::string past_a_six = psq + "1,9\n2,1\n3,9\n3,1\n5,9\n5,1\n7,9\n6,1\n9,9\n4,1\n5,5\n";
  CHECK(loaded(past_a_six, "--exact") == "9x9 k5 exact: a1 a9 b1 c9 c1 e9 e1 g9 f1 i9 d1 e5\n");
  CHECK(loaded(past_a_six + "1,Freestyle\n", "--exact") == loaded(past_a_six, "--exact"));
  CHECK(loaded("(;RU[0];B[aa])", "--rules gomoku --exact") == "15x15 k5 exact: a1\n");
  CHECK(loaded(past_a_six).find("after the game is over") != std::string::npos);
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

TEST_CASE("the size prompt takes a size, a preset's name or any rules, and says so") {
  const scratch_folder folder;
  const auto chosen = [](const std::string& answer, const std::string& flags = "") {
    run(play + flags, answer + "\nsave g\n");
    return contents_of("g");
  };
  CHECK(chosen("") == "3x3 k3:\n");
  CHECK(chosen("15") == "15x15 k3:\n");
  CHECK(chosen("6 x 7") == "6x7 k3:\n");
  CHECK(chosen("connect-four") == "6x7 k4 gravity:\n");
  CHECK(chosen(" Gomoku\r") == "15x15 k5:\n");
  CHECK(chosen("caro") == "15x15 k5 exact caro:\n");
  CHECK(chosen("4x5 k3 gravity misere") == "4x5 k3 gravity misere:\n");
  CHECK(chosen("9", "--k 4 --exact") == "9x9 k4 exact:\n");
  CHECK(chosen("gomoku", "--k 5 --exact") == "15x15 k5 exact:\n");

  const auto out = run(play + "--k 4", "quit\n");
  CHECK(out.count("a size, such as 4 or 6x7, on which 4 in a row wins") == 1);
  CHECK(out.count("a name: tic-tac-toe, connect-four, gomoku") == 1);
  CHECK(out.count("any rules, such as") == 1);
  CHECK(out.count("to move") == 0);
}

TEST_CASE("rules that cannot be played get their reason, and the question again") {
  const auto out = run(play + "--exact", "chess\n3x3 k3 renju\nrenju\n5000\n0x3\n\033[2J?\n3\n");
  CHECK(out.count("That cannot be played: expected rules such as") == 2);
  CHECK(out.count("The size must be") == 2);
  CHECK(out.count("Board size") == 7);
  CHECK(out.count("Exactly 3 in a row wins.") == 1);
  CHECK(out.count("\033") == 0);
  CHECK(run(play + "--k 4", "gomoku\n").count("That is 5 in a row, but --k says 4.") == 1);
}

TEST_CASE("caro is a preset and a switch, and a run that is blocked at both ends does not win") {
  const scratch_folder folder;
  for (const auto& [flags, meant] : {std::pair("--rules caro", caro),
                                     {"--rules gomoku --caro", gomoku.as_caro()},
                                     {"--caro --exact --size 15 --k 5", caro}}) {
    const auto out = run(play + flags, "d8\nc8\ne8\ni8\nf8\na1\ng8\na2\nh8\nsave g\n");
    CHECK(game_of(contents_of("g")).rules() == meant);
    CHECK(out.count("5 in a row wins, unless the other player's marks block both ends.") == 1);
    CHECK(out.count("wins!") == 0);
  }
  CHECK(run(play + "--rules caro", "d8\nc8\ne8\nj8\nf8\na1\ng8\na2\nh8\n").count("Blue wins!") ==
        1);
  std::ofstream("silent.sgf") << "(;B[aa])";
  run(play + "--load silent.sgf --rules gomoku --caro", "save g\n");
  CHECK(contents_of("g") == "15x15 k5 caro: a1\n");
  for (const char* flags : {"--rules renju", "--rules connect-four", "--load silent.sgf"}) {
    CHECK_MESSAGE(run(play + "--caro " + flags, "").status == 2, flags);
  }
}

TEST_CASE("a foul is named by its kind, and explained") {
  const scratch_folder folder;
  for (const auto& [moves, explanation] :
       {std::pair("g8 a1 i8 a3 h7 a5 h9 a7", "a double three: it makes two rows of three at once"),
        {"e8 a1 f8 a3 g8 a5 h5 a7 h6 a9 h7 a11", "a double four: it makes two rows at once"},
        {"e8 a1 f8 a3 g8 a5 i8 a7 j8 a9", "an overline: it makes six or more in a row"}}) {
    std::ofstream("moves") << moves;
    const auto out = run(play + "--rules renju --load moves", "h8\n");
    CHECK_MESSAGE(out.count("played a foul.\nh8 is " + std::string(explanation)) == 1, out.text);
  }
}

TEST_CASE("a hint gives its line, and tells a proof from a guess") {
  const auto won = run(play + "--rules '2x5 k3 gravity'", "2\n2\nhint\n");
  CHECK(won.count("wins in 2.\nProved: you can win, whatever your opponent does.\n"
                  "Play may go: 3 ") == 1);
  const auto drawn = run(play + "--size 3", "1\nhint\n");
  CHECK(drawn.count("Proved: it is a draw if you both play perfectly.\nPlay may go: 5 ") == 1);
  const auto lost = run(play + "--size 3", "5\n4\n1\nhint\n");
  CHECK(lost.count("Proved: you lose if your opponent plays perfectly.\nPlay may go: 9 ") == 1);
  CHECK(won.count("%") + drawn.count("%") + lost.count("%") == 0);

  const auto open = run(play + "--rules gomoku", "h8\nh9\nhint\n");
  CHECK(open.count("Proved") == 0);
  const int percent = std::stoi(open.after("A guess: your chance is about "));
  CHECK((percent > 0 && percent < 100));
  const game expected = game_of("15x15 k5: " + ("h8 h9 " + open.after("Play may go:", ".\n")));
  CHECK(to_string(expected.history()[2]) == open.after("Hint: try ", "."));
}

TEST_CASE("a hint gives no line that would only repeat its move") {
  const auto out = run(play + "--size 3", "1\n4\n2\n5\nhint\n");
  CHECK(out.count("Hint: try 3 (c1), which wins in 1.\n"
                  "Proved: you can win, whatever your opponent does.\nBlue (X) to move") == 1);
}

TEST_CASE("a name that ends in .sgf saves SGF, with the players' names and the result") {
  const scratch_folder folder;
  run("ttt-play --x 'Zoë [b]\\' --o Red --size 3", "1\n4\n2\n5\nsave g.sgf\n3\nsave G2.SGF\n");
  const game_record unfinished{game_of("3x3 k3: a1 a2 b1 b2"), "Zoë [b]\\", "Red"};
  CHECK(contents_of("g.sgf") == to_sgf(unfinished));
  CHECK(parse_records(contents_of("G2.SGF"))->at(0).result == outcome::x_wins);

  run("ttt-play --computer o --level random --size 52", "\nsave unnamed.sgf\n");
  CHECK(contents_of("unnamed.sgf") == to_sgf({game(rules(52, 3)), "", "Computer"}));
}

TEST_CASE("past a side of 52, saving SGF gives the reason and writes nothing") {
  const scratch_folder folder;
  std::ofstream("kept.sgf") << "old";
  const auto out = run(play + "--rules '2x53 k5'", "save new.sgf\nsave kept.sgf\n1\n");
  CHECK(out.count("Nothing was saved: cannot write a 2x53 board as SGF, whose sides go up to 52") ==
        2);
  CHECK(out.count("Red (O) to move") == 1);
  CHECK(contents_of("kept.sgf") == "old");
  CHECK(std::distance(std::filesystem::directory_iterator("."), {}) == 1);
}

TEST_CASE("a file's names are offered as the players', and stay text") {
  const scratch_folder folder;
  const auto opened = [](const std::string& x_name, const std::string& input) {
    std::ofstream("g.sgf") << to_sgf({game(tic_tac_toe), x_name, "Bo"});
    return run("ttt-play --load g.sgf", input);
  };
  CHECK(opened("Ann", "\n\n").count("[Ann]: ") == 1);
  CHECK(opened("Ann", "\n\n5\n").count("Bo (O) to move") == 1);
  CHECK(opened("Ann", "Cy\n\n").count("Cy (X) to move") == 1);
  CHECK(opened("computer", "\n\n").count("\nX to move") == 1);
  CHECK(opened(std::string(5000, 'a'), "\n\n").text.size() < 600);

  // A command, a bell, the command in two bytes and spelt too long, and an override of direction.
  const std::string turn{'\xe2', '\x80', '\xae'};
  const auto out = opened("a\033[2J\a\xc2\x9b\xe0\x80\x9b" + turn + "é\r\nb", "\n\n");
  CHECK(out.count("[a[2Jé b]: ") == 1);
  CHECK(out.count("\na[2Jé b (X) to move") == 1);
}

TEST_CASE("a file of several games opens the first, and says so") {
  const scratch_folder folder;
  for (const char* text : {"(;B[aa])(;B[bb])", "15x15 k5: a1\n3x3 k3: b2\n"}) {
    std::ofstream("games") << text;
    std::filesystem::remove("g");
    const auto out = run(play + "--load games", "save g\n");
    CHECK(out.text.starts_with("games: it holds 2 games, and this is the first.\n"));
    CHECK(contents_of("g") == "15x15 k5: a1\n");
  }
  CHECK(run(play + "--load g", "").count("first") == 0);
  std::ofstream("games") << "3x3 k3: a1\n3x3 k3: b2 b2\n";
  CHECK(run(play + "--load games", "").count("line 2, column 12: game 2: move 2: b2 is") == 1);
}

TEST_CASE("a record opens whatever result it states") {
  const scratch_folder folder;
  const std::string won = ";B[aa];W[ab];B[ba];W[bb];B[ca];W[cb];B[da];W[db];B[ea])";
  std::ofstream("wrong.sgf") << "(;RE[W+]" + won;
  const auto wrong = run(play + "--load wrong.sgf", "");
  CHECK(wrong.count("wrong.sgf: the result that it states is wrong") == 1);
  CHECK(wrong.count("Blue wins!") == 1);

  std::ofstream("twice.sgf") << "(;RE[W+]RE[B+];B[aa])";
  CHECK(run(play + "--load twice.sgf", "").count("Red (O) to move") == 1);

  std::ofstream("resigned.sgf") << "(;RE[B+R];B[aa])";
  const auto resigned = run(play + "--load resigned.sgf", "");
  CHECK(resigned.count("gives the result as \"X wins\", but its moves do not end the game") == 1);
  CHECK(resigned.count("Red (O) to move") == 1);
}

TEST_CASE("--exact overrides a Freestyle league in any spelling, also past six in a row") {
  const scratch_folder folder;
  const std::string sgf =
      ";B[aa];W[ai];B[ba];W[ci];B[ca];W[ei];B[ea];W[gi];B[fa];W[ii];B[da];W[ee])";
  const std::string psq = "1,1\n1,9\n2,1\n3,9\n3,1\n5,9\n5,1\n7,9\n6,1\n9,9\n4,1\n5,5\n";
  for (const std::string& text :
       {"(;RU[0]" + sgf, "(;RU [Free style]" + sgf, "(;GM[4]\r\nRU\r\n[0]" + sgf,
        psq + "1, FREESTYLE", "Piskvorky 15x15\n" + psq + "v2\n-1\n0,Free-style"}) {
    std::ofstream("record") << text;
    std::filesystem::remove("g");
    run(play + "--load record --rules gomoku --exact", "save g\n");
    CHECK_MESSAGE(contents_of("g") == "15x15 k5 exact: a1 a9 b1 c9 c1 e9 e1 g9 f1 i9 d1 e5\n",
                  text);
  }
  std::ofstream("record") << "(;RU[Freestyle]PB[Freestyle Fan]PW[HARU[2\\]];B[aa])(;RU[0];B[bb])";
  const auto out = run("ttt-play --load record --exact", "\n\n");
  CHECK(out.count("it holds 2 games") == 1);
  CHECK(out.count("[Freestyle Fan]") == 1);
  CHECK(out.count("[HARU[2]]") == 1);
  CHECK(out.count("Exactly 5 in a row") == 1);
  CHECK(run(play + "--load record --rules standard-gomoku", "").status == 2);
}

TEST_CASE("--exact leaves the name of an engine as it is, though it holds the league's") {
  const scratch_folder folder;
  std::ofstream("record") << "Piskvorky 15x15\n1,1\n1,9\n2,1\n3,9\n3,1\n5,9\n4,1\n7,9\n5,1\n"
                             "FreestyleBot\nOther\n-1\n1,Freestyle\n";
  const auto out = run("ttt-play --load record --exact", "\n\n");
  CHECK(out.count("[FreestyleBot]") == 1);
  CHECK(out.count("Exactly 5 in a row") == 1);
}
