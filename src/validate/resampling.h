#ifndef QSRR_VALIDATE_RESAMPLING_H
#define QSRR_VALIDATE_RESAMPLING_H

// Resampling with the descriptors held fixed, for either estimator. Weights must be positive.

#include <cstdint>
#include <vector>

#include "core/matrix.h"
#include "core/parallel.h"
#include "fit/regression.h"

namespace qsrr {

// Task t draws from the stream (seed, t) alone, so any split of the tasks among threads or workers
// gives the same results.
struct ResamplePlan {
  std::uint64_t seed = 0;
  Index first = 0;
  Index count = 0;
  // Null, or a label for each row. Rows with one label are drawn or held out together.
  const int* groups = nullptr;
};

// Each has an entry for each task. Q2 is 1 - sum(press) / sum(tss).
struct Resamples {
  // Over the rows left out, the sums of w times the squared error of prediction, and of w times the
  // squared deviation from the resample's mean (from 0 without an intercept).
  std::vector<double> press;
  std::vector<double> tss;
  // Whether the resample has a dependent column that the whole data have not, as when it loses all
  // of an indicator's rows. Rows that it cannot predict are then in neither sum, and coefficients
  // that it does not determine are kMissing.
  std::vector<int> deficient;
  Matrix coefficients;  // a row for each task
};

// Draws as many groups as there are, with replacement.
Resamples bootstrap(const Regression& regression, Estimator estimator, const ResamplePlan& plan,
                    const Execution& execution);

// Holds out `fraction` of the groups, rounded: at least one, and never all.
Resamples leave_many_out(const Regression& regression, Estimator estimator,
                         const ResamplePlan& plan, double fraction, const Execution& execution);

struct Scrambles {
  std::vector<double> r2;
  std::vector<double> q2;  // by leaving out one row; kMissing if a row has leverage 1
};

// Refits after permuting the response. Groups swap their means, and a row keeps its deviation from
// its group's mean, so replicates agree as closely as they did.
Scrambles scramble(const Regression& regression, Estimator estimator, const ResamplePlan& plan,
                   const Execution& execution);

}  // namespace qsrr

#endif
