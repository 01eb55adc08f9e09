#ifndef QSRR_FIT_ANDERSON_DARLING_H
#define QSRR_FIT_ANDERSON_DARLING_H

#include <vector>

#include "core/matrix.h"

namespace qsrr {

// A^2 of finite values against the standard normal distribution.
double anderson_darling(std::vector<double> standardized);

// The p-value when the mean and the standard deviation were estimated from the n values
// (D'Agostino and Stephens 1986, table 4.9), and when they were given (Marsaglia and Marsaglia
// 2004).
double anderson_darling_p_estimated(double statistic, Index n);
double anderson_darling_p_given(double statistic, Index n);

}  // namespace qsrr

#endif
