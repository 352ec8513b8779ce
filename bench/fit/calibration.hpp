// A table that shows whether the player's chances mean what they say.
#pragma once

#include <array>
#include <cstddef>
#include <cstdio>
#include <string>

namespace fit {

/// It has a row for each tenth that an unproved chance rounds to, and for each value that is
/// proved.
class calibration {
 public:
  /// For one position: the chance that the mover was given, and what they went on to score.
  void add(double chance, bool is_proved, double scored) {
    const auto twentieths = static_cast<std::size_t>(20 * chance);
    row& chosen = is_proved ? by_value_[twentieths / 10] : by_tenths_[(twentieths + 1) / 2];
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

  std::array<row, 11> by_tenths_{};
  std::array<row, 3> by_value_{};
};

}  // namespace fit
