// Renju's fouls: an overline, two fours or two real threes, unless the move also makes a five.
//
// All that matters about one line is in the eleven cells round the new mark p, a bit each:
//
//     bit     0 1 2 3 4 5 6 7 8 9 10
//             . . . X X p . . O . .      Bit 6 is the one extension: it makes a straight four.
//
// A three is real only if one of its extensions is an ordinary move, which is the same question
// again with p on the board. The imagined marks are kept on a stack of their own, so the grid is
// only read, and no depth can overflow the real stack.
#pragma once

#include <array>
#include <bit>
#include <cstddef>

#include "../base/bits.hpp"
#include "../base/config.hpp"
#include "../base/shape.hpp"
#include "walk.hpp"

namespace ttt::detail {

struct renju_line {
  static constexpr int middle = 5;

  unsigned own = 1U << middle;
  unsigned free = 0;

  [[nodiscard]] constexpr renju_line with(unsigned more) const noexcept {
    return {own | more, free & ~more};
  }

  /// The length of the unbroken stretch that holds the middle.
  [[nodiscard]] constexpr int run() const noexcept {
    return std::countr_one(own >> middle) + std::countl_one(own << (32 - middle));
  }

  /// How many free cells would make that run exactly five.
  [[nodiscard]] constexpr int completions() const noexcept {
    int count = 0;
    for (int before = 0; before < middle; ++before) {
      const unsigned holes = 0b0111110U << before & ~own;
      const bool too_long = (0b1000001U << before & own) != 0;
      count += (holes & (holes - 1)) == 0 && (holes & free) != 0 && !too_long ? 1 : 0;
    }
    return count;
  }

  [[nodiscard]] constexpr bool is_straight_four() const noexcept {
    return run() == 4 && completions() == 2;
  }
  [[nodiscard]] constexpr int fours() const noexcept {
    return is_straight_four() ? 1 : completions();
  }

  /// The free cells that would give a straight four.
  [[nodiscard]] constexpr unsigned extensions() const noexcept {
    unsigned found = 0;
    for (unsigned left = free & 0b00111011100U; left != 0; left &= left - 1) {
      if (with(left & -left).is_straight_four()) found |= left & -left;
    }
    return found;
  }
};

/// A move whose threes are being examined.
struct suspect {
  cell where;
  std::array<unsigned, 4> extensions{};  ///< On each line, those still to be judged.
  int real_threes = 0;

  [[nodiscard]] constexpr int most_threes() const noexcept {
    int count = real_threes;
    for (const unsigned line : extensions) count += line != 0 ? 1 : 0;
    return count;
  }
  [[nodiscard]] constexpr std::size_t next_line() const noexcept {
    std::size_t line = 0;
    while (extensions[line] == 0) ++line;
    return line;
  }
};

/// Only a composed position nests more than 16 deep, and then the stack moves to the heap.
template <class Grid, std::size_t InPlace = 16>
class foul_judge {
 public:
  constexpr explicit foul_judge(const Grid& grid) noexcept : grid_(grid) {}
  foul_judge(const foul_judge&) = delete;
  foul_judge& operator=(const foul_judge&) = delete;
  constexpr ~foul_judge() { delete[] spilled_; }

  constexpr bool is_foul(cell where) {
    ruling last = examine(where);
    while (depth_ > 0) {
      suspect& top = path()[depth_ - 1];
      if (last != ruling::pending) {  // It is the ruling on the extension that was tried last.
        unsigned& untried = top.extensions[top.next_line()];
        untried = last == ruling::ordinary ? 0 : untried & (untried - 1);
        top.real_threes += last == ruling::ordinary ? 1 : 0;
      }
      if (top.real_threes >= 2 || top.most_threes() < 2) {
        last = top.real_threes >= 2 ? ruling::foul : ruling::ordinary;
        --depth_;
      } else {
        const int steps = std::countr_zero(top.extensions[top.next_line()]) - renju_line::middle;
        last = examine(stepped(top.where, directions[top.next_line()], steps));
      }
    }
    return last == ruling::foul;
  }

 private:
  enum class ruling { five, foul, ordinary, pending };

  /// What can be told with no recursion, or else `pending` and a new suspect.
  constexpr ruling examine(cell where) {
    suspect move{where};
    int fours = 0;
    bool overline = false;
    for (std::size_t i = 0; i < directions.size(); ++i) {
      const renju_line line = read(where, directions[i]);
      if (count_bits(line.own) < 3) continue;
      if (line.run() == 5) return ruling::five;
      overline = overline || line.run() > 5;
      const int here = line.fours();
      fours += here;
      if (here == 0) move.extensions[i] = line.extensions();
    }
    if (overline || fours >= 2) return ruling::foul;
    if (move.most_threes() < 2) return ruling::ordinary;
    push(move);
    return ruling::pending;
  }

  constexpr renju_line read(cell where, cell direction) noexcept {
    renju_line line;
    for (const int way : {-1, 1}) {
      for (int steps = way; steps * way <= renju_line::middle; steps += way) {
        const cell other = stepped(where, direction, steps);
        if (!contains(grid_.shape(), other) || grid_.test(plane_of(mark::o), other)) break;
        const unsigned own = grid_.test(plane_of(mark::x), other) ? 1 : 0;
        line.own |= own << (renju_line::middle + steps);
        line.free |= (own ^ 1U) << (renju_line::middle + steps);
      }
    }
    for (std::size_t i = 0; i < depth_; ++i) {
      const cell imagined = path()[i].where;
      const int steps = direction.row == 0 ? imagined.col - where.col : imagined.row - where.row;
      if (steps * steps > 25 || stepped(where, direction, steps) != imagined) continue;
      line = line.with(1U << (renju_line::middle + steps));
    }
    return line;
  }

  constexpr suspect* path() noexcept { return spilled_ != nullptr ? spilled_ : in_place_.data(); }

  constexpr void push(const suspect& move) {
    if (depth_ == room_) {
      auto* const larger = new suspect[room_ *= 2];
      for (std::size_t i = 0; i < depth_; ++i) larger[i] = path()[i];
      delete[] spilled_;
      spilled_ = larger;
    }
    path()[depth_++] = move;
  }

  const Grid& grid_;
  std::array<suspect, InPlace> in_place_{};
  suspect* spilled_ = nullptr;
  std::size_t room_ = in_place_.size();
  std::size_t depth_ = 0;
};

/// Whether an x on the cell is a foul. It makes no difference whether it is there yet.
template <class Grid>
TTT_DETAIL_NOINLINE constexpr bool is_foul(const Grid& grid, cell where) {
  return foul_judge<Grid>(grid).is_foul(where);
}

}  // namespace ttt::detail
