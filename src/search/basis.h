#ifndef QSRR_SEARCH_BASIS_H
#define QSRR_SEARCH_BASIS_H

#include <vector>

#include "core/matrix.h"
#include "search/pool.h"
#include "search/rules.h"

namespace qsrr {

// The least-squares fit of a subset on the data itself, by Gram-Schmidt with reorthogonalisation.
// Moving to another subset redoes only the columns after their common beginning, and gives the
// same bits as starting afresh.
class Basis {
 public:
  Basis(const Pool& pool, const Response& response, Index most_size);

  // Returns false, and leaves the accessors meaningless, when the columns are dependent.
  bool assign(const Subset& subset);

  double rss() const { return rss_[size()]; }
  // The leave-one-out sum of squares; infinite when a row has a leverage of 1.
  double press();
  // What press() would be without each of the subset's columns in turn.
  std::vector<double> press_after_removals();
  const double* residuals() const { return residuals_.column(size()); }
  // Orthonormal, padded columns: the intercept's, then one for each of the subset.
  MatrixView vectors() const { return {vectors_.data(), vectors_.rows(), size() + 1}; }

  double work() const { return work_; }

 private:
  Index size() const { return static_cast<Index>(columns_.size()); }
  bool push(Index column);

  const Pool& pool_;
  Subset columns_;
  // Column or element d of each describes the fit on the first d of columns_.
  Matrix vectors_;
  Matrix residuals_;
  Matrix leverage_;
  std::vector<double> rss_;
  std::vector<double> noise_;
  Index leverage_size_ = 0;  // how far leverage_ is up to date
  std::vector<double> factors_;
  double work_ = 0.0;
};

}  // namespace qsrr

#endif
