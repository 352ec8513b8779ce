// The range behind `empty_cells` and `legal_moves`.
#pragma once

#include <cstddef>
#include <vector>  // the iterator tags, for less than <iterator> costs to compile

#include "../../rules.hpp"

namespace ttt::detail {

/// The free cells of a grid, row by row. An iterator holds only its cell, and reads the grid when
/// it advances, so it survives any change that has been taken back by then.
template <class Grid>
class free_cells {
 public:
  class iterator {
   public:
    using iterator_category = std::forward_iterator_tag;
    using value_type = cell;
    using difference_type = std::ptrdiff_t;
    using pointer = const cell*;
    using reference = cell;

    constexpr iterator() noexcept = default;
    constexpr iterator(const Grid* grid, cell at) noexcept : grid_(grid), at_(at) {}

    constexpr cell operator*() const noexcept { return at_; }
    constexpr const cell* operator->() const noexcept { return &at_; }
    constexpr iterator& operator++() noexcept {
      at_ = grid_->next_free({at_.row, at_.col + 1});
      return *this;
    }
    constexpr iterator operator++(int) noexcept {
      const iterator before = *this;
      ++*this;
      return before;
    }
    friend constexpr bool operator==(const iterator& a, const iterator& b) noexcept {
      return a.at_ == b.at_;
    }

   private:
    const Grid* grid_ = nullptr;
    cell at_;
  };

  /// With `closed` set, the range is empty whatever the grid holds.
  constexpr free_cells(const Grid& grid, bool closed) noexcept : grid_(&grid), closed_(closed) {}

  [[nodiscard]] constexpr iterator begin() const noexcept {
    return closed_ ? end() : iterator(grid_, grid_->next_free({0, 0}));
  }
  [[nodiscard]] constexpr iterator end() const noexcept {
    return iterator(grid_, {grid_->shape().rows, 0});
  }
  [[nodiscard]] constexpr std::size_t size() const noexcept {
    return closed_ ? 0 : to_size(grid_->free_count());
  }
  [[nodiscard]] constexpr bool empty() const noexcept { return size() == 0; }

 private:
  const Grid* grid_;
  bool closed_;
};

}  // namespace ttt::detail
