#include <ttt/format.hpp>

#include "support/helpers.hpp"

#if defined(__cpp_lib_format) || (defined(_LIBCPP_VERSION) && _LIBCPP_VERSION >= 170000)
template <class Char>
struct std::formatter<move_status, Char> : std::formatter<int, Char> {
  auto format(move_status status, auto& context) const {
    return std::formatter<int, Char>::format(static_cast<int>(status), context);
  }
};
template <>
struct std::formatter<outcome> : std::formatter<char> {
  auto format(outcome /*end*/, auto& context) const {
    return std::formatter<char>::format('!', context);
  }
};

TEST_CASE("std::format gives the to_string, unless the user has a formatter") {
  const game played = game_of("3x3 k3: b2");
  CHECK(std::format("{}|{:>4}|{:*<6}|{}|{}|{}|{}|{}", mark::x, cell{1, 1}, level::easy,
                    symmetry::transpose, renju, played, played.position(),
                    parse_error{2, 3, "no"}) ==
        "X|  b2|easy**|transpose|15x15 k5 renju|3x3 k3: b2|.../.X./...|line 2, column 3: no");
  CHECK(std::format("{} {}", move_status::occupied, outcome::draw) == "3 !");
  CHECK(std::format("{}", foul_kind::double_four) == "double four");
}
#endif
