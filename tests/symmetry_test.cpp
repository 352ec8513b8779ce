#include <unordered_set>

#include "support/helpers.hpp"

static_assert(transformed(cell{0, 1}, symmetry::rotate_90, 3) == cell{1, 2});
static_assert(canonical(board<3>()) == board<3>());

TEST_CASE("each symmetry does what its name says") {
  const board position = *parse_board("XO./.../...");
  std::vector<std::string> images;
  for (const symmetry how : symmetries(3)) images.push_back(to_string(transformed(position, how)));
  CHECK(images == std::vector<std::string>{"XO./.../...", "..X/..O/...", ".../.../.OX",
                                           ".../O../X..", ".../.../XO.", ".OX/.../...",
                                           "X../O../...", ".../..O/..X"});
}

TEST_CASE("a rectangle has no quarter turn") {
  const rules shape = rules::rectangle(2, 3, 2);
  CHECK(symmetries(shape).size() == 4);
  CHECK_THROWS_AS((void)transformed(board(shape), symmetry::rotate_90), std::invalid_argument);
  CHECK_THROWS_AS((void)transformed(cell{}, symmetry::transpose, shape), std::invalid_argument);
  CHECK_THROWS_AS((void)transformed(cell{2, 0}, symmetry::identity, shape), std::out_of_range);
}

TEST_CASE("the canonical form is the least image, with empty < x < o") {
  dice roll(1);
  const auto order = [](const board<>& position) {
    std::string text = to_string(position);
    std::replace(text.begin(), text.end(), 'O', 'Y');
    return text;
  };
  for (int i = 0; i < 500; ++i) {
    const board position = roll.quiet_game(roll.any_line_rules(5, 6), roll.below(12)).position();
    std::string least = order(position);
    for (const symmetry how : symmetries(position.rules())) {
      const board image = transformed(position, how);
      least = std::min(least, order(image));
      REQUIRE(transformed(image, inverse(how)) == position);
      REQUIRE((image < position) == (order(image) < order(position)));
      REQUIRE(canonical(image) == canonical(position));
    }
    REQUIRE(order(canonical(position)) == least);
  }
}

TEST_CASE("a board's image is that of each cell, at sizes round every word boundary") {
  dice roll(2);
  for (const int side : {1, 2, 7, 8, 9, 15, 16, 17, 31, 32, 33, 63, 64, 65, 128, 129, 257}) {
    for (const rules shape :
         {rules(side), rules::rectangle(5, side, 3), rules::rectangle(side, 6, 3)}) {
      board position(shape);
      const int margin = roll.below(2) * std::min(shape.rows, shape.cols) / 4;
      std::vector<cell> marked;
      for (int i = 0; i < 3 * side; ++i) {
        const cell where{roll.between(margin, shape.rows - 1 - margin),
                         roll.between(margin, shape.cols - 1 - margin)};
        if (position.try_place(where, roll.any_mark()) == move_status::ok) marked.push_back(where);
      }
      const board least = canonical(position);
      for (const symmetry how : symmetries(shape)) {
        board expected(shape);
        for (const cell where : marked)
          expected.place(transformed(where, how, shape), *position.at(where));
        const board image = transformed(position, how);
        REQUIRE(image == expected);
        REQUIRE(image.count(mark::o) == expected.count(mark::o));
        REQUIRE(least <= image);
      }
    }
  }
}

TEST_CASE("3x3 has 5,478 positions, and 765 up to symmetry (OEIS A008907)") {
  std::unordered_set<board<3>> layer{board<3>()};
  std::size_t positions = 0;
  std::vector<std::size_t> distinct;
  while (!layer.empty()) {
    std::unordered_set<board<3>> next;
    std::unordered_set<board<3>> forms;
    for (const board<3>& position : layer) {
      forms.insert(canonical(position));
      game played(position);
      for (const cell move : played.legal_moves()) {
        played.play(move);
        next.insert(played.position());
        played.undo();
      }
    }
    positions += layer.size();
    distinct.push_back(forms.size());
    layer = next;
  }
  CHECK(positions == 5478);
  CHECK(distinct == std::vector<std::size_t>{1, 3, 12, 38, 108, 174, 204, 153, 57, 15});
}
