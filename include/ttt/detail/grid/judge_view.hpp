// All that the judge of a double three needs from a grid. The judge is large and seldom called, so
// it is compiled once, against this, and not once for each kind of grid.
#pragma once

#include <cstddef>

#include "renju_track.hpp"

namespace ttt::detail {

class judge_view {
 public:
  [[nodiscard]] constexpr virtual renju_tracks tracks(cell where) const = 0;

  // The judge's budget. Once that has refused anything, the judge stops, and its answer is void.

  /// Asks to imagine one more position, on top of `depth` imagined marks.
  [[nodiscard]] constexpr virtual bool visit(std::size_t depth) const = 0;
  [[nodiscard]] constexpr virtual bool take_bytes(std::size_t count) const = 0;
  constexpr virtual void return_bytes(std::size_t count) const noexcept = 0;

 protected:
  ~judge_view() = default;
};

/// A search's grid has a budget (search/metered_grid.hpp). Any other refuses nothing.
template <class Grid>
concept has_budget = requires(const Grid& grid) {
  grid.visit(std::size_t{});
};

template <class Grid>
class judge_view_of final : public judge_view {
 public:
  constexpr explicit judge_view_of(const Grid& grid) noexcept : grid_(grid) {}

  [[nodiscard]] constexpr renju_tracks tracks(cell where) const override {
    return tracks_through(grid_, where);
  }
  [[nodiscard]] constexpr bool visit([[maybe_unused]] std::size_t depth) const override {
    if constexpr (has_budget<Grid>) return grid_.visit(depth);
    return true;
  }
  [[nodiscard]] constexpr bool take_bytes([[maybe_unused]] std::size_t count) const override {
    if constexpr (has_budget<Grid>) return grid_.take_bytes(count);
    return true;
  }
  constexpr void return_bytes([[maybe_unused]] std::size_t count) const noexcept override {
    if constexpr (has_budget<Grid>) grid_.return_bytes(count);
  }

 private:
  const Grid& grid_;
};

}  // namespace ttt::detail
