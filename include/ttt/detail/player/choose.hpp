// From the searches to a move.
#pragma once

#include <cstdint>
#include <new>
#include <optional>

#include "../../game.hpp"
#include "../search/urgent.hpp"
#include "../solver/improve.hpp"
#include "lookahead.hpp"
#include "vetting.hpp"

namespace ttt::detail {

/// Chooses one move in a game that is not over. Every guess goes past the referee, in vetting.hpp.
template <rules R>
class chooser {
 public:
  chooser(const game<R>& played, limits allowed, std::optional<std::uint64_t> seed)
      : position_(detail::as_dynamic(played.position())),
        mover_(played.to_move()),
        last_(played.last_move()),
        allowed_(allowed),
        budget_(allowed, start_),
        rng_(salted(seed)) {}

  cell move(level strength) {
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
    try {
      return choose(strength);
    } catch (const std::bad_alloc&) {  // Only a deep ruling on a foul can throw it.
      return any();
    }
#else
    return choose(strength);
#endif
  }

 private:
  cell choose(level strength) {
    if (strength == level::random) return any();
    const bool overlooks = strength == level::easy && random_below(rng_, 3) == 0;
    const urgent_cells urgent = find_urgent_cells(position_, mover_, budget_);
    if (urgent.win) return *urgent.win;
    const bool blocks = urgent.block && !overlooks && !loses_at_once(*urgent.block);
    if (blocks && threats_have_one_answer(shape())) return *urgent.block;

    const auto vetted = [&](cell wanted) {
      return vetter(position_, mover_, budget_, urgent.block, overlooks)
          .least_harmful(made_legal(wanted));
    };
    if (strength == level::easy) return vetted(blocks ? *urgent.block : guess(0, 100));
    if (strength == level::medium) return vetted(guess(2, 100));

    // The solver gets most of the time where it is likely to finish, and all the memory. It may
    // read the whole board at each node, so it gets fewer where that is slow.
    const bool is_small = grid().free_count() <= 64;
    const cell favourite = vetted(guess(64, is_small ? 10 : 85));
    const int quick_cells = is_small || prover::is_sound_for(shape()) ? 1024 : 16;
    if (allowed_.nodes) *allowed_.nodes /= to_size(1 + cell_count(shape()) / quick_cells);
    meter budget(allowed_, start_);
    return budget.spent() ? favourite : improve<R>(position_, mover_, favourite, budget);
  }

  /// With no seed, the address tells threads apart, and the clock calls. The position keeps one
  /// seed from making the same choice at every move, but a huge one is too slow to hash.
  [[nodiscard]] std::uint64_t salted(std::optional<std::uint64_t> seed) const noexcept {
    const auto now = static_cast<std::uint64_t>(start_.time_since_epoch().count());
    return seed.value_or(mix(reinterpret_cast<std::uintptr_t>(this)) ^ now) ^
           (cell_count(shape()) <= 1 << 20 ? grid().hash() : mix(to_size(grid().free_count())));
  }

  [[nodiscard]] const auto& grid() const noexcept { return access::grid(position_); }
  [[nodiscard]] rules shape() const noexcept { return position_.rules(); }
  cell any() { return random_legal(grid(), rng_); }

  /// A free cell, from a lookahead with this share of the time. With no time or memory for one, or
  /// where the field does not suit the rules, it is the strongest threat.
  cell guess(int plies, int percent) {
    if (shape().misere) return plies == 0 ? any() : loneliest();
    const rules given = shape();
    if (grid().free_count() == cell_count(given)) return {middle(given.rows), middle(given.cols)};
    meter for_survey(allowed_, start_, percent / 2);
    const bool is_huge = greatest(given.rows, given.cols) > kept_lines::whole;
    sightings seen = is_huge ? survey(position_, mover_, last_, for_survey) : sightings{};
    if (meter budget(allowed_, start_, percent); field::suits(given) && !budget.spent()) {
      field view(position_, seen, last_.value_or(seen[0].where), budget);
      const int found = lookahead(view, mover_, budget).think(plies, rng_);
      if (found != no_cell) return view.cell_of(found);
    }
    if (!is_huge) seen = survey(position_, mover_, last_, for_survey);
    return seen[0].promise > 0 ? seen[0].where : any();
  }

  /// At the centre, or next to it. Under gravity only the centre is as good.
  int middle(int side) {
    const int choices = side % 2 == 0 ? 2 : least(side, shape().gravity ? 1 : 3);
    return (side - choices) / 2 + random_below(rng_, choices);
  }

  /// For misère: of some legal moves, the one that makes least for either player. It spoils few
  /// cells for the mover, and takes none of those that are spoilt for the opponent.
  cell loneliest() {
    const metered_board cells(grid(), budget_, full_grace / 8);
    sighting best{any(), 1 << 30};
    for_each_legal_round(cells, best.where, [&, looks = 2000 / shape().k](cell where) mutable {
      const int promise = promise_at(cells, where, mark::x) + promise_at(cells, where, mark::o);
      if (promise < best.promise) best = {where, promise};
      return --looks > 0;
    });
    return best.where;
  }

  bool loses_at_once(cell move) {
    return metered_board(grid(), budget_, full_grace).loses(move, mover_);
  }

  /// The guess itself if it is legal, or else where a mark in its column lands, or else any move.
  cell made_legal(cell guessed) {
    if (is_legal(grid(), guessed)) return guessed;
    const std::optional<cell> landing = position_.landing(guessed.col);
    return landing && is_legal(grid(), *landing) ? *landing : any();
  }

  meter::clock::time_point start_ = meter::clock::now();
  std::conditional_t<is_fixed<R>, const board<>, const board<>&> position_;
  mark mover_;
  std::optional<cell> last_;
  limits allowed_;
  meter budget_;  ///< For the looks at the board. Each search has the same limits to itself.
  split_mix rng_;
};

}  // namespace ttt::detail
