// The command line.
#pragma once

#include <array>
#include <iostream>
#include <ttt/notation.hpp>
#include <utility>
#include <vector>

#include "words.hpp"

namespace console {

inline constexpr const char* usage = R"(Usage: ttt-play [options]
  --x NAME, --o NAME    the players' names; "computer" is a computer player
  --rules RULES         tic-tac-toe, gomoku, standard-gomoku, connect-four,
                        renju, caro, or rules such as "4x5 k3 gravity misere"
  --size N, --k K       or else N by N cells, and K in a row to win (default 3)
  --exact               a run longer than K does not win
  --caro                a run that is blocked at both ends does not win
  --first x|o           who starts (default x)
  --computer x|o|both   who the computer plays
  --level LEVEL         random, easy, medium or best (default best)
  --load FILE           go on with a saved game, a .psq, SGF or PlayOK record,
                        or, with --rules, a list of moves
  --help                show this
)";

inline constexpr auto commands = R"(  5 or b2    mark a cell; under gravity, a number is a column
  undo       take back a move
  hint       suggest a move, with its chance and the play that may follow
  look CELL  show the board round that cell
  save FILE  save the game, as SGF if FILE ends in .sgf; --load FILE opens it
  quit       leave
)";

/// The choice whose word is the flag's value, in either case.
template <class Choice>
Choice choice_in(const std::string& flag, const std::string& value,
                 const std::vector<std::pair<std::string, Choice>>& choices) {
  std::string refusal = flag + " needs one of:";
  for (const auto& [word, choice] : choices) {
    if (word == lower(value)) return choice;
    refusal.append(" ").append(word);
  }
  throw std::invalid_argument(refusal);
}

/// The side of a board, or the length of a line.
inline int length_in(const std::string& flag, const std::string& value) {
  const std::optional<int> length = number_up_to(ttt::max_side, clean(value));
  if (!length) throw std::invalid_argument(flag + " needs a number from 1 to 4096");
  return *length;
}

/// What the flags say. Whatever is empty was not given.
struct options {
  std::array<std::optional<std::string>, 2> names;  ///< X's, and then O's.
  std::array<bool, 2> computer{};                   ///< Whether it plays X, and O.
  std::optional<ttt::rules> rules;
  std::optional<int> size;
  std::optional<int> k;
  std::optional<ttt::mark> first;
  std::optional<std::string> load;
  ttt::level level = ttt::level::best;
  bool exact = false;
  bool caro = false;

  /// Throws `std::invalid_argument` on a bad flag.
  explicit options(const std::vector<std::string>& args) {
    for (std::size_t i = 0; i < args.size(); ++i) {
      const std::string& flag = args[i];
      take(flag, [&] {
        if (++i == args.size()) throw std::invalid_argument(flag + " needs a value");
        return args[i];
      });
    }
    if ((load || rules) && (size || k)) {
      throw std::invalid_argument("--size and --k do not go with --rules or --load");
    }
    if (load && first) throw std::invalid_argument("with --load, the file says who starts");
    if (load && caro && !rules) throw std::invalid_argument("with --load, --caro needs --rules");
    if (rules) rules = with_switches(*rules);
  }

  [[nodiscard]] int k_or_default() const { return k.value_or(3); }

  /// Adds --exact and --caro. Throws `std::invalid_argument` if they do not go with these rules.
  [[nodiscard]] ttt::rules with_switches(ttt::rules chosen) const {
    if (exact) chosen = chosen.exactly();
    if (caro) chosen = chosen.as_caro();
    return ttt::board(chosen).rules();  // A board checks its rules.
  }

 private:
  /// `value()` gives the next argument.
  void take(const std::string& flag, const auto& value) {
    if (flag == "--x" || flag == "--o") {
      names[flag == "--x" ? 0 : 1] = clean(value());
    } else if (flag == "--size") {
      size = length_in(flag, value());
    } else if (flag == "--k") {
      k = length_in(flag, value());
    } else if (flag == "--rules") {
      rules = ttt::parse_rules(value()).value();
    } else if (flag == "--first") {
      first = choice_in<ttt::mark>(flag, value(), {{"x", ttt::mark::x}, {"o", ttt::mark::o}});
    } else if (flag == "--computer") {
      add_computer(flag, value());
    } else if (flag == "--level") {
      level = choice_in<ttt::level>(flag, value(),
                                    {{"random", ttt::level::random},
                                     {"easy", ttt::level::easy},
                                     {"medium", ttt::level::medium},
                                     {"best", ttt::level::best}});
    } else if (flag == "--load") {
      load = value();
    } else if (flag == "--exact") {
      exact = true;
    } else if (flag == "--caro") {
      caro = true;
    } else if (flag == "--help" || flag == "-h") {
      std::cout << usage << "\nIn the game:\n" << commands;
      std::exit(0);
    } else {
      throw std::invalid_argument("unknown option " + flag + "; try --help");
    }
  }

  /// The flag may come twice, once for each mark.
  void add_computer(const std::string& flag, const std::string& value) {
    enum class seats { x, o, both };
    const auto taken =
        choice_in<seats>(flag, value, {{"x", seats::x}, {"o", seats::o}, {"both", seats::both}});
    if (taken != seats::o) computer[0] = true;
    if (taken != seats::x) computer[1] = true;
  }
};

}  // namespace console
