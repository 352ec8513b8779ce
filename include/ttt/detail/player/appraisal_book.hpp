// A cache of what each crossing of patterns comes to for each player, so that the search seldom has
// to add up weights.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "../search/metered_array.hpp"
#include "taste.hpp"

namespace ttt::detail {

/// A `crossing` in two bytes. Each has the patterns of two tracks, the first in its lower bits.
/// All zero bits mean `dead` on every track.
class packed_crossing {
 public:
  static constexpr std::size_t bits_each = 4;
  static constexpr unsigned one_pattern = (1U << bits_each) - 1;

  [[nodiscard]] std::size_t first_two() const noexcept { return bits_ & 0xffU; }
  [[nodiscard]] std::size_t last_two() const noexcept { return bits_ >> 2 * bits_each; }

  [[nodiscard]] pattern on(std::size_t track) const noexcept {
    return static_cast<pattern>(unsigned{bits_} >> bits_each * track & one_pattern);
  }
  [[nodiscard]] crossing unpacked() const noexcept { return {on(0), on(1), on(2), on(3)}; }

  void set(std::size_t track, pattern made) noexcept {
    const std::size_t shift = bits_each * track;
    bits_ = static_cast<std::uint16_t>((bits_ & ~(one_pattern << shift)) |
                                       static_cast<unsigned>(made) << shift);
  }

 private:
  std::uint16_t bits_;
};

/// What a free cell is to one player.
struct appraisal {
  taste::weights counts_for;
  combination makes;
  bool is_known;  ///< False in an entry of the book that is still blank.
};

class appraisal_book {
 public:
  appraisal_book(const rules& given, meter& budget) noexcept
      : roles_{taste::role_of(given, mark::x), taste::role_of(given, mark::o)},
        has_gravity_(given.gravity),
        pages_{0, roles_[0] == roles_[1] ? 0 : page_size},
        entries_(budget, pages_[1] + page_size) {}

  /// For this plane's player.
  const appraisal& look_up(std::size_t plane, packed_crossing made) noexcept {
    const int index = couples[made.first_two()] * couple_count + couples[made.last_two()];
    appraisal& entry = entries_[pages_[plane] + index];
    if (!entry.is_known) entry = appraise(made, roles_[plane]);
    return entry;
  }

 private:
  /// A *couple* is the patterns of two tracks. Their order does not matter, which keeps the book
  /// small enough for the processor's cache.
  static constexpr int couple_count = pattern_count * (pattern_count + 1) / 2;
  /// A *page* has an entry for each two couples.
  static constexpr int page_size = couple_count * couple_count;

  /// The number of the couple in each byte of a `packed_crossing`.
  static constexpr std::array<std::uint8_t, 256> couples = [] {
    std::array<std::uint8_t, 256> numbers{};
    std::uint8_t next = 0;
    for (std::size_t a = 0; a < pattern_count; ++a) {
      for (std::size_t b = 0; b <= a; ++b, ++next) {
        numbers[a << packed_crossing::bits_each | b] = next;
        numbers[b << packed_crossing::bits_each | a] = next;
      }
    }
    return numbers;
  }();

  [[nodiscard]] TTT_DETAIL_NOINLINE appraisal appraise(packed_crossing packed,
                                                       taste::role whose) const noexcept {
    const crossing made = packed.unpacked();
    return {has_gravity_ ? taste::falling_weights(made) : taste::fitted_weights(made, whose),
            combination_of(made, whose == taste::renju_x), true};
  }

  std::array<taste::role, 2> roles_;
  bool has_gravity_;
  std::array<int, 2> pages_;  ///< Where each player's starts. They share one if they have one role.
  metered_array<appraisal> entries_;
};

}  // namespace ttt::detail
