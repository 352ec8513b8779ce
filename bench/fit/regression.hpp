// Two kinds of logistic regression: of a score on counted features, and of a choice among options.
// In both, the logarithm of the odds is a sum of weights, which are the *unknowns*.
#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace fit {

// A score

struct sample {
  struct feature {
    std::uint16_t unknown;
    std::int16_t count;
  };
  std::vector<feature> features;  ///< In order, and only those that it has.
  double score;                   ///< From 0 to 1.

  /// There is a count for each unknown.
  sample(const std::vector<int>& counts, double its_score) : score(its_score) {
    for (std::size_t i = 0; i < counts.size(); ++i) {
      if (counts[i] == 0) continue;
      features.push_back({static_cast<std::uint16_t>(i), static_cast<std::int16_t>(counts[i])});
    }
  }

  [[nodiscard]] double expected(const std::vector<double>& weights) const {
    double log_odds = 0;
    for (const feature each : features) log_odds += weights[each.unknown] * each.count;
    return 1 / (1 + std::exp(-log_odds));
  }
};

/// The mean cross entropy. Guessing a half every time gives 1.
inline double bits_of_error(const std::vector<sample>& samples,
                            const std::vector<double>& weights) {
  double bits = 0;
  for (const sample& each : samples) {
    const double expected = each.expected(weights);
    bits -= each.score * std::log2(expected) + (1 - each.score) * std::log2(1 - expected);
  }
  return bits / static_cast<double>(samples.size());
}

using matrix = std::vector<std::vector<double>>;

/// The x for which `a` times x is `b`, by Gaussian elimination. The matrix must be symmetric and
/// positive definite, and only its upper triangle is read.
inline std::vector<double> solution_of(matrix a, std::vector<double> b) {
  const std::size_t size = b.size();
  for (std::size_t pivot = 0; pivot < size; ++pivot) {
    for (std::size_t row = pivot + 1; row < size; ++row) {
      const double factor = a[pivot][row] / a[pivot][pivot];
      for (std::size_t col = row; col < size; ++col) a[row][col] -= factor * a[pivot][col];
      b[row] -= factor * b[pivot];
    }
  }
  for (std::size_t row = size; row-- > 0;) {
    for (std::size_t col = row + 1; col < size; ++col) b[row] -= a[row][col] * b[col];
    b[row] /= a[row][row];
  }
  return b;
}

/// By Newton's method.
inline std::vector<double> logistic_regression(const std::vector<sample>& samples,
                                               std::size_t unknowns) {
  constexpr int steps = 6;
  constexpr double pull_to_zero = 30;  // Keeps the weight of a rare feature modest.
  std::vector<double> weights(unknowns);
  for (int step = 0; step < steps; ++step) {
    std::vector<double> slope(unknowns);
    matrix curvature(unknowns, std::vector<double>(unknowns));
    for (std::size_t i = 0; i < unknowns; ++i) {
      slope[i] = -pull_to_zero * weights[i];
      curvature[i][i] = pull_to_zero;
    }
    for (const sample& each : samples) {
      const double expected = each.expected(weights);
      for (std::size_t i = 0; i < each.features.size(); ++i) {
        const sample::feature first = each.features[i];
        slope[first.unknown] += (each.score - expected) * first.count;
        const double bend = expected * (1 - expected) * first.count;
        for (const sample::feature second : std::span(each.features).subspan(i)) {
          curvature[first.unknown][second.unknown] += bend * second.count;
        }
      }
    }
    const std::vector<double> change = solution_of(curvature, slope);
    for (std::size_t i = 0; i < unknowns; ++i) weights[i] += change[i];
  }
  return weights;
}

// A choice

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

/// Softmax regression. The choices are too many to keep, so it learns from one at a time (AdaGrad).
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
