// The exact search's position under gravity, where one word holds a whole board: a column after
// another, each from the bottom up, with a guard bit on top that is never marked.
//
//     (3) (7) (11)      Adding the bottom row to the taken cells carries a bit up each column, to
//      2   6   10       where its next mark lands. So every question below is a few operations on
//      1   5    9       the whole board.
//      0   4    8
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "../../board.hpp"
#include "../play/referee.hpp"
#include "score_table.hpp"

namespace ttt::detail {

template <class Word>
class gravity_position {
  static constexpr std::size_t width = 8 * sizeof(Word);

 public:
  /// All that follows needs a line to win for its owner, and no other way to win.
  static constexpr bool is_sound_for(const rules& given) noexcept {
    return given.gravity && only_own_lines_win(given) &&
           to_size((given.rows + 1) * given.cols) <= width && given.cols > 1 && given.k > 1;
  }

  struct move {
    int at;  ///< Its bit.
    int promise;
    Word threats;
    std::uint64_t key;
  };

  static constexpr unsigned plunge_share = 64;

  gravity_position(const board<>& position, mark mover, meter& /*budget*/)
      : shape_(position.rules()), line_(line_for(shape_, mover)), pitch_(shape_.rows + 1) {
    state& start = path_[0];
    for (int at = 0; at < cell_count(shape_); ++at) {
      const cell where = shape_.cell_at(at);
      const int place = place_of(where);
      cells_ |= bit(place);
      if (where.row == shape_.rows - 1) bottom_ |= bit(place);
      if (where.row % 2 == 0) replies_ |= bit(place);
      mirrored_[to_size(place)] = bit(place_of({where.row, shape_.cols - 1 - where.col}));
      const int across = 2 * where.col + 1 - shape_.cols;
      centrality_[to_size(place)] = least(across, -across);
      const auto who = position.at(where);
      free_count_ += who ? 0 : 1;
      if (who) start.plain.add(bit(place), who == mover);
      if (who) start.mirror.add(mirrored_[to_size(place)], who == mover);
    }
    start.wins = completing(start.plain.own);
    start.threats = completing(start.plain.own ^ start.plain.taken);
    start.key = key_of(start.plain, start.mirror);
  }

  [[nodiscard]] int free_count() const noexcept { return free_count_; }
  [[nodiscard]] std::uint64_t key() const noexcept { return path_[depth_].key; }

  [[nodiscard]] move move_to(int at) const noexcept {
    const int place = place_of(shape_.cell_at(at));
    return {place, 0, completing(path_[depth_].plain.own | bit(place)), key_after(place)};
  }
  [[nodiscard]] int index_of(int place) const noexcept {
    return shape_.index({shape_.rows - 1 - place % pitch_, place / pitch_});
  }

  void play(const move& next) noexcept {
    const state& now = path_[depth_++];
    path_[depth_] = {now.plain.after(bit(next.at)), now.mirror.after(mirrored_[to_size(next.at)]),
                     now.threats, next.threats, next.key};
    --free_count_;
  }
  void undo(const move& /*last*/) noexcept {
    --depth_;
    ++free_count_;
  }
  static void reward(const move& /*good*/) noexcept {}

  TTT_DETAIL_INLINE survey_result survey(int goal, metered_array<move>& moves,
                                         const score_table& known) const noexcept {
    const state& now = path_[depth_];
    const int free = free_count_;
    const Word open = cells_ ^ now.plain.taken;
    const Word legal = (now.plain.taken + bottom_) & cells_;
    if ((legal & now.wins) != 0) return {{free, free}, lowest(legal & now.wins)};

    // A threat must be blocked, and a mark just below one lets it be played.
    const Word blocks = legal & now.threats;
    const Word safe = (blocks != 0 ? blocks : legal) & ~((now.threats & open) >> 1);
    if (safe == 0 || (blocks & (blocks - 1)) != 0) {
      return {{1 - free, 1 - free}, lowest(blocks != 0 ? blocks : legal)};
    }
    const survey_result unsettled{{least(3 - free, 0), greatest(free - 2, 0)}, lowest(safe)};
    if (unsettled.score.lower >= goal || unsettled.score.upper < goal) return unsettled;

    const int first = moves.size();
    for (Word left = safe; left != 0; left &= left - 1) {
      const int place = lowest(left);
      const std::uint64_t key = key_after(place);
      known.prefetch(key);
      moves.push({place, 0, 0, key});
    }
    // A threat is worth more on the rows that its owner gets as the board fills, and nothing above
    // one of the opponent's. A mark just below one's own threat gives it away.
    const Word own_rows = free % 2 == 0 ? ~replies_ : replies_;
    const Word useful = below(now.threats & open) | now.threats;
    for (int i = first; i < moves.size(); ++i) {
      move& next = moves[i];
      const Word mark = bit(next.at);
      next.threats = completing(now.plain.own | mark) & (open ^ mark);
      const Word pressing = next.threats & ((legal ^ mark) | mark << 1);
      if (((pressing & (pressing - 1)) | (pressing & next.threats >> 1)) != 0) {
        return {{free - 2, free - 2}, next.at};
      }
      const Word lasting = next.threats & useful & own_rows & ~pressing;
      next.promise = 128 * count(next.threats & useful) + (lasting != 0 ? 96 : 0) -
                     ((now.wins & mark << 1) != 0 ? 300 : 0) + centrality_[to_size(next.at)];
    }
    for (int i = first; i < moves.size(); ++i) {
      int score = -known.find(moves[i].key, free - 1).upper;
      if (score < goal && free % 2 != 0 && goal <= 1) score = by_replying(moves[i], goal);
      if (score >= goal) return {{score, free}, moves[i].at};
    }
    return unsettled;
  }

 private:
  struct marks {
    Word own = 0;  ///< Those of the player to move.
    Word taken = 0;

    void add(Word cell_bit, bool is_own) noexcept {
      taken |= cell_bit;
      own |= is_own ? cell_bit : 0;
    }
    [[nodiscard]] marks after(Word cell_bit) const noexcept {
      return {own ^ taken, taken | cell_bit};
    }
  };

  struct state {
    marks plain;
    marks mirror;
    Word wins;     ///< Where the player to move would have a line, free or not.
    Word threats;  ///< Where the other would.
    std::uint64_t key;
  };

  static Word bit(int place) noexcept { return Word{1} << place; }
  static std::uint64_t half(Word bits, int n) noexcept {
    return static_cast<std::uint64_t>(bits >> 32 * n >> 32 * n);
  }
  static int count(Word bits) noexcept {
    return count_bits(half(bits, 0)) + count_bits(half(bits, 1));
  }
  static int lowest(Word bits) noexcept {
    const bool is_high = width > 64 && half(bits, 0) == 0;
    return is_high ? 64 + std::countr_zero(half(bits, 1)) : std::countr_zero(half(bits, 0));
  }

  [[nodiscard]] int place_of(cell where) const noexcept {
    return where.col * pitch_ + shape_.rows - 1 - where.row;
  }

  /// In a column of height h, the sum is 2^h - 1 plus a number below 2^h: it tells both. The
  /// table keeps only a key's low bits, so the product's high half is folded into them.
  static std::uint64_t key_of(marks plain, marks mirror) noexcept {
    const Word sum = least(plain.own + plain.taken, mirror.own + mirror.taken);
    const std::uint64_t key = (half(sum, 0) + mix(half(sum, 1))) * 0x9e3779b97f4a7c15U;
    return key ^ key >> 32;
  }
  [[nodiscard]] std::uint64_t key_after(int place) const noexcept {
    const state& now = path_[depth_];
    return key_of(now.plain.after(bit(place)), now.mirror.after(mirrored_[to_size(place)]));
  }

  /// The cells that would complete a line, by pivoting on all at once. No mark is above a free one.
  TTT_DETAIL_INLINE static Word completing(Word own, int pitch, line_rule line) noexcept {
    const int rounds = pivot_rounds(line.k, line.exact);
    Word found = 0;
    TTT_DETAIL_UNROLL
    for (const int step : {1, pitch - 1, pitch, pitch + 1}) {
      pivot_runs<Word> runs(line.exact);
      TTT_DETAIL_UNROLL
      for (int i = 0; i < rounds; ++i) {
        runs.round(shifted_up(own, (rounds - i) * step),
                   step == 1 ? 0 : shifted_down(own, (i + 1) * step), line.exact);
      }
      found |= runs.found;
    }
    return found;
  }

  // The same code, with constants for the usual k and the usual height.
  [[nodiscard]] TTT_DETAIL_INLINE Word completing(Word own) const noexcept {
    return is_usual_ ? completing(own, 7, {4, false}) : completing(own, pitch_, line_);
  }
  [[nodiscard]] TTT_DETAIL_INLINE bool has_run(Word own) const noexcept {
    return (is_usual_ ? runs_in_word<true>(own, 7, {4, false})
                      : runs_in_word<false>(own, pitch_, line_)) != 0;
  }

  /// In each column, the cells below the lowest of these.
  [[nodiscard]] Word below(Word ends) const noexcept {
    const Word stops = ends | (cells_ + bottom_);
    return (stops - bottom_) & ~stops;
  }

  /// A score that is safe after a move that leaves an even number of cells free, or less than the
  /// goal. The mover answers each mark just above it, and so gets the free cells on the top row,
  /// the third and so on. Columns whose next cell is one of those pair off: the mover answers in
  /// another, so either player may get it. The opponent never gets past a cell that wins.
  [[nodiscard]] TTT_DETAIL_INLINE int by_replying(const move& next, int goal) const noexcept {
    const marks after = path_[depth_].plain.after(bit(next.at));
    const Word open = cells_ ^ after.taken;
    const Word legal = (after.taken + bottom_) & cells_;
    const Word sure = open & replies_ & ~legal;
    const Word theirs = after.own | ((open ^ sure) & below(next.threats & sure));
    if (line_.exact || has_run(theirs)) return goal - 1;  // Under exact k more marks can be worse.
    return has_run((after.own ^ after.taken) | sure) ? 1 : 0;
  }

  rules shape_;
  line_rule line_;
  int pitch_;
  bool is_usual_ = width == 64 && pitch_ == 7 && line_.k == 4 && !line_.exact;
  Word cells_ = 0;
  Word bottom_ = 0;
  Word replies_ = 0;  ///< The top row, the third from the top, and so on.
  std::array<Word, width> mirrored_{};
  std::array<int, width> centrality_{};
  int free_count_ = 0;
  std::size_t depth_ = 0;
  std::array<state, width> path_{};
};

}  // namespace ttt::detail
