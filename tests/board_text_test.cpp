#include <algorithm>
#include <set>

#include "support/board_texts.hpp"
#include "support/drawing.hpp"

namespace {

/// How the refusal of a sign that is not known ends.
const std::string ask_for_signs = "; to read other signs, pass board_signs";

void collect_positions(game<>& played, std::set<board<>>& all) {
  if (!all.insert(played.position()).second) return;
  for (int index = 0; index < 9; ++index) {
    if (played.try_play(played.rules().cell_at(index)) != move_status::ok) continue;
    collect_positions(played, all);
    played.undo();
  }
}

/// How many of the boards are read when they are drawn in a style. None may be misread.
int count_read(const drawing_style& style, const std::vector<board<>>& boards, bool with_rules) {
  int count = 0;
  for (const board<>& position : boards) {
    const std::string text = style.draw(position);
    const auto found = with_rules ? parse_board(text, position.rules()) : parse_board(text);
    if (found && *found != position) FAIL("misread as ", to_string(*found), ":\n", text);
    count += found ? 1 : 0;
  }
  return count;
}

}  // namespace

TEST_CASE("every usual spelling of a board reads the same, however it was saved") {
  for (const std::string text :
       {"X.O/.X./..O",
        "x.o\n.x.\n..o\n",
        "X-O/-X-/--O",
        "X_O/_X_/__O",
        "X . O\n. X .\n. . O",
        "X\t.\tO\n.\tX\t.\n.\t.\tO",
        "X,.,O\n.,X,.\n.,.,O",
        "X; .; O\n.; X; .\n.; .; O",
        "X,,O\n,X,\n,,O",
        "X\t\tO\n\tX\t\n\t\tO",
        "\"X\",\"\",\"O\"\n\"\",\"X\",\"\"\n\"\",\"\",\"O\"",
        " X |   | O \n---+---+---\n   | X |   \n---+---+---\n   |   | O ",
        "X| |O\n-----\n |X| \n-----\n | |O",
        "X| |O\n-|-|-\n |X| \n-|-|-\n | |O",
        "| X |   | O |\n|---|---|---|\n|   | X |   |\n|   |   | O |",
        "| X |   | O |\n|:-:|:-:|:-:|\n|   | X |   |\n|   |   | O |",
        "+---+---+---+\n| X |   | O |\n|   | X |   |\n|   |   | O |\n+---+---+---+",
        "| X | . | O |\n| . | X | . |\n| . | . | O |",
        " X | 2 | O\n 4 | X | 6\n 7 | 8 | O",
        "X.0/.X./..0",
        "x,b,o\nb,x,b\nb,b,o",
        "Game 12\nX.O\n.X.\n..O",
        "# x / o\nTic-tac-toe, 1/2\nX.O\n.X.\n..O"}) {
    for (const std::string& saved :
         {text, replaced(text, '\n', "\r\n"), replaced(text, '\n', "\r"), "\xef\xbb\xbf" + text,
          "\n\n" + replaced(text, '\n', "\n \n") + "\n\n", replaced(text, ' ', "\xc2\xa0"),
          "  " + replaced(text, '\n', " \n  ") + " "}) {
      CAPTURE(saved);
      CHECK(seen(saved) == "X.O/.X./..O");
      CHECK(parse_board(saved, {3, 2}).value().rules() == rules{3, 2});
    }
  }
}

TEST_CASE("grids, spaces, labels, matrices and lists read the same, in a code fence too") {
  const std::string tall =
      "   |   |\n X | O |  \n   |   |\n-----------\n   |   |\n   | X | O\n   |   |\n"
      "-----------\n   |   |\n   |   | X\n   |   |";
  for (const std::string text : {
           tall.c_str(),
           " X | O |   \n___|___|___\n   | X | O \n___|___|___\n   |   | X ",
           " X | O |\n___|___|___\n   | X | O\n___|___|___\n   |   | X\n   |   |",
           "XO \n XO\n  X",
           "XO / XO/  X",
           "X O  \n  X O\n    X",
           "---------\n| X O   |\n|   X O |\n|     X |\n---------",
           "  a b c\n3 X O .\n2 . X O\n1 . . X",
           "1 2 3\nX O .\n. X O\n. . X",
           "1. X O .\n2. . X O\n3. . . X",
           "X O . c\n. X O b\n. . X a\n2 1 0",
           " 012\n0XO.\n1.XO\n2..X",
           "   1   2   3\nA  X | O |\n  ---+---+---\nB    | X | O\n  ---+---+---\nC    |   | X",
           "| |a|b|c|\n|-|-|-|-|\n|1|X|O| |\n|2| |X|O|\n|3| | |X|",
           ",0,1,2\n0,X,O,\n1,,X,O\n2,,,X",
           "XO3/4XO/78X",
           "1 2 0\n0 1 2\n0 0 1",
           "120\n012\n001",
           "1,-1,0\n0,1,-1\n0,0,1",
           "   0  1  2\n0  1  2  0\n1  0  1  2\n2  0  0  1",
           R"(["XO "," XO","  X"])",
           R"(["X O .", ". X O", ". . X"])",
           R"([["X","O",""],["","X","O"],["","","X"]])",
           "[\n [\n  1,\n  2,\n  0\n ],\n [0, 1, 2],\n [0, 0, 1]\n]",
           "[['X', 'O', None], [None, 'X', 'O'], [None, None, 'X']]",
           "['X', 'O', ' ']\n[' ', 'X', 'O']\n[' ', ' ', 'X']",
           "[['X' 'O' ' ']\n [' ' 'X' 'O']\n [' ' ' ' 'X']]",
           "[[ 1 -1  0]\n [ 0  1 -1]\n [ 0  0  1]]",
           "[[ 1. -1.  0.]\n [ 0.  1. -1.]\n [ 0.  0.  1.]]",
           "[[1.0, -1.0, 0.0], [0.0, 1.0, -1.0], [0.0, 0.0, 1.0]]",
           "array([[1, 2, 0],\n       [0, 1, 2],\n       [0, 0, 1]], dtype=int8)",
       }) {
    for (const std::string& saved :
         {text, replaced(text, '\n', "\r\n") + "\r\n", replaced(text, ' ', "\xc2\xa0"),
          "```text\n" + text + "\n```\n", "Final position\n\n" + text + "\n\n"}) {
      CAPTURE(saved);
      CHECK(seen(saved) == "XO./.XO/..X");
      CHECK(seen(saved, tic_tac_toe) == "XO./.XO/..X");
      CHECK(!parse_board(saved, 4));
    }
  }
}

TEST_CASE("rules settle a text that has two readings") {
  for (const auto& [text, meant] : std::vector<std::pair<std::string, std::string>>{
           {"| | | |\n|---|---|---|\n|X|O| |\n| |X|O|\n| | |X|", "XO./.XO/..X"},
           {"X O\nO X\nX O", "X.O/O.X/X.O"},
           {"|   X   |\n|   O   |\n|       |", ".X./.O./..."},
           {"|X|\n||\n|O|", ".X./.../.O."},
           {"1 2 3\nX O X\nO X O", ".../XOX/OXO"},
           {"XOX\n---\nOXO\n---\nOXO", "XOX/OXO/OXO"},
           {"  XO \n   XO\n    X", "XO./.XO/..X"}}) {
    const std::string refusal = seen(text);
    CHECK_MESSAGE(refusal.ends_with("; pass the rules, or write . for each empty cell"), refusal);
    CHECK(seen(text, tic_tac_toe) == meant);
  }
  CHECK(seen("XOX\n   \nOXO") == "XOX/.../OXO");
  CHECK(seen("   \n X \n   ") == ".../.X./...");
  CHECK(seen("XO \n XO\nO X") == "XO./.XO/O.X");
  CHECK(seen("XO  \n XO \nO X ", rules::rectangle(3, 4, 3)) == "XO../.XO./O.X.");
  for (const char* no_square : {"XO  \n XO \nO X ", "XO \n XO", " XO \n  XO\n O  ", "X\n O\n  X"}) {
    CHECK_MESSAGE(seen(no_square).find("pass the rules") != std::string::npos, no_square);
  }
}

TEST_CASE("a matrix has no labels, and numbers are no cells beside another empty sign") {
  CHECK(seen("1,0,0\n0,0,0\n0,0,0") == "X../.../...");
  CHECK(seen("0 1 2\n1 0 0\n2 0 1") == ".XO/X../O.X");
  CHECK(seen("0 1 2\n1 0 0\n0 2 0\n0 0 1", tic_tac_toe) ==
        "1:1: the board is 4x3, but the rules say 3x3");
  CHECK(seen("a 1 0 0\nb 0 0 1\nc 0 0 2") == "X../..X/..O");
  CHECK(seen("0\t1\t2\n\t\t\n\t\t") == ".../...");
  CHECK(seen("1 2 3\n4 X 6\n7 8 O") == ".../.X./..O");
  CHECK(!parse_board("1 2 3\nX O .\n. X O", tic_tac_toe));
  CHECK(seen("1,0,0\n0,0,0\n0,0,") == "3:5: each cell of a matrix is 0, 1, 2 or -1");
  CHECK(seen("  a b c\n1 X O .\n2 . Q O") ==
        "3:5: expected X, O or . for a cell, found 'Q'" + ask_for_signs);
  CHECK(seen("a b\nX O .\n. X O") == "1:1: there are 2 labels for 3 columns");
  for (const char* text :
       {"#..\n.X.\n..O", "#,,\n,X,\n,,O", "#N/A,2,0\n0,1,2", "Infinity,O\nX,."}) {
    CHECK(seen(text) == "1:1: this could be a title or a row; correct it, or take it out");
  }
  CHECK(seen("Saved board,,\nX,O,\n,X,O") == "XO./.XO");
  CHECK(seen("[[1, 0], [0, 2]") == "1:1: the list is cut off");
  for (const char* other :
       {"[X][O][ ]\n[ ][X][O]", "[[[1], [0]], [[0], [1]]]", "10 0\n0 10", "[[1], [], [0]]",
        "1.0 0.0 0.0", "[[0.1 0.2]\n [0.2 0.1]]", "[[1.00 0.00]\n [0.00 1.00]]"}) {
    CHECK_MESSAGE(!parse_board(other), other);
  }
}

TEST_CASE("no style of drawing is misread, and nine boards in ten are read") {
  std::set<board<>> reachable;
  game<> played(tic_tac_toe);
  collect_positions(played, reachable);
  REQUIRE(reachable.size() == 5478);
  dice roll(4);
  std::vector<std::vector<board<>>> shares(27);  // Each style draws one share of the positions.
  for (const board<>& position : reachable) shares[roll.engine() % 27].push_back(position);

  for (std::size_t i = 0; i < 4 * shares.size(); ++i) {
    const drawing_style style(roll.engine);
    const bool with_rules = i % 3 == 0;
    std::vector<board<>> boards = shares[i / 4];
    while (boards.size() < shares[i / 4].size() + 10) {
      const int rows = roll.between(4, 9);
      const int cols = style.has_spaces_for_cells() && !with_rules ? rows : roll.between(3, 9);
      board<>& position = boards.emplace_back(rules::rectangle(rows, cols, 3));
      for (int n = rows * cols; n > 0; --n) {
        static_cast<void>(position.try_place(roll.any_cell(position.rules()), roll.any_mark()));
      }
    }
    const auto count = static_cast<std::size_t>(count_read(style, boards, with_rules));
    CHECK_MESSAGE((style.has_two_readings() || 10 * count >= 9 * boards.size()), count, " of ",
                  boards.size(), " such as\n", style.draw(boards[9]));
  }
}

TEST_CASE("an empty row or column is not taken for decoration") {
  CHECK(seen("X-O/---/--O") == "X.O/.../..O");
  CHECK(seen("X.-/---/..O") == "X../.../..O");
  CHECK(seen(",,O\n,X,\n,.,O") == "..O/.X./..O");
  CHECK(seen("X | - | O\n- | - | -\n- | - | O") == "X.O/.../..O");
  CHECK(seen(",,\n,X,\n,,") == ".../.X./...");
  CHECK(seen("\t\t\n\tX\t\n\t\t") == ".../.X./...");
  CHECK(seen("   | X |   \n---+---+---\n   | O |   ") == ".X./.O.");
  CHECK(seen("   | X |   \n-----------\n   | O |   ") == ".X./.O.");
  CHECK(seen("   |   \n---+---\n   |   ") == "../..");
  CHECK(seen("| | |\n|_|_|\n-----\n| | |\n|_|_|") == "../..");
  CHECK(seen(" | | \n-|-|-\n | | ") == ".../...");
  CHECK(seen("-|-|-\n-|-|-") == ".../...");
  CHECK(to_string(*parse_board("-|-|-\nX|O|X\nO|X|O", 3)) == ".../XOX/OXO");
  CHECK(seen("X | O\n- | -") == "XO/..");
  CHECK(seen("X\t.\tO\n\t\t\n.\t.\tO") == "X.O/.../..O");
  CHECK(seen("X\t\t.\n\tX\t.") == "X../.X.");
  CHECK(seen("\tX\t.\t\n\t.\tO\t") == "X./.O");
  CHECK(seen("Opening\n=======\nX.\n.O") == "X./.O");
  CHECK(seen("\tXO\n\tOX") == "XO/OX");
  CHECK(to_string(*parse_board("   | X |   \n   |   |   \n   | O |   ", 3)) == ".X./.../.O.");
}

TEST_CASE("with rules, row breaks are optional and the size must match") {
  CHECK(to_string(*parse_board("x,b,o,b,x,b,b,b,o", 3)) == "X.O/.X./..O");
  CHECK(to_string(*parse_board("X.O.X.", rules::rectangle(3, 2, 2))) == "X./O./X.");
  CHECK(complaint(parse_board("X.O/.X.", rules::rectangle(3, 2, 2))) ==
        "1:1: the board is 2x3, but the rules say 3x2");
}

TEST_CASE("a wrong or ambiguous board is refused, with its place and cause") {
  CHECK(seen("X.O\r\n.X\r\n..O") == "2:1: row 2 has 2 cells, but row 1 has 3");
  CHECK(seen("XQO/.X./..O") == "1:2: expected X, O or . for a cell, found 'Q'" + ask_for_signs);
  CHECK(seen("XQQ\n.X.\n..O") == "1:2: expected X, O or . for a cell, found 'Q'" + ask_for_signs);
  CHECK(seen("X\xc2\xa0\x1b") == "1:3: expected X, O or . for a cell, found the byte 0x1B");
  CHECK(seen("X0X/0X0/000") == "1:2: a zero could be O or an empty cell; write O or .");
  CHECK(seen("X0./.O./...") == "1:2: a zero could be O or an empty cell; write O or .");
  CHECK(seen("X | 3 | O") ==
        "1:5: a free cell shows its own number, which here is 2, not '3'" + ask_for_signs);
  CHECK(seen("X.O//..O") == "1:5: a row has no cells");
  CHECK(seen("XO,.\n.,.") == "1:2: expected a separator after the cell, found 'O'");
  CHECK(seen("X,.,\n.,O,") ==
        "1:1: an outer separator could be a blank cell or a stray; pass the rules, or write . for "
        "each empty cell");
  CHECK(seen("   | X |   \n   | O |   ") ==
        "1:1: there are two readings, 2x1 and 2x3; pass the rules, or write . for each empty cell");
  CHECK(seen(std::string_view("\xff\xfeX\0", 4)) == "1:1: the text is UTF-16; save it as UTF-8");
  CHECK(seen(std::string_view("X\0.\0", 4)) == "1:1: the text is UTF-16; save it as UTF-8");
  for (const char* unclear : {"X|O|X\n-|-|-\nO|X|O", "X.O\n---\n.X.", "X . O\n- - -\n. X .",
                              "X-O\n-+-\n--O", "Bob\nX.O\n.X.", "XQWE\n.X..\n..O.",
                              "Export,,\n,,\nX,,O", "x,b,o\n,,", "X,,O,first draft\n,X,\n,,O"}) {
    CHECK_MESSAGE(!parse_board(unclear), std::string(unclear));
  }
  for (const char* nothing : {"", " \n", "# only a comment", "Only a title\n"}) {
    CHECK(seen(nothing).ends_with("there are no cells"));
  }
  CHECK(seen({}) == "1:1: there are no cells");
}

TEST_CASE("a ruled line or a row that has lost its indent does not move the border") {
  CHECK(seen(" |o|x|o|\n +-+-+-+\n | | | |\n+-+-+-+\n | |x|x|") == "OXO/.../.XX");
  CHECK(seen(" |o|x|o|\n+-+-+-+\n | | | |\n +-+-+-+\n | |x|x|") == "OXO/.../.XX");
  CHECK(seen(" |o|x|o|\n|-|-|-|\n | | | |\n | |x|x|") == "OXO/.../.XX");
  CHECK(seen(" |o|x|o|\n -------\n | | | |\n-------\n | |x|x|") == "OXO/.../.XX");
  CHECK(seen("| X |   \n---+---+---\n   | O |   ") == ".X./.O.");
  CHECK(seen("   | X |   \n   ---+---+---\n   | O |   ") == ".X./.O.");
  CHECK(seen(" |x| \n-----\n | | \n  -----\n |o| ") == ".X./.../.O.");
  CHECK(seen("  | X |  \n-----\n  | O |  ") == ".X./.O.");
}

TEST_CASE("the joints of one ruled line do not overrule the other lines") {
  CHECK(seen("  | |O| |\n  -------\n  |X| | |\n  -+-+-+-+") == ".O./X..");
}

TEST_CASE("zeros are Os beside blanks or numbers, even with no X, unless they can be a matrix") {
  CHECK(seen(" 0,0,\n ,0,\n ,,0") == "OO./.O./..O");
  CHECK(seen("0\t\t\n\t0\t\n\t\t0") == "O../.O./..O");
  CHECK(seen("   |   |   \n---+---+---\n   | 0 |   ") == ".../.O.");
  CHECK(seen("0,2,3\n4,5,6\n7,8,9") == "O../.../...");
  CHECK(seen("1 2 3\n4 0 6\n7 8 9", tic_tac_toe) == ".../.O./...");
  CHECK(seen("0,0,\n0,0,\n0,0,", tic_tac_toe) == "OO./OO./OO.");

  CHECK(seen("1 2 3\n0 0 0\n0 0 0\n0 0 0") == ".../.../...");
  CHECK(seen("| | | |\n|-|-|-|\n|0|0|0|\n|0|0|0|") == ".../...");
  CHECK(seen("0\t0\t\n0\t0\t") == "../..");
  for (const char* unclear : {"0,0,\n0,0,", "1,2,0\n.,.,.", "a,b,c\n0,0,0\n0,,0"}) {
    CHECK_MESSAGE(!parse_board(unclear), std::string(unclear));
  }
}

TEST_CASE("a zero that could be a label is an O only if the rules say so") {
  for (const char* labelled :
       {"0 |   |   |", "0; ; ; ; ", "0\t\t", ",,,0", "|0|\n| |\n| |", "  |0|\n0 | |", "\t0\n0\t",
        "   | \n0  | \n   | ", "1\t\n2\t\n3\t\n\t0", " | | | \n0|0|0|0\n | | | "}) {
    const std::string refusal = seen(labelled);
    CHECK_MESSAGE(refusal.starts_with("1:1: a zero could be O, a label or an empty cell; pass the"),
                  labelled, " gave ", refusal);
  }
  CHECK(seen("0\t\t", rules::rectangle(1, 3, 3)) == "O..");
  CHECK(seen("\t0\n0\t", 2) == ".O/O.");
  CHECK(seen("0,,\n,,\n,,") == "O../.../...");
  CHECK(seen("0 . .") == "O..");
  CHECK(seen("0,,X") == "O.X");
}

TEST_CASE("a matrix of zeros that is damaged, or of the wrong size, is not a board of Os") {
  CHECK(seen("0,0,0\n0,0,0\n0,0,") == "3:5: each cell of a matrix is 0, 1, 2 or -1");
  CHECK(seen("0,0,0\n0,,0\n0,0,0", tic_tac_toe) == "2:3: each cell of a matrix is 0, 1, 2 or -1");
  CHECK(!parse_board("0 0\n0 0\n0 0", tic_tac_toe));
}

TEST_CASE("a matrix of zeros with a blank margin is not a board of Os") {
  CHECK(seen("\t\t\t\n\t0\t0\t0\n\t0\t0\t0\n\t0\t0\t0") == ".../.../...");
  CHECK(seen("\t\t\n0\t0\t0\n0\t0\t0\n0\t0\t0") == ".../.../...");
  CHECK(seen("0\t0\t0\n\t\t\n0\t0\t0") == ".../...");
  CHECK(seen(",,,\n,0,0,0\n,0,0,0\n,0,0,0") == "1:1: each cell of a matrix is 0, 1, 2 or -1");
  CHECK(seen(",,\n,0,0\n,0,0", tic_tac_toe) == ".../.OO/.OO");
  CHECK(seen("0,,0\n,,\n0,,0") == "O.O/.../O.O");
}

TEST_CASE("a zero in a box leaves the same two readings as an O") {
  for (const std::string mark : {"O", "0"}) {
    CHECK(seen("  |     |\n  |     |\n  |    " + mark + "|", tic_tac_toe)
              .starts_with("1:1: there are two readings, 3x3 and another 3x3"));
  }
}

TEST_CASE("a box with no inner bars may be one column, whether or not an indent has slipped") {
  for (const auto& [tidy, square, column] :
       {std::tuple("  |     |\n  |-----|\n  |  o  |\n  |-----|\n  |     |", ".../.O./...", "./O/."),
        {"  |   x   |\n  +_______+\n  |       |\n  +_______+\n  |       |", ".X./.../...", "X/./."},
        {"  | X |\n  -----\n  | O |\n  -----\n  | X |", ".X./.O./.X.", "X/O/X"},
        {"  |   |\n  +===+\n  |   |\n  +===+\n  |   |", ".../.../...", "././."}}) {
    std::string slipped = tidy;
    slipped.erase(slipped.rfind('\n', slipped.rfind('\n') - 1) + 1, 2);
    for (const std::string& text : {std::string(tidy), slipped}) {
      CAPTURE(text);
      CHECK(seen(text).starts_with("1:1: there are two readings, 3x1 and 3x3; pass the rules"));
      CHECK(seen(text, tic_tac_toe) == square);
      CHECK(seen(text, rules::rectangle(3, 1, 3)) == column);
    }
  }
}

TEST_CASE("underscores between lines of dashes are cells, unless they could be a frame") {
  CHECK(seen("_|_|_\n-|-|-\n_|_|_\n-|-|-\n_|_|_") == ".../.../...");
  CHECK(seen("_|_|_\n-|-|-\n_|_|_\n-|-|-\nx|o|x\n-|-|-\no|x|o") == ".../.../XOX/OXO");
  CHECK(seen("|_|_|\n|-|-|\n|_|_|\n|-|-|\n|_|_|").starts_with("1:1: there are two readings"));
}

TEST_CASE("with no row breaks, a mark that floats shows that the order is wrong") {
  const std::string by_columns = "b,b,b,b,b,b,b,b,b,b,b,b,x,o,b,b,b,b,x,o,x,o,x,b,o" +
                                 replaced(std::string(17, 'b'), 'b', ",b");
  const std::string refusal =
      "1:1: the mark at e3 would float; with no row breaks, cells go row by row from the top";
  CHECK(seen(by_columns, connect_four) == refusal);
  const rules falling = tic_tac_toe.with_gravity();
  CHECK(seen("[1, 2, 0, 0, 0, 0, 0, 0, 0]", falling).starts_with("1:2: the mark at a1 would"));
  CHECK(seen("XO./.../...", falling) == "XO./.../...");
  CHECK(seen("XO.......", tic_tac_toe) == "XO./.../...");
  CHECK(seen("XO.", rules::rectangle(1, 3, 3).with_gravity()) == "XO.");
}

TEST_CASE("a sign that is not known is quoted, and the refusal asks for board_signs") {
  const auto refusal = [](const std::string& place, const std::string& sign) {
    return place + ": expected X, O or . for a cell, found '" + sign + "'" + ask_for_signs;
  };
  CHECK(seen("⚪⚪⚪\n⚪🔴⚪\n🟡🔴🟡") == refusal("1:1", "⚪"));
  CHECK(seen("· ● ○") == refusal("1:1", "·"));
  CHECK(seen(". .\n. ■") == refusal("2:3", "■"));  // Its last byte is Latin-1's no-break space.
  CHECK(seen("R Y 0") == refusal("1:1", "R"));
  CHECK(seen("000\n0RY") == refusal("2:2", "R"));
  CHECK(seen("  a b\n1 . ●\n2 . .") == refusal("2:5", "●"));
  CHECK(seen(".,black\n.,.") == refusal("1:3", "black"));
  CHECK(seen("..\n.:red_circle:") == refusal("2:2", ":red_circle:"));
  CHECK(seen("empty,empty,empty\nX,O,X") == refusal("1:1", "empty"));
  CHECK(seen(":red_circle::white_circle:") ==
        "1:1: if ':red_circle:' stands for a cell, pass board_signs; without them there are no "
        "cells");
  CHECK(seen(R"([["red", "yellow"]])").starts_with("1:4: if 'red' stands for a cell, pass"));
  CHECK(seen(". . .\n. 1 .\n2 1 2") ==
        "2:3: a free cell shows its own number, which here is 5, not '1'" + ask_for_signs);
  CHECK(seen("1 2 .\n. . .\n. . .", tic_tac_toe) ==
        "1:3: '2' could be a mark or a free cell's own number" + ask_for_signs);
  CHECK(seen("B . .\n. . .").ends_with(ask_for_signs));
  // A saved game has no way to pass them.
  CHECK(complaint(parse_game("3x3 k3 from R../.../...:")) ==
        "1:13: expected X, O or . for a cell, found 'R'");
}

TEST_CASE("a refusal never shows a control character or broken UTF-8") {
  const std::map<std::string, std::string> first_byte_of{
      {"\x1b[2J", "1B"},
      {"\x7f", "7F"},
      {"\xc2\x9b", "C2"},                // the control that starts a terminal's commands
      {{'\xe2', '\x80', '\xae'}, "E2"},  // an override of direction
      {"\xe2\x9a", "E2"},                // cut short
      {"\xe2\x9a.", "E2"},
      {"\xc0\xaf", "C0"},          // spelt too long
      {"\xed\xb0\x80", "ED"},      // a surrogate
      {"\xf4\x90\x80\x80", "F4"},  // past the last character
      {"\xb7", "B7"},
      {"\xff", "FF"}};
  for (const auto& [sign, byte] : first_byte_of) {
    const std::string message = seen("X." + sign);
    CHECK(message.starts_with("1:3: expected X, O or . for a cell, found the byte 0x" + byte));
    CHECK(std::ranges::all_of(message, [](char c) { return c >= ' ' && c <= '~'; }));
  }
  CHECK(seen(". .\n. " + std::string(3000, 'q')).size() < 150);
}

TEST_CASE("a board past the limits is refused") {
  CHECK(parse_board(std::string(4096, '.'))->cols() == 4096);
  CHECK(seen(std::string(4097, '.')) == "1:4097: a row has more than 4096 cells");
  CHECK(seen(replaced(std::string(4097, '.'), '.', ".\n")) ==
        "4097:1: there are more than 4096 rows");
  CHECK(seen(replaced(std::string(99'999, '.'), '.', ".\n")) ==
        "1:1: there are more than 4096 rows");
  CHECK(seen("99999999999999999999") ==
        "1:1: a free cell shows its own number, which here is 1, not '9'" + ask_for_signs);
}

TEST_CASE("boards survive a round trip through both of their texts") {
  dice roll(1);
  for (int i = 0; i < 300; ++i) {
    const board position =
        roll.quiet_game(roll.any_rules(i % 30 == 0 ? 70 : 6, 9), roll.below(60)).position();
    std::ostringstream printed;
    printed << position;
    REQUIRE(printed.str() == replaced(to_string(position), '/', "\n") + '\n');
    REQUIRE(*parse_board(to_string(position), position.rules()) == position);
    REQUIRE(seen(printed.str()) == to_string(position));
  }
}
