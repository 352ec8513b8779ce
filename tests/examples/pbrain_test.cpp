#include <set>

#include "program.hpp"

namespace {

std::string replies(const std::string& commands) {
  const auto out = run("pbrain-ttt", "INFO timeout_turn 50\r\n" + commands);
  CHECK(out.status == 0);
  return out.text;
}

const std::string four_in_row_0 = "1,0,2\n2,0,2\n3,0,2\n4,0,2\n0,0,1\n0,5,1\n2,5,1\n";

}  // namespace

TEST_CASE("the engine speaks in column,row, whoever began") {
  CHECK(replies("ABOUT\r\nEND\r\nABOUT\n") == "name=\"ttt\", version=\"" TTT_VERSION "\"\n");
  CHECK(replies("RECTSTART 20,6\r\nINFO what ever\nBOARD\n" + four_in_row_0 + "DONE\n") ==
        "OK\n5,0\n");
  CHECK(replies("start 15\nboard\n" + four_in_row_0 + "9,9,1\ndone\n") == "OK\n5,0\n");
  CHECK(replies("START 6\nBOARD\nDONE\nRESTART\nBEGIN\nSTART 6\nTURN 0,0\n").size() == 21);
}

TEST_CASE("takeback frees a cell") {
  CHECK(replies("START 15\nBOARD\n" + four_in_row_0 +
                "DONE\nTAKEBACK 5,0\nTAKEBACK 4,0\nTURN 4,0\n") == "OK\n5,0\nOK\nOK\n5,0\n");
}

TEST_CASE("under rule 1 a six is no win") {
  const std::string position =
      "BOARD\n0,9,1\n1,9,1\n2,9,1\n4,9,1\n5,9,1\n9,2,2\n11,2,2\n13,2,2\n9,4,2\n" + four_in_row_0 +
      "DONE\n";
  CHECK(replies("START 15\n" + position) == "OK\n3,9\n");
  CHECK(replies("START 15\nINFO rule 1\n" + position) == "OK\n5,0\n");
}

TEST_CASE("under rule 4 a six wins only for the second player") {
  const std::string position =
      "START 15\nINFO rule 4\nBOARD\n0,9,1\n1,9,1\n2,9,1\n4,9,1\n5,9,1\n9,2,2\n11,2,2\n13,2,2\n"
      "9,4,2\n" +
      four_in_row_0;
  CHECK(replies(position + "DONE\n") == "OK\n5,0\n");
  CHECK(replies(position + "14,14,2\nDONE\n") == "OK\n3,9\n");
}

TEST_CASE("under rule 4 the first player does not block with a foul") {
  // The only block of the four in row 7 makes two threes.
  const std::string position =
      "BOARD\n7,5,1\n7,6,1\n8,8,1\n9,9,1\n2,7,1\n3,7,2\n4,7,2\n5,7,2\n6,7,2\n14,0,2\nDONE\n";
  CHECK(replies("START 15\n" + position) == "OK\n7,7\n");
  const transcript out{0, replies("START 15\nINFO rule 4\n" + position)};
  CHECK(out.count(",") == 1);
  CHECK(out.count("\n7,7\n") == 0);
}

TEST_CASE("under rules 8 and 9 a blocked five is no win, and under 8 a six is one") {
  const auto reply = [](const std::string& rule, const std::string& row_9) {
    return replies("START 15\nINFO rule " + rule + "\nBOARD\n" + row_9 + four_in_row_0 + "DONE\n");
  };
  const std::string five = "1,9,1\n2,9,1\n4,9,1\n5,9,1\n0,9,2\n6,9,2\n9,2,2\n";
  const std::string six = "1,9,1\n2,9,1\n4,9,1\n5,9,1\n6,9,1\n0,9,2\n7,9,2\n9,2,2\n9,4,2\n";
  const std::set<std::string> blocks{"OK\n5,0\n", "OK\n6,0\n"};
  CHECK(reply("0", five) == "OK\n3,9\n");
  CHECK(blocks.contains(reply("8", five)));
  CHECK(reply("8", six) == "OK\n3,9\n");
  CHECK(blocks.contains(reply("9", six)));
}

TEST_CASE("SWAP2BOARD gets one answer, however many lines it has") {
  CHECK(replies("START 15\nSWAP2BOARD\n7,7\n8,7\n9,9\nDONE\nSWAP2BOARD\nDONE\nRESTART\n") ==
        "OK\nUNKNOWN command\nUNKNOWN command\nOK\n");
}

TEST_CASE("the memory limit counts the board") {
  CHECK(replies("START 4096\nINFO max_memory 6000000\nBEGIN\n") ==
        "OK\nERROR INFO MAX_MEMORY is too little for this board\n");
  for (const std::string fits : {"4096\nINFO max_memory 12000000", "15\nINFO max_memory 1"}) {
    CHECK(transcript{0, replies("START " + fits + "\nBEGIN\n")}.count(",") == 1);
  }
}

TEST_CASE("a malformed command gets one ERROR, changes nothing, and the engine goes on") {
  const std::string start =
      "START 15\nBOARD\n" + four_in_row_0 + "DONE\nTAKEBACK 5,0\nTAKEBACK 4,0\n";
  for (const std::string bad :
       {"START", "START 0", "START 3", "START 99999999999", "TURN 1", "TURN 1,0", "TURN 15,0",
        "TURN 7,7,7", "TAKEBACK 9,9", "BOARD\n1,1,3\nDONE", "BOARD\n1,1,1\n1,1,2\nDONE",
        "BOARD\nx\nDONE", "INFO rule 2\nTURN 9,9\nINFO rule 0", "BEGIN junk", "RESTART junk",
        "ABOUT junk", "BOARD junk\n1,1,2\nDONE"}) {
    CAPTURE(bad);
    const transcript out{0, replies((start + bad).append("\nTURN 4,0\n"))};
    CHECK(out.count("ERROR") == 1);
    CHECK(out.text.ends_with("\n5,0\n"));
  }
  CHECK(replies("BEGIN\nDANCE\n") == "ERROR START must come first\nUNKNOWN command\n");
}
