// Keeps a search within its limits.
//
// Once any limit is met the meter is *spent*, and stays so. A search may then compute nonsense on
// its way out, which is sound because it stores nothing more, and its caller discards what comes
// back.
//
// Reading the clock is slow, so the meter counts work in *steps* of a few nanoseconds each, and
// looks outside, at the clock and at `stop`, only once in so many.
#pragma once

#include <cstddef>
#include <cstdint>

#include "../../limits.hpp"
#include "../base/config.hpp"

namespace ttt::detail {

class meter {
 public:
  using clock = std::chrono::steady_clock;

  /// The search may use `percent` of the time, counted from `start`.
  TTT_DETAIL_NOINLINE explicit meter(const limits& given, clock::time_point start = clock::now(),
                                     int percent = 100)
      : given_(given), start_(start), percent_(percent), bytes_left_(given.memory_bytes) {
    if (given.nodes) most_nodes_ = *given.nodes;
    look_outside();
  }

  [[nodiscard]] bool spent() const noexcept { return spent_; }
  [[nodiscard]] std::uint64_t nodes() const noexcept { return nodes_; }
  [[nodiscard]] std::size_t bytes_left() const noexcept { return bytes_left_; }

  // Time. Each of these returns false if the search must end.

  /// Counts a position visited.
  bool visit() noexcept {
    if (nodes_ >= most_nodes_) spent_ = true;
    if (!spent_) ++nodes_;
    return work(steps_per_visit);
  }

  /// Counts the steps of a loop that can be long.
  bool work(int steps) noexcept {
    steps_to_look_ -= steps;
    return steps_to_look_ < 0 ? look_outside() : !spent_;
  }

  /// Reads the clock and `stop` now, as after work that was not counted.
  TTT_DETAIL_NOINLINE bool look_outside() noexcept {
    steps_to_look_ = steps_between_looks;
    if (given_.stop != nullptr && given_.stop->load(std::memory_order_relaxed)) spent_ = true;
    if (is_late_after(0)) spent_ = true;
    return !spent_;
  }

  // Memory

  /// False if there are not so many bytes left, or no time to clear them, which cannot be
  /// interrupted. A refusal does not spend the meter, as the search may do without.
  bool take_bytes(std::uint64_t bytes) noexcept {
    if (bytes > bytes_left_) return false;
    if (is_late_after(static_cast<double>(bytes) / bytes_cleared_per_ms)) return false;
    bytes_left_ -= static_cast<std::size_t>(bytes);
    return true;
  }
  void return_bytes(std::size_t bytes) noexcept { bytes_left_ += bytes; }

  /// Spends the meter, for a search that was refused what it cannot do without.
  void give_up() noexcept { spent_ = true; }

 private:
  static constexpr int steps_per_visit = 100;
  /// Some tens of microseconds: too short to notice, and long enough that the clock costs little.
  static constexpr int steps_between_looks = 5000;
  /// What even a slow system maps and clears.
  static constexpr double bytes_cleared_per_ms = 1e6;

  /// In floating point, so that no limit is too large or too small to scale.
  [[nodiscard]] bool is_late_after(double more_ms) const noexcept {
    if (!given_.time) return false;
    constexpr double ms_per_tick = 1e3 * clock::period::num / clock::period::den;
    const double elapsed_ms = static_cast<double>((clock::now() - start_).count()) * ms_per_tick;
    const double allowed_ms = static_cast<double>(given_.time->count()) * percent_ / 100;
    return elapsed_ms + more_ms >= allowed_ms;
  }

  limits given_;
  clock::time_point start_;
  int percent_;
  std::size_t bytes_left_;
  std::uint64_t most_nodes_ = UINT64_MAX;
  std::uint64_t nodes_ = 0;
  int steps_to_look_ = 0;
  bool spent_ = false;
};

}  // namespace ttt::detail
