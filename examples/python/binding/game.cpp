// _core.Rules and _core.Game, which are the library's own types.
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

#include <stdexcept>
#include <ttt/record.hpp>

#include "actions.hpp"
#include "module.hpp"
#include "words.hpp"

namespace binding {
namespace {

ttt::rules read_rules(std::string_view text) { return ttt::parse_rules(text).value(); }

ttt::game<> read_game(std::string_view text, std::optional<ttt::rules> rules) {
  ttt::parsed<ttt::game<>> read = rules ? ttt::parse_record(text, *rules) : ttt::parse_record(text);
  if (!read) throw std::invalid_argument(to_string(read.error()));
  return *std::move(read);
}

/// A name that is no cell's is refused as a cell off the board is.
void play_name(ttt::game<>& game, std::string_view name) {
  const ttt::parsed<ttt::cell> move = ttt::parse_cell(name, game.rules());
  if (!move) throw ttt::illegal_move(ttt::move_status::off_board, move.error().message.c_str());
  game.play(*move);
}

nb::bytes observation_of(const ttt::game<>& game) {
  const byte_rows observation(1, observation_size(game.rules()));
  write_observation(game, observation.row(0));
  return observation.object();
}

}  // namespace

void add_game(nb::module_& core) {
  nb::class_<ttt::rules>(core, "Rules", nb::is_final())
      .def_static("parse", read_rules)
      .def_ro("rows", &ttt::rules::rows)
      .def_ro("cols", &ttt::rules::cols)
      .def_ro("k", &ttt::rules::k)
      .def_ro("exact", &ttt::rules::exact)
      .def_ro("gravity", &ttt::rules::gravity)
      .def_ro("misere", &ttt::rules::misere)
      .def_ro("renju", &ttt::rules::renju)
      .def_ro("caro", &ttt::rules::caro)
      .def("action_count", mask_size);

  using game = ttt::game<>;
  nb::class_<game>(core, "Game", nb::is_final())
      .def(nb::init<ttt::rules>())
      .def_static("parse", read_game, nb::arg("text"), nb::arg("rules").none())
      .def("copy", [](const game& self) { return self; })
      .def("equals", [](const game& self, const game& other) { return self == other; })
      .def("play_action", play_action)
      .def("play_name", play_name)
      .def("undo", &game::undo)
      .def("legal_actions",
           [](const game& self) { return actions_of(self.legal_moves(), self.rules()); })
      .def("history", [](const game& self) { return actions_of(self.history(), self.rules()); })
      .def("to_move", [](const game& self) { return to_string(self.to_move()); })
      .def("result", [](const game& self) { return word_for(self.result()); })
      .def("winner", [](const game& self) { return word_for(self.winner()); })
      .def("observation", observation_of)
      .def("rules_text", [](const game& self) { return to_string(self.rules()); })
      .def("position_text", [](const game& self) { return to_string(self.position()); })
      .def("saved_text", [](const game& self) { return to_string(self); });
}

}  // namespace binding
