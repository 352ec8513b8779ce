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

/// Any record. `rules` and `exact` give what it leaves unsaid.
inline ttt::game<> load(const std::string& name, std::optional<ttt::rules> rules, bool exact) {
  std::ifstream file(name, std::ios::binary);
  std::string text;
  // It stops once the text is too long for any parser, so an endless file ends too.
  for (std::string block(1 << 16, 0); file && text.size() <= std::size_t{256} << 20;) {
    text.append(block, 0, static_cast<std::size_t>(file.read(block.data(), 1 << 16).gcount()));
  }
  if (file.fail() && !file.eof()) throw std::system_error(errno, std::generic_category(), name);

  auto game = rules ? ttt::parse_record(text, *rules) : ttt::parse_record(text);
  if (exact && !rules && !(game && game->rules().renju)) {
    // Rules need a size. A .psq that goes on after a six gives it only when it is read as exact.
    const auto sized = game ? game : ttt::parse_psq(text, {.exact = true});
    if (sized) game = ttt::parse_record(text, sized->rules().exactly());
  }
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
