// The one scanner under every parser: spaces, line breaks, numbers and error positions.
#pragma once

#include "../../parsed.hpp"
#include "../base/messages.hpp"
#include "pieces.hpp"

namespace ttt::detail {

/// The first thing found wrong with a text. Later failures are its echoes, and are ignored.
struct fault {
  const char* where = nullptr;
  std::string why;
  bool found = false;
};

/// A cursor over a text or a part of it. Copies share the fault.
class scanner {
 public:
  scanner(piece text, fault& first) noexcept : rest_(text), fault_(&first) {}

  [[nodiscard]] bool done() const noexcept { return rest_.empty(); }
  [[nodiscard]] bool ok() const noexcept { return !fault_->found; }
  [[nodiscard]] piece rest() const noexcept { return rest_; }
  /// The part of this that a copy has since read.
  [[nodiscard]] scanner up_to(const scanner& later) const noexcept {
    return {rest_.substr(0, rest_.size() - later.rest_.size()), *fault_};
  }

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
  bool take(piece word) noexcept {
    scanner ahead = *this;
    if (any_of(word, [&](char c) { return ahead.next() != c; })) return false;
    *this = ahead;
    return true;
  }
  bool take_any(piece set) noexcept { return !take_run(rest_, set).empty(); }
  bool take_wide_space() noexcept {
    return (peek() & 0x80) != 0 && (take("\xc2\xa0") || take("\xe2\x80\xaf") || take("\xa0"));
  }

  /// Steps over spaces, no-break spaces and the bytes in `also`.
  scanner& skip(piece also = "\t") noexcept {
    while (peek() == ' ' || is_one_of(peek(), also) ? next() != 0 : take_wide_space()) continue;
    return *this;
  }
  scanner& skip_blank() noexcept { return skip("\t\r\n\v"); }

  /// Splits off a line. The second half of a CRLF reads as a blank one.
  scanner line() noexcept { return {take_field(rest_, "\r\n"), *fault_}; }
  /// Splits off all up to the first of `stops` that no backslash escapes, which is left to read.
  scanner until(piece stops) noexcept {
    const scanner start = *this;
    for (; !done() && !is_one_of(peek(), stops); next()) take("\\");
    return start.up_to(*this);
  }

  /// Reads digits. It fails, saying what was `wanted`, if there are none or too many.
  int number(const char* wanted) {
    if (!is_digit(peek())) expected(wanted);
    int value = 0;
    for (const scanner first = *this; is_digit(peek()); value = 10 * value + (next() - '0')) {
      if (value > 99'999'999) {
        first.fail("the number is too long for ", wanted);
        return 0;
      }
    }
    return value;
  }

  void fail(const fault& found) const {
    if (ok()) *fault_ = found;
  }
  /// Records a fault here, with the `text_of` these parts as its message.
  template <class... Parts>
  TTT_DETAIL_NOINLINE void fail(Parts... parts) const {
    if (ok()) *fault_ = {rest_.data(), detail::text_of(parts...), true};
  }
  /// Only printable ASCII is quoted, so that a message is safe to show on a terminal.
  void expected(const char* wanted) const {
    if (done() || is_one_of(peek(), "\r\n")) return fail("expected ", wanted, ", found nothing");
    if (peek() >= ' ' && peek() <= '~')
      return fail("expected ", wanted, ", found '", rest_[0], "'");
    constexpr piece hex_digits = "0123456789ABCDEF";
    const unsigned byte = static_cast<unsigned char>(rest_[0]);
    fail("expected ", wanted, ", found the byte 0x", hex_digits[byte / 16], hex_digits[byte % 16]);
  }
  void expect(piece word, const char* wanted) {
    if (!take(word)) expected(wanted);
  }
  void expect_end(const char* wanted = "the end of the text") {
    if (!skip_blank().done()) expected(wanted);
  }
  void blame_move(int count) const { fault_->why = text_of("move ", count, ": ", fault_->why); }

 private:
  piece rest_;
  fault* fault_;
};

/// The rules. If they are not valid, that is a fault at `where`, and the result a placeholder.
inline rules rules_at(const scanner& where, const rules& given) {
  if (!is_valid(given)) where.fail(fault_in(given));
  return where.ok() ? given : tic_tac_toe;
}

/// Runs a reader, whose result is only a placeholder if the scanner failed. With no rules `given`,
/// it gets `dynamic`.
template <class T>
parsed<T> scan(piece text, std::optional<rules> given, T (*read)(scanner&, const rules&)) {
  if (text.size() > std::size_t{256} << 20) return parse_error{1, 1, "the text is over 256 MiB"};
  if (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff") ||
      (text.size() >= 2 && (text[0] == 0) != (text[1] == 0))) {
    return parse_error{1, 1, "the text is UTF-16; save it as UTF-8"};
  }
  if (text.starts_with("\xef\xbb\xbf")) text.remove_prefix(3);
  fault first;
  scanner in(text, first);
  T value = read(in, given ? rules_at(in, *given) : dynamic);
  if (!first.found) return parsed<T>(std::move(value));

  parse_error error{1, 1, first.why};
  for (in = {text.substr(0, static_cast<std::size_t>(first.where - text.data())), first};
       !in.done();) {
    const char c = in.take("\r\n") ? '\n' : in.next();
    error.column += (c & 0xc0) == 0x80 ? 0 : 1;  // Only a character's first byte counts.
    if (c == '\r' || c == '\n') error = {error.line + 1, 1, std::move(error.message)};
  }
  return error;
}

}  // namespace ttt::detail
