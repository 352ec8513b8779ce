// A cache of patterns, so that the player's search seldom has to slide a window.
//
// A cell's *surroundings* along a track are what each cell within reach holds, in two bits apiece:
//
//     | reach steps on | ... | the cell itself | ... | reach steps back |
//
// They decide both players' patterns on that cell.
#pragma once

#include <cstddef>
#include <cstdint>

#include "../base/bits.hpp"
#include "../search/metered_array.hpp"
#include "patterns.hpp"

namespace ttt::detail {

/// A pattern for each player, in one byte.
struct pattern_pair {
  static constexpr std::size_t bits_each = 4;
  std::uint8_t bits;

  [[nodiscard]] pattern operator[](std::size_t plane) const noexcept {
    return static_cast<pattern>(unsigned{bits} >> bits_each * plane & ((1U << bits_each) - 1));
  }
};

class pattern_book {
 public:
  /// With any more, the surroundings and their patterns would not fit in one entry.
  static constexpr int longest_k = 13;

  pattern_book(const rules& shape, meter& budget) noexcept
      : shape_(shape),
        reach_(ends_matter(shape) ? shape.k : shape.k - 1),
        neighbours_(neighbours_within(reach_)),
        shift_(64 - index_bits(shape, budget.bytes_left())),
        entries_(budget, 1 << (64 - shift_)) {}

  /// How far a mark matters along a track.
  [[nodiscard]] int reach() const noexcept { return reach_; }

  /// The lower bit of each free cell in these surroundings, but for the middle one.
  [[nodiscard]] std::uint64_t free_in(std::uint64_t surroundings) const noexcept {
    return ~(surroundings | surroundings >> 1) & neighbours_;
  }

  pattern_pair look_up(std::uint64_t surroundings) noexcept {
    const std::uint64_t tag = ~surroundings
                              << pair_bits;  // Inverted, so as to match no empty entry.
    std::uint64_t& entry = entries_[static_cast<int>(surroundings * golden_step >> shift_)];
    if ((entry ^ tag) >> pair_bits != 0) {
      entry = tag | classify(mark::x, surroundings) |
              classify(mark::o, surroundings) << pattern_pair::bits_each;
    }
    return {static_cast<std::uint8_t>(entry)};
  }

 private:
  static constexpr std::size_t pair_bits = 2 * pattern_pair::bits_each;

  /// A small board has few surroundings, and should not pay to clear a large book.
  static int index_bits(const rules& shape, std::size_t bytes_left) noexcept {
    constexpr int extra_bits = 6;               // about 64 entries for each cell
    constexpr int most_bits = 14;               // 128 KiB, which stays in the processor's cache
    constexpr std::size_t parts_of_memory = 8;  // It takes no more than one.
    int bits = least(bits_for(cell_count(shape)) + extra_bits, most_bits);
    while (bits > 1 && sizeof(std::uint64_t) << bits > bytes_left / parts_of_memory) --bits;
    return bits;
  }

  static std::uint64_t neighbours_within(int reach) noexcept {
    std::uint64_t bits = 0;
    for (int steps = -reach; steps <= reach; ++steps) {
      bits = bits << bits_per_holding | (steps == 0 ? 0U : 1U);
    }
    return bits;
  }

  /// Whether a window depends on the cells just beyond it.
  static bool ends_matter(const rules& shape) noexcept {
    return line_for(shape, mark::x).exact || shape.caro;
  }

  [[nodiscard]] TTT_DETAIL_NOINLINE unsigned classify(mark who,
                                                      std::uint64_t surroundings) const noexcept {
    const auto held = [&](int steps) {
      return surroundings >> bits_per_holding * (reach_ + steps) & wall;
    };
    return static_cast<unsigned>(best_windows(shape_, who, held).made(shape_.k));
  }

  rules shape_;
  int reach_;
  std::uint64_t neighbours_;
  int shift_;                             ///< Leaves the top bits of a hash, as an index.
  metered_array<std::uint64_t> entries_;  ///< Each is a tag, above a `pattern_pair`.
};

}  // namespace ttt::detail
