#include "fit/lad_rows.h"

#include <algorithm>
#include <cmath>

#include "fit/row_blocks.h"
#include "kernels/columns.h"
#include "kernels/signs.h"

namespace qsrr {

double typical_length(const Regression& data, Index rank) {
  const double total_weight = data.weights != nullptr
                                  ? column_sums(data.weights, nullptr, data.x.rows).total
                                  : static_cast<double>(data.x.rows);
  return row_length(static_cast<double>(rank) / total_weight);
}

void LadRows::resize(Index count) {
  z.resize(count, to_coefficients.cols());
  y.assign(in_panels(count), kAside);
  weights.assign(in_panels(count), 0.0);
  lengths.assign(in_panels(count), 1.0);
  pull.assign(to_coefficients.cols(), 0.0);
  pull_squares = 0.0;
}

void LadRows::load(const Design& design, Index first, MatrixView x, const double* raw_weights) {
  const Index k = dimension();
  scratch_.resize(std::min(x.rows, RowBlocks::kRows) * (k + 1));
  for (Index start = 0; start < x.rows; start += RowBlocks::kRows) {
    const Index count = std::min(RowBlocks::kRows, x.rows - start);
    double* block = scratch_.data();
    double* factors = block + count * k;
    design.whiten(x, start, count, block);
    std::fill_n(factors, count, 0.0);
    for (Index j = 0; j < k; ++j) add_squares(block + j * count, factors, count);
    for (Index i = 0; i < count; ++i) {
      const double length = row_length(factors[i]);
      lengths[first + start + i] = length;
      weights[first + start + i] =
          raw_weights != nullptr ? raw_weights[start + i] * length : length;
      factors[i] = 1.0 / length;
    }
    z.set_rows(first + start, {block, count, k}, factors);
  }
}

void LadRows::gather(const LadRows& whole, const Index* sources, Index count) {
  to_coefficients = whole.to_coefficients;
  resize(count);
  zero = whole.zero;
  for (Index i = 0; i < count; ++i) {
    const Index source = sources[i];
    const double* from = whole.z.row(source);
    double* to = z.row(i);
    for (Index j = 0; j < dimension(); ++j) to[j * kPanelRows] = from[j * kPanelRows];
    y[i] = whole.y[source];
    weights[i] = whole.weights[source];
    lengths[i] = whole.lengths[source];
  }
}

}  // namespace qsrr
