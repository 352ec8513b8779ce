// Every path of the win check, against the reference.
#include "support/helpers.hpp"

namespace {

const std::vector<int> boundary_widths{1,  2,  7,  8,  9,   31,  32,  33,
                                       63, 64, 65, 99, 127, 128, 129, 257};

/// A board takes the best instructions that the machine has. This asks for each lesser set.
template <rules R>
bool lesser_scans_find(const board<R>& position, unsigned expected) {
  using detail::instructions;
  const auto& grid = detail::access::grid(position);
  return detail::planes_with_line<R, instructions::avx2>(grid) == expected &&
         detail::planes_with_line<R, instructions::vectors>(grid) == expected &&
         detail::planes_with_line<R, instructions::plain>(grid) == expected;
}

template <rules R>
void check_lines(const board<R>& position, bool x, bool o) {
  const unsigned expected = (x ? 1U : 0U) | (o ? 2U : 0U);
  const std::optional<mark> winner = position.winner();
  bool same = position.has_line(mark::x) == x && position.has_line(mark::o) == o &&
              winner.has_value() == (x || o) && (winner == mark::x) == x;
  if constexpr (!detail::fits_one_word<R>) {
    same = same && lesser_scans_find(position, expected);
  }
  if (!same) FAIL(to_string(position.rules()), " ", to_string(position), " should give ", expected);
}

template <rules R>
void check_everything(const board<R>& position, const reference::board& plain, dice& roll) {
  const auto x = plain.winning(mark::x);
  const auto o = plain.winning(mark::o);
  check_lines(position, !x.empty(), !o.empty());
  const auto& line = x.empty() ? o : x;
  REQUIRE(position.winning_cells() == std::vector(line.begin(), line.end()));
  const auto free = position.empty_cells();
  REQUIRE(std::vector(free.begin(), free.end()) == plain.all('.'));
  REQUIRE(free.size() == plain.all('.').size());
  REQUIRE(position.is_full() == free.empty());
  REQUIRE(position.count(mark::o) == std::ssize(plain.all('O')));
  const cell where = roll.any_cell(position.rules());
  REQUIRE(position.would_win(where, mark::x) == plain.would_win(where, mark::x));
}

/// Boards crowded right up to a line, and then just past it, where one missed run shows.
template <rules R>
void check_random_boards(rules shape, int rounds, dice& roll) {
  for (int round = 0; round < rounds; ++round) {
    board<R> position(shape);
    reference::board plain{shape};
    const int x_share = roll.between(0, 4);
    const auto add = [&](bool may_win) {
      const cell where = roll.any_cell(shape);
      const mark who = roll.below(4) < x_share ? mark::x : mark::o;
      if (position.at(where) || (!may_win && position.would_win(where, who))) return;
      position.place(where, who);
      plain.set(where, reference::board::letter(who));
    };
    for (int tries = roll.below(4 * shape.rows * shape.cols); tries > 0; --tries) add(false);
    check_everything(position, plain, roll);
    for (int tries = roll.between(1, 6); tries > 0; --tries) add(true);
    check_everything(position, plain, roll);
  }
}

/// Lays one line alone: whole, then a cell longer, then broken.
template <rules R>
void check_lone_line(board<R>& position, cell first, cell step) {
  const rules shape = position.rules();
  const auto at = [&](int i) { return cell{first.row + i * step.row, first.col + i * step.col}; };
  const bool x = (first.row + first.col) % 2 == 0;
  for (int i = 0; i < shape.k; ++i) position.place(at(i), x ? mark::x : mark::o);
  check_lines(position, x, !x);
  if (shape.k > 1 && position.try_place(at(shape.k), x ? mark::x : mark::o) == move_status::ok) {
    check_lines(position, x && !shape.exact && !shape.renju, !x && !shape.exact);
    position.remove(at(shape.k));
  }
  position.remove(at(first.col % shape.k));
  check_lines(position, false, false);
  position.clear();
}

/// Tries every line or, for a `sample` of n, those in a corner and one in n of the rest. Returns
/// how many it tried.
template <rules R>
int check_lone_lines(rules shape, int sample) {
  dice roll(4);
  board<R> position(shape);
  const auto in_corner = [&](cell c) {
    return (c.row == 0 || c.row == shape.rows - 1) && (c.col == 0 || c.col == shape.cols - 1);
  };
  int lines = 0;
  for (const cell first : reference::board{shape}.all('.')) {
    for (const cell step : {cell{0, 1}, cell{1, 0}, cell{1, 1}, cell{1, -1}}) {
      const cell last{first.row + (shape.k - 1) * step.row, first.col + (shape.k - 1) * step.col};
      if (!position.contains(last)) continue;
      if (!in_corner(first) && !in_corner(last) && roll.below(sample) != 0) continue;
      check_lone_line(position, first, step);
      ++lines;
    }
  }
  return lines;
}

template <rules... R>
void check_fixed_sizes() {
  dice roll(1);
  (check_random_boards<R>(R, R.rows * R.cols < 300 ? 40 : 1, roll), ...);
  (check_lone_lines<R>(R, 1 + R.rows * R.cols / 100), ...);
}

template <rules R>
constexpr bool finds_last_diagonal() {
  board<R> position;
  for (int i = 0; i < R.k; ++i) {
    if (position.winner()) return false;
    position.place(R.rows - 1 - i, R.cols - R.k + i, mark::o);
  }
  return position.winner() == mark::o;
}

}  // namespace

static_assert(finds_last_diagonal<3>() && finds_last_diagonal<rules::rectangle(7, 99, 3)>() &&
              finds_last_diagonal<standard_gomoku>());
static_assert(finds_last_diagonal<rules{9, 7}>() &&
              finds_last_diagonal<rules::rectangle(4, 130, 4)>());

TEST_CASE("random boards agree with the reference at widths round every word boundary") {
  dice roll(2);
  for (const int cols : boundary_widths) {
    for (const int rows : {1, 2, 6, 11}) {
      for (const int k : {1, 2, 3, 4, 5, 6, 9, cols, cols + 1}) {
        const rules shape = rules::rectangle(rows, cols, k);
        check_random_boards<dynamic>(shape, 1, roll);
        check_random_boards<dynamic>(shape.exactly(), 1, roll);
        check_random_boards<dynamic>(rules::rectangle(cols, rows, k), 1, roll);
      }
    }
  }
}

TEST_CASE("small random boards agree with the reference, with k up to past the side") {
  dice roll(3);
  for (int i = 0; i < 1500; ++i) check_random_boards<dynamic>(roll.any_line_rules(9, 10), 1, roll);
}

TEST_CASE("boards on either side of folding agree with the reference") {
  dice roll(5);
  for (int i = 0; i < 60; ++i) {
    const rules shape =
        rules::rectangle(roll.between(15, 66), roll.between(9, 33), roll.between(3, 7));
    check_random_boards<dynamic>(i % 2 == 0 ? shape : shape.exactly(), 1, roll);
  }
}

TEST_CASE("a lone line is found in any place and direction") {
  for (const int cols : boundary_widths) {
    for (const int k : {2, 3, 4, 5, 6, 7, 12}) {
      const rules shape = rules::rectangle(3 * k + cols % 4, cols, k);
      CHECK(check_lone_lines<dynamic>(shape, 1 + cols * k / 8) > 0);
      CHECK(check_lone_lines<dynamic>(rules::rectangle(k + 1, cols, k).exactly(), cols) > 0);
    }
  }
}

TEST_CASE("exactly five is found in any place on a board of two strips") {
  for (const rules shape : {rules::rectangle(9, 65, 5), rules::rectangle(23, 128, 5)}) {
    CHECK(check_lone_lines<dynamic>(shape.exactly(), 16) > 0);
  }
}

TEST_CASE("a lone line is found on two strips that are just tall enough for a short scan, or not") {
  for (int k = 3; k <= 7; ++k) {
    for (const int rows : {2 * k - 2, 2 * k - 1}) {
      CHECK(check_lone_lines<dynamic>(rules::rectangle(rows, 128, k), 32) > 0);
    }
  }
}

TEST_CASE("crowded boards agree with the reference where k is long enough to rule pivots out") {
  dice roll(6);
  for (const int k : {11, 12, 13, 31, 34}) {
    for (const int cols : {40, 99, 140}) {
      const rules shape = rules::rectangle(k + roll.below(k), cols, k);
      check_random_boards<dynamic>(shape, 1, roll);
      check_random_boards<dynamic>(shape.exactly(), 1, roll);
    }
  }
}

TEST_CASE("a long line is found, up to the whole side") {
  for (const int side : {21, 33, 64, 65, 128, 129}) {
    for (const int k : {side / 2, side - 2, side - 1, side}) {
      const int sample = (side - k + 1) * side;
      CHECK(check_lone_lines<dynamic>(rules(side, k), sample) > 0);
      CHECK(check_lone_lines<dynamic>(rules(side, k).exactly(), sample) > 0);
    }
  }
  for (const int k : {3, 63, 100, 127, 4095, 4096}) {
    CHECK(check_lone_lines<dynamic>(rules::rectangle(4, max_side, k), 8000) > 0);
    CHECK(check_lone_lines<dynamic>(rules::rectangle(max_side, 3, k), 4000) > 0);
  }
}

TEST_CASE("under renju an overline is a line for o alone") {
  for (const rules shape : {rules(7, 5).as_renju(), renju, rules(70, 5).as_renju()}) {
    board position(shape);
    for (int i = 0; i < 6; ++i) position.place(i, 0, mark::x);
    check_lines(position, false, false);
    for (int i = 0; i < 6; ++i) position.place(i, 6 - i, mark::o);
    check_lines(position, false, true);
    position.remove({0, 0});
    check_lines(position, true, true);
  }
}

TEST_CASE("the largest board finds a line in its last corner") {
  for (const int k : {3, max_side}) {
    board position(rules(max_side, k));
    for (int i = max_side - k; i < max_side; ++i) position.place(i, i, mark::o);
    CHECK(position.winner() == mark::o);
  }
}

TEST_CASE("fixed sizes agree with the reference, in one word and beyond") {
  check_fixed_sizes<rules{1, 1}, rules{2, 2}, rules{2}, rules{3}, rules{3, 2}, rules{3}.exactly(),
                    rules{4}, rules{5, 3}.exactly(), rules{7, 4}, rules::rectangle(8, 7, 7),
                    rules::rectangle(1, 64, 5), rules::rectangle(32, 1, 4), rules{9, 5}.exactly(),
                    rules{5, 3}.as_caro(), caro, renju, rules{99},
                    rules::rectangle(22, 130, 17).exactly()>();
}
