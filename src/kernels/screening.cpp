#include "kernels/screening.h"

#include <algorithm>
#include <limits>

#include "kernels/lanes.h"

namespace qsrr {
namespace {

// `Depth` is the number of loadings, or negative to read it at run time.
template <int Depth>
QSRR_KERNEL inline bool has_partner(const PairScan& scan, const double* correlations, Index a) {
  const Level& level = scan.level;
  const Index depth = Depth < 0 ? level.loadings.cols : Depth;
  const double inverse = 1.0 / level.variance[a];
  const double slope = level.covariance[a] * inverse;
  const double excess = scan.excess - slope * level.covariance[a];
  const double margin = scan.rounding * (1.0 + inverse);
  if (level.variance[a] <= scan.rounding || excess <= margin) return true;
  // Comparing covariance^2 with excess * variance spares a division.
  Lanes most = Lanes{} - 1.0;
  for (Index block = scan.partners[a]; block < level.count; block += kPadding) {
    Lanes shortfall[2];
#pragma GCC unroll 2
    for (Index half = 0; half < 2; ++half) {
      const Index b = block + 4 * half;
      Lanes link = lanes_at(correlations + b).value;
#pragma GCC unroll 3
      for (Index l = 0; l < depth; ++l) {
        link -= level.loadings(a, l) * lanes_at(level.loadings.column(l) + b).value;
      }
      const Lanes variance = lanes_at(level.variance + b).value - link * inverse * link;
      const Lanes covariance = lanes_at(level.covariance + b).value - link * slope;
      shortfall[half] = covariance * covariance - excess * variance;
    }
    raise_to(shortfall[0], shortfall[1]);
    raise_to(most, shortfall[0]);
  }
  return lane_max(most) >= -margin;
}

template <int Depth>
Index find_pair_at_depth(const PairScan& scan, Index first, Index last) {
  return dispatch([=]() QSRR_KERNEL {
    Index a = first;
    while (a < last && !has_partner<Depth>(scan, scan.correlations.column(a - first), a)) ++a;
    return a;
  });
}

}  // namespace

void extend_level(const Level& level, const double* correlations, Index column, double scale,
                  const NextLevel& next) {
  dispatch([=]() QSRR_KERNEL {
    const double explained = level.covariance[column] * scale;
    for (Index b = column; b < level.count; b += 4) {
      Lanes link = lanes_at(correlations + b).value;
      for (Index l = 0; l < level.loadings.cols; ++l) {
        link -= level.loadings(column, l) * lanes_at(level.loadings.column(l) + b).value;
      }
      link *= scale;
      lanes_at(next.loadings + b).value = link;
      lanes_at(next.variance + b).value = lanes_at(level.variance + b).value - link * link;
      lanes_at(next.covariance + b).value = lanes_at(level.covariance + b).value - link * explained;
    }
  });
}

Index find_promising_pair(const PairScan& scan, Index first, Index last) {
  switch (scan.level.loadings.cols) {
    case 1:
      return find_pair_at_depth<1>(scan, first, last);
    case 2:
      return find_pair_at_depth<2>(scan, first, last);
    case 3:
      return find_pair_at_depth<3>(scan, first, last);
    default:
      return find_pair_at_depth<-1>(scan, first, last);
  }
}

Index find_gain(const SwapScan& scan, double needed, Index first, Index last) {
  return dispatch([=]() QSRR_KERNEL {
    for (Index block = first; block < last; block += kPadding) {
      Lanes surplus[2];
#pragma GCC unroll 2
      for (Index half = 0; half < 2; ++half) {
        const Index j = block + 4 * half;
        const Lanes slope = lanes_at(scan.slopes + j).value;
        const Lanes variance = lanes_at(scan.variance + j).value + slope * scan.spread * slope;
        const Lanes covariance = lanes_at(scan.covariance + j).value + slope * scan.link;
        const Lanes room = variance - scan.least_variance;
        const Lanes gain = covariance * covariance - needed * variance;
        surplus[half] = gain < room ? gain : room;
      }
      Lanes most = surplus[0];
      raise_to(most, surplus[1]);
      if (!(lane_max(most) > 0.0)) continue;
      for (Index lane = 0; lane < kPadding; ++lane) {
        if (surplus[lane / 4][lane % 4] > 0.0) return std::min(block + lane, last);
      }
    }
    return last;
  });
}

void add_scaled_squares(double factor, const double* x, double* y, Index n) {
  dispatch([=]() QSRR_KERNEL {
#pragma omp simd
    for (Index i = 0; i < n; ++i) y[i] += factor * x[i] * x[i];
  });
}

double prediction_error(const double* residuals, const double* leverage, double most_leverage,
                        Index n) {
  return dispatch([=]() QSRR_KERNEL {
    Lanes sum = {};
    Lanes most = {};
    for (Index i = 0; i < n; i += 4) {
      const Lanes hat = lanes_at(leverage + i).value;
      const Lanes error = lanes_at(residuals + i).value / (1.0 - hat);
      sum += error * error;
      raise_to(most, hat);
    }
    return lane_max(most) > most_leverage ? std::numeric_limits<double>::infinity() : lane_sum(sum);
  });
}

}  // namespace qsrr
