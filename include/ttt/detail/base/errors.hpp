// Putting a message together and throwing it, or aborting with it when exceptions are off.
#pragma once

#include <concepts>
#include <cstdio>
#include <cstdlib>
#include <stdexcept>
#include <string>
#include <string_view>

#include "config.hpp"

namespace ttt::detail {

// Messages are rare, so these stay out of line, where they cost their callers least.

TTT_DETAIL_NOINLINE inline void append(std::string& text, std::string_view part) { text += part; }
TTT_DETAIL_NOINLINE inline void append(std::string& text, char part) { text += part; }

template <std::integral Number>
TTT_DETAIL_NOINLINE void append(std::string& text, Number part) {
  text += std::to_string(part);
}

/// Strings, characters and whole numbers, one after another: `text_of(3, 'x', 4)` is "3x4".
template <class... Parts>
std::string text_of(const Parts&... parts) {
  std::string text;
  (detail::append(text, parts), ...);
  return text;
}

template <class Error>
[[noreturn]] void raise(const Error& error) {
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
  throw error;
#else
  std::fprintf(stderr, "ttt: %s\n", error.what());
  std::abort();
#endif
}

/// Throws `std::invalid_argument`, with the `text_of` these parts.
template <class... Parts>
[[noreturn]] TTT_DETAIL_NOINLINE void refuse_argument(Parts... parts) {
  detail::raise(std::invalid_argument(detail::text_of(parts...)));
}

}  // namespace ttt::detail
