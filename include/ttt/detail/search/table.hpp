// A transposition table for entries of any kind. Forgetting an entry only costs time.
//
// Positions are told apart by a 64-bit key, which is the one thing that a proof takes on trust: two
// of them agree by chance once in 2^64. A bucket has four slots of two words each:
//
//     | the scrambled key, XOR the entry | the entry |
//
// Threads share a kept table with no lock, so one may read a slot whose two words were written for
// different entries. Such a slot gives back a scrambled key XOR two entries, which is as good as a
// random number, and matches the key that is sought no more often than a wrong key would.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "../base/numbers.hpp"
#include "buckets.hpp"

namespace ttt::detail {

/// An `Entry` is eight bytes of plain data, with no padding. Its field `worth` is from 1 up: when a
/// bucket is full, the entry of least worth makes way.
template <class Entry>
class table {
  static_assert(sizeof(Entry) == sizeof(std::uint64_t));

 public:
  explicit table(meter& budget, const table_space& space = {}) noexcept : buckets_(budget, space) {}

  [[nodiscard]] std::optional<Entry> find(std::uint64_t key) const noexcept {
    const std::uint64_t scrambled = mix(key);
    const bucket& slots = buckets_[scrambled];
    for (std::size_t i = 0; i < slots_per_bucket; ++i) {
      const slot held = read(slots, i);
      if (held.scrambled_key == scrambled && held.entry.worth != 0) return held.entry;
    }
    return std::nullopt;
  }

  /// It takes the place of any entry for the same key.
  void store(std::uint64_t key, const Entry& entry) noexcept {
    const std::uint64_t scrambled = mix(key);
    bucket& slots = buckets_.to_store(scrambled);
    const std::size_t i = slot_for(scrambled, slots);
    const auto bits = std::bit_cast<std::uint64_t>(entry);
    slots[2 * i].write(scrambled ^ bits);
    slots[2 * i + 1].write(bits);
  }

 private:
  static constexpr std::size_t slots_per_bucket = 4;
  using bucket = typename buckets<2 * slots_per_bucket>::bucket;

  struct slot {
    std::uint64_t scrambled_key;
    Entry entry;  ///< Its worth is 0 if the slot is empty.
  };

  static slot read(const bucket& slots, std::size_t i) noexcept {
    const std::uint64_t bits = slots[2 * i + 1].read();
    return {slots[2 * i].read() ^ bits, std::bit_cast<Entry>(bits)};
  }

  /// The slot that has this key, or else the one of least worth. An entry that belongs in another
  /// bucket, and was only copied here as the table grew, counts as worth 0.
  [[nodiscard]] std::size_t slot_for(std::uint64_t scrambled, const bucket& slots) const noexcept {
    std::size_t cheapest = 0;
    int least_worth = 0;
    for (std::size_t i = 0; i < slots_per_bucket; ++i) {
      const slot held = read(slots, i);
      if (held.scrambled_key == scrambled) return i;
      const int worth = &buckets_[held.scrambled_key] == &slots ? held.entry.worth : 0;
      if (i == 0 || worth < least_worth) {
        cheapest = i;
        least_worth = worth;
      }
    }
    return cheapest;
  }

  buckets<2 * slots_per_bucket> buckets_;
};

}  // namespace ttt::detail
