// Which symmetries the rules have, and what each does to a cell.
#pragma once

#include <array>
#include <span>

#include "../base/messages.hpp"

namespace ttt::detail {

inline constexpr std::array square_symmetries{symmetry::identity,      symmetry::rotate_90,
                                              symmetry::rotate_180,    symmetry::rotate_270,
                                              symmetry::flip_vertical, symmetry::flip_horizontal,
                                              symmetry::transpose,     symmetry::anti_transpose};
inline constexpr std::array rectangle_symmetries{
    symmetry::identity, symmetry::rotate_180, symmetry::flip_vertical, symmetry::flip_horizontal};
inline constexpr std::array upright_symmetries{symmetry::identity, symmetry::flip_horizontal};
inline constexpr std::array no_symmetries{symmetry::identity};

/// Whether the rules treat all directions alike, but for the pull of gravity. A flag that is added
/// later has no symmetries until it is named here.
constexpr bool treats_directions_alike(const rules& given) noexcept {
  return has_only(given, &rules::exact, &rules::gravity, &rules::misere, &rules::renju,
                  &rules::caro);
}

/// Those under which every position keeps its result under perfect play, in the order of the
/// enumeration.
constexpr std::span<const symmetry> symmetries_of(const rules& given) noexcept {
  if (!treats_directions_alike(given)) return no_symmetries;
  if (given.gravity) return upright_symmetries;
  if (given.rows == given.cols) return square_symmetries;
  return rectangle_symmetries;
}

[[noreturn]] TTT_DETAIL_NOINLINE inline void refuse_symmetry(rules given) {
  if (!treats_directions_alike(given)) refuse_argument(name_of(given), " has no symmetries");
  if (given.gravity) refuse_argument("under gravity a board can only be flipped left to right");
  refuse_argument("a ", size_of(given),
                  " board lacks that symmetry: only a square has quarter turns and transposes");
}

/// Throws `std::invalid_argument` unless the rules have this symmetry.
constexpr void check_symmetry(symmetry how, const rules& given) {
  for (const symmetry allowed : symmetries_of(given)) {
    if (allowed == how) return;
  }
  refuse_symmetry(given);
}

/// A symmetry as three choices, made in this order.
struct motion {
  bool transpose;  ///< Swaps each cell's row and column.
  bool flip_rows;  ///< Swaps top and bottom.
  bool flip_cols;  ///< Swaps left and right.

  [[nodiscard]] constexpr cell transposed(cell at) const noexcept {
    return transpose ? cell{at.col, at.row} : at;
  }
  [[nodiscard]] constexpr cell flipped(cell at, const rules& shape) const noexcept {
    return {flip_rows ? shape.rows - 1 - at.row : at.row,
            flip_cols ? shape.cols - 1 - at.col : at.col};
  }

  /// The cell that comes to this place.
  [[nodiscard]] constexpr cell source_of(cell to, const rules& shape) const noexcept {
    return transposed(flipped(to, shape));
  }
};

inline constexpr std::array<motion, square_symmetries.size()> motions{{
    {false, false, false},  // identity
    {true, false, true},    // rotate_90
    {false, true, true},    // rotate_180
    {true, true, false},    // rotate_270
    {false, true, false},   // flip_vertical
    {false, false, true},   // flip_horizontal
    {true, false, false},   // transpose
    {true, true, true},     // anti_transpose
}};

constexpr motion motion_of(symmetry how) noexcept { return motions[static_cast<std::size_t>(how)]; }

/// Where a cell goes, with nothing checked.
constexpr cell image_of(cell from, symmetry how, const rules& shape) noexcept {
  const motion move = motion_of(how);
  return move.flipped(move.transposed(from), shape);
}

}  // namespace ttt::detail
