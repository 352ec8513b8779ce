// One solver, and the threads that put each question to it together.
#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <future>
#include <new>
#include <optional>
#include <system_error>
#include <ttt/ttt.hpp>
#include <utility>
#include <vector>

namespace solving {

class crew {
 public:
  /// `memory_bytes` covers the table and all the threads. Where it is scarce, there are fewer.
  crew(ttt::rules rules, std::size_t memory_bytes, std::size_t most_threads)
      : rules_(rules),
        threads_(threads_within(memory_bytes, most_threads)),
        threads_bytes_(threads_share_of(memory_bytes)),
        solver_(solver_within(memory_bytes - threads_bytes_)) {}

  [[nodiscard]] ttt::rules rules() const { return rules_; }

  /// Calls `question(solver, limits)`, which returns an optional answer, on every thread. It gives
  /// the first answer, or none if the time or `stop` of these limits comes first.
  template <class Question>
  auto ask(ttt::limits allowed, Question question) {
    const auto start = std::chrono::steady_clock::now();
    allowed.memory_bytes = threads_bytes_ / threads_;
    if (threads_ == 1) return question(solver_, allowed);

    ttt::limits briefly = allowed;
    briefly.nodes = nodes_alone;
    if (auto answer = question(solver_, briefly)) return answer;
    const auto elapsed = std::chrono::steady_clock::now() - start;
    if (allowed.time) *allowed.time -= std::chrono::floor<std::chrono::milliseconds>(elapsed);
    return ask_together(allowed, question);
  }

 private:
  /// One thread tries so many first. An easy question then starts no threads, and always gets the
  /// same one of several right answers.
  static constexpr std::uint64_t nodes_alone = 20'000;

  /// What a search needs besides its table, with some to spare.
  [[nodiscard]] std::size_t thread_need() const {
    constexpr std::size_t for_stacks = std::size_t{1} << 20;
    constexpr std::size_t per_cell = 64;
    return for_stacks + per_cell * static_cast<std::size_t>(rules_.rows * rules_.cols);
  }

  /// As many as fit in half of the memory, and at least one.
  [[nodiscard]] std::size_t threads_within(std::size_t memory_bytes, std::size_t most) const {
    return std::clamp<std::size_t>(memory_bytes / 2 / thread_need(), 1, most);
  }

  /// What the threads need, except that they and the table each get at least an eighth.
  [[nodiscard]] std::size_t threads_share_of(std::size_t memory_bytes) const {
    const std::size_t eighth = memory_bytes / 8;
    return std::clamp(threads_ * thread_need(), eighth, 7 * eighth);
  }

  /// The memory is only a cap, so it makes do with what the system gives.
  [[nodiscard]] ttt::solver<> solver_within(std::size_t table_bytes) const {
    for (;; table_bytes /= 2) {
      try {
        return ttt::solver(rules_, {table_bytes});
      } catch (const std::bad_alloc&) {
        if (table_bytes == 0) throw;
      }
    }
  }

  /// The first thread with an answer stops the others. This one watches the caller's `stop`.
  template <class Question>
  auto ask_together(ttt::limits allowed, Question question) {
    using answer = decltype(question(solver_, allowed));
    std::atomic<bool> is_over = false;
    const std::atomic<bool>* const callers_stop = std::exchange(allowed.stop, &is_over);
    const auto work = [&] {
      answer found = question(solver_, allowed);
      if (found) is_over = true;
      return found;
    };

    std::vector<std::future<answer>> workers;
    try {
      while (workers.size() < threads_) workers.push_back(std::async(std::launch::async, work));
    } catch (const std::system_error&) {  // The system has no more threads to give.
      if (workers.empty()) throw;
    }
    for (std::future<answer>& each : workers) {
      while (each.wait_for(std::chrono::milliseconds(10)) != std::future_status::ready) {
        if (callers_stop != nullptr && *callers_stop) is_over = true;
      }
    }
    answer first;
    for (std::future<answer>& each : workers) {
      if (!first) first = each.get();
    }
    return first;
  }

  ttt::rules rules_;
  std::size_t threads_;
  std::size_t threads_bytes_;  ///< For them all, besides the table.
  ttt::solver<> solver_;
};

}  // namespace solving
