// The one scanner under every parser: encodings, spaces, line breaks, numbers and error positions.
#pragma once

#include <cstddef>
#include <string_view>
#include <utility>

#include "../../parsed.hpp"
#include "../../types.hpp"
#include "../base/messages.hpp"

namespace ttt::detail {

inline constexpr std::size_t longest_text = std::size_t{256} << 20;
inline constexpr std::string_view digits = "0123456789";

constexpr bool is_digit(char c) noexcept { return c >= '0' && c <= '9'; }
constexpr bool is_letter(char c) noexcept { return c >= 'a' && c <= 'z'; }
constexpr bool is_one_of(char c, std::string_view set) noexcept {
  bool found = false;
  for (const char each : set) found = found || each == c;
  return found;
}

/// The first thing found wrong with a text. Later failures are its echoes, and are ignored.
struct fault {
  const char* where = nullptr;
  phrase why{};
  bool found = false;
};

/// A cursor over a text or a part of it. Copies share the fault.
class scanner {
 public:
  scanner(std::string_view text, fault& first) noexcept : rest_(text), fault_(&first) {}

  [[nodiscard]] bool done() const noexcept { return rest_.empty(); }
  [[nodiscard]] bool ok() const noexcept { return !fault_->found; }
  [[nodiscard]] const char* here() const noexcept { return rest_.data(); }
  [[nodiscard]] bool holds_any(std::string_view set) const noexcept {
    bool found = false;  // A search for each byte is far quicker than `find_first_of`.
    for (const char c : set) found = found || rest_.find(c) != std::string_view::npos;
    return found;
  }

  /// Whether all that is left is `word`, in this very case.
  [[nodiscard]] bool is(std::string_view word) const noexcept { return rest_ == word; }
  [[nodiscard]] bool is_capital() const noexcept { return !done() && peek() != rest_.front(); }

  /// The next byte, in lower case; 0 at the end.
  [[nodiscard]] char peek() const noexcept {
    const char c = done() ? '\0' : rest_.front();
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  }
  char next() noexcept {
    const char c = peek();
    rest_.remove_prefix(done() ? 0 : 1);
    return c;
  }

  /// Steps over `word` if it comes next, in either case.
  bool take(std::string_view word) noexcept {
    scanner ahead = *this;
    for (const char c : word) {
      if (ahead.next() != c) return false;
    }
    *this = ahead;
    return true;
  }

  /// The same at the end of the text.
  bool take_last(std::string_view word) noexcept {
    if (rest_.size() < word.size()) return false;
    if (!scanner(rest_.substr(rest_.size() - word.size()), *fault_).take(word)) return false;
    rest_.remove_suffix(word.size());
    return true;
  }

  /// Steps over spaces, no-break spaces and the bytes in `also`.
  scanner& skip(std::string_view also = "\t") noexcept {
    for (;;) {
      if (peek() == ' ' || is_one_of(peek(), also)) {
        next();
      } else if ((peek() & 0x80) == 0 ||
                 !(take("\xc2\xa0") || take("\xe2\x80\xaf") || take("\xa0"))) {
        return *this;
      }
    }
  }
  scanner& skip_blank() noexcept { return skip("\t\r\n"); }

  /// Drops what is blank at both ends.
  scanner& trim() noexcept {
    const char* end = skip_blank().here();
    for (scanner ahead = *this; !ahead.skip_blank().done(); end = ahead.here()) ahead.next();
    rest_ = {here(), static_cast<std::size_t>(end - here())};
    return *this;
  }

  /// The part of this that a copy has since read.
  [[nodiscard]] scanner up_to(const scanner& later) const noexcept {
    return {{here(), static_cast<std::size_t>(later.here() - here())}, *fault_};
  }
  /// Splits off all up to the first of `stops`, which is left to read.
  scanner until(std::string_view stops) noexcept {
    const scanner start = *this;
    while (!done() && !is_one_of(rest_.front(), stops)) rest_.remove_prefix(1);
    return start.up_to(*this);
  }
  /// Splits off a line. The second half of a CRLF reads as a blank one.
  scanner line() noexcept {
    const scanner part = until("\r\n");
    next();
    return part;
  }

  /// Reads digits. It fails, saying what was `wanted`, if there are none or too many.
  int number(const char* wanted) noexcept {
    if (!is_digit(peek())) return expected(wanted), 0;
    const scanner first = *this;
    int value = 0;
    while (is_digit(peek())) {
      if (value > 99'999'999) return first.fail(format("the number is too long for %s", wanted)), 0;
      value = 10 * value + (next() - '0');
    }
    return value;
  }

  void fail(const phrase& why) const noexcept {
    if (ok()) *fault_ = {here(), why, true};
  }
  void expected(const char* wanted) const noexcept {
    fail(format("expected %s, found %s", wanted, quote_next().c_str()));
  }
  void expect_end() noexcept {
    if (!skip_blank().done()) expected("the end of the text");
  }

  /// Puts `context` before the message of the fault.
  void explain(const phrase& context) const noexcept {
    fault_->why = format("%s: %s", context.c_str(), fault_->why.c_str());
  }

 private:
  /// Only printable ASCII is quoted, so that a message is safe to show on a terminal.
  [[nodiscard]] phrase quote_next() const noexcept {
    if (done() || is_one_of(peek(), "\r\n")) return format("nothing");
    if (peek() >= ' ' && peek() <= '~') return format("'%c'", rest_.front());
    return format("the byte 0x%02X", static_cast<unsigned char>(rest_.front()));
  }

  std::string_view rest_;
  fault* fault_;
};

inline parse_error locate(std::string_view text, const fault& first) {
  parse_error error{1, 1, first.why.c_str()};
  char before = 0;
  for (const char c : text.substr(0, static_cast<std::size_t>(first.where - text.data()))) {
    if (c == '\r' || c == '\n') {
      error.line += before == '\r' && c == '\n' ? 0 : 1;
      error.column = 1;
    } else if ((static_cast<unsigned char>(c) & 0xc0U) != 0x80U) {  // the first byte of a character
      ++error.column;
    }
    before = c;
  }
  return error;
}

/// Runs `read(scanner&)`, whose result is only a placeholder if the scanner failed.
template <class T, class Read>
parsed<T> scan(std::string_view text, Read read) {
  if (text.size() > longest_text) return parse_error{1, 1, "the text is over 256 MiB"};
  if (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff") ||
      (text.size() >= 2 && (text[0] == 0) != (text[1] == 0))) {
    return parse_error{1, 1, "the text is UTF-16; save it as UTF-8"};
  }
  if (text.starts_with("\xef\xbb\xbf")) text.remove_prefix(3);
  fault first;
  scanner in(text, first);
  T value = read(in);
  if (first.found) return locate(text, first);
  return parsed<T>(std::move(value));
}

}  // namespace ttt::detail
