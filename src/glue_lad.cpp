#include "fit/lad_deletions.h"
#include "glue.h"

// Unless `changes` is true, the matrix of that name is empty.
// [[Rcpp::export(rng = false)]]
Rcpp::List cpp_lad_deletions(const Rcpp::NumericMatrix& x, const Rcpp::NumericVector& y,
                             SEXP weights, bool intercept, bool changes, SEXP execution) {
  const qsrr::LadDeletions deletions =
      qsrr::lad_deletions(qsrr::as_regression(x, y, weights, intercept),
                          changes ? qsrr::DeletionDetail::changes : qsrr::DeletionDetail::influence,
                          qsrr::as_execution(execution));
  return Rcpp::List::create(Rcpp::Named("residual") = qsrr::to_r(deletions.residuals),
                            Rcpp::Named("shift") = qsrr::to_r(deletions.shifts),
                            Rcpp::Named("distance") = qsrr::to_r(deletions.distances),
                            Rcpp::Named("scale") = qsrr::to_r(deletions.scales),
                            Rcpp::Named("changes") = qsrr::to_r(deletions.changes));
}
