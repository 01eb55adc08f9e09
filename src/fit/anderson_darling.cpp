#include "fit/anderson_darling.h"

#include <algorithm>
#include <cmath>
#include <initializer_list>
#include <iterator>

namespace qsrr {
namespace {

// Coefficients in ascending powers.
double polynomial(double x, std::initializer_list<double> coefficients) {
  double value = 0.0;
  for (auto at = std::rbegin(coefficients); at != std::rend(coefficients); ++at) {
    value = value * x + *at;
  }
  return value;
}

struct LogTails {
  double far;   // log P(Z > |z|)
  double near;  // log P(Z < |z|)
};

LogTails log_tails(double z) {
  constexpr double kUnderflow = 37.0;
  constexpr double kRootTwoPi = 2.5066282746310002;
  z = std::fabs(z);
  if (z > kUnderflow) {
    const double mills_ratio = polynomial(1.0 / (z * z), {1.0, -1.0, 3.0, -15.0, 105.0}) / z;
    return {std::log(mills_ratio / kRootTwoPi) - 0.5 * z * z, 0.0};
  }
  const double tail = 0.5 * std::erfc(z * std::sqrt(0.5));
  return {std::log(tail), std::log1p(-tail)};
}

double limiting_distribution(double a) {
  if (a < 2.0) {
    return std::exp(-1.2337141 / a) / std::sqrt(a) *
           polynomial(a, {2.00012, 0.247105, -0.0649821, 0.0347962, -0.011672, 0.00168691});
  }
  return std::exp(
      -std::exp(polynomial(a, {1.0776, -2.30695, 0.43424, -0.082433, 0.008056, -0.0003146})));
}

double finite_sample_correction(double probability, double n) {
  if (probability > 0.8) {
    return polynomial(probability,
                      {-130.2137, 745.2337, -1705.091, 1950.646, -1116.360, 255.7844}) /
           n;
  }
  const double knot = 0.01265 + 0.1757 / n;
  if (probability < knot) {
    const double t = probability / knot;
    return std::sqrt(t) * (1.0 - t) * (49.0 * t - 102.0) *
           polynomial(1.0 / n, {0.0, 0.00006, 0.00078, 0.0037});
  }
  return polynomial((probability - knot) / (0.8 - knot),
                    {-0.00022633, 6.54034, -14.6538, 14.458, -8.259, 1.91864}) *
         polynomial(1.0 / n, {0.0, 0.04213, 0.01365});
}

}  // namespace

double anderson_darling(std::vector<double> standardized) {
  std::sort(standardized.begin(), standardized.end());
  const auto n = static_cast<double>(standardized.size());
  double statistic = 0.0;
  double position = 0.5;
  for (const double z : standardized) {
    const LogTails tails = log_tails(z);
    const double near_share = z < 0.0 ? 1.0 - position / n : position / n;
    statistic -= 1.0 + 2.0 * (near_share * tails.near + (1.0 - near_share) * tails.far);
    position += 1.0;
  }
  return statistic;
}

double anderson_darling_p_estimated(double statistic, Index n) {
  const double a = statistic * polynomial(1.0 / static_cast<double>(n), {1.0, 0.75, 2.25});
  if (a < 0.2) return -std::expm1(polynomial(a, {-13.436, 101.14, -223.73}));
  if (a < 0.34) return -std::expm1(polynomial(a, {-8.318, 42.796, -59.938}));
  if (a < 0.6) return std::exp(polynomial(a, {0.9177, -4.279, -1.38}));
  // The fitted curve turns upwards for large statistics, so it is held at its value for 10.
  constexpr double kSmallest = 3.7e-24;
  return a < 10.0 ? std::exp(polynomial(a, {1.2937, -5.709, 0.0186})) : kSmallest;
}

double anderson_darling_p_given(double statistic, Index n) {
  const double limit = limiting_distribution(statistic);
  return std::clamp(1.0 - limit - finite_sample_correction(limit, static_cast<double>(n)), 0.0,
                    1.0);
}

}  // namespace qsrr
