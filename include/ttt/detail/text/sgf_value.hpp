// The bytes of one SGF value: where it ends, and what its backslashes mean.
//
// A value ends at the first ] that no backslash escapes. But in Shift_JIS, GBK and Big5, the second
// byte of a character can be a backslash or a ]. Some programs escape that byte and some do not. We
// decode nothing and go byte by byte, and refuse a value that plainly should have ended elsewhere.
#pragma once

#include <bit>
#include <initializer_list>
#include <string>

#include "scanner.hpp"

namespace ttt::detail {

/// What CA says of the length of a character.
enum class sgf_encoding {
  unsure,       ///< It is missing, or is UTF-8, which real files often say falsely.
  one_byte,     ///< Such as Latin-1.
  shift_jis,    ///< As `double_byte`, but the half-width kana take one byte.
  double_byte,  ///< A byte beyond ASCII starts a character of two.
};

inline sgf_encoding sgf_encoding_named(scanner name) noexcept {
  name.skip_blank();
  const auto starts_with_any = [&](std::initializer_list<piece> names) {
    return any_of(names, [&](piece each) { return scanner(name).take(each); });
  };
  if (starts_with_any({"shift", "sjis", "x-sjis", "ms_kanji", "cp932", "ms932", "windows-31j"})) {
    return sgf_encoding::shift_jis;
  }
  if (starts_with_any({"gb", "big", "cp936", "cp950"})) return sgf_encoding::double_byte;
  if (starts_with_any({"iso-8859", "iso8859", "latin", "windows-125", "cp125"})) {
    return sgf_encoding::one_byte;
  }
  return sgf_encoding::unsure;
}

/// Whether a character that starts with this byte has a second. `unsure` counts as `double_byte`.
constexpr bool starts_pair(char first, sgf_encoding encoding) noexcept {
  if (is_ascii(first) || encoding == sgf_encoding::one_byte) return false;
  const auto byte = static_cast<unsigned char>(first);
  const bool is_half_width_kana = byte >= 0xa1 && byte <= 0xdf;
  return encoding != sgf_encoding::shift_jis || !is_half_width_kana;
}

/// Whether each byte that starts a character of UTF-8 has just the bytes after it that it calls
/// for.
constexpr bool could_be_utf8(piece text) noexcept {
  int owed = 0;
  for (const char c : text) {
    if (continues_character(c) != (owed > 0)) return false;
    if (owed > 0) {
      --owed;
    } else if (!is_ascii(c)) {
      owed = std::countl_one(static_cast<unsigned char>(c)) - 1;
    }
  }
  return owed == 0;
}

/// Where a value would end if it were read in pairs of bytes. That may be past the end of `text`.
constexpr std::size_t end_by_pairs(piece text, sgf_encoding encoding) noexcept {
  std::size_t at = 0;
  while (at < text.size() && text[at] != ']') {
    if (text[at] == '\\' && at + 1 < text.size()) ++at;
    at += starts_pair(text[at], encoding) ? 2U : 1U;
  }
  return at;
}

/// Whether SGF could go on like this after a value: with another value, or with its end.
inline bool can_follow_sgf_value(scanner in) noexcept {
  if (in.skip("\t\r\n\v;()").done()) return true;
  while (is_letter(in.peek())) in.next();
  return in.skip_blank().peek() == '[';
}

/// Whether a value that ends at `end` by pairs has, byte by byte, swallowed what follows it. That
/// shows if it runs on into the next value, or to the end of the text.
inline bool ends_too_late(scanner value, std::size_t end, const scanner& after) noexcept {
  for (std::size_t i = 0; i <= end; ++i) value.next();
  const bool reaches_next_value = holds(value.rest(), "[");
  return can_follow_sgf_value(value) && (reaches_next_value || after.done());
}

/// Whether a value whose closing ] could be half of a character was cut short by it. That shows if
/// SGF cannot go on from there. After a ) nothing shows, as any text may lie between two games.
inline bool ends_too_early(scanner after) noexcept {
  if (!after.take("]")) return false;
  const bool ends_game = after.skip_blank().peek() == ')';
  return !ends_game && !can_follow_sgf_value(after);
}

/// Whether `value`, as read byte by byte, should have ended elsewhere. `after` is all that follows
/// it, from its ] on.
inline bool is_misread(const scanner& value, const scanner& after, sgf_encoding encoding) noexcept {
  const piece bytes = value.rest();
  if (encoding == sgf_encoding::unsure && could_be_utf8(bytes)) return false;
  const std::size_t end = end_by_pairs(bytes, encoding);
  if (end == bytes.size()) return false;
  return end < bytes.size() ? ends_too_late(value, end, after) : ends_too_early(after);
}

/// Splits off a value whose [ has been read, and steps over its ].
inline scanner take_sgf_value(scanner& in, sgf_encoding encoding) {
  const scanner value = in.until("]");
  if (is_misread(value, in, encoding)) {
    value.fail("half of a character here reads as \\ or ]; convert the file to UTF-8");
  }
  if (!in.take("]")) value.fail("the record is cut off: this value has no closing ]");
  return value;
}

/// A backslash stands for the character after it, and for nothing before a line break. Half of a
/// character is no backslash, if CA says that there are such halves.
inline std::string sgf_unescaped(scanner value, sgf_encoding encoding = sgf_encoding::unsure) {
  std::string text;
  const auto copy_byte = [&] {
    text += value.rest().substr(0, 1);
    value.next();
  };
  while (!value.done()) {
    if (value.take("\\")) {
      const bool is_soft_break =
          value.take("\r\n") || value.take("\n\r") || value.take("\n") || value.take("\r");
      if (is_soft_break) continue;
    }
    const bool is_pair = encoding != sgf_encoding::unsure && starts_pair(value.peek(), encoding);
    copy_byte();
    if (!is_pair) continue;
    // A ] that is inside the value, and so has been escaped, is this character's second byte.
    if (value.rest().starts_with("\\]")) value.next();
    copy_byte();
  }
  return text;
}

/// Calls `read` with a scanner over what a value stands for, past any leading blanks. If the value
/// has escapes, then a fault is placed at its start.
template <class Read>
void read_sgf_value(scanner value, Read read) {
  if (!holds(value.rest(), "\\")) return read(value.skip_blank());
  const std::string text = sgf_unescaped(value);
  fault inner;
  read(scanner(text, inner).skip_blank());
  if (inner.found) value.fail(inner.why);
}

}  // namespace ttt::detail
