// How the threads that call one solver keep from doing the same work.
//
// Nobody hands out work, and nobody waits. Each thread searches the whole question, and finds in
// the table what the others have finished. It also *claims* what it is busy with. Another thread
// that comes to a claimed move puts it off, tries the next, and comes back to find it done. This is
// Weill's ABDADA. A position's first move is never put off: it is likely to be the only one needed,
// so the threads do better to share the work below it.
//
// A claim only changes the order of work, so one that is lost or stale does no harm.
#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>

#include "table_word.hpp"

namespace ttt::detail {

/// A view of the calls that are under way on one solver. By default there is no solver, and so
/// never any company.
class team {
 public:
  /// What the calls share. It starts as zeros.
  struct state {
    /// A thread claims a few dozen positions at a time, so this serves about a hundred threads.
    static constexpr std::size_t most_claims = 4096;

    std::array<table_word, most_claims> claims;
    std::atomic<int> calls;
  };

  /// Counts a call as under way for as long as it lives.
  class member;

  team() = default;
  explicit team(state* shared) noexcept : shared_(shared) {}

  /// Whether there is a solver, on which other calls may come at any time.
  [[nodiscard]] bool exists() const noexcept { return shared_ != nullptr; }

  [[nodiscard]] bool has_company() const noexcept {
    return exists() && shared_->calls.load(std::memory_order_relaxed) > 1;
  }

  // A `task` is a well-mixed number that stands for some work, such as a position's key.

  [[nodiscard]] bool is_claimed(std::uint64_t task) const noexcept {
    return exists() && place_of(task).read() == task;
  }
  /// It writes only what is new, as a write takes the cache line from all the other threads.
  void claim(std::uint64_t task) const noexcept {
    if (exists() && !is_claimed(task)) place_of(task).write(task);
  }
  void release(std::uint64_t task) const noexcept {
    if (is_claimed(task)) place_of(task).write(0);
  }

 private:
  [[nodiscard]] table_word& place_of(std::uint64_t task) const noexcept {
    return shared_->claims[static_cast<std::size_t>(task % state::most_claims)];
  }

  state* shared_ = nullptr;
};

class team::member {
 public:
  explicit member(team joined) noexcept : shared_(joined.shared_) { count(1); }
  member(const member&) = delete;
  member& operator=(const member&) = delete;
  ~member() { count(-1); }

 private:
  void count(int calls) noexcept {
    if (shared_ != nullptr) shared_->calls.fetch_add(calls, std::memory_order_relaxed);
  }

  state* shared_;
};

}  // namespace ttt::detail
