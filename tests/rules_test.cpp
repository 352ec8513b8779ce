#include <unordered_set>

#include "support/helpers.hpp"

static_assert(rules(99).k == 3 && rules(3) == tic_tac_toe && gomoku.exactly() == standard_gomoku);
static_assert(rules::rectangle(6, 7, 4).index({1, 2}) == 9);
static_assert(rules::rectangle(6, 7, 4).cell_at(9) == cell{1, 2});
static_assert(opponent(mark::x) == mark::o && opponent(mark::o) == mark::x);
static_assert(cell{0, 5} < cell{1, 0});

TEST_CASE("sides and k run from 1 to 4096") {
  CHECK(board(rules::rectangle(1, max_side, max_side)).cols() == max_side);
  for (const int bad : {0, -1, max_side + 1, 1 << 30}) {
    CHECK_THROWS_AS((void)rules(bad), std::invalid_argument);
    CHECK_THROWS_AS((void)rules(3, bad), std::invalid_argument);
    CHECK_THROWS_AS((void)rules::rectangle(3, bad, 3), std::invalid_argument);
  }
  CHECK_THROWS_WITH((void)rules(5000),
                    "rows, columns and k must be from 1 to 4096, not 5000x5000 k3");
}

TEST_CASE("rules whose fields were changed are checked again") {
  rules huge = gomoku;
  huge.rows = huge.cols = 1 << 30;
  for (const rules bad : {huge, dynamic}) {
    CHECK_THROWS_AS(board<>{bad}, std::invalid_argument);
    CHECK_THROWS_AS(board<3>{bad}, std::invalid_argument);
    CHECK_THROWS_AS(game<>{bad}, std::invalid_argument);
    CHECK_THROWS_AS((void)symmetries(bad), std::invalid_argument);
    CHECK_FALSE(parse_cell("a1", bad));
    CHECK_FALSE(parse_board("X", bad));
    CHECK_FALSE(parse_moves("", bad));
  }
}

TEST_CASE("renju needs five in a row, and combines with no other rule") {
  const char* const reason = "renju needs k5, and combines with no other rule";
  CHECK(rules(9, 5).as_renju().renju);
  for (const rules base :
       {rules(15, 4), standard_gomoku, gomoku.with_gravity(), gomoku.as_misere()}) {
    CHECK_THROWS_WITH_AS((void)base.as_renju(), reason, std::invalid_argument);
  }
  CHECK_THROWS_WITH((void)renju.with_gravity(), reason);
  CHECK_THROWS_WITH((void)renju.as_misere(), reason);
  CHECK_THROWS_WITH(game<>{renju.exactly()}, reason);
  CHECK(complaint(parse_moves("", renju.exactly())) == std::string("1:1: ") + reason);
}

TEST_CASE("rules that differ in anything are ordered, and hash apart") {
  dice roll(1);
  std::set<rules> ordered;
  std::set<std::string> names;
  std::set<std::size_t> hashes;
  for (int i = 0; i < 2000; ++i) {
    const rules shape = roll.any_variant(6, 5);
    ordered.insert(shape);
    names.insert(to_string(shape));
    hashes.insert(std::hash<rules>()(shape));
  }
  CHECK(ordered.size() == names.size());
  CHECK(hashes.size() == names.size());
  CHECK(tic_tac_toe < gomoku);
  CHECK((gomoku <=> standard_gomoku) == std::strong_ordering::less);
}

TEST_CASE("cells hash apart") {
  std::unordered_set<std::size_t> hashes;
  for (int i = 0; i < 100 * 100; ++i) hashes.insert(std::hash<cell>()({i / 100, i % 100}));
  CHECK(hashes.size() == 100 * 100);
}

TEST_CASE("a class derived from rules binds the same four fields") {
  struct preset : rules {
    using rules::rules;
  };
  preset nine(9, 4);
  auto& [rows, cols, k, exact] = nine;
  exact = true;
  CHECK(std::array{rows, cols, k} == std::array{9, 9, 4});
  CHECK(nine == rules(9, 4).exactly());
  const auto [height, width, in_a_row, is_exact] = preset(5);
  CHECK((height == 5 && width == 5 && in_a_row == 3 && !is_exact));
}
