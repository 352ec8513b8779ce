// A proof that the attacker cannot win, by the potential of Erdős and Selfridge.
//
// Give each of the attacker's live windows a weight of 2^-m, where m is the number of marks that it
// lacks, and call the sum the potential. A move of the attacker's doubles the weight of the windows
// through its cell, and one of the defender's removes them. If the defender always takes the cell
// that carries the most weight, the attacker's next move cannot add more than that removed. So if
// the potential is below 1/2 with the attacker to move, it is below 1 after that move and after
// every later one. A full window would weigh 1 by itself.
//
// This holds under exact k too, as it uses only that a win fills a live window. Windows that cannot
// be filled within the horizon are left out.
#pragma once

#include <cstdint>

#include "goal.hpp"
#include "windows.hpp"

namespace ttt::detail {

/// Whether the potential shows that the attacker, who is to move, fails.
inline bool is_potential_too_low(const windows& position, const goal& aim) noexcept {
  constexpr int fraction_bits = 32;
  constexpr std::uint64_t one = std::uint64_t{1} << fraction_bits;
  std::uint64_t potential = 0;
  return position.for_each_window([&](int window) {
    const int missing = position.missing(aim.attacker, window, aim.attacks);
    // A weight too small for the fraction is rounded up, which can only lose a proof.
    if (missing > 0) potential += one >> least(missing, fraction_bits);
    return potential < one / 2;
  });
}

}  // namespace ttt::detail
