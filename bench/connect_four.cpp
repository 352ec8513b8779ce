// The exact search under gravity, on positions whose values John Tromp has published.
#include <ttt/ttt.hpp>

#include "suite.hpp"

namespace suite {
namespace {

void add_fhourstones(const std::string& columns, ttt::outcome value) {
  add_value("gravity/" + columns, ttt::parse_moves(columns, ttt::connect_four).value(), value);
}

}  // namespace

void add_connect_four() {
  using ttt::outcome;
  add_fhourstones("45461667", outcome::x_wins);
  add_fhourstones("35333571", outcome::o_wins);
  add_fhourstones("13333111", outcome::draw);
  add_value("gravity/5x7", ttt::game(ttt::rules::rectangle(5, 7, 4).with_gravity()), outcome::draw);
  add_value("gravity/6x6", ttt::game(ttt::rules(6, 4).with_gravity()), outcome::o_wins);
  add_value("frontier/connect-four", ttt::game(ttt::connect_four), outcome::x_wins, 1);
}

}  // namespace suite
