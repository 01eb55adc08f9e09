#ifndef QSRR_FIT_LAD_SURVEY_H
#define QSRR_FIT_LAD_SURVEY_H

#include <functional>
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
  // The distance within which about so many rows lie.
  double radius(double rows);
  // Of the loss, along any axis.
  double curvature();

  // The rows, ascending, to which mark(first, count, margins) gives a negative margin.
  std::vector<Index> pick(const std::function<void(Index, Index, double*)>& mark) const;

  const Regression& data() const { return data_; }
  const Design& design() const { return design_; }
  const Execution& execution() const { return execution_; }
  const double* residuals() const { return residuals_.data(); }
  const double* squared_lengths() const { return squared_lengths_.data(); }
  // Of a block of rows, even if the data have none.
  const double* weights(Index first) const {
    return data_.weights != nullptr ? data_.weights + first : ones_.data();
  }
  double weight(Index row) const { return *weights(row); }
  double jitter(Index row) const;
  double active_rows() const { return active_rows_; }
  // Of a whitened row, and of that times its weight.
  double typical_length() const { return length_; }
  double mean_mass() const { return mean_mass_; }

 private:
  double length(Index row) const { return row_length(squared_lengths_[row]); }
  Index sort_sample(double rows);
  void choose_sample();
  void sweep(const LadPlane& plane);
  double choose_jitter(double zero);

  const Regression& data_;
  const Design& design_;
  const Execution& execution_;
  std::vector<double>& residuals_;
  RowBlocks blocks_;
  std::vector<double> ones_;
  std::vector<double> squared_lengths_;
  double length_;
  std::vector<WeightedValue> sample_;
  std::vector<double> pull_;
  double active_rows_ = 0.0;
  double mean_mass_ = 0.0;
  double jitter_ = 0.0;
  double tied_rows_ = 0.0;  // when the jitter began
};

}  // namespace qsrr

#endif
