// A transposition table that starts small and grows up to the memory limit.
//
// Forgetting an entry only costs time. Positions are told apart by a 64-bit key, which is the one
// thing that a proof takes on trust: two of them agree by chance once in 2^64.
#pragma once

#include <cstddef>
#include <cstdint>

#include "meter.hpp"
#include "metered_array.hpp"

namespace ttt::detail {

struct table_entry {
  std::uint64_t key;
  std::int16_t value;
  std::int16_t depth;
  std::uint16_t move;
  std::uint8_t bound;
  std::uint8_t worth;  ///< The least valuable entry of a bucket makes way. 0 marks an empty one.
};

class table {
 public:
  explicit table(meter& budget) noexcept : meter_(budget), bytes_(budget) {
    bytes_.grow(16 * bucket_bytes);
  }

  /// The entry for a key, or null. The next `store` may move it.
  [[nodiscard]] const table_entry* find(std::uint64_t key) const noexcept {
    const table_entry* entry = bucket_of(key);
    for (int way = 0; way < ways; ++way, ++entry) {
      if (entry->key == key && entry->worth != 0) return entry;
    }
    return nullptr;
  }

  void store(const table_entry& entry) noexcept {
    if (can_grow_ && used_ * sizeof(table_entry) > bytes_.size() / 2) grow();
    insert(entry);
  }

 private:
  static constexpr int ways = 4;
  static constexpr std::size_t bucket_bytes = ways * sizeof(table_entry);

  [[nodiscard]] table_entry* bucket_of(std::uint64_t key) const noexcept {
    const std::uint64_t bucket = (key & 0xffffffffU) * (bytes_.size() / bucket_bytes) >> 32;
    return static_cast<table_entry*>(bytes_.data()) + bucket * ways;
  }

  void insert(const table_entry& entry) noexcept {
    table_entry* const bucket = bucket_of(entry.key);
    table_entry* place = bucket;
    for (int way = 0; way < ways && place->key != entry.key; ++way) {
      if (bucket[way].key == entry.key || bucket[way].worth < place->worth) place = bucket + way;
    }
    if (place->worth == 0) ++used_;
    *place = entry;
  }

  /// Both copies count against the limit while it grows, and some is left for the search's stacks.
  void grow() noexcept {
    const std::size_t room = meter_.bytes_left() / 8 * 7 / bucket_bytes * bucket_bytes;
    can_grow_ = bytes_.size() < room / 8;
    metered_bytes other(meter_);
    if (room <= bytes_.size() || !other.try_grow(can_grow_ ? 4 * bytes_.size() : room)) {
      can_grow_ = false;
      return;
    }
    bytes_.swap(other);
    used_ = 0;
    const auto* const old = static_cast<const table_entry*>(other.data());
    for (std::size_t i = 0; i < other.size() / sizeof(table_entry) && meter_.work(10); ++i) {
      if (old[i].worth != 0) insert(old[i]);
    }
  }

  meter& meter_;
  metered_bytes bytes_;
  std::size_t used_ = 0;
  bool can_grow_ = true;
};

}  // namespace ttt::detail
