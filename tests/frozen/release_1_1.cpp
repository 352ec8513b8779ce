// A program written against release 1.1. It uses every public name that 1.1 added to 1.0, in the
// ways that a user may have, and must compile and pass with every later release.
//
// NEVER EDIT THIS FILE. If it fails, the library has broken its promise.
#include <algorithm>
#include <array>
#include <atomic>
#include <compare>
#include <concepts>
#include <cstddef>
#include <cstdio>
#include <functional>
#include <future>
#include <iomanip>
#include <iterator>
#include <optional>
#include <random>
#include <ranges>
#include <set>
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
#include <ttt/cell_set.hpp>
#include <ttt/format.hpp>
#include <ttt/record.hpp>
#include <ttt/ttt.hpp>

#ifdef __cpp_lib_format
#include <format>
#endif

#if TTT_VERSION_MAJOR < 1 || (TTT_VERSION_MAJOR == 1 && TTT_VERSION_MINOR < 1)
#error This program needs release 1.1 or a later one.
#endif

#ifdef __GNUC__
#pragma GCC diagnostic error "-Wswitch"
#endif

// What 1.1 lacked for its new types, and so a user wrote. Each answers differently from anything
// that the library might add, to show whose is called.

namespace ttt {  // where the standard containers and algorithms find them

template <rules R>
std::ostream& operator<<(std::ostream& out, const cell_set<R>& cells) {
  return out << "set " << cells.size();
}
std::ostream& operator<<(std::ostream& out, const rated_move& rated) {
  return out << "rated " << rated.move.row;
}
std::ostream& operator<<(std::ostream& out, const forced_win& win) {
  return out << "win " << win.line.size();
}

template <rules R>
std::string to_string(const cell_set<R>& /*cells*/) {
  return "a set";
}
std::string to_string(const rated_move& /*rated*/) { return "a rated move"; }
std::string to_string(const forced_win& /*win*/) { return "a forced win"; }

template <rules R>
bool operator<(const cell_set<R>& a, const cell_set<R>& b) {
  return a.size() > b.size();
}
bool operator<(const rated_move& a, const rated_move& b) { return a.move.row > b.move.row; }
bool operator<(const forced_win& a, const forced_win& b) { return a.line.size() > b.line.size(); }

}  // namespace ttt

template <ttt::rules R>
struct std::hash<ttt::cell_set<R>> {
  std::size_t operator()(const ttt::cell_set<R>& /*cells*/) const { return 5; }
};

template <>
struct std::hash<ttt::rated_move> {
  std::size_t operator()(const ttt::rated_move& /*rated*/) const { return 6; }
};

template <>
struct std::hash<ttt::forced_win> {
  std::size_t operator()(const ttt::forced_win& /*win*/) const { return 7; }
};

#ifdef __cpp_lib_format
template <ttt::rules R>
struct std::formatter<ttt::cell_set<R>> : std::formatter<int> {
  auto format(const ttt::cell_set<R>& cells, std::format_context& to) const {
    return std::formatter<int>::format(cells.size(), to);
  }
};

template <>
struct std::formatter<ttt::rated_move> : std::formatter<int> {
  auto format(const ttt::rated_move& rated, std::format_context& to) const {
    return std::formatter<int>::format(rated.move.row, to);
  }
};

template <>
struct std::formatter<ttt::forced_win> : std::formatter<std::size_t> {
  auto format(const ttt::forced_win& win, std::format_context& to) const {
    return std::formatter<std::size_t>::format(win.line.size(), to);
  }
};
#endif

// What 1.1 has, and lets a user replace. Each is for one size or in a namespace of its own, so that
// the rest of the program meets the library's.

template <>
struct std::hash<ttt::board<3>> {
  std::size_t operator()(const ttt::board<3>& /*board*/) const { return 8; }
};

#ifdef __cpp_lib_format
template <class Char>
struct std::formatter<ttt::game<3>, Char> : std::formatter<int, Char> {
  template <class Context>
  auto format(const ttt::game<3>& game, Context& to) const {
    return std::formatter<int, Char>::format(game.rules().k, to);
  }
};
#endif

namespace replaced {

std::ostream& operator<<(std::ostream& out, ttt::symmetry /*how*/) { return out << "symmetry"; }

template <class Stream>
Stream& operator<<(Stream& out, ttt::level /*level*/) {
  out << "level";
  return out;
}

template <ttt::rules R>
std::ostream& operator<<(std::ostream& out, const ttt::board<R>& /*board*/) {
  return out << "board";
}

std::string to_string(const ttt::level& /*level*/) { return "a level"; }

bool operator<(const ttt::board<3>& a, const ttt::board<3>& b) { return a == b; }
bool operator<(ttt::rules a, ttt::rules b) { return a == b; }

bool are_called() {
  std::ostringstream out;
  std::ostream& stream = out;
  stream << ttt::symmetry::transpose << ' ' << ttt::level::easy << ' ';
  stream << ttt::board<3>() << ' ' << ttt::outcome::draw;
  const ttt::board<3> empty;
  return out.str() == "symmetry level board draw" && to_string(ttt::level::easy) == "a level" &&
         empty < ttt::board<3>() && ttt::renju < ttt::gomoku.as_renju();
}

}  // namespace replaced

namespace user {
namespace {

using ttt::cell;
using ttt::mark;
using ttt::move_status;
using ttt::outcome;
using ttt::symmetry;
using cell_list = std::vector<cell>;

int failures = 0;

void expect(bool holds, int line) {
  if (holds) return;
  std::printf("%s:%d: this held in release 1.1\n", __FILE__, line);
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
  out << value;
  return out.str();
}

template <class Range>
cell_list listed(const Range& cells) {
  return cell_list(cells.begin(), cells.end());
}

ttt::game<> game_of(std::string_view saved) { return ttt::parse_game(saved).value(); }

constexpr ttt::rules misere_3x3 = ttt::tic_tac_toe.as_misere();

/// x is to move, and h8 would make two threes.
constexpr std::string_view before_a_foul = "15x15 k5 renju: f8 a1 g8 c1 h6 e1 h7 o15";
constexpr cell h8{7, 7};

void the_users_own_functions_win() {
  const ttt::cell_set<3> none;
  const ttt::rated_move top{{0, 0}, {}, {}};
  const ttt::rated_move bottom{{2, 0}, {}, {}};
  const ttt::forced_win win{true, {{0, 0}}};
  EXPECT(printed(~none) == "set 9" && printed(bottom) == "rated 2" && printed(win) == "win 1");
  EXPECT(to_string(none) == "a set" && to_string(ttt::cell_set(4)) == "a set");
  EXPECT(to_string(top) == "a rated move" && to_string(win) == "a forced win");
  EXPECT(std::set<ttt::cell_set<3>>{none, ~none}.begin()->size() == 9);
  EXPECT(std::set<ttt::rated_move>{top, bottom}.begin()->move == bottom.move);
  EXPECT(std::set<ttt::forced_win>{{}, win}.begin()->settled);
  EXPECT(std::hash<ttt::cell_set<3>>()(none) == 5 && std::hash<ttt::rated_move>()(top) == 6);
  EXPECT(std::hash<ttt::forced_win>()(win) == 7 && std::hash<ttt::board<3>>()({}) == 8);
  EXPECT(replaced::are_called());
#ifdef __cpp_lib_format
  EXPECT(std::format("{:02} {} {} {}", ~none, bottom, win, ttt::game<3>()) == "09 2 1 3");
#endif
}

// The new rules brought no new enumerator. A switch with no default stops compiling if one comes.

constexpr int points_for_x(outcome value) {
  switch (value) {
    case outcome::x_wins: return 2;
    case outcome::draw: return 1;
    case outcome::o_wins: return 0;
  }
  return -1;
}

constexpr bool is_the_cells_fault(move_status value) {
  switch (value) {
    case move_status::ok:
    case move_status::game_over: return false;
    case move_status::off_board:
    case move_status::occupied: return true;
  }
  return false;
}

constexpr bool tries_to_win(ttt::level value) {
  switch (value) {
    case ttt::level::random: return false;
    case ttt::level::easy:
    case ttt::level::medium:
    case ttt::level::best: return true;
  }
  return false;
}

void structs_keep_their_fields() {
  auto [rows, cols, k, exact] = ttt::connect_four;
  EXPECT(++rows == 7 && cols == 7 && k == 4 && !exact);

  const auto [move, value, plies] =
      ttt::rated_move{.move = {1, 2}, .value = outcome::x_wins, .plies = 3};
  static_assert(std::is_same_v<decltype(value), const std::optional<outcome>>);
  static_assert(std::is_same_v<decltype(plies), const std::optional<int>>);
  EXPECT(move == cell{1, 2} && value == outcome::x_wins && plies == 3);

  const auto [settled, line] = ttt::forced_win{.settled = true, .line = {{0, 1}}};
  static_assert(std::is_same_v<decltype(line), const std::vector<cell>>);
  EXPECT(settled && line == cell_list{{0, 1}} && !ttt::forced_win{}.settled);
}

static_assert(ttt::connect_four == ttt::rules::rectangle(6, 7, 4).with_gravity());
static_assert(ttt::connect_four.gravity && !ttt::connect_four.misere && !ttt::connect_four.renju);
static_assert(ttt::renju == ttt::gomoku.as_renju() && ttt::renju.renju && !ttt::renju.exact);
static_assert(misere_3x3.misere && misere_3x3 != ttt::tic_tac_toe);
static_assert(std::is_same_v<decltype(ttt::rules::gravity), bool>);
static_assert(std::is_same_v<ttt::game<ttt::renju>, ttt::game<ttt::gomoku.as_renju()>>);
static_assert(!std::is_same_v<ttt::game<ttt::renju>, ttt::game<ttt::gomoku>>);
static_assert(std::is_same_v<decltype(ttt::game(ttt::renju, mark::o)), ttt::game<>>);
static_assert(std::is_same_v<decltype(ttt::game(ttt::board<3>(), mark::o)), ttt::game<3>>);
static_assert(std::is_same_v<decltype(ttt::cell_set(99)), ttt::cell_set<ttt::dynamic>>);
static_assert(std::is_same_v<decltype(ttt::board<3>().cells(mark::x)), ttt::cell_set<3>>);
static_assert(std::is_same_v<decltype(ttt::game(3).legal_cells()), ttt::cell_set<>>);
static_assert(std::is_same_v<decltype(ttt::cell_set<3>().size()), int>);
static_assert(std::regular<ttt::cell_set<3>> && std::copyable<ttt::cell_set<>>);
static_assert(std::totally_ordered<ttt::rules> && std::totally_ordered<ttt::board<>>);

constexpr bool drops_in_a_constant() {
  ttt::game<ttt::connect_four> game(ttt::connect_four, mark::o);
  for (const int col : {0, 0, 1, 1, 2, 2}) game.drop(col);
  const auto wins = game.position().winning_moves(mark::o) & game.legal_cells();
  return wins.size() == 1 && *wins.begin() == game.position().landing(3) &&
         wins.grown().shifted(-1, 0).size() == 6;
}
static_assert(drops_in_a_constant());

constexpr bool judges_a_foul_in_a_constant() {
  ttt::board<ttt::renju> board;
  for (const int col : {4, 5, 6, 8, 9}) board.place(7, col, mark::x);
  return board.is_foul(h8) && !board.would_win(h8, mark::x);
}
static_assert(judges_a_foul_in_a_constant());

void rules_have_flags() {
  ttt::rules given(3);
  given.exact = given.gravity = given.misere = true;
  EXPECT(given == ttt::rules(3).as_misere().with_gravity().exactly());
  given = ttt::gomoku;
  given.renju = true;
  EXPECT(given == ttt::renju);
  EXPECT_THROW(std::invalid_argument, ttt::rules(15, 4).as_renju());
  EXPECT_THROW(std::invalid_argument, ttt::renju.with_gravity());
  EXPECT_THROW(std::invalid_argument, ttt::renju.as_misere());
  EXPECT_THROW(std::invalid_argument, ttt::board(ttt::renju.exactly()));
}

void rules_and_boards_are_keys() {
  static_assert(ttt::tic_tac_toe < ttt::connect_four && ttt::gomoku < ttt::renju);
  static_assert(ttt::rules{15, 6} > ttt::renju && misere_3x3 >= ttt::tic_tac_toe);
  static_assert(std::is_eq(ttt::renju <=> ttt::gomoku.as_renju()));
  EXPECT(*std::set{ttt::renju, ttt::connect_four, ttt::gomoku}.begin() == ttt::connect_four);
  EXPECT(std::unordered_set{ttt::renju, ttt::gomoku, ttt::renju}.size() == 2);

  const ttt::board<> empty(3);
  const ttt::board<> with_x = *ttt::parse_board("X../.../...");
  const ttt::board<> with_o = *ttt::parse_board("O../.../...");
  const std::strong_ordering order = with_x <=> with_o;
  EXPECT(std::is_lt(order) && empty < with_x && with_o < ttt::board(4));
  EXPECT(canonical(with_x) <= with_x && ttt::board<3>(with_o) > ttt::board<3>(with_x));
  EXPECT(*std::set{with_o, empty, with_x}.begin() == empty);
}

template <ttt::rules R>
void a_set_holds_cells(ttt::cell_set<R> set) {
  static_assert(std::ranges::forward_range<ttt::cell_set<R>>);
  static_assert(std::ranges::sized_range<ttt::cell_set<R>>);
  static_assert(std::is_same_v<std::ranges::range_value_t<ttt::cell_set<R>>, cell>);
  EXPECT(set.rules() == 3 && set.empty() && set.begin() == set.end());
  set.insert({2, 2});
  set.insert({0, 1});
  set.insert({});
  set.erase({0, 0});
  EXPECT(set.size() == 2 && set.contains({0, 1}) && !set.contains({0, 0}) && !set.contains({3, 0}));
  EXPECT_THROW(std::out_of_range, set.insert({3, 0}));
  EXPECT_THROW(std::out_of_range, set.erase({0, -1}));

  auto at = set.begin();
  EXPECT(*at++ == cell{0, 1} && at->row == 2 && ++at == set.end());
  EXPECT(listed(set) == cell_list{{0, 1}, {2, 2}} && std::ranges::count(set, cell{2, 2}) == 1);
  for (const auto& [row, col] : set) EXPECT(set.contains({row, col}));

  std::array<float, 9> plane{};
  EXPECT(set.copy_to(plane.begin()) == plane.end());
  EXPECT(plane == std::array<float, 9>{0, 1, 0, 0, 0, 0, 0, 0, 1});
  std::array<unsigned char, 9> bytes{};
  (~set).copy_to(bytes.data());
  EXPECT(bytes == std::array<unsigned char, 9>{1, 0, 1, 1, 1, 1, 1, 1, 0});
  std::vector<bool> flags;
  set.copy_to(std::back_inserter(flags));
  EXPECT(flags.size() == 9 && flags[1] && !flags[2]);
}

template <ttt::rules R>
void sets_combine(ttt::board<R> board) {
  for (const cell where : {cell{0, 0}, cell{0, 1}}) board.place(where, mark::x);
  const ttt::cell_set<R> left = board.cells(mark::x);
  const ttt::cell_set<R> right = left.shifted(0, 1);
  EXPECT(board.cells(mark::o).empty() && listed(board.winning_moves(mark::x)) == cell_list{{0, 2}});
  EXPECT(listed(left & right) == cell_list{{0, 1}} && (left | right).size() == 3);
  EXPECT(listed(left ^ right) == cell_list{{0, 0}, {0, 2}} && left != right);
  EXPECT(listed(left - right) == cell_list{{0, 0}} && listed(~left) == listed(board.empty_cells()));
  EXPECT(listed(left.shifted(2, -1)) == cell_list{{2, 0}} && left.shifted(-9, 0).empty());
  EXPECT(left.grown().size() == 6 && !left.grown().contains({2, 0}));

  ttt::cell_set<R> changed = left;
  EXPECT((changed |= right) == (left | right));
  EXPECT((changed &= right) == right);
  EXPECT((changed ^= left) == (left ^ right));
  EXPECT(&(changed -= left) == &changed && changed == right - left);
}

void sets_keep_their_shape() {
  EXPECT_THROW(std::invalid_argument, ttt::cell_set<3>(4));
  EXPECT_THROW(std::invalid_argument, ttt::cell_set<>(ttt::dynamic));
  EXPECT_THROW(std::invalid_argument, ttt::cell_set(3) | ttt::cell_set(4));
  EXPECT((ttt::cell_set(misere_3x3) | ttt::cell_set(3)).rules() == misere_3x3);
  EXPECT((~ttt::cell_set(99)).shifted(1, 70).size() == 98 * 29);
}

template <class Range>
constexpr bool is_a_borrowed_view = (std::ranges::view<Range> &&
                                     std::ranges::borrowed_range<Range>);

void views_follow_their_owner() {
  ttt::game<3> game;
  static_assert(is_a_borrowed_view<decltype(game.legal_moves())>);
  static_assert(is_a_borrowed_view<decltype(game.position().empty_cells())>);
  const auto view = game.legal_moves();
  const ttt::cell_set<3> copy = game.legal_cells();
  game.play({0, 0});
  EXPECT(view.size() == 8 && copy.size() == 9);
  EXPECT(*std::ranges::find(game.legal_moves(), 1, &cell::row) == cell{1, 0});
}

/// Why a column was refused, or `ok`.
template <ttt::rules R>
move_status status_of_drop(ttt::game<R> game, int col) try {
  game.drop(col);
  return move_status::ok;
} catch (const ttt::illegal_move& refusal) {
  return refusal.status();
}

template <ttt::rules R>
void marks_fall(ttt::game<R> game) {
  const std::optional<cell> landing = game.position().landing(3);
  EXPECT(landing == cell{5, 3} && !game.position().landing(7) && !game.position().landing(-1));
  EXPECT(game.try_play({0, 0}) == move_status::off_board && perft(game, 2).nodes == 49);
  for (int i = 0; i < 6; ++i) game.drop(3);
  EXPECT(game.last_move() == cell{0, 3} && !game.position().landing(3));
  EXPECT(status_of_drop(game, 3) == move_status::occupied);
  EXPECT(is_the_cells_fault(status_of_drop(game, 7)));
  EXPECT(game.legal_cells().size() == 6 &&
         listed(game.legal_cells()) == listed(game.legal_moves()));
  std::mt19937 rng(1);
  EXPECT(game.legal_cells().contains(game.random_move(rng)));

  for (const int col : {0, 1, 0, 1, 0, 1, 0}) game.drop(col);
  EXPECT(game.winner() == mark::x && game.legal_cells().empty());
  EXPECT(status_of_drop(game, 6) == move_status::game_over);
  EXPECT(symmetries(game.rules()).size() == 2);
  EXPECT(transformed(game.position(), symmetry::flip_horizontal).at({5, 6}) == mark::x);

  ttt::board<R> floating(game.rules());
  floating.place({0, 0}, mark::x);
  EXPECT_THROW(std::invalid_argument, ttt::game(floating, mark::o));
}

template <ttt::rules R>
void a_line_loses(ttt::game<R> game) {
  for (const cell move : {cell{0, 0}, cell{1, 0}, cell{0, 1}, cell{1, 1}}) game.play(move);
  const ttt::board<R>& board = game.position();
  EXPECT(!board.would_win({0, 2}, mark::x) && board.winning_moves(mark::x).empty());
  game.play({0, 2});
  EXPECT(points_for_x(game.result().value()) == 0 && board.winner() == mark::o);
  EXPECT(board.has_line(mark::x) && board.winning_cells() == cell_list{{0, 0}, {0, 1}, {0, 2}});
}

template <ttt::rules R>
void a_foul_loses(ttt::game<R> game) {
  const ttt::board<R>& board = game.position();
  EXPECT(board.is_foul(h8) && !board.is_foul({9, 9}) && !board.is_foul({0, 0}));
  EXPECT(!board.is_foul({15, 0}) && !ttt::board(ttt::gomoku).is_foul(h8));
  EXPECT(game.legal_cells().contains(h8) && game.try_play(h8) == move_status::ok);
  EXPECT(game.result() == outcome::o_wins && !board.winner());
  EXPECT(game.undo() && !game.is_over());
}

template <ttt::rules R>
void either_side_starts(ttt::board<R> board) {
  ttt::game<R> game(board.rules(), mark::o);
  EXPECT(game.to_move() == mark::o && game != ttt::game<R>(board));
  game.drop(1);
  EXPECT(game.position().at({2, 1}) == mark::o && to_string(game) == "3x3 k3 o first: b3");

  board.place({0, 0}, mark::x);
  board.place({0, 1}, mark::x);
  const ttt::game handicap(board, mark::x);
  EXPECT(handicap.to_move() == mark::x && handicap.start() == board);
  EXPECT(to_string(handicap) == "3x3 k3 from XX./.../... x first:");
  EXPECT(ttt::game<R>(game_of(to_string(handicap))) == handicap);
  board.place({0, 2}, mark::x);
  EXPECT_THROW(std::invalid_argument, ttt::game(board, mark::x));
  EXPECT(ttt::game(board, mark::o).winner() == mark::x);
}

void values_print() {
  constexpr std::string_view name = to_string(ttt::level::medium);
  EXPECT(name == "medium" && ttt::to_string(symmetry::anti_transpose) == "anti_transpose");
  const ttt::parse_error error{2, 3, "why"};
  EXPECT(to_string(error).append("!") == "line 2, column 3: why!");
  EXPECT(to_string(ttt::connect_four.as_misere().exactly()) == "6x7 k4 exact gravity misere");

  const ttt::game<> game = game_of("3x3 k3: b2");
  std::ostringstream out;
  out << mark::o << '|' << outcome::x_wins << '|' << move_status::occupied << '|'
      << ttt::level::easy << '|' << symmetry::rotate_90 << '|' << std::setw(3) << h8 << '|'
      << ttt::renju << '|' << game;
  EXPECT(out.str() == "O|X wins|occupied|easy|rotate_90| h8|15x15 k5 renju|3x3 k3: b2");
  EXPECT(printed(error) == to_string(error) && printed(ttt::game<3>(game)) == "3x3 k3: b2");
#ifdef __cpp_lib_format
  EXPECT(std::format("{}|{}|{}|{}|{}|{:>3}|{}|{}", mark::o, outcome::x_wins, move_status::occupied,
                     ttt::level::easy, symmetry::rotate_90, h8, ttt::renju, game) == out.str());
  EXPECT(std::format("{:*<12}", game.position()) == ".../.X./...*");
  EXPECT(std::format("{}", error) == to_string(error));
#endif
}

void the_new_forms_of_text_are_read() {
  EXPECT(*ttt::parse_rules("6x7 k4 gravity") == ttt::connect_four);
  EXPECT(*ttt::parse_rules("15x15 k5 renju") == ttt::renju);
  EXPECT(*ttt::parse_rules("3x3 k3 misere") == misere_3x3);
  EXPECT(to_string(*ttt::parse_moves("4453", ttt::connect_four)) == "6x7 k4 gravity: d6 d5 e6 c6");
  for (const char* const text :
       {"1 0 2\n0 1 0\n0 0 2", R"(["X O"," X ","  O"])", "  a b c\n1 X . O\n2 . X .\n3 . . O"}) {
    EXPECT(to_string(*ttt::parse_board(text, 3)) == "X.O/.X./..O");
  }
}

void records_open() {
  const ttt::game<> expected = game_of("15x15 k5 exact: h8 i9");
  for (const char* const text :
       {"15x15 k5 exact: h8 i9", "(;FF[4]GM[4]SZ[15]RU[Standard];B[hh];W[ii]C[a note])",
        "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,9,0\nA.zip\nB.zip\n-1\n1,Standard\n",
        "[Event \"?\"]\n[GameType \"61,15\"]\n\n1. h8 i9 *\n"}) {
    const ttt::parsed<ttt::game<>> opened = ttt::parse_record(text);
    EXPECT(opened && *opened == expected);
    EXPECT(*ttt::parse_record(std::string(text), ttt::standard_gomoku) == expected);
  }
  EXPECT(to_string(*ttt::parse_record("1. h8 i9", ttt::renju)) == "15x15 k5 renju: h8 i9");
  EXPECT(ttt::parse_record("(;GM[4]RU[Renju];B[hh])")->rules() == ttt::renju);
  EXPECT(to_string(*ttt::parse_record("(;GM[4]SZ[3]AB[aa]AW[bb]PL[W];W[cc])", 3)) ==
         "3x3 k3 from X../.O./... o first: c3");

  EXPECT(!ttt::parse_record("3x3 k3: b2", ttt::gomoku));
  const auto bad = ttt::parse_record("(;GM[4];B[hh]\n;W[hh])");
  EXPECT(!bad && bad.error().line == 2 && !bad.error().message.empty());
}

/// x is to move, and b2 makes two threats at once.
constexpr std::string_view before_a_fork = "3x3 k3: a1 b1 c1 c2";

template <ttt::rules R>
void moves_are_rated(const ttt::game<R>& game) {
  const std::vector<ttt::rated_move> rated = rate_moves(game);
  cell_list moves;
  for (const auto& [move, value, plies] : rated) {
    moves.push_back(move);
    ttt::game<R> after = game;
    after.play(move);
    EXPECT(value && value == solve(after).value && plies.has_value() == (value != outcome::draw));
    if (move == cell{1, 1}) EXPECT(value == outcome::x_wins && plies == 3);
  }
  EXPECT(moves == listed(game.legal_moves()));

  std::set<cell> reported;
  ttt::rate_moves(game, {}, [&](ttt::rated_move one) { EXPECT(reported.insert(one.move).second); });
  EXPECT(listed(reported) == moves);
  const auto give_up = [](const ttt::rated_move& /*one*/) { throw std::runtime_error("enough"); };
  EXPECT_THROW(std::runtime_error, ttt::rate_moves(game, {}, give_up));
}

template <ttt::rules R>
void the_shortest_win_is_found(ttt::game<R> game) {
  const ttt::forced_win too_soon = shortest_win(game, 2);
  EXPECT(too_soon.settled && too_soon.line.empty());
  EXPECT_THROW(std::invalid_argument, shortest_win(game, -1));
  const ttt::forced_win win = ttt::shortest_win(game, 5, {.nodes = 1'000'000});
  EXPECT(win.settled && win.line.size() == 3);
  for (const cell move : win.line) game.play(move);
  EXPECT(game.winner() == mark::x && rate_moves(game).empty());
}

void a_cancelled_search_proves_nothing() {
  const std::atomic<bool> stop = true;
  const ttt::game game(ttt::connect_four);
  const std::vector<ttt::rated_move> rated = ttt::rate_moves(game, {.stop = &stop});
  EXPECT(rated.size() == 7 && !rated[3].value && !rated[3].plies);
  const ttt::forced_win win = ttt::shortest_win(game, 41, {.stop = &stop});
  EXPECT(!win.settled && win.line.empty());
}

void searches_know_the_new_rules() {
  const ttt::game<> falling = game_of("6x7 k4 gravity: a6 b6 a5 b5 a4 b4");
  const ttt::game<> shunning = game_of("3x3 k3 misere: a1 a2 b1 b2");
  const ttt::game<> fouling = game_of(before_a_foul);
  EXPECT(solve(falling).value == outcome::x_wins);
  EXPECT(shortest_win(falling, 1).line == cell_list{{2, 0}});
  const ttt::rated_move own_line = rate_moves(shunning).front();
  EXPECT(own_line.move == cell{0, 2} && own_line.value == outcome::o_wins && own_line.plies == 1);

  for (const auto level :
       {ttt::level::random, ttt::level::easy, ttt::level::medium, ttt::level::best}) {
    const ttt::player_options options{.level = level, .limits = {.nodes = 200}, .seed = 7};
    const cell dropped = best_move(falling, options).value();
    EXPECT(falling.legal_cells().contains(dropped));
    if (!tries_to_win(level)) continue;
    EXPECT(dropped == cell{2, 0});
    EXPECT(best_move(shunning, options).value() != own_line.move);
    EXPECT(best_move(fouling, options).value() != h8);
  }
}

void braces_are_not_ambiguous() {
  EXPECT(ttt::parse_record("a1", {4, 4})->rules().k == 4 && ttt::parse_record("a1", {3}));
  EXPECT(ttt::game<>({5, 4}, mark::o).rules().k == 4);
  EXPECT(ttt::game({5, 4}, mark::o) == ttt::game{ttt::rules{5, 4}, mark::o});
  const ttt::game<3> o_first = {ttt::tic_tac_toe, mark::o};
  EXPECT(o_first.to_move() == mark::o);
  EXPECT(ttt::cell_set<>({5, 4}).rules().k == 4 && ttt::cell_set({5, 4}).empty());
  EXPECT(ttt::cell_set{5}.rules() == 5 && ttt::cell_set<3>({3, 3}).empty());

  const ttt::game<> game = game_of(before_a_fork);
  EXPECT(ttt::rate_moves(game, {}).size() == 5 && ttt::shortest_win(game, 3, {}).settled);
  EXPECT(ttt::rate_moves(game, {std::nullopt, 1}).size() == 5);
  EXPECT(ttt::shortest_win(game, 3, {std::nullopt, 1'000'000}).settled);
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
  using set = ttt::cell_set<R>;
  return have_addresses(&board::cells, &board::landing, &board::winning_moves, &board::is_foul) &&
         have_addresses(&game::drop, &game::legal_cells, ttt::shortest_win<R>) &&
         have_addresses(&set::rules, &set::size, &set::empty, &set::contains, &set::begin,
                        &set::end, &set::insert, &set::erase, &set::shifted, &set::grown,
                        &set::template copy_to<float*>);
}

static_assert(members_have_addresses<3>() && members_have_addresses<ttt::dynamic>());
static_assert(have_addresses(&ttt::rules::with_gravity, &ttt::rules::as_misere,
                             &ttt::rules::as_renju));

void functions_can_be_passed_on() {
  ttt::game game(ttt::connect_four);
  std::invoke(&ttt::game<>::drop, game, 3);
  EXPECT(std::mem_fn(&ttt::board<>::landing)(game.position(), 3) == cell{4, 3});
  bool ttt::rules::*const flag = &ttt::rules::gravity;
  EXPECT(game.rules().*flag);

  const ttt::game<3> fork(game_of(before_a_fork));
  auto win = std::async(std::launch::deferred, ttt::shortest_win<3>, fork, 3, ttt::limits{});
  EXPECT(win.get().line.size() == 3);
  std::vector<ttt::rated_move> (*const rate)(const ttt::game<3>&, ttt::limits) = ttt::rate_moves;
  EXPECT(rate(fork, {}).size() == 5);
  ttt::parsed<ttt::game<>> (*const open)(std::string_view) = ttt::parse_record;
  ttt::parsed<ttt::game<>> (*const open_as)(std::string_view, ttt::rules) = ttt::parse_record;
  EXPECT(*open("3x3 k3: b2") == *open_as("b2", 3));
  std::string_view (*const name)(ttt::level) = ttt::to_string;
  EXPECT(name(ttt::level::best) == "best");
}

}  // namespace
}  // namespace user

int main() try {
  using namespace user;
  the_users_own_functions_win();
  structs_keep_their_fields();
  rules_have_flags();
  rules_and_boards_are_keys();
  a_set_holds_cells(ttt::cell_set<3>());
  a_set_holds_cells(ttt::cell_set(3));
  sets_combine(ttt::board<3>());
  sets_combine(ttt::board(3));
  sets_keep_their_shape();
  views_follow_their_owner();
  marks_fall(ttt::game<ttt::connect_four>());
  marks_fall(ttt::game(ttt::connect_four));
  a_line_loses(ttt::game<misere_3x3>());
  a_line_loses(ttt::game(misere_3x3));
  a_foul_loses(ttt::game<ttt::renju>(game_of(before_a_foul)));
  a_foul_loses(game_of(before_a_foul));
  either_side_starts(ttt::board<3>());
  either_side_starts(ttt::board(3));
  values_print();
  the_new_forms_of_text_are_read();
  records_open();
  moves_are_rated(ttt::game<3>(game_of(before_a_fork)));
  moves_are_rated(game_of(before_a_fork));
  the_shortest_win_is_found(ttt::game<3>(game_of(before_a_fork)));
  the_shortest_win_is_found(game_of(before_a_fork));
  a_cancelled_search_proves_nothing();
  searches_know_the_new_rules();
  braces_are_not_ambiguous();
  functions_can_be_passed_on();
  return failures == 0 ? 0 : 1;
} catch (...) {
  std::puts("a call threw that did not in release 1.1");
  return 2;
}
