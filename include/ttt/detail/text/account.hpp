// An account is all that a text says of one game. Each form of record has a reader that gives one.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "../../game.hpp"
#include "scanner.hpp"

namespace ttt::detail {

/// A result that the text states. The moves need not give it, as a player can resign.
struct claim {
  scanner where;
  outcome result;
};

struct account {
  game<> played;
  std::string x_name{};
  std::string o_name{};
  std::vector<claim> claims{};

  std::string& name_of(mark who) noexcept { return who == mark::x ? x_name : o_name; }
};

/// The result that the moves give, or else the one that is claimed. A claim of any other fails.
inline std::optional<outcome> checked_result(const account& told) {
  std::optional<outcome> result = told.played.result();
  for (const claim& each : told.claims) {
    if (!result) result = each.result;
    if (each.result == *result) continue;
    each.where.fail(told.played.is_over() ? "the result is not the one that the moves give"
                                          : "the record states two different results");
  }
  return result;
}

}  // namespace ttt::detail
