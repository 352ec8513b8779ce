// The first player's win at Connect Four, in the positions that the solver cannot prove quickly.
//
// The book is a tree of positions with that player to move, written depth first. An entry has three
// characters: its depth, from `a`; the column of the reply that led to the position; and the column
// that wins there. So "a-4b14c27" says to open in column 4, to answer 1 with 4, and then 2 with 7.
// A position is written once, whichever moves reach it, and stands for its mirror image too.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "../../board.hpp"
#include "../solver/verdicts.hpp"
#include "opening_book_text.hpp"

namespace ttt::detail::opening_book {

inline constexpr std::size_t entry_size = 3;
inline constexpr char first_depth = 'a';
inline constexpr char first_column = '1';
inline constexpr char no_reply = '-';

/// Whether the rules are Connect Four's, and the player to move began the game.
inline bool is_for(const board<>& position) noexcept {
  return position.rules() == connect_four && position.count(mark::x) == position.count(mark::o);
}

// Within the book

/// A position, as a number for each column: a 1, and then a bit for each mark from the bottom up,
/// which is set for the first player's.
class stacks {
 public:
  constexpr stacks() noexcept { columns_.fill(1); }

  stacks(const board<>& position, mark first) noexcept : stacks() {
    const auto& grid = access::grid(position);
    for (int col = 0; col < connect_four.cols; ++col) {
      for (int row = connect_four.rows - 1; row >= 0 && !grid.is_free({row, col}); --row) {
        drop(col, grid.test(plane_of(first), {row, col}));
      }
    }
  }

  void drop(int col, bool is_first_players) noexcept {
    std::uint8_t& column = columns_[to_size(col)];
    column = static_cast<std::uint8_t>(2 * column + (is_first_players ? 1 : 0));
  }

  /// Its row is -1 if the column is full.
  [[nodiscard]] cell landing(int col) const noexcept {
    return {connect_four.rows - static_cast<int>(std::bit_width(columns_[to_size(col)])), col};
  }

  [[nodiscard]] stacks mirrored() const noexcept {
    stacks image;
    for (std::size_t i = 0; i < columns_.size(); ++i) {
      image.columns_[i] = columns_[columns_.size() - 1 - i];
    }
    return image;
  }

  friend bool operator==(const stacks&, const stacks&) = default;

 private:
  std::array<std::uint8_t, connect_four.cols> columns_{};
};

/// A move that keeps the win, if the position is in the book.
inline std::optional<cell> look_up(const stacks& wanted) {
  const stacks wanted_image = wanted.mirrored();

  // For each depth of the path to the entry at hand, the position before the reply.
  std::array<stacks, cell_count(connect_four) / 2 + 1> path;
  for (std::size_t i = 0; i < text.size(); i += entry_size) {
    const std::size_t depth = to_size(text[i] - first_depth);
    const char reply = text[i + 1];
    const int col = text[i + 2] - first_column;
    stacks here = path[depth];
    if (reply != no_reply) here.drop(reply - first_column, false);
    if (here == wanted) return wanted.landing(col);
    if (here == wanted_image) return wanted.landing(connect_four.cols - 1 - col);
    here.drop(col, true);
    path[depth + 1] = here;
  }
  return std::nullopt;
}

/// The same for a board. It is empty under any rules but Connect Four's.
inline std::optional<cell> winning_move(const board<>& position, mark mover) {
  return is_for(position) ? look_up(stacks(position, mover)) : std::nullopt;
}

/// The most central reply after which the book goes on. The solver soon beats any that is not
/// there.
inline std::optional<cell> stubborn_reply(const stacks& position) {
  constexpr std::array columns_from_centre{3, 2, 4, 1, 5, 0, 6};
  for (const int col : columns_from_centre) {
    const cell reply = position.landing(col);
    if (reply.row < 0) continue;
    stacks after = position;
    after.drop(col, false);
    if (look_up(after)) return reply;
  }
  return std::nullopt;
}

/// Both players' moves after the book's `move`, as far as the book goes.
inline std::vector<cell> expected_replies(const board<>& position, mark mover, cell move) {
  std::vector<cell> replies;
  stacks here(position, mover);
  here.drop(move.col, true);
  while (const std::optional<cell> reply = stubborn_reply(here)) {
    here.drop(reply->col, false);
    replies.push_back(*reply);
    replies.push_back(*look_up(here));
    here.drop(replies.back().col, true);
  }
  return replies;
}

// Beyond the book

/// The book ends where a win is proved in so many rounds (search/question.hpp), which is some
/// 300,000 nodes.
inline constexpr int rounds_when_written = 6;
/// A mirror image, or a later position of the same game, may need more.
inline constexpr int rounds_in_play = rounds_when_written + 1;

/// A move that is proved to win within so many rounds, or `no_cell`. It offers the search no move
/// to try first, as a wrong guess can take far longer to refute than the win takes to prove.
inline int soon_proved_win(const inquiry& by, mark mover, int rounds) {
  answer found;
  for (int round = 0; round < rounds && found.value == verdict::unknown; ++round) {
    found = by.ask({mover, any_plies, round});
  }
  return found.value == verdict::wins ? found.move : no_cell;
}

}  // namespace ttt::detail::opening_book
