// Other people's data, read from the folder that TTT_DATA_DIR names. The README gives its credits.
#include <cstdlib>
#include <map>

#include "support/helpers.hpp"

namespace {

std::string data_file(const std::string& name) {
  const char* const folder = std::getenv("TTT_DATA_DIR");
  return contents_of(std::filesystem::path(folder == nullptr ? "" : folder) / name);
}

}  // namespace

TEST_SUITE("outside data" * doctest::skip(std::getenv("TTT_DATA_DIR") == nullptr)) {
  TEST_CASE("all 958 final boards of the UCI set have their recorded winner") {
    std::istringstream rows(data_file("uci/tic-tac-toe.csv"));
    std::map<outcome, int> totals;
    std::string row;
    std::getline(rows, row);
    while (rows >> row) {
      const board position = *parse_board(row.substr(0, row.rfind(',')), tic_tac_toe);
      const game played(position);
      REQUIRE(played.is_over());
      CHECK((position.winner() == mark::x) == row.ends_with("true"));
      CHECK(played.winner() == position.winner());
      CHECK(board<3>(position).winner() == position.winner());
      ++totals[*played.result()];
    }
    CHECK(totals == std::map<outcome, int>{
                        {outcome::x_wins, 626}, {outcome::o_wins, 316}, {outcome::draw, 16}});
  }

  TEST_CASE("all 60 Gomocup records replay to their recorded result") {
    std::istringstream rows(data_file("gomocup/expected.tsv"));
    std::string name;
    std::string expected;
    std::getline(rows, expected);
    bool exact = false;
    std::size_t moves = 0;
    int count = 0;
    for (; rows >> name >> exact >> moves >> std::ws && std::getline(rows, expected); ++count) {
      CAPTURE(name);
      auto played = parse_psq(data_file("gomocup/" + name), {.exact = exact});
      const auto by_league = parse_record(data_file("gomocup/" + name));
      REQUIRE(complaint(by_league) == complaint(played));
      if (!played) {
        CHECK("error at line " + std::to_string(played.error().line) == expected);
        continue;
      }
      const std::vector<std::string> words{"x_wins", "o_wins", "draw"};
      CHECK((played->result() ? words[static_cast<std::size_t>(*played->result())]
                              : "unfinished") == expected);
      CHECK(played->history().size() == moves);
      CHECK(*by_league == *played);
      do {
        REQUIRE(played->position().winner() == played->winner());
      } while (played->undo());
    }
    CHECK(count == 60);
  }

  TEST_CASE("all 30 refereed renju games replay to their recorded result") {
    std::istringstream rows(data_file("renju/expected.tsv"));
    std::string name;
    std::string expected;
    std::string forced_foul;
    std::getline(rows, expected);
    std::size_t moves = 0;
    int count = 0;
    for (; rows >> name >> moves >> std::ws && std::getline(rows, expected, '\t') >> forced_foul;
         ++count) {
      CAPTURE(name);
      game played = parse_record(data_file("renju/" + name)).value();
      CHECK(played.rules() == renju);
      CHECK(played.history().size() == moves);
      CHECK((played.result() ? to_string(*played.result()) : "unfinished") == expected);
      if (forced_foul == "-") continue;
      const cell block = *parse_cell(forced_foul, renju);
      CHECK(played.position().would_win(block, mark::o));
      CHECK(played.position().is_foul(block));
      played.play(block);
      CHECK(played.result() == outcome::o_wins);
    }
    CHECK(count == 30);
  }

  TEST_CASE("a refereed caro game is drawn, although it has fives and a six") {
    const game played = parse_record(data_file("caro/0_1_0_0.psq")).value();
    CHECK(played.rules() == caro);
    CHECK(played.history().size() == 225);
    CHECK(played.result() == outcome::draw);
    CHECK_FALSE(played.position().winner());
    CHECK(parse_board(to_string(played.position()), standard_gomoku)->winner());
  }
}
