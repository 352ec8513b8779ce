#include <iomanip>
#include <memory>

#include "support/helpers.hpp"

#if defined(__linux__)
#include "support/small_stack.hpp"
#endif

static_assert(to_string(level::random) == "random" && to_string(level::best) == "best");
static_assert(to_string(symmetry::flip_vertical) == "flip_vertical");
static_assert(to_string(symmetry::anti_transpose) == "anti_transpose");
static_assert(to_string(foul_kind::overline) == "overline");
static_assert(to_string(foul_kind::double_three) == "double three");

// A user's own versions, written in the ways that 1.0 left open.
namespace own_printers {

std::ostream& operator<<(std::ostream& out, const cell& /*where*/) { return out << "my cell"; }
template <class Stream>
Stream& operator<<(Stream& out, mark /*who*/) {
  out << "my mark";
  return out;
}
template <class Char, class Traits, rules R>
auto& operator<<(std::basic_ostream<Char, Traits>& out, const game<R>& /*played*/) {
  return out << "my game";
}
std::string to_string(level /*strength*/) { return "my level"; }

TEST_CASE("a user's own operator<< and to_string win") {
  std::ostringstream out;
  out << cell{} << ", " << mark::x << ", " << game<3>() << ", " << to_string(level::easy) << ", "
      << outcome::draw;
  CHECK(out.str() == "my cell, my mark, my game, my level, draw");
}

}  // namespace own_printers

TEST_CASE("whatever has a to_string prints it, and a board prints its rows") {
  const game<3> played(game_of("3x3 k3: b2"));
  std::ostringstream out;
  out << foul_kind::double_four << '|' << mark::o << '|' << outcome::x_wins << '|'
      << move_status::occupied << '|' << level::medium << '|' << symmetry::rotate_90 << '|'
      << std::setw(4) << cell{1, 1} << '|' << connect_four << '|' << played << '|'
      << parse_game("3x3 k3: b2 b2").error() << '|' << played.position();
  CHECK(out.str() ==
        "double four|O|X wins|occupied|medium|rotate_90|  b2|6x7 k4 gravity|3x3 k3: b2|"
        "line 1, column 12: move 2: b2 is occupied|...\n.X.\n...\n");
}

#if defined(__linux__)
TEST_CASE("a game that is larger than the stack is printed") {
  using large_game = game<rules{1000, 5}>;
  static_assert(sizeof(board<rules{1000, 5}>) > small_stack_bytes);
  const auto played = std::make_unique<large_game>();
  played->play({999, 0});
  std::string saved;
  std::ostringstream printed;
  run_on_small_stack([&] {
    saved = to_string(*played);
    printed << *played << played->position();
  });
  CHECK(saved == "1000x1000 k5: a1000");
  CHECK(printed.str().size() == saved.size() + std::size_t{1001} * 1000);
}
#endif
