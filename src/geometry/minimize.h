#ifndef QSRR_GEOMETRY_MINIMIZE_H
#define QSRR_GEOMETRY_MINIMIZE_H

#include <functional>
#include <vector>

namespace qsrr {

// Returns the value at x and sets the gradient.
using Objective = std::function<double(const double* x, double* gradient)>;

struct Minimum {
  double value = 0.0;
  bool converged = false;
};

// Moves x downhill by L-BFGS until the root-mean-square gradient is below `tolerance`, `steps`
// steps are taken, or no lower point can be found.
Minimum minimize(const Objective& objective, std::vector<double>& x, double tolerance, int steps);

}  // namespace qsrr

#endif
