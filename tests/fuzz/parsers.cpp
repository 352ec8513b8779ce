// libFuzzer targets, one for each parser: TTT_FUZZ_TARGET names the function to build.
// No text may crash a parser, and whatever it accepts must survive a round trip.
#include <cstdint>
#include <cstdlib>
#include <string_view>
#include <ttt/ttt.hpp>

namespace fuzz {

void require(bool holds) {
  if (!holds) std::abort();
}

template <class T, class Reparse>
void check(const ttt::parsed<T>& result, Reparse reparse) {
  if (result) {
    require(*reparse(to_string(*result)) == *result);
  } else {
    require(result.error().line >= 1 && result.error().column >= 1 &&
            !result.error().message.empty());
  }
}

void cell(std::string_view text) {
  const auto parse = [](std::string_view from) { return ttt::parse_cell(from, 999); };
  check(parse(text), parse);
}

void rules(std::string_view text) { check(ttt::parse_rules(text), ttt::parse_rules); }

void board(std::string_view text) {
  const auto parse = [](std::string_view from) { return ttt::parse_board(from); };
  check(parse(text), parse);
  check(ttt::parse_board(text, 3), parse);
}

void game(std::string_view text) { check(ttt::parse_game(text), ttt::parse_game); }
void moves(std::string_view text) { check(ttt::parse_moves(text, {9, 3}), ttt::parse_game); }
void psq(std::string_view text) { check(ttt::parse_psq(text), ttt::parse_game); }

}  // namespace fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  fuzz::TTT_FUZZ_TARGET({reinterpret_cast<const char*>(data), size});
  return 0;
}
