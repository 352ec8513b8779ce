// A program written against release 1.0. It uses every public name of that release, in the ways
// that a user may have, and must compile and pass with every later one.
//
// NEVER EDIT THIS FILE. If it fails, the library has broken its promise.
#include <algorithm>
#include <atomic>
#include <chrono>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <functional>
#include <future>
#include <iterator>
#include <optional>
#include <random>
#include <ranges>
#include <set>
#include <span>
#include <sstream>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <unordered_set>
#include <utility>
#include <vector>
#include <version>

// Each released header keeps its path.
#include <ttt/board.hpp>
#include <ttt/error.hpp>
#include <ttt/game.hpp>
#include <ttt/limits.hpp>
#include <ttt/notation.hpp>
#include <ttt/parsed.hpp>
#include <ttt/perft.hpp>
#include <ttt/player.hpp>
#include <ttt/psq.hpp>
#include <ttt/rules.hpp>
#include <ttt/solver.hpp>
#include <ttt/symmetry.hpp>
#include <ttt/ttt.hpp>
#include <ttt/types.hpp>
#include <ttt/version.hpp>

// Another part of the same program may bring in a later release's formatters.
#ifdef __cpp_lib_format
#include <format>
#if __has_include(<ttt/format.hpp>)
#include <ttt/format.hpp>
#endif
#endif

#if TTT_VERSION_MAJOR < 1 || !defined(TTT_VERSION_MINOR) || !defined(TTT_VERSION_PATCH)
#error The version is three macros.
#endif

#ifdef __GNUC__
#pragma GCC diagnostic error "-Wswitch"
#endif

// What 1.0 lacked, and so a user wrote. Each answers differently from anything that the library
// might add, to show whose is called.

namespace ttt {  // where the standard containers and algorithms find them

std::ostream& operator<<(std::ostream& out, cell where) { return out << "cell " << where.row; }

template <rules R>
bool operator<(const board<R>& a, const board<R>& b) {
  return to_string(a) > to_string(b);
}

bool operator<(const rules& a, const rules& b) { return a.rows > b.rows; }

}  // namespace ttt

template <>
struct std::hash<ttt::rules> {
  std::size_t operator()(const ttt::rules& given) const { return given.exact ? 8 : 7; }
};

template <ttt::rules R>
struct std::hash<ttt::game<R>> {
  std::size_t operator()(const ttt::game<R>& game) const { return game.history().size(); }
};

#ifdef __cpp_lib_format
template <>
struct std::formatter<ttt::cell> : std::formatter<int> {
  auto format(ttt::cell where, std::format_context& to) const {
    return std::formatter<int>::format(where.row, to);
  }
};

template <ttt::rules R>
struct std::formatter<ttt::board<R>> : std::formatter<int> {
  auto format(const ttt::board<R>& board, std::format_context& to) const {
    return std::formatter<int>::format(board.rows(), to);
  }
};
#endif

namespace user {

std::ostream& operator<<(std::ostream& out, const ttt::mark& /*who*/) { return out << "mark"; }

template <ttt::rules R>
std::ostream& operator<<(std::ostream& out, const ttt::game<R>& /*game*/) {
  return out << "game";
}

template <class Char, class Traits>
std::basic_ostream<Char, Traits>& operator<<(std::basic_ostream<Char, Traits>& out,
                                             const ttt::rules& /*given*/) {
  return out << "rules";
}

template <class Enum, class = std::enable_if_t<std::is_enum_v<Enum>>>
std::ostream& operator<<(std::ostream& out, Enum value) {
  return out << static_cast<int>(value);
}

std::ostream& operator<<(std::ostream& out, const ttt::parse_error& error) {
  return out << "error " << error.line;
}

std::string to_string(ttt::level /*level*/) { return "a level"; }
std::string to_string(ttt::symmetry /*how*/) { return "a symmetry"; }
std::string to_string(const ttt::parse_error& /*error*/) { return "an error"; }

namespace {

using ttt::cell;
using ttt::mark;
using ttt::move_status;
using ttt::outcome;
using ttt::symmetry;

int failures = 0;

void expect(bool holds, int line) {
  if (holds) return;
  std::printf("%s:%d: this held in release 1.0\n", __FILE__, line);
  ++failures;
}

template <class Error, class Call>
bool throws(Call call) {
  try {
    call();
  } catch (const Error&) {
    return true;
  }
  return false;
}

#define EXPECT(...) expect(static_cast<bool>(__VA_ARGS__), __LINE__)
#define EXPECT_THROW(error, ...) EXPECT(throws<error>([&] { static_cast<void>(__VA_ARGS__); }))

template <class T>
std::string printed(const T& value) {
  std::ostringstream out;
  std::ostream& stream = out;
  stream << value;
  return out.str();
}

void the_users_own_functions_win() {
  EXPECT(printed(cell{2, 1}) == "cell 2" && printed(mark::x) == "mark");
  EXPECT(printed(ttt::game<3>()) == "game" && printed(ttt::game<>(4)) == "game");
  EXPECT(printed(ttt::gomoku) == "rules" && printed(ttt::parse_error{4, 1, ""}) == "error 4");
  EXPECT(printed(outcome::draw) == "2" && printed(ttt::level::easy) == "1");
  std::ostringstream derived;
  derived << cell{1, 0};
  derived << mark::o;
  derived << ttt::game<3>();
  derived << ttt::gomoku;
  derived << move_status::occupied;
  EXPECT(derived.str() == "cell 1markgamerules3");

  EXPECT(to_string(ttt::level::best) == "a level");
  EXPECT(to_string(symmetry::identity) == "a symmetry");
  EXPECT(to_string(ttt::parse_error{}) == "an error");

  ttt::board<3> marked;
  marked.place(0, 0, mark::x);
  EXPECT(marked < ttt::board<3>() && ttt::board<>(marked) < ttt::board(3));
  EXPECT(*std::set<ttt::board<3>>{{}, marked}.begin() == marked);
  EXPECT(*std::set<ttt::rules>{3, 4}.begin() == 4);
  EXPECT(std::hash<ttt::rules>()(ttt::gomoku) == 7 && std::hash<ttt::game<3>>()({}) == 0);
#ifdef __cpp_lib_format
  EXPECT(std::format("{:02} {}", cell{2, 1}, marked) == "02 3");
#endif
}

// A switch with no default stops compiling if its enum gains a value.

constexpr int number(mark value) {
  switch (value) {
    case mark::x: return 0;
    case mark::o: return 1;
  }
  return -1;
}

constexpr int number(outcome value) {
  switch (value) {
    case outcome::x_wins: return 0;
    case outcome::o_wins: return 1;
    case outcome::draw: return 2;
  }
  return -1;
}

constexpr int number(move_status value) {
  switch (value) {
    case move_status::ok: return 0;
    case move_status::game_over: return 1;
    case move_status::off_board: return 2;
    case move_status::occupied: return 3;
  }
  return -1;
}

constexpr int number(ttt::level value) {
  switch (value) {
    case ttt::level::random: return 0;
    case ttt::level::easy: return 1;
    case ttt::level::medium: return 2;
    case ttt::level::best: return 3;
  }
  return -1;
}

constexpr int number(symmetry value) {
  switch (value) {
    case symmetry::identity: return 0;
    case symmetry::rotate_90: return 1;
    case symmetry::rotate_180: return 2;
    case symmetry::rotate_270: return 3;
    case symmetry::flip_vertical: return 4;
    case symmetry::flip_horizontal: return 5;
    case symmetry::transpose: return 6;
    case symmetry::anti_transpose: return 7;
  }
  return -1;
}

template <class Enum>
constexpr bool keeps_its_numbers(int count) {
  for (int i = 0; i < count; ++i) {
    if (number(static_cast<Enum>(i)) != i) return false;
  }
  return true;
}

static_assert(keeps_its_numbers<mark>(2) && keeps_its_numbers<outcome>(3));
static_assert(keeps_its_numbers<move_status>(4) && keeps_its_numbers<ttt::level>(4));
static_assert(keeps_its_numbers<symmetry>(8));

void structs_keep_their_fields() {
  ttt::rules given = ttt::rules::rectangle(6, 7, 4);
  {
    auto [rows, cols, k, exact] = given;
    static_assert(std::is_same_v<decltype(rows), int> && std::is_same_v<decltype(exact), bool>);
    EXPECT(++rows == 7 && cols == 7 && k == 4 && !exact && given.rows == 6);
  }
  {
    auto& [rows, cols, k, exact] = given;
    rows = cols = 15;
    k = 5;
    exact = true;
    EXPECT(given == ttt::standard_gomoku);
  }
  {
    const auto& [rows, cols, k, exact] = given;
    EXPECT(&rows == &given.rows && &cols == &given.cols && &k == &given.k &&
           &exact == &given.exact);
  }
  {
    auto&& [rows, cols, k, exact] = ttt::rules(4);
    EXPECT(rows == 4 && cols == 4 && k == 3 && !exact);
  }
  const auto [row, col] = cell{.row = 1, .col = 2};
  EXPECT(row == 1 && col == 2);
  const auto [line, column, message] = ttt::parse_error{.line = 2, .column = 3, .message = "why"};
  EXPECT(line == 2 && column == 3 && message == "why");
  const auto [all, x_wins, o_wins, draws] =
      ttt::perft_counts{.nodes = 6, .x_wins = 3, .o_wins = 2, .draws = 1};
  EXPECT(all == 6 && x_wins == 3 && o_wins == 2 && draws == 1);
  const auto [exact] = ttt::psq_options{};
  EXPECT(!exact);
  const auto [time, nodes, memory_bytes, stop] = ttt::limits{};
  EXPECT(!time && !nodes && memory_bytes == std::size_t{64} << 20 && stop == nullptr);
  const auto [level, limits, seed] = ttt::player_options{};
  EXPECT(level == ttt::level::best && !limits.time && !seed);
  const auto [value, best, visited] =
      ttt::solution{.value = outcome::draw, .best = cell{}, .nodes = 5};
  EXPECT(value == outcome::draw && best == cell{0, 0} && visited == 5);
}

static_assert(ttt::opponent(mark::x) == mark::o && opponent(mark::o) == mark::x);
static_assert(cell{0, 2} < cell{1, 0} && cell{1, 1} != cell{1, 2});
static_assert(ttt::max_side == 4096 && ttt::tic_tac_toe == 3 && ttt::dynamic != ttt::tic_tac_toe);
static_assert(ttt::gomoku == ttt::rules{15, 5} && ttt::standard_gomoku == ttt::gomoku.exactly());
static_assert(ttt::gomoku.index({1, 2}) == 17 && ttt::gomoku.cell_at(17) == cell{1, 2});
static_assert(std::is_same_v<ttt::board<3>, ttt::board<ttt::tic_tac_toe>>);
static_assert(std::is_same_v<ttt::game<ttt::rules{15, 5}>, ttt::game<ttt::gomoku>>);
static_assert(std::is_same_v<decltype(ttt::board(99)), ttt::board<ttt::dynamic>>);
static_assert(std::is_same_v<decltype(ttt::game({99, 5})), ttt::game<>>);
static_assert(std::is_same_v<decltype(ttt::game(ttt::board<3>())), ttt::game<3>>);
static_assert(std::is_trivially_copyable_v<ttt::rules>);
static_assert(std::is_trivially_copyable_v<ttt::board<ttt::gomoku>>);
static_assert(std::is_nothrow_move_constructible_v<ttt::game<>>);
static_assert(std::regular<ttt::board<3>> && std::regular<ttt::game<3>>);
static_assert(std::is_base_of_v<std::invalid_argument, ttt::illegal_move>);

template <ttt::rules R>
constexpr bool plays_in_a_constant() {
  ttt::game<R> game;
  game.play({1, 1});
  ttt::board<R> board = game.position();
  board.place({0, 0}, mark::o);
  return game.undo() && !game.is_over() && !board.winner() && board.count(mark::x) == 1;
}
static_assert(plays_in_a_constant<3>() && plays_in_a_constant<ttt::gomoku>());
static_assert(ttt::perft(ttt::game<3>(), 2).nodes == 72);

template <class Range>
void is_a_range_of_cells(const Range& cells, std::size_t size, cell first) {
  static_assert(std::ranges::forward_range<Range> && std::ranges::sized_range<Range>);
  static_assert(std::is_same_v<std::ranges::range_value_t<Range>, cell>);
  const std::vector<cell> all(cells.begin(), cells.end());
  EXPECT(all.size() == size && cells.size() == size && !cells.empty());
  EXPECT(*cells.begin() == first && cells.begin()->col == first.col);
  EXPECT(std::is_sorted(cells.begin(), cells.end()) && *std::next(cells.begin()) == all[1]);
  EXPECT(std::ranges::count(cells, first) == 1);
  std::size_t seen = 0;
  for (const auto& [row, col] : cells) EXPECT(all[seen++] == cell{row, col});
}

template <ttt::rules R>
void a_board_holds_marks(ttt::board<R> board) {
  EXPECT(board.rules() == 3 && board.rows() == 3 && board.cols() == 3);
  EXPECT(board.contains({2, 2}) && !board.contains({3, 0}));
  board.place({0, 0}, mark::o);
  board.place(0, 1, mark::o);
  EXPECT(board.try_place({0, 0}, mark::x) == move_status::occupied);
  EXPECT(board.try_place({-1, 0}, mark::x) == move_status::off_board);
  EXPECT_THROW(ttt::illegal_move, board.place({0, 0}, mark::x));
  EXPECT_THROW(std::out_of_range, board.at({3, 3}));
  EXPECT_THROW(std::out_of_range, board.remove({3, 3}));
  is_a_range_of_cells(board.empty_cells(), 7, {0, 2});
  EXPECT(board.would_win({0, 2}, mark::o) && board.try_place({0, 2}, mark::o) == move_status::ok);
  const std::optional<mark> winner = board.winner();
  EXPECT(winner == mark::o && board.has_line(mark::o) && !board.has_line(mark::x));
  EXPECT(board.winning_cells() == std::vector<cell>{{0, 0}, {0, 1}, {0, 2}});
  EXPECT(board.count(mark::o) == 3 && !board.is_full() && board.at({0, 1}) == mark::o);
  EXPECT(ttt::board<3>(ttt::board<>(board)).winner() == mark::o);
  board.remove({0, 1});
  EXPECT(ttt::to_string(board) == "O.O/.../..." && printed(board) == "O.O\n...\n...\n");

  const ttt::board<R> least = canonical(board);
  EXPECT(ttt::to_string(least) == ".../.../O.O");
  EXPECT(transformed(board, canonical_symmetry(board)) == least);
  EXPECT(std::unordered_set<ttt::board<R>>{board, least, board}.size() == 2);
  board.clear();
  EXPECT(board == ttt::board<R>(3) && board != least);
}

template <ttt::rules R>
void a_game_takes_turns(ttt::game<R> game) {
  EXPECT(game.rules() == 3 && game.to_move() == mark::x && !game.undo() && !game.last_move());
  game.play({});
  is_a_range_of_cells(game.legal_moves(), 8, {0, 1});
  for (const cell move : game.legal_moves()) {
    game.play(move);
    EXPECT(game.last_move() == move && game.undo());
  }
  try {
    game.play({0, 0});
    EXPECT(false);
  } catch (const ttt::illegal_move& refusal) {
    EXPECT(refusal.status() == move_status::occupied);
  }
  for (const cell move : {cell{1, 0}, cell{0, 1}, cell{1, 1}}) game.play(move);
  EXPECT(!game.result() && game.try_play({0, 2}) == move_status::ok);
  EXPECT(game.is_over() && game.result() == outcome::x_wins && game.winner() == mark::x);
  EXPECT(game.try_play({2, 2}) == move_status::game_over && game.legal_moves().empty());
  const std::vector<cell> history = game.history();
  const ttt::board<R>& position = game.position();
  EXPECT(history.size() == 5 && game.start() == ttt::board<R>(3) && game.to_move() == mark::o);
  EXPECT(ttt::to_string(game) == "3x3 k3: a1 a2 b1 b2 c1");
  EXPECT(ttt::game<R>(*ttt::parse_game(ttt::to_string(game))) == game);
  EXPECT(ttt::game(position).is_over() && ttt::game(position) != game);

  std::mt19937 rng(1);
  EXPECT_THROW(ttt::illegal_move, game.random_move(rng));
  EXPECT(game.undo() && !game.position().at(game.random_move(rng)));
  EXPECT(perft(game, 1) == ttt::perft_counts{5, 1, 0, 0});
  EXPECT_THROW(std::invalid_argument, perft(game, -1));
  EXPECT(solve(game).value == outcome::x_wins && best_move(game) == cell{0, 2});
}

void bad_arguments_are_refused() {
  EXPECT_THROW(std::invalid_argument, ttt::rules(0));
  EXPECT_THROW(std::invalid_argument, ttt::rules::rectangle(3, ttt::max_side + 1, 3));
  EXPECT_THROW(std::invalid_argument, ttt::board<3>(4));
  EXPECT_THROW(std::invalid_argument, ttt::game<>(ttt::dynamic));
  EXPECT_THROW(std::invalid_argument, ttt::game(*ttt::parse_board("XX./.../...")));
  const ttt::illegal_move made(move_status::off_board, "why");
  EXPECT(made.status() == move_status::off_board && std::string_view(made.what()) == "why");
}

void cells_turn_with_the_board() {
  const std::span<const symmetry> all = ttt::symmetries(3);
  EXPECT(all.size() == 8 && symmetries(ttt::rules::rectangle(2, 3, 2)).size() == 4);
  EXPECT(inverse(symmetry::rotate_90) == symmetry::rotate_270);
  EXPECT(ttt::transformed({0, 0}, symmetry::rotate_90, 3) == cell{0, 2});
  EXPECT(std::unordered_set<cell>{{0, 1}, {1, 0}, {0, 1}}.size() == 2);
}

constexpr std::string_view record = "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,8,0\n";

void text_goes_out_and_comes_in() {
  constexpr std::string_view letter = ttt::to_string(mark::x);
  EXPECT(letter == "X" && ttt::to_string(outcome::o_wins) == "O wins");
  EXPECT(ttt::to_string(move_status::off_board) == "off board");
  EXPECT(ttt::to_string(cell{7, 26}).append("!") == "aa8!" && ttt::to_string(4) == "4x4 k3");
  EXPECT(ttt::to_string(ttt::standard_gomoku) == "15x15 k5 exact");

  EXPECT(*ttt::parse_cell("H8", ttt::gomoku) == cell{7, 7});
  EXPECT(ttt::parse_rules(std::string("6x7 k4")).value() == ttt::rules::rectangle(6, 7, 4));
  EXPECT(ttt::parse_board("x.o/.x./..x")->winner() == mark::x);
  EXPECT(ttt::parse_board("x.o.x...x", 3)->winner() == mark::x);
  EXPECT(ttt::to_string(*ttt::parse_moves("1. H8 i9 2. j10", ttt::gomoku)) ==
         "15x15 k5: h8 i9 j10");
  EXPECT(ttt::parse_psq(record)->history() == std::vector<cell>{{7, 7}, {7, 8}});

  const std::string saved = "3x3 k3 from X../.O./...: c3";
  ttt::parsed<ttt::game<>> good = ttt::parse_game(saved);
  EXPECT(good && good.has_value() && good.error().message.empty() &&
         ttt::to_string(*good) == saved);
  good->play({0, 1});
  EXPECT(good.value().undo());
  const ttt::game<> taken = *std::move(good);
  EXPECT(taken.history().size() == 1);

  const auto bad = ttt::parse_game("3x3 k3: b2 b2");
  EXPECT(!bad && bad.error().line == 1 && bad.error().column == 12);
  EXPECT(bad.error().message == "move 2: b2 is occupied");
  EXPECT_THROW(std::invalid_argument, bad.value());
  const ttt::parsed<int> own_value = 5;
  const ttt::parsed<int> own_error = ttt::parse_error{1, 2, "why"};
  EXPECT(*own_value == 5 && own_error.error().column == 2);
}

void searches_keep_their_limits() {
  using namespace std::chrono_literals;
  const ttt::game<3> game;
  std::atomic<bool> stop = false;
  const ttt::limits ample{.time = 1h, .nodes = 1'000'000, .memory_bytes = 1 << 20, .stop = &stop};
  const ttt::solution proof = ttt::solve(game, ample);
  EXPECT(proof.value == outcome::draw && proof.best && proof.nodes > 0);
  for (const auto level :
       {ttt::level::random, ttt::level::easy, ttt::level::medium, ttt::level::best}) {
    const ttt::player_options options{.level = level, .limits = {.nodes = 500}, .seed = 7};
    const std::optional<cell> move = ttt::best_move(game, options);
    EXPECT(move && move == ttt::best_move(game, options));
  }
  stop = true;
  EXPECT(!ttt::solve(game, ample).value && ttt::best_move(game, {.limits = ample}));
}

void braces_are_not_ambiguous() {
  EXPECT(ttt::parse_psq(record, {true})->rules().exact && ttt::parse_psq(record, {}));
  EXPECT(ttt::parse_psq(record, {.exact = true})->rules() == ttt::standard_gomoku);
  EXPECT(ttt::parse_board("xx/..", {2, 2})->winner() && ttt::parse_cell("a1", {3}));
  EXPECT(ttt::parse_moves("a1", {4, 4})->rules().k == 4 && ttt::symmetries({4, 4}).size() == 8);
  EXPECT(ttt::board<>({5, 4}).rules().k == 4 && ttt::board({5, 4}) == ttt::board{{5, 4}});
  EXPECT(ttt::game<>({5, 4}).rules().k == 4 && ttt::game{5}.rules() == 5);
  EXPECT(ttt::game<3>({3, 3}) == ttt::game<3>{});
  const ttt::game<3> game;
  EXPECT(ttt::solve(game, {}).value && !ttt::solve(game, {std::nullopt, 1}).value);
  EXPECT(ttt::best_move(game, {}) && ttt::best_move(game, {ttt::level::easy}));
}

/// This compiles only if none of them has an overload.
template <class... Function>
constexpr bool have_addresses(Function... /*function*/) {
  return true;
}

template <ttt::rules R>
constexpr bool members_have_addresses() {
  using board = ttt::board<R>;
  using game = ttt::game<R>;
  return have_addresses(&board::rules, &board::rows, &board::cols, &board::contains,
                        &board::try_place, &board::remove, &board::clear, &board::at, &board::count,
                        &board::is_full, &board::winner, &board::has_line, &board::winning_cells,
                        &board::would_win) &&
         have_addresses(&game::play, &game::try_play, &game::undo,
                        &game::template random_move<std::mt19937>, &game::to_move, &game::is_over,
                        &game::result, &game::winner, &game::position, &game::rules, &game::history,
                        &game::last_move, &game::start) &&
         have_addresses(ttt::perft<R>, ttt::solve<R>, ttt::best_move<R>, ttt::canonical<R>,
                        ttt::canonical_symmetry<R>);
}

static_assert(members_have_addresses<3>() && members_have_addresses<ttt::dynamic>());
static_assert(have_addresses(&ttt::rules::rectangle, &ttt::rules::exactly, &ttt::rules::index,
                             &ttt::rules::cell_at, &ttt::illegal_move::status,
                             &ttt::parsed<cell>::has_value, &ttt::parsed<cell>::error));
static_assert(have_addresses(ttt::opponent, ttt::symmetries, ttt::inverse, ttt::parse_cell,
                             ttt::parse_rules, ttt::parse_game, ttt::parse_moves, ttt::parse_psq));

void functions_can_be_passed_on() {
  ttt::game<3> game;
  const auto play = &ttt::game<3>::play;
  std::invoke(play, game, cell{1, 1});
  EXPECT(std::mem_fn(&ttt::game<3>::to_move)(game) == mark::o);
  auto proof = std::async(std::launch::deferred, ttt::solve<3>, game, ttt::limits{});
  EXPECT(proof.get().value == outcome::draw);
  const std::function<ttt::perft_counts(ttt::game<3>, int)> count = ttt::perft<3>;
  EXPECT(count(game, 1).nodes == 8);
  std::string (*const name)(cell) = ttt::to_string;
  EXPECT(name({1, 1}) == "b2");
}

}  // namespace
}  // namespace user

int main() try {
  using namespace user;
  the_users_own_functions_win();
  structs_keep_their_fields();
  a_board_holds_marks(ttt::board<3>());
  a_board_holds_marks(ttt::board(3));
  a_game_takes_turns(ttt::game<3>());
  a_game_takes_turns(ttt::game(3));
  bad_arguments_are_refused();
  cells_turn_with_the_board();
  text_goes_out_and_comes_in();
  searches_keep_their_limits();
  braces_are_not_ambiguous();
  functions_can_be_passed_on();
  return failures == 0 ? 0 : 1;
} catch (...) {
  std::puts("a call threw that did not in release 1.0");
  return 2;
}
