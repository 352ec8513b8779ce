// The memory of a transposition table, own or kept. What its words mean is up to the table.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "../base/numbers.hpp"
#include "metered_block.hpp"
#include "table_space.hpp"

namespace ttt::detail {

/// Buckets of so many words, all 0 at first. A key's high bits choose its bucket.
template <std::size_t Words>
class buckets {
 public:
  using bucket = std::array<table_word, Words>;

  /// A space that holds no whole bucket gives an own table. If the meter has no room for that it is
  /// spent, and the buckets must not be used.
  buckets(meter& budget, const table_space& space) noexcept
      : own_(budget, space.kept_count < Words ? first_bytes : 0), own_percent_(space.own_percent) {
    if (space.kept_count >= Words) {
      use(space.kept_words, least<std::uint64_t>(space.kept_count / Words, most_buckets));
    } else if (own_.empty()) {
      budget.give_up();
    } else {
      use(own_.data(), first_bytes / sizeof(bucket));
      can_grow_ = true;
    }
  }

  bucket& operator[](std::uint64_t key) const noexcept {
    return first_[(key >> 32) * count_ >> 32];
  }

  /// The same, to write in. An own table first grows, once it has had a store for each bucket.
  bucket& to_store(std::uint64_t key) noexcept {
    if (can_grow_ && ++stores_ > count_) grow();
    return (*this)[key];
  }

 private:
  static constexpr std::size_t first_bytes = 1024;
  static constexpr std::uint64_t most_buckets = std::uint64_t{1} << 32;  ///< As 32 bits choose one.
  static constexpr std::uint64_t growth = 4;

  void use(void* words, std::uint64_t count) noexcept {
    first_ = static_cast<bucket*>(words);
    count_ = count;
  }

  /// The most buckets that there is room for. An eighth is left for the search's stacks.
  [[nodiscard]] std::uint64_t room() const noexcept {
    const std::uint64_t fitting = own_.budget().bytes_left() / 8 * 7 / sizeof(bucket);
    return least(fitting * own_percent_ / 100, most_buckets);
  }

  /// The old buckets and the new must fit side by side, so once two more steps of growth would not
  /// fit, it takes all the room at once.
  TTT_DETAIL_NOINLINE void grow() noexcept {
    const bool is_last_step = count_ >= room() / (growth * growth);
    const std::uint64_t count = is_last_step ? room() : growth * count_;
    metered_block larger(own_.budget(), count > count_ ? count * sizeof(bucket) : 0);
    can_grow_ = !larger.empty() && !is_last_step;
    if (larger.empty()) return;
    share_out(static_cast<bucket*>(larger.data()), count);
    own_.swap(larger);
    use(own_.data(), count);
  }

  /// An entry may hold too little of its key to say where it now belongs. So each new bucket gets a
  /// copy of the old one that held the middle of its keys.
  void share_out(bucket* fresh, std::uint64_t count) const noexcept {
    const std::uint64_t keys_each = ~std::uint64_t{0} / count;
    for (std::uint64_t i = 0; i < count && own_.budget().work(Words); ++i) {
      const bucket& old = (*this)[i * keys_each + keys_each / 2];
      for (std::size_t word = 0; word < Words; ++word) fresh[i][word].write(old[word].read());
    }
  }

  metered_block own_;  ///< Empty for a kept table.
  std::size_t own_percent_;
  bucket* first_ = nullptr;
  std::uint64_t count_ = 0;
  std::uint64_t stores_ = 0;
  bool can_grow_ = false;
};

}  // namespace ttt::detail
