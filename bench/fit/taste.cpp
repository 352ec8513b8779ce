// ttt-fit-taste FOLDER [NODES]: fits the player's taste to the Gomocup records under a folder, and
// prints detail/player/fitted_taste.hpp. See weights.hpp there for what is weighed.
//
// Promise is fitted to the moves that were played. Worth is fitted to the games' results. With
// NODES, it also learns from searches of that size, which use the library's present weights.
#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <numbers>
#include <optional>
#include <stdexcept>
#include <string>
#include <ttt/ttt.hpp>
#include <vector>

#include "games.hpp"
#include "regression.hpp"

namespace {

namespace detail = ttt::detail;
namespace taste = ttt::detail::taste;
using detail::combination;
using detail::field;
using detail::pattern;
using ttt::mark;

// The unknowns. The printed tables have a *row* for each thing that is weighed.

constexpr std::size_t first_pair_row = detail::pattern_count;
constexpr std::size_t first_combination_row = first_pair_row + taste::pair_count;
constexpr std::size_t first_having_row = first_combination_row + detail::combination_count;
constexpr std::size_t row_count = first_having_row + detail::combination_count;

/// In each of the two fits, a row has an unknown for each role, as the mover and as the other.
constexpr std::size_t unknown_of(std::size_t row, taste::role whose, bool is_mover) {
  return 2 * (row * taste::role_count + whose) + (is_mover ? 0 : 1);
}
constexpr std::size_t row_unknowns = 2 * row_count * taste::role_count;

/// Promise also has two tables of distances: from the last move, and from the one before.
constexpr std::size_t distances = taste::furthest + 1;
constexpr std::size_t unknown_of_distance(std::size_t table, std::size_t rows, std::size_t cols) {
  return row_unknowns + (table * distances + std::max(rows, cols)) * distances +
         std::min(rows, cols);
}
constexpr std::size_t promise_unknowns = row_unknowns + 2 * distances * distances;

/// Calls `take` with each row that counts for a player on a free cell. What a cell has in the midst
/// of an empty board counts for nothing, so that the size of the board does not matter.
template <class Take>
void for_each_row(const field& view, mark who, int at, Take take) {
  const detail::crossing made = view.patterns_at(who, at);
  for (const pattern each : made) {
    if (each != pattern::open_one) take(static_cast<std::size_t>(each));
  }
  taste::for_each_pair(made, [&](std::size_t pair) { take(first_pair_row + pair); });
  const combination together = view.combination_at(who, at);
  if (together != combination::none)
    take(first_combination_row + static_cast<std::size_t>(together));
}

/// Later moves are mostly those of dead draws.
constexpr std::size_t most_moves = 100;

/// Whether the search would take or block a win here, and weigh nothing.
bool is_forced(const field& view, mark mover) {
  return view.count(mark::x, combination::five) + view.count(mark::o, combination::five) > 0 ||
         view.can_make_two_fours(mover);
}

// Promise

/// The features of each move that the search would list, and which of them was played.
std::optional<fit::choice> choice_in(const field& view, mark mover,
                                     const std::vector<ttt::cell>& moves, std::size_t turn) {
  fit::choice made;
  std::optional<std::size_t> played;
  const bool in_danger = view.can_make_two_fours(opponent(mover));
  for (int i = 0; i < view.nearby_count(); ++i) {
    const int at = view.nearby(i);
    if (!view.is_free(at) || (in_danger && !view.may_answer_danger(at))) continue;
    const ttt::cell where = view.cell_of(at);
    if (where == moves[turn]) played = made.option_count();
    for (const mark who : {mark::x, mark::o}) {
      const taste::role whose = taste::role_of(view.shape(), who);
      for_each_row(view, who, at, [&](std::size_t row) {
        made.add_feature(unknown_of(row, whose, who == mover));
      });
    }
    for (std::size_t table = 0; table < 2; ++table) {
      const ttt::cell earlier = moves[turn - 1 - table];
      made.add_feature(unknown_of_distance(table, taste::distance(where.row, earlier.row),
                                           taste::distance(where.col, earlier.col)));
    }
    made.end_option();
  }
  if (!played) return std::nullopt;
  made.chosen = *played;
  return made;
}

template <class Take>
void for_each_choice(const fit::finished_game& game, Take take) {
  constexpr std::size_t hopeless_plies = 16;  // An engine that has seen its loss only delays it.
  const std::vector<ttt::cell> moves = game.played.history();
  detail::meter unlimited({});
  field view(ttt::board(game.played.rules()), {}, {}, unlimited);
  for (std::size_t turn = 0; turn < std::min(moves.size(), most_moves); ++turn) {
    const mark mover = turn % 2 == 0 ? mark::x : mark::o;
    const bool is_hopeless =
        game.result == detail::win_for(opponent(mover)) && turn + hopeless_plies >= moves.size();
    if (turn >= fit::opening_moves && !is_hopeless && !is_forced(view, mover)) {
      if (const auto made = choice_in(view, mover, moves, turn)) take(*made);
    }
    view.play(mover, view.index_of(moves[turn]));
  }
}

std::vector<double> fit_promise(const std::vector<fit::finished_game>& games) {
  constexpr std::size_t passes = 2;
  constexpr std::size_t prime_stride = 1'000'003;  // Mixes the leagues, and misses no game.
  fit::choice_model model(promise_unknowns);
  for (std::size_t step = 0; step < passes * games.size(); ++step) {
    const auto i = static_cast<std::size_t>(std::uint64_t{step} * prime_stride % games.size());
    if (fit::is_held_out(i)) continue;
    for_each_choice(games[i], [&](const fit::choice& made) { model.learn(made); });
  }
  double bits = 0;
  int count = 0;
  for (std::size_t i = 0; i < games.size(); ++i) {
    if (!fit::is_held_out(i)) continue;
    for_each_choice(games[i], [&](const fit::choice& made) {
      bits -= std::log2(model.chances(made)[made.chosen]);
      ++count;
    });
  }
  std::fprintf(stderr, "promise: %.3f bits a move, on %d held out\n", bits / count, count);
  return model.weights();
}

// Worth

/// The edges of a large board have many cells with these patterns. So that those cancel out, each
/// has one unknown, which counts for the mover and against the other.
constexpr bool is_of_edges(std::size_t row) {
  return row < static_cast<std::size_t>(pattern::open_one);
}
constexpr std::size_t unknown_of_edges(std::size_t row) {
  return unknown_of(row, taste::plain, true);
}

std::vector<int> features_of(const field& view, mark mover) {
  std::vector<int> counts(row_unknowns);
  for (const mark who : {mark::x, mark::o}) {
    const auto add = [&](std::size_t row) {
      if (is_of_edges(row)) {
        counts[unknown_of_edges(row)] += who == mover ? 1 : -1;
      } else {
        ++counts[unknown_of(row, taste::role_of(view.shape(), who), who == mover)];
      }
    };
    for (int i = 0; i < detail::cell_count(view.shape()); ++i) {
      const int at = view.index_of(view.shape().cell_at(i));
      if (view.is_free(at)) for_each_row(view, who, at, add);
    }
    for (std::size_t kind = 0; kind < detail::combination_count; ++kind) {
      if (view.count(who, static_cast<combination>(kind)) > 0) add(first_having_row + kind);
    }
  }
  return counts;
}

/// Turns the positions of games into samples, each with the score that the mover should expect.
class sampler {
 public:
  explicit sampler(std::uint64_t nodes) : nodes_(nodes) {}

  std::vector<fit::sample> samples;

  void add_game(const fit::finished_game& game) {
    constexpr int one_position_in = 3;  // Those of one game are much alike.
    const std::vector<ttt::cell> moves = game.played.history();
    detail::meter unlimited({});
    field view(ttt::board(game.played.rules()), {}, {}, unlimited);
    for (std::size_t turn = 0; turn < std::min(moves.size(), most_moves); ++turn) {
      const mark mover = turn % 2 == 0 ? mark::x : mark::o;
      if (turn >= fit::opening_moves && detail::random_below(rng_, one_position_in) == 0) {
        add_position(view, mover, detail::chance::of_value(game.result, mover));
        if (nodes_ > 0) add_sideline(view, mover, detail::random_below(rng_, most_careless_moves));
      }
      view.play(mover, view.index_of(moves[turn]));
    }
  }

 private:
  static constexpr int most_careless_moves = 4;

  /// A search weighs mostly positions that no good player would reach. One careless move and a few
  /// `more` lead to one, and only a search can say what it is worth.
  void add_sideline(field& view, mark mover, int more) {
    detail::meter unlimited({});
    const int at = detail::lookahead(view, mover, unlimited).plausible_move(rng_);
    if (at == detail::no_cell || view.combination_at(mover, at) == combination::five) return;
    const field::checkpoint before = view.play(mover, at);
    if (more > 0) {
      add_sideline(view, opponent(mover), more - 1);
    } else {
      add_position(view, opponent(mover), std::nullopt);
    }
    view.undo(mover, at, before);
  }

  /// Only if it is quiet, as the search weighs no other.
  void add_position(field& view, mark mover, std::optional<double> result) {
    constexpr double share_of_result = 0.2;  // It is noisy, but it keeps the searches honest.
    detail::meter unlimited({});
    if (is_forced(view, mover) || view.can_make_two_fours(opponent(mover))) return;
    if (detail::four_chaser(view, unlimited, mover).plies_to_win() > 0) return;
    const std::optional<double> searched = nodes_ > 0 ? search(view, mover) : result;
    if (!searched) return;
    const double expected = std::lerp(*searched, result.value_or(*searched), share_of_result);
    samples.emplace_back(features_of(view, mover), expected);
  }

  std::optional<double> search(field& view, mark mover) {
    detail::meter budget({.nodes = nodes_});
    detail::lookahead ahead(view, mover, budget);
    if (ahead.think(detail::guesser::deepest, rng_) == detail::no_cell) return std::nullopt;
    const std::optional<int> score = ahead.root_moves().front().score;
    if (!score) return std::nullopt;
    return 1 / (1 + std::exp2(-*score / double{detail::scores::to_double}));
  }

  std::uint64_t nodes_;
  detail::split_mix rng_{0};
};

std::vector<double> fit_worth(const std::vector<fit::finished_game>& games, std::uint64_t nodes) {
  sampler for_fitting(nodes);
  sampler held_out(0);
  for (std::size_t i = 0; i < games.size(); ++i) {
    (fit::is_held_out(i) ? held_out : for_fitting).add_game(games[i]);
  }
  const std::vector<double> weights = fit::logistic_regression(for_fitting.samples, row_unknowns);
  std::fprintf(stderr, "worth: from %zu positions; %.4f bits a result, on %zu held out\n",
               for_fitting.samples.size(), fit::bits_of_error(held_out.samples, weights),
               held_out.samples.size());
  return weights;
}

// Printing

constexpr std::array<const char*, detail::pattern_count> pattern_names{
    "dead",       "one",        "open_one", "two",       "open_two", "wide_two", "three",
    "open_three", "wide_three", "four",     "open_four", "five",     "overline"};
constexpr std::array<const char*, detail::combination_count> combination_names{
    "none",      "foul_threes", "two_twos",     "three",          "three_and_two", "two_threes",
    "foul_four", "four",        "four_and_two", "four_and_three", "two_fours",     "five"};

std::vector<std::string> pair_names() {
  std::vector<std::string> names(taste::pair_count);
  for (std::size_t a = 0; a < pattern_names.size(); ++a) {
    for (std::size_t b = 0; b <= a; ++b) {
      const detail::crossing both{static_cast<pattern>(a), static_cast<pattern>(b)};
      taste::for_each_pair(both, [&](std::size_t pair) {
        names[pair] = std::string(pattern_names[a]) + " " + pattern_names[b];
      });
    }
  }
  return names;
}

/// Both fits give natural logarithms of odds.
struct fitted {
  std::vector<double> worth;
  std::vector<double> promise;

  [[nodiscard]] long worth_of(std::size_t row, taste::role whose, bool is_mover) const {
    const double sign = is_mover ? 1 : -1;
    const double weight = is_of_edges(row) ? sign * worth[unknown_of_edges(row)]
                                           : worth[unknown_of(row, whose, is_mover)];
    return std::lround(weight / std::numbers::ln2 * taste::worth_to_double);
  }
  [[nodiscard]] long promise_of(std::size_t unknown) const {
    return std::lround(promise[unknown] / std::numbers::ln2 * taste::promise_to_double);
  }

  template <class Names>
  void print_rows(const char* comment, const char* name, const char* size, std::size_t row,
                  const Names& labels) const {
    std::printf("\n/// %s\ninline constexpr std::array<by_role, %s> %s{{\n", comment, size, name);
    std::printf("  //%16s%24s%24s\n", "plain", "renju_x", "renju_o");
    for (const auto& label : labels) {
      std::printf("  {{");
      for (const taste::role whose : {taste::plain, taste::renju_x, taste::renju_o}) {
        std::printf("{%5ld,%5ld,%4ld,%4ld}%s", worth_of(row, whose, true),
                    worth_of(row, whose, false), promise_of(unknown_of(row, whose, true)),
                    promise_of(unknown_of(row, whose, false)), whose == taste::renju_o ? "" : ",");
      }
      std::printf("}},  // %s\n", std::string(label).c_str());
      ++row;
    }
    std::printf("}};\n");
  }

  void print_distances(const char* comment, const char* name, std::size_t table) const {
    std::printf("\n/// %s\ninline constexpr by_distance %s{{\n", comment, name);
    for (std::size_t rows = 0; rows < distances; ++rows) {
      for (std::size_t cols = 0; cols < distances; ++cols) {
        std::printf("%s%4ld", cols == 0 ? "  {" : ",",
                    promise_of(unknown_of_distance(table, rows, cols)));
      }
      std::printf("},\n");
    }
    std::printf("}};\n");
  }

  void print() const {
    std::printf(
        "// The weights that bench/fit/taste.cpp fitted to tournament games. It writes this file.\n"
        "//\n"
        "// Each four numbers are `weights` (weights.hpp): own, opposing, making and spoiling. "
        "They\n"
        "// overlap, so only their sum for a cell has a meaning. The search takes a win before it\n"
        "// weighs anything, so what wins at once may have no weight.\n"
        "#pragma once\n\n#include <array>\n\n#include \"weights.hpp\"\n\n"
        "namespace ttt::detail::taste {\n\n// clang-format off\n");
    print_rows("For the pattern on each track of a free cell.", "of_pattern", "pattern_count", 0,
               pattern_names);
    print_rows("For each two of those patterns.", "of_pair", "pair_count", first_pair_row,
               pair_names());
    print_rows("For all four together.", "of_combination", "combination_count",
               first_combination_row, combination_names);
    print_rows("To the worth, once, if any free cell has the combination.", "of_having",
               "combination_count", first_having_row, combination_names);
    print_distances("From the opponent's last move.", "from_last_move", 0);
    print_distances("From the mover's own last move.", "from_own_move", 1);
    std::printf("\n// clang-format on\n\n}  // namespace ttt::detail::taste\n");
  }
};

}  // namespace

int main(int argc, char** argv) {
  const std::vector<std::string> words(argv + 1, argv + argc);
  try {
    if (words.empty() || words.size() > 2) {
      throw std::invalid_argument("usage: ttt-fit-taste FOLDER [NODES]");
    }
    const std::uint64_t nodes = words.size() > 1 ? fit::count_in(words[1]) : 0;
    const std::vector<fit::finished_game> games = fit::games_under(words[0]);
    fitted{fit_worth(games, nodes), fit_promise(games)}.print();
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
