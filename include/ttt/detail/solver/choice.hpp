// Which search serves which rules.
#pragma once

#include <cstdint>

#include "../../board.hpp"
#include "../search/exact_search.hpp"
#include "../search/gravity_position.hpp"
#include "../search/question.hpp"
#include "../search/refereed_position.hpp"
#include "prover.hpp"
#include "threats_first.hpp"

namespace ttt::detail {

/// What a search is made from.
struct search_start {
  const board<>& position;
  mark mover;
  meter& budget;
  table_space space{};
};

/// Makes an `any_search` of a class that has the functions in question.hpp.
template <class Search>
class search_of final : public any_search {
 public:
  TTT_DETAIL_NOINLINE explicit search_of(const search_start& start)
      : member_(start.space.sharers),
        search_(start.position, start.mover, start.budget, start.space) {}
  TTT_DETAIL_NOINLINE ~search_of() = default;

  bool play(int at) override { return search_.play(at); }
  void undo() override { search_.undo(); }
  answer ask(const question& asked) override { return search_.ask(asked); }

 private:
  team::member member_;
  Search search_;
};

template <rules R, class Search, class... Slower, class Job>
auto with_first_sound(const search_start& start, Job& job) {
  if constexpr (is_fixed<R> && !Search::is_sound_for(R)) {
    return detail::with_first_sound<R, Slower...>(start, job);
  } else if constexpr (is_fixed<R> || sizeof...(Slower) == 0) {
    search_of<Search> search(start);
    return job(search);
  } else {
    return Search::is_sound_for(start.position.rules())
               ? detail::with_first_sound<R, Search>(start, job)
               : detail::with_first_sound<R, Slower...>(start, job);
  }
}

/// Calls `job(any_search&)` with the first search of this list that is sound for the rules, and so
/// the fastest. Fixed rules compile only that one.
template <rules R, class Job>
auto with_complete_search(const search_start& start, Job job) {
  return detail::with_first_sound<R,                                                       //
                                  prover,                                                  //
                                  exact_search<gravity_position<std::uint64_t>>,           //
                                  exact_search<gravity_position<TTT_DETAIL_WIDEST_WORD>>,  //
                                  exact_search<refereed_position>>(start, job);
}

/// The same, with the search by threats in front wherever that helps.
template <rules R, class Job>
auto with_search(const search_start& start, Job job) {
  if constexpr (is_fixed<R> && !threats_first::helps_under(R)) {
    return detail::with_complete_search<R>(start, job);
  } else {
    const bool helps = threats_first::helps_under(start.position.rules());
    search_start behind = start;
    if (helps) behind.space = threats_first::space_left(start.space);
    return detail::with_complete_search<R>(behind, [&](any_search& complete) {
      // It takes no memory and touches no table until it is asked something.
      threats_first both(start.position, start.mover, start.budget, start.space, complete);
      return job(helps ? both : complete);
    });
  }
}

}  // namespace ttt::detail
