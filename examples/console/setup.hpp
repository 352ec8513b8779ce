// The questions before the first game: who plays, and under which rules.
#pragma once

#include "options.hpp"
#include "screen.hpp"

namespace console {

struct player {
  std::string name;
  std::string title;  ///< In colour, and with the mark unless that is plain already.
  bool is_computer = false;
  int wins = 0;
};

/// A name from a file, fit to show in a prompt. It is only ever a name, so "computer" is left out.
inline std::string name_to_offer(const std::string& in_file) {
  constexpr std::size_t most_bytes = 80;  // Room for any real name, and not for a screenful.
  const std::string cut = clean(in_file).substr(0, most_bytes);
  const std::string name = clean(cut);  // The cut may have split a character.
  return lower(name) == "computer" ? "" : name;
}

/// The name from the flags, or else from a question. It may be empty.
inline std::string name_for(ttt::mark side, const options& given, const std::string& in_file) {
  const auto seat = static_cast<std::size_t>(side);
  if (given.names[seat]) return *given.names[seat];
  if (given.computer[seat]) return "computer";
  const std::string letter(to_string(side));
  const std::string offered = name_to_offer(in_file);
  const std::string answer = ask(letter + "'s name, or \"computer\" for a computer opponent [" +
                                 (offered.empty() ? letter : offered) + "]: ");
  return answer.empty() ? offered : answer;
}

/// A player with no name goes by the letter of the mark.
inline player meet(ttt::mark side, const options& given, const std::string& name_in_file,
                   const std::string& other_name) {
  const std::string letter(to_string(side));
  std::string name = name_for(side, given, name_in_file);
  const bool is_named_computer = lower(name) == "computer";
  if (is_named_computer) name = "Computer";
  if (name.empty()) name = letter;
  if (name == other_name) name += " 2";
  const std::string title = name == letter ? letter : name + " (" + letter + ")";
  return {name, terminal().paint(title, side),
          is_named_computer || given.computer[static_cast<std::size_t>(side)]};
}

/// The rules for a size, such as "15" or "6x7", if the answer is one.
inline std::optional<ttt::rules> rules_of_size(const std::string& answer, int k) {
  if (const auto side = number_up_to(ttt::max_side, answer)) return ttt::rules(*side, k);
  const auto rectangle = ttt::parse_rules(answer + " k" + std::to_string(k));
  if (!rectangle) return std::nullopt;
  return *rectangle;
}

/// Throws `std::invalid_argument` unless the answer is a size, a preset's name or rules.
inline ttt::rules rules_in(const std::string& answer, const options& given) {
  if (const auto sized = rules_of_size(answer, given.k_or_default())) return *sized;
  const bool is_meant_as_size =
      lower(answer).find_first_not_of("0123456789x+-., ") == std::string::npos;
  if (is_meant_as_size) {
    throw std::invalid_argument("The size must be from 1 to 4096, as in 15 or 6x7");
  }
  const auto rules = ttt::parse_rules(answer);
  if (!rules) throw std::invalid_argument("That cannot be played: " + rules.error().message);
  if (given.k && rules->k != *given.k) {
    throw std::invalid_argument("That is " + std::to_string(rules->k) + " in a row, but --k says " +
                                std::to_string(*given.k));
  }
  return *rules;
}

inline ttt::rules ask_for_rules(const options& given) {
  std::cout << "Choose the game. You can type:\n"
            << "  a size, such as 4 or 6x7, on which " << given.k_or_default() << " in a row wins\n"
            << "  a name: tic-tac-toe, connect-four, gomoku, standard-gomoku, renju or caro\n"
            << "  any rules, such as 9x9 k4 or 6x7 k5 gravity, where k is how many in a row\n";
  while (true) {
    const std::string answer = ask("Board size, name or rules [3]: ");
    if (lower(answer) == "quit") std::exit(0);
    try {
      return given.with_switches(rules_in(answer.empty() ? "3" : answer, given));
    } catch (const std::invalid_argument& refusal) {
      std::cout << clean(refusal.what()) << ".\n";
    }
  }
}

/// The rules from the flags, or else from a question.
inline ttt::rules rules_for(const options& given) {
  if (given.rules) return *given.rules;
  if (given.size) return given.with_switches(ttt::rules(*given.size, given.k_or_default()));
  return ask_for_rules(given);
}

}  // namespace console
