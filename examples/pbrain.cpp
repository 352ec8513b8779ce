// pbrain-ttt: ttt's player as an engine for Gomocup managers and gomoku GUIs.
#include <algorithm>
#include <cctype>
#include <charconv>
#include <chrono>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <map>
#include <optional>
#include <sstream>
#include <stdexcept>
#include <string>
#include <ttt/ttt.hpp>
#include <utility>
#include <vector>

namespace {

using std::chrono::milliseconds;
using std::chrono::steady_clock;

constexpr double even_chance = 0.5;

/// The next line that is not blank, in upper case.
bool read_line(std::string& line) {
  if (!std::getline(std::cin >> std::ws, line)) return false;
  line.erase(line.find_last_not_of(" \t\r") + 1);
  for (char& c : line) c = static_cast<char>(std::toupper(static_cast<unsigned char>(c)));
  return true;
}

/// The lines before DONE. A command reads them all before it answers, or it would fall out of step.
std::vector<std::string> read_block() {
  std::vector<std::string> lines;
  for (std::string line; read_line(line) && line != "END"; lines.push_back(line)) {
    if (line == "DONE") return lines;
  }
  std::exit(0);
}

void expect_nothing(const std::string& text) {
  if (!text.empty()) throw std::invalid_argument("this command takes no argument");
}

/// Exactly `count` integers with commas between them.
template <class Number = int>
std::vector<Number> numbers(const std::string& text, std::size_t count) {
  std::istringstream in(text);
  std::vector<Number> found(count);
  char comma = ',';
  for (std::size_t i = 0; i < count && comma == ','; ++i) (i == 0 ? in : in >> comma) >> found[i];
  if (!in || comma != ',' || in >> comma) {
    throw std::invalid_argument(count == 1 ? "expected a whole number"
                                           : "expected " + std::to_string(count) +
                                                 " numbers, with commas");
  }
  return found;
}

/// A cell as the protocol writes it.
std::string text_of(ttt::cell where) {
  return std::to_string(where.col) + ',' + std::to_string(where.row);
}

/// A line of output that a manager shows to its user: the move's score, and the play expected.
std::string message_about(const ttt::assessed_move& assessed) {
  std::string text = "MESSAGE ";
  if (!assessed.value) {
    const int percent = static_cast<int>(std::lround(100 * assessed.chance));
    text += "chance " + std::to_string(std::clamp(percent, 1, 99)) + '%';
  } else if (assessed.value == ttt::outcome::draw) {
    text += "proved draw";
  } else {
    text += assessed.chance > even_chance ? "proved win" : "proved loss";
  }
  text += " line";
  for (const ttt::cell move : assessed.line) text += ' ' + text_of(move);
  return text + '\n';
}

/// Whether there is no choice to think about, as when a four must be blocked. It takes no search.
bool is_forced(const ttt::game<>& game) {
  const auto moves = assess_moves(game, 2, {.time = milliseconds(0), .memory_bytes = 0});
  const ttt::outcome loss =
      game.to_move() == ttt::mark::x ? ttt::outcome::o_wins : ttt::outcome::x_wins;
  // A loss with a reply in its line is a five left unblocked, and not just a foul.
  return moves.size() == 1 || (moves[1].value == loss && moves[1].line.size() > 1);
}

class engine {
 public:
  /// The reply to a command, if it has one. A refused command throws, and changes nothing.
  std::optional<std::string> obey(const std::string& command, const std::string& rest) {
    if (command == "ABOUT") {
      expect_nothing(rest);
      return R"(name="ttt", version=")" + std::to_string(TTT_VERSION_MAJOR) + '.' +
             std::to_string(TTT_VERSION_MINOR) + '.' + std::to_string(TTT_VERSION_PATCH) + '"';
    }
    if (command == "INFO") return note(rest), std::nullopt;
    if (command == "START") return start({numbers(rest, 1)[0], 5});
    if (command == "RECTSTART") {
      const auto size = numbers(rest, 2);
      return start(ttt::rules::rectangle(size[1], size[0], 5));
    }
    if (command == "RESTART") return expect_nothing(rest), start(rules());
    if (command == "BEGIN") return expect_nothing(rest), move_on(stones_);
    if (command == "TURN") {
      stone_list next = stones_;
      next.push_back({cell_in(rest), false});
      return move_on(next);
    }
    if (command == "BOARD") {
      const auto lines = read_block();
      return expect_nothing(rest), move_on(stones_in(lines));
    }
    if (command == "TAKEBACK") {
      const auto is_there = [where = cell_in(rest)](const stone& each) {
        return each.where == where;
      };
      if (std::erase_if(stones_, is_there) == 0) {
        throw std::invalid_argument("there is no stone there");
      }
      return "OK";
    }
    if (command == "SWAP2BOARD") {
      const auto lines = read_block();
      return expect_nothing(rest), lines.empty() ? offer_opening() : choose_side(lines);
    }
    return "UNKNOWN command";
  }

 private:
  // The protocol knows the engine's stones and the opponent's, and not who began.
  struct stone {
    ttt::cell where;
    bool is_ours;
  };
  using stone_list = std::vector<stone>;

  static ttt::cell cell_in(const std::string& text) {
    const auto place = numbers(text, 2);
    return {place[1], place[0]};
  }

  [[nodiscard]] ttt::rules rules() const {
    if (!rules_) throw std::invalid_argument("START must come first");
    return *rules_;
  }

  std::string start(ttt::rules rules) {
    if (std::max(rules.rows, rules.cols) < 5) {
      throw std::invalid_argument("the board is too small for five");
    }
    rules_ = rules;
    stones_.clear();
    return "OK";
  }

  /// INFO never has a reply, so a bad value is reported when it is needed.
  void note(const std::string& text) {
    const std::size_t space = std::min(text.find_first_of(" \t"), text.size());
    const auto known = info_.find(text.substr(0, space));
    if (known != info_.end()) known->second = text.substr(space);
  }

  [[nodiscard]] std::int64_t info(const std::string& key) const {
    try {
      return numbers<std::int64_t>(info_.at(key), 1)[0];
    } catch (const std::invalid_argument&) {
      throw std::invalid_argument("INFO " + key + " needs a whole number");
    }
  }

  static stone_list stones_in(const std::vector<std::string>& lines) {
    stone_list next;
    for (const std::string& line : lines) {
      const auto fields = numbers(line, 3);
      if (fields[2] != 1 && fields[2] != 2) {
        throw std::invalid_argument("a stone belongs to 1 or 2");
      }
      next.push_back({{fields[1], fields[0]}, fields[2] == 1});
    }
    return next;
  }

  [[nodiscard]] ttt::rules rules_in_force() const {
    switch (info("RULE")) {
      case 0: return rules();
      case 1: return rules().exactly();
      case 4: return rules().as_renju();
      case 8: return rules().as_caro();
      case 9: return rules().exactly().as_caro();
      default: throw std::invalid_argument("only rules 0, 1, 4, 8 and 9 are supported");
    }
  }

  /// The same stones as a game with the engine to move.
  [[nodiscard]] ttt::game<> game_from(const stone_list& stones) const {
    ttt::board start(rules_in_force());
    const ttt::mark ours = stones.size() % 2 == 0 ? ttt::mark::x : ttt::mark::o;
    for (const auto& [where, is_ours] : stones) start.place(where, is_ours ? ours : opponent(ours));
    if (start.count(ours) != std::ssize(stones) / 2) {
      throw std::invalid_argument("the stones say that it is not my turn");
    }
    return ttt::game(std::move(start));
  }

  /// What the program, the board and the stones leave for the search.
  [[nodiscard]] std::size_t memory_left(const stone_list& stones) const {
    if (info("MAX_MEMORY") <= 0) return ttt::limits().memory_bytes;
    constexpr std::int64_t program = 5 << 20;
    constexpr std::int64_t small_position = 64 << 10;  // counted with the program
    const std::int64_t position = rules().rows * rules().cols / 3 + std::ssize(stones) * 128;
    const std::int64_t left = info("MAX_MEMORY") - program - position;
    if (left < 0 && position > small_position) {
      throw std::invalid_argument("INFO MAX_MEMORY is too little for this board");
    }
    return static_cast<std::size_t>(std::clamp<std::int64_t>(left, 0, 64 << 20));
  }

  /// When the reply to a command that comes now must be ready.
  [[nodiscard]] steady_clock::time_point deadline() const {
    constexpr std::int64_t longest = 1'000'000'000;  // Days, and far from overflowing the clock.
    constexpr int moves_to_plan_for = 15;
    const std::int64_t match = info("TIMEOUT_MATCH");
    std::int64_t time = info("TIMEOUT_TURN");
    if (match > 0) time = std::min(time, match / moves_to_plan_for);
    if (match != 0) time = std::min(time, info("TIME_LEFT") / moves_to_plan_for);
    time = std::clamp<std::int64_t>(time, 0, longest);

    // The margin covers the pipes, and the moments when the system runs something else.
    const std::int64_t margin = time / 20 + std::min<std::int64_t>(time / 3, 25);
    return steady_clock::now() + milliseconds(time - margin);
  }

  /// The best so many moves for the player to move after these stones.
  [[nodiscard]] std::vector<ttt::assessed_move> think(const stone_list& stones, int count,
                                                      steady_clock::time_point until) const {
    constexpr int haste_when_forced = 20;  // It then thinks only to have something to say.
    ttt::limits allowed{.memory_bytes = memory_left(stones)};
    const ttt::game game = game_from(stones);
    if (game.is_over()) throw std::invalid_argument("the game is over");
    const int haste = is_forced(game) ? haste_when_forced : 1;
    allowed.time = std::chrono::floor<milliseconds>(until - steady_clock::now()) / haste;
    return assess_moves(game, count, allowed);
  }

  /// Makes a move after these stones, and gives the reply.
  std::string play(stone_list stones, const ttt::assessed_move& chosen) {
    stones.push_back({chosen.move, true});
    stones_ = std::move(stones);
    return message_about(chosen) + text_of(chosen.move);
  }

  std::string move_on(const stone_list& stones) {
    return play(stones, think(stones, 1, deadline()).front());
  }

  // Swap2. The stones are black, white, black and so on.

  /// A black stone anywhere, which is the engine's for now, and a white one near it.
  [[nodiscard]] stone_list two_casual_stones() const {
    const ttt::limits quick{.time = milliseconds(0), .memory_bytes = memory_left({})};
    ttt::game game(rules_in_force());
    const ttt::cell black = *best_move(game, {ttt::level::random, quick});
    game.play(black);
    return {{black, true}, {*best_move(game, {ttt::level::easy, quick}), false}};
  }

  /// Three stones that leave the opponent no good side to choose. The third
  /// is the move whose chance is nearest to even.
  std::string offer_opening() {
    constexpr int third_stones_to_compare = 24;
    const steady_clock::time_point until = deadline();
    const stone_list stones = two_casual_stones();
    const auto moves = think(stones, third_stones_to_compare, until);
    const auto imbalance = [](const ttt::assessed_move& each) {
      return std::abs(each.chance - even_chance);
    };
    const ttt::assessed_move& third = *std::ranges::min_element(moves, {}, imbalance);
    play(stones, third);
    return message_about(third) + text_of(stones[0].where) + ' ' + text_of(stones[1].where) + ' ' +
           text_of(third.move);
  }

  /// White is to move. The engine plays that move if it is at least even, and else takes black.
  std::string choose_side(const std::vector<std::string>& lines) {
    if (lines.size() != 3 && lines.size() != 5) {
      throw std::invalid_argument("SWAP2BOARD takes no stones, three or five");
    }
    stone_list stones;
    for (const std::string& line : lines) {
      const bool is_white = stones.size() % 2 == 1;
      stones.push_back({cell_in(line), is_white});
    }
    const ttt::assessed_move for_white = think(stones, 1, deadline()).front();
    if (for_white.chance >= even_chance) return play(stones, for_white);
    for (stone& each : stones) each.is_ours = !each.is_ours;
    stones_ = std::move(stones);
    return message_about(for_white) + "SWAP";
  }

  std::optional<ttt::rules> rules_;
  stone_list stones_;
  std::map<std::string, std::string> info_{{"TIMEOUT_TURN", "1000"},
                                           {"TIMEOUT_MATCH", "-1"},
                                           {"TIME_LEFT", "2147483647"},
                                           {"MAX_MEMORY", "0"},
                                           {"RULE", "0"}};
};

}  // namespace

int main() {
  engine brain;
  for (std::string line; read_line(line) && line != "END";) {
    const std::size_t space = std::min(line.find_first_of(" \t"), line.size());
    const std::size_t rest = std::min(line.find_first_not_of(" \t", space), line.size());
    try {
      const auto reply = brain.obey(line.substr(0, space), line.substr(rest));
      if (reply) std::cout << *reply << std::endl;
    } catch (const std::exception& error) {
      std::cout << "ERROR " << error.what() << std::endl;
    }
  }
}
