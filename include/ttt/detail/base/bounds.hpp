// Which numbers and flags make valid rules.
#pragma once

#include "errors.hpp"

namespace ttt::detail {

inline constexpr int side_limit = 4096;

/// A template, as `rules` itself needs it.
template <class Rules>
constexpr bool within_limits(const Rules& given) noexcept {
  const auto fits = [](int number) { return number >= 1 && number <= side_limit; };
  return fits(given.rows) && fits(given.cols) && fits(given.k);
}

template <class Rules>
constexpr bool is_valid(const Rules& given) noexcept {
  return within_limits(given) &&
         (!given.renju || (given.k == 5 && !given.exact && !given.gravity && !given.misere));
}

/// The flags as one number, the first of them in its highest bit.
template <class Rules>
constexpr int flags_of(const Rules& given) noexcept {
  return (given.exact ? 8 : 0) + (given.gravity ? 4 : 0) + (given.misere ? 2 : 0) +
         (given.renju ? 1 : 0);
}

/// What is wrong with rules that are not valid.
template <class Rules>
std::string fault_in(const Rules& given) {
  if (within_limits(given)) {
    return "renju needs k5, and does not combine with exact, gravity or misere";
  }
  return text_of("rows, columns and k must be from 1 to ", side_limit, ", not ", given.rows, "x",
                 given.cols, " k", given.k);
}

// A compiler quotes these names when it refuses a fixed size.

[[noreturn]] inline void sides_and_k_must_be_from_1_to_4096(const std::string& why) {
  refuse_argument(why);
}
[[noreturn]] inline void renju_needs_k5_and_no_other_rule(const std::string& why) {
  refuse_argument(why);
}

/// The same rules. Throws `std::invalid_argument` unless they are valid.
template <class Rules>
constexpr Rules checked(const Rules& given) {
  if (!within_limits(given)) sides_and_k_must_be_from_1_to_4096(fault_in(given));
  if (!is_valid(given)) renju_needs_k5_and_no_other_rule(fault_in(given));
  return given;
}

}  // namespace ttt::detail
