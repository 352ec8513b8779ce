// The range behind `empty_cells` and `legal_moves`, and the iterator that `cell_set` shares.
#pragma once

#include <string_view>  // `enable_view` and `enable_borrowed_range`, for less than <ranges> costs
#include <vector>       // the iterator tags, for less than <iterator> costs

#include "../base/storage.hpp"

namespace ttt::detail {

/// Walks cells row by row. `(source.*Next)(cell)` is the first at or after a cell, whose column may
/// be `cols`; else `{rows, 0}`. It holds only its cell, and reads the source when it advances, so a
/// loop may play moves if it undoes them before it goes on.
template <class Source, auto Next>
class cell_iterator {
 public:
  // `*it` is a value, as the source stores bits and not cells. That suits a C++20 forward iterator,
  // while the older category asks for a reference. It is claimed all the same, as
  // `std::vector<bool>` does: without it, existing programs that call `std::sample` on the legal
  // moves would not compile.
  using iterator_concept = std::forward_iterator_tag;
  using iterator_category = std::forward_iterator_tag;
  using value_type = cell;
  using difference_type = std::ptrdiff_t;
  using pointer = const cell*;
  using reference = cell;

  constexpr cell_iterator() noexcept = default;
  constexpr cell_iterator(const Source* source, cell at) noexcept : source_(source), at_(at) {}

  constexpr cell operator*() const noexcept { return at_; }
  constexpr const cell* operator->() const noexcept { return &at_; }
  constexpr cell_iterator& operator++() noexcept {
    at_ = (source_->*Next)({at_.row, at_.col + 1});
    return *this;
  }
  constexpr cell_iterator operator++(int) noexcept {
    const cell_iterator before = *this;
    ++*this;
    return before;
  }
  friend constexpr bool operator==(const cell_iterator& a, const cell_iterator& b) noexcept {
    return a.at_ == b.at_;
  }

 private:
  const Source* source_ = nullptr;
  cell at_;
};

/// A view of the cells that `Next` gives, of which there are `(source.*Count)()`.
template <class Source, auto Next, auto Count>
class cell_range {
 public:
  using iterator = cell_iterator<Source, Next>;

  constexpr cell_range() noexcept = default;  // Early releases of g++ 11 ask this of a view.
  constexpr explicit cell_range(const Source& source) noexcept : source_(&source) {}

  [[nodiscard]] constexpr iterator begin() const noexcept {
    return {source_, (source_->*Next)({0, 0})};
  }
  [[nodiscard]] constexpr iterator end() const noexcept {
    return {source_, {source_->shape().rows, 0}};
  }
  [[nodiscard]] constexpr std::size_t size() const noexcept { return to_size((source_->*Count)()); }
  [[nodiscard]] constexpr bool empty() const noexcept { return size() == 0; }

 private:
  const Source* source_ = nullptr;
};

}  // namespace ttt::detail

template <class Source, auto Next, auto Count>
inline constexpr bool std::ranges::enable_view<ttt::detail::cell_range<Source, Next, Count>> = true;
template <class Source, auto Next, auto Count>
inline constexpr bool
    std::ranges::enable_borrowed_range<ttt::detail::cell_range<Source, Next, Count>> = true;
