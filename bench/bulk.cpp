// Work on all the cells of a board at once, beside the same work by hand.
#include <cstdint>
#include <memory>
#include <ttt/ttt.hpp>
#include <vector>

#include "baselines/baselines.hpp"
#include "suite.hpp"

namespace suite {
namespace {

using ttt::mark;

/// Times `work(*input)`, with the input hidden from the compiler.
template <class Input, class Work>
void add_job(const std::string& name, const Input& given, Work work) {
  const auto input = std::make_shared<Input>(given);
  add_rounds("bulk/" + name, [=](benchmark::State& state) {
    for ([[maybe_unused]] const auto pass : state) {
      benchmark::DoNotOptimize(work(*input));
      benchmark::ClobberMemory();
    }
  });
}

ratio ratio_of(const std::string& over, const std::string& under) {
  return {over + " / " + under, {"bulk/" + over}, {"bulk/" + under}};
}

/// Times a job on the fixed and the run-time size and by hand, once all three find the same cells.
template <class Work>
void add_set_job(std::vector<ratio>& table, const std::string& name, const ttt::board<>& position,
                 Work work, baseline::gomoku_set (*by_hand)(const baseline::gomoku_bits&)) {
  const ttt::board<ttt::gomoku> fixed(position);
  const baseline::gomoku_bits bits = baseline::make_gomoku_bits(letters_of(position));
  const auto as_bits = [](const auto& cells) {
    baseline::gomoku_set found;
    for (const auto [row, col] : cells)
      found |= baseline::gomoku_set(1)
               << static_cast<std::size_t>(row) * 16 << static_cast<std::size_t>(col);
    return found;
  };
  require(by_hand(bits).any() && as_bits(work(fixed)) == by_hand(bits) &&
              as_bits(work(position)) == by_hand(bits),
          name + " differs from the same by hand");
  add_job(name + "/fixed", fixed, work);
  add_job(name + "/run-time", position, work);
  add_job(name + "/bitset", bits, by_hand);
  table.push_back(ratio_of(name + "/bitset", name + "/fixed"));
  table.push_back(ratio_of(name + "/bitset", name + "/run-time"));
}

/// A byte for each cell of x's plane and then of o's, as a network takes a position.
template <ttt::rules R>
void add_planes(std::vector<ratio>& table, const std::string& name, ttt::rules rules) {
  using planes = std::vector<std::uint8_t>;
  const auto out = std::make_shared<planes>(2 * rules.rows * rules.cols);
  const auto by_sets = [out](const ttt::board<R>& position) {
    return position.cells(mark::o).copy_to(position.cells(mark::x).copy_to(out->data()));
  };
  const auto by_cell = [out](const ttt::board<R>& position) {
    std::uint8_t* next = out->data();
    for (const mark who : {mark::x, mark::o}) {
      for (int row = 0; row < position.rows(); ++row) {
        for (int col = 0; col < position.cols(); ++col) {
          *next++ = position.at({row, col}) == who ? 1 : 0;
        }
      }
    }
    return next;
  };
  const ttt::board<R> position(half_full(rules));
  by_cell(position);
  const planes expected = *out;
  out->assign(out->size(), 2);
  by_sets(position);
  require(*out == expected, "copy_to differs from a copy cell by cell");
  add_job(name + "/copy-to", position, by_sets);
  add_job(name + "/by-cell", position, by_cell);
  table.push_back(ratio_of(name + "/by-cell", name + "/copy-to"));
}

template <ttt::rules R>
ttt::board<R> turned_cell_by_cell(const ttt::board<R>& position) {
  ttt::board<R> image(position.rules());
  for (int row = 0; row < position.rows(); ++row) {
    for (int col = 0; col < position.cols(); ++col) {
      if (const auto who = position.at({row, col}))
        image.place(col, position.rows() - 1 - row, *who);
    }
  }
  return image;
}

template <ttt::rules R>
void add_images(std::vector<ratio>& table, const std::string& name, ttt::rules rules) {
  const ttt::board<R> position(half_full(rules));
  require(turned_cell_by_cell(position) == transformed(position, ttt::symmetry::rotate_90),
          "transformed differs from a copy cell by cell");
  add_job(name + "/copy", position, turned_cell_by_cell<R>);
  add_job(name + "/turn", position,
          [](const auto& b) { return transformed(b, ttt::symmetry::rotate_90); });
  add_job(name + "/mirror", position,
          [](const auto& b) { return transformed(b, ttt::symmetry::flip_horizontal); });
  add_job(name + "/canonical", position, [](const auto& b) { return canonical(b); });
  for (const char* job : {"/turn", "/mirror", "/canonical"}) {
    table.push_back(ratio_of(name + "/copy", name + job));
  }
}

}  // namespace

void add_bulk(std::vector<ratio>& table) {
  const ttt::game<> game = quiet_game(ttt::gomoku, 30);
  ttt::board<> position = quiet_game(ttt::gomoku, 26).position();
  for (ttt::cell at{7, 5}; at.col < 9; ++at.col) {  // A four, so that something wins.
    position.remove(at);
    position.place(at, mark::x);
  }
  const auto wins = [](const auto& board) { return board.winning_moves(mark::x); };
  const auto neighbours = [](const auto& board) {
    const auto marks = board.cells(mark::x) | board.cells(mark::o);
    return marks.grown() - marks;
  };
  add_set_job(table, "wins", position, wins, baseline::winning_moves_of_x);
  add_set_job(table, "neighbours", position, neighbours, baseline::free_neighbours);

  add_planes<ttt::connect_four>(table, "planes-6x7", ttt::connect_four);
  add_planes<ttt::dynamic>(table, "planes-6x7-run-time", ttt::connect_four);
  add_planes<ttt::gomoku>(table, "planes-15", ttt::gomoku);
  add_planes<ttt::dynamic>(table, "planes-15-run-time", ttt::gomoku);

  add_images<ttt::gomoku>(table, "15", ttt::gomoku);
  add_images<ttt::dynamic>(table, "15-run-time", ttt::gomoku);
  add_images<ttt::rules{99, 5}>(table, "99", {99, 5});
  add_images<ttt::dynamic>(table, "99-run-time", {99, 5});

  add_job("hash/fixed", ttt::board<ttt::gomoku>(position), std::hash<ttt::board<ttt::gomoku>>());
  add_job("hash/run-time", position, std::hash<ttt::board<>>());
  add_job("hash/bitset", baseline::make_gomoku_bits(letters_of(position)), baseline::hash_of);
  table.push_back(ratio_of("hash/bitset", "hash/fixed"));

  const auto walk = [](const auto& played) {
    int sum = 0;
    for (const ttt::cell move : played.legal_moves()) sum += move.row ^ move.col;
    return sum;
  };
  add_job("legal-moves/fixed", ttt::game<ttt::gomoku>(game), walk);
  add_job("legal-moves/run-time", game, walk);
  table.push_back(ratio_of("legal-moves/run-time", "legal-moves/fixed"));
}

}  // namespace suite
