// The player's guess at a good move, by the best means that the rules and the limits allow.
#pragma once

#include <climits>
#include <cstdint>
#include <optional>
#include <vector>

#include "lookahead.hpp"
#include "shortlist.hpp"
#include "situation.hpp"
#include "survey.hpp"

namespace ttt::detail {

/// Each guess is a legal move, but it may be a blunder: see vetting.hpp.
class guesser {
 public:
  // How far a guess may look ahead
  static constexpr int no_search = 0;
  static constexpr int move_and_reply = 2;
  static constexpr int deepest = 64;

  /// `looks` is the meter for looks at the board. Each search has one of its own.
  guesser(const situation& given, meter& looks, std::optional<std::uint64_t> seed) noexcept
      : given_(given), looks_(looks), rng_(salted(seed)) {}

  cell any_move() { return random_legal(given_.grid(), rng_); }

  /// True once in so many times.
  bool one_time_in(int times) { return random_below(rng_, times) == 0; }

  /// From a search of so many plies, which ends when this share of the time has gone.
  cell guess(int plies, int percent = 100) {
    const rules shape = given_.shape();
    if (shape.misere) return plies == no_search ? any_move() : loneliest();
    return made_legal(given_.is_board_empty() ? cell{middle(shape.rows), middle(shape.cols)}
                                              : most_promising(plies, percent));
  }

  /// Guesses as the best level does, and adds the lookahead's moves to `list`, which must be empty.
  cell guess_and_list(shortlist& list) {
    list_ = &list;
    return guess(deepest, given_.percent_for_guess());
  }

  /// The play that a short search expects after a move on the empty board. It is empty if the
  /// lookahead cannot run.
  std::vector<cell> replies_to_opening(cell opening) {
    meter budget = given_.meter_until(percent_after_opening);
    if (!field::suits(given_.shape()) || budget.spent()) return {};
    field view(given_.position, sightings{}, opening, budget);
    if (budget.spent()) return {};
    view.play(given_.mover, view.index_of_cell(opening));
    lookahead search(view, opponent(given_.mover), budget);
    const int reply = search.think(plies_after_opening, rng_);
    if (reply == no_cell) return {};
    std::vector<cell> replies = search.expected_replies(reply);
    replies.insert(replies.begin(), view.cell_of(reply));
    return replies;
  }

 private:
  // The search after an opening changes no chance, so it leaves nearly all the time to the solver.
  static constexpr int plies_after_opening = 8;
  static constexpr int percent_after_opening = 10;
  /// A larger board takes too long to hash.
  static constexpr int most_cells_to_hash = 1 << 20;
  /// Limits the scan under misère to some tens of thousands of cells read.
  static constexpr int most_lonely_looks_times_k = 2000;
  static constexpr int grace_for_lonely_looks = full_grace / 8;

  /// With no seed, the address tells threads apart, and the clock tells calls apart. The position
  /// keeps one seed from making the same choice at every move.
  [[nodiscard]] std::uint64_t salted(std::optional<std::uint64_t> seed) const noexcept {
    const auto now = static_cast<std::uint64_t>(given_.start.time_since_epoch().count());
    const std::uint64_t unseeded = mix(reinterpret_cast<std::uintptr_t>(this)) ^ now;
    const std::uint64_t salt = cell_count(given_.shape()) <= most_cells_to_hash
                                   ? given_.grid().hash()
                                   : mix(to_size(given_.grid().free_count()));
    return seed.value_or(unseeded) ^ salt;
  }

  /// At the centre, or next to it. Under gravity it is always the centre.
  int middle(int side) {
    const int choices = side % 2 == 0 ? 2 : least(side, given_.shape().gravity ? 1 : 3);
    return (side - choices) / 2 + random_below(rng_, choices);
  }

  /// A free cell, from the lookahead. If that has none, it is the survey's strongest sighting. A
  /// huge board needs the survey first, to tell the lookahead where to look.
  cell most_promising(int plies, int percent) {
    meter for_survey = given_.meter_until(percent / 2);
    const auto survey = [&] {
      return surveyor(given_.position, given_.mover, for_survey).survey(given_.last);
    };
    const rules shape = given_.shape();
    const bool is_huge = greatest(shape.rows, shape.cols) > kept_tracks::most_kept_whole;
    sightings seen = is_huge ? survey() : sightings{};
    if (const std::optional<cell> found = look_ahead(seen, plies, percent)) return *found;
    if (!is_huge) seen = survey();
    return seen[0].is_empty() ? any_move() : seen[0].where;
  }

  /// Empty if the field does not suit the rules, or there is no time or memory for it.
  std::optional<cell> look_ahead(const sightings& seen, int plies, int percent) {
    meter budget = given_.meter_until(percent);
    if (!field::suits(given_.shape()) || budget.spent()) return std::nullopt;
    field view(given_.position, seen, given_.last.value_or(seen[0].where), budget);
    if (budget.spent()) return std::nullopt;
    lookahead search(view, given_.mover, budget);
    const int wanted = list_ != nullptr ? list_->shown_count() : 1;
    const int found =
        plies == no_search ? search.plausible_move(rng_) : search.think(plies, rng_, wanted);
    if (found == no_cell) return std::nullopt;
    if (list_ != nullptr) list_moves(search, view);
    return view.cell_of(found);
  }

  /// A move that was not wanted, or not searched, gets no more chance than those before it.
  void list_moves(lookahead& search, const field& view) {
    std::optional<double> ceiling;
    int rank = 0;
    for (const lookahead::root_move& each : search.root_moves()) {
      if (list_->is_full()) return;
      if (!is_legal(given_.grid(), view.cell_of(each.at))) continue;
      const bool is_wanted = rank < list_->shown_count();
      candidate& listed = list_->add(view.cell_of(each.at));
      listed.preference = shortlist::first_choice - ++rank;
      listed.score = each.score;
      listed.chance = each.score ? chance::of_score(*each.score, given_.mover, given_.shape())
                                 : ceiling.value_or(chance::even);
      const double capped = least(listed.chance, ceiling.value_or(1));
      if (is_wanted) {
        listed.replies = search.expected_replies(each.at);
        ceiling = capped;
      } else {
        listed.chance = capped;
      }
    }
  }

  /// For misère: of some legal moves, the one that makes least for either player. It spoils few
  /// cells for the mover, and takes none of those that are spoilt for the opponent.
  cell loneliest() {
    const metered_board grid(given_.grid(), looks_, grace_for_lonely_looks);
    sighting best{any_move(), INT_MAX};
    int looks_left = most_lonely_looks_times_k / given_.shape().k;
    for_each_legal_round(grid, best.where, [&](cell where) {
      const int promise = promise_for_both(grid, where);
      if (promise < best.promise) best = {where, promise};
      return --looks_left > 0;
    });
    return best.where;
  }

  /// The cell itself if it is legal, or else where a mark in its column lands, or else any move.
  cell made_legal(cell guessed) {
    if (is_legal(given_.grid(), guessed)) return guessed;
    const std::optional<cell> landing = given_.position.landing(guessed.col);
    return landing && is_legal(given_.grid(), *landing) ? *landing : any_move();
  }

  const situation& given_;
  meter& looks_;
  split_mix rng_;
  shortlist* list_ = nullptr;
};

}  // namespace ttt::detail
