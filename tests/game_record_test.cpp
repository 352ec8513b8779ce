// Files of many games, with their names and results: `parse_records` and `to_sgf`.
#include "support/helpers.hpp"

namespace {

/// A line for each game, with tabs between the game, the two names and the result; or the
/// complaint.
template <class... Rules>
std::string records_in(std::string_view text, Rules... given) {
  const auto records = parse_records(text, given...);
  if (!records) return complaint(records);
  std::string lines;
  for (const game_record& each : *records) {
    lines += to_string(each.played) + '\t' + each.x_name + '\t' + each.o_name + '\t';
    lines.append(each.result ? to_string(*each.result) : "-").append("\n");
  }
  return lines;
}

std::string copies_of(std::string_view text, int count) {
  std::string all;
  for (int i = 0; i < count; ++i) all += text;
  return all;
}

std::string playok_game(const std::string& turns) {
  return "[Event \"?\"]\n[Black \"ann\"]\n[White \"bob\"]\n[GameType \"61,15\"]\n\n" + turns +
         "\n\n";
}

std::string any_name(dice& roll) {
  const std::vector<std::string> parts{"Ann", " ",  "[",   "]",  "\\",   ":",    "(;",
                                       ")",   "\n", "\r",  "\t", ";B[",  "\xe9", "\x94",
                                       "é",   "能", "Юля", "🔴",  "\\\n", {'\0'}};
  std::string name;
  for (int count = roll.below(6); count > 0; --count) {
    name += parts.at(static_cast<std::size_t>(roll.below(static_cast<int>(parts.size()))));
  }
  return name;
}

/// Any rules and either player first. Half of them have a start, which may be a finished game.
game<> any_recorded_game(dice& roll) {
  const bool is_large = roll.below(10) == 0;
  rules shape = roll.any_variant(is_large ? 52 : 8, 6);
  if (roll.below(4) == 0 && !shape.renju) shape.k = 5;
  const auto play_on = [&](game<>& played, int moves) {
    for (; moves > 0 && !played.is_over(); --moves) played.play(played.random_move(roll.engine));
  };
  game played(shape, roll.any_mark());
  if (roll.below(2) == 0) {
    play_on(played, roll.below(12));
    played = game(played.position(), played.is_over() ? played.to_move() : roll.any_mark());
  }
  play_on(played, roll.below(40));
  return played;
}

/// A saved renju game, from two rows of x in every seven, in which x moves between them.
std::string nested_threes(int rows, int cols) {
  std::string text = to_string(rules::rectangle(rows, cols, 5).as_renju()) + " from ";
  for (int row = 0; row < rows; ++row) {
    if (row > 0) text += '/';
    text.append(static_cast<std::size_t>(cols), row % 7 == 2 || row % 7 == 3 ? 'X' : '.');
  }
  return text + " x first: h12\n";
}

const std::string x_wins_in_sgf = ";B[aa];W[ab];B[ba];W[bb];B[ca];W[cb];B[da];W[db];B[ea]";

}  // namespace

TEST_CASE("any record reads back from its SGF, alone or in a collection") {
  dice roll(7);
  std::vector<game_record> all;
  std::string collection;
  int finished = 0;
  for (int round = 0; round < 600; ++round) {
    game_record record{any_recorded_game(roll), any_name(roll), any_name(roll)};
    if (!record.played.is_over() && roll.below(2) == 0) {
      record.result = static_cast<outcome>(roll.below(3));
    }
    const std::string text = to_sgf(record);
    if (record.played.is_over()) {
      ++finished;
      record.result = record.played.result();
      REQUIRE(to_sgf(record) == text);
    }
    INFO(text);
    REQUIRE(*parse_records(text) == std::vector{record});
    REQUIRE(*parse_record(text, record.played.rules()) == record.played);
    all.push_back(record);
    collection += text;
  }
  CHECK(*parse_records(collection) == all);
  CHECK(finished > 100);
  CHECK(finished < 500);
}

TEST_CASE("the SGF that each release wrote still opens whole") {
  const std::string collection = contents_of(TTT_TESTS_DIR "/saved/records-1.sgf");
  CHECK(records_in(collection) == contents_of(TTT_TESTS_DIR "/saved/records-1.tsv"));
}

TEST_CASE("SGF names the rule if it can, and otherwise gives our text of it") {
  CHECK(to_sgf({game_of("19x19 k5 renju: h8 i7"), "Ann [3d]", "a\\b", outcome::o_wins}) ==
        "(;FF[4]GM[4]CA[UTF-8]SZ[19]RU[Renju]PB[Ann \\[3d\\]]PW[a\\\\b]RE[W+]\n;B[hh];W[ig])\n");
  CHECK(to_sgf({game_of("2x3 k2 gravity from .../XX. o first:")}) ==
        "(;FF[4]GM[4]CA[UTF-8]SZ[3:2]RU[2x3 k2 gravity]RE[B+]AB[ab][bb]PL[W])\n");
  for (const auto& [shape, name] : {std::pair{gomoku, "RU[Freestyle]"},
                                    {standard_gomoku, "RU[Standard]"},
                                    {caro, "RU[Caro]"},
                                    {gomoku.as_caro(), "RU[15x15 k5 caro]"}}) {
    CHECK(to_sgf({game(shape)}).find(name) != std::string::npos);
  }
}

TEST_CASE("what SGF cannot hold is not written") {
  CHECK_THROWS_AS((void)to_sgf({game_of("53x1 k5:")}), std::invalid_argument);
  CHECK_THROWS_AS((void)to_sgf({game_of("1x53 k5:")}), std::invalid_argument);
  CHECK_THROWS_AS((void)to_sgf({game_of("1x1 k1: a1"), "", "", outcome::draw}),
                  std::invalid_argument);
}

TEST_CASE("an SGF collection keeps each game's names and result") {
  CHECK(records_in("(;PB[A \\] b\\\nc]PW[ ]RE[W+R];B[hh])\n\nRound 2\n(;SZ[9]RE[0])(;RE[Void])") ==
        "15x15 k5: h8\tA ] bc\t\tO wins\n9x9 k5:\t\t\tdraw\n15x15 k5:\t\t\t-\n");
  for (const std::string win : {"B+", "B+1", "B+Time", "Black+R", "1-0"}) {
    CHECK(records_in("(;RE[" + win + "])") == "15x15 k5:\t\t\tX wins\n");
  }
  CHECK(records_in("(;GM[4];B[hh];W[resign])") == "15x15 k5: h8\t\t\tX wins\n");
  CHECK(records_in("(;B[resign])") == "15x15 k5:\t\t\tO wins\n");
  CHECK(records_in("(;B[hh];W[resign];W[aa])") ==
        "1:21: game 1: a move comes after a player has resigned");
  CHECK(records_in("(;CA[Shift_JIS]PB[\x94\\\x97\xcd])") == "15x15 k5:\t\x94\\\x97\xcd\t\t-\n");
  CHECK(records_in("(;CA[Shift_JIS]PB[\x83\\]z])") == "15x15 k5:\t\x83]z\t\t-\n");
}

TEST_CASE("a stated result must agree with the moves, and with any other") {
  const std::string contradicted = "(;RE[W+R]" + x_wins_in_sgf + ')';
  CHECK(records_in("(;)\n" + contradicted) ==
        "2:6: game 2: the result is not the one that the moves give");
  CHECK(parse_record(contradicted)->winner() == mark::x);
  CHECK(records_in("(;RE[?]" + x_wins_in_sgf + ')').ends_with("X wins\n"));
  CHECK(!parse_records("(" + x_wins_in_sgf + ";B[resign])"));
  CHECK(records_in("(;RE[W+];W[resign])") ==
        "1:12: game 1: the record states two different results");
}

TEST_CASE("saved games may come one a line") {
  CHECK(records_in("15x15 k5: h8 i9 0-1\r\n\r\n\xef\xbb\xbf"
                   "3x3 k3: a1\nb2\n6x7 k4 gravity: 44 *\n1x1 k1: a1") ==
        "15x15 k5: h8 i9\t\t\tO wins\n3x3 k3: a1 b2\t\t\t-\n"
        "6x7 k4 gravity: d6 d5\t\t\t-\n1x1 k1: a1\t\t\tX wins\n");
  CHECK(records_in("1x24 k9 gravity:\n4 x1 k1") == "1x24 k9 gravity: d1 x1 k1\t\t\t-\n");
  CHECK(records_in("3x3 k3: a1\n3x3 k3: b2 b2") == "2:12: game 2: move 2: b2 is occupied");
  CHECK(records_in("3x3 k3: a1\n4x4 k3:", tic_tac_toe) ==
        "2:1: game 2: the record is 4x4 k3, but the rules say 3x3 k3");
  CHECK(complaint(parse_game("3x3 k3: a1\n3x3 k3: b2")).starts_with("2:1: a second game"));
  CHECK(records_in("1. h8 i9 1/2-1/2", renju) == "15x15 k5 renju: h8 i9\t\t\tdraw\n");
  CHECK(records_in("h8 i9") == complaint(parse_record("h8 i9")));
}

TEST_CASE("PlayOK's names and result follow the choice of colour") {
  const auto players = [](const std::string& turns) {
    const std::string line = records_in(playok_game(turns));
    return line.substr(line.find('\t') + 1);
  };
  CHECK(players("1. h8 a1 2. i8 white 3. -- a3 1-0") == "ann\tbob\tX wins\n");
  CHECK(players("1. h8 a1 2. i8 black 3. a3 1-0") == "bob\tann\tO wins\n");
  CHECK(players("1. h8 a1 2. i8 a2 3. j8 -- 4. black a3 0-1") == "ann\tbob\tO wins\n");
  CHECK(players("1. h8 a1 2. i8 a2 3. j8 -- 4. white -- 5. a3 0-1") == "bob\tann\tX wins\n");
  CHECK(players("1. h8 a1 2. i8 a2 3. j8 a3 0-1") == "ann\tbob\tO wins\n");
  CHECK(players("1. h8 a1 2. i8 1-0") == "\t\t-\n");
  CHECK(players("1. h8 a1 2. i8 1/2-1/2") == "\t\tdraw\n");

  const std::string good = playok_game("1. h8 a1 2. i8 black *");
  CHECK(parse_records(copies_of(good, 3))->size() == 3);
  CHECK(records_in(good + playok_game("1. a1 a2 2. b1 black 3. b2 c1 4. c2 d1 5. d2 e1 1-0")) ==
        "13:49: game 2: the result is not the one that the moves give");
  CHECK(records_in(playok_game("1. h8") + good).starts_with("8:1: game 1: the record is cut off"));
}

TEST_CASE("a Gomocup record tells who had which mark only by naming the winner") {
  const std::string opening = "Piskvorky 5x2,\n1,1\n1,2\n2,1\n2,2\n3,1\n3,2\n4,1\n4,2\n";
  const std::string names = "A.zip\r\nB.zip\r\n-1\r\n";
  CHECK(records_in(opening + "5,1\n" + names + "1,Renju").ends_with("\tA.zip\tB.zip\tX wins\n"));
  CHECK(records_in(opening + "5,1\n" + names + "2,Renju").ends_with("\tB.zip\tA.zip\tX wins\n"));
  CHECK(records_in(opening + names + "2,Renju").ends_with("\t\t\t-\n"));
  CHECK(records_in(opening + names + "0,Renju").ends_with("\t\t\tdraw\n"));
  CHECK(!parse_records(opening + "5,1\n" + names + "0,Renju"));
}

TEST_CASE("a short text may name only one huge board") {
  CHECK(parse_records("4096x4096 k5: a1\n3x3 k3:")->size() == 2);
  CHECK(records_in(copies_of("4096x4096 k5:\n", 1000)) ==
        "2:1: game 2: the boards are too large for so short a text: after the first, the limit is "
        "512 cells for each byte");
  CHECK(!parse_records(copies_of("256x1 k3:\n", 1000)));
  CHECK(!parse_records(copies_of("(;)", 1000), rules{999, 5}));

  const std::string two_games = "1x1 k1:\n512x512 k5:";
  CHECK(parse_records(two_games + std::string(512 - two_games.size(), ' ')));
  CHECK(!parse_records(two_games + std::string(511 - two_games.size(), ' ')));
  CHECK(parse_records(copies_of(to_sgf({game(rules{52, 5})}), 1000))->size() == 1000);
}

TEST_CASE("rulings on fouls may imagine only so many positions") {
  // On 19x19 these are the hardest kind known, and a file full of them is read.
  const auto records = parse_records(copies_of(nested_threes(19, 19), 20));
  CHECK(records->back().played == game_of(nested_threes(19, 19)));

  const std::string refusal = records_in(nested_threes(21, 400));
  CHECK(refusal.find("game 1: move 1: the threes nest too deeply") != std::string::npos);
  CHECK(refusal.find("100000 positions") != std::string::npos);
}
