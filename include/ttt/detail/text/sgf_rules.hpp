// The rules of an SGF game, from GM, SZ and RU. They may come in any order, and after the marks of
// the start, so they get a pass over the tree to themselves.
#pragma once

#include "leagues.hpp"
#include "replay.hpp"
#include "rules_reader.hpp"
#include "sgf_tree.hpp"

namespace ttt::detail {

class sgf_rules {
 public:
  explicit sgf_rules(const request& asked) noexcept
      : said_(asked.unless_said()), caller_gave_rules_(asked.has_rules()) {}

  [[nodiscard]] const rules& said() const noexcept { return said_; }

  void read(const sgf_property& property) {
    const piece name = property.name;
    if (name != "gm" && name != "sz" && name != "ru") return;
    read_sgf_value(property.value, [&](const scanner& value) {
      if (name == "gm") check_game(value);
      if (name == "sz") read_sides(value, property.is_in_root);
      if (name == "ru") read_rule(value);
    });
  }

 private:
  /// Renju's editors also write GM[1], which is Go, or GM[5]. The caller's rules vouch for such a
  /// file.
  void check_game(const scanner& value) const {
    scanner number = value;
    number.take("+");
    if (number.is("4")) return;
    const bool is_used_for_renju = number.is("1") || number.is("5");
    if (is_used_for_renju && caller_gave_rules_) return;
    value.fail("this is another game: gomoku and renju are GM[4]",
               is_used_for_renju ? "; if it is one of them all the same, pass the rules" : "");
  }

  /// "15", or the width and then the height, as in "7:6".
  void read_sides(scanner value, bool is_in_root) {
    const scanner start = value;
    const auto side = [&](const char* wanted) {
      value.skip_blank().take("+");
      return value.number(wanted);
    };
    const int cols = side("the size in SZ");
    const int rows = value.skip().take(":") ? side("the height in SZ") : cols;
    value.expect_end("] after the size");
    if (!is_in_root && !has_size(rows, cols)) start.fail("SZ belongs in the root, the first node");
    set_size(start, rows, cols);
  }

  /// Our own text of the rules, or a league. Any other value says nothing.
  void read_rule(scanner value) {
    const scanner start = value;
    if (starts_with_rules(value)) {
      const rules written = read_rules(value);
      value.expect_end("] after the rules");
      set_size(start, written.rows, written.cols);
      set_rule(start, written);
    } else if (const std::optional<rules> named = rules_of_league(value)) {
      set_rule(start, *named);
    }
  }

  [[nodiscard]] bool has_size(int rows, int cols) const noexcept {
    return said_.rows == rows && said_.cols == cols;
  }

  void set_size(const scanner& where, int rows, int cols) {
    if (greatest(rows, cols) > sgf_longest_side) {
      where.fail("SZ is too large: an SGF board has sides up to ", sgf_longest_side);
    }
    if (is_size_set_ && !has_size(rows, cols)) where.fail("the record states two different sizes");
    said_ = with_size(said_, rows, cols);
    is_size_set_ = true;
  }

  /// Takes all but the size.
  void set_rule(const scanner& where, const rules& rule) {
    const rules sized = with_size(rule, said_.rows, said_.cols);
    if (is_rule_set_ && sized != said_) where.fail("the record states two different rules");
    said_ = sized;
    is_rule_set_ = true;
  }

  rules said_;
  bool caller_gave_rules_;
  bool is_size_set_ = false;
  bool is_rule_set_ = false;
};

}  // namespace ttt::detail
