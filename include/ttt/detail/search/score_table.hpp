// The exact search's transposition table, which holds the bounds on a score in one word:
//
//     | the low 44 bits of the key | lower bound: 7 | upper bound: 7 | log_nodes: 6 |
//
// The key's high bits choose a bucket of two. One entry keeps the costliest result, and the other
// the latest. Forgetting an entry only costs time. With 44 bits checked, about one look-up in 10^13
// finds another position's entry. An entry is read and written whole, so threads that race for a
// bucket can lose one, but never see half of one.
#pragma once

#include <bit>
#include <cstdint>

#include "../base/bits.hpp"
#include "buckets.hpp"
#include "score.hpp"

namespace ttt::detail {

/// A position's entry. Its bounds are packed to suit the number of free cells, which the position
/// also gives when it reads them. A word of 0 says nothing, whichever key it matches.
class score_entry {
 public:
  explicit score_entry(std::uint64_t word = 0) noexcept : word_(word) {}

  score_entry(std::uint64_t key, int free, score_bounds known, int log_nodes) noexcept
      : word_(key << key_shift | packed(known.lower, free) << lower_shift |
              packed(-known.upper, free) << upper_shift | to_size(log_nodes)) {}

  [[nodiscard]] std::uint64_t word() const noexcept { return word_; }

  [[nodiscard]] bool is_for(std::uint64_t key) const noexcept {
    return (word_ ^ key << key_shift) >> key_shift == 0;
  }
  [[nodiscard]] score_bounds bounds(int free) const noexcept {
    return {unpacked(word_ >> lower_shift, free), -unpacked(word_ >> upper_shift, free)};
  }

  /// The binary logarithm of the nodes that the result took.
  [[nodiscard]] int log_nodes() const noexcept {
    return static_cast<int>(word_ & low_bits(log_nodes_bits));
  }
  static int log_of(std::uint64_t nodes) noexcept { return 63 - std::countl_zero(nodes | 1U); }

 private:
  static constexpr int log_nodes_bits = 6;
  static constexpr int bound_bits = 7;
  static constexpr int upper_shift = log_nodes_bits;
  static constexpr int lower_shift = upper_shift + bound_bits;
  static constexpr int key_shift = lower_shift + bound_bits;

  // Both bounds are packed as lower ones, the upper by negating it. The bits hold scores up to
  // `largest_score` either way. With more free cells than that, results that end the game soon stay
  // exact. Later ones are rounded down, and so stay true as lower bounds.
  static constexpr int largest_score = (1 << (bound_bits - 1)) - 1;

  static int excess_of(int free) noexcept { return free - largest_score; }

  static std::uint64_t packed(int score, int free) noexcept {
    if (free <= largest_score) return to_size(largest_score + score);
    const int size = greatest((score < 0 ? -score : score) - excess_of(free), 1);
    return to_size(largest_score + (score > 0 ? size : 0) - (score < 0 ? size : 0));
  }
  static int unpacked(std::uint64_t bits, int free) noexcept {
    const int score = static_cast<int>(bits & low_bits(bound_bits)) - largest_score;
    if (free <= largest_score) return score;
    if (score < 0) return score - excess_of(free);
    return score > 1 ? score + excess_of(free) : score;
  }

  std::uint64_t word_;
};

class score_table {
 public:
  explicit score_table(meter& budget, const table_space& space = {}) noexcept
      : buckets_(budget, space) {}

  void prefetch(std::uint64_t key) const noexcept { TTT_DETAIL_PREFETCH(&buckets_[key]); }

  /// An entry that says nothing, if the table has none for this key.
  [[nodiscard]] score_entry entry_for(std::uint64_t key) const noexcept {
    const auto& words = buckets_[key];
    const score_entry costliest(words[0].read());
    const score_entry latest(words[1].read());
    if (costliest.is_for(key)) return costliest;
    return latest.is_for(key) ? latest : score_entry();
  }

  /// What is known of a position with so many free cells.
  [[nodiscard]] score_bounds find(std::uint64_t key, int free) const noexcept {
    return entry_for(key).bounds(free);
  }

  /// `nodes` is the work that it took.
  void store(std::uint64_t key, int free, score_bounds known, std::uint64_t nodes) noexcept {
    auto& [costliest, latest] = buckets_.to_store(key);
    const score_entry holder(costliest.read());
    const int log_nodes = score_entry::log_of(nodes);
    if (holder.is_for(key)) {
      costliest.write(
          score_entry(key, free, known, greatest(log_nodes, holder.log_nodes())).word());
    } else if (log_nodes >= holder.log_nodes()) {
      costliest.write(score_entry(key, free, known, log_nodes).word());
      latest.write(holder.word());
    } else {
      latest.write(score_entry(key, free, known, log_nodes).word());
    }
  }

 private:
  buckets<2> buckets_;
};

}  // namespace ttt::detail
