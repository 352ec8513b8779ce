#include "support/helpers.hpp"

namespace {

std::string psq_after_header(const std::string& lines) {
  const auto played = parse_psq("Piskvorky 20x15, 11:11, 0\r\n" + lines);
  return played ? to_string(*played) : complaint(played);
}

}  // namespace

TEST_CASE("a record gives width before height, and column before row") {
  for (const char* trailer :
       {"", "A.zip\r\n5B.zip\r\n-1\r\n1,Fastgame\r\n", "-1\n", "\n2,Standard1"}) {
    CHECK(psq_after_header(std::string("20,1,0\r\n 8 , 9 \r\n\r\n1,15,12345678901234\r\n") +
                           trailer) == "15x20 k5: t1 h9 a15");
  }
  CHECK(parse_psq("\xef\xbb\xbfPISKVORKY 15X15", {.exact = true})->rules() == standard_gomoku);
}

TEST_CASE("an illegal move in a record is refused by its line") {
  CHECK(psq_after_header("8,9,0\n8,9,5\n") == "3:1: move 2: h9 is occupied");
  for (const std::string off : {"0,0", "-1,0", "1,16"}) {
    CHECK(psq_after_header(off + ",5") ==
          "2:1: move 1: " + off +
              " is off the board, whose columns and rows count from 1 to 20 and 15");
  }
  CHECK(psq_after_header("99999999999,1") ==
        "2:1: move 1: the number is too long for a coordinate");
}

TEST_CASE("a garbled move is not taken for the trailer") {
  for (const std::string garbled :
       {"8,x,0", "x,9,0", "8;9;0", "8,", "8", "2,x", "8,9,0,0", "1O.9.0", ",,"}) {
    CHECK(psq_after_header("1,1,0\n" + garbled + "\nA.zip\n") ==
          "3:1: move 2: expected column,row,milliseconds");
  }
  CHECK(psq_after_header("1,1,0\noops\n2,2,0\n") ==
        "3:1: move 2: expected column,row,milliseconds");
}

TEST_CASE("a record needs its header") {
  CHECK(complaint(parse_psq("8,9,0")) ==
        "1:1: expected a header such as \"Piskvorky 15x15\", found '8'");
  CHECK(complaint(parse_psq("Piskvorky 5000x15,")) ==
        "1:11: rows, columns and k must be from 1 to 4096, not 15x5000 k5");
}
