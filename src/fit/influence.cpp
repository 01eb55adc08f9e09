#include "fit/influence.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "fit/weighted_quantile.h"

namespace qsrr {

double nonzero_scale(const double* residuals, Index n) {
  std::vector<WeightedValue> sizes;
  sizes.reserve(n);
  for (Index i = 0; i < n; ++i) {
    if (residuals[i] != 0.0) sizes.push_back({std::fabs(residuals[i]), 1.0, i});
  }
  const auto count = static_cast<Index>(sizes.size());
  if (count == 0) return 0.0;
  const Index middle = count / 2;
  weighted_quantile(sizes.data(), count, static_cast<double>(middle + 1));
  const double upper = sizes[middle].value;
  double lower = count % 2 == 0 ? 0.0 : upper;
  for (Index i = 0; i < middle; ++i) lower = std::max(lower, sizes[i].value);
  return kMadToSigma * (lower + upper) / 2.0;
}

RowDeletion ols_deletion(double residual, double leverage, double scale, Index freedom) {
  if (leverage >= kFullLeverage) return {0.0, 0.0, 0.0, freedom > 0 ? scale : kMissing};
  const double predicted = residual / (1.0 - leverage);
  const auto degrees = static_cast<double>(freedom);
  const double squares = std::max(0.0, degrees * scale * scale - residual * predicted);
  return {predicted, leverage * predicted, leverage * predicted * predicted,
          freedom > 1 ? std::sqrt(squares / (degrees - 1.0)) : kMissing};
}

Influence measure_influence(double residual, double leverage, double scale, Index rank,
                            const RowDeletion& deletion) {
  if (leverage >= kFullLeverage || !(scale > 0.0)) return {};
  const double root = std::sqrt(1.0 - leverage);
  return {residual / (scale * root), deletion.residual * root / deletion.scale,
          deletion.shift == 0.0 ? 0.0 : deletion.shift / (deletion.scale * std::sqrt(leverage)),
          deletion.distance / (static_cast<double>(rank) * scale * scale)};
}

}  // namespace qsrr
