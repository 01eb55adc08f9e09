#ifndef QSRR_FIT_LAD_PROBLEM_H
#define QSRR_FIT_LAD_PROBLEM_H

#include "core/parallel.h"
#include "fit/design.h"
#include "fit/lad_plane.h"
#include "fit/lad_rows.h"
#include "fit/lad_simplex.h"
#include "fit/regression.h"

namespace qsrr {

// Whether a simplex that began at another plane has told ties from small residuals as finely as the
// data allow at `solution`. `length` is that of a typical whitened row.
inline bool resolves_ties(const LadSimplex& simplex, double length, const LadPlane& solution) {
  return simplex.zero() * length <= 4.0 * solution.zero() || !simplex.moved();
}

// If not, it starts again from the solution. Each start gains twelve digits or more.
inline constexpr int kMostStarts = 20;

// A LAD fit with every row in the simplex: the way to solve a small problem, and the state from
// which refits of any problem start. Memory is reused from problem to problem.
class LadProblem {
 public:
  LadProblem() = default;
  LadProblem(const LadProblem&) = delete;
  LadProblem& operator=(const LadProblem&) = delete;

  // The arguments must outlive every later call.
  void solve(const Regression& data, const Design& design, const Execution& execution);

  // The rows' responses are the residuals of origin(), and the simplex's point is relative to it.
  const LadRows& rows() const { return rows_; }
  const LadPlane& origin() const { return origin_; }
  const LadSimplex& simplex() const { return simplex_; }
  LadSimplex& simplex() { return simplex_; }

  // The optimum, polished.
  const LadPlane& solution();
  double loss() const;
  // Of a row with weight, in the response's units; exactly 0 for a row on the plane.
  double residual(Index row) const {
    const double distance = simplex_.residuals()[row];
    return distance == kAside || is_tied(distance) ? 0.0 : distance * rows_.lengths[row];
  }

 private:
  LadRows rows_;
  LadPlane origin_;
  LadPlane solution_;
  LadSimplex simplex_;
};

}  // namespace qsrr

#endif
