// The exact search's scores, and the table that remembers their bounds in a word each.
//
// A score is for the player to move: 0 for a draw, and otherwise one more than the cells left free
// at the end, negative for a loss. So a quicker win scores more, however the position was reached.
//
//     | the low 44 bits of the key | lower bound: 7 | upper bound: 7 | effort: 6 |
//
// The key's high bits choose a bucket of two. One entry keeps the costliest result, and the other
// the latest. Forgetting an entry only costs time.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "../base/bits.hpp"
#include "buckets.hpp"

namespace ttt::detail {

struct score_bounds {
  int lower;
  int upper;
};

class score_table {
 public:
  explicit score_table(meter& budget, const table_space& space = {}) noexcept
      : buckets_(budget, space) {}

  void prefetch(std::uint64_t key) const noexcept { TTT_DETAIL_PREFETCH(&buckets_[key]); }

  /// What is known of a position with so many free cells.
  [[nodiscard]] TTT_DETAIL_INLINE score_bounds find(std::uint64_t key, int free) const noexcept {
    const bucket pair{buckets_[key][0].read(), buckets_[key][1].read()};
    const std::uint64_t entry = holds(pair[0], key) ? pair[0] : holds(pair[1], key) ? pair[1] : 0;
    return {unpack(entry >> 13, free), -unpack(entry >> 6, free)};
  }

  void store(std::uint64_t key, int free, score_bounds known, std::uint64_t nodes) noexcept {
    auto& words = buckets_.to_store(key);
    const bucket pair{words[0].read(), words[1].read()};
    auto effort = static_cast<std::uint64_t>(63 - std::countl_zero(nodes | 1U));
    const bool is_first = holds(pair[0], key);
    if (is_first) effort = greatest(effort, pair[0] & 63U);
    const std::uint64_t entry =
        key << 20 | pack(known.lower, free) << 13 | pack(-known.upper, free) << 6 | effort;
    const bool is_costliest = effort >= (pair[0] & 63U);
    if (!is_first) words[1].write(is_costliest ? pair[0] : entry);
    if (is_costliest) words[0].write(entry);
  }

 private:
  using bucket = std::array<std::uint64_t, 2>;

  static bool holds(std::uint64_t entry, std::uint64_t key) noexcept {
    return (entry ^ key << 20) >> 20 == 0;
  }

  // Seven bits hold a lower bound, and 0 says nothing. With over 63 free cells they tell apart only
  // the ends that are near, and round the others down.
  static std::uint64_t pack(int score, int free) noexcept {
    const int excess = greatest(free - 63, 0);
    return to_size(63 + (score > 0   ? greatest(score - excess, 1)
                         : score < 0 ? least(score + excess, -1)
                                     : 0));
  }
  static int unpack(std::uint64_t bits, int free) noexcept {
    const int score = static_cast<int>(bits & 127U) - 63;
    const int excess = greatest(free - 63, 0);
    return score + (score > 1 ? excess : score < 0 ? -excess : 0);
  }

  buckets<2> buckets_;
};

/// What a position tells the exact search with no search.
struct survey_result {
  score_bounds score;
  int move;  ///< A legal move that gets the lower bound.
};

}  // namespace ttt::detail
