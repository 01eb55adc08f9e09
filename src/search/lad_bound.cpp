#include "search/lad_bound.h"

#include <algorithm>

#include "kernels/products.h"
#include "kernels/screening.h"
#include "kernels/vector.h"
#include "search/work.h"

namespace qsrr {
namespace {

constexpr int kRounds = 12;
// Residuals are clipped at this multiple of the mean size that they have at the cutoff.
constexpr double kClipLevel = 1.0;

}  // namespace

LadBound::LadBound(const Pool& pool, Index most_size)
    : limits_(pool.converter().roots()),
      inverse_limits_(limits_.size(), 0.0),
      point_(limits_.size()),
      clipped_(limits_.size()),
      factors_(most_size + 1),
      shift_(most_size + 1) {
  for (Index i = 0; i < pool.converter().rows(); ++i) {
    inverse_limits_[i] = 1.0 / limits_[i];
    total_limit_ += limits_[i] * limits_[i];
  }
}

bool LadBound::exceeds(const Basis& basis, double cutoff) {
  if (cutoff == kNoLoss) return false;
  const MatrixView vectors = basis.vectors();
  const Index n = vectors.rows;
  const double* residuals = basis.residuals();
  const double gain = total_limit_ / (kClipLevel * cutoff);
  for (int round = 0;; ++round) {
    work_ += static_cast<double>(3 * vectors.cols + 5) * pass_work(n);
    const double value = clip(round == 0 ? residuals : point_.data(), round == 0 ? gain : 1.0,
                              limits_.data(), residuals, clipped_.data(), n);
    project(vectors, clipped_.data(), factors_.data());
    subtract_combination(clipped_.data(), vectors, factors_.data(), point_.data());
    // The floor keeps a d that is mere rounding error from proving anything.
    const double size = std::max(0.5, largest_product(point_.data(), inverse_limits_.data(), n));
    if (value > cutoff * size) return true;
    if (round == kRounds) return false;
    for (Index j = 0; j < vectors.cols; ++j)
      shift_[j] = factors_[j] + (round > 0 ? shift_[j] : 0.0);
    subtract_combination(point_.data(), vectors, shift_.data(), point_.data());
    add_scaled(gain, residuals, point_.data(), n);
  }
}

}  // namespace qsrr
