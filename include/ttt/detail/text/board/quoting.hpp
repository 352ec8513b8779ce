// Showing a part of a text in a message, which must be safe to print on a terminal.
#pragma once

#include <array>
#include <bit>

#include "signs.hpp"

namespace ttt::detail::drawn {

struct character {
  char32_t code;
  std::size_t bytes;
};

/// The character that starts a text, if that is well-formed UTF-8. The text is not empty.
///
///     0xxxxxxx    110xxxxx 10xxxxxx    1110xxxx 10xxxxxx 10xxxxxx    11110xxx and three more
inline std::optional<character> first_character(piece text) noexcept {
  // The lowest code that needs each number of bytes. A longer spelling than that is ill-formed.
  constexpr std::array<char32_t, 5> lowest_code{0, 0, 0x80, 0x800, 0x10000};
  constexpr char32_t highest_code = 0x10ffff;

  const auto byte = [text](std::size_t i) -> char32_t {
    return static_cast<unsigned char>(text[i]);
  };
  if (is_ascii(text[0])) return character{byte(0), 1};
  const std::size_t bytes = to_size(std::countl_one(static_cast<unsigned char>(text[0])));
  if (bytes == 1 || bytes >= lowest_code.size() || bytes > text.size()) return std::nullopt;

  char32_t code = byte(0) & (0x7fU >> bytes);
  for (std::size_t i = 1; i < bytes; ++i) {
    if (!continues_character(text[i])) return std::nullopt;
    code = code << 6U | (byte(i) & 0x3fU);
  }
  if (code < lowest_code[bytes] || code > highest_code) return std::nullopt;
  return character{code, bytes};
}

/// Whether a character shows as itself, and does nothing to the text around it.
inline bool is_safe_to_show(char32_t code) noexcept {
  struct codes {
    char32_t first, last;
  };
  constexpr std::array<codes, 13> unsafe{{
      {0x0000, 0x001f},    // controls
      {0x007f, 0x009f},    // more controls
      {0x00ad, 0x00ad},    // the soft hyphen
      {0x061c, 0x061c},    // a mark of direction
      {0x180e, 0x180e},    // a separator of no width
      {0x200b, 0x200f},    // spaces of no width, joiners, and marks of direction
      {0x2028, 0x202e},    // line breaks, and overrides of direction
      {0x2060, 0x206f},    // invisible operators, and isolates of direction
      {0xd800, 0xdfff},    // surrogates, which UTF-8 may not hold
      {0xfe00, 0xfe0f},    // variation selectors
      {0xfeff, 0xfeff},    // the byte order mark
      {0xfff9, 0xffff},    // annotations, and stand-ins for what is no character
      {0xe0000, 0xe0fff},  // tags, and more variation selectors
  }};
  return !any_of(unsafe, [code](codes each) { return code >= each.first && code <= each.last; });
}

/// What the source has for some signs, in whole characters and in quotes, as far as it is safe to
/// show. If none of it is, this names its first byte.
inline std::string quotation_of(const sign_text& signs, piece part) {
  constexpr std::size_t most_bytes = 40;  // Room for any emoji's name, and not for a whole line.

  const std::size_t offset = signs.offset_of(part);
  const piece source = signs.source_at(offset).rest();
  const std::size_t size = source.size() - signs.source_at(offset + part.size()).rest().size();
  std::size_t shown = 0;
  while (shown < least(size, most_bytes)) {
    const std::optional<character> next = first_character(source.substr(shown));
    if (!next || !is_safe_to_show(next->code)) break;
    shown += next->bytes;
  }
  if (shown > 0) return text_of('\'', source.substr(0, shown), '\'');
  return name_of_byte(source[0]);
}

}  // namespace ttt::detail::drawn
