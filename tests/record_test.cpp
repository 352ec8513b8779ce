#include "support/helpers.hpp"

namespace {

/// The game that a record holds, or the complaint.
template <class... Rules>
std::string opened(std::string_view text, Rules... given) {
  const auto played = parse_record(text, given...);
  return played ? to_string(*played) : complaint(played);
}

const std::string psq_start = "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,9,0\n";
const std::string playok_tags =
    "[Event \"?\"]\n[Black \"a \\\"[b]\\\"\"]\n[GameType \"61,15\"]\n\n";

}  // namespace

TEST_CASE("a record's form is told by how it starts") {
  for (const std::string& text :
       {std::string("15x15 k5 exact: h8 i9"), psq_start + "A.zip\nB.zip\n-1\n1,Standard2\n",
        std::string("(;GM[4]FF[4]RU[Standard]SZ[15];B[hh];W[ii]C[a note])"),
        playok_tags + "1. h8 i9 1-0"}) {
    CHECK(opened(text) == "15x15 k5 exact: h8 i9");
    CHECK(opened("\xef\xbb\xbf\r\n  " + text + "\r\n", standard_gomoku) == "15x15 k5 exact: h8 i9");
    CHECK(
        opened(text, gomoku).ends_with("the record is 15x15 k5 exact, but the rules say 15x15 k5"));
    CHECK(!parse_record(text, rules{19, 5}.exactly()));
    CHECK(!parse_record(text, dynamic));
  }
  CHECK(opened("1. h8 i9", renju) == "15x15 k5 renju: h8 i9");
  CHECK(opened("4,4,5", connect_four) == "6x7 k4 gravity: d6 d5 e6");
  CHECK(opened("h8 i9") ==
        "1:1: expected a saved game, a .psq, SGF or PlayOK record (a bare move list needs rules), "
        "found 'h'");
  CHECK(opened("<html>", gomoku) ==
        "1:1: expected a saved game, a .psq, SGF or PlayOK record, or a move list, found '<'");
}

TEST_CASE("a Gomocup record's league gives its rule") {
  CHECK(opened(psq_start + "v2\nv3\n-1\n2,Renju\n") == "15x15 k5 renju: h8 i9");
  CHECK(opened(psq_start + "RENJUSOLVER.zip\nCaro.zip\n1,Freestyle1") == "15x15 k5: h8 i9");
  CHECK(opened(psq_start + "1,Fastgame", standard_gomoku) == "15x15 k5 exact: h8 i9");
  CHECK(opened(psq_start + "1,Caro") == "15x15 k5 exact caro: h8 i9");
  CHECK(opened(psq_start + "x,9,0") == "4:1: move 3: expected column,row,milliseconds");
  CHECK(opened("8,9,0\n1,2,0\n", rules{9, 4}) == "9x9 k4: h9 a2");
  CHECK(!parse_record("8,9,0\n1,2,0\n"));
  CHECK(parse_psq(psq_start + "1,Caro")->rules() == gomoku);
  CHECK(!parse_psq(psq_start + "v2"));
}

TEST_CASE("SGF gives column before row, and only its first variation is played") {
  CHECK(opened("(;SZ[7:3];B[gc];W[ab])") == "3x7 k5: g3 a2");
  CHECK(opened("(;SZ[52];B[Az];W[tt];B[ZZ])") == "52x52 k5: aa26 t20 az52");
  CHECK(opened("( ;GaMe [4]\n;Black [aa]\n(;W[bb](;B[cc])(;B[]))\n(;W[cc];AB[dd]) )") ==
        "15x15 k5: a1 b2 c3");
  CHECK(opened(R"((;C[;B[aa\] ) ( \\]PB[b]BL[3];B[bb]LB[aa:x][cc:y]))") == "15x15 k5: b2");
  CHECK(opened("(;B[bb])", tic_tac_toe) == "3x3 k3: b2");
  CHECK(opened("(;RU[4];B[hh])") == "15x15 k5 renju: h8");
  CHECK(opened("(;RU[1];B[hh])") == "15x15 k5 exact: h8");
  CHECK(opened("(;RU[8];B[hh])") == "15x15 k5 caro: h8");
  CHECK(opened("(;RU[9];B[hh])") == "15x15 k5 exact caro: h8");
  CHECK(opened("(;SZ[19]RU[Caro];B[hh])") == "19x19 k5 exact caro: h8");
}

TEST_CASE("SGF can set up a start, and say who moves first") {
  CHECK(opened("(;AB[aa][cc]AW[bb]SZ[3];W[ba])") == "3x3 k5 from X../.O./..X: b1");
  CHECK(opened("(;SZ[3]AB[aa:bb];AW[cc]PL[B])") == "3x3 k5 from XX./XX./..O x first:");
  CHECK(opened("(;SZ[3]AW[bb])") == "3x3 k5 from .../.O./... x first:");
  CHECK(opened("(;SZ[3];W[bb];B[aa])") == "3x3 k5 o first: b2 a1");
  CHECK(opened("(;SZ[3]PL[W])") == "3x3 k5 o first:");
}

TEST_CASE("what SGF allows and this game does not is refused by name") {
  for (const auto& [text, why] : std::vector<std::pair<std::string, std::string>>{
           {"(;GM[1];B[aa])",
            "1:6: this is another game: gomoku and renju are GM[4]; if it is one of them all the "
            "same, pass the rules"},
           {"(;GM[40])", "1:6: this is another game: gomoku and renju are GM[4]"},
           {"(;B[aa];W[])", "1:11: move 2: a pass is not a move in this game"},
           {"(;B[tt])", "1:5: move 1: a pass is not a move in this game"},
           {"(;B[aa];B[bb])", "1:11: move 2: black moves twice, or out of turn"},
           {"(;PL[B];W[bb])", "1:11: move 1: white moves twice, or out of turn"},
           {"(;B[aa];PL[B])", "1:12: PL makes a player pass"},
           {"(;B[aa];W[aa])", "1:11: move 2: a1 is occupied"},
           {"(;B[h8])", "1:6: move 1: expected a point of two letters, such as hh, found '8'"},
           {"(;B[aa];AW[bb])", "1:12: AB and AW must come before the first move"},
           {"(;AB[aa];AE[aa])", "1:13: AE takes a mark off the board, which is not supported"},
           {"(;AB[aa]AW[aa])", "1:12: a1 is occupied"},
           {"(;AB[ap])", "1:6: a16 is off the 15x15 board"},
           {"(;AB[cc:aa])", "1:6: the top left corner comes first"},
           {"(;AB[aa:ae]PL[B])",
            "1:1: not a start position: the player to move already has a line"},
           {"(;)\n(;)", "2:1: a second game starts here; give each game a file of its own"},
           {"(;(;B[aa]);W[bb])", "1:11: expected ( or ) after a variation, found ';'"},
           {"(;b[aa])", "1:3: expected a property's name in capitals, found 'b'"},
           {"(;SZ[4096])", "1:6: SZ is too large: an SGF board has sides up to 52"},
           {"(;SZ[99999999999])", "1:6: the number is too long for the size in SZ"}}) {
    CHECK(opened(text) == why);
  }
}

TEST_CASE("SGF that is built to take long is refused") {
  std::string nested;
  std::string rewritten = "(;SZ[52]";
  for (int i = 0; i < 5000; ++i) {
    nested += "(;";
    rewritten += ";AB[aa:ZZ]";
  }
  CHECK(opened(nested + std::string(5000, ')')) == "1:6002: variations nest over 3000 deep");
  CHECK(opened(nested.substr(0, 6000) + std::string(3000, ')')) == "15x15 k5:");
  CHECK(opened(rewritten + ')') == "1:23: a1 is occupied");
}

TEST_CASE("in a PlayOK record a choice of colour places nothing") {
  CHECK(opened(playok_tags + "1. h8 a1 2. i8 white 3. -- a3 4.\nj8 1/2-1/2\n") ==
        "15x15 k5 exact: h8 a1 i8 a3 j8");
  CHECK(opened(playok_tags + "1. a1 a2 2. b1 black 3. b2 c1 4. c2 d1 5. d2 e1 0-1") ==
        "15x15 k5 exact: a1 a2 b1 b2 c1 c2 d1 d2 e1");
  CHECK(opened("[Event \"\"]\n[GameType \"61,19\"]\n1. s19 *") == "19x19 k5 exact: s19");
  CHECK(opened("[Event \"\"]\n1. h8 *") == "15x15 k5 exact: h8");
  CHECK(opened("[Event \"\"]\n[GameType \"20\"]") ==
        "2:12: this is another game: gomoku's GameType is 61");
  CHECK(opened(playok_tags + "1. h8 a1 2. i8 white 3. -- a1 1-0") ==
        "5:28: move 4: a1 is occupied");
  CHECK(opened(playok_tags + "1. h8 a1 4. i8 1-0").ends_with("is a move missing?"));
  CHECK(opened(playok_tags + "1. h8 1-0\n\n" + playok_tags) ==
        "7:1: a second game starts here; give each game a file of its own");
}

TEST_CASE("an SGF or PlayOK record that is cut off anywhere is refused") {
  for (const std::string& whole : {std::string("(;GM[4]C[\\]];B[hh](;W[ii])(;W[jj]))"),
                                   playok_tags + "1. h12 a1 2. i8 white 3. -- a13 1-0"}) {
    CHECK(parse_record(whole));
    for (std::size_t size = 0; size < whole.size(); ++size) {
      CHECK_MESSAGE(!parse_record(whole.substr(0, size)), size);
    }
  }
  CHECK(opened("(;B[hh];W[i") == "1:11: the record is cut off: this value has no closing ]");
  CHECK(opened(playok_tags + "1. h1") ==
        "5:6: the record is cut off: it must end with a result, or with *");
}

TEST_CASE("the game numbers that renju's editors write are read once the caller gives the rules") {
  for (const std::string number : {"1", "5"}) {
    const std::string text = "(;GM[" + number + "]SZ[15];B[hh];W[ig])";
    CHECK(opened(text, renju) == "15x15 k5 renju: h8 i7");
    CHECK(opened(text).ends_with("pass the rules"));
  }
  CHECK(opened("(;GM[2];B[hh])", renju) == "1:6: this is another game: gomoku and renju are GM[4]");
}

TEST_CASE("a record that says freestyle disagrees with any other rules") {
  for (const std::string& text :
       {std::string("(;RU[0];B[hh];W[ii])"), std::string("(;RU[Freestyle];B[hh];W[ii])"),
        std::string("(;RU[free-style];B[hh];W[ii])"), psq_start + "A\nB\n-1\n1,Freestyle15\n"}) {
    CHECK(opened(text, gomoku) == "15x15 k5: h8 i9");
    for (const rules other : {renju, standard_gomoku, caro, rules{15, 4}}) {
      CHECK(opened(text, other).ends_with("is 15x15 k5, but the rules say " + to_string(other)));
    }
  }
}

TEST_CASE("RU may name renju by an opening rule, or give our own text of the rules") {
  const auto with_rule = [](const std::string& name) { return opened("(;RU[" + name + "])"); };
  for (const char* name : {"RIF", "Soosyrv-8", "Taraguchi-10", "Yamaguchi", "basicruleRENJU", "4 ",
                           " 4", "Sakata", "International Renju", "Standard Renju"}) {
    CHECK_MESSAGE(with_rule(name) == "15x15 k5 renju:", name);
  }
  for (const char* name : {"", "Japanese", "Sheriff", "no renju fouls", "Freestyle, not renju"}) {
    CHECK_MESSAGE(with_rule(name) == "15x15 k5:", name);
  }
  CHECK(with_rule("6x7 k4 gravity") == "6x7 k4 gravity:");
  CHECK(with_rule("9x9 k4 renju") == "1:1: renju needs k5, and combines with no other rule");
  CHECK(with_rule("9x9 k4 magic") == "1:13: expected ] after the rules, found 'm'");
}

TEST_CASE("Freestyle and Standard mean gomoku only if no other game is the next word") {
  for (const char* name :
       {"Standard-Renju", "Standard (RIF)", "Freestyle renju", "Renju Standard"}) {
    CHECK_MESSAGE(opened(std::string("(;RU[") + name + "])") == "15x15 k5 renju:", name);
  }
  CHECK(opened("(;RU[Freestyle Caro])") == "15x15 k5 caro:");
  CHECK(opened("(;RU[standard_caro])") == "15x15 k5 exact caro:");
  CHECK(opened("(;RU[Standard Gomoku])") == "15x15 k5 exact:");
  CHECK(opened("(;RU[Standard (not renju)])") == "15x15 k5 exact:");
}

TEST_CASE("an SGF game has one size and one rule") {
  CHECK(opened("(;GM[4]SZ[15];SZ[19];B[hh])") == "1:18: SZ belongs in the root, the first node");
  CHECK(opened("(;GM[4](;SZ[19];B[hh]))") == "1:13: SZ belongs in the root, the first node");
  CHECK(opened("(;SZ[19];SZ[19];B[hh])") == "19x19 k5: h8");
  CHECK(opened("(;SZ[15]SZ[19])") == "1:12: the record states two different sizes");
  CHECK(opened("(;SZ[6:7]RU[6x7 k4])") == "1:13: the record states two different sizes");
  CHECK(opened("(;RU[1];RU[4])") == "1:12: the record states two different rules");
}

TEST_CASE("one site's opening stones are refused, and not dropped") {
  CHECK(opened("(;GM[4];QPR[hh,hg,jf];QSLW[ig];B[gg];W[ii])").starts_with("1:13: QPR"));
  CHECK(opened("(;GM[4];B[hh];QSLW[ig])").find("QSLW") != std::string::npos);
}

TEST_CASE("SGF may have signed numbers, soft line breaks, and text before it") {
  CHECK(opened("(;GM[+4]SZ[+9:+7];B[aa])") == "7x9 k5: a1");
  CHECK(opened("(;SZ[1\\\n9]RU[Ren\\\r\nju]AB[a\\\ra]PL[\\\nW];W[h\\\n\rh])") ==
        "19x19 k5 renju from X" + to_string(board(rules{19, 5})).substr(1) + ": h8");
  CHECK(opened("(;B[h\\\nh];W[h\\\nh])") == "2:6: move 2: h8 is occupied");
  for (const std::string before :
       {"Subject: [renju] my game (won)\n\n", "2024 final\n", "15x15\n"}) {
    CHECK(opened(before + "(;B[hh])") == "15x15 k5: h8");
    CHECK(opened(before + "(;B[hh])", renju) == "15x15 k5 renju: h8");
  }
  CHECK(!parse_record(";GM[4];B[hh](;W[ii])"));  // Its first bracket is lost.
}

TEST_CASE("half of a character is never taken for a backslash or a bracket") {
  const std::string ends_as_backslash = "\x94\\";
  const std::string ends_as_bracket = "\x94]";
  for (const std::string root :
       {"(;CA[Shift_JIS]", "(;CA[Big5]", "(;CA[GBK]", "(;CA[UTF-8]", "(;"}) {
    for (const std::string& rest :
         {ends_as_backslash + "];B[hh];W[ii])", ends_as_backslash + "]PW[b];B[hh])",
          ends_as_backslash + "])", ends_as_bracket + "];B[hh])"}) {
      const std::string why = opened(std::string(root).append("PB[").append(rest));
      CHECK_MESSAGE(why.ends_with("convert the file to UTF-8"), why);
    }
    // Inside a value, escaped, or after a whole character, it does no harm.
    for (const std::string& value : {ends_as_backslash + "\x97\xcd", ends_as_backslash + '\\',
                                     std::string("[\x97\xcd\\][\x97\xcd\\]")}) {
      CHECK(opened(std::string(root).append("C[").append(value) + "];B[hh])") == "15x15 k5: h8");
    }
  }
  CHECK(opened("(;CA[Shift_JIS]C[\xb1" + ends_as_backslash + "];B[hh])").ends_with("UTF-8"));
  CHECK(opened("(;CA[Shift_JIS]C[[\xb1\\][a\\]];B[hh])") == "15x15 k5: h8");
  CHECK(opened("(;CA[ISO-8859-1]C[[\xe9\\][a\\]];B[hh])") == "15x15 k5: h8");
  CHECK(opened("(;C[[\xe8\x83\xbd\\][a\\]];B[hh])") == "15x15 k5: h8");
}

TEST_CASE("a list of moves may be in brackets") {
  for (const char* text : {"[4, 4, 1, 5]", " [4 4 1 5]\n", "[\n 4,\n 4,\n 1,\n 5\n]",
                           R"(["d6", "d5", "a6", "e6"])", "['d6', '4', 'a6', '5']"}) {
    CHECK(to_string(*parse_moves(text, connect_four)) == "6x7 k4 gravity: d6 d5 a6 e6");
    CHECK(opened(text, connect_four) == "6x7 k4 gravity: d6 d5 a6 e6");
  }
  CHECK(opened("[]", connect_four) == "6x7 k4 gravity:");
  CHECK(opened("[4, 4", connect_four) == "1:6: expected ] to close the list, found nothing");
  CHECK(opened("[4] 4", connect_four) == "1:5: expected the end of the text, found '4'");
  CHECK(!parse_moves("[[4, 4], [1, 5]]", connect_four));
}

TEST_CASE("each item in brackets is one move") {
  CHECK(opened("[35, 36]", connect_four) ==
        "1:2: move 1: columns count from 1 to 7, so there is no column 35");
  CHECK(opened("[1., 1.]", connect_four) == "1:3: move 2: expected a cell such as b2, found '.'");
  CHECK(opened("[12, 11]", rules::rectangle(2, 12, 4).with_gravity()) == "2x12 k4 gravity: l2 k2");
  CHECK(opened("35, 36", connect_four) == "6x7 k4 gravity: c6 e6 c5 f6");
}

TEST_CASE("a column alone is no cell") {
  CHECK(complaint(parse_cell(" 4", connect_four))
            .starts_with("1:2: under gravity a column needs a position"));
  CHECK(complaint(parse_cell("4", gomoku)) == "1:1: expected a cell such as b2, found '4'");
}
