// Loading and saving. Both throw an exception whose message names the file.
#pragma once

#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <random>
#include <system_error>

#if __has_include(<sys/ioctl.h>)  // POSIX. MinGW has a <unistd.h> too, but no fsync.
#include <unistd.h>
#endif

#include "exact.hpp"
#include "records.hpp"
#include "words.hpp"

namespace console {

/// It stops once the text is too long for any parser, so an endless file ends too.
inline std::string read_file(const std::string& name) {
  constexpr std::size_t longest_text = std::size_t{256} << 20;
  constexpr std::streamsize block_size = 1 << 16;
  std::ifstream file(name, std::ios::binary);
  std::string text;
  for (std::string block(block_size, 0); file && text.size() <= longest_text;) {
    file.read(block.data(), block_size);
    text.append(block, 0, static_cast<std::size_t>(file.gcount()));
  }
  if (file.fail() && !file.eof()) throw std::system_error(errno, std::generic_category(), name);
  return text;
}

/// The first game of any record. `rules` and `exact` give what it leaves unsaid.
inline opened_game load(const std::string& name, std::optional<ttt::rules> rules, bool exact) {
  const std::string text = read_file(name);
  const auto game = exact ? first_game_as_exact(text, rules) : first_game(text, rules);
  if (!game) throw std::runtime_error(name + ": " + to_string(game.error()));
  return *game;
}

/// Makes a file that does not exist yet, and waits until all of it is on the disk.
inline std::error_code write_new_file(const std::string& name, const std::string& text) {
  std::FILE* const file = std::fopen(name.c_str(), "wx");
  if (file == nullptr) return {errno, std::generic_category()};
  bool is_written = std::fputs(text.c_str(), file) >= 0 && std::fflush(file) == 0;
#if __has_include(<sys/ioctl.h>)
  is_written = is_written && fsync(fileno(file)) == 0;
#endif
  is_written = std::fclose(file) == 0 && is_written;
  return {is_written ? 0 : errno, std::generic_category()};
}

/// Writes a new file beside the old one and then renames it, so a failure leaves the old one whole.
inline void replace_file(const std::string& name, const std::string& text) {
  namespace fs = std::filesystem;
  std::error_code error;
  const fs::file_status old = fs::status(name, error);
  const bool is_writable = (old.permissions() & fs::perms::owner_write) != fs::perms::none;
  if (exists(old) && !(is_regular_file(old) && is_writable)) {
    throw std::runtime_error("it is not a writable file");
  }
  const fs::path target = exists(old) ? fs::canonical(name) : fs::path(name);  // A link stays one.
  const fs::path draft = target.parent_path() / (".ttt-" + std::to_string(std::random_device()()));
  error = write_new_file(draft.string(), text);
  if (error == std::errc::file_exists) throw std::system_error(error);  // It is not ours to remove.
  if (!error && exists(old)) fs::permissions(draft, old.permissions(), error);
  if (!error) fs::rename(draft, target, error);
  if (!error) return;
  std::remove(draft.string().c_str());
  throw std::system_error(error);
}

/// As SGF if the name ends in .sgf, and otherwise in the saved format, which has no players' names.
inline void save(const std::string& name, const ttt::game_record& record) {
  const bool is_sgf = lower(name).ends_with(".sgf");
  try {
    replace_file(name, is_sgf ? ttt::to_sgf(record) : to_string(record.played) + '\n');
  } catch (const std::invalid_argument& too_large) {
    throw std::runtime_error("Nothing was saved: " + std::string(too_large.what()) +
                             ". A name that does not end in .sgf takes any board");
  } catch (const std::runtime_error& failure) {
    throw std::runtime_error("Cannot save to " + name + ": " + failure.what());
  }
}

}  // namespace console
