// What a text may cost to read. Two costs do not follow from its length: a few bytes can name a
// huge board, and a ruling on renju's nested threes can imagine any number of positions. A budget
// bounds both in proportion to the text.
#pragma once

#include <cstddef>
#include <cstdint>

#include "../../game.hpp"
#include "scanner.hpp"

namespace ttt::detail {

/// A board's grid, as the judge of fouls sees it (grid/judge_view.hpp). It counts each position
/// that the judge imagines, and stops the judge once the count is below zero.
class counting_grid {
 public:
  counting_grid(const board<>& position, std::int64_t& positions_left) noexcept
      : grid_(access::grid(position)), positions_left_(positions_left) {}

  [[nodiscard]] const rules& shape() const noexcept { return grid_.shape(); }
  [[nodiscard]] bool test(std::size_t plane, cell where) const noexcept {
    return grid_.test(plane, where);
  }

  /// The judge looks through all its imagined marks at each position, so a deep one counts for
  /// more.
  [[nodiscard]] bool visit(std::size_t depth) const noexcept {
    constexpr std::size_t marks_worth_a_position = 32;
    positions_left_ -= static_cast<std::int64_t>(1 + depth / marks_worth_a_position);
    return positions_left_ >= 0;
  }

  // The judge caps its own memory.
  [[nodiscard]] static bool take_bytes(std::size_t /*count*/) noexcept { return true; }
  static void return_bytes(std::size_t /*count*/) noexcept {}

 private:
  const grid_for<dynamic>& grid_;
  std::int64_t& positions_left_;
};

class reading_budget {
 public:
  /// An archive of 19x19 games has about one cell a byte, and one of empty 52x52 boards about 60.
  static constexpr std::int64_t cells_per_byte = 512;

  // The hardest rulings known on 19x19 imagine under a thousand positions, and their boards take
  // 400 bytes to write.
  static constexpr std::int64_t positions_for_any_text = 100'000;
  static constexpr std::int64_t positions_per_byte = 4;

  /// A budget that refuses nothing.
  reading_budget() noexcept = default;

  explicit reading_budget(piece text) noexcept
      : is_limited_(true),
        cells_left_(cells_per_byte * bytes_in(text)),
        positions_left_(positions_for_any_text + positions_per_byte * bytes_in(text)) {}

  /// Call it before making a game's board. It fails at `where` if that would be too much.
  void pay_for_board(const scanner& where, const rules& shape) {
    const bool is_first = !std::exchange(has_made_board_, true);
    if (!is_limited_ || is_first) return;
    cells_left_ -= cells_counted(shape);
    if (cells_left_ >= 0) return;
    where.fail("the boards are too large for so short a text: after the first, the limit is ",
               cells_per_byte, " cells for each byte");
  }

  /// Call it before playing a move. `game::play` cannot be stopped, so this makes the same ruling
  /// first, and fails at `where` if that takes too long.
  void pay_for_move(const scanner& where, const game<>& played, cell move) {
    if (!is_limited_ || !needs_ruling(played, move)) return;
    ruling_on(counting_grid(played.position(), positions_left_), move);
    if (positions_left_ >= 0) return;
    where.fail("the threes nest too deeply to judge: the limit on rulings on fouls is ",
               positions_for_any_text, " positions, and ", positions_per_byte,
               " more for each byte of text");
  }

 private:
  static std::int64_t bytes_in(piece text) noexcept {
    return static_cast<std::int64_t>(text.size());
  }

  /// A game's index (play/line_index.hpp) can be as large for a narrow board as for a square one.
  static std::int64_t cells_counted(const rules& shape) noexcept {
    const std::int64_t longer_side = greatest(shape.rows, shape.cols);
    return track_layout::serves(shape) ? longer_side * longer_side : cell_count(shape);
  }

  static bool needs_ruling(const game<>& played, cell move) noexcept {
    if (played.is_over() || !can_foul(played.rules(), played.to_move())) return false;
    return is_legal(access::grid(played.position()), move);
  }

  bool is_limited_ = false;
  bool has_made_board_ = false;
  std::int64_t cells_left_ = 0;
  std::int64_t positions_left_ = 0;
};

}  // namespace ttt::detail
