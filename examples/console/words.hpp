// Reading what a person types, and making any text safe to print.
#pragma once

#include <array>
#include <bit>
#include <cctype>
#include <charconv>
#include <optional>
#include <string>
#include <string_view>

namespace console {

/// Splits off the first character, with as many of its bytes as are there. The text is not empty.
/// The code is given only if those bytes are well-formed UTF-8.
inline std::optional<char32_t> take_character(std::string_view& text) {
  // The lowest code that needs each number of bytes. A longer spelling than that is ill-formed.
  constexpr std::array<char32_t, 5> lowest_code{0, 0, 0x80, 0x800, 0x10000};
  constexpr char32_t highest_code = 0x10ffff;

  const auto first = static_cast<unsigned char>(text.front());
  text.remove_prefix(1);
  const auto bytes = static_cast<std::size_t>(std::countl_one(first));
  if (bytes == 0) return first;
  if (bytes == 1 || bytes >= lowest_code.size()) return std::nullopt;
  char32_t code = first & (0x7fU >> bytes);
  for (std::size_t i = 1; i < bytes; ++i) {
    if (text.empty() || (text.front() & 0xc0) != 0x80) return std::nullopt;
    code = code << 6U | (static_cast<unsigned char>(text.front()) & 0x3fU);
    text.remove_prefix(1);
  }
  if (code < lowest_code[bytes] || code > highest_code) return std::nullopt;
  return code;
}

/// Whether a character does nothing to the terminal, or to the text around it.
inline bool is_harmless(char32_t code) {
  const auto is_in = [code](char32_t first, char32_t last) {
    return code >= first && code <= last;
  };
  const bool is_control = code < ' ' || is_in(0x7f, 0x9f);
  const bool breaks_or_turns_the_line = is_in(0x2028, 0x202e) || is_in(0x2066, 0x2069);
  const bool is_surrogate = is_in(0xd800, 0xdfff);
  const bool is_byte_order_mark = code == 0xfeff;
  return !is_control && !breaks_or_turns_the_line && !is_surrogate && !is_byte_order_mark;
}

/// The text on one line, without outer spaces, control characters or broken UTF-8: safe to print.
inline std::string clean(std::string_view text) {
  constexpr char32_t no_break_space = 0xa0;
  std::string kept;
  while (!text.empty()) {
    const std::string_view before = text;
    const std::optional<char32_t> code = take_character(text);
    if (!code) continue;
    if (*code == '\t' || *code == '\n' || *code == no_break_space) {
      kept += ' ';
    } else if (is_harmless(*code)) {
      kept += before.substr(0, before.size() - text.size());
    }
  }
  kept.erase(kept.find_last_not_of(' ') + 1);
  return kept.erase(0, kept.find_first_not_of(' '));
}

inline std::string lower(std::string text) {
  for (char& c : text) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  return text;
}

/// The number, if the text is one from 1 to `most`.
inline std::optional<int> number_up_to(int most, std::string_view text) {
  int value = 0;
  const char* const end = std::from_chars(text.data(), text.data() + text.size(), value).ptr;
  if (end != text.data() + text.size() || value < 1 || value > most) return std::nullopt;
  return value;
}

}  // namespace console
