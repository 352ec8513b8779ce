// Saving and loading. Both throw an exception whose message names the file.
#pragma once

#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <random>
#include <system_error>
#include <ttt/ttt.hpp>

#if __has_include(<sys/ioctl.h>)
#include <unistd.h>
#endif

namespace console {

/// A record under exact rules. The library refuses one whose league is freestyle, but `--exact`
/// overrides that. It does not override a saved game, which is its own statement of the rules.
inline ttt::parsed<ttt::game<>> parse_as_exact(const std::string& text, ttt::rules exact) {
  ttt::rules freestyle = exact;
  freestyle.exact = false;
  auto game = ttt::parse_record(text, exact);
  const bool says_freestyle =
      game.error().message.starts_with("the record is " + to_string(freestyle) + ',');
  if (!says_freestyle || ttt::parse_game(text)) return game;

  const auto as_freestyle = ttt::parse_record(text, freestyle);
  if (!as_freestyle) {  // A .psq may go on after a six.
    const auto psq = ttt::parse_psq(text, {.exact = true});
    return psq ? psq : as_freestyle;
  }
  const std::string start_and_moves = to_string(*as_freestyle).substr(to_string(freestyle).size());
  return ttt::parse_game(to_string(exact) + start_and_moves);
}

inline ttt::parsed<ttt::game<>> parse(const std::string& text, std::optional<ttt::rules> rules,
                                      bool exact) {
  if (rules) return exact ? parse_as_exact(text, *rules) : ttt::parse_record(text, *rules);
  auto game = ttt::parse_record(text);
  if (!exact || (game && game->rules().renju)) return game;

  // Rules need a size. A .psq that goes on after a six gives it only when it is read as exact.
  const auto sized = game ? game : ttt::parse_psq(text, {.exact = true});
  return sized ? parse_as_exact(text, sized->rules().exactly()) : game;
}

/// Any record. `rules` and `exact` give what it leaves unsaid.
inline ttt::game<> load(const std::string& name, std::optional<ttt::rules> rules, bool exact) {
  std::ifstream file(name, std::ios::binary);
  std::string text;
  // It stops once the text is too long for any parser, so an endless file ends too.
  for (std::string block(1 << 16, 0); file && text.size() <= std::size_t{256} << 20;) {
    text.append(block, 0, static_cast<std::size_t>(file.read(block.data(), 1 << 16).gcount()));
  }
  if (file.fail() && !file.eof()) throw std::system_error(errno, std::generic_category(), name);

  const auto game = parse(text, rules, exact);
  if (!game) throw std::runtime_error(name + ": " + to_string(game.error()));
  return *game;
}

/// Writes a new file beside the old one and then renames it, so a failure leaves the old one whole.
inline void save(const std::string& name, const ttt::game<>& game) {
  namespace fs = std::filesystem;
  const std::string failed = "Cannot save to " + name;
  std::error_code error;
  const fs::file_status old = fs::status(name, error);
  if (exists(old) &&
      (!is_regular_file(old) || (old.permissions() & fs::perms::owner_write) == fs::perms::none)) {
    throw std::runtime_error(failed + ": it is not a writable file");
  }
  const fs::path target = exists(old) ? fs::canonical(name) : fs::path(name);  // A link stays one.
  const fs::path draft = target.parent_path() / (".ttt-" + std::to_string(std::random_device()()));
  std::FILE* const file = std::fopen(draft.string().c_str(), "wx");
  if (file == nullptr) throw std::system_error(errno, std::generic_category(), failed);
  bool written = std::fputs((to_string(game) + '\n').c_str(), file) >= 0 && std::fflush(file) == 0;
#if __has_include(<sys/ioctl.h>)
  written = written && fsync(fileno(file)) == 0;
#endif
  written = std::fclose(file) == 0 && written;
  error.assign(written ? 0 : errno, std::generic_category());
  if (!error && exists(old)) fs::permissions(draft, old.permissions(), error);
  if (!error) fs::rename(draft, target, error);
  if (!error) return;
  std::remove(draft.string().c_str());
  throw std::system_error(error, failed);
}

}  // namespace console
