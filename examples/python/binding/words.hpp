// The library's enumerators cross to Python as its words for them, such as "X wins".
#pragma once

#include <optional>
#include <string_view>
#include <ttt/notation.hpp>

namespace binding {

/// `None` in Python if it is empty.
using optional_word = std::optional<std::string_view>;

template <class Enum>
optional_word word_for(std::optional<Enum> value) {
  if (!value) return std::nullopt;
  return ttt::to_string(*value);
}

}  // namespace binding
