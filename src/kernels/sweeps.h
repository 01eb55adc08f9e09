#ifndef QSRR_KERNELS_SWEEPS_H
#define QSRR_KERNELS_SWEEPS_H

// Loops over a block of rows of a tall LAD problem. A row is picked when its margin is negative.

#include <cstdint>

#include "core/matrix.h"

namespace qsrr {

// out = weight * (+1 or -1, by the residual's sign bit).
void signed_weights(const double* residuals, const double* weights, double* out, Index n);

// out = +1 or -1 likewise, or 0 for a row without weight.
void record_sides(const double* residuals, const double* weights, std::int8_t* out, Index n);

// The sum of (x - centre) * v.
double centred_dot(const double* x, double centre, const double* v, Index n);

// Adds size * (a fixed pseudo-random number between -1 and 1) for each row from `first`.
void add_jitter(double size, Index first, double* residuals, Index n);

struct BlockRows {
  const double* residuals;
  const double* squared_lengths;
  const double* weights;
  Index count;
};

// Picks rows with weight whose |residual| is within radius * length, or whose hat value is higher.
void window_margins(const BlockRows& rows, double radius, double hat, double* out);

// Picks rows whose residual is more than `zero` on the wrong side.
void side_margins(const double* residuals, const std::int8_t* sides, double zero, double* out,
                  Index n);

// Lists the picked rows, numbered from `first`, and returns their number.
Index list_negative(const double* margins, Index first, Index n, Index* rows);

}  // namespace qsrr

#endif
