#ifndef QSRR_FIT_LAD_SURVEY_H
#define QSRR_FIT_LAD_SURVEY_H

#include <vector>

#include "core/matrix.h"
#include "core/parallel.h"
#include "fit/design.h"
#include "fit/lad_plane.h"
#include "fit/regression.h"
#include "fit/row_blocks.h"
#include "fit/weighted_quantile.h"

namespace qsrr {

// What one pass over a tall problem says about a trial plane: how the rows pull on it, and so how
// many of them lie between it and the optimum. A row's distance is its residual over the length of
// its whitened row: how far the plane must move to reach it.
class LadSurvey {
 public:
  // The rows nearest to the plane.
  struct Window {
    double radius;
    double curvature;  // of the loss, along any axis
  };

  // The arguments must outlive the survey. `residuals` is working space, one for each row.
  LadSurvey(const Regression& data, const Design& design, const Execution& execution,
            std::vector<double>& residuals);

  // Once many rows are found to lie on the plane, the residuals include a small random term from
  // then on. It splits those rows evenly between the two sides, and gives them distances.
  void measure(const LadPlane& plane);

  // The sum of weight * sign(residual) * whitened row.
  const std::vector<double>& pull() const { return pull_; }
  // About how many of the nearest rows hold all that lie between the plane and the optimum.
  double rows_in_reach() const;
  Window window(double rows);

  double jitter(Index row) const;
  double weight(Index row) const { return data_.weights != nullptr ? data_.weights[row] : 1.0; }
  double squared_length(Index row) const { return squared_lengths_[row]; }
  double weighted_rows() const { return weighted_rows_; }
  // Of a whitened row, and of that times its weight.
  double mean_length() const { return mean_length_; }
  double mean_mass() const { return mean_mass_; }
  const RowBlocks& blocks() const { return blocks_; }

 private:
  void choose_sample();
  void sweep(const LadPlane& plane);
  double choose_jitter(double zero);

  const Regression& data_;
  const Design& design_;
  const Execution& execution_;
  std::vector<double>& residuals_;
  RowBlocks blocks_;
  std::vector<double> squared_lengths_;
  std::vector<WeightedValue> sample_;
  std::vector<double> pull_;
  double weighted_rows_ = 0.0;
  double mean_length_ = 0.0;
  double mean_mass_ = 0.0;
  double jitter_ = 0.0;
};

}  // namespace qsrr

#endif
