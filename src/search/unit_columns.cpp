#include "search/unit_columns.h"

#include <algorithm>
#include <cmath>

#include "fit/design.h"
#include "kernels/columns.h"
#include "kernels/lanes.h"
#include "kernels/vector.h"

namespace qsrr {

UnitColumns::UnitColumns(Index rows, const double* weights)
    : rows_(rows), weights_(weights), roots_(padded(rows), 0.0) {
  for (Index i = 0; i < rows; ++i) roots_[i] = weights != nullptr ? std::sqrt(weights[i]) : 1.0;
  total_weight_ = dot(roots_.data(), roots_.data(), rows);
}

ColumnScale UnitColumns::convert(const double* x, double* out) const {
  const ColumnSums sums = column_sums(x, weights_, rows_);
  const double size = sums.absolute / total_weight_;
  if (!std::isnormal(size)) return {};
  // Dividing by the typical size keeps squares in range; a second mean mends the first's rounding.
  const double mean = sums.total / total_weight_;
  standardize(x, mean, 1.0 / size, out, rows_);
  standardize(out, column_sums(out, weights_, rows_).total / total_weight_, 1.0, out, rows_);
  if (weights_ != nullptr) multiply(roots_.data(), out, rows_);
  const double length = std::sqrt(dot(out, out, rows_));
  const double uncentred = std::hypot(length, std::sqrt(total_weight_) * mean / size);
  if (!(length > kRoundingLevel * uncentred)) return {};
  standardize(out, 0.0, 1.0 / length, out, rows_);
  return {length * size, std::max(kLeastRemainder, kRoundingLevel * uncentred / length)};
}

}  // namespace qsrr
