// The exact search's position under gravity, where one word holds a whole board (column_bits.hpp).
//
// A player's *threat* is a cell on which their mark would make a line, whether or not it can be
// played yet. The survey settles what it can by threats, by the table and by a rule of replies.
// Only `promise_of` is a matter of taste.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "../../board.hpp"
#include "../play/referee.hpp"
#include "column_bits.hpp"
#include "move_list.hpp"
#include "score_table.hpp"

namespace ttt::detail {

template <class Word>
class gravity_position {
  using bits = column_bits<Word>;

 public:
  /// It assumes that only gravity forbids a move, that length alone makes a run a line, wherever it
  /// lies, and that only a line ends the game, in its owner's win.
  static constexpr bool is_sound_for(const rules& given) noexcept {
    const bool knows_rules = given.gravity && has_only(given, &rules::gravity, &rules::exact);
    return knows_rules && bits::fits(given) && given.k > 1;
  }

  struct move {
    int at;  ///< Its place.
    int promise;
    Word threats;       ///< Its player's, once it is made.
    std::uint64_t key;  ///< Of the position that it leads to.
  };

  /// The look for a quick win gets the nodes of a plunge to the end, divided by this. With few
  /// moves to a position, a plunge seldom misses one.
  static constexpr unsigned quick_win_divisor = 64;

  gravity_position(const board<>& position, mark mover, meter& /*budget*/)
      : bits_(position.rules(), line_for(position.rules(), mover)) {
    const rules& shape = bits_.shape();
    state& start = path_[0];
    for (int at = 0; at < cell_count(shape); ++at) {
      const cell where = shape.cell_at(at);
      const int opposite_col = shape.cols - 1 - where.col;
      const int place = bits_.place_of(where);
      mirrored_[to_size(place)] = bits::bit_at(bits_.place_of({where.row, opposite_col}));
      off_centre_[to_size(place)] = greatest(where.col - opposite_col, opposite_col - where.col);
      if (const auto who = position.at(where)) {
        start.plain.add(bits::bit_at(place), who == mover);
        start.mirror.add(mirrored_[to_size(place)], who == mover);
      } else {
        ++free_count_;
      }
    }
    start.own_threats = bits_.completing(start.plain.own);
    start.their_threats = bits_.completing(start.plain.theirs());
    start.key = key_of(start.plain.code(), start.mirror.code());
  }

  [[nodiscard]] int free_count() const noexcept { return free_count_; }
  [[nodiscard]] std::uint64_t key() const noexcept { return now().key; }

  [[nodiscard]] move move_to(int at) const noexcept {
    const int place = bits_.place_of(bits_.shape().cell_at(at));
    return {place, 0, bits_.completing(now().plain.own | bits::bit_at(place)),
            key_after(now(), place)};
  }
  [[nodiscard]] int index_of(int place) const noexcept {
    return bits_.shape().index(bits_.cell_at(place));
  }

  void play(const move& next) noexcept {
    const state& before = now();
    path_[++depth_] = {.plain = before.plain.after(bits::bit_at(next.at)),
                       .mirror = before.mirror.after(mirrored_[to_size(next.at)]),
                       .own_threats = before.their_threats,
                       .their_threats = next.threats,
                       .key = next.key};
    --free_count_;
  }
  void undo(const move& /*last*/) noexcept {
    --depth_;
    ++free_count_;
  }
  static void reward(const move& /*good*/) noexcept {}

  TTT_DETAIL_INLINE survey_result survey(int goal, metered_array<move>& moves,
                                         const score_table& known) const noexcept {
    // 1. A threat that can be played wins.
    const Word legal = bits_.legal_moves(now().plain.taken);
    const Word wins = legal & now().own_threats;
    if (wins != 0) return {exactly(win_in(1)), bits::lowest(wins)};

    // 2. One of the opponent's must be blocked, and a mark just below one lets it be played.
    const Word open = free_cells();
    const Word blocks = legal & now().their_threats;
    const Word choices = blocks != 0 ? blocks : legal;
    const Word safe = choices & ~bits::just_below(now().their_threats & open);
    if (safe == 0 || bits::has_several(blocks)) return {exactly(-win_in(2)), bits::lowest(choices)};

    // 3. So neither player wins on their next move. The board may be full before the one after.
    const score_bounds range{least(-win_in(4), 0), greatest(win_in(3), 0)};
    if (range.settle(goal)) return {range, bits::lowest(safe)};

    // 4. A move may make threats that cannot be stopped.
    const listed_range<move> listed = list(safe, moves, known);
    const Word own = now().plain.own;
    const outlook ahead = look_ahead();
    for (move& next : listed) {
      const Word placed = bits::bit_at(next.at);
      next.threats = bits_.completing(own | placed) & (open ^ placed);
      const Word pressing = next.threats & ((legal ^ placed) | bits::just_above(placed));
      if (cannot_be_stopped(pressing, next.threats)) return {exactly(win_in(3)), next.at};
      next.promise = promise_of(next, pressing, ahead);
    }

    // Steps 5 and 6 find a lower bound. They claim no upper one, so they give the highest score.

    // 5. After some move, the rule of replies may meet the goal.
    if (may_reply_for(goal)) {
      for (const move& next : listed) {
        const std::optional<int> score = score_by_replying(next);
        if (score >= goal) return {{*score, win_in(1)}, next.at};
      }
    }

    // 6. The table may know of a move that does. This comes last, as it waits for memory.
    const int free_after = free_count_ - 1;
    for (const move& next : listed) {
      const int score = -known.find(next.key, free_after).upper;
      if (score >= goal) return {{score, win_in(1)}, next.at};
    }
    return {range, bits::lowest(safe)};
  }

 private:
  struct marks {
    Word own = 0;  ///< Those of the player to move.
    Word taken = 0;

    [[nodiscard]] Word theirs() const noexcept { return own ^ taken; }
    void add(Word placed, bool is_own) noexcept {
      taken |= placed;
      if (is_own) own |= placed;
    }
    /// The other player is then to move.
    [[nodiscard]] marks after(Word placed) const noexcept { return {theirs(), taken | placed}; }

    /// No two positions have the same. In a column of height h, it is 2^h - 1 plus a number below
    /// 2^h, and so tells both.
    [[nodiscard]] Word code() const noexcept { return own + taken; }
    [[nodiscard]] Word code_after(Word placed) const noexcept { return theirs() + taken + placed; }
  };

  struct state {
    marks plain;
    marks mirror;      ///< With left and right swapped.
    Word own_threats;  ///< Some of these may be taken.
    Word their_threats;
    std::uint64_t key;
  };

  [[nodiscard]] const state& now() const noexcept { return path_[depth_]; }
  [[nodiscard]] Word free_cells() const noexcept { return bits_.free_cells(now().plain.taken); }
  /// Whether the player to move would get the last cell.
  [[nodiscard]] bool moves_last() const noexcept { return free_count_ % 2 != 0; }
  [[nodiscard]] int win_in(int plies) const noexcept { return score_of_win(free_count_, plies); }
  static score_bounds exactly(int score) noexcept { return {score, score}; }

  // Keys. Both players have the same rules, so a key need only tell the mover's marks from the
  // other's. A position and its mirror image share one.

  static std::uint64_t key_of(Word plain_code, Word mirror_code) noexcept {
    // The factor is odd, so no two products agree.
    const Word code = least(plain_code, mirror_code);
    const std::uint64_t product = (bits::low_half(code) + mix(bits::high_half(code))) * golden_step;
    return product ^ product >> 32;  // The table checks the low bits, so they must tell of all.
  }
  [[nodiscard]] std::uint64_t key_after(const state& from, int place) const noexcept {
    return key_of(from.plain.code_after(bits::bit_at(place)),
                  from.mirror.code_after(mirrored_[to_size(place)]));
  }

  /// Their entries are fetched from memory while the survey goes on.
  listed_range<move> list(Word places, metered_array<move>& moves,
                          const score_table& known) const noexcept {
    const int first = moves.size();
    const state from = now();
    for (; places != 0; places &= places - 1) {
      const int place = bits::lowest(places);
      const std::uint64_t key = key_after(from, place);
      known.prefetch(key);
      moves.push({place, 0, 0, key});
    }
    return {moves.begin() + first, moves.end()};
  }

  // What is proved with no search

  /// `pressing` are the threats that can be played at once. The opponent cannot block two, nor one
  /// that has another just above it.
  static bool cannot_be_stopped(Word pressing, Word threats) noexcept {
    return bits::has_several(pressing) || (pressing & bits::just_below(threats)) != 0;
  }

  // The rule of replies. After a move that leaves an even number of cells free, the mover can
  // answer each mark just above it, and so is sure of the free cells on the reply rows. An even
  // number of columns have their very next cell on a reply row. If the opponent takes one of those
  // cells, the mover takes another, so none of them is sure. The opponent is given all the other
  // cells, but never gets past one that wins for the mover.

  /// The rule does not say how soon a win comes, so this is the most that it can promise.
  static constexpr int slowest_win = 1;

  /// Under exact k more marks can be worse, so the opponent cannot be given every cell in doubt.
  [[nodiscard]] bool may_reply_for(int goal) const noexcept {
    return moves_last() && goal <= slowest_win && !bits_.is_exact();
  }

  /// Empty if the opponent might make a line.
  [[nodiscard]] std::optional<int> score_by_replying(const move& next) const noexcept {
    const marks after = now().plain.after(bits::bit_at(next.at));
    const Word open = bits_.free_cells(after.taken);
    const Word sure = open & bits_.reply_rows() & ~bits_.legal_moves(after.taken);
    const Word given = (open ^ sure) & bits_.all_below(next.threats & sure);
    if (bits_.has_line(after.own | given)) return std::nullopt;
    return bits_.has_line(after.theirs() | sure) ? slowest_win : 0;
  }

  // The order of moves. Among those that are otherwise alike, the more central comes first. The
  // weights are round figures that keep the benchmark's proofs small.

  static constexpr int per_threat = 128;
  /// For a threat that waits on a row which its owner gets as the board fills.
  static constexpr int lasting_bonus = 96;
  /// For a mark just below one's own threat, which lets the opponent block it.
  static constexpr int giveaway_penalty = 300;

  /// What is the same for all the moves of a position.
  struct outlook {
    Word within_reach;  ///< A threat above one of the opponent's is unlikely to be reached.
    Word own_rows;
    Word giveaways;
  };

  [[nodiscard]] outlook look_ahead() const noexcept {
    return {
        .within_reach = bits_.all_below(now().their_threats & free_cells()) | now().their_threats,
        .own_rows = moves_last() ? bits_.reply_rows() : ~bits_.reply_rows(),
        .giveaways = bits::just_below(now().own_threats)};
  }

  [[nodiscard]] int promise_of(const move& next, Word pressing,
                               const outlook& ahead) const noexcept {
    const Word useful = next.threats & ahead.within_reach;
    const bool is_lasting = (useful & ahead.own_rows & ~pressing) != 0;
    const bool gives_away = (ahead.giveaways & bits::bit_at(next.at)) != 0;
    return per_threat * bits::count(useful) + (is_lasting ? lasting_bonus : 0) -
           (gives_away ? giveaway_penalty : 0) - off_centre_[to_size(next.at)];
  }

  bits bits_;
  std::array<Word, bits::width> mirrored_{};   ///< For each place, the bit of its mirror image.
  std::array<int, bits::width> off_centre_{};  ///< For each place, in half columns.
  int free_count_ = 0;
  std::size_t depth_ = 0;
  std::array<state, bits::width> path_{};  ///< From the start to now.
};

}  // namespace ttt::detail
