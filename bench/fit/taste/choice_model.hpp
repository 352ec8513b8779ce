// Softmax regression of a choice among options: the logarithm of each option's odds is the sum of
// the weights that count for it.
#pragma once

#include <cmath>
#include <cstddef>
#include <span>
#include <vector>

namespace fit {

/// Some options, each a list of the unknowns that count for it, and the one that was chosen.
class choice {
 public:
  std::size_t chosen = 0;

  void add_feature(std::size_t unknown) { features_.push_back(unknown); }
  void end_option() { bounds_.push_back(features_.size()); }

  [[nodiscard]] std::size_t option_count() const { return bounds_.size() - 1; }
  [[nodiscard]] std::span<const std::size_t> option(std::size_t i) const {
    return std::span(features_).subspan(bounds_[i], bounds_[i + 1] - bounds_[i]);
  }

 private:
  std::vector<std::size_t> features_;
  std::vector<std::size_t> bounds_{0};
};

/// The choices are too many to keep, so it learns from one at a time (AdaGrad).
class choice_model {
 public:
  explicit choice_model(std::size_t unknowns) : weights_(unknowns), squared_slopes_(unknowns, 1) {}

  [[nodiscard]] const std::vector<double>& weights() const { return weights_; }

  /// For each option, that it is chosen.
  [[nodiscard]] std::vector<double> chances(const choice& made) const {
    std::vector<double> odds(made.option_count());
    double total = 0;
    for (std::size_t i = 0; i < odds.size(); ++i) {
      double log_odds = 0;
      for (const std::size_t unknown : made.option(i)) log_odds += weights_[unknown];
      odds[i] = std::exp(log_odds);
      total += odds[i];
    }
    for (double& each : odds) each /= total;
    return odds;
  }

  void learn(const choice& made) {
    constexpr double first_step = 0.15;
    const std::vector<double> expected = chances(made);
    std::vector<double> slope(weights_.size());
    for (std::size_t i = 0; i < expected.size(); ++i) {
      const double error = (i == made.chosen ? 1 : 0) - expected[i];
      for (const std::size_t unknown : made.option(i)) slope[unknown] += error;
    }
    for (std::size_t i = 0; i < slope.size(); ++i) {
      squared_slopes_[i] += slope[i] * slope[i];
      weights_[i] += first_step * slope[i] / std::sqrt(squared_slopes_[i]);
    }
  }

 private:
  std::vector<double> weights_;
  std::vector<double> squared_slopes_;
};

}  // namespace fit
