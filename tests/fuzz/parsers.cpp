// A libFuzzer target for the parser that the environment variable TTT_FUZZ_PARSER names.
// No text may crash a parser, and whatever it accepts must survive a round trip.
#include <cstdint>
#include <cstdlib>
#include <string>
#include <string_view>
#include <ttt/notation.hpp>
#include <ttt/psq.hpp>
#include <ttt/record.hpp>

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

/// A form's `opening` is put first, so that the fuzzer spends its time inside that form's reader.
void check_record(const char* opening, std::string_view rest) {
  const std::string text = opening + std::string(rest);
  check(ttt::parse_record(text), ttt::parse_game);
  check(ttt::parse_record(text, ttt::rules{9, 4}.with_gravity()), ttt::parse_game);
  check(ttt::parse_record(text, ttt::standard_gomoku), ttt::parse_game);
}

void run(std::string_view parser, std::string_view text) {
  if (parser == "cell") {
    const auto parse = [](std::string_view from) { return ttt::parse_cell(from, 999); };
    check(parse(text), parse);
  } else if (parser == "board") {
    const auto parse = [](std::string_view from) { return ttt::parse_board(from); };
    check(parse(text), parse);
    check(ttt::parse_board(text, 3), parse);
  } else if (parser == "game") {
    check(ttt::parse_rules(text), ttt::parse_rules);
    check(ttt::parse_game(text), ttt::parse_game);
  } else if (parser == "moves") {
    check(ttt::parse_moves(text, {9, 3}), ttt::parse_game);
    check(ttt::parse_moves(text, ttt::connect_four), ttt::parse_game);
  } else if (parser == "psq") {
    check(ttt::parse_psq("Piskvorky " + std::string(text)), ttt::parse_game);
    check_record("Piskvorky ", text);
  } else if (parser == "sgf") {
    check_record("(;", text);
  } else if (parser == "playok") {
    check_record("[Event \"?\"]", text);
  } else {
    require(parser == "record");
    check_record("", text);
  }
}

}  // namespace fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const char* const parser = std::getenv("TTT_FUZZ_PARSER");
  fuzz::run(parser == nullptr ? "record" : parser, {reinterpret_cast<const char*>(data), size});
  return 0;
}
