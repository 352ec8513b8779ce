#include "support/helpers.hpp"

namespace {

std::string replaced(std::string_view text, char from, std::string_view to) {
  std::string out;
  for (const char c : text) out += c == from ? std::string(to) : std::string(1, c);
  return out;
}

/// The board that was read, or the complaint.
std::string read(std::string_view text) {
  const auto position = parse_board(text);
  return position ? to_string(*position) : complaint(position);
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
      CHECK(read(saved) == "X.O/.X./..O");
      CHECK(parse_board(saved, {3, 2}).value().rules() == rules{3, 2});
    }
  }
}

TEST_CASE("an empty row or column is not taken for decoration") {
  CHECK(read("X-O/---/--O") == "X.O/.../..O");
  CHECK(read("X | - | O\n- | - | -\n- | - | O") == "X.O/.../..O");
  CHECK(read(",,\n,X,\n,,") == ".../.X./...");
  CHECK(read("\t\t\n\tX\t\n\t\t") == ".../.X./...");
  CHECK(read("   | X |   \n---+---+---\n   | O |   ") == ".X./.O.");
  CHECK(read("   | X |   \n-----------\n   | O |   ") == ".X./.O.");
  CHECK(read("-|-|-\n-|-|-") == ".../...");
  CHECK(to_string(*parse_board("-|-|-\nX|O|X\nO|X|O", 3)) == ".../XOX/OXO");
  CHECK(read("X | O\n- | -") == "XO/..");
  CHECK(read("X\t.\tO\n\t\t\n.\t.\tO") == "X.O/.../..O");
  CHECK(read("X\t\t.\n\tX\t.") == "X../.X.");
  CHECK(read("\tX\t.\t\n\t.\tO\t") == "X./.O");
  CHECK(read("Opening\n=======\nX.\n.O") == "X./.O");
  CHECK(read("\tXO\n\tOX") == "XO/OX");
  CHECK(to_string(*parse_board("   | X |   \n   |   |   \n   | O |   ", 3)) == ".X./.../.O.");
}

TEST_CASE("with rules, row breaks are optional and the size must match") {
  CHECK(to_string(*parse_board("x,b,o,b,x,b,b,b,o", 3)) == "X.O/.X./..O");
  CHECK(to_string(*parse_board("X.O.X.", rules::rectangle(3, 2, 2))) == "X./O./X.");
  CHECK(complaint(parse_board("X.O/.X.", rules::rectangle(3, 2, 2))) ==
        "1:1: the board is 2x3, but the rules say 3x2");
}

TEST_CASE("a wrong or ambiguous board is refused, with its place and cause") {
  CHECK(read("X.O\r\n.X\r\n..O") == "2:1: row 2 has 2 cells, but row 1 has 3");
  CHECK(read("XQO/.X./..O") == "1:2: expected X, O or . for a cell, found 'Q'");
  CHECK(read("XQQ\n.X.\n..O") == "1:2: expected X, O or . for a cell, found 'Q'");
  CHECK(read("X\xc2\xa0\x1b") == "1:3: expected X, O or . for a cell, found the byte 0x1B");
  CHECK(read("X0X/0X0/000") == "1:2: a zero could be O or an empty cell; write O or .");
  CHECK(read("X0./.O./...") == "1:2: a zero could be O or an empty cell; write O or .");
  CHECK(read("X | 3 | O") == "1:5: a free cell shows its own number, which here is 2");
  CHECK(read("X.O//..O") == "1:5: a row has no cells");
  CHECK(read("XO,.\n.,.") == "1:2: expected a separator after the cell, found 'O'");
  CHECK(read("X,.,\n.,O,") ==
        "1:1: the last separator of each row could be a blank cell or a stray");
  CHECK(read("   | X |   \n   | O |   ") ==
        "1:1: the outer bars could be a border or blank columns; write . for a blank");
  CHECK(read(std::string_view("\xff\xfeX\0", 4)) == "1:1: the text is UTF-16; save it as UTF-8");
  CHECK(read(std::string_view("X\0.\0", 4)) == "1:1: the text is UTF-16; save it as UTF-8");
  for (const char* unclear : {"X|O|X\n-|-|-\nO|X|O", "X.O\n---\n.X.", "X . O\n- - -\n. X .",
                              "X-O\n-+-\n--O", "Bob\nX.O\n.X.", "XQWE\n.X..\n..O.",
                              "Export,,\n,,\nX,,O", "x,b,o\n,,", "X,,O,first draft\n,X,\n,,O"}) {
    CHECK_MESSAGE(!parse_board(unclear), std::string(unclear));
  }
  for (const char* nothing : {"", " \n", "# only a comment", "Only a title\n"}) {
    CHECK(read(nothing).ends_with("there are no cells"));
  }
  CHECK(read({}) == "1:1: there are no cells");
}

TEST_CASE("a board past the limits is refused") {
  CHECK(parse_board(std::string(4096, '.'))->cols() == 4096);
  CHECK(read(std::string(4097, '.')) == "1:4097: a row has more than 4096 cells");
  CHECK(read(replaced(std::string(4097, '.'), '.', ".\n")) ==
        "4097:1: there are more than 4096 rows");
  CHECK(read("99999999999999999999") == "1:1: the number is too long for a cell's number");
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
    REQUIRE(read(printed.str()) == to_string(position));
  }
}
