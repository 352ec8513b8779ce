// A board's marks at any size: two planes of bits, side by side in pairs of words.
#pragma once

#include <array>

#include "lanes.hpp"
#include "word_store.hpp"

namespace ttt::detail {

/// Asks for an object that shares the words of another.
struct borrowing {};

/// Its words are strips or folds, as layout.hpp says. Every cell that it is given is on the board.
template <rules R>
class pair_grid : public word_store<R, word_pair> {
  using store = word_store<R, word_pair>;

 public:
  using store::bit_layout;
  using store::shape;
  using store::word;

  constexpr explicit pair_grid(const rules& given = default_shape<R>) : store(given) {}

  template <class Grid>
  pair_grid(borrowing /*tag*/, const Grid& lender) noexcept
      : store(lender.shape(), lender.word(0)) {
    count_as(lender);
  }

  // Reading

  [[nodiscard]] constexpr bool test(std::size_t plane, cell where) const noexcept {
    const place spot = bit_layout().place_of(where);
    return has_bit(word(spot.word)[plane], spot.bit);
  }
  [[nodiscard]] TTT_DETAIL_INLINE constexpr bool is_free(cell where) const noexcept {
    const place spot = bit_layout().place_of(where);
    return !has_bit(taken(spot.word), spot.bit);
  }
  [[nodiscard]] constexpr int count(std::size_t plane) const noexcept { return counts_[plane]; }
  [[nodiscard]] constexpr int free_count() const noexcept {
    return cell_count(shape()) - counts_[0] - counts_[1];
  }
  [[nodiscard]] constexpr bool is_full() const noexcept { return free_count() == 0; }

  /// The marks of both players in one word.
  [[nodiscard]] constexpr std::uint64_t taken(std::size_t index) const noexcept {
    return word(index)[0] | word(index)[1];
  }

  /// The first free cell at or after `from`, whose column may be `cols`; else `{rows, 0}`.
  [[nodiscard]] TTT_DETAIL_INLINE constexpr cell next_free(cell from) const noexcept {
    const auto not_taken = [this](cell origin)
                               TTT_DETAIL_INLINED { return ~taken(bit_layout().word_of(origin)); };
    return bit_layout().next_set(not_taken, from);
  }

  /// Calls `visit(plane, cell)` for each mark, in no useful order, until it returns false.
  template <class Visit>
  constexpr void for_each_set(Visit visit) const {
    const layout& at = bit_layout();
    for (cell origin; origin.col < at.strips(); ++origin.col) {
      for (origin.row = 0; origin.row < at.height; ++origin.row) {
        const std::size_t index = at.word_of(origin);
        for (std::uint64_t left = taken(index); left != 0; left = without_lowest_bit(left)) {
          const int position = lowest_bit(left);
          const std::size_t plane = has_bit(word(index)[1], position) ? 1 : 0;
          if (!visit(plane, at.cell_of(origin, position))) return;
        }
      }
    }
  }

  /// A sum of scrambled words, which the processor can scramble in parallel. Each has a salt of its
  /// own, or swapping two words would not change the sum. The salt starts from the width and k,
  /// which is enough to set most other rules apart.
  [[nodiscard]] constexpr std::uint64_t hash() const noexcept {
    constexpr std::uint64_t salt_step = 0xd1342543de82ef95U;  // Any large odd number would do.
    std::uint64_t salt = to_size(shape().cols) << 16 | to_size(shape().k);
    std::uint64_t sum = 0;
    for (std::size_t i = 0; i < bit_layout().words(); ++i) {
      sum += mix(word(i)[0] + (salt += salt_step));
      sum += mix(word(i)[1] + (salt += salt_step));
    }
    return sum;
  }

  // Changing

  /// Marks a free cell.
  TTT_DETAIL_INLINE constexpr void set(std::size_t plane, place spot) noexcept {
    word(spot.word)[plane] |= bit(spot.bit);
    ++counts_[plane];
  }
  /// Frees a cell that is marked in this plane.
  TTT_DETAIL_INLINE constexpr void reset(std::size_t plane, cell where) noexcept {
    const place spot = bit_layout().place_of(where);
    word(spot.word)[plane] ^= bit(spot.bit);
    --counts_[plane];
  }
  constexpr void clear() noexcept {
    for (std::size_t i = 0; i < bit_layout().words(); ++i) word(i) = word_pair{};
    counts_ = {};
  }

  // To fill an empty grid from another: `put` its bits, in any arrangement, and then `count_as` it.

  constexpr void put(std::size_t index, const word_pair& bits) noexcept { word(index) = bits; }
  template <class Grid>
  constexpr void count_as(const Grid& other) noexcept {
    counts_ = {other.count(0), other.count(1)};
  }

 private:
  std::array<int, 2> counts_{};
};

}  // namespace ttt::detail
