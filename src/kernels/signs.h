#ifndef QSRR_KERNELS_SIGNS_H
#define QSRR_KERNELS_SIGNS_H

// Loops over the residuals of the LAD simplex. Each residual carries its side of the plane in its
// sign, so none is zero. A row that is on the plane has a residual below kTied in size, which
// real steps absorb and which orders the steps of length zero. A row that takes no part has kAside.

#include <cmath>
#include <limits>

#include "core/matrix.h"
#include "kernels/panels.h"

namespace qsrr {

inline constexpr double kTied = 1e-220;
inline constexpr double kAside = std::numeric_limits<double>::infinity();

inline bool is_tied(double residual) { return std::abs(residual) < kTied; }

// Lists the rows whose residual changes sign on losing step * slope, and returns their number.
Index find_sign_changes(const PanelVector& residuals, const PanelVector& slopes, double step,
                        int* rows);

// residuals = base - step * slopes. A result smaller than `zero` becomes a tie on the side that
// the row was on: its old residual if that was a tie, otherwise one of the size of its jitter.
void move_residuals(const PanelVector& base, const PanelVector& slopes, double step, double zero,
                    const PanelVector& jitter, PanelVector& residuals);

// out = weight * sign(residual), or 0 for a row that is set aside.
void sign_weights(const PanelVector& residuals, const PanelVector& weights, PanelVector& out);

}  // namespace qsrr

#endif
