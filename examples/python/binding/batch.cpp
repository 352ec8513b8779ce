// _core.Batch: many games under the same rules, which all move at once.
#include <nanobind/stl/vector.h>

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <optional>
#include <stdexcept>
#include <string>
#include <ttt/notation.hpp>
#include <utility>
#include <vector>

#include "actions.hpp"
#include "batch_inputs.hpp"
#include "module.hpp"

namespace binding {
namespace {

float reward_for_last_move(const ttt::game<>& played) {
  if (!played.winner()) return 0;
  // The turn has passed, so `to_move` is the opponent, who can win under misère or by a foul.
  return played.winner() == played.to_move() ? -1.0F : 1.0F;
}

/// Gives back the size, or throws `std::bad_alloc` if such a batch cannot fit. Many small
/// allocations can get the process killed, while one huge one fails cleanly. So this first tries
/// one of about the whole batch's size, and touches none of it.
std::size_t checked_size(const ttt::rules& rules, std::size_t size) {
  constexpr std::size_t arrays = 4;  // Two of observations, Python's copy, and one for all else.
  const byte_rows trial(size, sizeof(ttt::game<>) + arrays * observation_size(rules));
  return size;
}

[[noreturn]] void refuse_huge(std::int64_t action) {
  const std::string message = "action " + std::to_string(action) + " is off the board";
  throw ttt::illegal_move(ttt::move_status::off_board, message.c_str());
}

/// A view of a `bytes` object as actions of 64 bits, which is the width of numpy's usual integer.
class packed_actions {
 public:
  explicit packed_actions(const nb::bytes& bytes)
      : first_(bytes.c_str()), size_(bytes.size() / sizeof(std::int64_t)) {}

  [[nodiscard]] std::size_t size() const { return size_; }

  /// Throws `ttt::illegal_move` if it is too large for the library to be asked about.
  int operator[](std::size_t index) const {
    std::int64_t action = 0;
    std::memcpy(&action, first_ + index * sizeof action, sizeof action);
    if (!std::in_range<int>(action)) refuse_huge(action);
    return static_cast<int>(action);
  }

 private:
  const char* first_;
  std::size_t size_;
};

/// Unlike `bytes`, this makes an array that Python may change.
nb::bytearray zeroed_bytes(std::size_t count) {
  nb::bytearray made;
  made.resize(count);
  std::memset(made.data(), 0, count);
  return made;
}

nb::bytes copy_for_python(const std::vector<char>& array) {
  const byte_rows copy(array.size(), 1);
  std::copy(array.begin(), array.end(), copy.row(0));
  return copy.object();
}

/// No game of a batch is over: one that ends starts again in the same step.
class batch {
 public:
  batch(const ttt::rules& rules, std::size_t size)
      : rules_(rules),
        new_game_(rules),
        games_(checked_size(rules, size), new_game_),
        moves_(size),
        inputs_(rules, size) {}

  /// With these packed actions already played in each game.
  batch(const ttt::rules& rules, const std::vector<nb::bytes>& histories)
      : batch(rules, histories.size()) {
    for (std::size_t i = 0; i < size(); ++i) {
      replay(i, packed_actions(histories[i]));
      inputs_.read(i, games_[i]);
    }
  }

  [[nodiscard]] std::size_t size() const { return games_.size(); }
  [[nodiscard]] ttt::game<> game(std::size_t index) const { return games_.at(index); }
  [[nodiscard]] std::vector<ttt::game<>> games() const { return games_; }

  /// Takes a packed action for each game. Gives a `float` for each game, the mover's reward, and
  /// a byte for whether the game ended. If it throws, no game has moved.
  nb::tuple step(const nb::bytes& packed) {
    const packed_actions actions(packed);
    if (actions.size() != size()) {
      throw std::invalid_argument("there must be one action for each game");
    }
    // The result is made first, so that nothing allocates once the games have moved.
    nb::bytearray rewards = zeroed_bytes(size() * sizeof(float));
    nb::bytearray done = zeroed_bytes(size());
    nb::tuple rewards_and_done = nb::make_tuple(rewards, done);
    const std::vector<std::size_t> ended = play_all_or_none(actions);

    // Nothing can fail from here on.
    inputs_.add(moves_);
    auto* const reward_of = static_cast<float*>(rewards.data());
    auto* const is_done = static_cast<char*>(done.data());
    for (const std::size_t i : ended) {
      reward_of[i] = reward_for_last_move(games_[i]);
      is_done[i] = 1;
      start_again(i);
    }
    inputs_.pass_turn();
    observations_.reset();
    masks_.reset();
    return rewards_and_done;
  }

  // Each of these copies is made when it is first wanted, and serves until the next step.

  nb::bytes observations() {
    if (!observations_) observations_ = copy_for_python(inputs_.observations());
    return *observations_;
  }
  nb::bytes masks() {
    if (!masks_) masks_ = copy_for_python(inputs_.masks());
    return *masks_;
  }

 private:
  [[nodiscard]] std::string name(std::size_t index) const {
    return "game " + std::to_string(index) + " of " + to_string(rules_);
  }

  /// The same refusal, but naming the game.
  [[nodiscard]] ttt::illegal_move in_game(std::size_t index, const ttt::illegal_move& error) const {
    return {error.status(), (name(index) + ": " + error.what()).c_str()};
  }

  void replay(std::size_t index, const packed_actions& history) {
    try {
      for (std::size_t i = 0; i < history.size(); ++i) play_action(games_[index], history[i]);
    } catch (const ttt::illegal_move& error) {
      throw in_game(index, error);
    }
    if (games_[index].is_over()) throw std::invalid_argument(name(index) + ": it is over");
  }

  /// Notes the moves in `moves_`, and gives the indices of the games that have ended.
  std::vector<std::size_t> play_all_or_none(packed_actions actions) {
    std::vector<std::size_t> ended;
    ended.reserve(size());  // So that nothing can fail between a move and its count in `moved`.
    std::size_t moved = 0;
    try {
      for (ttt::game<>& each : games_) {
        play_action(each, actions[moved]);
        moves_[moved] = each.last_move().value_or(ttt::cell{});
        if (each.is_over()) ended.push_back(moved);
        ++moved;
      }
    } catch (const ttt::illegal_move& error) {
      undo_first(moved);
      throw in_game(moved, error);
    } catch (...) {
      undo_first(moved);
      throw;
    }
    return ended;
  }

  void undo_first(std::size_t count) noexcept {
    for (std::size_t i = 0; i < count; ++i) games_[i].undo();
  }

  /// Assigning a game with the same rules and no moves needs no memory.
  void start_again(std::size_t index) noexcept {
    games_[index] = new_game_;
    inputs_.start_again(index);
  }

  ttt::rules rules_;
  ttt::game<> new_game_;
  std::vector<ttt::game<>> games_;
  std::vector<ttt::cell> moves_;  ///< Of the step in hand, one for each game.
  batch_inputs inputs_;
  std::optional<nb::bytes> observations_;
  std::optional<nb::bytes> masks_;
};

}  // namespace

void add_batch(nb::module_& core) {
  nb::class_<batch>(core, "Batch", nb::is_final())
      .def(nb::init<const ttt::rules&, std::size_t>())
      .def(nb::init<const ttt::rules&, const std::vector<nb::bytes>&>())
      .def("size", &batch::size)
      .def("game", &batch::game)
      .def("games", &batch::games)
      .def("step", &batch::step)
      .def("observations", &batch::observations)
      .def("masks", &batch::masks);
}

}  // namespace binding
