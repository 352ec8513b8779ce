#include "support/board_texts.hpp"
#include "support/drawing.hpp"

namespace {

std::string seen_in(board_signs signs, std::string_view text, rules given = tic_tac_toe) {
  return seen(text, given, signs);
}

}  // namespace

TEST_CASE("the caller's signs stand for the cells in every form") {
  const std::string meant = "XO./.XO/..X";
  for (const board_signs signs : std::vector<board_signs>{{"🔴", "🟡", "⚪"},
                                                          {"●", "○", "+"},
                                                          {"R", "Y", "0"},
                                                          {"B", "W", "."},
                                                          {"A", "C", "-"},
                                                          {"1", "2", "."},
                                                          {"2", "1", "0"},
                                                          {"-1", "1", "0"},
                                                          {"O", "X", "_"},
                                                          {"X", "x", "*"},
                                                          {"#", "@", "~"},
                                                          {"red", "reddish", "none"},
                                                          {":red_circle:", ":o:", "[ ]"}}) {
    // In these forms < is X, > is O and % is an empty cell.
    for (const std::string_view form :
         {"<>%/%<>/%%<", "<>%%<>%%<", "< > %\r\n% < >\r\n% % <\r\n", "<,>,\n,<,>\n,,<",
          "\"<\";\">\";\"%\"\n%;<;>\n%;%;<", "<\t>\t%\n%\t<\t>\n%\t%\t<", "<> \n <>\n  <",
          " < | > | %\n---+---+---\n % | < | >\n---+---+---\n % | % | <",
          "| |a|b|c|\n|:-:|:-:|:-:|:-:|\n|1|<|>|%|\n|2|%|<|>|\n|3|%|%|<|",
          "  A B C\nA < > %\nB % < >\nC % % <", "  0 1 2\n3 < > %\n2 % < >\n1 % % <",
          "<|>|3\n4|<|>\n7|8|<", R"(["<>%", "%<>", "%%<"])",
          "[['<', '>', '%'], [None, '<', '>'], ['', ' ', '<']]",
          "Final position\n```\n<>%\n%<>\n%%<\n```\n"}) {
      const std::string text =
          replaced(replaced(replaced(form, '<', signs.x), '>', signs.o), '%', signs.empty);
      CHECK_MESSAGE(seen_in(signs, text) == meant, text);
    }
  }
  CHECK(seen_in({"R", "Y", "0"}, "ry0/0RY/00r") == meant);
  CHECK(seen_in({"R", "Y", " "}, "| R Y   |\n|   R Y |\n|     R |") == meant);
  CHECK(seen_in({"+", "-", "0"}, "+|-|0\n0|+|-\n+|-|+") == "XO./.XO/XOX");
  CHECK(seen_in({"2", "1", "0"}, "[[2. 1. 0.]\n [0. 2. 1.]\n [0.0 0.0 2.0]]") == meant);
  CHECK(seen_in({"🔴", "🟡", "⚪"}, "🔴🟡⚪\xef\xb8\x8f/⚪🔴🟡/⚪⚪🔴") == meant);
  CHECK(seen_in({"R", "Y", "0"}, "R 2 3 4\n5 6 7 8\n9 10 11 Y", rules::rectangle(3, 4, 3)) ==
        "X.../..../...O");
}

TEST_CASE("a style of drawing that is read in the usual signs is read in the caller's") {
  dice roll(5);
  const std::vector<board_signs> sets{{"🔴", "🟡", "⚪"}, {"B", "W", "+"}, {"one", "two", "0"}};
  int compared = 0;
  for (std::size_t i = 0; i < 1500; ++i) {
    drawing_style style(roll.engine);
    const board position = roll.quiet_game({roll.between(3, 5), 3}, roll.below(12)).position();
    if (!parse_board(style.draw(position), position.rules())) continue;
    const board_signs signs = sets[i % sets.size()];
    style.use(signs);
    const std::string text = style.draw(position);
    CHECK_MESSAGE(seen_in(signs, text, position.rules()) == to_string(position), text);
    ++compared;
  }
  CHECK(compared > 1400);
}

TEST_CASE("with the caller's signs, a wrong board is refused at its line and column") {
  const board_signs discs{"🔴", "🟡", "⚪"};
  CHECK(seen_in(discs, "⚪⚪⚪\n⚪🔴🔵\n🟡🔴🟡") ==
        "2:3: expected one of the board_signs for a cell, found '🔵'");
  CHECK(seen_in(discs, "⚪⚪⚪/⚪🔴/🟡🔴🟡") ==
        "1:5: row 2 has 2 cells, but row 1 has 3");
  CHECK(seen_in(discs, "⚪,🔴🟡") == "1:4: expected a separator after the cell, found '🟡'");
  CHECK(seen_in({"red", "yellow", "none"}, "red none none\nnone none ?") ==
        "2:11: expected one of the board_signs for a cell, found '?'");
  for (const std::string usual : {"X", "o", "b", "0", "-1"}) {
    CHECK(seen_in(discs, "⚪⚪⚪/⚪⚪⚪/⚪⚪" + usual) ==
          "1:11: expected one of the board_signs for a cell, found '" + usual + "'");
  }
  CHECK(seen_in({"R", "R", "0"}, "R00/000/000") == "1:1: the board_signs must differ");
  CHECK(seen_in({"R", "0", "0"}, "R00/000/000") == "1:1: the board_signs must differ");
  CHECK(seen_in({"R", "Y", ""}, "R,,/,,/,,") == "1:1: none of the board_signs may be empty");
  CHECK(seen_in({}, "") == "1:1: none of the board_signs may be empty");
  rules invalid = tic_tac_toe;
  invalid.rows = 0;
  CHECK(!parse_board("R00/000/000", invalid, {"R", "Y", "0"}));
}

TEST_CASE("in the caller's signs too, a mark that floats shows that the order is wrong") {
  const rules falling = tic_tac_toe.with_gravity();
  CHECK(seen_in({"R", "Y", "0"}, "000R00Y0R", falling) == ".../X../O.X");
  CHECK(seen_in({"R", "Y", "0"}, "0000R0Y0R", falling).starts_with("1:1: the mark at b2 would"));
}

TEST_CASE("a label that is also a sign is not taken for the blank cell beside it") {
  const board_signs numbers{"1", "2", "0"};
  const std::string labelled = "0    |   | 1\n1    | 2 |  \n2    |   |  ";
  CHECK(seen(labelled, tic_tac_toe, numbers).starts_with("1:1: there are two readings"));
  CHECK(seen("0  1 |   |  \n1    | 2 |  \n2    |   |  ", tic_tac_toe, numbers) == "X../.O./...");
  for (const char* bare : {"0 | 0 | 1\n1 | 2 | 0\n2 | 0 | 0", "|0|0|1|\n|1|2|0|\n|2|0|0|"}) {
    CHECK(seen(bare, tic_tac_toe, numbers) == "..X/XO./O..");
  }
}
