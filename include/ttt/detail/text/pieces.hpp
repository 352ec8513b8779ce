// Small tools for parts of a text. A `set` is a list of bytes.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "../base/numbers.hpp"

namespace ttt::detail {

using piece = std::string_view;
using pieces = std::vector<piece>;

inline constexpr piece digits = "0123456789";
inline constexpr piece letters = "abcdefghijklmnopqrstuvwxyz";

constexpr bool is_digit(char c) noexcept { return c >= '0' && c <= '9'; }
constexpr bool is_letter(char c) noexcept { return c >= 'a' && c <= 'z'; }
constexpr bool is_capital(char c) noexcept { return c >= 'A' && c <= 'Z'; }
constexpr bool is_ascii(char c) noexcept { return (c & 0x80) == 0; }
/// Whether a byte of UTF-8 is any but the first of its character.
constexpr bool continues_character(char c) noexcept { return (c & 0xc0) == 0x80; }

/// As `std::ranges::any_of`, without the cost of <algorithm>.
template <class Range, class Test>
constexpr bool any_of(const Range& all, Test test) {
  for (const auto& each : all) {  // NOLINT(*-use-anyofallof)
    if (test(each)) return true;
  }
  return false;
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
  return !any_of(all, [&](piece each) { return measure(each) != first; });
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

/// Splits off up to `most` bytes of the set from the start of a text, or from its end.
constexpr piece take_run(piece& text, piece set, bool at_end = false,
                         std::size_t most = piece::npos) noexcept {
  const piece all = text;
  const std::size_t longest = least(most, all.size());
  std::size_t size = 0;
  while (size < longest && is_one_of(all[at_end ? all.size() - 1 - size : size], set)) ++size;
  if (at_end) {
    text.remove_suffix(size);
    return all.substr(text.size());
  }
  text.remove_prefix(size);
  return all.substr(0, size);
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
  take_run(text, set, true);
  return text;
}

constexpr bool holds_only(piece text, piece set) noexcept { return trimmed(text, set).empty(); }

}  // namespace ttt::detail
