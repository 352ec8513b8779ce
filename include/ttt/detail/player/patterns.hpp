// What a mark on a free cell would make along one line, in gomoku's words, for any k: a "four"
// lacks one mark, a "three" two, and a "two" three. Only live windows count: k cells that
// could yet become a line. So edges, gaps, exact k and a five that caro blocks need no cases of
// their own.
#pragma once

#include <cstddef>
#include <cstdint>

#include "../base/bits.hpp"
#include "../play/referee.hpp"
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
  overline,  ///< Only where that is a foul.
};
inline constexpr std::size_t pattern_count = 13;

/// What a cell holds has a bit for each player. A wall, which is off the board, has both.
constexpr unsigned holding(mark who) noexcept { return 1U << plane_of(who); }
inline constexpr unsigned wall = 3;

/// The live windows through a cell that hold the most marks, with one on that cell.
struct best_windows {
  int marks = 0;
  int count = 0;
  bool is_open = false;  ///< Two of them have all their gaps in common but one each.
  bool is_overline = false;

  /// `held(steps)` is what the line holds that far from the cell, up to k either way.
  template <class Held>
  best_windows(const rules& given, mark who, Held held) noexcept {
    const auto own = [&](int steps) { return steps == 0 || held(steps) == holding(who); };
    const auto is_live = [&](int steps) { return (held(steps) & holding(opponent(who))) == 0; };
    const auto stretch = [](int way, int most, auto goes_on) {
      int steps = 0;
      while (steps < most && goes_on(way * (steps + 1))) ++steps;
      return steps;
    };
    const int first = -stretch(-1, given.k - 1, is_live);
    const int last = stretch(1, given.k - 1, is_live);
    const bool exact = line_for(given, who).exact;
    const auto blocks = [&](int steps) {
      return given.caro && held(steps) == holding(opponent(who));
    };
    int inside = 0;
    int gaps_passed = 0;  // since the last of the best windows
    bool last_was_half_blocked = false;
    for (int end = first, before = first - given.k; end <= last; ++end, ++before) {
      inside += own(end) ? 1 : 0;
      if (before >= first) own(before) ? --inside : ++gaps_passed;
      if (before + 1 < first || inside < marks) continue;
      if (exact && (own(before) || own(end + 1))) continue;
      if (blocks(before) && blocks(end + 1)) continue;

      // Under caro, one mark kills both a window that is blocked at one end and the next one.
      const bool is_half_blocked = blocks(before) || blocks(end + 1);
      const bool pairs_with_last = gaps_passed == 1 && !is_half_blocked && !last_was_half_blocked;
      is_open = inside == marks && (is_open || pairs_with_last);
      count = inside == marks ? count + 1 : 1;
      marks = inside;
      gaps_passed = 0;
      last_was_half_blocked = is_half_blocked;
    }
    is_overline =
        can_foul(given, who) && stretch(-1, given.k, own) + stretch(1, given.k, own) >= given.k;
  }

  [[nodiscard]] pattern made(int k) const noexcept {
    const int missing = k - marks;
    if (is_overline || count == 0) return is_overline ? pattern::overline : pattern::dead;
    if (missing == 0) return pattern::five;
    if (missing == 1) return is_open ? pattern::open_four : pattern::four;
    if (missing == 2 && !is_open) return pattern::three;
    if (missing == 2) return count > 2 ? pattern::wide_three : pattern::open_three;
    if (missing > greatest(3, k - 2)) return count > 1 ? pattern::open_one : pattern::one;
    if (missing > 3) return count > 1 ? pattern::two : pattern::one;  // Only for a long k.
    return count > 2 ? pattern::wide_two : count > 1 ? pattern::open_two : pattern::two;
  }
};

/// Remembers the patterns of lines. A line's key has two bits for each cell within reach.
class pattern_book {
 public:
  static constexpr int longest_k = 13;  ///< Its key just fits.

  pattern_book(const rules& shape, meter& budget) noexcept
      : shape_(shape),
        reach_(ends_matter(shape) ? shape.k : shape.k - 1),
        shift_(64 - least(bits_for(cell_count(shape)) + 6, 14)),
        entries_(budget, 1 << (64 - shift_)) {}

  /// How far a mark matters along a line.
  [[nodiscard]] int reach() const noexcept { return reach_; }

  /// The patterns at the middle of a line: x's, and above it o's, in 4 bits each.
  std::uint8_t look_up(std::uint64_t key) noexcept {
    const std::uint64_t tag = ~key << 8;
    std::uint64_t& entry = entries_[static_cast<int>(key * 0x9e3779b97f4a7c15U >> shift_)];
    if ((entry ^ tag) > 0xffU) entry = tag | classify(mark::x, key) | classify(mark::o, key) << 4;
    return static_cast<std::uint8_t>(entry);
  }

 private:
  /// Whether a window depends on the cells just beyond it.
  static bool ends_matter(const rules& shape) noexcept {
    return line_for(shape, mark::x).exact || shape.caro;
  }

  [[nodiscard]] TTT_DETAIL_NOINLINE unsigned classify(mark who, std::uint64_t key) const noexcept {
    const auto held = [&](int steps) { return key >> 2 * (reach_ + steps) & wall; };
    return static_cast<unsigned>(best_windows(shape_, who, held).made(shape_.k));
  }

  rules shape_;
  int reach_;
  int shift_;
  metered_array<std::uint64_t> entries_;  ///< A cache: a tag, above the answer's byte.
};

}  // namespace ttt::detail
