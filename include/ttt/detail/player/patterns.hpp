// What a mark on a free cell would make along one line, in gomoku's words, for any k: a "four"
// lacks one mark, a "three" two, and a "two" three. Only live windows count (see windows.hpp), so
// edges, gaps and exact k need no cases of their own.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "../base/bits.hpp"
#include "../base/config.hpp"
#include "../base/shape.hpp"
#include "../search/meter.hpp"
#include "../search/metered_array.hpp"

namespace ttt::detail {

enum class pattern : std::uint8_t {
  dead,
  one,
  open_one,
  two,
  open_two,  ///< In two windows.
  wide_two,  ///< In three or more.
  three,
  open_three,  ///< One more mark makes an open four.
  wide_three,
  four,
  open_four,  ///< Two different cells would complete it.
  five,
};
inline constexpr std::size_t pattern_count = 12;

/// A line's key has a bit for each cell within reach: the first player's marks from bit 0, and the
/// second's from bit `half`. A cell off the board has both.
class pattern_book {
 public:
  static constexpr int half = 28;
  static constexpr int longest_k = 13;  ///< Its key just fits.

  pattern_book(const rules& shape, meter& budget) noexcept
      : shape_(shape), entries_(budget, 1 << index_bits(shape)), shift_(64 - index_bits(shape)) {}

  /// How far a mark matters along a line.
  [[nodiscard]] int reach() const noexcept { return shape_.exact ? shape_.k : shape_.k - 1; }

  /// The patterns at the middle of a line: the first player's, and above it the second's, in 4 bits
  /// each.
  std::uint8_t look_up(std::uint64_t key) noexcept {
    const std::uint64_t tag = ~key << 8;
    std::uint64_t& entry = entries_[static_cast<int>(key * 0x9e3779b97f4a7c15U >> shift_)];
    if ((entry ^ tag) > 0xffU) entry = tag | classify_both(key);
    return static_cast<std::uint8_t>(entry);
  }

 private:
  static int index_bits(const rules& shape) noexcept {
    return least(bits_for(cell_count(shape)) + 6, 14);
  }

  [[nodiscard]] TTT_DETAIL_NOINLINE unsigned classify_both(std::uint64_t key) const noexcept {
    const std::uint64_t first = key & low_bits(half);
    const std::uint64_t second = key >> half;
    return static_cast<unsigned>(classify((first & ~second) | bit(reach()), second)) |
           static_cast<unsigned>(classify((second & ~first) | bit(reach()), first)) << 4;
  }

  /// The live windows through the middle that lack the fewest marks.
  struct best_windows {
    int missing = max_side;
    int count = 0;
    std::uint64_t holes = 0;
  };

  [[nodiscard]] best_windows best_of(std::uint64_t own, std::uint64_t blocked) const noexcept {
    best_windows best;
    for (int start = reach() - shape_.k + 1; start <= reach(); ++start) {
      const std::uint64_t window = low_bits(shape_.k) << start;
      const std::uint64_t ends = shape_.exact ? (window << 1 | window >> 1) & ~window : 0;
      const int missing = count_bits(window & ~own);
      if ((window & blocked) != 0 || (ends & own) != 0 || missing > best.missing) continue;
      if (missing < best.missing) best = {missing, 0, 0};
      ++best.count;
      best.holes |= window & ~own;
    }
    return best;
  }

  [[nodiscard]] pattern classify(std::uint64_t own, std::uint64_t blocked) const noexcept {
    const best_windows best = best_of(own, blocked);
    if (best.count == 0) return pattern::dead;
    if (best.missing == 0) return pattern::five;
    if (best.missing == 1) return count_bits(best.holes) > 1 ? pattern::open_four : pattern::four;
    if (best.missing == 2) {
      for (std::uint64_t holes = best.holes; holes != 0; holes &= holes - 1) {
        if (count_bits(best_of(own | bit(std::countr_zero(holes)), blocked).holes) < 2) continue;
        return best.count > 2 ? pattern::wide_three : pattern::open_three;
      }
      return pattern::three;
    }
    if (best.missing > greatest(3, shape_.k - 2)) {
      return best.count > 1 ? pattern::open_one : pattern::one;
    }
    if (best.missing > 3) {
      return best.count > 1 ? pattern::two : pattern::one;  // Only for a long k.
    }
    return best.count > 2 ? pattern::wide_two : best.count > 1 ? pattern::open_two : pattern::two;
  }

  rules shape_;
  metered_array<std::uint64_t> entries_;  ///< A cache: a tag, above the answer's byte.
  int shift_;
};

}  // namespace ttt::detail
