#ifndef QSRR_VALIDATE_REFITTER_H
#define QSRR_VALIDATE_REFITTER_H

#include <memory>
#include <vector>

#include "core/matrix.h"
#include "core/parallel.h"
#include "fit/design.h"
#include "fit/lad_problem.h"
#include "fit/regression.h"

namespace qsrr {

Fit fit_by(Estimator estimator, const Regression& regression, const Design& design,
           const Execution& execution);

// The fit to all rows, from which every resample starts. Whitening it once leaves each resample a
// small, well-conditioned correction to find.
class FullFit {
 public:
  // `regression` must outlive this.
  FullFit(const Regression& regression, Estimator estimator, const Execution& execution);

 private:
  friend class Refitter;

  // Z, then the residuals; padded.
  MatrixView whitened() const;

  const Regression& data_;
  Estimator estimator_;
  Design design_;
  bool warm_;  // a tall problem is fitted afresh: that is as quick, and needs no copy of it
  std::vector<double> coefficients_;
  Matrix to_coefficients_;
  PanelVector whitened_;
  LadProblem lad_;
};

// Fits resamples, one after another, on one thread. A result never depends on those before it.
class alignas(64) Refitter {
 public:
  explicit Refitter(const FullFit& full);

  // Fits with each row's weight multiplied by its count; `counts` is padded with zeros.
  void refit(const std::vector<double>& counts, const Execution& execution);

  // Whether the resample has a dependent column that the whole data have not.
  bool deficient() const { return deficient_; }
  // kMissing for those that the resample does not determine.
  const std::vector<double>& coefficients() const { return coefficients_; }
  // Of every row, in the resample or not; kMissing where its prediction is not determined.
  const std::vector<double>& residuals() const { return residuals_; }

 private:
  bool move_ols(const std::vector<double>& counts);
  bool move_lad(const std::vector<double>& counts);
  void fit_afresh(const std::vector<double>& counts, const Execution& execution);
  void forget_undetermined(const Regression& resample, Index lost, const Execution& execution);

  const FullFit& full_;
  bool deficient_ = false;
  std::vector<double> coefficients_;
  std::vector<double> residuals_;
  std::vector<double> move_;  // from the full fit, in whitened coordinates
  std::vector<double> weights_;
  std::vector<double> products_;
  Matrix gram_;
  std::vector<Index> drawn_;
  LadRows rows_;
  LadSimplex simplex_;
};

}  // namespace qsrr

#endif
