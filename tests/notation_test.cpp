#include "support/helpers.hpp"

static_assert(to_string(mark::o) == "O" && to_string(outcome::x_wins) == "X wins");
static_assert(to_string(move_status::off_board) == "off board");

TEST_CASE("every cell's name parses back") {
  CHECK(to_string(cell{7, 7}) == "h8");
  CHECK(to_string(cell{0, 8}) == "i1");
  CHECK(to_string(cell{0, 26}) == "aa1");
  CHECK(to_string(cell{4095, 4095}) == "fan4096");
  CHECK(to_string(cell{-1, 2}) == "(-1, 2)");
  for (int i = 0; i < max_side; ++i) {
    const cell where{i, max_side - 1 - i};
    REQUIRE(*parse_cell(to_string(where), max_side) == where);
  }
  CHECK(*parse_cell("\xef\xbb\xbf B2\r\n", 3) == cell{1, 1});
  CHECK(complaint(parse_cell(" d1", 3)) == "1:2: d1 is off the 3x3 board");
  CHECK(complaint(parse_cell("a1 b2", 3)) == "1:4: expected the end of the text, found 'b'");
}

TEST_CASE("rules are written rows first") {
  CHECK(to_string(rules::rectangle(6, 7, 4)) == "6x7 k4");
  CHECK(*parse_rules(" 15 X 15  K5 EXACT\n") == standard_gomoku);
  CHECK(complaint(parse_rules("3x3")) ==
        "1:4: expected k and the length of a line, as in k5, found nothing");
  CHECK(complaint(parse_rules("0x3 k3")) ==
        "1:1: rows, columns and k must be from 1 to 4096, not 0x3 k3");
  CHECK(complaint(parse_rules("3x4294967299 k3")) ==
        "1:3: the number is too long for the second side");
  CHECK(complaint(parse_rules("3x3 k3 exactly")) ==
        "1:13: expected the end of the text, found 'l'");
}

TEST_CASE("a preset's name is read as its rules") {
  for (const auto& [name, preset] :
       std::vector<std::pair<std::string, rules>>{{"tic-tac-toe", tic_tac_toe},
                                                  {"Tic Tac Toe", tic_tac_toe},
                                                  {"tictactoe", tic_tac_toe},
                                                  {"GOMOKU", gomoku},
                                                  {"standard_gomoku", standard_gomoku},
                                                  {" connect four\r\n", connect_four},
                                                  {"connect4", connect_four},
                                                  {"\xef\xbb\xbfrenju", renju},
                                                  {"Caro", caro}}) {
    CHECK(*parse_rules(name) == preset);
  }
  for (const char* other : {"", "go", "gomokux", "gomoku exact", "standard"}) {
    CHECK(complaint(parse_rules(other)) ==
          "1:1: expected rules such as 6x7 k4 gravity, or one of tic-tac-toe, gomoku, "
          "standard-gomoku, connect-four, renju and caro");
  }
}

TEST_CASE("every usual spelling of a move list reads the same") {
  for (const std::string moves :
       {"h8 i9 j10", "H8,I9,J10", "h8i9j10", "h8; i9; j10", "h8\r\ni9\r\n\r\nj10\r\n",
        "1. h8 i9 2. j10", "1. h8 2. i9 3. j10", "1. h8 1... i9 2. j10", "1.h8\xc2\xa0i9\t2.j10"}) {
    for (const char* ending : {"", " 1-0", " 0-1", "\n1/2-1/2\n", " *"}) {
      CHECK(to_string(*parse_moves(moves + ending, gomoku)) == "15x15 k5: h8 i9 j10");
    }
  }
}

TEST_CASE("a bad move is refused with its number and the reason") {
  const auto after_b2 = [](const std::string& rest) {
    return complaint(parse_moves("b2\n" + rest, 3));
  };
  CHECK(after_b2("a0") == "2:1: move 2: rows count from 1");
  CHECK(after_b2("a") == "2:2: move 2: expected a row number, found nothing");
  CHECK(after_b2("1a") == "2:1: move 2: expected a cell such as b2, found '1'");
  CHECK(after_b2("a-1") == "2:2: move 2: expected a row number, found '-'");
  CHECK(after_b2("a4") == "2:1: move 2: a4 is off the 3x3 board");
  CHECK(after_b2("abcdefghijklmnop1") == "2:1: move 2: too many letters for a column");
  CHECK(after_b2("a1 B2") == "2:4: move 3: b2 is occupied");
  CHECK(after_b2("a1 b1 a2 b3 a3") == "2:13: move 6: a3 comes after the game is over");
  CHECK(after_b2("a1 b1 a2 b3 0-1") == "2:13: the result is not the one that the moves give");
  CHECK(after_b2("a1 4. c3") == "2:4: move 3: its number is out of step; is a move missing?");
  CHECK(after_b2("1-0 a1") == "2:5: expected the end of the text, found 'a'");
}

TEST_CASE("a saved game loses nothing") {
  dice roll(1);
  for (int i = 0; i < 500; ++i) {
    game played(
        roll.quiet_game(roll.any_rules(i % 20 == 0 ? 40 : 6, 6), roll.below(3) * 3).position());
    for (int n = roll.below(40); n > 0 && !played.is_over(); --n) {
      played.play(played.random_move(roll.engine));
    }
    const game loaded = game_of(to_string(played));
    REQUIRE(loaded == played);
    REQUIRE(loaded.result() == played.result());
  }
  CHECK(to_string(game<3>()) == "3x3 k3:");
}

TEST_CASE("a game under any rules, from any start, is saved with first only where it is needed") {
  dice roll(3);
  int with_first = 0;
  for (int i = 0; i < 1000; ++i) {
    const rules shape = roll.any_variant(5, 4);
    board start(shape);
    for (int n = roll.below(3) * roll.below(4); n > 0; --n) {
      if (const auto where = start.landing(roll.below(shape.cols))) {
        start.place(*where, roll.any_mark());
      }
    }
    const mark first = roll.any_mark();
    if (start.has_line(first)) continue;
    game played(start, first);
    for (int n = roll.below(9); n > 0 && !played.is_over(); --n) {
      played.play(played.random_move(roll.engine));
    }
    std::string text = to_string(played);
    CAPTURE(text);
    REQUIRE(game_of(text) == played);
    REQUIRE(game_of(text).result() == played.result());
    if (const auto word = text.find(" first"); word != std::string::npos) {
      const auto without = parse_game(text.erase(word - 2, 8));
      REQUIRE((!without || *without != played));
      ++with_first;
    }
  }
  CHECK(with_first > 300);
}

TEST_CASE("games saved in each format still open whole") {
  std::istringstream samples(contents_of(TTT_TESTS_DIR "/saved/format-1.tsv") +
                             contents_of(TTT_TESTS_DIR "/saved/format-2.tsv") +
                             contents_of(TTT_TESTS_DIR "/saved/format-3.tsv"));
  int count = 0;
  for (std::string line; std::getline(samples, line); ++count) {
    const std::string text = line.substr(0, line.find('\t'));
    const game loaded = game_of(text);
    const std::string result(loaded.result() ? to_string(*loaded.result()) : "unfinished");
    CHECK(to_string(loaded) + '\t' + std::to_string(loaded.history().size()) + '\t' + result +
              '\t' + to_string(loaded.position()) ==
          line);
  }
  CHECK(count == 22);
}

TEST_CASE("the words of the saved format may be typed freely") {
  CHECK(*parse_rules("6x7 k4 MISERE gravity") == connect_four.as_misere());
  CHECK(*parse_rules("3x3 k3 mis\xc3\xa8re") == tic_tac_toe.as_misere());
  CHECK(to_string(game_of("3x3 k3 X First : b2")) == "3x3 k3: b2");
  CHECK(to_string(game_of("2x2 k2 from . . / . o  O  FIRST:")) == "2x2 k2 from ../.O o first:");
  CHECK(complaint(parse_rules("15x15 k4 renju")) ==
        "1:1: renju needs k5, and combines with no other rule");
  CHECK(complaint(parse_game("3x3 k3 first:")) ==
        "1:8: expected a colon before the moves, found 'f'");
  CHECK(complaint(parse_game("1x3 k3 from OOO o first:")) ==
        "1:13: not a start position: the player to move already has a line");
  CHECK(complaint(parse_game("2x1 k2 gravity from X/.:")) ==
        "1:21: not a start position: a mark floats in mid-air");
}

TEST_CASE("under gravity a move may be a column") {
  for (const char* moves : {"4453", "4 4 5 3", "4,4,5,3\n", "1. 4 4 2. 5 3 *", "d6 4 e6 3 0-1"}) {
    CHECK(to_string(*parse_moves(moves, connect_four)) == "6x7 k4 gravity: d6 d5 e6 c6");
  }
  const rules wide = rules::rectangle(2, 12, 4).with_gravity();
  CHECK(to_string(*parse_moves("4 4 10 11", wide)) == "2x12 k4 gravity: d2 d1 j2 k2");
  CHECK(complaint(parse_moves("4453", wide)) ==
        "1:1: move 1: columns count from 1 to 12 and need spaces between them, so there is no "
        "column 4453");
  const auto refusal = [](const char* moves) {
    return complaint(parse_moves(moves, connect_four));
  };
  CHECK(refusal("40") == "1:2: move 2: columns count from 1 to 7, so there is no column 0");
  CHECK(refusal("4444444") == "1:7: move 7: column 4 is full");
  CHECK(refusal("12121212") == "1:8: move 8: column 2 comes after the game is over");
  CHECK(refusal("d6 d1") == "1:4: move 2: d1 is in mid-air: a mark in that column lands on d5");
}

TEST_CASE("when o starts, either player may lead a numbered pair") {
  for (const std::string moves : {"1. b2 a1 2. c3 a2", "1... b2 2. a1 c3 3. a2",
                                  "1. b2 1... a1 2. c3 2... a2", "1. b2 2. a1 3. c3 4. a2"}) {
    CHECK(to_string(game_of("3x3 k3 o first: " + moves)) == "3x3 k3 o first: b2 a1 c3 a2");
  }
  CHECK(!parse_game("3x3 k3 o first: 1. b2 a1 4. c3"));
  CHECK(!parse_game("3x3 k3: 1... b2"));
}

TEST_CASE("a damaged saved game is refused") {
  CHECK(complaint(parse_game("3x3 k3 b2")) == "1:8: expected a colon before the moves, found 'b'");
  CHECK(complaint(parse_game("3x3 k3 from X../.O.: c3")) ==
        "1:13: the board is 2x3, but the rules say 3x3");
  CHECK(complaint(parse_game("3x3 k3 from XX./.../...:")) ==
        "1:13: not a start position: x must have as many marks as o, or one more");
  CHECK_THROWS_WITH_AS(parse_game("3x3 k3: a1 a1").value(), "move 2: a1 is occupied",
                       std::invalid_argument);
}

TEST_CASE("a 999x999 board and a 100,000-move game parse") {
  const game played = dice(2).quiet_game({999, 12}, 100'000);
  CHECK(game_of(to_string(played)).history().size() == 100'000);
  CHECK(*parse_board(to_string(played.position()), {999, 12}) == played.position());
}
