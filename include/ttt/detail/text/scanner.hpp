// The one scanner under every parser: spaces, line breaks, numbers and error positions.
#pragma once

#include <type_traits>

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

inline constexpr piece byte_order_mark = "\xef\xbb\xbf";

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
  [[nodiscard]] char peek() const noexcept { return done() ? '\0' : lower_case(rest_.front()); }
  char next() noexcept {
    const char c = peek();
    rest_.remove_prefix(done() ? 0 : 1);
    return c;
  }

  /// Steps over `word` if it comes next, in either case. `word` itself must be in lower case.
  bool take(piece word) noexcept {
    scanner ahead = *this;
    if (any_of(word, [&](char c) { return ahead.next() != c; })) return false;
    *this = ahead;
    return true;
  }
  /// Steps over all the bytes of the set that come next. False if there are none.
  bool take_any(piece set) noexcept { return !take_run(rest_, set).empty(); }
  /// Steps over a no-break space: UTF-8's usual one, its narrow one, or Latin-1's.
  bool take_wide_space() noexcept {
    if (is_ascii(peek())) return false;
    return take("\xc2\xa0") || take("\xe2\x80\xaf") || take("\xa0");
  }

  /// Whether all that is left is `word`, in either case, with any blanks round it.
  [[nodiscard]] bool is(piece word) const noexcept {
    scanner ahead = *this;
    return ahead.skip_blank().take(word) && ahead.skip_blank().done();
  }

  /// Steps over spaces, no-break spaces and the bytes in `also`.
  scanner& skip(piece also = "\t") noexcept {
    while (true) {
      if (peek() == ' ' || is_one_of(peek(), also)) {
        next();
      } else if (!take_wide_space()) {
        return *this;
      }
    }
  }
  scanner& skip_blank() noexcept { return skip("\t\r\n\v"); }

  /// Splits off a line. The second half of a CRLF reads as a blank one.
  scanner line() noexcept { return {take_field(rest_, "\r\n"), *fault_}; }
  /// Splits off all up to the first of `stops` that no backslash escapes, which is left to read.
  scanner until(piece stops) noexcept {
    const scanner start = *this;
    while (!done() && !is_one_of(peek(), stops)) {
      take("\\");
      next();
    }
    return start.up_to(*this);
  }

  /// Reads digits. It fails, saying what was `wanted`, if there are none or too many.
  int number(const char* wanted) {
    constexpr int largest_with_room = 99'999'999;  // Any digit after it still fits an int.
    const scanner start = *this;
    if (!is_digit(peek())) expected(wanted);
    int value = 0;
    while (is_digit(peek())) {
      if (value > largest_with_room) {
        start.fail("the number is too long for ", wanted);
        return 0;
      }
      value = 10 * value + (next() - '0');
    }
    return value;
  }

  /// Records a fault here, with the `text_of` these parts as its message.
  template <class... Parts>
  TTT_DETAIL_NOINLINE void fail(Parts... parts) const {
    if (ok()) *fault_ = {rest_.data(), detail::text_of(parts...), true};
  }
  /// Only printable ASCII is quoted, so that a message is safe to show on a terminal.
  void expected(const char* wanted) const {
    if (done() || is_one_of(peek(), "\r\n")) return fail("expected ", wanted, ", found nothing");
    const bool is_printable = peek() >= ' ' && peek() <= '~';
    if (is_printable) return fail("expected ", wanted, ", found '", rest_[0], "'");
    fail("expected ", wanted, ", found ", name_of_byte(rest_[0]));
  }
  void expect(piece word, const char* wanted) {
    if (!take(word)) expected(wanted);
  }
  void expect_end(const char* wanted = "the end of the text") {
    if (!skip_blank().done()) expected(wanted);
  }
  /// Puts "move 3: " or the like before the fault's message.
  void blame(const char* what, int count) const {
    fault_->why = text_of(what, ' ', count, ": ", fault_->why);
  }

 private:
  piece rest_;
  fault* fault_;
};

/// The rules. If they are not valid, that is a fault at `where`, and the result a placeholder.
inline rules rules_at(const scanner& where, const rules& given) {
  if (!is_valid(given)) where.fail(fault_in(given));
  return where.ok() ? given : tic_tac_toe;
}

/// This limit keeps every count of lines, columns and moves within an `int`.
inline constexpr std::size_t longest_text = std::size_t{256} << 20;

/// UTF-16 shows by its byte-order mark, or else by the zero byte in its first character.
constexpr bool is_utf16(piece text) noexcept {
  if (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff")) return true;
  return text.size() >= 2 && (text[0] == 0) != (text[1] == 0);
}

/// A fault of this text, with its line and column.
inline parse_error located(piece text, fault found) {
  parse_error error{1, 1, found.why};
  scanner before(text.substr(0, static_cast<std::size_t>(found.where - text.data())), found);
  while (!before.done()) {
    if (before.take("\r\n") || before.take("\r") || before.take("\n")) {
      ++error.line;
      error.column = 1;
    } else if (!continues_character(before.next())) {
      ++error.column;
    }
  }
  return error;
}

/// Runs `read(scanner, rules)` on a whole text, and gives its value or the first fault. A reader
/// never throws: it records a fault, and returns any placeholder. With no rules `given`, it gets
/// `dynamic`.
template <class Read, class T = std::invoke_result_t<Read, scanner&, const rules&>>
parsed<T> scan(piece text, std::optional<rules> given, Read read) {
  if (text.size() > longest_text) return parse_error{1, 1, "the text is over 256 MiB"};
  if (is_utf16(text)) return parse_error{1, 1, "the text is UTF-16; save it as UTF-8"};
  if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());

  fault first;
  scanner in(text, first);
  T value = read(in, given ? rules_at(in, *given) : dynamic);
  if (first.found) return located(text, std::move(first));
  return parsed<T>(std::move(value));
}

}  // namespace ttt::detail
