// `std::format` for whatever has a `to_string`. ttt.hpp leaves this out, as <format> is slow to
// compile. Where the standard library has no `std::format`, it adds nothing to notation.hpp.
#pragma once

#include <version>

#include "notation.hpp"

#if defined(__cpp_lib_format) || (defined(_LIBCPP_VERSION) && _LIBCPP_VERSION >= 170000)
#include <format>
#include <string_view>
#include <type_traits>

/// Formats the `to_string`, with a string's width, fill and alignment. Both parameters are open, so
/// any specialisation of a user's is more specialised, and wins.
template <class T, class Char>
requires(ttt::detail::has_text<T>&& std::is_same_v<Char, char>) struct std::formatter<T, Char>
    : std::formatter<std::string_view> {
  template <class Context>
  auto format(const T& value, Context& context) const {
    return std::formatter<std::string_view>::format(ttt::to_string(value), context);
  }
};
#endif
