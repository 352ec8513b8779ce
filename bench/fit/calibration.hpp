// A table that shows whether the player's chances mean what they say.
#pragma once

#include <array>
#include <cmath>
#include <cstddef>
#include <cstdio>
#include <string>

namespace fit {

/// Chances are rounded to tenths, each with a row. Proved losses, draws and wins have their own.
class calibration {
 public:
  /// For one position: the score that the mover was expected to get, and the one that they got.
  /// Both are from 0 to 1.
  void add(double chance, bool is_proved, double scored) {
    row& chosen =
        is_proved ? by_value_.at(nearest(2 * chance)) : by_tenths_.at(nearest(10 * chance));
    ++chosen.positions;
    chosen.chances += chance;
    chosen.scored += scored;
  }

  void print(const char* title) const {
    std::printf("\n%s\n\n| chance | positions | mean chance | mean score |\n|---|---|---|---|\n",
                title);
    for (std::size_t i = 0; i < by_tenths_.size(); ++i) {
      by_tenths_[i].print("about " + std::to_string(i / 10) + '.' + std::to_string(i % 10));
    }
    by_value_[0].print("proved lost");
    by_value_[1].print("proved drawn");
    by_value_[2].print("proved won");
  }

 private:
  struct row {
    int positions = 0;
    double chances = 0;
    double scored = 0;

    void print(const std::string& label) const {
      if (positions == 0) return;
      std::printf("| %s | %d | %.2f | %.2f |\n", label.c_str(), positions, chances / positions,
                  scored / positions);
    }
  };

  static std::size_t nearest(double number) {
    return static_cast<std::size_t>(std::lround(number));
  }

  std::array<row, 11> by_tenths_{};
  std::array<row, 3> by_value_{};
};

}  // namespace fit
