// How the best level weighs a position under gravity.
#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <vector>

#include "support/helpers.hpp"

namespace {

namespace gravity = detail::gravity;
using gravity::closer;
using gravity::opener;

// Zugzwang, played out

/// A board on which no move makes a new threat. Each column has a threat on at most one cell.
class filling_game {
 public:
  /// The cell may be threatened by either player, by both, or by neither.
  void add_column(int free_cells, int threat_row, gravity::by_role<bool> threatens) {
    free_.push_back(free_cells);
    threats_.push_back({threat_row, threatens});
  }

  /// With perfect play. It is empty for a draw.
  std::optional<gravity::role> winner() {
    int free_count = 0;
    for (const int each : free_) free_count += each;
    const gravity::role mover = gravity::role_of_mover(free_count);
    const int value = value_for(mover);
    if (value == 0) return std::nullopt;
    return value > 0 ? mover : gravity::other_than(mover);
  }

 private:
  struct threat {
    int row;
    gravity::by_role<bool> is_by;
  };

  /// 1 for a win, 0 for a draw and -1 for a loss.
  int value_for(gravity::role mover) {
    if (const auto found = known_.find(free_); found != known_.end()) return found->second;
    std::optional<int> best;
    for (std::size_t col = 0; col < free_.size(); ++col) {
      if (free_[col] == 0) continue;
      const int row = --free_[col];
      const bool wins = row == threats_[col].row && threats_[col].is_by[mover];
      best = std::max(best.value_or(-1), wins ? 1 : -value_for(gravity::other_than(mover)));
      ++free_[col];
    }
    return known_[free_] = best.value_or(0);
  }

  std::vector<int> free_;
  std::vector<threat> threats_;
  std::map<std::vector<int>, int> known_;
};

// The features, counted from the letters of a board. It is right for a k of up to 5.

class plain_features {
 public:
  plain_features(reference::board position, mark mover) : plain_(std::move(position)) {
    const bool opener_moves = plain_.all('.').size() % 2 == 0;
    openers_mark_ = opener_moves ? mover : opponent(mover);
    ++counts[role_of(mover)][gravity::has_the_move];
    for (const cell where : plain_.all('.')) {
      for (const mark who : {mark::x, mark::o}) {
        if (is_counted(where, who)) count_patterns(where, who);
        if (is_counted_threat(where, who)) count_threat(where, who);
      }
    }
    if (const auto winner = ending().winner()) ++counts[*winner][gravity::wins_zugzwang];
    const std::set<mark> with_line = first_to_make_lines(followed_up());
    for (const mark who : with_line) {
      ++counts[role_of(who)][gravity::line_by_follow_up];
      if (with_line.size() == 1) ++counts[role_of(who)][gravity::only_line_by_follow_up];
    }
  }

  gravity::by_role<gravity::feature_counts> counts{};

 private:
  static constexpr cell along_row{0, 1};
  static constexpr cell along_column{1, 0};

  [[nodiscard]] gravity::role role_of(mark who) const {
    return who == openers_mark_ ? opener : closer;
  }
  [[nodiscard]] bool is_own_row(cell where, mark who) const {
    return (where.row % 2 == 1) == (who == openers_mark_);
  }

  /// The fewest marks that a line through a free cell would lack after one there, if any can fit.
  [[nodiscard]] std::optional<int> lacking(cell where, cell way, mark who) const {
    if (plain_.at(where.row, where.col) != '.') return std::nullopt;
    const int k = plain_.rules.k;
    std::optional<int> fewest;
    for (int first = 1 - k; first <= 0; ++first) {
      std::string window;
      for (int i = first; i < first + k; ++i) {
        window += plain_.at(where.row + i * way.row, where.col + i * way.col);
      }
      const auto gaps = static_cast<int>(std::ranges::count(window, '.'));
      const auto marks = std::ranges::count(window, reference::board::letter(who));
      if (gaps + marks == k) fewest = std::min(fewest.value_or(k), gaps - 1);
    }
    return fewest;
  }

  [[nodiscard]] int fewest_lacking(cell where, mark who) const {
    int fewest = plain_.rules.k;
    for (const cell way : reference::ways) {
      fewest = std::min(fewest, lacking(where, way, who).value_or(fewest));
    }
    return fewest;
  }

  /// Whether a free cell is neither too high, nor above a threat of the opponent's that counts.
  [[nodiscard]] bool is_counted(cell where, mark who) const {
    const int too_far_down = where.row + gravity::feature_counter::most_cells_up;
    if (plain_.at(too_far_down, where.col) == '.') return false;
    for (cell below{where.row + 1, where.col}; plain_.at(below.row, below.col) == '.';
         ++below.row) {
      if (is_counted_threat(below, opponent(who))) return false;
    }
    return true;
  }

  [[nodiscard]] bool is_counted_threat(cell where, mark who) const {
    return fewest_lacking(where, who) == 0 && is_counted(where, who);
  }

  void count_patterns(cell where, mark who) {
    using by_marks_lacking = std::array<gravity::feature, 3>;  // From one mark to three.
    for (const cell way : reference::ways) {
      const int lacks = lacking(where, way, who).value_or(0);
      if (way == along_column || lacks < 1 || lacks > 3) continue;
      by_marks_lacking kind{gravity::slanting_four, gravity::slanting_three, gravity::slanting_two};
      if (way == along_row) kind = {gravity::flat_four, gravity::flat_three, gravity::flat_two};
      if (!is_own_row(where, who)) {
        kind = {gravity::four_on_other_row, gravity::three_on_other_row, gravity::two_on_other_row};
      }
      ++counts[role_of(who)][kind[static_cast<std::size_t>(lacks - 1)]];
    }
  }

  void count_threat(cell where, mark who) {
    gravity::feature_counts& count = counts[role_of(who)];
    ++count[is_own_row(where, who) ? gravity::threat_on_own_row : gravity::threat_on_other_row];
    if (fewest_lacking({where.row + 1, where.col}, who) <= 1) ++count[gravity::four_by_threat];
    const cell above{where.row - 1, where.col};
    if (is_counted_threat(where, opponent(who))) return;
    if (fewest_lacking(above, who) <= 1) ++count[gravity::four_by_threat];
  }

  [[nodiscard]] gravity::zugzwang ending() const {
    gravity::zugzwang found;
    std::map<int, gravity::by_role<bool>> lowest_by_column;
    for (const cell where : plain_.all('.')) {  // From the top down.
      const gravity::by_role<bool> threatens{is_counted_threat(where, openers_mark_),
                                             is_counted_threat(where, opponent(openers_mark_))};
      if (!is_own_row(where, openers_mark_)) {
        if (threatens[closer]) found.closer_threatens_own_row = true;
      } else if (threatens[opener] || threatens[closer]) {
        lowest_by_column[where.col] = threatens;
      }
    }
    for (const auto& [col, threatens] : lowest_by_column) found.freeze_column(threatens);
    return found;
  }

  /// The board after each column is filled by following up, as far as a threat that is carried out.
  [[nodiscard]] reference::board followed_up() const {
    reference::board filled = plain_;
    for (int col = 0; col < plain_.rules.cols; ++col) {
      for (cell where{plain_.rules.rows - 1, col}; where.row >= 0; --where.row) {
        if (plain_.at(where.row, col) != '.') continue;
        const bool is_lowest = plain_.at(where.row + 1, col) != '.';
        const bool is_openers = is_lowest || is_own_row(where, openers_mark_);
        const mark taker = is_openers ? openers_mark_ : opponent(openers_mark_);
        filled.set(where, reference::board::letter(taker));
        if (is_counted_threat(where, taker)) break;
      }
    }
    return filled;
  }

  /// The owners of the lowest line of each slope that starts in each column.
  static std::set<mark> first_to_make_lines(const reference::board& filled) {
    std::set<mark> owners;
    for (int col = 0; col < filled.rules.cols; ++col) {
      for (const int slope : {-1, 0, 1}) {
        std::optional<mark> lowest;
        for (int row = 0; row < filled.rules.rows; ++row) {
          std::set<char> letters;
          for (int i = 0; i < filled.rules.k; ++i)
            letters.insert(filled.at(row + i * slope, col + i));
          if (letters == std::set{'X'}) lowest = mark::x;
          if (letters == std::set{'O'}) lowest = mark::o;
        }
        if (lowest) owners.insert(*lowest);
      }
    }
    return owners;
  }

  reference::board plain_;
  mark openers_mark_ = mark::x;
};

/// For the player to move.
int gravity_score_of(const game<>& played) {
  detail::meter budget({});
  const detail::field view(played.position(), {}, {}, budget);
  return gravity::score_of(view, played.to_move(), budget);
}

}  // namespace

TEST_CASE("the rule of zugzwang names the winner of a board that only fills up") {
  dice roll(1);
  std::map<std::optional<gravity::role>, int> results;
  for (int i = 0; i < 200; ++i) {
    filling_game played;
    gravity::zugzwang rule;
    for (int columns = roll.between(1, 4); columns > 0; --columns) {
      // A threat is never on the lowest free cell, where it would be played at once.
      const int free_cells = roll.between(2, 5);
      const int row = roll.below(free_cells - 1);
      const gravity::by_role<bool> threatens{roll.below(3) == 0, roll.below(3) == 0};
      played.add_column(free_cells, row, threatens);
      if (gravity::owner_of_row(row) == closer) {
        if (threatens[closer]) rule.closer_threatens_own_row = true;
      } else if (threatens[opener] || threatens[closer]) {
        rule.freeze_column(threatens);
      }
    }
    CAPTURE(i);
    REQUIRE(rule.winner() == played.winner());
    ++results[rule.winner()];
  }
  CHECK(results[opener] > 20);
  CHECK(results[closer] > 20);
  CHECK(results[std::nullopt] > 20);
}

TEST_CASE("the features under gravity match a plain count after any moves and take-backs") {
  dice roll(2);
  gravity::feature_counts totals{};
  for (int i = 0; i < 60; ++i) {
    const rules shape =
        rules::rectangle(roll.between(4, 11), roll.between(4, 8), roll.between(3, 5));
    game played = roll.quiet_game(shape.with_gravity(), roll.below(20), roll.any_mark());
    detail::meter budget({});
    detail::field view(played.position(), {}, {}, budget);
    for (int tries = 0; tries < 12; ++tries) {
      const mark mover = played.to_move();
      const cell move = played.random_move(roll.engine);
      const int at = view.index_of(move);
      played.play(move);
      const auto before = view.play(mover, at);
      if (played.is_over() || roll.below(3) == 0) {
        played.undo();
        view.undo(mover, at, before);
      }
    }

    CAPTURE(to_string(played));
    const gravity::feature_counter seen(view, played.to_move());
    const plain_features plain(reference::copy_of(played.position()), played.to_move());
    for (const gravity::role who : {opener, closer}) {
      for (std::size_t feature = 0; feature < gravity::feature_count; ++feature) {
        CAPTURE(feature);
        REQUIRE(seen.counts_of(who)[feature] == plain.counts[who][feature]);
        totals[feature] += plain.counts[who][feature];
      }
    }
  }
  CHECK(std::ranges::min(totals) > 5);
}

TEST_CASE("a position under gravity scores the same in a mirror, and with the marks swapped") {
  dice roll(3);
  for (int i = 0; i < 20; ++i) {
    const rules shape = rules::rectangle(roll.between(5, 8), roll.between(5, 8), 4).with_gravity();
    const game played = roll.quiet_game(shape, roll.between(4, 20));
    game image(shape, mark::o);
    for (const cell move : played.history()) image.drop(shape.cols - 1 - move.col);
    REQUIRE(gravity_score_of(image) == gravity_score_of(played));
  }
}

TEST_CASE("the classic endings of Connect Four are judged as the solver proves them") {
  struct ending {
    std::string_view threats;  ///< Odd and even rows count from the bottom. X is to move.
    outcome value;
    std::string_view board;
  };
  const std::array<ending, 6> endings{{
      {"x's odd one", outcome::x_wins, ".O...../.X.O.../.O.X.OX/XX.XXXO/OO.XOOO/XOXOOXX"},
      {"x's even one", outcome::draw, "..O..../O.X.X../XXX.XO./OOX.OO./OXO.OXX/OXX.OOX"},
      {"o's even one", outcome::o_wins, "..O..X./..O..O./..XO.X./XXOX.O./OXOXOXX/XOOOXOX"},
      {"x's odd, o's even", outcome::x_wins, "...X..O/O..X..O/X..O.XO/O..XXOX/X.OOOXO/O.XXOXX"},
      {"an odd one each", outcome::draw, ".X....O/.O....X/.OXO..X/OOOX..O/XXOOX.O/XOXXXOX"},
      {"o's two odd ones", outcome::o_wins, "XO...../XO...../XX.O.../OXOOOX./OOXXXO./XOOOXXX"},
  }};
  constexpr int four_to_one = 2 * detail::scores::to_double;
  for (const ending& each : endings) {
    CAPTURE(each.threats);
    const game played(parse_board(each.board, connect_four).value(), mark::x);
    REQUIRE(solve(played).value == each.value);
    const int score = gravity_score_of(played);
    CHECK((score > four_to_one) == (each.value == outcome::x_wins));
    CHECK((score < -four_to_one) == (each.value == outcome::o_wins));
  }
}

TEST_CASE("with an even height in each column, a closer who alone gets a line by follow-up wins") {
  dice roll(4);
  int proved = 0;
  for (int i = 0; i < 300; ++i) {
    const rules shape = rules::rectangle(6, 7, roll.between(4, 5)).with_gravity();
    game played = roll.quiet_game(shape, 14);
    // A column of odd height gets one more mark. There is an even number of those, so x is to move.
    for (const cell move : played.legal_cells()) {
      if (gravity::owner_of_row(move.row) == closer && !played.is_over()) played.play(move);
    }
    if (played.is_over()) continue;

    detail::meter budget({});
    const detail::field view(played.position(), {}, {}, budget);
    const gravity::feature_counter seen(view, mark::x);
    if (seen.counts_of(closer)[gravity::only_line_by_follow_up] == 0) continue;
    CAPTURE(to_string(played));
    REQUIRE(solve(played).value == outcome::o_wins);
    ++proved;
  }
  CHECK(proved >= 10);
}

TEST_CASE("following up gives the bottom row of an empty board to the opener, however tall it is") {
  for (const int rows : {2, 64, 66, 128}) {
    CAPTURE(rows);
    gravity::follow_up filling(rows, 4);
    for (int col = 0; col < 4; ++col) filling.fill_column({}, {});
    CHECK(filling.has_line(opener));
    CHECK_FALSE(filling.has_line(closer));
  }
}
