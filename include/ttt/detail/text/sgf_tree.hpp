// The syntax of SGF, FF[4]. A game is a tree in round brackets. Each node starts with ; and holds
// properties, and a property is a name with one or more values in square brackets.
//
//     (;SZ[15]AB[aa][bb];W[cc](;B[dd])(;B[ee]))
//
// The first node is the root. The main line follows the first variation at each fork.
#pragma once

#include <string>

#include "sgf_value.hpp"

namespace ttt::detail {

inline constexpr int sgf_longest_side = 52;  ///< A coordinate is a to z, and then A to Z.
inline constexpr int sgf_deepest = 3000;     ///< A variation for each of 52 x 52 moves, and more.

/// Steps to the next "(;", over any text such as the head of an email. False, with no step taken,
/// if there is none, or if a property comes first: that is part of a damaged game.
inline bool skip_to_sgf_tree(scanner& in) noexcept {
  scanner ahead = in;
  while (!ahead.done()) {
    const scanner here = ahead;
    const bool may_end_name = is_capital(ahead.rest().front());
    const char c = ahead.next();
    if (may_end_name && ahead.peek() == '[') return false;
    if (c == '(' && ahead.skip_blank().peek() == ';') {
      in = here;
      return true;
    }
  }
  return false;
}

/// One value of a property.
struct sgf_property {
  piece name;     ///< In lower case.
  scanner value;  ///< As it is written, with its escapes.
  bool is_in_root;
};

/// One pass over a tree. It checks all of it, and visits each `sgf_property` of the main line.
class sgf_walk {
 public:
  explicit sgf_walk(const scanner& tree) noexcept : in_(tree) {}

  template <class Visit>
  void run(Visit visit) {
    do {
      if (in_.skip_blank().done()) in_.fail("the record is cut off: a closing ) is missing");
      if (in_.take("(")) {
        open_variation();
      } else if (in_.take(")")) {
        close_variation();
      } else if (!is_in_node_) {
        in_.expected("( or ) after a variation");
      } else if (in_.take(";")) {
        ++nodes_;
      } else {
        read_property(visit);
      }
    } while (in_.ok() && depth_ > 0);
  }

  // After `run`

  [[nodiscard]] const scanner& rest() const noexcept { return in_; }
  [[nodiscard]] sgf_encoding encoding() const noexcept { return encoding_; }

 private:
  void open_variation() {
    if (++depth_ > sgf_deepest) in_.fail("variations nest over ", sgf_deepest, " deep");
    in_.skip_blank().expect(";", "; to start a node");
    ++nodes_;
    is_in_node_ = true;
  }

  void close_variation() noexcept {
    --depth_;
    is_in_node_ = false;
    is_on_main_line_ = false;
  }

  /// Only its capitals count: before FF[4], AB could be written AddBlack.
  std::string read_name() {
    const scanner start = in_;
    std::string name;
    for (; is_letter(in_.peek()); in_.next()) {
      if (is_capital(in_.rest().front())) name += in_.peek();
    }
    if (name.empty()) start.expected("a property's name in capitals");
    return name;
  }

  template <class Visit>
  void read_property(Visit& visit) {
    const std::string name = read_name();
    if (in_.skip_blank().peek() != '[') in_.expected("[ after the property's name");
    while (in_.ok() && in_.skip_blank().take("[")) {
      const scanner value = take_sgf_value(in_, encoding_);
      if (name == "ca") encoding_ = sgf_encoding_named(value);
      if (in_.ok() && is_on_main_line_) visit(sgf_property{name, value, nodes_ == 1});
    }
  }

  scanner in_;
  sgf_encoding encoding_ = sgf_encoding::unsure;
  int depth_ = 0;
  int nodes_ = 0;
  bool is_in_node_ = false;
  bool is_on_main_line_ = true;
};

}  // namespace ttt::detail
