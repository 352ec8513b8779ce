// Making a message and throwing it, or aborting with it when exceptions are off.
#pragma once

#include <array>
#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <stdexcept>

#include "../../version.hpp"

namespace ttt::detail {

template <class Error>
[[noreturn]] void raise(const Error& error) {
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
  throw error;
#else
  std::fprintf(stderr, "ttt: %s\n", error.what());
  std::abort();
#endif
}

/// A short text. It costs users far less to compile than `std::string` does.
struct phrase {
  std::array<char, 200> letters;
  [[nodiscard]] const char* c_str() const noexcept { return letters.data(); }
};

inline phrase format(const char* pattern, ...) noexcept {
  phrase text{};
  std::va_list args;
  va_start(args, pattern);
  std::vsnprintf(text.letters.data(), text.letters.size(), pattern, args);
  va_end(args);
  return text;
}

template <class... Args>
[[noreturn]] void refuse_argument(const char* pattern, Args... args) {
  raise(std::invalid_argument(format(pattern, args...).c_str()));
}

}  // namespace ttt::detail
