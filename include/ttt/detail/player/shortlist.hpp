// The moves that the player is assessing, and what it knows of each.
//
// The first few are *shown*: they are the answer if a limit comes now. The rest are a reserve, from
// which one moves up when a shown move is proved bad.
#pragma once

#include <climits>
#include <cstddef>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "../solver/verdicts.hpp"
#include "chance.hpp"

namespace ttt::detail {

struct candidate {
  cell move;
  std::vector<cell> replies{};  ///< The play that is expected after it.

  // What is guessed
  double chance = chance::even;
  std::optional<int> score{};  ///< The lookahead's, if the chance comes from that.
  int preference = 0;          ///< Of two that are otherwise equal, the greater comes first.

  // What is proved
  std::optional<outcome> value{};
  /// A win takes at most so many, and a loss at least so many. The move counts.
  int plies = 0;
  bool is_exact = false;  ///< Nothing is left to prove: the value is known, and so are the plies.

  // The solver's progress (examine.hpp)
  std::optional<verdicts> after{};  ///< Of the position after it.
  int next_round = 0;
  bool needs_replies = false;
};

class shortlist {
 public:
  static constexpr int first_choice = INT_MAX;  ///< As a preference.

  shortlist(mark mover, int shown_count, int reserve_count)
      : mover_(mover),
        shown_count_(to_size(shown_count)),
        room_(to_size(shown_count + reserve_count)) {
    moves_.reserve(room_);
  }

  [[nodiscard]] std::span<candidate> all() noexcept { return moves_; }
  [[nodiscard]] std::span<candidate> shown() noexcept {
    return all().first(least(shown_count_, moves_.size()));
  }
  [[nodiscard]] int shown_count() const noexcept { return static_cast<int>(shown_count_); }
  [[nodiscard]] bool is_full() const noexcept { return moves_.size() == room_; }

  /// If the list is full, the move takes the place of the last.
  candidate& add(cell move) {
    if (is_full()) moves_.pop_back();
    moves_.push_back({move});
    return moves_.back();
  }

  candidate& find_or_add(cell move) {
    for (candidate& each : moves_) {
      if (each.move == move) return each;
    }
    return add(move);
  }

  /// Takes in a proof, unless the move has a better one. The plies are as in `candidate`.
  void prove(candidate& each, outcome value, int plies, bool is_exact) const noexcept {
    if (each.is_exact) return;
    if (!each.value) {
      each.value = value;
      each.chance = chance::of_value(value, mover_);
      each.plies = plies;
      each.replies.clear();
      each.needs_replies = true;
    }
    each.plies = value == win_for(mover_) ? least(each.plies, plies) : greatest(each.plies, plies);
    each.is_exact = is_exact || value == outcome::draw;
    if (each.is_exact) each.needs_replies = true;
  }

  /// For a move that ends the game.
  void prove_ending(candidate& each, ending end) const noexcept {
    prove(each, static_cast<outcome>(end), 1, true);
    each.needs_replies = false;
  }

  /// Puts the best first. It is a Shell sort: <algorithm> would bring many names to a user's file.
  void sort() noexcept {
    std::size_t gap = 1;
    while (gap < moves_.size() / 3) gap = 3 * gap + 1;
    for (; gap > 0; gap /= 3) {
      for (std::size_t next = gap; next < moves_.size(); ++next) {
        for (std::size_t i = next; i >= gap && is_better(moves_[i], moves_[i - gap]); i -= gap) {
          std::swap(moves_[i], moves_[i - gap]);
        }
      }
    }
  }

 private:
  [[nodiscard]] bool is_better(const candidate& a, const candidate& b) const noexcept {
    if (a.chance > b.chance) return true;
    if (a.chance < b.chance) return false;
    if (a.value != b.value) return a.value.has_value();  // A sure draw beats an even chance.
    if (a.value && a.value != outcome::draw) {
      const bool both_win = a.value == win_for(mover_);
      if (a.plies != b.plies) return both_win ? a.plies < b.plies : a.plies > b.plies;
      if (a.is_exact != b.is_exact) return b.is_exact;  // The other may yet do better.
    }
    return a.preference != b.preference ? a.preference > b.preference : a.move < b.move;
  }

  mark mover_;
  std::size_t shown_count_;
  std::size_t room_;
  std::vector<candidate> moves_;
};

}  // namespace ttt::detail
