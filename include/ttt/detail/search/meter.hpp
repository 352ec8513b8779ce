// Keeps a search within its limits.
//
// Once any limit is met the meter stays spent. A search may then compute nonsense on its way out,
// which is sound because its caller discards whatever comes back under a spent meter.
#pragma once

#include <cstddef>
#include <cstdint>

#include "../../limits.hpp"

namespace ttt::detail {

class meter {
 public:
  using clock = std::chrono::steady_clock;

  /// The search may use `percent` of the time, counted from `start`.
  explicit meter(const limits& given, clock::time_point start = clock::now(), int percent = 100)
      : given_(given), start_(start), percent_(percent), bytes_left_(given.memory_bytes) {
    look_outside();
  }

  [[nodiscard]] bool spent() const noexcept { return spent_; }
  [[nodiscard]] std::uint64_t nodes() const noexcept { return nodes_; }
  [[nodiscard]] std::size_t bytes_left() const noexcept { return bytes_left_; }

  /// Counts a position visited. False if the search must end instead.
  bool visit() noexcept {
    if (given_.nodes && nodes_ >= *given_.nodes) spent_ = true;
    if (!spent_) ++nodes_;
    return work(100);
  }

  /// Counts the steps of a loop that can be long, each a few nanoseconds. False if it must end.
  bool work(int steps) noexcept {
    steps_to_look_ -= steps;
    return steps_to_look_ < 0 ? look_outside() : !spent_;
  }

  /// Reads the clock and `stop` now, as after work that was not counted. False if it must end.
  bool look_outside() noexcept {
    steps_to_look_ = 5000;
    if (given_.stop != nullptr && given_.stop->load(std::memory_order_relaxed)) spent_ = true;
    if (is_late_after(0)) spent_ = true;
    return !spent_;
  }

  /// An allocator may have to map and clear the bytes, which takes up to a nanosecond each and
  /// cannot be interrupted. So they are also refused when there is no time for that.
  bool take_bytes(std::uint64_t bytes) noexcept {
    if (bytes > bytes_left_ || is_late_after(static_cast<double>(bytes) / 1e6)) return false;
    bytes_left_ -= static_cast<std::size_t>(bytes);
    return true;
  }
  void return_bytes(std::size_t bytes) noexcept { bytes_left_ += bytes; }
  void give_up() noexcept { spent_ = true; }

 private:
  [[nodiscard]] bool is_late_after(double more_ms) const noexcept {
    if (!given_.time) return false;
    // In floating point, so that no limit is too large or too small to scale.
    constexpr double tick_ms = 1e3 * clock::period::num / clock::period::den;
    const double elapsed = static_cast<double>((clock::now() - start_).count()) * tick_ms;
    return (elapsed + more_ms) * 100 >= static_cast<double>(given_.time->count()) * percent_;
  }

  limits given_;
  clock::time_point start_;
  int percent_;
  std::size_t bytes_left_;
  std::uint64_t nodes_ = 0;
  int steps_to_look_ = 0;
  bool spent_ = false;
};

}  // namespace ttt::detail
