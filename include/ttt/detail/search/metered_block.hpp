// Raw memory that is charged to a meter. All that a search allocates is made of it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <utility>

#include "../base/config.hpp"
#include "meter.hpp"

namespace ttt::detail {

/// A block of zeros. It comes from `calloc`, so pages that a search never touches cost it no time.
class metered_block {
 public:
  /// It is empty if the meter or the system refuses so many bytes. That does not spend the meter.
  TTT_DETAIL_NOINLINE metered_block(meter& budget, std::uint64_t bytes) noexcept : meter_(budget) {
    if (bytes == 0 || !meter_.take_bytes(bytes)) return;
    bytes_ = static_cast<std::size_t>(bytes);
    data_ = std::calloc(bytes_, 1);
    if (data_ == nullptr) meter_.return_bytes(std::exchange(bytes_, 0));
  }
  metered_block(const metered_block&) = delete;
  metered_block& operator=(const metered_block&) = delete;
  TTT_DETAIL_NOINLINE ~metered_block() {
    std::free(data_);
    meter_.return_bytes(bytes_);
  }

  [[nodiscard]] bool empty() const noexcept { return data_ == nullptr; }
  [[nodiscard]] void* data() const noexcept { return data_; }
  [[nodiscard]] meter& budget() const noexcept { return meter_; }

  /// Both must be charged to the same meter.
  void swap(metered_block& other) noexcept {
    std::swap(data_, other.data_);
    std::swap(bytes_, other.bytes_);
  }

 private:
  meter& meter_;
  void* data_ = nullptr;
  std::size_t bytes_ = 0;
};

}  // namespace ttt::detail
