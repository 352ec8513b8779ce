// The size of a board, and what wins on it.
#pragma once

#include <array>
#include <compare>
#include <concepts>
#include <cstddef>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include "detail/base/errors.hpp"
#include "error.hpp"
#include "types.hpp"

namespace ttt {

/// The most rows, the most columns, and the largest k.
inline constexpr int max_side = 4096;

struct rules;

namespace detail {

// These two are defined below `rules`, whose fields they read.
constexpr rules checked(const rules& given);
constexpr int flag_bits(const rules& given) noexcept;

/// `rules`, or a class derived from it.
template <class T>
concept kind_of_rules = std::is_class_v<T> && std::is_convertible_v<T*, rules*>;

}  // namespace detail

/// A board of `rows` x `cols` on which `k` in a row wins. Usable as a template argument. A run is
/// an unbroken row of one player's marks, and a line is a run that ends the game. The fields are
/// public, so whatever takes a `rules` checks them again.
struct rules {
  int rows;
  int cols;
  int k;
  bool exact = false;    ///< A run longer than k is no line.
  bool gravity = false;  ///< A mark rests on the last row, or on another mark.
  bool misere = false;   ///< Whoever completes a line loses.
  bool renju = false;    ///< x wins only with exactly five, and loses by a foul.
  bool caro = false;     ///< A run of just k is no line if the opponent has marks at both its ends.

  /// A square board. Throws `std::invalid_argument` unless both numbers are from 1 to `max_side`.
  constexpr rules(int side, int in_a_row = 3)  // NOLINT(*-explicit-*): makes board<3> work
      : rows(side), cols(side), k(in_a_row) {
    detail::checked(*this);
  }

  /// A board of any shape, rows first. Throws as the constructor does.
  [[nodiscard]] static constexpr rules rectangle(int height, int width, int in_a_row) {
    rules made(1);
    made.rows = height;
    made.cols = width;
    made.k = in_a_row;
    return detail::checked(made);
  }

  // The same rules with one more flag. They throw `std::invalid_argument` if the flags do not
  // combine. But `exactly` never throws: `renju.exactly()` is refused later, by a board or a game.

  [[nodiscard]] constexpr rules exactly() const noexcept { return with(&rules::exact); }
  [[nodiscard]] constexpr rules with_gravity() const {
    return detail::checked(with(&rules::gravity));
  }
  [[nodiscard]] constexpr rules as_misere() const { return detail::checked(with(&rules::misere)); }
  [[nodiscard]] constexpr rules as_renju() const { return detail::checked(with(&rules::renju)); }
  [[nodiscard]] constexpr rules as_caro() const { return detail::checked(with(&rules::caro)); }

  /// The number of a cell of the board, from 0, row by row.
  [[nodiscard]] constexpr int index(cell where) const noexcept {
    return where.row * cols + where.col;
  }

  /// The cell with that number. A number that no cell has gives a cell off the board.
  [[nodiscard]] constexpr cell cell_at(int number) const noexcept {
    return cols > 0 ? cell{number / cols, number % cols} : cell{-1, -1};
  }

  friend constexpr bool operator==(const rules&, const rules&) = default;

  /// Field by field. It is a template, so that a user's own comparison is preferred.
  template <std::same_as<rules> Rules>
  friend constexpr std::strong_ordering operator<=>(const Rules& a, const Rules& b) noexcept {
    if (a.rows != b.rows) return a.rows <=> b.rows;
    if (a.cols != b.cols) return a.cols <=> b.cols;
    if (a.k != b.k) return a.k <=> b.k;
    return detail::flag_bits(a) <=> detail::flag_bits(b);
  }

  /// Serves `auto [rows, cols, k, exact] = r`, which binds those four however many flags there are.
  template <std::size_t I, class Self>
  requires detail::kind_of_rules<std::remove_cvref_t<Self>>
  friend constexpr auto&& get(Self&& all) noexcept {
    constexpr std::array numbers{&rules::rows, &rules::cols, &rules::k};
    if constexpr (I < numbers.size()) {
      return std::forward<Self>(all).*numbers[I];
    } else {
      return std::forward<Self>(all).*(&rules::exact);
    }
  }

 private:
  [[nodiscard]] constexpr rules with(bool rules::*flag) const noexcept {
    rules made = *this;
    made.*flag = true;
    return made;
  }
};

namespace detail {

/// Whether no flag is on but these. A fast path names the flags that it knows in this way, and so
/// steps aside for any flag that is added later.
template <std::same_as<bool rules::*>... Flags>
TTT_DETAIL_INLINE constexpr bool has_only(rules given, Flags... known) noexcept {
  ((given.*known = false), ...);
  return flag_bits(given) == 0;
}

constexpr bool any_rules_suit(const rules& /*given*/) noexcept { return true; }
constexpr bool renju_suits(const rules& given) noexcept {
  return given.k == 5 && has_only(given, &rules::renju);
}
constexpr bool caro_suits(const rules& given) noexcept {
  return has_only(given, &rules::caro, &rules::exact);
}

struct flag {
  bool rules::*field;
  std::string_view word;                         ///< Its name in the saved format.
  bool (*suits)(const rules&) = any_rules_suit;  ///< Whether it may be on in these rules.
  std::string_view demand{};                     ///< What `suits` asks, for the refusal.
};

/// Every flag, in the order of the fields and of the saved format. Comparing, hashing, checking,
/// writing and parsing all read this list.
inline constexpr std::array flags{
    flag{&rules::exact, "exact"},
    flag{&rules::gravity, "gravity"},
    flag{&rules::misere, "misere"},
    flag{&rules::renju, "renju", renju_suits, "needs k5, and combines with no other rule"},
    flag{&rules::caro, "caro", caro_suits, "combines with no other rule but exact"},
};

/// The flags from the I-th on, as one number with the first of them in its highest bit. It recurses
/// because the compiler cannot see through a loop over the list. This way, a `has_only` that knows
/// every flag costs nothing.
template <std::size_t I>
TTT_DETAIL_INLINE constexpr int flag_bits_from(const rules& given) noexcept {
  if constexpr (I < flags.size()) {
    constexpr bool rules::*field = flags[I].field;
    constexpr int its_bit = 1 << (flags.size() - 1 - I);
    return (given.*field ? its_bit : 0) | flag_bits_from<I + 1>(given);
  } else {
    return 0;
  }
}

constexpr int flag_bits(const rules& given) noexcept { return flag_bits_from<0>(given); }

constexpr bool has_valid_size(const rules& given) noexcept {
  const auto fits = [](int number) { return number >= 1 && number <= max_side; };
  return fits(given.rows) && fits(given.cols) && fits(given.k);
}

/// The place in `flags` of the first that is on but does not suit the rules; else `flags.size()`.
constexpr std::size_t first_unsuitable_flag(const rules& given) noexcept {
  for (std::size_t i = 0; i < flags.size(); ++i) {
    if (given.*flags[i].field && !flags[i].suits(given)) return i;
  }
  return flags.size();
}

constexpr bool is_valid(const rules& given) noexcept {
  return has_valid_size(given) && first_unsuitable_flag(given) == flags.size();
}

/// What is wrong with rules that are not valid.
inline std::string fault_in(const rules& given) {
  if (!has_valid_size(given)) {
    return text_of("rows, columns and k must be from 1 to ", max_side, ", not ", given.rows, 'x',
                   given.cols, " k", given.k);
  }
  const flag& unsuitable = flags.at(first_unsuitable_flag(given));
  return text_of(unsuitable.word, ' ', unsuitable.demand);
}

// A compiler shows no message when it refuses fixed rules, but it quotes these names.

[[noreturn]] TTT_DETAIL_NOINLINE inline void sides_and_k_must_be_from_1_to_4096(rules given) {
  refuse_argument(fault_in(given));
}
[[noreturn]] TTT_DETAIL_NOINLINE inline void a_flag_does_not_suit_k_or_the_other_flags(
    rules given) {
  refuse_argument(fault_in(given));
}

/// The same rules. Throws `std::invalid_argument` unless they are valid.
constexpr rules checked(const rules& given) {
  if (!has_valid_size(given)) sides_and_k_must_be_from_1_to_4096(given);
  if (!is_valid(given)) a_flag_does_not_suit_k_or_the_other_flags(given);
  return given;
}

}  // namespace detail

/// As a template argument: the rules are chosen at run time. It is not itself a valid `rules`.
inline constexpr rules dynamic = [] {
  rules none(1);
  none.rows = none.cols = none.k = 0;
  return none;
}();

inline constexpr rules tic_tac_toe{3, 3};
inline constexpr rules gomoku{15, 5};
inline constexpr rules standard_gomoku = gomoku.exactly();
inline constexpr rules connect_four = rules::rectangle(6, 7, 4).with_gravity();
inline constexpr rules renju = gomoku.as_renju();
inline constexpr rules caro = standard_gomoku.as_caro();

}  // namespace ttt

/// A partial specialisation, so that a user's own is preferred.
template <std::same_as<ttt::rules> Rules>
struct std::hash<Rules> {
  constexpr std::size_t operator()(const Rules& given) const noexcept {
    const std::hash<ttt::cell> of_pair;
    const std::size_t size = of_pair({given.rows, given.cols});
    const std::size_t rest = of_pair({given.k, ttt::detail::flag_bits(given)});
    return size + 3 * rest;  // The factor keeps the two pairs from being interchangeable.
  }
};

template <ttt::detail::kind_of_rules Rules>
struct std::tuple_size<Rules> : std::integral_constant<std::size_t, 4> {};
template <std::size_t I, ttt::detail::kind_of_rules Rules>
struct std::tuple_element<I, Rules> : std::conditional<I == 3, bool, int> {};
