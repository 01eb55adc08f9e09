#include "geometry/minimize.h"

#include <optimization/LBFGS.h>

#include <cmath>
#include <limits>
#include <stdexcept>

namespace qsrr {

Minimum minimize(const Objective& objective, std::vector<double>& x, double tolerance, int steps) {
  Eigen::Map<Eigen::VectorXd> best(x.data(), static_cast<Eigen::Index>(x.size()));
  LBFGSpp::LBFGSParam<double> settings;
  settings.epsilon = tolerance * std::sqrt(static_cast<double>(x.size()));
  settings.epsilon_rel = 0.0;
  settings.max_iterations = steps;
  settings.max_linesearch = 40;
  settings.linesearch = LBFGSpp::LBFGS_LINESEARCH_BACKTRACKING_WOLFE;

  Minimum minimum{std::numeric_limits<double>::infinity(), false};
  auto remember_lowest = [&](const Eigen::VectorXd& trial, Eigen::VectorXd& gradient) {
    const double value = objective(trial.data(), gradient.data());
    if (value < minimum.value) {
      minimum.value = value;
      best = trial;
    }
    return value;
  };
  Eigen::VectorXd current = best;
  double value = 0.0;
  // The solver throws when its line search stalls, which leaves the lowest point as the answer.
  try {
    LBFGSpp::LBFGSSolver<double, LBFGSpp::LineSearchBacktracking> solver(settings);
    minimum.converged = solver.minimize(remember_lowest, current, value) < steps;
  } catch (const std::runtime_error&) {
    minimum.converged = false;
  } catch (const std::logic_error&) {
    minimum.converged = false;
  }
  return minimum;
}

}  // namespace qsrr
