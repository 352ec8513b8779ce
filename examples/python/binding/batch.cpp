// _core.Batch: many games under the same rules, which all move at once.
#include <nanobind/stl/vector.h>

#include <cstdint>
#include <cstring>
#include <optional>
#include <stdexcept>
#include <string>
#include <ttt/notation.hpp>
#include <utility>
#include <vector>

#include "actions.hpp"
#include "module.hpp"

namespace binding {
namespace {

/// No game of a batch is over: one that ends starts again in the same step.
class batch {
 public:
  batch(const ttt::rules& rules, std::size_t size) : rules_(rules) {
    // A system grants many small blocks until it has to kill the process, but it refuses a single
    // one that is too large. So the observations, which outweigh large games, are tried first.
    const byte_rows trial(size, observation_size(rules));
    games_.assign(size, ttt::game<>(rules));
  }

  batch(const ttt::rules& rules, std::vector<ttt::game<>> games)
      : rules_(rules), games_(std::move(games)) {
    for (std::size_t i = 0; i < size(); ++i) {
      if (games_[i].rules() != rules) throw std::invalid_argument(name(i) + ": it has other rules");
      if (games_[i].is_over()) throw std::invalid_argument(name(i) + ": it is over");
    }
  }

  [[nodiscard]] std::size_t size() const { return games_.size(); }
  [[nodiscard]] ttt::game<> game(std::size_t index) const { return games_.at(index); }
  [[nodiscard]] std::vector<ttt::game<>> games() const { return games_; }

  /// Takes a 32-bit action for each game. Gives two arrays of a byte a game: the mover's reward,
  /// and whether the game ended. If it throws, no game has moved.
  nb::tuple step(const nb::bytes& actions) {
    if (actions.size() != size() * sizeof(std::int32_t)) {
      throw std::invalid_argument("there must be one action for each game");
    }
    const byte_rows rewards(size(), 1);
    const byte_rows done(size(), 1);
    nb::tuple both = nb::make_tuple(rewards.finished(), done.finished());

    play_all_or_none(actions.c_str());
    observations_.reset();
    masks_.reset();
    for (std::size_t i = 0; i < size(); ++i) {
      ttt::game<>& played = games_[i];
      *rewards.row(i) = static_cast<char>(reward_for_last_move(played));
      *done.row(i) = played.is_over() ? 1 : 0;
      if (played.is_over()) start_again(played);
    }
    return both;
  }

  // Each of these is made when it is first wanted, and serves until the next step.

  nb::bytes observations() {
    if (!observations_) observations_ = row_for_each(observation_size(rules_), write_observation);
    return *observations_;
  }
  nb::bytes masks() {
    if (!masks_) masks_ = row_for_each(mask_size(rules_), write_mask);
    return *masks_;
  }

 private:
  [[nodiscard]] std::string name(std::size_t index) const {
    return "game " + std::to_string(index) + " of " + to_string(rules_);
  }

  void play_all_or_none(const char* actions) {
    std::size_t moved = 0;
    try {
      for (; moved < size(); ++moved) {
        std::int32_t action = 0;
        std::memcpy(&action, actions + moved * sizeof action, sizeof action);
        play_action(games_[moved], action);
      }
    } catch (const ttt::illegal_move& error) {
      undo_first(moved);
      throw ttt::illegal_move(error.status(), (name(moved) + ": " + error.what()).c_str());
    } catch (...) {
      undo_first(moved);
      throw;
    }
  }

  void undo_first(std::size_t count) {
    for (std::size_t i = 0; i < count; ++i) games_[i].undo();
  }

  static int reward_for_last_move(const ttt::game<>& played) {
    if (!played.winner()) return 0;
    return played.winner() == played.to_move() ? -1 : 1;
  }

  /// Unlike making a new game, this needs no memory, and so cannot fail halfway through a step.
  static void start_again(ttt::game<>& played) {
    while (played.undo()) continue;
  }

  template <class Write>
  [[nodiscard]] nb::bytes row_for_each(std::size_t row_size, Write write) const {
    const byte_rows rows(size(), row_size);
    for (std::size_t i = 0; i < size(); ++i) write(games_[i], rows.row(i));
    return rows.finished();
  }

  ttt::rules rules_;
  std::vector<ttt::game<>> games_;
  std::optional<nb::bytes> observations_;
  std::optional<nb::bytes> masks_;
};

}  // namespace

void add_batch(nb::module_& core) {
  nb::class_<batch>(core, "Batch", nb::is_final())
      .def(nb::init<const ttt::rules&, std::size_t>())
      .def(nb::init<const ttt::rules&, std::vector<ttt::game<>>>())
      .def("size", &batch::size)
      .def("game", &batch::game)
      .def("games", &batch::games)
      .def("step", &batch::step)
      .def("observations", &batch::observations)
      .def("masks", &batch::masks);
}

}  // namespace binding
