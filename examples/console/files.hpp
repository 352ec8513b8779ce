// Saving and loading. Both throw an exception whose message names the file.
#pragma once

#include <array>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <random>
#include <stdexcept>
#include <string>
#include <system_error>
#include <ttt/ttt.hpp>

#if __has_include(<sys/ioctl.h>)
#include <unistd.h>
#endif

#include "words.hpp"

namespace console {

inline ttt::game<> load(const std::string& name, bool exact) {
  std::ifstream file(name, std::ios::binary);
  std::string text;
  // It stops once the text is too long for any parser, so an endless file ends too.
  for (std::array<char, 1 << 16> block{}; file && text.size() <= std::size_t{256} << 20;) {
    text.append(block.data(),
                static_cast<std::size_t>(file.read(block.data(), block.size()).gcount()));
  }
  if (file.fail() && !file.eof()) throw std::system_error(errno, std::generic_category(), name);

  auto game = ttt::parse_game(text);
  if (!game &&
      (lower(name).ends_with(".psq") || lower(text.substr(0, 80)).find("piskvorky") < 80)) {
    game = ttt::parse_psq(text, {.exact = exact});
  }
  if (game && exact && !game->rules().exact) {
    throw std::runtime_error(name + " is not an --exact game");
  }
  if (game) return *game;
  const auto& [line, column, message] = game.error();
  throw std::runtime_error(name + ':' + std::to_string(line) + ':' + std::to_string(column) + ": " +
                           message);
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
