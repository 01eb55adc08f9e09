#include "fit/influence.h"

#include <algorithm>
#include <cmath>

namespace qsrr {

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
