// A transposition table that starts small and grows up to the memory limit.
//
// Forgetting an entry only costs time. Positions are told apart by a 64-bit key, which is the one
// thing that a proof takes on trust: two of them agree by chance once in 2^64.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "metered_array.hpp"

namespace ttt::detail {

/// A table's memory. A key's high bits choose its bucket.
template <class Bucket>
class buckets {
 public:
  explicit buckets(meter& budget) noexcept : meter_(budget), all_(budget, 1024 / sizeof(Bucket)) {}

  Bucket& operator[](std::uint64_t key) const noexcept {
    return all_[static_cast<int>((key >> 32) * to_size(all_.size()) >> 32)];
  }

  /// The same, but it first grows if that is due.
  Bucket& to_store(std::uint64_t key) noexcept {
    if (can_grow_ && ++stores_ > all_.size()) grow();
    return (*this)[key];
  }

 private:
  /// An entry may hold too little of its key to say where it belongs, so each bucket is copied to
  /// all those that share out its keys. Some memory is left for the search's stacks.
  TTT_DETAIL_NOINLINE void grow() noexcept {
    const auto room =
        static_cast<int>(least<std::size_t>(meter_.bytes_left() / 8 * 7 / sizeof(Bucket), 1 << 30));
    const int size = all_.size() < room / 16 ? 4 * all_.size() : room;
    const auto share_out = [&](Bucket* fresh) {
      const std::uint64_t keys_each = ~std::uint64_t{0} / to_size(size);
      for (int i = 0; i < size && meter_.work(sizeof(Bucket) / 8); ++i) {
        fresh[i] = (*this)[to_size(i) * keys_each + keys_each / 2];
      }
    };
    can_grow_ = size > all_.size() && all_.try_replace(size, share_out) && size < room;
  }

  meter& meter_;
  metered_array<Bucket> all_;
  int stores_ = 0;
  bool can_grow_ = true;
};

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
  explicit table(meter& budget) noexcept : buckets_(budget) {}

  /// The entry for a key, or null. The next `store` may move it.
  [[nodiscard]] const table_entry* find(std::uint64_t key) const noexcept {
    for (const table_entry& entry : buckets_[spread(key)]) {
      if (entry.key == key && entry.worth != 0) return &entry;
    }
    return nullptr;
  }

  void store(const table_entry& entry) noexcept {
    auto& bucket = buckets_.to_store(spread(entry.key));
    table_entry* place = bucket.data();
    for (table_entry& old : bucket) {
      if (&buckets_[spread(old.key)] != &bucket) old.worth = 0;  // It was copied here in vain.
      if (place->key != entry.key && (old.key == entry.key || old.worth < place->worth))
        place = &old;
    }
    *place = entry;
  }

 private:
  /// The least of several keys has small high bits.
  static std::uint64_t spread(std::uint64_t key) noexcept { return key << 32; }

  buckets<std::array<table_entry, 4>> buckets_;
};

}  // namespace ttt::detail
