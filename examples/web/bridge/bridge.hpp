// The bridge is what the page's JavaScript can call, through page/engine.js. It holds one game.
// An answer with several parts is JSON, and a cell is its number from 0, row by row.
#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <ttt/game.hpp>
#include <vector>

#ifdef __wasm__
#define EXPORT(name) extern "C" __attribute__((export_name(#name))) auto name
#define IMPORT(name) extern "C" __attribute__((import_module("page"), import_name(#name))) auto name
#else
#define EXPORT(name) extern "C" auto name
#define IMPORT(name) extern "C" auto name
#endif

namespace bridge {

/// The game that every call is about.
inline ttt::game<>& game() {
  static ttt::game current(ttt::tic_tac_toe);
  return current;
}

/// Keeps an answer for JavaScript to read, until the next one.
inline const char* reply(const std::string& answer) {
  static std::string kept;
  kept = answer;
  return kept.c_str();
}

/// Each of these gives a value's JSON.
namespace json {

inline std::string boolean(bool value) { return value ? "true" : "false"; }
inline std::string number(std::optional<int> value) {
  return value ? std::to_string(*value) : "null";
}
inline std::string cell(ttt::cell where) { return number(game().rules().index(where)); }

/// Any bytes may be in it, as a name comes from a file. A control character becomes a space.
inline std::string text(std::string_view bytes) {
  std::string quoted = "\"";
  for (const char byte : bytes) {
    if (byte == '"' || byte == '\\') quoted += '\\';
    quoted += static_cast<unsigned char>(byte) < ' ' ? ' ' : byte;
  }
  return quoted + '"';
}

inline std::string list(const std::vector<std::string>& items) {
  std::string joined;
  for (const std::string& item : items) joined += (joined.empty() ? "" : ",") + item;
  return '[' + joined + ']';
}

struct field {
  const char* name;
  std::string value;
};

inline std::string object(std::initializer_list<field> fields) {
  std::string joined;
  for (const field& each : fields) {
    joined += (joined.empty() ? "" : ",") + text(each.name) + ':' + each.value;
  }
  return '{' + joined + '}';
}

}  // namespace json
}  // namespace bridge
