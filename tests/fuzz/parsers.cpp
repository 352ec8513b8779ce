// A libFuzzer target for the parser that the environment variable TTT_FUZZ_PARSER names.
// No text may crash a parser, and whatever it accepts must survive a round trip.
#include <cstdint>
#include <cstdlib>
#include <string>
#include <string_view>
#include <ttt/notation.hpp>
#include <ttt/psq.hpp>
#include <ttt/record.hpp>
#include <vector>

namespace fuzz {

void require(bool holds) {
  if (!holds) std::abort();
}

void check_error(const ttt::parse_error& error) {
  require(error.line >= 1 && error.column >= 1 && !error.message.empty());
}

template <class T, class Reparse>
void check(const ttt::parsed<T>& result, Reparse reparse) {
  if (result) {
    require(*reparse(to_string(*result)) == *result);
  } else {
    check_error(result.error());
  }
}

void check_sgf_round_trip(const ttt::game_record& record) {
  constexpr int longest_sgf_side = 52;
  const ttt::rules shape = record.played.rules();
  if (shape.rows > longest_sgf_side || shape.cols > longest_sgf_side) return;
  require(*ttt::parse_records(to_sgf(record)) == std::vector{record});
}

/// Where `parse_records` finds one game, `parse_record` must find the same.
template <class... Rules>
void check_both_readers(std::string_view text, Rules... given) {
  const auto one = ttt::parse_record(text, given...);
  check(one, ttt::parse_game);
  const auto all = ttt::parse_records(text, given...);
  if (!all) return check_error(all.error());
  require(one.has_value() == (all->size() == 1));
  require(!one || *one == all->front().played);
  for (const ttt::game_record& record : *all) check_sgf_round_trip(record);
}

/// A form's `opening` is put first, so that the fuzzer spends its time inside that form's reader.
void check_record(const char* opening, std::string_view rest) {
  const std::string text = opening + std::string(rest);
  check_both_readers(text);
  check_both_readers(text, ttt::rules{9, 4}.with_gravity());
  check_both_readers(text, ttt::standard_gomoku);
  check_both_readers(text, ttt::renju);
}

void run(std::string_view parser, std::string_view text) {
  if (parser == "cell") {
    const auto parse = [](std::string_view from) { return ttt::parse_cell(from, 999); };
    check(parse(text), parse);
  } else if (parser == "board") {
    const auto parse = [](std::string_view from) { return ttt::parse_board(from); };
    check(parse(text), parse);
    check(ttt::parse_board(text, 3), parse);
    check(ttt::parse_board(text, 3, {"1", "\xe2\x97\x8b", "+"}), parse);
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
  } else if (parser == "names") {
    const std::string name(text);
    check_sgf_round_trip({ttt::game(ttt::gomoku), name, name});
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
