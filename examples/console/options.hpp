// The command line.
#pragma once

#include <array>
#include <optional>
#include <stdexcept>
#include <string>
#include <ttt/ttt.hpp>
#include <vector>

#include "words.hpp"

namespace console {

inline constexpr const char* usage = R"(Usage: ttt-play [options]
  --x NAME, --o NAME    the players' names; the name "computer" is played by the computer
  --size N              an N by N board, from 1 to 4096 (default 3)
  --k K                 how many in a row win (default 3)
  --exact               a run longer than K does not win
  --computer x|o|both   who the computer plays
  --level LEVEL         random, easy, medium or best (default best)
  --load FILE           go on with a saved game or a Gomocup .psq record
  --help                show this
)";

struct options {
  std::array<std::optional<std::string>, 2> names;
  std::array<bool, 2> computer{};
  std::optional<int> size;
  std::optional<int> k;
  std::optional<std::string> load;
  ttt::level level = ttt::level::best;
  bool exact = false;
  bool help = false;
};

inline int side_in(const std::string& flag, const std::string& value) {
  if (const auto n = number_up_to(ttt::max_side, clean(value))) return *n;
  throw std::invalid_argument(flag + " needs a number from 1 to " + std::to_string(ttt::max_side));
}

inline std::size_t choice_in(const std::string& flag, const std::string& value,
                             const std::vector<std::string>& words) {
  std::string refusal = flag + " needs one of:";
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (words[i] == lower(value)) return i;
    refusal.append(" ").append(words[i]);
  }
  throw std::invalid_argument(refusal);
}

/// Throws `std::invalid_argument` on a bad flag.
inline options read_options(const std::vector<std::string>& args) {
  options given;
  for (std::size_t i = 0; i < args.size(); ++i) {
    const std::string& flag = args[i];
    const auto value = [&] {
      if (++i == args.size()) throw std::invalid_argument(flag + " needs a value");
      return args[i];
    };
    if (flag == "--x") {
      given.names[0] = clean(value());
    } else if (flag == "--o") {
      given.names[1] = clean(value());
    } else if (flag == "--size") {
      given.size = side_in(flag, value());
    } else if (flag == "--k") {
      given.k = side_in(flag, value());
    } else if (flag == "--computer") {
      const std::size_t who = choice_in(flag, value(), {"x", "o", "both"});
      given.computer = {given.computer[0] || who != 1, given.computer[1] || who != 0};
    } else if (flag == "--level") {
      given.level =
          static_cast<ttt::level>(choice_in(flag, value(), {"random", "easy", "medium", "best"}));
    } else if (flag == "--load") {
      given.load = value();
    } else if (flag == "--exact") {
      given.exact = true;
    } else if (flag == "--help" || flag == "-h") {
      given.help = true;
    } else {
      throw std::invalid_argument("unknown option " + flag + "; try --help");
    }
  }
  if (given.load && (given.size || given.k)) {
    throw std::invalid_argument("--load takes its size and k from the file");
  }
  return given;
}

}  // namespace console
