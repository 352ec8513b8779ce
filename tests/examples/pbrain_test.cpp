#include <chrono>
#include <set>

#include "program.hpp"

namespace {

std::string output(const std::string& commands) {
  const auto out = run("pbrain-ttt", "INFO timeout_turn 50\r\n" + commands);
  CHECK(out.status == 0);
  return out.text;
}

/// The output, less the messages that a manager only shows.
std::string replies(const std::string& commands) {
  std::istringstream lines(output(commands));
  std::string kept;
  for (std::string line; std::getline(lines, line);) {
    if (!line.starts_with("MESSAGE ")) kept += line + '\n';
  }
  return kept;
}

/// Each `column,row` in a text.
std::vector<cell> cells_in(const std::string& text) {
  std::istringstream words(text);
  std::vector<cell> cells;
  for (std::string word; words >> word;) {
    const std::size_t comma = word.find(',');
    if (comma == std::string::npos) continue;
    cells.push_back({std::stoi(word.substr(comma + 1)), std::stoi(word)});
  }
  return cells;
}

const std::string four_in_row_0 = "1,0,2\n2,0,2\n3,0,2\n4,0,2\n0,0,1\n0,5,1\n2,5,1\n";

}  // namespace

TEST_CASE("the engine speaks in column,row, whoever began") {
  CHECK(replies("ABOUT\r\nEND\r\nABOUT\n") == "name=\"ttt\", version=\"" TTT_VERSION "\"\n");
  CHECK(replies("RECTSTART 20,6\r\nINFO what ever\nBOARD\n" + four_in_row_0 + "DONE\n") ==
        "OK\n5,0\n");
  CHECK(replies("start 15\nboard\n" + four_in_row_0 + "9,9,1\ndone\n") == "OK\n5,0\n");

  const transcript out{0, replies("START 6\nBOARD\nDONE\nRESTART\nBEGIN\nSTART 6\nTURN 0,0\n")};
  CHECK(out.count("OK\n") == 3);
  CHECK(cells_in(out.text).size() == 3);
  CHECK(out.count("\n") == 6);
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

TEST_CASE("the engine hurries a block only if there is no other, and under caro there are two") {
  const auto seconds_to_block = [](const std::string& settings) {
    const auto start = std::chrono::steady_clock::now();
    output("START 15\n" + settings +
           "BOARD\n7,4,2\n7,5,2\n7,6,2\n7,7,2\n7,3,1\n8,5,1\n6,6,1\nDONE\n");
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  };
  CHECK(seconds_to_block("INFO rule 8\nINFO timeout_turn 500\n") > 0.3);
  CHECK(seconds_to_block("INFO rule 0\nINFO timeout_turn 10000\n") < 5);
}

TEST_CASE("a message before each move gives its score, and a line that starts with it") {
  const std::string ours_in_row_0 = "1,0,1\n2,0,1\n3,0,1\n4,0,1\n0,0,2\n0,5,2\n2,5,2\n9,9,2\n";
  CHECK(output("START 15\nBOARD\n" + ours_in_row_0 + "DONE\n") ==
        "OK\nMESSAGE proved win line 5,0\n5,0\n");
  CHECK(output("RECTSTART 5,1\nBOARD\n0,0,1\n1,0,2\n2,0,1\n3,0,2\nDONE\n") ==
        "OK\nMESSAGE proved draw line 4,0\n4,0\n");

  const std::string text = output("START 15\nTURN 7,7\n");
  CHECK(text.starts_with("OK\nMESSAGE chance "));
  CHECK(transcript{0, text}.count("% line ") == 1);
  const std::vector<cell> cells = cells_in(text);
  REQUIRE(cells.size() >= 2);
  CHECK(cells.front() == cells.back());
  game played = game_of("15x15 k5: h8");
  for (std::size_t i = 0; i + 1 < cells.size(); ++i) {
    CHECK(played.try_play(cells[i]) == move_status::ok);
  }
}

TEST_CASE("under swap2 the engine opens with three stones, on any board and with no time") {
  for (const std::string start : {"START 15\n", "START 15\nINFO rule 4\n", "RECTSTART 5,1\n",
                                  "START 20\nINFO timeout_turn 0\n"}) {
    CAPTURE(start);
    const transcript out{0, replies(start + "SWAP2BOARD\nDONE\n")};
    CHECK(out.count("\n") == 2);
    const std::vector<cell> stones = cells_in(out.text);
    CHECK(stones.size() == 3);
    CHECK(std::set(stones.begin(), stones.end()).size() == 3);
  }
}

TEST_CASE("under swap2 the engine takes the better side, and plays on from there") {
  const auto answer = [](const std::string& stones, const std::string& then = "") {
    return replies("START 15\nINFO timeout_turn 300\nSWAP2BOARD\n" + stones + "DONE\n" + then);
  };
  CHECK(answer("7,7\n0,0\n8,8\n") == "OK\nSWAP\n");
  CHECK(cells_in(answer("0,0\n7,7\n14,14\n")).size() == 1);
  CHECK(cells_in(answer("0,0\n7,7\n14,14\n8,8\n0,14\n")).size() == 1);

  // Black has an open three, which white then fails to block.
  const std::string played_on = answer("6,7\n0,0\n7,7\n14,0\n8,7\n", "TURN 0,14\n");
  CHECK(std::set<std::string>{"OK\nSWAP\n5,7\n", "OK\nSWAP\n9,7\n"}.contains(played_on));
}

TEST_CASE("with less than no time left, the engine moves") {
  for (const std::string left : {"-1", "-300000000000000", "-9223372036854775808"}) {
    CHECK(cells_in(replies("START 15\nINFO time_left " + left + "\nTURN 7,7\n")).size() == 1);
  }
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
  for (const std::string bad : {"START",
                                "START 0",
                                "START 3",
                                "START 99999999999",
                                "TURN 1",
                                "TURN 1,0",
                                "TURN 15,0",
                                "TURN 7,7,7",
                                "TAKEBACK 9,9",
                                "BOARD\n1,1,3\nDONE",
                                "BOARD\n1,1,1\n1,1,2\nDONE",
                                "BOARD\nx\nDONE",
                                "INFO rule 2\nTURN 9,9\nINFO rule 0",
                                "BEGIN junk",
                                "RESTART junk",
                                "ABOUT junk",
                                "BOARD junk\n1,1,2\nDONE",
                                "SWAP2BOARD\n7,7\nDONE",
                                "SWAP2BOARD junk\nDONE",
                                "SWAP2BOARD\n7,7\n7,7\n8,8\nDONE",
                                "SWAP2BOARD\n7,7\n8,8\n15,0\nDONE",
                                "SWAP2BOARD\n7,7\n8,8\n9,9,1\nDONE"}) {
    CAPTURE(bad);
    const transcript out{0, replies((start + bad).append("\nTURN 4,0\n"))};
    CHECK(out.count("ERROR") == 1);
    CHECK(out.text.ends_with("\n5,0\n"));
  }
  CHECK(replies("BEGIN\nDANCE\n") == "ERROR START must come first\nUNKNOWN command\n");
}
