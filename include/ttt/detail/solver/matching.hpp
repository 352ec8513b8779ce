// Shares out free cells among claims, so that each claim gets two cells of its own.
//
// This is bipartite matching by augmenting paths. A claim that finds none of its cells unowned
// takes one from another claim, which takes one from a third, until some claim finds a spare.
// pairing.hpp says what the claims are for.
#pragma once

#include "windows.hpp"

namespace ttt::detail {

/// The cells `first`, `first + step` and so on, up to and including `last`.
struct stretch {
  int first;
  int last;
  int step;
};

/// Claims are numbered from 0, in the order in which they are added.
class matching {
 public:
  static constexpr int cells_per_claim = 2;

  matching(const windows& position, meter& budget) noexcept : position_(position), meter_(budget) {}

  // ---- Making claims ----

  void clear() noexcept { claims_.truncate(0); }

  /// Adds a claim to any two free cells of a stretch. False if there is no memory for it.
  bool add(const stretch& choice) noexcept { return claims_.push({choice}); }

  [[nodiscard]] int claim_count() const noexcept { return claims_.size(); }

  /// The cells that a claim may have. It may be changed until `start_sharing`.
  [[nodiscard]] stretch& choice_of(int claimant) noexcept { return claims_[claimant].choice; }

  // ---- Sharing out cells ----

  /// Makes every free cell a spare. Call it after `clear`, and before any claim is served.
  void start_sharing() noexcept {
    for (int at = 0; at < owners_.size() && meter_.work(1); ++at) {
      owners_[at] = position_.is_free(at) ? spare : marked;
    }
    search_number_ = 0;
  }

  /// Gets a claim as many of its two cells as it can. Returns how many it still lacks.
  int serve(int claimant) noexcept {
    claim& needy = claims_[claimant];
    const stretch choice = needy.choice;
    for (int at = choice.first; needy.lacks > 0 && at <= choice.last; at += choice.step) {
      if (owners_[at] != spare) continue;
      owners_[at] = claimant;
      --needy.lacks;
    }
    while (needy.lacks > 0 && take_from_others(claimant)) --needy.lacks;
    return needy.lacks;
  }

  /// Serves a claim. If it is left short, then it and all the claims that it could take from have
  /// too few cells between them. They are marked as stuck, and nobody asks them for a cell again.
  bool serve_or_mark_stuck(int claimant) noexcept {
    if (serve(claimant) == 0) return true;
    for (const int rival : reached_) claims_[rival].is_stuck = true;
    return false;
  }

  [[nodiscard]] bool is_stuck(int claimant) const noexcept { return claims_[claimant].is_stuck; }

  /// For when cells have become spare again.
  void forget_who_is_stuck() noexcept {
    for (claim& each : claims_) each.is_stuck = false;
  }

  /// Makes a claim's cells spare. It keeps its number, but wants nothing from now on.
  void withdraw(int claimant) noexcept {
    claim& gone = claims_[claimant];
    for (int at = gone.choice.first; at <= gone.choice.last; at += gone.choice.step) {
      if (owners_[at] == claimant) owners_[at] = spare;
    }
    gone.lacks = 0;
    gone.is_stuck = false;
    gone.is_withdrawn = true;
  }

  /// Withdraws the claim that was added last, and frees its number.
  void remove_last() noexcept {
    withdraw(claims_.size() - 1);
    claims_.pop();
  }

  // ---- The result ----

  [[nodiscard]] bool is_owned(int at) const noexcept { return owners_[at] >= 0; }

  struct totals {
    int claims = 0;  ///< Not counting those withdrawn.
    int cells_lacking = 0;
  };

  [[nodiscard]] totals count() const noexcept {
    totals sum;
    for (const claim& each : claims_) {
      sum.claims += each.is_withdrawn ? 0 : 1;
      sum.cells_lacking += each.lacks;
    }
    return sum;
  }

 private:
  // The owner of a cell that no claim has.
  static constexpr int spare = -1;
  static constexpr int marked = -2;  ///< By a player, so no claim can have it.

  struct claim {
    stretch choice;
    int lacks = cells_per_claim;
    bool is_stuck = false;
    bool is_withdrawn = false;
    // How `take_from_others` last came to this claim.
    int reached_in_search = 0;
    int asked_by = 0;   ///< The claim that wants one of this claim's cells.
    int asked_for = 0;  ///< That cell.
  };

  /// Gets a claim one more cell, by a breadth-first search for a claim that can move to a spare.
  bool take_from_others(int needy) noexcept {
    reached_.truncate(0);
    reached_.push(needy);
    claims_[needy].reached_in_search = ++search_number_;
    for (int next = 0; next < reached_.size() && meter_.work(position_.shape().k); ++next) {
      const int asker = reached_[next];
      const stretch choice = claims_[asker].choice;
      for (int at = choice.first; at <= choice.last; at += choice.step) {
        const int owner = owners_[at];
        if (owner == marked) continue;
        if (owner == spare) {
          hand_back_along_path(asker, at, needy);
          return true;
        }
        claim& asked = claims_[owner];
        if (asked.reached_in_search == search_number_ || asked.is_stuck) continue;
        asked.reached_in_search = search_number_;
        asked.asked_by = asker;
        asked.asked_for = at;
        reached_.push(owner);
      }
    }
    return false;
  }

  /// `taker` takes the cell `at`, and gives up the cell that it was asked for. The claim that asked
  /// does the same, and so on back to `needy`, which gives up nothing.
  void hand_back_along_path(int taker, int at, int needy) noexcept {
    while (taker != needy) {
      owners_[at] = taker;
      at = claims_[taker].asked_for;
      taker = claims_[taker].asked_by;
    }
    owners_[at] = needy;
  }

  const windows& position_;
  meter& meter_;
  metered_array<claim> claims_{meter_};
  metered_array<int> owners_{meter_, position_.cells()};  ///< A claim, `spare` or `marked`.
  metered_array<int> reached_{meter_};  ///< The claims that the latest search came to, in order.
  int search_number_ = 0;
};

}  // namespace ttt::detail
