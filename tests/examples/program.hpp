// Runs one of the examples, as a user would. POSIX only.
#pragma once

#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdlib>

#include "../support/helpers.hpp"

struct transcript {
  int status = 0;
  std::string text;  ///< Both output streams.

  [[nodiscard]] int count(std::string_view part) const {
    int found = 0;
    for (auto at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) ++found;
    return found;
  }

  /// What follows the first `start`, up to any of the `stops`.
  [[nodiscard]] std::string after(std::string_view start, std::string_view stops = "\n") const {
    const std::size_t at = text.find(start);
    REQUIRE_MESSAGE(at != std::string::npos, text);
    const std::string rest = text.substr(at + start.size());
    return rest.substr(0, rest.find_first_of(stops));
  }
};

/// An empty folder for one test, which is also the working folder.
struct scratch_folder {
  std::filesystem::path before = std::filesystem::current_path();
  std::filesystem::path path = before / ("scratch-" + std::to_string(getpid()));

  scratch_folder() {
    create_directory(path);
    current_path(path);
  }
  scratch_folder(const scratch_folder&) = delete;
  scratch_folder& operator=(const scratch_folder&) = delete;
  ~scratch_folder() {
    std::error_code ignored;
    current_path(before, ignored);
    remove_all(path, ignored);
  }
};

/// Runs a shell command with the examples on its path. With `columns`, it writes to a terminal.
/// Once it has written `interrupt_at`, it gets the signal of Ctrl-C.
inline transcript run(const std::string& command, const std::string& input,
                      unsigned short columns = 0, std::string interrupt_at = "") {
  const std::string input_file = "input-" + std::to_string(getpid());
  std::ofstream(input_file) << input;
  std::array<int, 2> ends{};
  if (columns == 0) {
    REQUIRE(pipe(ends.data()) == 0);
  } else {
    ends[0] = posix_openpt(O_RDWR | O_NOCTTY);
    REQUIRE((grantpt(ends[0]) == 0 && unlockpt(ends[0]) == 0));
    ends[1] = open(ptsname(ends[0]), O_RDWR | O_NOCTTY);
    const winsize size{24, columns, 0, 0};
    ioctl(ends[1], TIOCSWINSZ, &size);
  }
  const std::string script = "unset NO_COLOR; PATH='" TTT_PROGRAMS_DIR "':$PATH; exec <" +
                             input_file + " 2>&1; " + command;
  const pid_t child = fork();
  if (child == 0) {
    dup2(ends[1], STDOUT_FILENO);
    execl("/bin/sh", "sh", "-c", script.c_str(), nullptr);
    _exit(127);
  }
  close(ends[1]);
  transcript result;
  std::array<char, 4096> block{};
  for (ssize_t size = 0; (size = read(ends[0], block.data(), block.size())) > 0;) {
    result.text.append(block.data(), static_cast<std::size_t>(size));
    if (!interrupt_at.empty() && result.count(interrupt_at) > 0) {
      kill(child, SIGINT);
      interrupt_at.clear();
    }
  }
  close(ends[0]);
  waitpid(child, &result.status, 0);
  result.status = WIFEXITED(result.status) ? WEXITSTATUS(result.status) : -1;
  std::filesystem::remove(input_file);
  return result;
}
