// For the tests that read boards from text.
#pragma once

#include "helpers.hpp"

inline std::string replaced(std::string_view text, char from, std::string_view to) {
  std::string out;
  for (const char c : text) out += c == from ? std::string(to) : std::string(1, c);
  return out;
}

/// The board that was read, or the complaint.
template <class... Rules>
std::string seen(std::string_view text, Rules... given) {
  const auto position = parse_board(text, given...);
  return position ? to_string(*position) : complaint(position);
}
