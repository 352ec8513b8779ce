// Logistic regression of a score on features. The logarithm of the odds is the sum of each
// feature's count times its weight. The weights are the *unknowns*.
#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace fit {

struct sample {
  struct feature {
    std::uint16_t unknown;
    float count;
  };
  std::vector<feature> features;  ///< In order, and only those that it has.
  double score;                   ///< From 0 to 1.

  /// There is a count for each unknown. It need not be whole.
  template <class Counts>
  sample(const Counts& counts, double its_score) : score(its_score) {
    for (std::size_t i = 0; i < counts.size(); ++i) {
      if (counts[i] == 0) continue;
      features.push_back({static_cast<std::uint16_t>(i), static_cast<float>(counts[i])});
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

/// The *pull to zero* keeps the weight of a rare feature modest. It is a ridge penalty: half the
/// pull, times the sum of the squared weights. A sample pulls by a quarter at most, so this one
/// outweighs 120 samples. It is so strong because the positions of one game share their result.
inline constexpr double usual_pull_to_zero = 30;

/// By Newton's method, from weights of zero.
inline std::vector<double> logistic_regression(const std::vector<sample>& samples,
                                               std::size_t unknowns,
                                               double pull_to_zero = usual_pull_to_zero) {
  constexpr int steps = 6;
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
        // The features are in order, so this fills the upper triangle.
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

}  // namespace fit
