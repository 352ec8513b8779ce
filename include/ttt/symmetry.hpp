// Rotations, reflections and the canonical form of a position.
#pragma once

#include <span>

#include "board.hpp"
#include "detail/grid/images.hpp"
#include "detail/grid/order.hpp"
#include "types.hpp"

namespace ttt {

/// Eight for a square, four for a rectangle and two under gravity, in the order of the enumeration.
/// Throws `std::invalid_argument` on bad rules.
[[nodiscard]] constexpr std::span<const symmetry> symmetries(rules shape) {
  return detail::symmetries_of(detail::checked(shape));
}

/// The symmetry that undoes this one.
[[nodiscard]] constexpr symmetry inverse(symmetry how) noexcept {
  if (how == symmetry::rotate_90) return symmetry::rotate_270;
  return how == symmetry::rotate_270 ? symmetry::rotate_90 : how;
}

/// Where a cell goes. Throws `std::invalid_argument` on bad rules or a symmetry that their shape
/// lacks, and `std::out_of_range` off the board.
[[nodiscard]] constexpr cell transformed(cell from, symmetry how, rules shape) {
  detail::check_symmetry(how, detail::checked(shape));
  if (!detail::contains(shape, from)) detail::refuse_cell(from, shape);
  return detail::image_of(from, how, shape);
}

/// The position turned or mirrored. Throws `std::invalid_argument` if its shape lacks the symmetry.
template <rules R>
[[nodiscard]] constexpr board<R> transformed(const board<R>& position, symmetry how) {
  detail::check_symmetry(how, position.rules());
  board<R> image(position.rules());
  detail::make_image<R>(detail::access::grid(position), how, detail::access::grid(image));
  return image;
}

/// The first symmetry that takes the position to its canonical form.
template <rules R>
[[nodiscard]] constexpr symmetry canonical_symmetry(const board<R>& position) {
  return detail::least_symmetry(detail::access::grid(position));
}

/// The least image of the position, reading cells row by row with empty < x < o.
template <rules R>
[[nodiscard]] constexpr board<R> canonical(const board<R>& position) {
  return ttt::transformed(position, ttt::canonical_symmetry(position));
}

}  // namespace ttt
