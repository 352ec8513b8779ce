// The rulings on extensions that the judge of one double three has made, so that it need not make
// them again.
//
// Threes can nest so that the same extension comes up by many paths, which would take exponential
// time. Its ruling depends on the marks that the path has imagined, but only on those within its
// grounds. So a ruling is kept with those marks, and serves any path that has just the same there.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "../base/growing_stack.hpp"
#include "judge_view.hpp"
#include "suspect.hpp"

namespace ttt::detail {

/// Real games stay far below this, so their paths never move to the heap.
inline constexpr std::size_t suspects_in_place = 16;

/// The moves under judgement, each an extension of the one before. Their marks are imagined.
using suspect_path = growing_stack<suspect, suspects_in_place, judge_view>;

/// A hash table with chains. It takes no memory before its first ruling.
class ruling_memory {
 public:
  constexpr explicit ruling_memory(const judge_view& budget) noexcept
      : chains_(budget), entries_(budget), marks_(budget) {}

  [[nodiscard]] constexpr std::optional<extension_ruling> recall(cell where,
                                                                 const suspect_path& path) {
    if (chains_.size() == 0) return std::nullopt;
    for (link at = chains_[chain_for(where, path)]; at != no_entry; at = entries_[at].older) {
      const entry& kept = entries_[at];
      if (kept.where == where && has_same_marks(kept, path)) return kept.ruling;
    }
    return std::nullopt;
  }

  /// False if the budget refuses the memory. It must not be used after that.
  [[nodiscard]] constexpr bool keep(cell where, const suspect_path& path,
                                    const extension_ruling& ruling) {
    if (entries_.size() == most_entries || marks_.size() + path.size() > most_marks) forget_all();
    while (chains_.size() < chain_count) {
      if (!chains_.push(no_entry)) return false;
    }
    link& newest = chains_[chain_for(where, path)];
    entry made{where, ruling, static_cast<link>(marks_.size()), 0, newest};
    for (const suspect& each : path) {
      if (!ruling.grounds.holds(each.where)) continue;
      if (!marks_.push(each.where)) return false;
      ++made.mark_count;
    }
    newest = static_cast<link>(entries_.size());
    return entries_.push(made);
  }

 private:
  using link = std::uint32_t;
  static constexpr link no_entry = ~link{0};

  // When it is full it starts again, so it stays under 64 MiB however long the judge takes.
  static constexpr std::size_t chain_count = 1 << 15;
  static constexpr std::size_t most_entries = 1 << 18;
  static constexpr std::size_t most_marks = 1 << 22;

  struct entry {
    cell where;
    extension_ruling ruling;
    link first_mark = 0;  ///< In `marks_`: those that were imagined within its grounds.
    link mark_count = 0;
    link older = no_entry;  ///< The next in its chain.
  };

  /// Any grounds hold the area round the cell, so paths that may share a ruling agree there.
  static constexpr std::size_t chain_for(cell where, const suspect_path& path) noexcept {
    const std::hash<cell> hash;
    std::size_t sum = hash(where);
    for (const suspect& each : path) {
      if (area::round(where).holds(each.where)) sum += hash(each.where);
    }
    return sum % chain_count;
  }

  /// Whether the path's marks within an entry's grounds are the entry's, in any order.
  constexpr bool has_same_marks(const entry& kept, const suspect_path& path) noexcept {
    std::size_t matched = 0;
    for (const suspect& each : path) {
      if (!kept.ruling.grounds.holds(each.where)) continue;
      if (!has_mark(kept, each.where)) return false;
      ++matched;
    }
    return matched == kept.mark_count;
  }

  constexpr bool has_mark(const entry& kept, cell wanted) noexcept {
    for (link i = 0; i < kept.mark_count; ++i) {
      if (marks_[kept.first_mark + i] == wanted) return true;
    }
    return false;
  }

  constexpr void forget_all() noexcept {
    chains_.clear();
    entries_.clear();
    marks_.clear();
  }

  growing_stack<link, 1, judge_view> chains_;  ///< The newest entry of each.
  growing_stack<entry, 1, judge_view> entries_;
  growing_stack<cell, 1, judge_view> marks_;
};

}  // namespace ttt::detail
