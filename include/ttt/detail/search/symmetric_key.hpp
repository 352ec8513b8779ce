// A hash key that all the images of a position share, as they have the same value.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "../../rules.hpp"
#include "../../symmetry.hpp"
#include "../base/shape.hpp"

namespace ttt::detail {

/// Keeps the key of each image, and gives the least.
class symmetric_key {
 public:
  explicit symmetric_key(const rules& shape) : shape_(shape) {
    for (const symmetry how : symmetries(shape)) {
      const auto index = [&](cell from) { return shape.index(image_of(from, how, shape)); };
      const int origin = index({0, 0});
      images_[count_++] = {origin, index({1, 0}) - origin, index({0, 1}) - origin, 0};
    }
  }

  /// Adds a mark, or takes it away again.
  void flip(mark who, int at) noexcept {
    const cell where = shape_.cell_at(at);
    for (std::size_t i = 0; i < count_; ++i) {
      auto& [origin, per_row, per_col, key] = images_[i];
      key ^= mix(2 * to_size(origin + where.row * per_row + where.col * per_col) + plane_of(who));
    }
  }

  [[nodiscard]] std::uint64_t value() const noexcept {
    std::uint64_t lowest = ~std::uint64_t{0};
    for (std::size_t i = 0; i < count_; ++i) lowest = least(lowest, images_[i].key);
    return lowest;
  }

 private:
  /// A cell's index in an image is linear in its row and column.
  struct image {
    int origin;
    int per_row;
    int per_col;
    std::uint64_t key;
  };

  rules shape_;
  std::array<image, 8> images_{};
  std::size_t count_ = 0;
};

}  // namespace ttt::detail
