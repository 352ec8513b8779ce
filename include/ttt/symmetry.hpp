// Rotations, reflections and the canonical form of a position.
#pragma once

#include <array>
#include <cstddef>
#include <span>

#include "board.hpp"

namespace ttt {

/// The ways to turn or mirror a board. Rotations are clockwise.
enum class symmetry {
  identity,
  rotate_90,
  rotate_180,
  rotate_270,
  flip_vertical,    ///< Swaps top and bottom.
  flip_horizontal,  ///< Swaps left and right.
  transpose,        ///< Mirrors in the diagonal from the top left.
  anti_transpose,   ///< Mirrors in the diagonal from the top right.
};

namespace detail {

inline constexpr std::array<symmetry, 8> square_symmetries{
    symmetry::identity,   symmetry::rotate_90,     symmetry::rotate_180,
    symmetry::rotate_270, symmetry::flip_vertical, symmetry::flip_horizontal,
    symmetry::transpose,  symmetry::anti_transpose};
inline constexpr std::array<symmetry, 4> rectangle_symmetries{
    symmetry::identity, symmetry::rotate_180, symmetry::flip_vertical, symmetry::flip_horizontal};
inline constexpr std::array<symmetry, 2> upright_symmetries{symmetry::identity,
                                                            symmetry::flip_horizontal};

/// Where a cell goes, with nothing checked.
constexpr cell image_of(cell from, symmetry how, const rules& shape) noexcept {
  const int up = shape.rows - 1 - from.row;
  const int back = shape.cols - 1 - from.col;
  switch (how) {
    case symmetry::identity: break;
    case symmetry::rotate_90: return {from.col, up};
    case symmetry::rotate_180: return {up, back};
    case symmetry::rotate_270: return {back, from.row};
    case symmetry::flip_vertical: return {up, from.col};
    case symmetry::flip_horizontal: return {from.row, back};
    case symmetry::transpose: return {from.col, from.row};
    case symmetry::anti_transpose: return {back, up};
  }
  return from;
}

}  // namespace detail

/// Eight for a square, four for a rectangle and two under gravity, in the order of the enumeration.
/// Throws `std::invalid_argument` on bad rules.
[[nodiscard]] constexpr std::span<const symmetry> symmetries(rules shape) {
  if (detail::checked(shape).gravity) return detail::upright_symmetries;
  if (shape.rows == shape.cols) return detail::square_symmetries;
  return detail::rectangle_symmetries;
}

/// The symmetry that undoes this one.
[[nodiscard]] constexpr symmetry inverse(symmetry how) noexcept {
  if (how == symmetry::rotate_90) return symmetry::rotate_270;
  return how == symmetry::rotate_270 ? symmetry::rotate_90 : how;
}

namespace detail {

constexpr void check_symmetry(symmetry how, const rules& shape) {
  for (const symmetry allowed : symmetries(shape)) {
    if (allowed == how) return;
  }
  if (shape.gravity) refuse_argument("under gravity a board can only be flipped left to right");
  refuse_argument(
      "a %dx%d board lacks that symmetry: only a square has quarter turns and transposes",
      shape.rows, shape.cols);
}

/// Whether one image of a position comes before another. It stops at their first difference.
template <rules R>
constexpr bool precedes(const board<R>& position, symmetry a, symmetry b) {
  const rules shape = position.rules();
  for (cell where; where.row < shape.rows; ++where.row) {
    for (where.col = 0; where.col < shape.cols; ++where.col) {
      const auto in_a = position.at(image_of(where, inverse(a), shape));
      const auto in_b = position.at(image_of(where, inverse(b), shape));
      if (in_a != in_b) return in_a < in_b;
    }
  }
  return false;
}

}  // namespace detail

/// Where a cell goes. Throws `std::invalid_argument` on bad rules or a symmetry that their shape
/// lacks, and `std::out_of_range` off the board.
[[nodiscard]] constexpr cell transformed(cell from, symmetry how, rules shape) {
  detail::check_symmetry(how, shape);
  if (!detail::contains(shape, from)) detail::refuse_cell(from, shape.rows, shape.cols);
  return detail::image_of(from, how, shape);
}

/// The position turned or mirrored. Throws `std::invalid_argument` if its shape lacks the symmetry.
template <rules R>
[[nodiscard]] constexpr board<R> transformed(const board<R>& position, symmetry how) {
  const rules shape = position.rules();
  detail::check_symmetry(how, shape);
  board<R> image(shape);
  for (cell where; where.row < shape.rows; ++where.row) {
    for (where.col = 0; where.col < shape.cols; ++where.col) {
      if (const auto who = position.at(where)) {
        image.place(detail::image_of(where, how, shape), *who);
      }
    }
  }
  return image;
}

/// The first symmetry that takes the position to its canonical form.
template <rules R>
[[nodiscard]] constexpr symmetry canonical_symmetry(const board<R>& position) {
  symmetry best = symmetry::identity;
  for (const symmetry how : symmetries(position.rules()).subspan(1)) {
    if (detail::precedes(position, how, best)) best = how;
  }
  return best;
}

/// The least image of the position, reading cells row by row with empty < x < o.
template <rules R>
[[nodiscard]] constexpr board<R> canonical(const board<R>& position) {
  return transformed(position, canonical_symmetry(position));
}

}  // namespace ttt
