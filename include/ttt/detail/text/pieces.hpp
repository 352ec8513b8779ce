// Small tools for *pieces*, which are views of parts of a text. A `set` is a list of bytes.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "../base/errors.hpp"
#include "../base/numbers.hpp"

namespace ttt::detail {

using piece = std::string_view;
using pieces = std::vector<piece>;

inline constexpr piece digits = "0123456789";
inline constexpr piece letters = "abcdefghijklmnopqrstuvwxyz";

constexpr bool is_digit(char c) noexcept { return c >= '0' && c <= '9'; }
/// Lower case only, which is how the scanner gives every letter.
constexpr bool is_letter(char c) noexcept { return c >= 'a' && c <= 'z'; }
constexpr bool is_capital(char c) noexcept { return c >= 'A' && c <= 'Z'; }
constexpr bool is_ascii(char c) noexcept { return (c & 0x80) == 0; }
/// Whether a byte of UTF-8 is any but the first of its character.
constexpr bool continues_character(char c) noexcept { return (c & 0xc0) == 0x80; }

constexpr char lower_case(char c) noexcept {
  return is_capital(c) ? static_cast<char>(c - 'A' + 'a') : c;
}

/// "the byte 0x1B", for a message that cannot show the byte itself.
inline std::string name_of_byte(char c) {
  constexpr piece hex_digits = "0123456789ABCDEF";
  const unsigned byte = static_cast<unsigned char>(c);
  return text_of("the byte 0x", hex_digits[byte / 16], hex_digits[byte % 16]);
}

/// As `std::ranges::any_of` and `all_of`, without the cost of <algorithm>.
template <class Range, class Test>
constexpr bool any_of(const Range& all, Test test) {
  for (const auto& each : all) {  // NOLINT(*-use-anyofallof)
    if (test(each)) return true;
  }
  return false;
}
template <class Range, class Test>
constexpr bool all_of(const Range& all, Test test) {
  return !any_of(all, [&](const auto& each) { return !test(each); });
}

/// Those that fail the test.
template <class Test>
pieces without(const pieces& all, Test test) {
  pieces kept;
  for (const piece& each : all) {
    if (!test(each)) kept.push_back(each);
  }
  return kept;
}

/// Whether they all measure the same.
template <class Measure>
bool all_agree(const pieces& all, Measure measure) {
  if (all.empty()) return true;
  const auto first = measure(all[0]);
  return all_of(all, [&](piece each) { return measure(each) == first; });
}

constexpr bool is_one_of(char c, piece set) noexcept {
  return any_of(set, [c](char each) { return each == c; });
}
constexpr bool holds(piece text, piece part) noexcept { return text.find(part) != piece::npos; }
constexpr bool holds_any(piece text, piece set) noexcept {
  return any_of(set, [text](char c) { return text.find(c) != piece::npos; });
}
constexpr int count_of(piece text, piece set) noexcept {
  int count = 0;
  for (const char c : text) count += is_one_of(c, set) ? 1 : 0;
  return count;
}

/// Splits off up to `most` bytes of the set from the start of a text.
constexpr piece take_run(piece& text, piece set, std::size_t most = piece::npos) noexcept {
  const std::size_t longest = least(most, text.size());
  std::size_t size = 0;
  while (size < longest && is_one_of(text[size], set)) ++size;
  const piece run = text.substr(0, size);
  text.remove_prefix(size);
  return run;
}

/// Splits off up to `most` bytes of the set from the end of a text.
constexpr piece take_last_run(piece& text, piece set, std::size_t most = piece::npos) noexcept {
  const std::size_t longest = least(most, text.size());
  std::size_t size = 0;
  while (size < longest && is_one_of(text[text.size() - 1 - size], set)) ++size;
  const piece run = text.substr(text.size() - size);
  text.remove_suffix(size);
  return run;
}

/// Splits off all up to the first of `stops`, and steps over that.
constexpr piece take_field(piece& text, piece stops) noexcept {
  std::size_t size = 0;
  while (size < text.size() && !is_one_of(text[size], stops)) ++size;
  const piece field = text.substr(0, size);
  text.remove_prefix(least(size + 1, text.size()));
  return field;
}

constexpr piece trimmed(piece text, piece set = " \t") noexcept {
  take_run(text, set);
  take_last_run(text, set);
  return text;
}

constexpr bool holds_only(piece text, piece set) noexcept { return trimmed(text, set).empty(); }

}  // namespace ttt::detail
