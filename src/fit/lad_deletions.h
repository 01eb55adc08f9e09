#ifndef QSRR_FIT_LAD_DELETIONS_H
#define QSRR_FIT_LAD_DELETIONS_H

#include <vector>

#include "core/matrix.h"
#include "core/parallel.h"
#include "fit/regression.h"

namespace qsrr {

// What the LAD fit b(i) without row i says, for each i; d is b - b(i). A row of leverage 1 has
// kMissing throughout. Weights must be positive.
struct LadDeletions {
  std::vector<double> residuals;  // y - x'b(i)
  std::vector<double> shifts;     // x'd
  std::vector<double> distances;  // the sum over all rows of (w x'd)^2
  std::vector<double> scales;     // 1.4826 times the median non-zero w |e| of b(i); 0 if none
  Matrix changes;                 // d, a row for each deletion
};

// Each level of detail adds to the one before: residuals; shifts, distances and scales; changes.
enum class DeletionDetail { residuals, influence, changes };

LadDeletions lad_deletions(const Regression& regression, DeletionDetail detail,
                           const Execution& execution);

}  // namespace qsrr

#endif
