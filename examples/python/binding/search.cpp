// _core.Search, which answers a question on threads of its own, and the calls that make questions.
//
// The thread that asked only waits, a moment at a time. In between it is back in Python, which can
// then run a signal handler or pass on a report. See `run` in src/ttt/_search.py.
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/variant.h>
#include <nanobind/stl/vector.h>

#include <atomic>
#include <chrono>
#include <future>
#include <mutex>
#include <stdexcept>
#include <thread>
#include <utility>

#include "module.hpp"
#include "questions.hpp"

namespace binding {
namespace {

/// What a search's threads share with Python's.
class mailbox {
 public:
  std::atomic<bool> stop = false;

  void post(const rated_move& report) {
    const std::lock_guard lock(mutex_);
    reports_.push_back(report);
  }
  std::vector<rated_move> take_reports() {
    const std::lock_guard lock(mutex_);
    return std::exchange(reports_, {});
  }

 private:
  std::mutex mutex_;
  std::vector<rated_move> reports_;
};

/// The other threads that ask the same question. Their answers are not wanted: they help by what
/// they leave in the solver's table. They are stopped and awaited when this object ends.
class helpers {
 public:
  helpers(const question& asked, ttt::limits allowed, std::size_t count) {
    allowed.stop = &stop_;
    const auto help = [&asked, allowed] { asked(allowed, [](const rated_move& /*proved*/) {}); };
    running_.reserve(count);
    try {
      while (running_.size() < count) running_.push_back(std::async(std::launch::async, help));
    } catch (const std::exception&) {  // The system has no more to give, so these must do.
    }
  }
  helpers(const helpers&) = delete;
  helpers& operator=(const helpers&) = delete;
  ~helpers() { stop_ = true; }

 private:
  std::atomic<bool> stop_ = false;
  std::vector<std::future<void>> running_;  ///< Each waits for its thread as it is destroyed.
};

/// While Python shuts down, it ends any daemon thread that asks for the GIL. Older versions do so
/// by unwinding its stack, and a `catch (...)` in nanobind would turn that into an abort. So such a
/// thread sleeps here until the process ends, as it does by itself from Python 3.14 on.
void take_gil_back(PyThreadState* saved) {
  try {
    PyEval_RestoreThread(saved);
  } catch (...) {
    for (;;) std::this_thread::sleep_for(std::chrono::hours(1));
  }
}

/// Its threads own all that they use, so Python may drop it at any time and need not wait for them.
class search {
 public:
  search() = default;
  search(const search&) = delete;
  search& operator=(const search&) = delete;
  ~search() { stop(); }

  /// The limits hold for each thread.
  void start(const question& asked, std::optional<std::int64_t> milliseconds,
             std::optional<std::uint64_t> nodes, std::size_t memory_bytes,
             std::size_t helper_count) {
    if (answer_.valid()) throw std::logic_error("the search has already started");
    ttt::limits allowed{.nodes = nodes, .memory_bytes = memory_bytes, .stop = &mailbox_->stop};
    if (milliseconds) allowed.time = std::chrono::milliseconds(*milliseconds);

    std::packaged_task<answer()> task([asked, allowed, helper_count, box = mailbox_] {
      const helpers others(asked, allowed, helper_count);
      return asked(allowed, [&](const rated_move& proved) { box->post(proved); });
    });
    std::future<answer> promised = task.get_future();
    std::thread(std::move(task)).detach();
    answer_ = std::move(promised);
  }

  /// Releases the GIL until the search ends, or for a moment at most. True if it has ended.
  [[nodiscard]] bool wait() const {
    constexpr std::chrono::milliseconds moment(10);  // Too short to notice after Ctrl-C.
    if (!answer_.valid()) throw std::logic_error("the search has not started");
    PyThreadState* const saved = PyEval_SaveThread();
    const std::future_status status = answer_.wait_for(moment);
    take_gil_back(saved);
    return status == std::future_status::ready;
  }

  /// Throws what the question threw.
  [[nodiscard]] answer result() const {
    const bool has_ended =
        answer_.valid() && answer_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    if (!has_ended) throw std::logic_error("the search has not ended");
    return answer_.get();
  }

  std::vector<rated_move> take_reports() { return mailbox_->take_reports(); }
  void stop() { mailbox_->stop = true; }

 private:
  std::shared_ptr<mailbox> mailbox_ = std::make_shared<mailbox>();
  std::shared_future<answer> answer_;
};

}  // namespace

void add_search(nb::module_& core) {
  const nb::class_<question> opaque_question(core, "Question", nb::is_final());

  nb::class_<shared_solver>(core, "Solver", nb::is_final())
      .def(nb::init<const ttt::rules&, std::size_t>())
      .def("solve", &shared_solver::solve)
      .def("rate_moves", &shared_solver::rate_moves, nb::arg("game"), nb::arg("distances"),
           nb::arg("most_plies").none())
      .def("shortest_win", &shared_solver::shortest_win)
      .def("winning_line", &shared_solver::winning_line);
  core.def("best_move", ask_best_move, nb::arg("game"), nb::arg("level"), nb::arg("seed").none());
  core.def("assess_moves", ask_assess_moves);

  nb::class_<search>(core, "Search", nb::is_final())
      .def(nb::init<>())
      .def("start", &search::start, nb::arg("question"), nb::arg("milliseconds").none(),
           nb::arg("nodes").none(), nb::arg("memory_bytes"), nb::arg("helper_count"))
      .def("wait", &search::wait)
      .def("result", &search::result)
      .def("take_reports", &search::take_reports)
      .def("stop", &search::stop);
}

}  // namespace binding
