// ttt-write-book: prints detail/player/opening_book_text.hpp, which opening_book.hpp explains.
//
// It follows x's win at Connect Four against every reply, and stops at each position whose win the
// player could soon prove by itself. It takes about a minute, and half a gigabyte.
#include <cstddef>
#include <cstdio>
#include <exception>
#include <stdexcept>
#include <string>
#include <ttt/ttt.hpp>
#include <unordered_set>

namespace {

namespace book = ttt::detail::opening_book;

/// With a new table, as in a call of `best_move`.
bool is_soon_proved(const ttt::game<>& game) {
  ttt::detail::meter budget({});
  const ttt::detail::search_start start{game.position(), game.to_move(), budget};
  return ttt::detail::with_search<ttt::connect_four>(start, [&](ttt::detail::any_search& search) {
    return book::soon_proved_win({search, budget}, game.to_move(), book::rounds_when_written) !=
           ttt::detail::no_cell;
  });
}

class writer {
 public:
  std::string write() {
    visit(book::no_reply);
    return text_;
  }

 private:
  static constexpr std::size_t table_bytes = std::size_t{512} << 20;

  static char digit_of(ttt::cell move) { return static_cast<char>(book::first_column + move.col); }

  /// For a position with x to move, to which o's `reply` has led.
  void visit(char reply) {
    const bool is_new = seen_.insert(canonical(game_.position())).second;
    if (!is_new || is_soon_proved(game_)) return;
    const ttt::solution proof = solver_.solve(game_);
    if (proof.value != ttt::outcome::x_wins) throw std::logic_error("x has lost the win");

    const auto turn = static_cast<int>(game_.history().size() / 2);
    text_ += {static_cast<char>(book::first_depth + turn), reply, digit_of(*proof.best)};
    std::fprintf(stderr, "%s\n", to_string(game_).c_str());

    game_.play(*proof.best);
    for (const ttt::cell next : game_.legal_cells()) {
      game_.play(next);
      visit(digit_of(next));
      game_.undo();
    }
    game_.undo();
  }

  ttt::game<> game_{ttt::connect_four};
  ttt::solver<ttt::connect_four> solver_{{.table_bytes = table_bytes}};
  std::unordered_set<ttt::board<>> seen_;
  std::string text_;
};

void print_header(const std::string& text) {
  constexpr std::size_t per_row = 30 * book::entry_size;
  std::printf(
      "// The entries of opening_book.hpp. bench/fit/opening_book.cpp writes this file.\n"
      "#pragma once\n\n#include <string_view>\n\nnamespace ttt::detail::opening_book {\n\n"
      "inline constexpr std::string_view text =");
  for (std::size_t i = 0; i < text.size(); i += per_row) {
    std::printf("\n    \"%s\"", text.substr(i, per_row).c_str());
  }
  std::printf(";\n\n}  // namespace ttt::detail::opening_book\n");
}

}  // namespace

int main() {
  try {
    print_header(writer().write());
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
