// A hash key that all the images of a position share, as they have the same result under perfect
// play.
//
// The key of one image is the XOR of a scrambled number for each of its marks, so a move changes it
// in constant time. This keeps the key of every image, and gives the least.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "../base/shape.hpp"
#include "../grid/symmetries.hpp"

namespace ttt::detail {

class symmetric_key {
 public:
  explicit symmetric_key(const rules& shape) noexcept : shape_(shape) {
    for (const symmetry how : symmetries_of(shape)) {
      const auto index = [&](cell from) { return shape.index(image_of(from, how, shape)); };
      const int corner = index({0, 0});
      images_[count_++] = {corner, index({1, 0}) - corner, index({0, 1}) - corner, 0};
    }
  }

  /// Adds a mark on the cell with this `rules::index`, or takes it away again.
  void flip(mark who, int at) noexcept {
    const cell where = shape_.cell_at(at);
    for (std::size_t i = 0; i < count_; ++i) {
      image& each = images_[i];
      const int lands_at = each.corner + where.row * each.per_row + where.col * each.per_col;
      each.key ^= mix(2 * to_size(lands_at) + plane_of(who));
    }
  }

  [[nodiscard]] std::uint64_t value() const noexcept {
    std::uint64_t lowest = ~std::uint64_t{0};
    for (std::size_t i = 0; i < count_; ++i) lowest = least(lowest, images_[i].key);
    return lowest;
  }

 private:
  /// The index of a cell in an image is linear in the cell's row and column.
  struct image {
    int corner;  ///< Where the top left cell goes.
    int per_row;
    int per_col;
    std::uint64_t key;
  };

  rules shape_;
  std::array<image, square_symmetries.size()> images_{};
  std::size_t count_ = 0;
};

}  // namespace ttt::detail
