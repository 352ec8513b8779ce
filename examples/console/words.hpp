// Reading what a person types.
#pragma once

#include <bit>
#include <cctype>
#include <charconv>
#include <optional>
#include <string>
#include <string_view>

namespace console {

/// The text without outer spaces, control characters or broken UTF-8: safe to print.
inline std::string clean(std::string_view text) {
  const auto byte = [&](std::size_t i) { return i < text.size() ? text[i] & 0xff : 0; };
  std::string kept;
  for (std::size_t i = 0, size = 1; i < text.size(); i += size) {
    const int lead = byte(i);
    const auto ones = static_cast<std::size_t>(std::countl_one(static_cast<unsigned char>(lead)));
    for (size = 1; size < ones && (byte(i + size) & 0xc0) == 0x80;) ++size;
    const bool whole = ones == 0 || (size == ones && lead >= 0xc2 && lead <= 0xf4);
    const std::string_view letter = text.substr(i, size);
    const bool control = lead < ' ' || lead == 0x7f || (lead == 0xc2 && byte(i + 1) < 0xa0);
    if (letter == "\t" || letter == "\xc2\xa0") {
      kept += ' ';
    } else if (whole && !control && letter != "\xef\xbb\xbf") {
      kept += letter;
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
