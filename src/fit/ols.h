#ifndef QSRR_FIT_OLS_H
#define QSRR_FIT_OLS_H

#include "core/parallel.h"
#include "fit/design.h"
#include "fit/regression.h"

namespace qsrr {

// Least squares, refined in twice the working precision until the coefficients are those of the
// exact solution for the given doubles.
Fit fit_ols(const Regression& regression, const Execution& execution);

// The same, for a caller that needs the factorisation as well.
Fit fit_ols(const Regression& regression, const Design& design, const Execution& execution);

}  // namespace qsrr

#endif
